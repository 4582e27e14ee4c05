#include "platform/rendering/lights.h"

#include "content/placing.h"

/* A light falls off in flat bands with dithered seams, as pixel art is shaded. */
static const double BANDS = 5, SEAM = 0.45;
static const double HAZE_RADIUS = 0.7, HAZE_STRENGTH = 0.26; /* as parts of the light's */
static const double FLICKER_STRENGTH = 0.2; /* the most that a flicker takes away */
static const double NIGHT_DIMMING = 0.15;   /* of the ambient colour, at which it is fully dark */

/* ---- Finding them ---- */

static bool can_shine(const Layer *layer) {
    return !layer->hidden && layer->parallax.x == 1 && layer->parallax.y == 1;
}

static void find_tiles(Lights *lights, const Tileset *tileset) {
    for (int i = 0; i < tileset->tiles.count; i++) {
        const Tile *tile = &tileset->tiles.items[i];
        Light light = tile_light(tile);
        if (!light.colour.alpha) continue;
        *LIST_PUSH(&lights->arena, &lights->tiles) = (LitTile){tile, light};
        double size = vec_length(tile_size(lights->level, (TileUse){tileset, tile->id}));
        lights->tile_reach = greater(lights->tile_reach, light.radius + vec_length(light.offset) +
                                                             vec_length(tileset->offset) + size);
    }
}

/* Where a tile's light is on the map, given where its picture is. */
static Vec2 place_on_tile(const Level *level, TileUse use, Transform picture, Vec2 offset) {
    return transform_point(picture, vec_along(offset, tile_size(level, use), 0.5));
}

static void find_objects(Lights *lights, const Layer *layer, const Game *game) {
    const Level *level = lights->level;
    for (int i = 0; i < layer->objects.count; i++) {
        const Object *object = &layer->objects.items[i];
        Light light = object_light(object);
        if (!light.colour.alpha || object->hidden) continue;
        if (game && game_type_named(game, object->class) >= 0) continue;
        light.offset =
            object->tile.tileset
                ? place_on_tile(level, object->tile, place_tile_object(level, object), light.offset)
                : vec_add(box_centre(object_bounds(level, object)), light.offset);
        *LIST_PUSH(&lights->arena, &lights->objects) = light;
    }
}

void lights_begin(Lights *lights, const Level *level, const Game *game) {
    arena_free(&lights->arena);
    Lights fresh = {level, level_ambient(level)};
    SDL_memcpy(fresh.discs, lights->discs, sizeof fresh.discs);
    *lights = fresh;
    for (int i = 0; i < level->ranges.count; i++)
        if (level->ranges.items[i].tileset) find_tiles(lights, level->ranges.items[i].tileset);
    for (int i = 0; i < level->layers.count; i++)
        if (can_shine(level->layers.items[i])) find_objects(lights, level->layers.items[i], game);
}

void lights_free(Lights *lights) {
    for (int i = 0; i < COUNT_OF(lights->discs); i++) {
        texture_free(lights->discs[i].gain);
        texture_free(lights->discs[i].haze);
    }
    arena_free(&lights->arena);
}

/* ---- Drawing them ---- */

/* From 0 to 255, at a pixel of a disc's picture. */
static uint32_t brightness(int radius, int x, int y) {
    static const double ORDERED_DITHER[2][2] = {{0.125, 0.625}, {0.875, 0.375}};
    double left = greater(0, 1 - vec_length(vec(x + 0.5 - radius, y + 0.5 - radius)) / radius);
    double band = floor(left * (1 + left) / 2 * (BANDS + 1) + 0.6 +
                        (ORDERED_DITHER[y % 2][x % 2] - 0.5) * SEAM);
    return (uint32_t)(255 * lesser(band, BANDS) / BANDS);
}

/* SDL's MUL gives picture × (colour + 1 − alpha), so with an alpha of 0 it can only brighten. */
static Texture make_disc(const Canvas *canvas, int radius, SDL_BlendMode mode) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * radius, 2 * radius, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) return (Texture){0};
    uint32_t *pixels = surface->pixels, alpha = mode == SDL_BLENDMODE_MUL ? 0 : 0xff000000;
    for (int i = 0; i < surface->w * surface->h; i++)
        pixels[i] = alpha | 0x010101 * brightness(radius, i % surface->w, i / surface->w);
    Texture disc = texture_from_surface(canvas, surface);
    SDL_FreeSurface(surface);
    if (!disc.texture || SDL_SetTextureBlendMode(disc.texture, mode) == 0) return disc;
    texture_free(disc);
    return (Texture){0};
}

static void draw_disc(const Canvas *canvas, Texture disc, Light light, double strength) {
    uint8_t level = (uint8_t)(light.colour.alpha * strength);
    Colour colour = colour_multiply(light.colour, (Colour){level, level, level, 255});
    Vec2 corner =
        vec(round(light.offset.x) - disc.width / 2.0, round(light.offset.y) - disc.height / 2.0);
    canvas_draw(canvas, disc, (PixelRect){0, 0, disc.width, disc.height},
                transform_turned(corner, 0), colour_with_alpha(colour, 255));
}

void lights_draw_one(Lights *lights, const Canvas *canvas, Light light, double seconds,
                     double seed) {
    if (!light.colour.alpha || box_distance(canvas->view, light.offset) > light.radius) return;
    /* Two waves whose periods do not divide each other, so that no beat is seen. */
    double dip = light.flicker *
                 (2 + maths_sin(seconds * 5.3 + seed) + maths_sin(seconds * 11.9 + 2 * seed)) / 4;
    int radius = (int)clamp(round(light.radius - 3 * dip), 1, MOST_LIGHT_RADIUS);
    LightDisc *disc = &lights->discs[radius];
    if (!disc->haze.texture)
        *disc = (LightDisc){make_disc(canvas, radius, SDL_BLENDMODE_MUL),
                            make_disc(canvas, (int)ceil(radius * HAZE_RADIUS), SDL_BLENDMODE_ADD)};
    double strength = 1 - FLICKER_STRENGTH * dip;
    draw_disc(canvas, disc->haze, light, strength * HAZE_STRENGTH);
    draw_disc(canvas, disc->gain, light, strength);
}

double lights_darkness(const Lights *lights) {
    Colour ambient = lights->ambient;
    double dimmed = 1 - (ambient.red + ambient.green + ambient.blue) / (3 * 255.0);
    return lesser(dimmed / NIGHT_DIMMING, 1);
}

static const Light *light_of(const Lights *lights, const Tile *tile) {
    for (int i = 0; tile && tile->properties.count && i < lights->tiles.count; i++)
        if (lights->tiles.items[i].tile == tile) return &lights->tiles.items[i].light;
    return NULL;
}

static void draw_cells(Lights *lights, const Canvas *canvas, const Layer *layer, double seconds) {
    const Level *level = lights->level;
    CellRange range = layer_cells_in(level, layer, box_grow(canvas->view, lights->tile_reach));
    for (int y = range.top; y < range.bottom; y++) {
        for (int x = range.left; x < range.right; x++) {
            uint32_t gid = cells_get(&layer->cells, x, y);
            if (!gid) continue;
            TileUse use = level_tile(level, gid);
            const Light *found = light_of(lights, tile_details(use));
            if (!found) continue;
            Light light = *found;
            light.offset =
                place_on_tile(level, use, place_cell(level, layer, use, x, y), light.offset);
            lights_draw_one(lights, canvas, light, seconds, x + 7.0 * y);
        }
    }
}

void lights_draw(Lights *lights, const Canvas *canvas, double seconds) {
    canvas_multiply(canvas, lights->ambient);
    for (int i = 0; i < lights->level->layers.count && lights->tiles.count; i++) {
        const Layer *layer = lights->level->layers.items[i];
        if (layer->kind == LAYER_TILES && can_shine(layer))
            draw_cells(lights, canvas, layer, seconds);
    }
    for (int i = 0; i < lights->objects.count; i++)
        lights_draw_one(lights, canvas, lights->objects.items[i], seconds, i);
}
