#include "hero.h"

enum { FLOOR = 11 * TILE };

#define KINDS                                                                                      \
    "shot.pebble.detect=ray shot.spit.detect=ray shot.spit.speed=120 shot.spit.lifetime=3 "        \
    "player.weapon=pebble "

static Level *arena(double start) {
    Level *level = sketch_flat(60, 12, '#');
    sketch_point(level, "player", start, FLOOR);
    return level;
}

static void impact(Rig *rig, Entity *target, int damage, double power) {
    hit_apply(rig->world, &(Hit){.target = target->handle,
                                 .direction = {-1, 0},
                                 .damage = damage,
                                 .knockback = power});
}

static int ticks_until(Rig *rig, const char *event, unsigned buttons) {
    for (int ticks = 1; ticks < 3000; ticks++) {
        rig_run(rig, 1, buttons);
        if (world_event(rig->world, event)) return ticks;
    }
    fail_msg("no %s came", event);
}

/* ---- The player ---- */

TEST(knockback_covers_its_distance_whatever_the_player_was_doing) {
    static const unsigned DOING[] = {0, BUTTON_RIGHT, BUTTON_LEFT, BUTTON_DASH_RIGHT,
                                     BUTTON_RIGHT | BUTTON_JUMP};
    for (int i = 0; i < COUNT_OF(DOING); i++) {
        Rig rig = hero_start(arena(400), "player.safe_in_dash=false player.hurt_time=0.1");
        rig_run(&rig, 6, DOING[i]);
        impact(&rig, rig.player, 1, 1);
        assert_near(rig_run(&rig, 15, DOING[i]).x, -24, 1e-9);
        assert_near(rig_run(&rig, 30, 0).x, 0, 0);
        rig_free(&rig);
    }
}

TEST(twice_the_power_is_twice_the_speed_in_every_tick) {
    Rig once = hero_start(arena(400), ""), twice = hero_start(arena(400), "");
    impact(&once, once.player, 0, 1);
    impact(&twice, twice.player, 0, 2);
    for (int tick = 0; tick < 20; tick++)
        assert_near(rig_run(&twice, 1, 0).x, 2 * rig_run(&once, 1, 0).x, 1e-9);
    assert_near(twice.body->position.x, 400 - 48, 1e-9);
    rig_free(&once);
    rig_free(&twice);
}

TEST(a_hit_stuns_and_then_protects_for_just_as_long_as_asked) {
    Rig rig = hero_start(arena(400), "player.hurt_time=0.5 player.safe_time=1");
    impact(&rig, rig.player, 1, 0);
    assert_near(rig_run(&rig, 31, BUTTON_RIGHT).x, 0, 0);
    assert_true(rig_run(&rig, 1, BUTTON_RIGHT).x > 0);
    rig_run(&rig, 28, 0);
    impact(&rig, rig.player, 1, 0);
    assert_int_equal(rig.player->health, 2);
    rig_run(&rig, 1, 0);
    impact(&rig, rig.player, 1, 0);
    assert_int_equal(rig.player->health, 1);
    rig_free(&rig);
}

TEST(the_last_hit_kills_and_the_player_comes_back_whole_at_the_checkpoint_with_its_coins) {
    Level *level = arena(40);
    sketch_point(level, "checkpoint", 100, FLOOR);
    sketch_point(level, "coin", 130, FLOOR);
    Rig rig = hero_start(level, "");
    rig_run(&rig, 80, BUTTON_RIGHT);
    impact(&rig, rig.player, 3, 1);
    ticks_until(&rig, "respawned", 0);
    assert_true(rig.body->position.x == 100 && rig.player->health == 3 && rig.player->intangible);
    assert_true(rig_value(&rig, "deaths") == 1 && rig_value(&rig, "coins") == 1);
    rig_free(&rig);
}

TEST(a_dash_goes_through_an_enemy_and_a_shot_unless_that_is_turned_off) {
    for (int run = 0; run < 4; run++) {
        bool is_safe = run % 2, is_shot = run / 2;
        Level *level = arena(100);
        sketch_point(level, "walker", is_shot ? 900 : 130, FLOOR);
        sketch_set(level, "speed", "0");
        Rig rig = hero_start(level, text_format(KINDS "player.safe_in_dash=%d", is_safe).text);
        if (is_shot)
            projectiles_fire(rig.world, rig_entity(&rig, "walker", 0), "spit", vec(140, FLOOR - 7),
                             vec(-1, 0));
        rig_run(&rig, 30, BUTTON_DASH_RIGHT);
        assert_int_equal(rig.player->health, is_safe ? 3 : 2);
        rig_free(&rig);
    }
}

TEST(a_weapon_fires_at_its_rate_runs_out_and_can_be_put_away) {
    Level *level = arena(40);
    sketch_point(level, "weapon", 40, FLOOR);
    sketch_set(level, "shot", "Trio");
    Rig rig = hero_start(
        level,
        KINDS "shot.trio.detect=ray shot.trio.count=3 shot.trio.ammo=3 shot.trio.interval=0.5");
    rig_run(&rig, 1, 0);
    rig_run(&rig, 60, BUTTON_FIRE);
    assert_true(rig.player->shots_fired == 6 && rig_value(&rig, "ammo") == 1);
    rig_run(&rig, 24, BUTTON_FIRE | BUTTON_SWAP);
    assert_true(rig.player->shots_fired == 8 && rig_value(&rig, "ammo") == 1);
    rig_run(&rig, 1, 0);
    rig_run(&rig, 31, BUTTON_FIRE | BUTTON_SWAP);
    assert_true(rig.player->shots_fired == 12 && rig_value(&rig, "ammo") == 0);
    rig_free(&rig);
}

TEST(a_shot_that_is_taller_than_the_player_clears_the_floor) {
    Level *level = arena(100);
    sketch_point(level, "walker", 300, FLOOR);
    Rig rig = hero_start(level, KINDS "shot.pebble.detect=box shot.pebble.radius=30");
    ticks_until(&rig, "enemy_hurt", BUTTON_FIRE);
    rig_free(&rig);
}

TEST(a_level_that_names_an_unknown_kind_says_so) {
    Level *level = arena(40);
    sketch_point(level, "turret", 90, FLOOR);
    sketch_set(level, "shot", "spat");
    Problems problems = rig_refusal(&GAME, level, KINDS);
    assert_problem(&problems, "no such kind of shot; did you mean 'spit'?");
    problems_clear(&problems);
    level_free(level);
}

TEST(a_heart_waits_until_it_is_needed) {
    Level *level = arena(40);
    sketch_point(level, "heart", 40, FLOOR);
    Rig rig = hero_start(level, "");
    rig_run(&rig, 5, 0);
    assert_true(rig_entity(&rig, "heart", 0)->alive);
    impact(&rig, rig.player, 2, 0);
    rig_run(&rig, 5, 0);
    assert_true(!rig_entity(&rig, "heart", 0)->alive && rig.player->health == 2);
    rig_free(&rig);
}

TEST(a_door_stops_players_and_shots_and_each_key_opens_one) {
    Level *level = arena(100);
    sketch_point(level, "key", 40, FLOOR);
    sketch_point(level, "door", 200, FLOOR);
    sketch_point(level, "door", 300, FLOOR);
    Rig rig = hero_start(level, KINDS);
    ticks_until(&rig, "hit", BUTTON_FIRE);
    assert_near(world_event(rig.world, "hit")->position.x, 192, 0.02);
    rig_run(&rig, 120, BUTTON_RIGHT);
    assert_near(rig.body->position.x, 186, 0);
    rig_run(&rig, 120, BUTTON_LEFT);
    rig_run(&rig, 300, BUTTON_RIGHT);
    assert_near(rig.body->position.x, 286, 0);
    rig_free(&rig);
}

TEST(a_door_with_an_opener_waits_for_that_and_takes_no_other_key) {
    Level *level = arena(100);
    sketch_point(level, "key", 120, FLOOR);
    int guard = sketch_point(level, "walker", 800, FLOOR)->id;
    sketch_point(level, "door", 200, FLOOR);
    sketch_set(level, "opener", text_format("%d", guard).text);
    Rig rig = hero_start(level, "");
    assert_near(rig_run(&rig, 120, BUTTON_RIGHT).x, 86, 0);
    impact(&rig, rig_entity(&rig, "walker", 0), 9, 0);
    ticks_until(&rig, "door_opened", 0);
    assert_true(rig_run(&rig, 60, BUTTON_RIGHT).x > 100 && rig_entity(&rig, "key", 0)->alive);
    rig_free(&rig);
}

TEST(a_key_that_a_door_names_fits_no_other) {
    Level *level = arena(100);
    ShortText key = text_format("%d", sketch_point(level, "key", 120, FLOOR)->id);
    sketch_point(level, "door", 200, FLOOR);
    sketch_point(level, "door", 50, FLOOR);
    sketch_set(level, "opener", key.text);
    Rig rig = hero_start(level, "");
    assert_near(rig_run(&rig, 120, BUTTON_RIGHT).x, 86, 0);
    assert_true(rig_entity(&rig, "door", 1)->body.kind == BODY_PLATFORM);
    ticks_until(&rig, "door_opened", BUTTON_LEFT);
    assert_true(rig.body->position.x < 80);
    rig_free(&rig);
}

/* ---- Enemies ---- */

TEST(a_walker_crosses_slopes_and_turns_at_walls_ledges_and_spikes) {
    static const char *const ROWS[][2] = {{"P #   /\\ ab#yz  # ", "# ################"},
                                          {"P     /\\ ab#yz    ", "#  ######-######  "},
                                          {"P ^   /\\ ab#yz  ^ ", "# ################"}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Level *level = SKETCH("", ROWS[i][0], ROWS[i][1]);
        sketch_point(level, "walker", 70, 32);
        sketch_set(level, "speed", "90");
        Rig rig = hero_start(level, "");
        const Entity *walker = rig_entity(&rig, "walker", 0);
        double least = 70, most = 70;
        for (int tick = 0; tick < 900; tick++) {
            rig_run(&rig, 1, 0);
            assert_that(walker->health == 2 && walker->body.contacts.grounded, "row %d, tick %d", i,
                        tick);
            least = lesser(least, walker->body.position.x);
            most = greater(most, walker->body.position.x);
        }
        assert_near(least, 48 + 7, 2.5);
        assert_near(most, 256 - 7, 2.5);
        rig_free(&rig);
    }
}

TEST(a_walker_hurts_from_the_side_and_is_stomped_from_any_height) {
    for (int height = 0; height <= 160; height += 16) {
        Level *level = sketch_flat(20, 12, '#');
        sketch_point(level, "player", 100, FLOOR - height);
        sketch_point(level, "walker", height ? 100 : 80, FLOOR);
        sketch_set(level, "speed", height ? "0" : "30");
        Rig rig = hero_start(level, "");
        ticks_until(&rig, height ? "stomped" : "hurt", 0);
        assert_true(height ? rig_run(&rig, 5, 0).y < 0 : rig_run(&rig, 5, 0).x > 0);
        rig_run(&rig, 30, 0);
        assert_int_equal(rig.player->health, height ? 3 : 2);
        assert_int_equal(rig_entity(&rig, "walker", 0)->alive, !height);
        rig_free(&rig);
    }
}

TEST(an_enemy_is_knocked_back_exactly_too) {
    Level *level = arena(40);
    sketch_point(level, "walker", 400, FLOOR);
    Rig rig = hero_start(level, "");
    Entity *walker = rig_entity(&rig, "walker", 0);
    impact(&rig, walker, 1, 1.5);
    rig_run(&rig, 16, 0);
    assert_near(walker->body.position.x, 400 - 36, 1e-9);
    rig_free(&rig);
}

TEST(a_flyer_chases_a_player_near_its_home_and_goes_back) {
    Level *level = arena(100);
    sketch_point(level, "flyer", 150, FLOOR - 50);
    Rig rig = hero_start(level, "");
    assert_in_range(ticks_until(&rig, "hurt", 0), 40, 180);
    entity_place(rig.world, rig.player, vec(800, FLOOR));
    rig_run(&rig, 300, 0);
    assert_true(box_distance(body_box(&rig_entity(&rig, "flyer", 0)->body), vec(150, FLOOR - 55)) <
                6);
    rig_free(&rig);
}

TEST(a_turret_warns_and_fires_only_at_what_it_sees) {
    for (int is_hidden = 0; is_hidden < 2; is_hidden++) {
        Level *level = arena(100);
        sketch_point(level, "turret", 200, FLOOR);
        if (is_hidden) sketch_box(level, "solid", 150, 0, 1, FLOOR);
        Rig rig = hero_start(level, KINDS);
        const Entity *turret = rig_entity(&rig, "turret", 0);
        rig_run(&rig, 36, 0);
        assert_int_equal(turret->shots_fired, 0);
        rig_run(&rig, 50, 0);
        assert_int_equal(turret->shots_fired, !is_hidden);
        assert_int_equal(rig.player->health, is_hidden ? 3 : 2);
        rig_free(&rig);
    }
}

TEST(a_charger_dashes_its_distance_but_not_over_a_ledge) {
    for (int has_ledge = 0; has_ledge < 2; has_ledge++) {
        Level *level = arena(200);
        sketch_point(level, "charger", 300, FLOOR);
        if (has_ledge) sketch_tile(level, 14, 11, '.');
        Rig rig = hero_start(level, "player.invulnerable=true");
        const Body *charger = &rig_entity(&rig, "charger", 0)->body;
        ticks_until(&rig, "enemy_aimed", 0);
        double from = charger->position.x;
        rig_run(&rig, 100, 0);
        assert_near(charger->position.x, has_ledge ? 240 + 9 : from - 128, has_ledge ? 6 : 1e-9);
        rig_free(&rig);
    }
}
