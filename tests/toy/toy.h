/* A whole small game, so that the engine's commands, window and tools can be tested whatever has
 * become of src/game and assets/. It uses nothing of either; make_assets.py writes its own assets.
 *
 * Its hero runs, jumps, dashes, fires, is hurt and respawns. The crate and the platform come from
 * support/toy_game.c, which is the still smaller game that the simulation's tests use. */
#pragma once

#include "rollick.h"

extern const Game GAME;
extern const GameApp APP;
extern const Theme THEME;

/* ---- game.c ---- */

enum {
    BUTTON_JUMP = 1 << FIRST_GAME_BUTTON,
    BUTTON_DASH = BUTTON_JUMP << 1,
    BUTTON_DASH_LEFT = BUTTON_JUMP << 2,
    BUTTON_DASH_RIGHT = BUTTON_JUMP << 3,
    BUTTON_FIRE = BUTTON_JUMP << 4,
};

enum { TEAM_PLAYERS = 1, TEAM_ENEMIES };

typedef struct PlayerTuning {
    double width, height;
    int health;
    double respawn_time;
    bool invulnerable;
} PlayerTuning;

typedef struct GameTuning {
    WorldTuning world;
    PlayerTuning player;
    RunTuning run;
    JumpTuning jump;
    DashTuning dash;
} GameTuning;

/* Measures only the height of the jump. */
Measurements measure_moves(const Tuning *tuning);

/* The tuning that this world is played with. */
static inline const GameTuning *game_tuning(const World *world) {
    return (const GameTuning *)(const void *)&world->tuning;
}

/* ---- hero.c ---- */

typedef struct Hero {
    Run run;
    Jump jump;
    Dash dash;
    Vec2 checkpoint;
    int died_tick, coins;
} Hero;

extern const EntityType HERO_TYPE;

/* The state of the player in this slot, which must have one. */
static inline Hero *hero_in(const World *world, int slot) {
    return entity_state(world_player(world, slot));
}

/* Starts a new life at the hero's checkpoint. */
void hero_respawn(Entity *self, World *world);

/* ---- entities.c ---- */

extern const EntityType CHECKPOINT_TYPE, COIN_TYPE, EXIT_TYPE, SIGN_TYPE, SPRING_TYPE, WALKER_TYPE;

/* ---- screens.c ---- */

extern const Screen LEVEL_SCREEN, PAUSE_SCREEN, RESULTS_SCREEN, TITLE_SCREEN;

/* What is counted in a level, as an index of LevelRecord.counts. */
enum { COINS };

/* How a level went. It is the state of the level screen. */
typedef struct Results {
    bool is_best;
    ShortText against_ghost;
} Results;

/* ---- main.c ---- */

typedef enum { HAT_NONE, HAT_CAP, HAT_CROWN } Hat;

/* One setting of each kind: a switch, a choice and a number. */
typedef struct GameSettings {
    bool invulnerable;
    Hat hat;
    double zoom;
} GameSettings;
