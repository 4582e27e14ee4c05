/* `./dev bench [NAME]`: one line for each figure. docs/performance.md says what they should come
 * to. */
#pragma once

#include "game/game.h"

/* Each figure is the best of this many rounds. */
enum { ROUNDS = 7 };

/* Whether any figure whose name starts like this was asked for. */
bool is_wanted(const char *start);
void report(const char *name, double value, const char *unit);

double cpu_seconds(void);

/* The figure that the LÖVE scene in love/ prints with these variables, at its best. 0 if LÖVE is
 * not installed. */
double love_figure(const char *variables);

/* ---- maps.c ---- */

/* The game's tileset that is named like its first level, or else any. */
Path choose_tileset(void);

/* Writes a Tiled map that is `width` by 40 tiles. It is the same stretch again and again: tiles
 * everywhere, and coins, walkers and tile objects. */
void write_busy_map(FILE *file, int width);

/* ---- process.c ---- */

typedef struct Cost {
    double milliseconds, megabytes;
} Cost;

/* The best of several rounds, each in a process of its own so that its memory can be read. The job
 * must end that process. Zero if it fails. */
Cost cost_of(void (*job)(const char *argument), const char *argument, int rounds);

/* A job that runs the game's program with these arguments, which are split at spaces. */
void run_program(const char *arguments);

/* ---- scene.c: the level of that scene, `width` tiles wide ---- */

enum { SCENE_WIDTH = 200, SCENE_HEIGHT = 30 };

typedef struct Arrangement {
    int width, walkers;
    int shots; /* the list's capacity */
} Arrangement;

bool scene_is_solid(int width, int x, int y);
World *scene_open(Arrangement arrangement);

/* The same tuning with a level of your own, which it finishes and takes over. `setting` may be
 * NULL. */
World *scene_open_level(Level *level, const char *setting, int shots);
void scene_close(World *world);

void bench_bullets(void);
void bench_crates(void);
void bench_dungeon(void);
void bench_frames(void);
void bench_ldtk(void);
void bench_loading(void);
void bench_net(void);
void bench_replays(void);
void bench_rooms(void);
void bench_running(void);
