#include "game/measure/measure.h"

#include "game/entities/player.h"

/* A move that is still gaining after this long counts as endless. */
static const double LONGEST_SECONDS = 12;

enum { SAMPLES = 64, ROUNDS = 2 }; /* how many timings are tried for each press, and how often */

/* When each button is pressed, in ticks from the end of the run-up. */
enum { JUMP_AT, AIR_JUMP_DELAY, DASH_AT, MORE_DASHES_AT, TIMING_COUNT };

typedef struct Timing {
    int of[TIMING_COUNT];
} Timing;

typedef struct Attempt {
    Tuning tuning; /* with the other moves turned off */
    unsigned moves;
    bool is_climb;
    bool is_from_afar; /* a climb with a run-up, for a player who cannot steer in the air */
    int run_up;        /* ticks */
    double edge;       /* where the floor ends, or the wall begins */
    Arena *arena;
    Points *arc; /* where to note the path, or NULL */
} Attempt;

typedef struct Landing {
    double best; /* the height, or the distance at the height of the floor */
    double best_x;
    int ticks;
    bool has_arrived, is_endless;
} Landing;

static GameTuning *tuning_of(Attempt *attempt) { return (GameTuning *)(void *)&attempt->tuning; }

/* `falling` is how many ticks ago the last rise ended. */
static unsigned choose_buttons(const Attempt *attempt, const Timing *timing, int tick, int falling,
                               unsigned held) {
    const int *at = timing->of;
    bool jumps = tick == at[JUMP_AT] ||
                 (tick > at[JUMP_AT] &&
                  (falling == 0 || (falling > at[AIR_JUMP_DELAY] && !(held & BUTTON_JUMP))));
    bool dashes = tick == at[DASH_AT] || (tick >= at[MORE_DASHES_AT] && !(held & BUTTON_DASH));
    unsigned buttons = attempt->moves & WITH_JUMP && jumps ? BUTTON_JUMP : 0;
    if (!(attempt->moves & WITH_DASH) || !dashes) return buttons | BUTTON_RIGHT;
    return buttons | BUTTON_DASH | (attempt->is_climb ? BUTTON_UP : BUTTON_RIGHT);
}

static Landing play(Attempt *attempt, TestCourse *course, const Timing *timing) {
    const PlayerTuning *player = &tuning_of(attempt)->player;
    const Body *body = course->body;
    int most_ticks = (int)(LONGEST_SECONDS / course->dt), falling = 0, last_gain = 0;
    Landing outcome = {0};
    unsigned held = 0;
    course_restart(course);
    for (; outcome.ticks < most_ticks; outcome.ticks++) {
        held = choose_buttons(attempt, timing, outcome.ticks, falling, held);
        course_step(course, held);
        falling = player_is_rising(world_player(course->world, 0)) ? 0 : falling + 1;
        Vec2 feet = vec(body->position.x - attempt->edge, body->position.y);
        if (attempt->arc) *LIST_PUSH(attempt->arena, attempt->arc) = feet;
        double score = attempt->is_climb                    ? -feet.y
                       : feet.y <= player->ledge_correction ? feet.x
                                                            : 0;
        if (score > outcome.best + SKIN) last_gain = outcome.ticks;
        if (score > outcome.best) outcome.best_x = body->position.x;
        outcome.best = greater(outcome.best, score);
        outcome.has_arrived = body->contacts.grounded && feet.x > -player->width / 2 + SKIN &&
                              (attempt->is_climb || outcome.ticks > 0);
        bool is_back =
            attempt->is_climb && body->contacts.grounded && outcome.ticks > timing->of[JUMP_AT];
        if (outcome.has_arrived || is_back ||
            feet.y > 4 * player->height + player->ledge_correction)
            break;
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
    TestCourse course = course_open(&GAME, &attempt->tuning, solids, 2);
    for (int tick = 0; tick < attempt->run_up; tick++) course_step(&course, BUTTON_RIGHT);
    course_mark_start(&course);
    return course;
}

/* Puts the edge so that, after the run-up, the player is only just still on the floor. */
static void place_edge(Attempt *attempt) {
    const double hair = 0.01;
    const GameTuning *tuning = tuning_of(attempt);
    attempt->edge = tuning->player.width / 2;
    if (attempt->is_climb && !attempt->is_from_afar) return;
    attempt->run_up = 2 + (int)(tuning->run.accel_time * tuning->world.tick_rate);
    TestCourse course = course_open(&GAME, &attempt->tuning, &COURSE_FLOOR, 1);
    for (int tick = 0; tick < attempt->run_up; tick++) course_step(&course, BUTTON_RIGHT);
    attempt->edge = attempt->is_climb ? COURSE_REACH / 2 : body_box(course.body).min.x + hair;
    course_close(&course);
}

static bool matters(const Attempt *attempt, int press) {
    if (press == JUMP_AT) return attempt->moves & WITH_JUMP && !attempt->is_climb;
    return attempt->moves & (press == AIR_JUMP_DELAY ? WITH_AIR_JUMP | WITH_WALL_JUMP : WITH_DASH);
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

static double measure(Attempt attempt, Points *arc) {
    const PlayerTuning *player = &tuning_of(&attempt)->player;
    place_edge(&attempt);
    /* For a gap, the search starts with a dash off the edge. For a ledge, it starts with no
     * dash. */
    Timing timing = {{[DASH_AT] = attempt.is_climb ? MAX_TICKS : 0, [MORE_DASHES_AT] = MAX_TICKS}};
    Landing best = find_timing(&attempt, &timing);
    if (attempt.is_from_afar) attempt.edge = best.best_x + player->width / 2;
    double made = 0, failed = ceil(best.best + player->width + player->ledge_correction) + 1;
    while (!best.is_endless && failed - made > 1) {
        double size = floor((made + failed) / 2);
        *(arrives(&attempt, &timing, size) ? &made : &failed) = size;
    }
    attempt.arc = arc;
    if (arc) arrives(&attempt, &timing, best.is_endless ? COURSE_REACH / 2 : made);
    return best.is_endless ? INFINITY : made;
}

static Reach measure_combination(const Tuning *tuning, unsigned moves, Arena *arena) {
    static const char *const NAMES[] = {"jump", "air jump", "dash", "wall jump"};
    Reach reach = {moves, {"run"}};
    for (int bit = 0, named = 0; bit < COUNT_OF(NAMES); bit++)
        if (moves >> bit & 1)
            reach.name = named++ ? text_format("%s + %s", reach.name.text, NAMES[bit])
                                 : text_format("%s", NAMES[bit]);

    Attempt attempt = {*tuning, moves, .arena = arena};
    GameTuning *allowed = tuning_of(&attempt);
    /* Jump is pressed again and again, and a buffered press would give a jump that is cut short. */
    allowed->jump.buffer_time = 0;
    if (!(moves & WITH_AIR_JUMP)) allowed->air_jump.count = 0;
    allowed->wall.enabled = false; /* what a wall adds to a gap depends on how deep it goes */
    reach.gap = measure(attempt, &reach.arc);
    allowed->wall.enabled = moves & WITH_WALL_JUMP;
    if (allowed->dash.directions == DASH_SIDEWAYS) attempt.moves &= ~(unsigned)WITH_DASH;
    attempt.is_climb = true;
    reach.ledge = measure(attempt, NULL);
    attempt.is_from_afar = true;
    allowed->wall.enabled = false;
    reach.ledge = greater(reach.ledge, measure(attempt, NULL));
    return reach;
}

/* Adds a result. A move need not be used, so a set of moves reaches at least as far as any of its
 * subsets. */
static void add(Reaches *reaches, Reach reach) {
    for (const Reach *fewer = reaches->items; fewer < reaches->items + reaches->count; fewer++) {
        if (fewer->moves & ~reach.moves) continue;
        reach.ledge = greater(reach.ledge, fewer->ledge);
        reach.gap = greater(reach.gap, fewer->gap);
    }
    reach.is_lower_bound = reach.moves & WITH_WALL_JUMP;
    reaches->items[reaches->count++] = reach;
}

Reaches measure_reach(const Tuning *tuning, Arena *arena) {
    const GameTuning *asked = (const GameTuning *)(const void *)tuning;
    unsigned possible = WITH_JUMP | WITH_DASH | (asked->air_jump.count ? WITH_AIR_JUMP : 0U) |
                        (asked->wall.enabled ? WITH_WALL_JUMP : 0U);
    Reaches reaches = {0};
    for (unsigned moves = 0; moves <= possible; moves++)
        if (!(moves & ~possible) && (moves & WITH_JUMP || !(moves & ~(unsigned)WITH_DASH)))
            add(&reaches, measure_combination(tuning, moves, arena));
    return reaches;
}
