#include "game/measure/measure.h"

#include <float.h>

#include "game/entities/player.h"

enum { LONGEST_MOVE_SECONDS = 30 };

/* Where a move is measured. With BY_WALL and IN_VOID there is no floor, so the player starts in the
 * air. */
typedef enum { ON_FLOOR, BY_WALL, IN_VOID } CourseKind;

typedef struct MoveTest {
    const GameTuning *tuning;
    TestCourse course;
    Measurements *results;
    double dt;
    int most_ticks;
} MoveTest;

static Vec2 position(const MoveTest *test) { return test->course.body->position; }
static Vec2 step(MoveTest *test, unsigned buttons) { return course_step(&test->course, buttons); }
static void restart(MoveTest *test) { course_restart(&test->course); }

static void note(MoveTest *test, const char *name, const char *unit, double asked,
                 double measured) {
    measurements_add(test->results, name, unit, asked, measured);
}

/* Notes a move that never fired, and returns `has_fired`. Such a move gets no figures, since they
 * would only measure the wait. */
static bool note_firing(MoveTest *test, const char *move, bool has_fired) {
    if (!has_fired) text_add_item(&test->results->never_fired, move);
    return has_fired;
}

static void measure_run(MoveTest *test) {
    const RunTuning *run = &test->tuning->run;
    int hold = (int)((run->accel_time + 1) / test->dt), until_top = 0, until_rest = 0;
    double last = 0;
    for (int tick = 0; tick < hold; tick++) {
        double distance = step(test, BUTTON_RIGHT).x;
        if (fabs(distance - last) > 4 * DBL_EPSILON * fabs(position(test).x)) until_top = tick;
        last = distance;
    }
    if (!note_firing(test, "run", position(test).x != 0)) return;
    for (int tick = 1; tick < (int)((run->decel_time + 1) / test->dt); tick++)
        if (step(test, 0).x != 0) until_rest = tick;
    note(test, "run.speed", "px/s", run->speed, last / test->dt);
    note(test, "run.accel_time", "s", run->accel_time, until_top * test->dt);
    note(test, "run.decel_time", "s", run->decel_time, until_rest * test->dt);
}

/* Presses jump, and then holds `then`. */
static Arc rise(MoveTest *test, unsigned then) {
    return course_measure_rise(&test->course, BUTTON_JUMP, then);
}

static void measure_jump(MoveTest *test) {
    const JumpTuning *jump = &test->tuning->jump;
    Arc arc = rise(test, BUTTON_JUMP);
    if (!note_firing(test, "jump", arc.height > 0)) return;
    int falling = 1;
    for (; position(test).y < 0 && falling < test->most_ticks; falling++) step(test, 0);
    note(test, "jump.height", "px", jump->arc.height, arc.height);
    note(test, "jump.time_to_apex", "s", jump->arc.time_to_apex, arc.time_to_apex);
    if (position(test).y >= 0)
        note(test, "jump.time_to_fall", "s", jump->time_to_fall, falling * test->dt);
    restart(test);
    note(test, "jump.min_height", "px", jump->min_height, rise(test, 0).height);
}

static void measure_air_jump(MoveTest *test) {
    const AirJumpTuning *asked = &test->tuning->air_jump;
    if (asked->count == 0) return;
    Arc arc = rise(test, BUTTON_JUMP);
    if (!note_firing(test, "air_jump", arc.height > 0)) return;
    note(test, "air_jump.height", "px", asked->arc.height, arc.height);
    note(test, "air_jump.time_to_apex", "s", asked->arc.time_to_apex, arc.time_to_apex);
}

static void measure_wall_jump(MoveTest *test) {
    if (!test->tuning->wall.enabled) return;
    /* With no wall jump the press would give an air jump, so rising is no proof. */
    step(test, BUTTON_JUMP);
    if (!note_firing(test, "wall_jump", world_event(test->course.world, "wall_jumped"))) return;
    restart(test);
    Arc asked = test->tuning->wall_jump.arc, arc = rise(test, BUTTON_JUMP);
    note(test, "wall_jump.height", "px", asked.height, arc.height);
    note(test, "wall_jump.time_to_apex", "s", asked.time_to_apex, arc.time_to_apex);
}

/* Measures the top speed of a fall. It is left out if a long fall does not reach it. */
static void measure_fall(MoveTest *test) {
    double speed = course_measure_fall(&test->course);
    if (speed > 0)
        note(test, "jump.max_fall_speed", "px/s", test->tuning->jump.max_fall_speed, speed);
}

typedef struct DashRecord {
    int ticks, fastest_tick;
    double fastest, last_speeds[3]; /* mean speeds of ticks; the latest comes last */
} DashRecord;

/* The button is only tapped, since holding it may be another move, such as a roll. */
static DashRecord record_dash(MoveTest *test) {
    DashRecord record = {0};
    for (; record.ticks < test->most_ticks; record.ticks++) {
        double speed = step(test, record.ticks ? 0 : BUTTON_DASH_RIGHT).x / test->dt;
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
static void note_dash_peak(MoveTest *test, const DashRecord *record, double distance) {
    const DashTuning *dash = &test->tuning->dash;
    if (record->ticks - 3 < record->fastest_tick + 2) return;
    double braking = (record->last_speeds[0] - record->last_speeds[1]) / test->dt;
    double end = (record->ticks - 1.5) * test->dt + record->last_speeds[1] / braking;
    double peak = 2 * distance / end, accel_time = end - peak / braking;
    note(test, "dash.accel_time", "s", dash->accel_time, accel_time);
    note(test, "dash.peak_speed", "px/s", 2 * dash->distance / dash->duration, peak);
}

static void measure_dash(MoveTest *test) {
    const DashTuning *dash = &test->tuning->dash;
    DashRecord record = record_dash(test);
    if (!note_firing(test, "dash", record.ticks > 0)) return;
    note(test, "dash.distance", "px", dash->distance, position(test).x);
    note(test, "dash.duration", "s", dash->duration, record.ticks * test->dt);
    note_dash_peak(test, &record, position(test).x);

    restart(test);
    for (int tick = 0; tick < record.ticks; tick++) step(test, tick ? 0 : BUTTON_DASH_RIGHT);
    int waited = 0; /* taking turns with two buttons makes every tick a press */
    while (step(test, waited % 2 ? BUTTON_DASH_RIGHT : BUTTON_DASH_LEFT).x == 0 &&
           waited < 3 * test->most_ticks)
        waited++;
    if (note_firing(test, "a second dash", waited < 3 * test->most_ticks))
        note(test, "dash.cooldown", "s", dash->cooldown, waited * test->dt);
}

/* Knocks the player back, and returns how many ticks the knockback lasted. */
static int knock_back(MoveTest *test, double power) {
    restart(test);
    course_knock(&test->course, power);
    int ticks = 0;
    while (ticks < test->most_ticks && step(test, 0).x != 0) ticks++;
    return ticks;
}

static void measure_knockback(MoveTest *test) {
    const KnockbackTuning *asked = &test->tuning->knockback;
    if (asked->distance == 0) return;
    int ticks = knock_back(test, 1);
    if (!note_firing(test, "knockback", ticks > 0)) return;
    note(test, "knockback.distance", "px", asked->distance, position(test).x);
    note(test, "knockback.duration", "s", asked->duration, ticks * test->dt);
    ticks = knock_back(test, 2);
    note(test, "knockback.double_distance", "px", 2 * asked->distance, position(test).x);
    note(test, "knockback.double_duration", "s", asked->duration, ticks * test->dt);
}

Measurements measure_moves(const Tuning *tuning) {
    static const struct {
        CourseKind kind;
        void (*measure)(MoveTest *test);
    } TESTS[] = {{ON_FLOOR, measure_run},      {ON_FLOOR, measure_jump},
                 {IN_VOID, measure_fall},      {IN_VOID, measure_air_jump},
                 {BY_WALL, measure_wall_jump}, {ON_FLOOR, measure_dash},
                 {ON_FLOOR, measure_knockback}};
    const GameTuning *asked = game_tuning_in(tuning);
    Box wall = {{asked->player.width / 2, -COURSE_REACH}, {COURSE_REACH, COURSE_REACH}};
    int rate = asked->world.tick_rate;
    Measurements results = {0};
    for (int i = 0; i < COUNT_OF(TESTS); i++) {
        CourseKind kind = TESTS[i].kind;
        MoveTest test = {
            asked,
            course_open(&GAME, tuning, kind == BY_WALL ? &wall : &COURSE_FLOOR, kind != IN_VOID),
            &results, 1.0 / rate, LONGEST_MOVE_SECONDS * rate};
        TESTS[i].measure(&test);
        course_close(&test.course);
    }
    player_measure_moves(tuning, &results);
    course_measure_flows(&GAME, tuning, &results);
    return results;
}
