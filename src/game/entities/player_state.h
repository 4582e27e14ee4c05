/* Shared by the player's files:
 *
 *   player.c          its tick, in order; its animator and its drawing
 *   player_moves.c    runs the moves, which are in game/moves/
 *   player_landing.c  whether it is about to land
 *   player_life.c     hits, death and coming back */
#pragma once

#include "game/entities/player.h"

typedef enum { LIFE_ALIVE, LIFE_DEAD } Life;

typedef struct Player {
    Timer life;
    Run run;
    Jump jump;
    Dash dash;
    Knockback knockback;
    Melee melee;
    int grounded_tick, jump_press_tick, wall_jump_tick, hurt_tick;
    int wall_jump_side; /* where the wall was */
    int air_jumps_used;
    bool sliding, dodging;
    int loaded_tick; /* the first tick at which the gun can fire again */

    _Alignas(double) unsigned char moves[MOVE_COUNT][MOVE_STATE_BYTES]; /* see move_state */

    /* These outlast a death. */
    struct {
        bool of[MOVE_COUNT];
    } locks;
    Vec2 checkpoint;
    int deaths;
    Belongings belongings;
} Player;

/* The context of one tick of one player, which is passed to every move. */
typedef struct Turn {
    Entity *self;
    Player *player;
    World *world;
    const GameTuning *tuning;
    Controls controls;
    Clock clock;

    /* What earlier moves in the list have found in this tick. */
    bool is_knocked_back, is_jump_reserved; /* reserved: for a wall jump, so no air jump */
    Vec2 knockback;
    DashStep dash;
    RunTuning run; /* a copy, which a move may change for this tick, as ice does */

    int move;        /* the index of the move that is being called */
    unsigned button; /* the bit of that move's own button, or 0 */
} Turn;

/* Whether the player was hit so recently that the controls do nothing. */
static inline bool is_stunned(const Turn *turn) {
    return clock_within(turn->clock, turn->player->hurt_tick, turn->tuning->player.hurt_time);
}

/* Makes the Turn for this tick. It has no input while the player is stunned or the level is
 * complete. */
static inline Turn turn_of(Entity *self, World *world) {
    Turn turn = {self, entity_state(self), world, game_tuning(world), .clock = world_clock(world)};
    if (!world->state.complete && !is_stunned(&turn)) turn.controls = world_controls(world, self);
    return turn;
}

/* Whether the button is held down. */
static inline bool holds(const Turn *turn, unsigned button) { return turn->controls.held & button; }

/* Whether the player is on the ground. This turns false as soon as a jump or a player_throw
 * begins, before the body has moved. */
static inline bool is_standing(const Turn *turn) {
    return turn->self->body.contacts.grounded && turn->player->jump.velocity >= 0;
}

/* ---- player_moves.c ---- */

/* Runs the moves, and sets `body.drive`, the velocity to move at in this tick. */
void player_move(Turn *turn);

/* Applies `body.contacts` after the body has moved, and calls each move's `react`. */
void player_feel_contacts(Turn *turn);

/* These call each move's `spawn`, and its `draw`. */
void player_spawn_moves(Entity *self, const World *world);
void player_draw_moves(const Entity *self, const World *world, DrawItem *sprite, DrawList *list);

/* ---- player_landing.c ---- */

/* Whether the player will be on safe ground while its buffered jump press still counts. */
bool player_lands_within_buffer(const Turn *turn);

/* ---- player_life.c ---- */

/* The player's `spawn`: begins the first life, and locks the moves that `player.locked` lists. */
void player_spawn(Entity *self, World *world);
/* The player's `hit`: takes the damage, and then either dies or is knocked back. */
void player_hit(Entity *self, World *world, const Hit *hit);

/* Respawns a player who has been dead for long enough, and brings one who is left behind to the
 * leader. Returns whether the player is alive. */
bool player_live(const Turn *turn);

/* Whether the player is in the short time after a hit or a respawn in which no hit counts. */
bool player_is_recovering(const Entity *self, const World *world);
