/* The sample game: its buttons, its tuning and its entities. This folder and assets/ are the parts
 * to replace with your own. */
#pragma once

#include "motion/dash.h"
#include "motion/jump.h"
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

enum { TEAM_PLAYERS = 1 };
enum { LAYER_SCENERY, LAYER_PROPS, LAYER_PLAYERS };

typedef enum { AIM_2_WAYS, AIM_4_WAYS, AIM_6_WAYS, AIM_8_WAYS } AimDirections;

typedef struct PlayerTuning {
    double width, height;
    int health;
    double respawn_time, hurt_time;
    AimDirections directions;
    double ledge_correction, corner_correction;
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

typedef struct GunTuning {
    double interval;
    ShotKind shot;
} GunTuning;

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
    GunTuning gun;
} GameTuning;

extern const Field GAME_TUNING_FIELDS[];
extern const TuningOrder GAME_TUNING_ORDERS[];

static inline const GameTuning *game_tuning(const World *world) {
    return (const GameTuning *)(const void *)&world->tuning;
}
