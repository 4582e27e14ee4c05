/* Aseprite's slices are named rectangles on a sprite. "feet", "ribbon" and "light" mean something
 * to a sheet, whichever kind of file it came from. docs/sprites.md is the manual. */
#pragma once

#include "content/sprites/sheet.h"

/* Where a slice is, from one frame until the frame of its next key. */
typedef struct SliceKey {
    int frame;
    PixelRect bounds;
    bool has_pivot;
    Vec2 pivot; /* from the top left of the bounds */
} SliceKey;

typedef struct Slice {
    const char *name, *user_data;
    LIST(SliceKey) keys;
} Slice;

typedef LIST(Slice) Slices;

/* Whether a slice means something to a sheet. A "ribbon" or a "light" whose user data lists no
 * colours is an ordinary slice that happens to have the name. */
bool slice_has_meaning(const Slice *slice);

/* Gives the sheet's frames their feet, ribbon and light. Keys count frames as the sprite does, and
 * `numbers` gives that number for each frame of the sheet. */
void slices_apply(Slices slices, Sheet *sheet, const int *numbers, FileLocation location,
                  Problems *problems);
