#include "platform/rendering/map_renderer.h"

#include <string.h>

#include "content/placing.h"
#include "physics/collision/material.h"

/* One layer being drawn in one frame. */
typedef struct Pass {
    MapRenderer *map;
    const Layer *layer;
    Canvas canvas; /* its view is moved by the parallax */
    double seconds;
} Pass;

static double overhang_of(const Level *level, const Tileset *tileset) {
    double side = greater(tileset->tile_width, tileset->tile_height);
    for (int i = 0; i < tileset->tiles.count; i++)
        side = greater(
            side, greater(tileset->tiles.items[i].part.width, tileset->tiles.items[i].part.height));
    double beyond = greater(0, side / level->scale - lesser(level->tile_width, level->tile_height));
    return beyond + greater(fabs(tileset->offset.x), fabs(tileset->offset.y));
}

MapRenderer map_renderer_new(const Level *level, Problems *problems) {
    MapRenderer map = {.level = level, .problems = problems};
    for (int i = 0; i < level->ranges.count; i++)
        if (level->ranges.items[i].tileset)
            map.overhang =
                greater(map.overhang, overhang_of(level, level->ranges.items[i].tileset));
    return map;
}

void map_renderer_free(MapRenderer *map) {
    for (int i = 0; i < map->images.count; i++) texture_free(map->images.items[i].picture);
    arena_free(&map->arena);
}

static Texture keep_image(MapRenderer *map, LoadedImage loaded) {
    loaded.copy = (Image){arena_text(&map->arena, loaded.copy.path), .key = loaded.copy.key};
    return (*LIST_PUSH(&map->arena, &map->images) = loaded).picture;
}

void map_renderer_change_level(MapRenderer *map, const Level *level) {
    MapRenderer old = *map;
    *map = map_renderer_new(level, old.problems);
    map->game = old.game;
    map->covers = old.covers;
    map->has_parallax = old.has_parallax;
    for (int i = 0; i < old.images.count; i++) {
        const LoadedImage *each = &old.images.items[i];
        if (each->image)
            keep_image(map, (LoadedImage){NULL, each->copy, each->picture, each->tint});
        else texture_free(each->picture);
    }
    arena_free(&old.arena);
}

/* The tiles of a collection may be parts of one picture, which is then loaded once. */
static bool is_same_image(const LoadedImage *loaded, const Image *image) {
    return loaded->image == image ||
           (strcmp(loaded->copy.path, image->path) == 0 &&
            memcmp(&loaded->copy.key, &image->key, sizeof image->key) == 0);
}

/* An image layer's picture has the layer's tint in it, but for the alpha. */
static Texture picture_of(const Pass *pass, const Image *image) {
    MapRenderer *map = pass->map;
    Colour tint =
        pass->layer->kind == LAYER_IMAGE ? colour_with_alpha(pass->layer->tint, 255) : COLOUR_WHITE;
    if (!image->path) return (Texture){0};
    for (int i = map->images.count - 1; i >= 0; i--) {
        LoadedImage *loaded = &map->images.items[i];
        if (memcmp(&loaded->tint, &tint, sizeof tint) != 0 || !is_same_image(loaded, image))
            continue;
        loaded->image = image;
        return loaded->picture;
    }
    return keep_image(
        map, (LoadedImage){image, *image,
                           texture_load_tinted(&pass->canvas, image, tint, map->problems), tint});
}

static Colour tint_of(const Layer *layer, double opacity) {
    Colour tint = layer->tint;
    tint.alpha = (uint8_t)lround(tint.alpha * layer->opacity * opacity);
    return tint;
}

/* A tile, ready to draw. `use` may point into it, so it is not to be copied. */
typedef struct DrawableTile {
    TileUse use;
    Texture picture;
    PixelRect part;
    Tileset tileset;
    Tile tile;
} DrawableTile;

/* Tiled goes by the real size of a tile's own picture. The file may give an older one, or none, so
 * the tile is placed through a copy that has the real size. */
static void find_own_picture(const Pass *pass, const Tile *tile, DrawableTile *found) {
    found->picture = picture_of(pass, &tile->image);
    found->tile = *tile;
    if (tile->part.width == tile->image.width && tile->part.height == tile->image.height)
        found->tile.part = (PixelRect){0, 0, found->picture.width, found->picture.height};
    found->part = found->tile.part;
    found->tileset = *found->use.tileset;
    found->tileset.tiles.items = &found->tile;
    found->tileset.tiles.count = 1;
    found->use.tileset = &found->tileset;
}

static bool find_picture(const Pass *pass, TileUse use, DrawableTile *found) {
    use = found->use = tile_at_time(use, pass->seconds);
    const Tile *tile = tile_details(use);
    if (use.tileset && use.tileset->image.path) {
        found->picture = picture_of(pass, &use.tileset->image);
        found->part = tile_part_of_sheet(use, found->picture.width, found->picture.height);
        if (!found->picture.texture || found->part.width) return found->picture.texture;
    } else if (tile && tile->image.path) {
        find_own_picture(pass, tile, found);
        return found->picture.texture;
    }
    if (!pass->map->has_missed_a_tile)
        warn(pass->map->problems, pass->layer->location,
             "layer '%s' uses a tile that its tilesets do not have", pass->layer->name);
    pass->map->has_missed_a_tile = true;
    return false;
}

static void draw_cells(const Pass *pass) {
    const Level *level = pass->map->level;
    const Covers *covers = layer_is_cover(pass->layer) ? pass->map->covers : NULL;
    CellRange range =
        layer_cells_in(level, pass->layer, box_grow(pass->canvas.view, pass->map->overhang));
    for (int row = 0; row < range.bottom - range.top; row++) {
        int y = level->draws_upward ? range.bottom - 1 - row : range.top + row;
        for (int column = 0; column < range.right - range.left; column++) {
            int x = level->draws_leftward ? range.right - 1 - column : range.left + column;
            uint32_t gid = cells_get(&pass->layer->cells, x, y);
            if (!gid) continue;
            double opacity = covers ? covers_cell_opacity(covers, level, pass->layer, x, y) : 1;
            Colour tint = tint_of(pass->layer, opacity);
            DrawableTile tile;
            if (pass->layer->fill.alpha)
                canvas_fill(&pass->canvas, cell_box(level, pass->layer, x, y),
                            colour_multiply(pass->layer->fill, tint));
            else if (find_picture(pass, level_tile(level, gid), &tile))
                canvas_draw(&pass->canvas, tile.picture, tile.part,
                            place_cell(level, pass->layer, tile.use, x, y), tint);
        }
    }
}

/* A cheap test that allows for any anchor and rotation. It gives true whenever a tileset's offset
 * or a tile's own size would matter. */
static bool may_be_in_view(const Pass *pass, const Object *object) {
    const Tileset *tileset = object->tile.tileset;
    if (!tileset || !vec_is_zero(tileset->offset) || object->size.x == 0 || object->size.y == 0)
        return true;
    return box_holds(box_grow(pass->canvas.view, 2 * (fabs(object->size.x) + fabs(object->size.y))),
                     object->position);
}

/* A ladder that is only an icon in LDtk would be invisible, so it gets plain rails and rungs. */
static void draw_plain_ladder(const Pass *pass, const Object *object) {
    const double rung_step = 5;
    const SurfaceType *type = surface_type_named(pass->map->game->surfaces, object->class);
    Box box = object_bounds(pass->map->level, object), view = pass->canvas.view;
    if (!type || type->kind != SURFACE_LADDER || !box_meets(box, view)) return;
    double inset = floor(box_size(box).x / 5), left = box.min.x + inset, right = box.max.x - inset;
    canvas_fill(&pass->canvas, (Box){{left, box.min.y}, {left + 1, box.max.y}},
                object->icon_colour);
    canvas_fill(&pass->canvas, (Box){{right - 1, box.min.y}, {right, box.max.y}},
                object->icon_colour);
    int rung = (int)greater(0, (view.min.y - box.min.y) / rung_step);
    for (; box.min.y + rung * rung_step < lesser(box.max.y, view.max.y); rung++) {
        double y = box.min.y + rung * rung_step;
        canvas_fill(&pass->canvas, (Box){{left, y}, {right, y + 1}}, object->icon_colour);
    }
}

static void draw_objects(const Pass *pass) {
    const MapRenderer *map = pass->map;
    for (int i = 0; map->game && map->level->is_from_ldtk && i < pass->layer->objects.count; i++)
        if (pass->layer->objects.items[i].icon_colour.alpha)
            draw_plain_ladder(pass, &pass->layer->objects.items[i]);
    for (int i = 0; i < pass->layer->drawn.count; i++) {
        if (!may_be_in_view(pass, pass->layer->drawn.items[i])) continue;
        Object object = *pass->layer->drawn.items[i];
        if (object.hidden || (map->game && game_type_named(map->game, object.class) >= 0)) continue;
        DrawableTile tile;
        if (!find_picture(pass, object.tile, &tile)) continue;
        object.tile = tile.use;
        object.opacity *= covers_object_opacity(map->covers, map->level, pass->layer,
                                                pass->layer->drawn.items[i]);
        canvas_draw(&pass->canvas, tile.picture, tile.part, place_tile_object(map->level, &object),
                    tint_of(pass->layer, object.opacity));
    }
}

static void draw_image(const Pass *pass) {
    const Layer *layer = pass->layer;
    Texture picture = picture_of(pass, &layer->image);
    if (!picture.texture) return;
    Box view = pass->canvas.view;
    double scale = 1 / pass->map->level->scale;
    Vec2 size = vec_scale(vec(picture.width, picture.height), scale), first = layer->offset;
    if (layer->repeats_x) first.x += floor((view.min.x - first.x) / size.x) * size.x;
    if (layer->repeats_y) first.y += floor((view.min.y - first.y) / size.y) * size.y;
    int columns = layer->repeats_x ? (int)ceil((view.max.x - first.x) / size.x) : 1;
    int rows = layer->repeats_y ? (int)ceil((view.max.y - first.y) / size.y) : 1;
    Colour tint = colour_with_alpha(
        COLOUR_WHITE, tint_of(layer, covers_image_opacity(pass->map->covers, layer)).alpha);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            canvas_draw(&pass->canvas, picture, (PixelRect){0, 0, picture.width, picture.height},
                        (Transform){.origin = vec_add(first, vec(column * size.x, row * size.y)),
                                    .x_axis = {scale, 0},
                                    .y_axis = {0, scale}},
                        tint);
}

/* Tiled moves a layer by (view centre - parallax origin) * (1 - factor). */
static Box view_with_parallax(const Level *level, const Layer *layer, Box view) {
    Vec2 from_origin = vec_sub(box_centre(view), level->parallax_origin);
    return box_shift(view, vec(from_origin.x * (layer->parallax.x - 1),
                               from_origin.y * (layer->parallax.y - 1)));
}

/* When a camera zone changes the zoom, far layers change less, as if the camera had moved back or
 * forward. So a sky with no parallax still fills the screen. */
static void zoom_by_distance(const MapRenderer *map, const Layer *layer, Canvas *canvas) {
    double zoom = canvas_zoom(canvas), nearness = lesser(layer->parallax.x, layer->parallax.y);
    if (map->usual_zoom == 0 || map->usual_zoom == zoom || nearness >= 1) return;
    double growth = 1 + (1 - greater(0, nearness)) * (zoom / map->usual_zoom - 1);
    canvas->view =
        box_around(box_centre(canvas->view), vec_scale(box_size(canvas->view), growth / 2));
    canvas->zoom = zoom / growth;
}

/* LDtk scales such a layer by its sideways factor, about the parallax origin. */
static void scale_with_parallax(const Level *level, const Layer *layer, Canvas *canvas) {
    if (!layer->scales_with_parallax || layer->parallax.x == 1) return;
    double scale = greater(0.01, layer->parallax.x);
    Vec2 origin = level->parallax_origin;
    canvas->zoom = canvas_zoom(canvas) * scale;
    canvas->view = (Box){vec_along(origin, vec_sub(canvas->view.min, origin), 1 / scale),
                         vec_along(origin, vec_sub(canvas->view.max, origin), 1 / scale)};
}

void map_renderer_draw(MapRenderer *map, const Canvas *canvas, int first, int end, double seconds) {
    for (int i = first; i < end; i++) {
        Pass pass = {map, map->level->layers.items[i], *canvas, seconds};
        if (pass.layer->hidden) continue;
        if (map->has_parallax) {
            pass.canvas.view = view_with_parallax(map->level, pass.layer, canvas->view);
            zoom_by_distance(map, pass.layer, &pass.canvas);
            scale_with_parallax(map->level, pass.layer, &pass.canvas);
        }
        if (pass.layer->kind == LAYER_TILES) draw_cells(&pass);
        if (pass.layer->kind == LAYER_OBJECTS) draw_objects(&pass);
        if (pass.layer->kind == LAYER_IMAGE) draw_image(&pass);
    }
}
