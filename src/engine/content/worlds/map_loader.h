/* Loads a level by its address (see address.h), in the game's own names and at its scale.
 *
 * A room is loaded with the maps that touch it, and no others. A Tiled map that a world does not
 * list, such as a house behind a passage, can be a room of it too. It has no neighbours, but a
 * passage from it leads back into the world. */
#pragma once

#include "content/worlds/open_world.h"

struct Game;
struct Tuning;

/* Only `start_class` is needed. sim/foreign/foreign_levels.h fills in the rest from the tuning. */
typedef struct MapLoader {
    const char *start_class;
    OpenWorld *kept; /* holds the last world between loads */

    /* Gives the game's classes to what a map has under other names. The world is NULL
     * for a map by itself. */
    void (*apply_aliases)(const struct Game *, const struct Tuning *, Level *, OpenWorld *);
    const struct Game *game;
    const struct Tuning *tuning;

    double scale;   /* see level_shrink; 0 is 1 */
    bool has_start; /* a map or a world that has no start gets one at `start` */
    Vec2 start;
} MapLoader;

/* Loads a level. A world starts in its first map that has a start. An LDtk project with none gives
 * its first level. If the address is of a map by itself, and `world` is not NULL, the map becomes a
 * room of that world. NULL after an error. */
Level *map_loader_load(const MapLoader *loader, const char *address, const char *world,
                       FileLocation named_at, Problems *problems);

/* Does the rest of that for a Tiled map that the caller has read. Returns false after an error. */
bool map_loader_finish(const MapLoader *loader, Level *level, const char *world,
                       Problems *problems);
