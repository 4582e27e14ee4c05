/* What each wing's seeder is asked for: one section of dungeon.ini for each. */
#pragma once

#include "core/problems.h"
#include "dungeon/blocks.h"

#define PLANS_FILE "dungeon.ini"

typedef struct WingPlan {
    char title[48];
    int room_count; /* between the start and the boss room */
    Side direction;
    char rooms[128]; /* folders and maps, from the dungeon's folder */
    int longest_hallway;
} WingPlan;

typedef struct Plans {
    WingPlan of[SIDE_COUNT]; /* by the side of the hub that leads there */
} Plans;

bool plans_read(Plans *plans, const char *path, Problems *problems);
