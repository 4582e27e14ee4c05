/* Makes a wing's level from a seed, a save or a recipe, using the files in assets/dungeon/. */
#pragma once

#include "app/app.h"
#include "dungeon/layout/wing.h"

/* Returns the path of a file in assets/dungeon/, or of that folder if `name` is "". */
Path dungeon_path(const App *app, const char *name);

/* Builds a wing's level. A wing that has no rooms yet is first grown from its seed, with
 * `room_count` rooms, or as many as dungeon.ini says if that is 0. Errors in the wing are reported
 * at `location`, and give NULL. */
Level *dungeon_build_level(const App *app, Wing *wing, int room_count, FileLocation location,
                           Problems *problems);

/* Grows a wing that has no rooms yet from its seed, without building its level. It takes the rooms
 * from the level of the wing before it, and so is quick enough for the middle of play. */
bool dungeon_grow_after(const App *app, const Level *before, Wing *wing, Problems *problems);

/* Builds the level that a replay's `dungeon` and `layout` lines describe. This is the module's
 * LevelSource, and `app` is the App. */
Level *dungeon_level_from_recipe(const void *app, LevelRequest asked, Problems *problems);
