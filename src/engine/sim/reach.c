#include "sim/reach.h"

#include "sim/test_course.h"

/* A move that is still gaining after this long counts as endless. */
static const double LONGEST_SECONDS = 12;

enum { SAMPLES = 64, ROUNDS = 2 }; /* how many timings are tried for each press, and how often */

/* When each button is pressed, in ticks from the end of the run-up. */
enum { JUMP_AT, AIR_JUMP_DELAY, DASH_AT, MORE_DASHES_AT, TIMING_COUNT };

typedef struct Timing {
    int of[TIMING_COUNT];
} Timing;

typedef struct Attempt {
    const ReachTest *test;
    bool is_climb;
    const Body *player; /* for its size */
    int run_up;         /* ticks */
    double edge;        /* where the floor ends, or the wall begins */
    Arena *arena;
    Points *arc; /* where to note the path, or NULL */
} Attempt;

typedef struct Landing {
    double best; /* the height, or the distance at the height of the floor */
    double best_x;
    int ticks;
    bool has_arrived, is_endless;
} Landing;

/* `falling` is how many ticks ago the last rise ended. */
static unsigned choose_buttons(const Attempt *attempt, const Timing *timing, int tick, int falling,
                               unsigned held) {
    const int *at = timing->of;
    const ReachTest *test = attempt->test;
    bool jumps = tick == at[JUMP_AT] ||
                 (tick > at[JUMP_AT] &&
                  (falling == 0 || (falling > at[AIR_JUMP_DELAY] && !(held & test->jump_button))));
    bool dashes =
        tick == at[DASH_AT] || (tick >= at[MORE_DASHES_AT] && !(held & test->dash_button));
    unsigned buttons = jumps ? test->jump_button : 0;
    if (!test->dash_button || !dashes) return buttons | BUTTON_RIGHT;
    return buttons | test->dash_button | (attempt->is_climb ? BUTTON_UP : BUTTON_RIGHT);
}

static Landing play(Attempt *attempt, TestCourse *course, const Timing *timing) {
    const Body *body = course->body;
    int most_ticks = (int)(LONGEST_SECONDS / course->dt), falling = 0, last_gain = 0;
    Landing outcome = {0};
    unsigned held = 0;
    course_restart(course);
    for (; outcome.ticks < most_ticks; outcome.ticks++) {
        held = choose_buttons(attempt, timing, outcome.ticks, falling, held);
        course_step(course, held);
        falling = attempt->test->is_rising(world_player(course->world, 0)) ? 0 : falling + 1;
        Vec2 feet = vec(body->position.x - attempt->edge, body->position.y);
        if (attempt->arc) *LIST_PUSH(attempt->arena, attempt->arc) = feet;
        double score = attempt->is_climb ? -feet.y : feet.y <= body->ledge_reach ? feet.x : 0;
        if (score > outcome.best + SKIN) last_gain = outcome.ticks;
        if (score > outcome.best) outcome.best_x = body->position.x;
        outcome.best = greater(outcome.best, score);
        outcome.has_arrived = body->contacts.grounded && feet.x > -body->size.x / 2 + SKIN &&
                              (attempt->is_climb || outcome.ticks > 0);
        bool is_back =
            attempt->is_climb && body->contacts.grounded && outcome.ticks > timing->of[JUMP_AT];
        if (outcome.has_arrived || is_back || feet.y > 4 * body->size.y + body->ledge_reach) break;
    }
    outcome.is_endless = outcome.ticks == most_ticks && last_gain > most_ticks * 3 / 4;
    return outcome;
}

/* Opens a course whose ledge is `size` high, or whose gap is `size` wide. Its saved start is at the
 * end of the run-up. */
static TestCourse open_course(Attempt *attempt, double size) {
    Box solids[2] = {COURSE_FLOOR, COURSE_FLOOR};
    if (attempt->is_climb) solids[1] = (Box){{attempt->edge, -size}, {COURSE_REACH, 0}};
    else solids[1].min.x = (solids[0].max.x = attempt->edge) + size;
    TestCourse course = course_open(attempt->test->game, attempt->test->tuning, solids, 2);
    for (int tick = 0; tick < attempt->run_up; tick++) course_step(&course, BUTTON_RIGHT);
    course_mark_start(&course);
    return course;
}

/* Puts the edge so that, after the run-up, the player is only just still on the floor. */
static void place_edge(Attempt *attempt) {
    const double hair = 0.01;
    const ReachTest *test = attempt->test;
    attempt->edge = attempt->player->size.x / 2;
    if (test->kind == REACH_LEDGE) return;
    attempt->run_up = 2 + (int)(test->run_up_seconds * world_tuning_of(test->tuning)->tick_rate);
    TestCourse course = course_open(attempt->test->game, attempt->test->tuning, &COURSE_FLOOR, 1);
    for (int tick = 0; tick < attempt->run_up; tick++) course_step(&course, BUTTON_RIGHT);
    attempt->edge = attempt->is_climb ? COURSE_REACH / 2 : body_box(course.body).min.x + hair;
    course_close(&course);
}

static bool matters(const Attempt *attempt, int press) {
    if (press == JUMP_AT) return attempt->test->jump_button && !attempt->is_climb;
    return press == AIR_JUMP_DELAY ? attempt->test->jumps_in_air : attempt->test->dash_button != 0;
}

/* Searches for the best timing, by improving one press at a time. */
static Landing find_timing(Attempt *attempt, Timing *timing) {
    TestCourse course = open_course(attempt, COURSE_REACH / 2);
    Landing best = play(attempt, &course, timing);
    for (int turn = 0; turn < ROUNDS * TIMING_COUNT && !best.is_endless; turn++) {
        int press = turn % TIMING_COUNT, last = best.ticks;
        Timing tried = *timing;
        for (int tick = 0; matters(attempt, press) && tick <= last; tick += 1 + last / SAMPLES) {
            tried.of[press] = tick;
            Landing outcome = play(attempt, &course, &tried);
            if (outcome.best <= best.best + SKIN) continue;
            best = outcome;
            *timing = tried;
        }
    }
    course_close(&course);
    return best;
}

static bool arrives(Attempt *attempt, const Timing *timing, double size) {
    TestCourse course = open_course(attempt, size);
    bool has_arrived = play(attempt, &course, timing).has_arrived;
    course_close(&course);
    return has_arrived;
}

double reach_measure(const ReachTest *test, Points *arc, Arena *arena) {
    TestCourse course = course_open(test->game, test->tuning, &COURSE_FLOOR, 1);
    const Body player = *course.body;
    course_close(&course);
    Attempt attempt = {test, test->kind != REACH_GAP, &player, .arena = arena};
    place_edge(&attempt);
    /* For a gap, the search starts with a dash off the edge. For a ledge, it starts with no
     * dash. */
    Timing timing = {{[DASH_AT] = attempt.is_climb ? MAX_TICKS : 0, [MORE_DASHES_AT] = MAX_TICKS}};
    Landing best = find_timing(&attempt, &timing);
    if (test->kind == REACH_LEDGE_FROM_AFAR) attempt.edge = best.best_x + player.size.x / 2;
    double made = 0, failed = ceil(best.best + player.size.x + player.ledge_reach) + 1;
    while (!best.is_endless && failed - made > 1) {
        double size = floor((made + failed) / 2);
        *(arrives(&attempt, &timing, size) ? &made : &failed) = size;
    }
    attempt.arc = arc;
    if (arc) arrives(&attempt, &timing, best.is_endless ? COURSE_REACH / 2 : made);
    return best.is_endless ? INFINITY : made;
}
