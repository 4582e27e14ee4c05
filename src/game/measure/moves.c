#include "game/measure/measure.h"

#include <float.h>

enum { LONGEST_MOVE_SECONDS = 30 };

/* Only the first has a floor: on the others the player starts in the air. */
typedef enum { ON_FLOOR, BY_WALL, IN_VOID } Setting;

typedef struct MoveTest {
    const GameTuning *tuning;
    TestCourse course;
    Measurements *results;
    double dt;
    int most_ticks;
} MoveTest;

static Vec2 position(const MoveTest *trial) { return trial->course.body->position; }
static Vec2 step(MoveTest *trial, unsigned buttons) { return course_step(&trial->course, buttons); }
static void restart(MoveTest *trial) { course_restart(&trial->course); }

static void note(MoveTest *trial, const char *name, const char *unit, double asked,
                 double measured) {
    trial->results->items[trial->results->count++] = (Measurement){name, unit, asked, measured};
}

/* Returns `has_fired`. A move that has not has no figures: they would only be those of the wait. */
static bool note_firing(MoveTest *trial, const char *move, bool has_fired) {
    if (!has_fired) text_add_item(&trial->results->never_fired, move);
    return has_fired;
}

static void measure_run(MoveTest *trial) {
    const RunTuning *run = &trial->tuning->run;
    int hold = (int)((run->accel_time + 1) / trial->dt), until_top = 0, until_rest = 0;
    double last = 0;
    for (int tick = 0; tick < hold; tick++) {
        double distance = step(trial, BUTTON_RIGHT).x;
        if (fabs(distance - last) > 4 * DBL_EPSILON * fabs(position(trial).x)) until_top = tick;
        last = distance;
    }
    if (!note_firing(trial, "run", position(trial).x != 0)) return;
    for (int tick = 1; tick < (int)((run->decel_time + 1) / trial->dt); tick++)
        if (step(trial, 0).x != 0) until_rest = tick;
    note(trial, "run.speed", "px/s", run->speed, last / trial->dt);
    note(trial, "run.accel_time", "s", run->accel_time, until_top * trial->dt);
    note(trial, "run.decel_time", "s", run->decel_time, until_rest * trial->dt);
}

/* Presses jump, holds `then`, and stops one tick past the top. */
static Arc rise(MoveTest *trial, unsigned then) {
    double start = position(trial).y, top = start;
    int ticks = 0;
    while (step(trial, ticks ? then : BUTTON_JUMP).y < 0 && ticks < trial->most_ticks) {
        top = position(trial).y;
        ticks++;
    }
    return (Arc){start - top, ticks * trial->dt};
}

static void measure_jump(MoveTest *trial) {
    const JumpTuning *jump = &trial->tuning->jump;
    Arc arc = rise(trial, BUTTON_JUMP);
    if (!note_firing(trial, "jump", arc.height > 0)) return;
    int falling = 1;
    for (; position(trial).y < 0 && falling < trial->most_ticks; falling++) step(trial, 0);
    note(trial, "jump.height", "px", jump->arc.height, arc.height);
    note(trial, "jump.time_to_apex", "s", jump->arc.time_to_apex, arc.time_to_apex);
    if (position(trial).y >= 0)
        note(trial, "jump.time_to_fall", "s", jump->time_to_fall, falling * trial->dt);
    restart(trial);
    note(trial, "jump.min_height", "px", jump->min_height, rise(trial, 0).height);
}

static void measure_air_jump(MoveTest *trial) {
    const AirJumpTuning *asked = &trial->tuning->air_jump;
    if (asked->count == 0) return;
    Arc arc = rise(trial, BUTTON_JUMP);
    if (!note_firing(trial, "air_jump", arc.height > 0)) return;
    note(trial, "air_jump.height", "px", asked->arc.height, arc.height);
    note(trial, "air_jump.time_to_apex", "s", asked->arc.time_to_apex, arc.time_to_apex);
}

static void measure_wall_jump(MoveTest *trial) {
    if (!trial->tuning->wall.enabled) return;
    /* With no wall jump the press would give an air jump, so rising is no proof. */
    step(trial, BUTTON_JUMP);
    if (!note_firing(trial, "wall_jump", world_event(trial->course.world, "wall_jumped"))) return;
    restart(trial);
    Arc asked = trial->tuning->wall_jump.arc, arc = rise(trial, BUTTON_JUMP);
    note(trial, "wall_jump.height", "px", asked.height, arc.height);
    note(trial, "wall_jump.time_to_apex", "s", asked.time_to_apex, arc.time_to_apex);
}

/* Left out if a long fall does not reach it. */
static void measure_fall(MoveTest *trial) {
    double last = 0;
    for (int tick = 0; tick < trial->most_ticks / 3; tick++) {
        double distance = step(trial, 0).y;
        if (tick && distance > 0 && fabs(distance - last) < 1e-9 * distance) {
            note(trial, "jump.max_fall_speed", "px/s", trial->tuning->jump.max_fall_speed,
                 distance / trial->dt);
            return;
        }
        last = distance;
    }
}

typedef struct DashRecord {
    int ticks, fastest_tick;
    double fastest, last_speeds[3]; /* mean speeds of ticks; the latest comes last */
} DashRecord;

static DashRecord record_dash(MoveTest *trial) {
    DashRecord record = {0};
    for (; record.ticks < trial->most_ticks; record.ticks++) {
        double speed = step(trial, BUTTON_DASH_RIGHT).x / trial->dt;
        if (speed == 0) break;
        record.last_speeds[0] = record.last_speeds[1];
        record.last_speeds[1] = record.last_speeds[2];
        record.last_speeds[2] = speed;
        if (speed <= record.fastest) continue;
        record.fastest = speed;
        record.fastest_tick = record.ticks;
    }
    return record;
}

/* Positions give only each tick's mean speed, and the peak falls inside a tick. But two whole ticks
 * of braking give the line that the speed comes down, and the area under the curve gives the rest.
 * For a dash too short to have two, both figures are left out. */
static void note_dash_peak(MoveTest *trial, const DashRecord *record, double distance) {
    const DashTuning *dash = &trial->tuning->dash;
    if (record->ticks - 3 < record->fastest_tick + 2) return;
    double braking = (record->last_speeds[0] - record->last_speeds[1]) / trial->dt;
    double end = (record->ticks - 1.5) * trial->dt + record->last_speeds[1] / braking;
    double peak = 2 * distance / end, accel_time = end - peak / braking;
    note(trial, "dash.accel_time", "s", dash->accel_time, accel_time);
    note(trial, "dash.peak_speed", "px/s", 2 * dash->distance / dash->duration, peak);
}

static void measure_dash(MoveTest *trial) {
    const DashTuning *dash = &trial->tuning->dash;
    DashRecord record = record_dash(trial);
    if (!note_firing(trial, "dash", record.ticks > 0)) return;
    note(trial, "dash.distance", "px", dash->distance, position(trial).x);
    note(trial, "dash.duration", "s", dash->duration, record.ticks * trial->dt);
    note_dash_peak(trial, &record, position(trial).x);

    restart(trial);
    for (int tick = 0; tick < record.ticks; tick++) step(trial, BUTTON_DASH_RIGHT);
    int waited = 0; /* taking turns with two buttons makes every tick a press */
    while (step(trial, waited % 2 ? BUTTON_DASH_RIGHT : BUTTON_DASH_LEFT).x == 0 &&
           waited < 3 * trial->most_ticks)
        waited++;
    if (note_firing(trial, "a second dash", waited < 3 * trial->most_ticks))
        note(trial, "dash.cooldown", "s", dash->cooldown, waited * trial->dt);
}

/* Returns the ticks that it took. */
static int knock_back(MoveTest *trial, double power) {
    restart(trial);
    course_knock(&trial->course, power);
    int ticks = 0;
    while (ticks < trial->most_ticks && step(trial, 0).x != 0) ticks++;
    return ticks;
}

static void measure_knockback(MoveTest *trial) {
    const KnockbackTuning *asked = &trial->tuning->knockback;
    if (asked->distance == 0) return;
    int ticks = knock_back(trial, 1);
    if (!note_firing(trial, "knockback", ticks > 0)) return;
    note(trial, "knockback.distance", "px", asked->distance, position(trial).x);
    note(trial, "knockback.duration", "s", asked->duration, ticks * trial->dt);
    ticks = knock_back(trial, 2);
    note(trial, "knockback.double_distance", "px", 2 * asked->distance, position(trial).x);
    note(trial, "knockback.double_duration", "s", asked->duration, ticks * trial->dt);
}

Measurements measure_moves(const Tuning *tuning) {
    static const struct {
        Setting setting;
        void (*measure)(MoveTest *trial);
    } TRIALS[] = {{ON_FLOOR, measure_run},      {ON_FLOOR, measure_jump},
                  {IN_VOID, measure_fall},      {IN_VOID, measure_air_jump},
                  {BY_WALL, measure_wall_jump}, {ON_FLOOR, measure_dash},
                  {ON_FLOOR, measure_knockback}};
    const GameTuning *asked = (const GameTuning *)(const void *)tuning;
    Box wall = {{asked->player.width / 2, -COURSE_REACH}, {COURSE_REACH, COURSE_REACH}};
    int rate = asked->world.tick_rate;
    Measurements results = {0};
    for (int i = 0; i < COUNT_OF(TRIALS); i++) {
        Setting setting = TRIALS[i].setting;
        MoveTest trial = {asked,
                          course_open(&GAME, tuning, setting == BY_WALL ? &wall : &COURSE_FLOOR,
                                      setting != IN_VOID),
                          &results, 1.0 / rate, LONGEST_MOVE_SECONDS * rate};
        TRIALS[i].measure(&trial);
        course_close(&trial.course);
    }
    return results;
}
