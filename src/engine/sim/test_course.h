/* A bare level on which to try the player's moves: a start at the origin, where doubles are at
 * their most precise, and a few solid boxes. */
#pragma once

#include "sim/snapshot.h"

/* A course reaches this far each way, in pixels. */
#define COURSE_REACH (8192.0 * 1024)

#define COURSE_FLOOR ((Box){{-COURSE_REACH, 0}, {COURSE_REACH, 8192}})

typedef struct TestCourse {
    Level *level;
    World *world;
    const Body *body; /* the player's */
    Snapshot start;   /* what course_restart goes back to */
    double dt;        /* the length of a tick, in seconds */
} TestCourse;

/* Makes a world in which the player stands at the origin, among `count` solid boxes such as
 * COURSE_FLOOR. Free it with course_close. */
TestCourse course_open(const Game *game, const Tuning *tuning, const Box *solids, int count);

/* Frees the course's world and level. */
void course_close(TestCourse *course);

/* Puts everything back as it was when the course was opened. */
void course_restart(TestCourse *course);

/* Runs a tick with these buttons held, and returns how far the player went. */
Vec2 course_step(TestCourse *course, unsigned buttons);

/* Hits the player from the left, with no damage and this much knockback. */
void course_knock(TestCourse *course, double power);
