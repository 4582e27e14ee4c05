/* What the dungeon adds to the command line: `generate`, `solve-dungeon`, and its part of `check`.
 * The checks report to app->problems. */
#pragma once

#include "app/app.h"

extern const CliCommand GENERATE_COMMAND, SOLVE_DUNGEON_COMMAND;

/* Returns the module that can search a level, or NULL if the game has none. */
const Module *dungeon_find_solver(const App *app);

/* Returns the class of the marker objects in a room ("doorway") or a kit ("piece"), or NULL if the
 * map is neither. */
const char *dungeon_marker_of(const Level *map);

/* Checks a room or a kit. Returns how many of the errors are routes that the solver did not find.
 */
int dungeon_check_map(App *app, Level *map);

/* Checks dungeon.ini, and that each of its wings can be grown. */
void dungeon_check_plans(App *app, const char *path);

/* Checks that a saved wing can be read, and that its level can still be built. */
void dungeon_check_save(App *app, const char *path);
