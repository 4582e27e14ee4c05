/* The `seen` line, by which a server's recording says where a player saw a character nearby. See
 * sim/seen_poses.h.
 *
 *     seen 2 @12 310.5 96 -0.5 0      player 2, object 12, its position, its last move
 */
#pragma once

#include "sim/world.h"

typedef struct SeenLine {
    int slot;
    const char *target;
    Vec2 position, moved;
} SeenLine;

/* Parses the text that follows the word "seen", cutting it up in place. */
bool seen_line_parse(SeenLine *line, char *text, FileLocation location, Problems *problems);

/* Gives the pose to the world. Returns NULL, or why it cannot be done. */
const char *seen_line_run(const SeenLine *line, World *world);

/* The whole `seen` line for a pose that the player in `slot` saw. */
ShortText seen_line_text(const World *world, int slot, const SeenPose *pose);
