/* A sprite sheet: frames on one picture, and named clips that run through them.
 *
 * Which frame shows is a function of how long the clip has been playing, so nothing here has
 * state. docs/sprites.md is the manual. */
#pragma once

#include "content/picture.h"
#include "core/os.h"
#include "core/vec.h"

typedef struct Frame {
    PixelRect source; /* on the picture, without padding */
    Vec2 corner;      /* where its top left goes, from the sprite's feet */
    Vec2 canvas;      /* the sprite's size before any trimming */
    int milliseconds;
    Box ribbon, light; /* the slices of those names, from the feet; empty where it has none */
} Frame;

typedef struct Clip {
    const char *name;
    int from, to;           /* both included */
    bool reversed, bounces; /* Aseprite's directions: reverse, and ping-pong */
    int repeat;             /* passes before it stops on its last frame; 0 loops */
} Clip;

typedef LIST(Colour) Colours;

typedef struct Sheet {
    Arena arena;
    Image image;
    LIST(Frame) frames;
    LIST(Clip) clips; /* never empty: a sheet without tags has one nameless clip of all frames */
    Colours dyed;     /* the colours that a DrawItem's `dye` replaces, the lightest first */
    Colour light;     /* of its `light` slice; zeroed if it has none */
} Sheet;

/* The file of the sheet with this name: NAME.aseprite, NAME.ase or NAME.json, whichever is found
 * first. With none of them, it is the last. A name that ends as an Aseprite file does is kept. */
Path sheet_find(const char *folder, const char *name);

/* Warns of each file beside this one that sheet_find passes over in its favour. */
void sheet_warn_of_unused_files(const char *path, Problems *problems);

/* Reads an .aseprite file, or the JSON that Aseprite exports. NULL after any error. */
Sheet *sheet_load(const char *path, FileLocation named_at, Problems *problems);

/* Like sheet_load, for a file that has been read already. */
Sheet *sheet_parse(Bytes bytes, const char *path, Problems *problems);

/* Frees a sheet. */
void sheet_free(Sheet *sheet);

/* The clip with this name, or NULL. Letter case does not matter, and a space or a hyphen counts as
 * an underscore. */
const Clip *sheet_clip(const Sheet *sheet, const char *name);

/* The frame that a clip shows after playing for `seconds`. */
const Frame *sheet_frame(const Sheet *sheet, const Clip *clip, double seconds);

/* How long a clip takes to play to its end, with all its repeats. A looping clip counts once, which
 * for a ping-pong is there and back. */
double sheet_clip_seconds(const Sheet *sheet, const Clip *clip);
