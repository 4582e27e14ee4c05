/* The player's moves. A new one is a file in moves/, a line here, and a line in meson.build beside
 * this. moves/move.h says what the file holds.
 *
 * Order matters. Each axis is driven by the first move in this list that wants it, so a knockback
 * wins over a dash, and a dash over running. Of the three jumps, the first that can use a press
 * takes it. */
#pragma once

#define MOVES(X)                                                                                   \
    X(KNOCKBACK)                                                                                   \
    X(GROUND_POUND)                                                                                \
    X(DASH)                                                                                        \
    X(LEDGE_GRAB)                                                                                  \
    X(CLIMB)                                                                                       \
    X(SWIM)                                                                                        \
    X(ROLL)                                                                                        \
    X(SKIM)                                                                                        \
    X(CATAPULT)                                                                                    \
    X(SKID)                                                                                        \
    X(CROUCH)                                                                                      \
    X(RUN)                                                                                         \
    X(JUMP)                                                                                        \
    X(WALL_JUMP)                                                                                   \
    X(AIR_JUMP)                                                                                    \
    X(WALL_SLIDE)                                                                                  \
    X(GLIDE)                                                                                       \
    X(FALL)                                                                                        \
    X(FIRE)                                                                                        \
    X(MELEE)                                                                                       \
    X(POSE)                                                                                        \
    /* the end */

#define INDEX_OF_MOVE(name) MOVE_##name,
enum { MOVES(INDEX_OF_MOVE) MOVE_COUNT };
#undef INDEX_OF_MOVE

/* The room that each move has for its own state and its own tuning. Raise them if one needs more.
 */
enum { MOVE_STATE_BYTES = 32, MOVE_TUNING_BYTES = 80 };
