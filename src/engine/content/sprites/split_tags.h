/* Makes a sheet's clips point at the right frames, whichever way Aseprite exported them.
 *
 * A tag always gives its frames as the sprite numbers them. A plain export has the frames in that
 * order. With Split Tags it has each tag's frames in turn, so a frame that is in two tags comes
 * twice, and one that is in none is left out. Only the frames' names tell the two apart. */
#pragma once

#include "content/sprites/sheet.h"

/* `names` has one for each frame. Returns the sprite's number for each frame, in `arena`, and
 * reports tags that fit the frames in neither way. */
const int *split_tags_resolve(Sheet *sheet, const char *const *names, Arena *arena,
                              FileLocation location, Problems *problems);
