/* A bare level on which to try the player's moves: a start at the origin, where doubles are at
 * their most precise, and a few solid boxes. */
#pragma once

#include "game/game.h"
#include "sim/snapshot.h"

/* A course reaches this far each way, in pixels. */
#define COURSE_REACH (8192.0 * 1024)

#define COURSE_FLOOR ((Box){{-COURSE_REACH, 0}, {COURSE_REACH, 8192}})

typedef struct Course {
    Level *level;
    World *world;
    const Body *body; /* the player's */
    Snapshot start;
    double dt;
} Course;

Course course_open(const Tuning *tuning, const Box *solids, int count);
void course_close(Course *course);
void course_restart(Course *course);

/* Runs a tick, and returns how far the player went. */
Vec2 course_step(Course *course, unsigned buttons);

/* Hits the player from the left. */
void course_knock(Course *course, double power);
