/* Which of the hero's poses is drawn, and that the sample's sheet has each. */
#include "game/entities/player.h"
#include "platform/rendering/renderer.h"
#include "support/rig.h"

enum { FLOOR = 29 * TILE, START = 600 };

static Level *arena(void) {
    Level *level = sketch_flat(200, 30, '#');
    sketch_point(level, "player", START, FLOOR);
    return level;
}

static DrawItem sprite_of(const Rig *rig, int slot) {
    static DrawList list;
    draw_list_fill(&list, rig->world, level_bounds(rig->level), 1);
    for (int i = 0; i < list.count; i++)
        if (list.items[i].owner.generation && list.items[i].owner.index == slot)
            return list.items[i];
    fail_msg("player %d is not drawn", slot);
}

/* After holding these buttons, the hero must ask for this tag, or for none if it is "". */
static void assert_pose(Rig *rig, int ticks, unsigned buttons, const char *tag) {
    rig_run(rig, ticks, buttons);
    const char *asked = sprite_of(rig, 0).preferred_clip;
    assert_string_equal(asked ? asked : "", tag);
    Problems problems = {0};
    Sheet *sheet = sheet_load("assets/sprites/hero.json", NO_LOCATION, &problems);
    assert_that(!*tag || sheet_clip(sheet, tag), "the sheet has no '%s'", tag);
    sheet_free(sheet);
}

TEST(turning_round_at_speed_skids_the_old_way_and_stopping_does_not) {
    Rig rig = rig_start(&GAME, arena(), "");
    assert_pose(&rig, 30, BUTTON_RIGHT, "");
    assert_pose(&rig, 3, BUTTON_LEFT, "skid");
    assert_true(rig.player->side < 0 && !sprite_of(&rig, 0).mirrored);
    assert_pose(&rig, 20, BUTTON_LEFT, "");
    assert_pose(&rig, 2, 0, "");
    rig_free(&rig);
}

TEST(on_ice_letting_go_skids_until_it_stops) {
    Level *level = sketch_flat(200, 40, '#');
    sketch_point(level, "player", START, FLOOR);
    sketch_box(level, "ice", 0, FLOOR, 2000, TILE);
    Rig rig = rig_start(&GAME, level, "");
    assert_pose(&rig, 120, BUTTON_RIGHT, "");
    assert_pose(&rig, 15, 0, "skid");
    assert_pose(&rig, 120, 0, "");
    rig_free(&rig);
}

TEST(it_pushes_a_wall_or_a_crate_in_every_tick_until_the_stick_is_let_go) {
    static const char *const CLASSES[] = {"solid", "crate"};
    for (int i = 0; i < COUNT_OF(CLASSES); i++) {
        Level *level = arena();
        sketch_box(level, CLASSES[i], START + 20, FLOOR - TILE, TILE, TILE);
        Rig rig = rig_start(&GAME, level, "");
        rig_run(&rig, 30, BUTTON_RIGHT);
        for (int tick = 0; tick < 60; tick++) assert_pose(&rig, 1, BUTTON_RIGHT, "push");
        assert_pose(&rig, 10, 0, "");
        rig_free(&rig);
    }
}

TEST(the_gun_is_out_for_a_moment_after_a_shot_however_it_moves_and_aims) {
    Rig rig = rig_start(&GAME, arena(), "");
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    tuning_read(&draft, "assets/shots.ini", &problems);
    tuning_set(&draft, "player.weapon", "pebble", NO_LOCATION, &problems);
    assert_no_problems(&problems);
    world_command(rig.world, (Command){COMMAND_TUNE, 0, &draft.values});
    assert_pose(&rig, 5, BUTTON_FIRE, "shoot_idle_east");
    assert_pose(&rig, 5, BUTTON_FIRE | BUTTON_UP, "shoot_idle_north");
    assert_pose(&rig, 20, BUTTON_FIRE | BUTTON_UP | BUTTON_LEFT, "shoot_walk_north_east");
    assert_true(sprite_of(&rig, 0).mirrored);
    assert_pose(&rig, 5, BUTTON_FIRE | BUTTON_JUMP, "shoot_jump_east");
    assert_pose(&rig, 5, BUTTON_FIRE | BUTTON_JUMP | BUTTON_DOWN, "shoot_jump_south");
    assert_pose(&rig, 40, 0, "");
    rig_free(&rig);
}

TEST(a_ball_blurs_only_above_its_usual_speed) {
    Level *level = sketch_flat(200, 30, '#');
    sketch_point(level, "player", START, 100);
    sketch_box(level, "solid", START - 20, 100, 200, TILE);
    Rig rig = rig_start(&GAME, level, "roll.enabled=true");
    assert_pose(&rig, 25, BUTTON_RIGHT | BUTTON_DASH, "ball");
    assert_pose(&rig, 40, BUTTON_RIGHT | BUTTON_DASH, "ball_fast");
    assert_string_equal(sprite_of(&rig, 0).second_choice, "ball");
    rig_free(&rig);
}

TEST(it_cheers_at_the_exit) {
    Level *level = arena();
    sketch_point(level, "exit", START + 40, FLOOR);
    Rig rig = rig_start(&GAME, level, "");
    assert_pose(&rig, 40, BUTTON_RIGHT, "victory");
    rig_free(&rig);
}

TEST(each_player_is_dyed_a_colour_that_is_far_from_the_others) {
    Rig rig = rig_start(&GAME, arena(), "");
    for (int slot = 1; slot < MAX_PLAYERS; slot++) rig_join(&rig, slot);
    rig_run(&rig, 1, 0);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        for (int other = 0; other < slot; other++) {
            Colour a = sprite_of(&rig, slot).dye, b = sprite_of(&rig, other).dye;
            assert_true(abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue) > 100);
        }
    }
    rig_free(&rig);
}

/* ---- Light ---- */

/* In the screen's rows from `top` to just above `bottom`, once the level has run this long. */
static int sum_of_blue(Level *level, int ticks, bool is_calm, int top, int bottom) {
    level->background = (Colour){60, 60, 60, 255};
    Rig rig = rig_start(&GAME, level, "");
    rig_run(&rig, ticks, 0);
    Problems problems = {0};
    Canvas canvas;
    static Renderer renderer;
    assert_true(canvas_open_in_memory(&canvas, SCREEN_WIDTH, SCREEN_HEIGHT, &problems));
    assert_true(renderer_open(&renderer, &canvas, &GAME, &THEME, "assets", &problems));
    renderer_begin_level(&renderer, rig.world);
    renderer.is_calm = is_calm;
    renderer_draw(&renderer, rig.world, 1);
    SDL_RenderFlush(canvas.renderer);
    int sum = 0;
    for (int at = top * SCREEN_WIDTH; at < bottom * SCREEN_WIDTH; at++)
        sum += (int)(((const uint32_t *)canvas.surface->pixels)[at] & 255);
    renderer_close(&renderer);
    canvas_close_in_memory(&canvas);
    problems_clear(&problems); /* a warning that the sketched tiles have no picture */
    rig_free(&rig);
    return sum;
}

static int lamplight(int ticks, bool is_calm) {
    Level *level = arena();
    sketch_point(level, "", START, FLOOR - 160);
    sketch_set(level, "light", "#ffffff");
    sketch_set(level, "light_flicker", "1");
    return sum_of_blue(level, ticks, is_calm, 40, 150);
}

TEST(with_flashing_off_a_lamp_is_steady) {
    assert_int_not_equal(lamplight(20, false), lamplight(40, false));
    assert_int_equal(lamplight(20, true), lamplight(40, true));
}

TEST(the_hero_lights_the_ground_under_it_only_at_night) {
    const int row = SCREEN_HEIGHT - TILE + 4, unlit = 60 * SCREEN_WIDTH;
    assert_int_equal(sum_of_blue(arena(), 5, true, row, row + 1), unlit);
    Level *night = arena();
    level_add_property(night, &night->properties, "ambient", "#8080ff");
    assert_true(sum_of_blue(night, 5, true, row, row + 1) > unlit + 50);
}
