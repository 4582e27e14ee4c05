/* The game's buttons, tuning and settings. This folder and assets/ are yours; the engine knows
 * nothing of them but what main.c hands it. */
#pragma once

#include "game/moves.h"
#include "rollick.h"

extern const Game GAME;
extern const SurfaceType SURFACES[];
extern const Theme THEME;

/* The buttons' bits, in the order of BUTTONS in game.c. A move may also bring a button of its
 * own. */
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
    char locked[128];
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
    _Alignas(double) unsigned char moves[MOVE_COUNT][MOVE_TUNING_BYTES]; /* see move_tuning */
} GameTuning;

extern const Field GAME_TUNING_FIELDS[];
extern const TuningOrder GAME_TUNING_ORDERS[];

/* The game's own struct inside a Tuning; and the one that this world is played with. */
static inline const GameTuning *game_tuning_in(const Tuning *all) { return (const void *)all; }
static inline const GameTuning *game_tuning(const World *world) {
    return (const void *)&world->tuning;
}

/* What goes with the players from room to room and into saves. A new member also needs a row of
 * LASTING_FIELDS in game.c. */
typedef struct Lasting {
    int keys; /* that were brought from other rooms */
    bool abilities[MOVE_COUNT];
    int notes[16];                     /* spare, for dialogues to set */
    char upgrades[UPGRADE_LIST_BYTES]; /* the names of those that were found */
} Lasting;

static inline Lasting *game_lasting(const World *world) { return world_lasting(world); }

/* ---- settings.c ---- */

typedef struct GameSettings {
    bool invulnerable;
} GameSettings;

extern const Field SETTINGS_FIELDS[];

/* Changes the tuning for the "invulnerable" assist, and for several players on one screen. */
void settings_adapt_tuning(Tuning *tuning, const void *game_settings, int players);

/* ---- story.c ---- */

/* The label of the menu item that leads to the ending, and the ending's lines of text, which end
 * with NULL. */
extern const char *const ENDING_LABEL, *const ENDING_LINES[];

/* ---- theme.c ---- */

/* The colour that tells this player from the others. */
Colour player_colour(int slot);

/* ---- hud.c ---- */

/* Draws each player's health, coins and weapon. */
void hud_draw(const World *world, DrawList *list);

/* Draws a boss's health bar. `part` is how full it is, from 0 to 1. */
void hud_draw_bar(DrawList *list, double part);
