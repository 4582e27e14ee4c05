#include "platform/graphics/verify.h"

#include <string.h>

#include "content/placing.h"
#include "platform/graphics/canvas.h"

/* The size of an image; 0 by 0 if it cannot be read. */
static PixelRect size_of(const Image *image, Problems *problems) {
    SDL_Surface *surface = image->path ? surface_load(image, problems) : NULL;
    PixelRect size = {0, 0, surface ? surface->w : 0, surface ? surface->h : 0};
    SDL_FreeSurface(surface);
    return size;
}

static bool fits(PixelRect part, PixelRect picture) {
    return part.x >= 0 && part.y >= 0 && part.x + part.width <= picture.width &&
           part.y + part.height <= picture.height;
}

void verify_sheet_picture(const Sheet *sheet, Problems *problems) {
    PixelRect picture = size_of(&sheet->image, problems);
    for (int i = 0; i < sheet->frames.count && picture.width; i++) {
        if (fits(sheet->frames.items[i].source, picture)) continue;
        fail(problems, sheet->image.named_at,
             "frame %d lies outside '%s', which is %d x %d; export both again", i,
             sheet->image.path, picture.width, picture.height);
        return;
    }
}

typedef struct TileUsage {
    const Level *level;
    Problems *problems;
    PixelRect *sizes; /* of each tileset's picture */
    const Layer *layer;
    uint32_t last_gid;
    bool is_reported; /* one missing tile to a layer is enough */
} TileUsage;

static bool is_there(const TileUsage *usage, TileUse use) {
    for (int i = 0; i < usage->level->tilesets.count; i++) {
        if (usage->level->tilesets.items[i] != use.tileset) continue;
        const Tile *tile = tile_details(use);
        PixelRect size = usage->sizes[i];
        if (!use.tileset->image.path) return tile && tile->image.path;
        return !size.width || tile_part_of_sheet(use, size.width, size.height).width;
    }
    /* A tileset that could not be read has been reported already. */
    return usage->level->ranges.count > 0;
}

static void check_cells(void *context, int x, int y, uint32_t gid, int count) {
    TileUsage *usage = context;
    if (usage->is_reported || gid == usage->last_gid) return;
    usage->last_gid = gid;
    usage->is_reported = !is_there(usage, level_tile(usage->level, gid));
    if (usage->is_reported)
        warn(usage->problems, usage->layer->location,
             "layer '%s' has a tile at %d, %d that its tilesets do not have", usage->layer->name, x,
             y);
}

static void check_layer(TileUsage usage, const Layer *layer) {
    size_of(&layer->image, usage.problems);
    usage.layer = layer;
    if (!layer->is_int_grid) cells_each_batch(&layer->cells, check_cells, &usage);
    for (int i = 0; i < layer->drawn.count; i++)
        if (!is_there(&usage, layer->drawn.items[i]->tile))
            warn(usage.problems, layer->drawn.items[i]->location,
                 "it shows a tile that the tilesets do not have");
}

/* Collision never opens a picture, so it goes by the size in the file. */
static void check_own_picture(const Tile *tile, Problems *problems) {
    const Image *image = &tile->image;
    PixelRect real = size_of(image, problems);
    bool is_whole = tile->part.width == image->width && tile->part.height == image->height;
    if (real.width && is_whole && (real.width != image->width || real.height != image->height))
        warn(problems, image->named_at,
             "'%s' is %d x %d, not as this file says, so it may collide wrongly; save the tileset "
             "again in Tiled",
             image->path, real.width, real.height);
}

/* An LDtk level may have thousands of parts of one picture, which need be opened only once. */
static bool is_part_of_last_picture(const Tileset *tileset, const Tile *tile) {
    return tile > tileset->tiles.items && !tile->image.width && tile->image.path &&
           tile[-1].image.path && strcmp(tile->image.path, tile[-1].image.path) == 0;
}

void verify_level_pictures(const Level *level, Problems *problems) {
    Arena arena = {0};
    TileUsage usage = {level, problems, ARENA_NEW(&arena, PixelRect, level->tilesets.count)};
    for (int i = 0; i < level->tilesets.count; i++) {
        const Tileset *tileset = level->tilesets.items[i];
        usage.sizes[i] = size_of(&tileset->image, problems);
        for (const Tile *tile = tileset->tiles.items;
             tile && tile < tileset->tiles.items + tileset->tiles.count; tile++)
            if (!is_part_of_last_picture(tileset, tile)) check_own_picture(tile, problems);
    }
    for (int i = 0; i < level->layers.count; i++) check_layer(usage, level->layers.items[i]);
    arena_free(&arena);
}
