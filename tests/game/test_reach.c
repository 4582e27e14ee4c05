#include "game/measure/measure.h"
#include "hero.h"

static Reach reach_of(const char *settings, unsigned moves) {
    Arena arena = {0};
    Tuning tuning = hero_tuning(settings);
    Reaches reaches = measure_reach(&tuning, &arena);
    arena_free(&arena);
    for (int i = 0; i < reaches.count; i++)
        if (reaches.items[i].moves == moves) return reaches.items[i];
    return (Reach){.ledge = -1};
}

#define NO_GRACE "player.ledge_correction=0 jump.coyote_time=0 wall.enabled=false "

TEST(a_ledge_is_as_high_as_the_jumps_and_the_ledge_correction) {
    assert_near(reach_of(NO_GRACE "jump.height=40.5", WITH_JUMP).ledge, 40, 0);
    assert_near(reach_of("jump.height=40.5 player.ledge_correction=5", WITH_JUMP).ledge, 45, 0);
    assert_near(reach_of(NO_GRACE "jump.height=40.9 air_jump.count=2 air_jump.height=30",
                         WITH_JUMP | WITH_AIR_JUMP)
                    .ledge,
                100, 0);
    assert_near(reach_of(NO_GRACE "jump.height=40.9 dash.directions=8 dash.distance=50",
                         WITH_JUMP | WITH_DASH)
                    .ledge,
                90, 0);
}

TEST(a_player_who_cannot_steer_in_the_air_takes_a_run_up_and_more_moves_never_reach_less) {
    assert_near(reach_of("run.air_control=0 jump.height=50.5", WITH_JUMP).ledge, 53, 0);
    assert_true(reach_of("run.accel_time=2", WITH_JUMP | WITH_AIR_JUMP | WITH_WALL_JUMP).ledge >=
                reach_of("run.accel_time=2", WITH_JUMP | WITH_AIR_JUMP).ledge);
}

TEST(a_gap_is_as_wide_as_the_flight_and_the_player) {
    /* Half a second up and half a second down at 100 px/s, from the last hair of the edge. */
    const char *settings =
        NO_GRACE "run.speed=100 player.width=10 jump.time_to_apex=0.5 jump.time_to_fall=0.5";
    assert_near(reach_of(settings, WITH_JUMP).gap, 110, 1);
    assert_near(reach_of(text_format("%s jump.coyote_time=0.1", settings).text, WITH_JUMP).gap, 120,
                2);
}

TEST(moves_that_go_on_for_ever_have_no_limit_and_those_that_are_off_have_no_row) {
    assert_true(isinf(reach_of("", WITH_JUMP | WITH_WALL_JUMP).ledge));
    assert_true(isinf(reach_of("air_jump.count=1000", WITH_JUMP | WITH_AIR_JUMP).gap));
    assert_true(isfinite(
        reach_of("wall_jump.push_speed=900 wall_jump.lock_time=1", WITH_JUMP | WITH_WALL_JUMP)
            .ledge));
    assert_near(reach_of("air_jump.count=0", WITH_JUMP | WITH_AIR_JUMP).ledge, -1, 0);
}

TEST(the_area_under_the_dashs_curve_is_its_distance) {
    Arena arena = {0};
    Tuning tuning = hero_tuning("dash.distance=50");
    SpeedCurves curves = measure_curves(&tuning, &arena);
    double area = 0;
    for (int i = 0; i < curves.items[2].points.count; i++)
        area += curves.items[2].points.items[i].y / 60;
    assert_near(area, 50, 1e-9);
    arena_free(&arena);
}
