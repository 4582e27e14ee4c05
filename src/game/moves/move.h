/* A move is one thing that the player can do, in one file: its state, its tuning, its button, and a
 * few callbacks. In each tick the player goes through the list in game/moves.h:
 *
 *   1. Each move's `start` and `think` are called.
 *   2. The first move whose `drive_x` returns true sets the x velocity, and likewise `drive_y`.
 *   3. The body moves, and each move's `react` is called.
 *
 * A move that is locked is never started, and sees no input. Its other callbacks are still called,
 * so one that is under way can finish.
 *
 * The run, the jumps and the dash affect each other and any new move, so they keep their state in
 * the Player and their tuning in GameTuning, where all can read it. */
#pragma once

#include "game/entities/player_state.h"

/* Every member but `name` may be left out. */
typedef struct Move {
    const char *name; /* for `player.locked` and player_lock_move */
    bool ignores_locks;

    /* Set these with MOVE_STATE and MOVE_TUNING. The state is zeroed for each life. */
    Field state[2], tuning[2];
    Button button;

    void (*spawn)(Entity *self, const World *world); /* as the player joins, before it is placed */
    void (*start)(Turn *turn); /* reads the controls, and begins the move if it should */
    void (*think)(Turn *turn); /* advances the move, or ends it */
    bool (*drive_x)(Turn *turn, double *velocity); /* in px/s */
    bool (*drive_y)(Turn *turn, double *velocity); /* in px/s; down is positive */
    void (*react)(Turn *turn);                     /* reads turn->self->body.contacts */
    /* Changes the player's sprite, as by setting its `preferred_clip`. A later move in the list
     * wins. */
    void (*draw)(const Entity *self, const World *world, DrawItem *sprite, DrawList *list);
    void (*measure)(const Tuning *tuning, Measurements *results); /* for the `measure` command */
} Move;

/* MOVE_STATE("pound", Pound, FIELDS) gives fields such as `player.pound.is_falling`, and
 * MOVE_TUNING keys such as `pound.speed`. A struct that is too large does not compile. */
#define MOVE_GROUP(name, Struct, table, room)                                                      \
    {                                                                                              \
        {                                                                                          \
            name, FIELD_STRUCT, 0,                                                                 \
                sizeof(char[sizeof(Struct) <= (room) ? (int)sizeof(Struct) : -1]), table           \
        }                                                                                          \
    }
#define MOVE_STATE(name, Struct, table) .state = MOVE_GROUP(name, Struct, table, MOVE_STATE_BYTES)
#define MOVE_TUNING(name, Struct, table)                                                           \
    .tuning = MOVE_GROUP(name, Struct, table, MOVE_TUNING_BYTES)

#define DECLARE_MOVE(name) extern const Move name##_MOVE;
MOVES(DECLARE_MOVE)
#undef DECLARE_MOVE

/* ---- In a callback: the state, tuning and button of the move that it belongs to ---- */

/* The move's own state: the struct named in MOVE_STATE. */
static inline void *move_state(const Turn *turn) { return turn->player->moves[turn->move]; }
/* The move's own tuning: the struct named in MOVE_TUNING. */
static inline const void *move_tuning(const Turn *turn) { return turn->tuning->moves[turn->move]; }
/* Whether the move's own button went down in this tick. */
static inline bool move_is_pressed(const Turn *turn) {
    return turn->controls.pressed & turn->button;
}
/* Whether the move's own button is held down. */
static inline bool move_is_held(const Turn *turn) { return holds(turn, turn->button); }

/* For `draw` and `measure`, which have no Turn. `move` is such as MOVE_DASH. */
static inline const void *move_view(const Entity *self, int move) {
    return ((const Player *)entity_view(self))->moves[move];
}
static inline const void *move_tuning_in(const Tuning *tuning, int move) {
    return game_tuning_in(tuning)->moves[move];
}

/* ---- Shared by the jumps; in jump.c ---- */

/* Whether jump was pressed recently enough to count, and no jump has used the press. */
bool jump_is_wanted(const Turn *turn);

/* Whether the player is on the ground, or left it recently enough to jump from it. */
bool jump_has_ground(const Turn *turn);

/* Whether a jump in mid-air should wait: for the ground that is about to arrive, or for a throw
 * that would go higher than this arc. */
bool jump_should_wait(const Turn *turn, Arc arc);

/* Uses up the press, and begins a jump in mid-air. */
void jump_take_off_in_air(const Turn *turn, JumpKind kind, Arc arc, const char *event);

/* ---- In wall_jump.c ---- */

/* The side with a wall within `reach`, or 0. Always 0 if `wall.enabled` is off. */
int wall_beside(const Turn *turn, double reach);

/* Just after a wall jump, ignores steering back towards the wall. */
void wall_jump_hold_steering(Turn *turn);
