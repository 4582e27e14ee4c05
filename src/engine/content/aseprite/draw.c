/* Carries out a picture's plan: blends cels, tiles and groups onto pixels. */
#include <stdlib.h>

#include "content/aseprite/ase_picture.h"
#include "core/byte_codec.h"

/* Pixels that stand for a part of the sprite's canvas. */
typedef struct Target {
    Colour *pixels;
    int stride; /* pixels from one row to the next */
    PixelRect area;
} Target;

/* How a cel's pixels are read and blended. */
typedef struct Paint {
    const AsePalette *palette;
    int transparent_index;
    BlendMode mode;
    int opacity;
} Paint;

/* A cel's image or one tile, at its place on the canvas. */
typedef struct Stamp {
    const AseImage *image;
    const unsigned char *bytes;
    int x, y;
    bool flips_x, flips_y, flips_diagonal;
} Stamp;

static Colour *pixel_at(const Target *target, int x, int y) {
    return target->pixels + (ptrdiff_t)(y - target->area.y) * target->stride + (x - target->area.x);
}

static Colour colour_at(const Stamp *stamp, const Paint *paint, int x, int y) {
    int size = stamp->image->item_bytes;
    const unsigned char *at = stamp->bytes + ((ptrdiff_t)y * stamp->image->width + x) * size;
    if (size == ASE_RGBA) return (Colour){at[0], at[1], at[2], at[3]};
    if (size == ASE_GREY) return (Colour){at[0], at[0], at[0], at[1]};
    return *at == paint->transparent_index ? (Colour){0} : paint->palette->colours[*at];
}

static void draw_stamp(const Target *target, const Stamp *stamp, const Paint *paint) {
    int width = stamp->image->width, height = stamp->image->height;
    PixelRect area = ase_clip(target->area, stamp->x, stamp->y, width, height);
    for (int y = area.y; y < area.y + area.height; y++) {
        Colour *pixel = pixel_at(target, area.x, y);
        int down = stamp->flips_y ? stamp->y + height - 1 - y : y - stamp->y;
        for (int x = area.x; x < area.x + area.width; x++, pixel++) {
            int across = stamp->flips_x ? stamp->x + width - 1 - x : x - stamp->x;
            int column = stamp->flips_diagonal ? down : across;
            int row = stamp->flips_diagonal ? across : down;
            /* A tile that is not square leaves its place partly uncovered when it is flipped
             * diagonally, and Aseprite erases that part. */
            *pixel = column >= width || row >= height
                         ? (Colour){0}
                         : blend_colours(*pixel, colour_at(stamp, paint, column, row), paint->mode,
                                         paint->opacity);
        }
    }
}

static void draw_tile(const Target *target, const AseCel *cel, const Paint *paint, int column,
                      int row) {
    const AseImage *map = cel->image;
    const AseTileset *tileset = cel->layer->tileset;
    const AseImage *tiles = tileset->tiles;
    const unsigned char *at = map->bytes + ((ptrdiff_t)row * map->width + column) * map->item_bytes;
    uint32_t tile = (uint32_t)take_fixed(&(Reader){at, at + map->item_bytes}, map->item_bytes);
    uint32_t id = (tile & map->id_bits) >> __builtin_ctz(map->id_bits);
    if (id >= tileset->count || (tile == 0 && tileset->is_zero_empty)) return;

    Stamp stamp = {tiles,
                   tiles->bytes + id * (tiles->size / tileset->count),
                   cel->x + column * tiles->width,
                   cel->y + row * tiles->height,
                   tile & map->flip_x,
                   tile & map->flip_y,
                   tile & map->flip_diagonal};
    draw_stamp(target, &stamp, paint);
}

static void draw_cel(const Target *target, const AseStep *step, Paint paint) {
    const AseCel *cel = step->cel;
    paint.mode = cel->layer->mode;
    paint.opacity = blend_scale(cel->opacity, cel->layer->opacity);
    if (!cel->layer->tileset) {
        draw_stamp(target, &(Stamp){cel->image, cel->image->bytes, cel->x, cel->y}, &paint);
        return;
    }
    const AseImage *tiles = cel->layer->tileset->tiles;
    int left = step->area.x - cel->x, right = left + step->area.width;
    int top = step->area.y - cel->y, bottom = top + step->area.height;
    for (int row = top / tiles->height; row * tiles->height < bottom; row++)
        for (int column = left / tiles->width; column * tiles->width < right; column++)
            draw_tile(target, cel, &paint, column, row);
}

static void draw_steps(const Target *target, const AseStep *group, Paint paint);

static void draw_group(const Target *target, const AseStep *group, Paint paint) {
    PixelRect area = group->area;
    Target own = {memory_zeroed((size_t)area.width * (size_t)area.height * sizeof(Colour)),
                  area.width, area};
    draw_steps(&own, group, paint);
    AseImage image = {area.width, area.height, ASE_RGBA};
    draw_stamp(target, &(Stamp){&image, (const unsigned char *)own.pixels, area.x, area.y},
               &(Paint){.mode = group->layer->mode, .opacity = group->layer->opacity});
    free(own.pixels);
}

static void draw_steps(const Target *target, const AseStep *group, Paint paint) {
    for (int i = 0; i < group->steps.count; i++) {
        const AseStep *step = &group->steps.items[i];
        (step->cel ? draw_cel : draw_group)(target, step, paint);
    }
}

static void fill(const Target *target, Colour colour) {
    PixelRect area = target->area;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) *pixel_at(target, x, y) = colour;
}

void ase_picture_draw(const AsePicture *picture, Colour *pixels) {
    for (int i = 0; i < picture->drawings.count; i++) {
        const AseDrawing *drawing = picture->drawings.items[i];
        Colour *corner = pixels + (ptrdiff_t)drawing->y * picture->width + drawing->x;
        Target target = {corner, picture->width, drawing->whole.area};
        if (drawing->fill.alpha) fill(&target, drawing->fill);
        draw_steps(&target, &drawing->whole,
                   (Paint){drawing->frame->palette, picture->file.transparent_index});
    }
}
