/* A bare level on which to try the player's moves: a start at the origin, where doubles are at
 * their most precise, and a few solid boxes. */
#pragma once

#include "motion/jump.h"
#include "sim/measurement.h"
#include "sim/snapshot.h"

/* A course reaches this far each way, in pixels. */
#define COURSE_REACH (8192.0 * 1024)

#define COURSE_FLOOR ((Box){{-COURSE_REACH, 0}, {COURSE_REACH, 8192}})

#define COURSE_ALL ((Box){{-COURSE_REACH, -COURSE_REACH}, {COURSE_REACH, COURSE_REACH}})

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

/* The same with no solids, but one box of a surface, at its default settings. */
TestCourse course_open_on(const Game *game, const Tuning *tuning, const SurfaceType *surface,
                          Box area);

/* The same with a floor, and a ramp that rises from x = `foot` at 45 degrees to this height. */
TestCourse course_open_with_ramp(const Game *game, const Tuning *tuning, double foot,
                                 double height);

/* The game's first surface of this kind, or NULL. */
const SurfaceType *course_find_surface(const Game *game, SurfaceKind kind);

/* Frees the course's world and level. */
void course_close(TestCourse *course);

/* Puts everything back as it was when the course was opened. */
void course_restart(TestCourse *course);

/* Makes the present state the one that course_restart goes back to. */
void course_mark_start(TestCourse *course);

/* Runs a tick with these buttons held, and returns how far the player went. */
Vec2 course_step(TestCourse *course, unsigned buttons);

/* The same for `seconds`. */
Vec2 course_hold(TestCourse *course, unsigned buttons, double seconds);

/* Holds the buttons for `seconds`, and returns how far the player goes in one second more. */
Vec2 course_measure_velocity(TestCourse *course, unsigned buttons, double seconds);

/* Adds a row for each surface of the game that carries the player. */
void course_measure_flows(const Game *game, const Tuning *tuning, Measurements *results);

/* Hits the player from the left, with no damage and this much knockback. */
void course_knock(TestCourse *course, double power);

/* Holds `press` for one tick and `then` after it, until one tick past the top of the player's rise.
 * Returns how high that was, and how long it took. */
Arc course_measure_rise(TestCourse *course, unsigned press, unsigned then);

/* Lets the player fall, and returns its top speed in px/s; or 0 if a long fall does not reach it.
 */
double course_measure_fall(TestCourse *course);

/* Holds the buttons for `seconds`, and records the player's speed until it is at rest. Rightward
 * and upward speeds are added together. The course is then restarted. */
SpeedCurve course_record_speed(TestCourse *course, const char *name, unsigned buttons,
                               double seconds, Arena *arena);
