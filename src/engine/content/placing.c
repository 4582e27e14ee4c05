#include "content/placing.h"

Vec2 tile_size(const Level *level, TileUse use) {
    const Tileset *tileset = use.tileset;
    if (tileset && tileset->image.path) return vec(tileset->tile_width, tileset->tile_height);
    const Tile *tile = tile_details(use);
    if (tile && tile->part.width && tile->part.height)
        return vec(tile->part.width, tile->part.height);
    if (tileset) return vec(tileset->tile_width, tileset->tile_height);
    return vec(level->tile_width, level->tile_height);
}

Vec2 layer_grid(const Level *level, const Layer *layer) {
    return vec_is_zero(layer->grid) ? vec(level->tile_width, level->tile_height) : layer->grid;
}

/* A tileset that says how many columns it has may have tiles that the picture's edge cuts through.
 */
static PixelRect part_up_to_edge(TileUse use, int picture_width, int picture_height) {
    const Tileset *tileset = use.tileset;
    int x = tileset->margin + use.id % tileset->columns * (tileset->tile_width + tileset->spacing),
        y = tileset->margin + use.id / tileset->columns * (tileset->tile_height + tileset->spacing);
    if (x >= picture_width || y >= picture_height) return (PixelRect){0};
    return (PixelRect){x, y, lesser_int(tileset->tile_width, picture_width - x),
                       lesser_int(tileset->tile_height, picture_height - y)};
}

PixelRect tile_part_of_sheet(TileUse use, int picture_width, int picture_height) {
    const Tileset *tileset = use.tileset;
    int across = tileset->tile_width + tileset->spacing,
        down = tileset->tile_height + tileset->spacing;
    if (tileset->columns) return part_up_to_edge(use, picture_width, picture_height);
    int columns = (picture_width - tileset->margin + tileset->spacing) / across;
    int rows = (picture_height - tileset->margin + tileset->spacing) / down;
    if (columns <= 0 || use.id / columns >= rows) return (PixelRect){0};
    return (PixelRect){tileset->margin + use.id % columns * across,
                       tileset->margin + use.id / columns * down, tileset->tile_width,
                       tileset->tile_height};
}

TileUse tile_at_time(TileUse use, double seconds) {
    const Tile *tile = tile_details(use);
    if (!tile || tile->frames.count == 0) return use;
    double length = 0;
    for (int i = 0; i < tile->frames.count; i++) length += tile->frames.items[i].milliseconds;
    double time = length > 0 ? fmod(seconds * 1000, length) : 0;
    for (int i = 0; i < tile->frames.count; i++) {
        use.id = tile->frames.items[i].id;
        time -= tile->frames.items[i].milliseconds;
        if (time < 0 || length == 0) break;
    }
    return use;
}

static Vec2 swapped(Vec2 a) { return vec(a.y, a.x); }

/* Fits the tile's picture into a box of `size` that stands on `bottom_left`. */
static Transform fit(const Level *level, TileUse use, Vec2 bottom_left, Vec2 size) {
    Vec2 picture = tile_size(level, use), scale = vec(size.x / picture.x, size.y / picture.y);
    if (use.tileset && use.tileset->keeps_aspect) scale.x = scale.y = lesser(scale.x, scale.y);
    Vec2 offset = use.tileset ? use.tileset->offset : vec(0, 0);

    Transform transform = {.x_axis = {scale.x, 0}, .y_axis = {0, scale.y}};
    if (use.flips & FLIP_DIAGONAL) {
        transform = (Transform){.x_axis = {0, scale.x}, .y_axis = {scale.y, 0}};
        size = swapped(size);
    }
    Vec2 mirror = vec(use.flips & FLIP_HORIZONTAL ? -1 : 1, use.flips & FLIP_VERTICAL ? -1 : 1);
    transform.x_axis = vec(transform.x_axis.x * mirror.x, transform.x_axis.y * mirror.y);
    transform.y_axis = vec(transform.y_axis.x * mirror.x, transform.y_axis.y * mirror.y);

    /* Whatever the flips, the picture's centre lies on the box's. */
    Vec2 centre = vec(bottom_left.x + size.x / 2 + offset.x * scale.x,
                      bottom_left.y - size.y / 2 + offset.y * scale.y);
    transform.origin = vec_sub(centre, transform_way(transform, vec_scale(picture, 0.5)));
    return transform;
}

Transform place_cell(const Level *level, const Layer *layer, TileUse use, int x, int y) {
    Vec2 grid = layer_grid(level, layer), own = tile_size(level, use);
    Vec2 bottom_left = vec_add(layer->offset, vec(x * grid.x, (y + 1) * grid.y));
    bool fits_grid = !use.tileset || use.tileset->fits_grid;
    if (level->scale != 1) own = vec(own.x / level->scale, own.y / level->scale);
    return fit(level, use, bottom_left, fits_grid ? grid : own);
}

Box cell_box(const Level *level, const Layer *layer, int x, int y) {
    Vec2 size = layer_grid(level, layer);
    return box_shift((Box){{x * size.x, y * size.y}, {(x + 1) * size.x, (y + 1) * size.y}},
                     layer->offset);
}

CellRange layer_cells_in(const Level *level, const Layer *layer, Box box) {
    box = box_shift(box, vec_scale(layer->offset, -1));
    CellRange used = layer->cells.used;
    Vec2 grid = layer_grid(level, layer);
    return (CellRange){(int)clamp(floor(box.min.x / grid.x), used.left, used.right),
                       (int)clamp(floor(box.min.y / grid.y), used.top, used.bottom),
                       (int)clamp(ceil(box.max.x / grid.x), used.left, used.right),
                       (int)clamp(ceil(box.max.y / grid.y), used.top, used.bottom)};
}

Transform place_object(const Object *object) {
    return transform_turned(object->position, radians_of(object->degrees));
}

Transform place_tile_object(const Level *level, const Object *object) {
    Vec2 size = object->size;
    if (size.x == 0 || size.y == 0) size = tile_size(level, object->tile);
    Vec2 anchor = object->tile.tileset ? object->tile.tileset->anchor : vec(0, 1);
    Vec2 bottom_left = vec(-anchor.x * size.x, (1 - anchor.y) * size.y);
    return transform_within(place_object(object), fit(level, object->tile, bottom_left, size));
}

Vec2 object_point(const Object *object, int index) {
    return transform_point(place_object(object), object->points.items[index]);
}

Box object_bounds(const Level *level, const Object *object) {
    bool is_tile = object->shape == SHAPE_TILE;
    Transform transform = is_tile ? place_tile_object(level, object) : place_object(object);
    Vec2 corners[4];
    box_corners((Box){{0, 0}, is_tile ? tile_size(level, object->tile) : object->size}, corners);
    const Vec2 *points = object->points.count ? object->points.items : corners;
    int count = object->points.count ? object->points.count : 4;

    Vec2 first = transform_point(transform, points[0]);
    Box bounds = {first, first};
    for (int i = 1; i < count; i++) {
        Vec2 point = transform_point(transform, points[i]);
        bounds = box_union(bounds, (Box){point, point});
    }
    return bounds;
}

Vec2 object_feet(const Level *level, const Object *object) {
    Box bounds = object_bounds(level, object);
    return vec(box_centre(bounds).x, bounds.max.y);
}
