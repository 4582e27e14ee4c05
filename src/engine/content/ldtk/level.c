/* An LDtk level: its size, fields and background, and how each of its layers looks. */
#include "content/camera_settings.h"
#include "content/ldtk/reader.h"

/* LDtk's parallax factor is how far a layer goes with the camera, and Tiled's with the map. */
static Layer read_look(LdtkReader *reader, const json_t *json) {
    LdtkPlace place = reader->place;
    const json_t *definition =
        ldtk_definition(reader->project, LAYER_DEFINITION, json, "layerDefUid");
    double grid =
        ldtk_number(place, json, "__gridSize", reader->level->tile_width, 1, MAX_TILE_SIZE);
    Layer look = {.grid = vec(floor(grid), floor(grid))};
    look.hidden = json_is_false(json_object_get(json, "visible"));
    look.opacity = ldtk_number(place, json, "__opacity", 1, 0, 1);
    look.offset = ldtk_point(place, json, "__pxTotalOffsetX", "__pxTotalOffsetY");
    look.parallax.x = 1 - ldtk_number(place, definition, "parallaxFactorX", 0, -1, 1);
    look.parallax.y = 1 - ldtk_number(place, definition, "parallaxFactorY", 0, -1, 1);
    look.scales_with_parallax = !json_is_false(json_object_get(definition, "parallaxScaling"));
    return look;
}

/* Painted tiles collide by their layer's name, as in Tiled. Those that rules have placed are only a
 * picture of an IntGrid, and that is what collides. */
static void read_layer(LdtkReader *reader, const LdtkLayer *source) {
    const char *type = ldtk_text(source->json, "__type");
    Layer look = read_look(reader, source->json);
    if (text_is(type, "AutoLayer")) {
        ldtk_read_tiles(reader, source, &look, NULL);
        return;
    }
    bool has_entities = text_is(type, "Entities");
    Layer *layer = ldtk_add_layer(reader, has_entities ? LAYER_OBJECTS : LAYER_GROUP, &look);
    layer->name = arena_text(&reader->level->arena, ldtk_text(source->json, "__identifier"));
    layer->is_int_grid = text_is(type, "IntGrid");
    if (layer->is_int_grid) ldtk_read_values(reader, source, layer);
    if (has_entities) ldtk_read_entities(reader, source, layer);
    else ldtk_read_tiles(reader, source, &look, layer->is_int_grid ? NULL : layer);
}

/* The crop may begin or end in mid-pixel, so whole pixels are drawn, a little beyond it. */
static void read_background(LdtkReader *reader, const json_t *json) {
    Image image = ldtk_image(reader, json, "bgRelPath");
    const json_t *placing = json_object_get(json, "__bgPos");
    if (!image.path) return;
    LdtkPlace place = reader->place;
    Vec2 corner = ldtk_pair(place, placing, "topLeftPx", 0),
         from = ldtk_pair(place, placing, "cropRect", 0),
         to = vec_add(from, ldtk_pair(place, placing, "cropRect", 2)),
         scale = ldtk_pair(place, placing, "scale", 0);
    bool repeats = text_is(ldtk_text(json, "bgPos"), "Repeat");
    bool is_whole = repeats || to.x <= from.x || to.y <= from.y;
    Layer *layer = level_add_layer(reader->level, is_whole ? LAYER_IMAGE : LAYER_OBJECTS, "");
    if (is_whole) {
        layer->image = image;
        layer->offset = corner;
        layer->repeats_x = layer->repeats_y = repeats;
        return;
    }
    const double slack = 1e-6; /* for the rounding in a crop that ends at the picture's edge */
    Vec2 first = vec(floor(from.x + slack), floor(from.y + slack)),
         size = vec(ceil(to.x - slack) - first.x, ceil(to.y - slack) - first.y);
    corner = vec(corner.x + (first.x - from.x) * scale.x, corner.y + (first.y - from.y) * scale.y);
    ldtk_add_picture(reader, layer, image,
                     (PixelRect){(int)first.x, (int)first.y, (int)size.x, (int)size.y},
                     (Box){corner, vec_add(corner, vec(size.x * scale.x, size.y * scale.y))});
}

/* The level's grid is that of its first IntGrid, which is likely to be the walls. */
static int find_grid(const LdtkProject *project, const LdtkLevel *source, LdtkPlace place) {
    double grid = ldtk_number(place, project->root, "defaultGridSize", 16, 1, MAX_TILE_SIZE);
    for (int i = 0; i < source->layers.count; i++)
        if (source->layers.items[i].values.count)
            return (int)ldtk_number(place, source->layers.items[i].json, "__gridSize", grid, 1,
                                    MAX_TILE_SIZE);
    return (int)grid;
}

/* A level that has no tile yet would be invisible, so its IntGrids are drawn in their colours. */
static void show_values_if_untiled(Level *level) {
    for (int i = 0; i < level->layers.count; i++) {
        const Layer *layer = level->layers.items[i];
        if (layer->kind == LAYER_TILES && !layer->fill.alpha) return;
    }
    for (int i = 0; i < level->layers.count; i++) {
        Layer *layer = level->layers.items[i];
        if (layer->fill.alpha) layer->hidden = layer->group->hidden;
    }
}

static void read_level(LdtkReader *reader, const LdtkLevel *source, Vec2 size) {
    Level *level = reader->level;
    LdtkPlace place = reader->place;
    level->is_map = level->is_from_ldtk = true;
    level->tile_width = level->tile_height = find_grid(reader->project, source, place);
    level->bounds = (Box){{0, 0}, size};
    level->parallax_origin = box_centre(level->bounds);
    level->background = ldtk_colour(source->json, "__bgColor");
    if (greater(size.x, size.y) / level->tile_width > MAX_TILE_COORDINATE)
        reader->gave_up = !fail(place.problems, place.location,
                                "it is over the limit of %d tiles to a side", MAX_TILE_COORDINATE);
    const json_t *fields = json_object_get(source->json, "fieldInstances");
    for (size_t i = 0; i < json_array_size(fields); i++) {
        const json_t *field = json_array_get(fields, i), *value = json_object_get(field, "__value");
        /* A number that may not be empty starts as 0, which is no zoom. */
        if (!text_is(ldtk_text(field, "__identifier"), ZOOM_PROPERTY) ||
            json_number_value(value) != 0)
            ldtk_read_field(reader, field, place.location, &level->properties);
    }
    read_background(reader, source->json);
    for (int i = 0; i < source->layers.count && !reader->gave_up; i++)
        ldtk_number_entities(reader, &source->layers.items[i]);
    for (int i = 0; i < source->layers.count && !reader->gave_up; i++)
        read_layer(reader, &source->layers.items[i]);
    ldtk_sort_tiles(reader);
    show_values_if_untiled(level);
    for (int i = 0; i < level->layers.count; i++) {
        Layer *layer = level->layers.items[i];
        for (int k = 0; k < layer->scenery.count; k++)
            *LIST_PUSH(&level->arena, &layer->drawn) = &layer->scenery.items[k];
    }
}

Level *ldtk_load_level(LdtkProject *project, int index, const char *path, Problems *problems) {
    int errors = problems->errors;
    LdtkLevel *source = &project->levels.items[index];
    const WorldMap *map = &project->maps.items[index];
    if (!ldtk_parse_layers(project, source, problems)) return NULL;
    Level *level = level_new(world_map_path(path, map).text, 1, 1);
    LdtkReader reader = {project, path, level, {problems, location_in(level->path, 0)}};
    const char *own_file = ldtk_text(source->json, "externalRelPath");
    *LIST_PUSH(&level->arena, &level->other_files) = arena_text(&level->arena, path);
    if (*own_file)
        *LIST_PUSH(&level->arena, &level->other_files) =
            arena_text(&level->arena, path_beside(path, own_file).text);
    read_level(&reader, source, map->size);
    level_finish(level);
    if (level_check_version(level, problems)) level_read_settings(level, problems);
    HashMap *maps[] = {&reader.tileset_of, &reader.picture_of, &reader.id_of_iid,
                       &reader.is_id_taken, &reader.is_tagged};
    for (int i = 0; i < COUNT_OF(maps); i++) hash_map_free(maps[i]);
    arena_free(&reader.scratch);
    if (problems->errors == errors) return level;
    level_free(level);
    return NULL;
}
