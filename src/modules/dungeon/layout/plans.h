/* The settings that each wing is grown with, from the four sections of dungeon.ini. */
#pragma once

#include "core/problems.h"
#include "dungeon/rooms/blocks.h"

#define PLANS_FILE "dungeon.ini"

typedef struct WingPlan {
    char title[48];
    int room_count; /* not counting the start room and the boss room */
    Side direction;
    char rooms[128]; /* folders and maps in the dungeon's folder, with commas between */
    int longest_hallway;
} WingPlan;

typedef struct Plans {
    WingPlan of[SIDE_COUNT]; /* indexed by the side of the hub that leads to the wing */
} Plans;

/* Reads dungeon.ini from `path`. Returns false after reporting an error. */
bool plans_read(Plans *plans, const char *path, Problems *problems);
