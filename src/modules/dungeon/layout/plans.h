/* The settings that each wing is grown with, from the sections of dungeon.ini. */
#pragma once

#include "dungeon/rooms/blocks.h"
#include "sim/game.h"

#define PLANS_FILE "dungeon.ini"

typedef struct WingPlan {
    char title[48];
    int room_count; /* not counting the start room and the boss room */
    Side direction;
    char rooms[128]; /* folders and maps in the dungeon's folder, with commas between */
    int longest_hallway;
    int side_rooms[3]; /* how many of `room_count` are treasure, shops and rests */
} WingPlan;

typedef struct Plans {
    WingPlan of[SIDE_COUNT]; /* indexed by the side of the hub that leads to the wing */
    char lost_on_death[128]; /* the lasting fields that a death puts back */
} Plans;

/* Reads dungeon.ini from `path`. Returns false after reporting an error. */
bool plans_read(Plans *plans, const char *path, Problems *problems);

/* Reports a name in `lost_on_death` that is no lasting field of the game or its players. */
bool plans_check_losses(const Plans *plans, const Game *game, const char *path, Problems *problems);

/* A hash of all that the plans say, but for the wings' titles. */
uint64_t plans_hash(const Plans *plans);
