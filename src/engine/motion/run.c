#include "motion/run.h"

const Field RUN_TUNING_FIELDS[] = {
    {FIELD(RunTuning, speed), SETTING("120", 0, 100000, "px/s"), .meaning = "Top speed"},
    {FIELD(RunTuning, accel_time), SETTING("0.12", 0, 10, "s"),
     .meaning = "From rest to top speed"},
    {FIELD(RunTuning, decel_time), SETTING("0.07", 0, 10, "s"),
     .meaning = "From top speed to rest"},
    {FIELD(RunTuning, ease), .initial = "quad_out", .choices = EASE_NAMES,
     .meaning = "The shape of speeding up and slowing down"},
    {FIELD(RunTuning, air_control), SETTING("0.75", 0, 1, ""),
     .meaning = "How fast speed changes in the air, against 1 on the ground"},
    {FIELD(RunTuning, carry_ground_time), SETTING("0.04", 0.001, 100, "s"),
     .meaning = "Carried speed halves in this time on the ground"},
    {FIELD(RunTuning, carry_air_time), SETTING("0.6", 0.001, 100, "s"),
     .meaning = "Carried speed halves in this time in the air"},
    {FIELD(RunTuning, carry_against_time), SETTING("0.12", 0.001, 100, "s"),
     .meaning = "Carried speed halves in this time in the air, when steering against it"},
    {0},
};

const Field RUN_FIELDS[] = {
    {FIELD(Run, ratio)},
    {FIELD(Run, direction)},
    {FIELD(Run, throttle)},
    {FIELD(Run, carried)},
    {0},
};

static const double LEAST_CARRIED_SPEED = 0.01;

static double top_velocity(const Run *run, const RunTuning *tuning) {
    return run->direction * run->throttle * tuning->speed;
}

static double own_velocity(const Run *run, const RunTuning *tuning) {
    return top_velocity(run, tuning) * ease_value(tuning->ease, run->ratio);
}

/* Moves the ratio towards `goal`, at a pace that crosses all of 0 to 1 in `ramp_time`. Takes the
 * time that this needs out of *time, and returns the distance covered meanwhile. */
static double ramp(Run *run, const RunTuning *tuning, double goal, double ramp_time, double *time) {
    double from = run->ratio;
    if (from == goal) return 0;
    double needed = fabs(goal - from) * ramp_time;
    run->ratio = needed <= *time ? goal : from + (goal - from) * *time / needed;
    *time -= lesser(needed, *time);

    double area = ease_area(tuning->ease, run->ratio) - ease_area(tuning->ease, from);
    return top_velocity(run, tuning) * area * ramp_time * sign_of(goal - from);
}

/* A stick that is moved during a run changes the speed no faster than the keys do. Sets the
 * throttle to its mean over `time`, and returns what it is at the end. */
static double follow_stick(Run *run, const RunTuning *tuning, double push, double control,
                           double time) {
    double from = run->throttle;
    if (from == push) return push;
    double needed =
        fabs(push - from) * (push > from ? tuning->accel_time : tuning->decel_time) / control;
    double to = needed <= time ? push : from + (push - from) * time / needed;
    run->throttle = needed < time ? to + (from - to) / 2 * needed / time : (from + to) / 2;
    return to;
}

static double steer(Run *run, const RunTuning *tuning, double stick, double control, double time) {
    if (control == 0) return own_velocity(run, tuning) * time;

    double distance = 0;
    if (stick * run->direction <= 0) {
        distance += ramp(run, tuning, 0, tuning->decel_time / control, &time);
        if (stick == 0 || run->ratio > 0) return distance;
    }
    run->direction = sign_of(stick);
    if (run->ratio == 0) run->throttle = fabs(stick);
    double last_throttle = follow_stick(run, tuning, fabs(stick), control, time);
    distance += ramp(run, tuning, 1, tuning->accel_time / control, &time);
    distance += top_velocity(run, tuning) * time;
    run->throttle = last_throttle;
    return distance;
}

/* v(t) = v0 * 2^(-t/half_life), whose integral is (v0 - v(t)) * half_life / ln 2. */
static double coast(Run *run, double half_life, double dt) {
    double before = run->carried, after = before * maths_exp2(-dt / half_life);
    run->carried = fabs(after) < LEAST_CARRIED_SPEED ? 0 : after;
    return (before - after) * half_life / LN_2;
}

double run_step(Run *run, const RunTuning *tuning, double stick, bool grounded, double dt) {
    double distance = steer(run, tuning, stick, grounded ? 1 : tuning->air_control, dt);
    if (run->carried == 0) return distance;
    double half_life = grounded                   ? tuning->carry_ground_time
                       : stick * run->carried < 0 ? tuning->carry_against_time
                                                  : tuning->carry_air_time;
    return distance + coast(run, half_life, dt);
}

double run_velocity(const Run *run, const RunTuning *tuning) {
    return own_velocity(run, tuning) + run->carried;
}

void run_resume(Run *run, const RunTuning *tuning, double velocity, double stick) {
    *run = (Run){.direction = sign_of(velocity), .throttle = 1};
    if (stick * velocity > 0) run->throttle = fabs(stick);
    double top = top_velocity(run, tuning);
    if (top != 0) run->ratio = ease_inverse(tuning->ease, velocity / top);
}

RunTuning run_sliding(const RunTuning *tuning, double distance) {
    RunTuning sliding = *tuning;
    if (tuning->speed == 0) return sliding;
    sliding.decel_time = distance / (tuning->speed * ease_area(tuning->ease, 1));
    sliding.accel_time = greater(tuning->accel_time, sliding.decel_time);
    sliding.carry_ground_time = distance * LN_2 / tuning->speed;
    return sliding;
}

void run_meet_wall(Run *run, int side, double stick) {
    if (run->carried * side > 0) run->carried = 0;
    /* While the stick pushes on, the speed is kept for the moment the wall is cleared. Otherwise
     * it goes, so that turning away does not first have to brake against the wall. */
    if (run->direction == side && stick * side <= 0) run->ratio = 0;
}
