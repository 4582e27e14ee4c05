#include "core/ease.h"
#include "core/maths.h"
#include "core/random.h"
#include "support/test.h"

TEST(own_functions_agree_with_the_c_library) {
    Random random = 1;
    for (int i = 0; i < 20000; i++) {
        double x = random_between(&random, -20, 20), y = random_between(&random, -20, 20);
        assert_near(maths_sin(x), sin(x), 1e-14);
        assert_near(maths_cos(x), cos(x), 1e-14);
        assert_near(maths_exp2(x) / exp2(x), 1, 1e-15);
        assert_near(maths_atan2(y, x), atan2(y, x), 2e-15);
    }
}

TEST(quarter_turns_are_exact) {
    assert_true(maths_sin(PI / 2) == 1 && maths_cos(PI / 2) == 0);
    assert_true(maths_cos(PI) == -1 && maths_sin(-PI / 2) == -1);
}

TEST(every_curve_runs_from_0_to_1_without_a_jump) {
    assert_null(EASE_NAMES[EASE_COUNT]);
    for (Ease ease = 0; ease < EASE_COUNT; ease++)
        for (int step = 0; step < 10000; step++)
            assert_that(fabs(ease_value(ease, (step + 1) / 1e4) - ease_value(ease, step / 1e4)) <
                            0.015,
                        "%s jumps at step %d", EASE_NAMES[ease], step);
}

TEST(curves_have_their_usual_shapes) {
    static const struct {
        const char *name;
        double t, value;
    } KNOWN[] = {{"linear", 0.3, 0.3},
                 {"sine_in", 0.5, 0.29289},
                 {"quad_out", 0.5, 0.75},
                 {"cubic_in_out", 0.25, 0.0625},
                 {"quart_out", 0.5, 0.9375},
                 {"quint_in", 0.5, 0.03125},
                 {"exponential_in", 0.5, 0.0303},
                 {"circular_out", 0.5, 0.86603},
                 {"back_in", 0.5, -0.0877},
                 {"bounce_out", 0.5, 0.76562},
                 {"elastic_out", 0.15, 1.35292}};
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        assert_near(ease_value(text_index(KNOWN[i].name, EASE_NAMES), KNOWN[i].t), KNOWN[i].value,
                    1e-4);
}

TEST(each_area_is_the_integral_of_its_curve) {
    const int steps = 20000;
    for (Ease ease = 0; ease < EASE_COUNT; ease++) {
        double sum = 0;
        for (int step = 1; step <= steps; step++) {
            sum += ease_value(ease, (step - 0.5) / steps) / steps;
            assert_that(step % 100 || fabs(sum - ease_area(ease, (double)step / steps)) < 1e-6,
                        "%s at step %d", EASE_NAMES[ease], step);
        }
    }
}

TEST(the_inverse_finds_the_value) {
    for (Ease ease = 0; ease < EASE_COUNT; ease++)
        assert_near(ease_value(ease, ease_inverse(ease, 0.37)), 0.37, 1e-9);
}
