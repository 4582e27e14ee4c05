/* The `hit` line, by which a server's recording says which clients' hits it accepted:
 *
 *     hit 2:17 @12 pebble 310.5 96 1 0      player 2's shot 17, object 12, kind, point, direction
 */
#pragma once

#include "sim/world.h"

typedef struct HitLine {
    int slot, number;
    const char *target;
    const char
        *kind; /* NULL if the line ends after the target: the shot in flight then gives these */
    Vec2 point, direction;
} HitLine;

/* Parses the text that follows the word "hit", cutting it up in place. */
bool hit_line_parse(HitLine *line, char *text, FileLocation location, Problems *problems);

/* Applies the hit. Returns NULL, or why it cannot be done in this world. */
const char *hit_line_run(const HitLine *line, World *world);

/* The whole `hit` line for a hit by the player in `slot`. */
ShortText hit_line_text(const World *world, int slot, const ClaimedHit *hit);
