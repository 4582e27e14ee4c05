#include "motion/jump.h"

const Field JUMP_TUNING_FIELDS[] = {
    {FIELD_AS("height", JumpTuning, arc.height), SETTING("56", 0.1, 10000, "px"),
     .meaning = "How high the feet go with the button held"},
    {FIELD_AS("time_to_apex", JumpTuning, arc.time_to_apex), SETTING("0.35", 0.01, 10, "s"),
     .meaning = "From the ground to the top, rounded to whole ticks"},
    {FIELD(JumpTuning, time_to_fall), SETTING("0.3", 0.01, 10, "s"),
     .meaning = "From the top back to the ground; sets the gravity of every fall"},
    {FIELD(JumpTuning, min_height), SETTING("20", 0, 10000, "px"),
     .meaning = "How high the shortest tap goes"},
    {FIELD(JumpTuning, max_fall_speed), SETTING("400", 1, 1000000, "px/s"),
     .meaning = "A fall goes no faster"},
    {FIELD(JumpTuning, coyote_time), SETTING("0.1", 0, 2, "s"),
     .meaning = "A jump still works this long after running off a ledge"},
    {FIELD(JumpTuning, buffer_time), SETTING("0.1", 0, 2, "s"),
     .meaning = "A press this long before landing still counts"},
    {0},
};

static const char *const KIND_NAMES[] = {"none", "ground", "air", "wall", "thrown", NULL};

const Field JUMP_FIELDS[] = {
    {FIELD(Jump, kind), .choices = KIND_NAMES},
    {FIELD(Jump, velocity)},
    {FIELD(Jump, rise_gravity)},
    {FIELD(Jump, height)},
    {FIELD(Jump, boost)},
    {FIELD(Jump, can_cut)},
    {0},
};

/* What rounding leaves of the launch speed at the apex is less than this, in px/s. */
static const double APEX_SPEED = 1e-7;

/* The part of the remaining rise that a cut jump keeps. It is small enough that a press of a few
 * ticks still tops out at exactly min_height. */
static const double CUT_SHARE = 0.25;

static double gravity_of(double height, double time) { return 2 * height / (time * time); }

static void rise(Jump *jump, Arc arc, Clock clock) {
    double time = greater_int(1, clock_ticks(clock, arc.time_to_apex)) * clock_dt(clock);
    jump->velocity = jump->boost - 2 * arc.height / time;
    jump->rise_gravity = gravity_of(arc.height, time);
}

void jump_launch(Jump *jump, JumpKind kind, Arc arc, double boost, Clock clock) {
    *jump = (Jump){.kind = kind,
                   .height = arc.height,
                   .boost = lesser(boost, 0),
                   .can_cut = kind != JUMP_THROWN};
    rise(jump, arc, clock);
}

/* With no jump of its own, a rising character was pushed up by something else. */
static double rise_gravity_of(const Jump *jump, const JumpTuning *tuning) {
    return jump->kind != JUMP_NONE ? jump->rise_gravity
                                   : gravity_of(tuning->arc.height, tuning->arc.time_to_apex);
}

double jump_distance_to_apex(const Jump *jump, const JumpTuning *tuning) {
    double speed = lesser(jump->velocity, 0);
    return speed * speed / (2 * rise_gravity_of(jump, tuning));
}

double jump_rise_left(const Jump *jump) {
    double own = jump->velocity - jump->boost;
    return jump->kind != JUMP_NONE && own < 0 ? own * own / (2 * jump->rise_gravity) : 0;
}

Arc jump_arc_to(const JumpTuning *tuning, double height) {
    return (Arc){height, tuning->arc.time_to_apex * sqrt(height / tuning->arc.height)};
}

/* The cut starts a new, smaller rise, so its apex is exact and on a tick too. It keeps a share of
 * what was left of the old one, so that holding a little longer always goes a little higher. */
void jump_cut(Jump *jump, const JumpTuning *tuning, Clock clock) {
    if (!jump->can_cut || jump->velocity >= 0) return;
    jump->can_cut = false;

    double left = jump_rise_left(jump), risen = jump->height - left;
    double share = CUT_SHARE * tuning->min_height / jump->height;
    double height = greater(tuning->min_height - risen, left * share);
    if (height >= left) return;
    if (height > 0) rise(jump, (Arc){height, sqrt(2 * height / jump->rise_gravity)}, clock);
    else jump->velocity = jump->boost;
}

/* Accelerates until the velocity is `goal` or *time runs out, and returns the distance moved. */
static double accelerate(Jump *jump, double gravity, double goal, double *time) {
    double from = jump->velocity, needed = (goal - from) / gravity;
    double spent = lesser(needed, *time);
    jump->velocity = needed <= *time ? goal : from + gravity * spent;
    *time -= spent;
    return (from + jump->velocity) / 2 * spent;
}

double jump_step(Jump *jump, const JumpTuning *tuning, double top_speed, double dt) {
    double distance = 0, time = dt;
    if (jump->velocity < 0) {
        distance = accelerate(jump, rise_gravity_of(jump, tuning), 0, &time);
        if (jump->velocity < -APEX_SPEED) return distance;
        jump->velocity = 0;
    }
    *jump = (Jump){.velocity = lesser(jump->velocity, top_speed)};
    double gravity = gravity_of(tuning->arc.height, tuning->time_to_fall);
    distance += accelerate(jump, gravity, top_speed, &time);
    return distance + top_speed * time;
}
