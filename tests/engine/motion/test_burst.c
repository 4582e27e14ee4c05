#include "core/random.h"
#include "motion/burst.h"
#include "support/test.h"

TEST(from_rest_to_rest_the_peak_is_twice_the_mean_speed) {
    Burst burst = {.distance = 18, .duration = 0.6, .accel_time = 0.04};
    assert_near(burst_peak_speed(&burst), 60, 1e-12);
    assert_near((burst_distance_at(&burst, 0.04 + 1e-7) - burst_distance_at(&burst, 0.04 - 1e-7)) /
                    2e-7,
                60, 1e-3);
    burst.distance = 36;
    assert_near(burst_peak_speed(&burst), 120, 1e-12);
}

TEST(the_curve_joins_its_entry_and_exit_speeds_and_never_goes_back) {
    Random random = 2;
    const double moment = 1e-8;
    for (int i = 0; i < 1000; i++) {
        Burst burst = {random_between(&random, 1, 200), random_between(&random, 0.05, 1), 0, 0, 0};
        double mean = burst.distance / burst.duration;
        burst.accel_time = random_between(&random, 0.01, 0.99) * burst.duration;
        burst.entry_speed = random_between(&random, 0, mean);
        burst.exit_speed = random_between(&random, 0, mean);
        assert_near(burst_distance_at(&burst, moment) / moment, burst.entry_speed, 1e-4 * mean);
        assert_near((burst.distance - burst_distance_at(&burst, burst.duration - moment)) / moment,
                    burst.exit_speed, 1e-4 * mean);
        assert_near(burst_distance_at(&burst, burst.accel_time - 1e-14),
                    burst_distance_at(&burst, burst.accel_time), 1e-9);
        assert_true(burst_peak_speed(&burst) >= mean);
    }
}
