/* The parts of the dungeon that module.c registers. */
#pragma once

#include "app/app.h"
#include "dungeon/library.h"
#include "dungeon/plans.h"
#include "dungeon/recipe.h"
#include "dungeon/save.h"

extern const CliCommand GENERATE_COMMAND;

/* ---- making.c: from the files in assets/dungeon/ ---- */

/* `name` may be "" for the folder. */
Path dungeon_path(const App *app, const char *name);

/* If the wing has no rooms, it is grown first. `place` is where it came from. */
Level *dungeon_make(const App *app, Wing *wing, int room_count, FileLocation location,
                    Problems *problems);
bool dungeon_grow(const App *app, Wing *wing, Problems *problems);

/* A LevelSource. */
Level *dungeon_follow_recipe(const void *app, const char *recipe, FileLocation location,
                             Problems *problems);

/* ---- check_dungeon.c ---- */

/* The class that marks the parts of a room or a kit; NULL for any other map. */
const char *dungeon_marker_of(const Level *map);

/* These report to the app. The first returns how many of its errors are routes that were not found.
 */
int dungeon_check_map(App *app, Level *map);
void dungeon_check_plans(App *app, const char *path);
void dungeon_check_save(App *app, const char *path);

/* ---- expedition.c ---- */

/* For the title's menu. */
void dungeon_open(Shell *shell, int number, int way);

/* For `play --dungeon`: starts that wing, and pushes the dungeon's screen. */
bool dungeon_load_wing(Shell *shell, WingRequest request);

/* See Module.describe_position. A position is a seed, and then a wing's direction or "hub". */
ShortText dungeon_describe_position(const Shell *shell);
bool dungeon_resume(Shell *shell, const char *position);
