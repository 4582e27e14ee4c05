#include "game/measure/measure.h"

#include "game/entities/player.h"

static Reach measure_combination(const Tuning *tuning, unsigned moves, Arena *arena) {
    static const char *const NAMES[] = {"jump", "air jump", "dash", "wall jump"};
    Reach reach = {moves, {"run"}};
    for (int bit = 0, named = 0; bit < COUNT_OF(NAMES); bit++)
        if (moves >> bit & 1)
            reach.name = named++ ? text_format("%s + %s", reach.name.text, NAMES[bit])
                                 : text_format("%s", NAMES[bit]);

    Tuning copy = *tuning;
    GameTuning *allowed = (GameTuning *)(void *)&copy;
    ReachTest test = {&GAME,
                      &copy,
                      REACH_GAP,
                      moves & WITH_JUMP ? BUTTON_JUMP : 0,
                      moves & WITH_DASH ? BUTTON_DASH : 0,
                      moves & (WITH_AIR_JUMP | WITH_WALL_JUMP),
                      allowed->run.accel_time,
                      player_is_rising};
    /* Jump is pressed again and again, and a buffered press would give a jump that is cut short. */
    allowed->jump.buffer_time = 0;
    if (!(moves & WITH_AIR_JUMP)) allowed->air_jump.count = 0;
    allowed->wall.enabled = false; /* what a wall adds to a gap depends on how deep it goes */
    reach.gap = reach_measure(&test, &reach.arc, arena);
    allowed->wall.enabled = moves & WITH_WALL_JUMP;
    if (allowed->dash.directions == DASH_SIDEWAYS) test.dash_button = 0;
    test.kind = REACH_LEDGE;
    reach.ledge = reach_measure(&test, NULL, arena);
    test.kind = REACH_LEDGE_FROM_AFAR;
    allowed->wall.enabled = false;
    reach.ledge = greater(reach.ledge, reach_measure(&test, NULL, arena));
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
