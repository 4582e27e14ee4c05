#include "motion/knockback.h"

const Field KNOCKBACK_TUNING_FIELDS[] = {
    {FIELD(KnockbackTuning, distance), SETTING("24", 0, 10000, "px"),
     .meaning = "How far a hit of power 1 throws"},
    {FIELD(KnockbackTuning, duration), SETTING("0.25", 0.01, 10, "s"),
     .meaning = "How long it takes, at any power"},
    {FIELD(KnockbackTuning, accel_time), SETTING("0.02", 0, 10, "s"),
     .meaning = "The part of that spent speeding up; shorter than the duration"},
    {0},
};

const Field KNOCKBACK_FIELDS[] = {
    {FIELD(Knockback, start_tick)},
    {FIELD(Knockback, direction)},
    {FIELD_GROUP_AS("", Knockback, burst, BURST_FIELDS)},
    {0},
};

void knockback_begin(Knockback *knockback, const KnockbackTuning *tuning, Vec2 direction,
                     double power) {
    if (power <= 0) return;
    *knockback =
        (Knockback){.start_tick = NEVER, /* until it is first stepped */
                    .direction = direction,
                    .burst = {tuning->distance * power, tuning->duration, tuning->accel_time}};
}

bool knockback_step(Knockback *knockback, Clock clock, Vec2 *distance) {
    const Burst *burst = &knockback->burst;
    if (burst->duration == 0) return false;
    if (knockback->start_tick == NEVER) knockback->start_tick = clock.tick;
    int ticks = clock.tick - knockback->start_tick;
    double from = burst_time_at(burst, ticks, clock), to = burst_time_at(burst, ticks + 1, clock);
    *distance = vec_scale(knockback->direction,
                          burst_distance_at(burst, to) - burst_distance_at(burst, from));
    if (to == burst->duration) *knockback = (Knockback){0};
    return true;
}
