/* The rolling rock, the slabs that it brings down, and the walls that only it breaks. */
#include "kit.h"

#define ROLLING "roll.enabled=true world.impact_speed=200"

/* A rock at x = 100, which chases once the player, at x = 300, has entered the trigger there. */
static Level *with_chase(Level *level, const char *distance) {
    int trigger = sketch_point(level, "trigger", 300, GROUND)->id;
    sketch_point(level, "rolling_rock", 100, GROUND);
    wire(level, "power", trigger);
    sketch_set(level, "distance", distance);
    return level;
}

static void add_wall(Level *level, double x) {
    sketch_box(level, "breakable", x, GROUND - 96, TILE, 96);
    sketch_set(level, "least_mass", "20");
}

TEST(a_rock_flattens_a_player_who_stands_in_its_way_and_stops_chasing_at_its_distance) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        for (int is_short = 0; is_short < 2; is_short++) {
            Level *level = with_chase(kit_level(300), is_short ? "20" : "1000");
            Rig rig = kit_start(level, RATES[i], "");
            hold(&rig, 1.6, 0);
            assert_int_equal((int)rig_value(&rig, "deaths"), !is_short);
            rig_free(&rig);
        }
    }
}

TEST(a_rock_keeps_close_behind_a_ball_and_never_catches_it) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = kit_start(with_chase(kit_level(300), "2000"), RATES[i], ROLLING);
        hold(&rig, 5, BUTTON_RIGHT | BUTTON_DASH);
        double gap =
            rig.body->position.x - body_box(&rig_entity(&rig, "rolling_rock", 0)->body).max.x;
        assert_true(gap > 40 && gap < 70 && rig_value(&rig, "deaths") == 0);
        rig_free(&rig);
    }
}

TEST(a_rock_with_no_power_stays_where_it_is_and_hurts_nobody) {
    Level *level = kit_level(200);
    sketch_point(level, "rolling_rock", 300, GROUND);
    Rig rig = kit_start(level, 60, ROLLING);
    const Body *rock = &rig_entity(&rig, "rolling_rock", 0)->body;
    hold(&rig, 1, 0);
    assert_near(rock->position.x, 300, 0.01);
    hold(&rig, 2, BUTTON_RIGHT | BUTTON_DASH);
    assert_true(rock->position.x > 305 && rig_value(&rig, "deaths") == 0);
    rig_free(&rig);
}

TEST(a_heavy_wall_stands_up_to_a_ball_a_shot_and_a_fast_crate) {
    Level *level = kit_level(300);
    add_wall(level, 500);
    sketch_point(level, "crate", 560, GROUND);
    Rig rig = kit_start(level, 60, ROLLING " shot.pea.detect=ray player.weapon=pea");
    rig_entity(&rig, "crate", 0)->body.velocity.x = -600;
    hold(&rig, 3, BUTTON_RIGHT | BUTTON_DASH | BUTTON_FIRE);
    assert_true(rig_entity(&rig, "breakable", 0)->alive);
    assert_near(body_box(rig.body).max.x, 500, 2);
    rig_free(&rig);
}

TEST(a_chasing_rock_goes_through_a_heavy_wall) {
    Level *level = with_chase(kit_level(300), "1000");
    add_wall(level, 180);
    Rig rig = kit_start(level, 60, "");
    hold(&rig, 2, BUTTON_RIGHT);
    assert_false(rig_entity(&rig, "breakable", 0)->alive);
    assert_true(rig_entity(&rig, "rolling_rock", 0)->body.position.x > 300);
    rig_free(&rig);
}

/* Four slabs over a pit from x = 400 to 592. */
static Level *bridge_level(void) {
    Level *level = kit_level(300);
    for (int x = 25; x < 37; x++) sketch_tile(level, x, 19, '.');
    for (int i = 0; i < 4; i++) sketch_box(level, "slab", 400 + 48 * i, GROUND, 48, TILE);
    return level;
}

TEST(slabs_bear_a_player) {
    Rig rig = kit_start(bridge_level(), 60, "");
    hold(&rig, 1.5, BUTTON_RIGHT);
    hold(&rig, 3, 0);
    assert_true(rig.body->position.x > 420 && rig.body->position.x < 570);
    assert_near(rig.body->position.y, GROUND, 1e-6);
    rig_free(&rig);
}

TEST(slabs_fall_behind_a_rock_which_gets_across_and_a_reset_puts_them_back) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = with_chase(bridge_level(), "2000");
        sketch_box(level, "reset", 0, 0, 600, GROUND + TILE);
        Rig rig = kit_start(level, RATES[i], ROLLING);
        hold(&rig, 2.5, BUTTON_RIGHT | BUTTON_DASH);
        const Body *rock = &rig_entity(&rig, "rolling_rock", 0)->body;
        assert_true(rock->position.x > 650 && rock->position.y < GROUND + 1);
        for (int k = 0; k < 4; k++)
            assert_true(body_box(&rig_entity(&rig, "slab", k)->body).min.y > GROUND + 8);
        player_kill(rig.player, rig.world);
        hold(&rig, 0.7, 0);
        for (int k = 0; k < 4; k++) {
            const Body *slab = &rig_entity(&rig, "slab", k)->body;
            assert_true(slab->kind == BODY_PLATFORM && body_box(slab).min.y == GROUND);
        }
        rig_free(&rig);
    }
}

TEST(a_heap_of_coins_hides_nothing_from_a_rock_or_a_slab) {
    Level *level = kit_level(300);
    for (int i = 0; i < 40; i++) sketch_point(level, "coin", i % 2 ? 200 : 600, GROUND - 20);
    add_wall(level, 200);
    sketch_box(level, "slab", 584, GROUND - 16, 32, 16);
    sketch_point(level, "stone", 600, GROUND - 16);
    Rig rig = kit_start(with_chase(level, "1000"), 60, "");
    hold(&rig, 1.5, 0);
    assert_false(rig_entity(&rig, "breakable", 0)->alive);
    assert_int_equal(rig_entity(&rig, "slab", 0)->body.kind, BODY_LOOSE);
    rig_free(&rig);
}

TEST(a_heavy_wall_does_not_flash_for_a_hit_that_does_it_no_harm) {
    Level *level = kit_level(100);
    add_wall(level, 600);
    Rig rig = kit_start(level, 60, "");
    Entity *wall = rig_entity(&rig, "breakable", 0);
    hit_apply(rig.world, &(Hit){.target = wall->handle, .damage = 1});
    static DrawList list;
    entity_type(rig.world, wall)->draw(wall, rig.world, &list);
    assert_true(list.count > 0 && list.items[0].never_flashes);
    rig_free(&rig);
}

TEST(an_enemy_flashes_when_it_is_hit_and_a_loose_body_does_not) {
    Level *level = kit_level(100);
    sketch_point(level, "crate", 300, GROUND);
    sketch_point(level, "stone", 400, GROUND);
    sketch_point(level, "walker", 500, GROUND);
    Rig rig = kit_start(level, 60, "");
    assert_true(draw_sprite_at(rig_entity(&rig, "crate", 0), rig.world, 1).never_flashes);
    assert_true(draw_sprite_at(rig_entity(&rig, "stone", 0), rig.world, 1).never_flashes);
    assert_false(draw_sprite_at(rig_entity(&rig, "walker", 0), rig.world, 1).never_flashes);
    rig_free(&rig);
}
