/* Ladders, ledges and crawling. */
#include "kit.h"

enum { TOP = GROUND - 160 };

static Level *with_ladder(void) {
    Level *level = kit_level(205);
    sketch_box(level, "ladder", 192, TOP, TILE, GROUND - TOP);
    return level;
}

TEST(a_ladder_is_climbed_at_its_speed_both_ways_through_every_one_way_floor) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = with_ladder();
        sketch_box(level, "one_way", 100, TOP + 40, 200, 4);
        sketch_box(level, "one_way", 100, TOP + 100, 200, 4);
        Rig rig = kit_start(level, RATES[i], "climb.speed=66.5");
        assert_near(hold(&rig, 2, BUTTON_UP).y, -133, 0.001);
        assert_near(rig.body->position.x, 200, 1e-9);
        assert_true(vec_is_zero(hold(&rig, 1, 0)));
        hold(&rig, 1, BUTTON_UP);
        assert_true(rig.body->contacts.grounded && rig.body->position.y == TOP);
        assert_near(hold(&rig, 2, BUTTON_DOWN).y, 133, 0.001);
        hold(&rig, 1, BUTTON_DOWN);
        assert_true(rig.body->position.y == GROUND && !rig_value(&rig, "climb.is_holding"));
        rig_free(&rig);
    }
}

TEST(a_ladder_that_ends_at_or_just_under_a_one_way_floor_leads_onto_it_and_back) {
    for (int above = 0; above <= TILE; above += 8) {
        Level *level = with_ladder();
        sketch_box(level, "one_way", 100, TOP - above, 200, 4);
        Rig rig = kit_start(level, 60, "");
        hold(&rig, 4, BUTTON_UP);
        assert_true(rig.body->contacts.grounded && rig.body->position.y == TOP - above);
        hold(&rig, 0.4, BUTTON_RIGHT);
        hold(&rig, 0.2, 0);
        assert_true(hold(&rig, 0.5, BUTTON_DOWN).y == 0); /* there is no ladder here */
        entity_place(rig.world, rig.player, vec(190, TOP - above));
        hold(&rig, 4, BUTTON_DOWN);
        assert_true(rig.body->position.y == GROUND);
        rig_free(&rig);
    }
}

TEST(down_enters_a_shaft_of_one_tile_from_anywhere_over_its_ladder) {
    for (int x = 190; x <= 210; x += 2) {
        Level *level = kit_level(x);
        sketch_box(level, "ladder", 192, TOP - 32, TILE, GROUND - TOP + 48);
        sketch_box(level, "solid", 100, TOP, 92, 64);
        sketch_box(level, "solid", 208, TOP, 92, 64);
        Rig rig = kit_start(level, 60, "");
        entity_place(rig.world, rig.player, vec(x, TOP));
        hold(&rig, 0.1, 0);
        hold(&rig, 4, BUTTON_DOWN);
        assert_true(rig.body->position.y == GROUND && !rig_value(&rig, "climb.is_holding"));
        rig_free(&rig);
    }
}

TEST(a_jump_from_a_ladder_is_a_full_one_and_with_down_it_only_lets_go) {
    Rig rig = kit_start(with_ladder(), 60, "");
    hold(&rig, 1, BUTTON_UP);
    assert_near(hold(&rig, 0.35, BUTTON_UP | BUTTON_JUMP).y, -56, 0.001);
    hold(&rig, 0.1, BUTTON_UP);
    assert_true(rig_value(&rig, "climb.is_holding"));
    hold(&rig, 0.1, BUTTON_DOWN);
    assert_true(hold(&rig, 0.3, BUTTON_DOWN | BUTTON_JUMP).y > 50);
    rig_free(&rig);
}

TEST(a_ledge_is_caught_in_any_fall_held_and_climbed) {
    for (int i = 0; i < 5 * COUNT_OF(RATES); i++) {
        Level *level = kit_level(0);
        sketch_box(level, "solid", 200, 200, 100, GROUND - 200);
        Rig rig = kit_start(level, RATES[i / 5], "ledge_grab.enabled=true wall.enabled=true");
        entity_place(rig.world, rig.player, vec(194, 20 + 37.3 * (i % 5)));
        while (rig.body->position.y < 204) rig_run(&rig, 1, 0);
        hold(&rig, 0.3, BUTTON_RIGHT);
        hold(&rig, 1, 0);
        assert_near(body_box(rig.body).min.y, 200, 1e-9);
        hold(&rig, 0.1, BUTTON_UP);
        hold(&rig, 0.5, 0);
        assert_true(rig.body->contacts.grounded && rig.body->position.y == 200);
        rig_free(&rig);
    }
}

TEST(a_ledge_with_no_room_or_with_spikes_on_it_is_not_caught) {
    for (int i = 0; i < 2; i++) {
        Level *level = kit_level(0);
        sketch_box(level, "solid", 200, 200, 100, GROUND - 200);
        sketch_box(level, i ? "hazard" : "solid", 200 + i, i ? 196 : 100, 50, i ? 4 : 92);
        Rig rig = kit_start(level, 60, "ledge_grab.enabled=true");
        entity_place(rig.world, rig.player, vec(194, 205));
        hold(&rig, 3, BUTTON_RIGHT);
        assert_true(rig.body->position.y == GROUND);
        rig_free(&rig);
    }
}

TEST(a_ledge_that_is_a_lift_carries_the_player_and_can_be_climbed_as_it_goes) {
    static const Vec2 WAYS[] = {{300, 0}, {-150, 0}, {0, -300}, {0, 90}, {200, -200}};
    for (int i = 0; i < COUNT_OF(WAYS) * COUNT_OF(RATES); i++) {
        Level *level = kit_level(0);
        sketch_lift(level, 200, 150, WAYS[i % COUNT_OF(WAYS)], 30, false);
        Rig rig = kit_start(level, RATES[i / COUNT_OF(WAYS)], "ledge_grab.enabled=true");
        const Body *lift = &rig_entity(&rig, "platform", 0)->body;
        entity_place(rig.world, rig.player, vec(body_box(lift).min.x - 6, 164));
        hold(&rig, 0.1, BUTTON_RIGHT);
        hold(&rig, 2, 0);
        assert_near(body_box(rig.body).min.y, body_box(lift).min.y, 1e-6);
        assert_near(body_box(rig.body).max.x, body_box(lift).min.x, 1e-6);
        hold(&rig, 0.1, BUTTON_UP);
        hold(&rig, 0.5, 0);
        assert_int_equal(rig.body->contacts.ground, lift->id);
        rig_free(&rig);
    }
}

TEST(a_player_whom_a_lift_lowers_to_the_floor_lets_go) {
    Level *level = kit_level(0);
    sketch_lift(level, 200, GROUND - 60, vec(0, 58), 30, false);
    Rig rig = kit_start(level, 60, "ledge_grab.enabled=true");
    entity_place(rig.world, rig.player,
                 vec(body_box(&rig_entity(&rig, "platform", 0)->body).min.x - 6, GROUND - 46));
    hold_until(&rig, BUTTON_RIGHT, "ledge_grab.phase", 1);
    hold_until(&rig, 0, "ledge_grab.phase", 0);
    assert_true(rig.body->contacts.grounded && !player_is_dead(rig.player));
    rig_free(&rig);
}

TEST(a_crawler_stays_down_under_a_ceiling_even_on_a_belt_and_stands_when_there_is_room) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Level *level = kit_level(150);
        sketch_box(level, "solid", 200, 0, 300, GROUND - 12);
        sketch_box(level, "conveyor", 260, GROUND - 2, 300, 2);
        Rig rig = kit_start(level, RATES[i], "crouch.enabled=true");
        hold(&rig, 1, BUTTON_RIGHT);
        assert_near(rig.body->position.x, 194, 0.001);
        hold(&rig, 0.5, BUTTON_RIGHT | BUTTON_DOWN);
        assert_near(hold(&rig, 0.5, BUTTON_RIGHT).x, 25, 0.001);
        hold(&rig, 0.5, BUTTON_RIGHT | BUTTON_JUMP);
        hold(&rig, 0.5, 0);
        assert_near(hold(&rig, 1, 0).x, 60, 0.001);
        assert_true(rig.body->size.y == 8);
        hold_until(&rig, 0, "crouch.is_down", 0);
        assert_true(rig.body->size.y == 14 && rig.body->position.x >= 506 - 0.01);
        rig_free(&rig);
    }
}

TEST(a_player_who_starts_or_respawns_in_a_crawl_way_is_crouched_there) {
    Level *level = kit_level(300);
    sketch_box(level, "solid", 200, GROUND - 20, 200, 8);
    Rig rig = kit_start(level, 60, "crouch.enabled=true");
    for (int life = 0; life < 2; life++) {
        hold(&rig, 2, 0);
        assert_true(rig.body->position.y == GROUND && rig.body->size.y == 8);
        assert_int_equal(player_deaths(rig.player), life);
        player_kill(rig.player, rig.world);
    }
    rig_free(&rig);
}

TEST(a_press_of_up_just_after_jumping_off_a_ladder_does_not_end_the_jump) {
    Rig rig = kit_start(with_ladder(), 60, "");
    hold(&rig, 1, BUTTON_UP);
    rig_run(&rig, 2, BUTTON_JUMP | BUTTON_RIGHT);
    assert_true(hold(&rig, 0.3, BUTTON_JUMP | BUTTON_RIGHT | BUTTON_UP).x > 25);
    rig_free(&rig);
}
