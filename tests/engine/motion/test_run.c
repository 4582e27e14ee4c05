#include "motion/run.h"
#include "support/test.h"

static RunTuning tuning_with(Ease ease) {
    RunTuning tuning = {0};
    fields_reset(RUN_TUNING_FIELDS, &tuning);
    tuning.speed = 100;
    tuning.accel_time = 0.21;
    tuning.decel_time = 0.13;
    tuning.ease = ease;
    return tuning;
}

static double hold(Run *run, const RunTuning *tuning, double stick, double seconds, int rate) {
    double distance = 0;
    for (int tick = 0; tick < lround(seconds * rate); tick++)
        distance += run_step(run, tuning, stick, true, 1.0 / rate);
    return distance;
}

static double there_and_back(Ease ease, int rate) {
    RunTuning tuning = tuning_with(ease);
    Run run = {0};
    double distance = hold(&run, &tuning, 1, 0.5, rate);
    distance += hold(&run, &tuning, -1, 1.0 / 6, rate);
    return distance + hold(&run, &tuning, 0, 0.5, rate);
}

TEST(distance_does_not_depend_on_the_tick_rate) {
    for (Ease ease = 0; ease < EASE_COUNT; ease++)
        for (int rate = 60; rate <= 240; rate += 6)
            assert_near(there_and_back(ease, rate), there_and_back(ease, 30), 1e-9);
}

TEST(a_linear_run_loses_half_its_ramp_and_slides_on_the_same_way) {
    RunTuning tuning = tuning_with(EASE_LINEAR);
    Run run = {0};
    assert_near(hold(&run, &tuning, -1, 1, 60), -100 * (1 - 0.21 / 2), 1e-9);
    assert_near(hold(&run, &tuning, 0, 1, 60), -100 * 0.13 / 2, 1e-9);
    assert_near(run_velocity(&run, &tuning), 0, 0);
}

TEST(turning_round_passes_through_zero) {
    RunTuning tuning = tuning_with(EASE_LINEAR);
    Run run = {0};
    hold(&run, &tuning, 1, 1, 100);
    hold(&run, &tuning, -1, 0.13, 100);
    assert_near(run_velocity(&run, &tuning), 0, 1e-9);
    hold(&run, &tuning, -1, 0.07, 100);
    assert_near(run_velocity(&run, &tuning), -100.0 / 3, 1e-9);
}

TEST(half_a_stick_gives_half_the_speed_on_any_curve) {
    for (Ease ease = 0; ease < EASE_COUNT; ease++) {
        RunTuning tuning = tuning_with(ease);
        Run run = {0};
        hold(&run, &tuning, 0.5, 1, 60);
        assert_near(hold(&run, &tuning, 0.5, 1, 60), 50, 1e-9);
    }
}

TEST(times_of_zero_are_instant) {
    RunTuning tuning = tuning_with(EASE_LINEAR);
    tuning.accel_time = tuning.decel_time = 0;
    Run run = {0};
    assert_near(run_step(&run, &tuning, 1, true, 0.01), 1, 1e-12);
    assert_near(run_step(&run, &tuning, -1, true, 0.01), -1, 1e-12);
    assert_near(run_step(&run, &tuning, 0, true, 0.01), 0, 0);
}

TEST(air_control_scales_how_fast_speed_changes) {
    RunTuning tuning = tuning_with(EASE_LINEAR);
    Run run = {0};
    tuning.air_control = 0.5;
    run_step(&run, &tuning, 1, false, 0.21);
    assert_near(run_velocity(&run, &tuning), 50, 1e-9);
    tuning.air_control = 0;
    assert_near(run_step(&run, &tuning, -1, false, 1), 50, 1e-9);
}

TEST(carried_speed_halves_in_its_time) {
    RunTuning tuning = tuning_with(EASE_LINEAR);
    Run run = {.carried = 80};
    assert_near(run_step(&run, &tuning, 0, false, tuning.carry_air_time),
                40 * tuning.carry_air_time / LN_2, 1e-9);
    run_step(&run, &tuning, -1, false, tuning.carry_against_time);
    run_step(&run, &tuning, 0, true, tuning.carry_ground_time);
    assert_near(run.carried, 10, 1e-9);
}

TEST(moving_the_stick_during_a_run_changes_speed_no_faster_than_the_keys) {
    RunTuning tuning = tuning_with(EASE_LINEAR);
    for (int rate = 30; rate <= 240; rate *= 2) {
        Run run = {0};
        hold(&run, &tuning, 1, 1, rate);
        assert_near(hold(&run, &tuning, 0.2, 1, rate), 20 + 80 * (0.8 * 0.13) / 2, 1e-9);
        assert_near(hold(&run, &tuning, 1, 1, rate), 100 - 80 * (0.8 * 0.21) / 2, 1e-9);
    }
}
