/* Makes a picture of an .aseprite file: of its first frame, or of all its frames for a sheet.
 *
 * There are three stages, so that a file is refused before much time or memory has gone into it.
 * ase_picture_plan works out what is drawn where, and checks the limits without touching a pixel.
 * ase_picture_unpack inflates the images that the plan needs. ase_picture_draw cannot fail. */
#pragma once

#include "content/aseprite/ase_file.h"

/* One thing to draw: a cel, or a list of steps from back to front. */
typedef struct AseStep AseStep;
struct AseStep {
    PixelRect area;        /* the part of the canvas that it may change */
    const AseLayer *layer; /* NULL for a whole frame */
    const AseCel *cel;     /* NULL for a group or a whole frame */
    LIST(AseStep) steps;
};

/* A frame, trimmed to its cels, and its place on the picture. Frames that are alike share one. */
typedef struct AseDrawing {
    const AseFrame *frame;
    AseStep whole;
    Colour fill; /* what lies behind its layers */
    int x, y;    /* on the picture */
} AseDrawing;

/* An image that is needed, with the first place that uses it, for messages. */
typedef struct AseUse {
    AseImage *image;
    const AseLayer *layer;
    int frame;
} AseUse;

typedef struct AsePicture {
    Arena arena;
    const char *path;
    AseFile file;
    int width, height;
    LIST(AseDrawing *) drawings;
    LIST(AseDrawing *) by_frame;
    LIST(AseUse) to_unpack;
    double unpacked_bytes, drawn_pixels; /* what the last two stages will cost */
} AsePicture;

/* Parses a file and plans its picture, which is the first frame at the size of the canvas unless
 * `has_all_frames`. `bytes` and `path` must outlive it. Returns false after an error. Free its
 * arena either way. */
bool ase_picture_plan(AsePicture *picture, Bytes bytes, const char *path, bool has_all_frames,
                      Problems *problems);

/* Used by ase_picture_plan: gives each drawing its place, and the picture its size. */
bool ase_picture_arrange(AsePicture *picture, Problems *problems);

/* Inflates the images that the picture needs. Returns false after an error. */
bool ase_picture_unpack(AsePicture *picture, Problems *problems);

/* Draws an unpacked picture on width * height pixels, which must be zeroed. */
void ase_picture_draw(const AsePicture *picture, Colour *pixels);

/* The part of `within` that a rectangle covers; zeroed if none. A tilemap's size can overflow an
 * int. */
static inline PixelRect ase_clip(PixelRect within, int x, int y, int64_t width, int64_t height) {
    int left = greater_int(x, within.x), top = greater_int(y, within.y);
    int right = (int)lesser((double)(x + width), within.x + within.width);
    int bottom = (int)lesser((double)(y + height), within.y + within.height);
    return left < right && top < bottom ? (PixelRect){left, top, right - left, bottom - top}
                                        : (PixelRect){0};
}
