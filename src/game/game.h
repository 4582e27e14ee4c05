/* The sample game: its buttons, its tuning and its entities. This folder and assets/ are the parts
 * to replace with your own.
 *
 * The engine needs only GAME. The menus also need the score, game_adapt and the ending, and the
 * `measure` command needs measure.h, reach.h and curves.h. The overlay draws the paths of
 * BUTTON_JUMP and BUTTON_DASH, and the dungeon asks entities/player.h who is alive. */
#pragma once

#include "motion/dash.h"
#include "motion/jump.h"
#include "motion/knockback.h"
#include "motion/run.h"
#include "sim/draw_list.h"

extern const Game GAME;

/* In the order of the list in game.c. */
enum {
    BUTTON_JUMP = 1 << FIRST_GAME_BUTTON,
    BUTTON_DASH = BUTTON_JUMP << 1,
    BUTTON_DASH_LEFT = BUTTON_JUMP << 2,
    BUTTON_DASH_RIGHT = BUTTON_JUMP << 3,
    BUTTON_FIRE = BUTTON_JUMP << 4,
    BUTTON_SWAP = BUTTON_JUMP << 5,
    BUTTON_STRAFE = BUTTON_JUMP << 6,
};

enum { TEAM_PLAYERS = 1, TEAM_ENEMIES };
enum { LAYER_SCENERY, LAYER_PROPS, LAYER_ENEMIES, LAYER_PLAYERS };

#define ROPE_COLOUR ((Colour){190, 150, 104, 255})

typedef enum { AIM_2_WAYS, AIM_4_WAYS, AIM_6_WAYS, AIM_8_WAYS } AimDirections;

typedef struct PlayerTuning {
    double width, height;
    int health;
    double respawn_time, hurt_time, safe_time;
    bool safe_in_dash, invulnerable;
    char weapon[KIND_NAME_BYTES];
    AimDirections directions;
    double ledge_correction, corner_correction;
    double tether;
} PlayerTuning;

typedef struct AirJumpTuning {
    int count;
    Arc arc;
} AirJumpTuning;

typedef struct WallTuning {
    bool enabled;
    double slide_speed, reach;
} WallTuning;

typedef struct WallJumpTuning {
    Arc arc;
    double push_speed, lock_time;
} WallJumpTuning;

typedef struct EnemyTuning {
    double hurt_time, stomp_height;
} EnemyTuning;

/* Each member is a section of assets/tuning.ini. */
typedef struct GameTuning {
    WorldTuning world;
    PlayerTuning player;
    RunTuning run;
    JumpTuning jump;
    AirJumpTuning air_jump;
    WallTuning wall;
    WallJumpTuning wall_jump;
    DashTuning dash;
    KnockbackTuning knockback;
    EnemyTuning enemy;
} GameTuning;

extern const Field GAME_TUNING_FIELDS[];
extern const TuningOrder GAME_TUNING_ORDERS[];

static inline const GameTuning *game_tuning(const World *world) {
    return (const GameTuning *)(const void *)&world->tuning;
}

/* Changes the tuning for the "invulnerable" assist, and for several players on one screen. */
void game_adapt(Tuning *tuning, bool is_invulnerable, int players);

/* ---- score.c: what the menus ask of the game ---- */

typedef struct Score {
    int coins, gems, deaths;
} Score;

/* What the players have done so far, and the most that a level offers. */
Score score_of(const World *world);
Score score_on_offer(const Level *level);

/* ---- story.c ---- */

/* The menu item that leads to the ending, and its lines, which end with NULL. */
extern const char *const ENDING_LABEL, *const ENDING_LINES[];

/* ---- hud.c ---- */

Colour hud_colour_of(int slot);
void hud_draw(const World *world, DrawList *list);

/* A boss's health, from 0 to 1. */
void hud_draw_bar(DrawList *list, double part);
