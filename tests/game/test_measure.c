#include "game/measure/measure.h"
#include "hero.h"

static Measurements measure(const char *settings) {
    Tuning tuning = hero_tuning(settings);
    return measure_moves(&tuning);
}

static double measured(const Measurements *results, const char *name) {
    for (int i = 0; i < results->count; i++)
        if (text_is(results->items[i].name, name)) return results->items[i].measured;
    fail_msg("%s was not measured", name);
}

static ShortText random_tuning(Random *random, int rate) {
    static const struct {
        const char *key;
        double low, high;
    } KEYS[] = {{"run.speed", 20, 400},          {"run.accel_time", 0, 0.4},
                {"run.decel_time", 0, 0.4},      {"jump.height", 8, 200},
                {"jump.time_to_apex", 0.1, 0.9}, {"jump.time_to_fall", 0.1, 0.9},
                {"air_jump.height", 8, 200},     {"air_jump.time_to_apex", 0.1, 0.9},
                {"wall_jump.height", 8, 200},    {"dash.distance", 8, 300},
                {"dash.cooldown", 0, 1},         {"knockback.distance", 1, 200},
                {"knockback.duration", 0.1, 1}};
    double duration = random_between(random, 0.05, 0.8),
           accel_time = duration * random_between(random, 0, 0.9);
    ShortText text =
        text_format("world.tick_rate=%d jump.max_fall_speed=1000000 run.ease=%s "
                    "dash.duration=%.5f dash.accel_time=%.5f",
                    rate, EASE_NAMES[random_below(random, EASE_COUNT)], duration, accel_time);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        text = text_format("%s %s=%.3f", text.text, KEYS[i].key,
                           random_between(random, KEYS[i].low, KEYS[i].high));
    return text;
}

TEST(what_is_asked_is_what_is_measured_over_random_tunings) {
    static const int RATES[] = {30, 60, 144, 240};
    Random random = 3;
    for (int i = 0; i < 400; i++) {
        int rate = RATES[i % COUNT_OF(RATES)];
        ShortText settings = random_tuning(&random, rate);
        Measurements results = measure(settings.text);
        assert_true(results.count >= 18); /* more with the kit */
        for (const Measurement *each = results.items; each < results.items + results.count;
             each++) {
            /* One tick of a high jump can be more than this. It has a test of its own. */
            if (text_is(each->name, "jump.min_height")) continue;
            double tolerance = text_is(each->unit, "s") ? 1.0 / rate + 1e-9 : 0.001;
            assert_that(fabs(each->measured - each->asked) <= tolerance,
                        "%s is %.9g, not %.9g, with %s", each->name, each->measured, each->asked,
                        settings.text);
        }
    }
}

TEST(a_dash_of_18_px_peaks_at_60_and_one_of_36_at_120) {
    for (int rate = 30; rate <= 240; rate += 6) {
        for (int scale = 1; scale <= 2; scale++) {
            Measurements results = measure(
                text_format(
                    "world.tick_rate=%d dash.distance=%d dash.duration=0.6 dash.accel_time=0.04",
                    rate, 18 * scale)
                    .text);
            assert_near(measured(&results, "dash.peak_speed"), 60 * scale, 1e-6);
            assert_near(measured(&results, "dash.accel_time"), 0.04, 1e-6);
        }
    }
}

TEST(a_tap_jumps_exactly_the_least_height) {
    for (int rate = 30; rate <= 240; rate += 6) {
        Measurements results =
            measure(text_format("world.tick_rate=%d jump.min_height=17.5", rate).text);
        assert_near(measured(&results, "jump.min_height"), 17.5, 1e-9);
    }
}

TEST(the_speed_cap_shows_in_the_measured_fall) {
    Measurements results = measure("jump.max_fall_speed=56");
    assert_near(measured(&results, "jump.max_fall_speed"), 56, 1e-6);
    assert_true(measured(&results, "jump.time_to_fall") > 1);
}

/* No tuning file can switch these off, so the values are put in past the ranges. */
TEST(a_move_that_never_fires_is_named_and_has_no_figures) {
    static const struct {
        size_t offset;
        double value;
        const char *move, *figure;
    } CASES[] = {
        {offsetof(GameTuning, run.speed), 0, "run", "run."},
        {offsetof(GameTuning, jump.buffer_time), -1, "jump, air_jump, wall_jump", "jump.height"},
        {offsetof(GameTuning, dash.distance), 0, "dash", "dash."},
        {offsetof(GameTuning, dash.cooldown), 1000, "a second dash", "dash.cooldown"}};
    assert_string_equal(measure("").never_fired.text, "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tuning tuning = hero_tuning("");
        memcpy(tuning.bytes + CASES[i].offset, &CASES[i].value, sizeof(double));
        Measurements results = measure_moves(&tuning);
        assert_string_equal(results.never_fired.text, CASES[i].move);
        for (int k = 0; k < results.count; k++)
            assert_that(!text_starts_with(results.items[k].name, CASES[i].figure), "%s is measured",
                        results.items[k].name);
    }
}
