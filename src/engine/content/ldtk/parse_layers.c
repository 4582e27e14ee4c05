/* Parses one level's layers, from the project's text or from the level's own file. They are kept,
 * since a level is loaded again for each level that it touches. */
#include "content/ldtk/reader.h"

/* The level's own file, or "" if its layers are in the project. */
static Path file_of(const LdtkProject *project, const LdtkLevel *level) {
    const char *name = ldtk_text(level->json, "externalRelPath");
    bool is_inside = json_is_integer(json_object_get(level->json, "layerInstances"));
    return *name && !is_inside ? path_beside(project->path, name) : (Path){""};
}

/* The span that stands for a level's layers; empty if there is none. */
static TextSpan span_of(const json_t *level, const TextSpans *spans) {
    const json_t *number = json_object_get(level, "layerInstances");
    json_int_t index = json_is_integer(number) ? json_integer_value(number) : -1;
    return index >= 0 && index < spans->count ? spans->items[index] : (TextSpan){0};
}

Bytes ldtk_level_text(const LdtkProject *project, int index, Arena *arena) {
    const LdtkLevel *level = &project->levels.items[index];
    Path file = file_of(project, level);
    if (!*file.text) return span_of(level->json, &project->spans).bytes;
    Problems ignored = {0};
    Bytes bytes = os_read(arena, file.text, NO_LOCATION, &ignored);
    problems_clear(&ignored);
    return bytes;
}

static json_t *parse_span(TextSpan span, LdtkPlace place) {
    json_error_t error;
    json_t *layers =
        span.bytes.data ? json_loadb(span.bytes.data, span.bytes.size, 0, &error) : NULL;
    if (!span.bytes.data)
        fail(place.problems, place.location,
             "expected each level to have 'layerInstances' or a file of its own");
    else if (!layers)
        fail(place.problems, location_in(place.location.file, span.line + error.line - 1),
             "not valid JSON: %s", error.text);
    return layers;
}

static json_t *parse_file(const LdtkProject *project, LdtkPlace place) {
    Arena arena = {0};
    const char *path = place.location.file;
    TextSpans spans = {0};
    Bytes bytes = os_read(&arena, path, location_in(project->path, 0), place.problems);
    json_t *root = bytes.data ? outline_parse(bytes, path, &arena, &spans, place.problems) : NULL;
    json_t *layers = root ? parse_span(span_of(root, &spans), place) : NULL;
    json_decref(root);
    arena_free(&arena);
    return layers;
}

static void take_tiles(LdtkLayer *layer, const char *key, Arena *arena, LdtkPlace place) {
    const json_t *tiles = json_object_get(layer->json, key);
    int errors = place.problems->errors;
    for (size_t i = 0; i < json_array_size(tiles) && place.problems->errors == errors; i++) {
        const json_t *tile = json_array_get(tiles, i);
        Vec2 at = ldtk_pair(place, tile, "px", 0), source = ldtk_pair(place, tile, "src", 0);
        int flips = (int)ldtk_number(place, tile, "f", 0, 0, 3);
        float opacity = (float)ldtk_number(place, tile, "a", 1, 0, 1);
        *LIST_PUSH(arena, &layer->tiles) =
            (LdtkTile){(int)at.x,
                       (int)at.y,
                       (int)source.x,
                       (int)source.y,
                       (flips & 1 ? FLIP_HORIZONTAL : 0U) | (flips & 2 ? FLIP_VERTICAL : 0U),
                       opacity};
    }
    json_object_del(layer->json, key);
}

static void take_values(LdtkLayer *layer, Arena *arena, LdtkPlace place) {
    const char *key = "intGridCsv";
    const json_t *values = json_object_get(layer->json, key);
    layer->values.count = (int)json_array_size(values);
    layer->values.items = ARENA_NEW(arena, int, layer->values.count);
    int errors = place.problems->errors;
    for (int i = 0; i < layer->values.count && place.problems->errors == errors; i++)
        layer->values.items[i] =
            (int)ldtk_number_in(place, json_array_get(values, (size_t)i), key, 0, 0, INT32_MAX);
    json_object_del(layer->json, key);
}

static void forget_layers(LdtkLevel *level) {
    json_decref(level->layers_json);
    arena_free(&level->arena);
    *level = (LdtkLevel){level->json};
}

bool ldtk_parse_layers(const LdtkProject *project, LdtkLevel *level, Problems *problems) {
    Path file = file_of(project, level);
    uint64_t stamp = *file.text ? os_stamp(file.text) : 0;
    if (level->layers_json && stamp == level->stamp) return true;
    forget_layers(level);
    int errors = problems->errors;
    LdtkPlace place = {problems, location_in(*file.text ? file.text : project->path, 0)};
    level->stamp = stamp;
    level->layers_json = *file.text ? parse_file(project, place)
                                    : parse_span(span_of(level->json, &project->spans), place);
    for (size_t i = json_array_size(level->layers_json); i-- > 0;) {
        LdtkLayer *layer = LIST_PUSH(&level->arena, &level->layers);
        layer->json = json_array_get(level->layers_json, i);
        take_tiles(layer, "autoLayerTiles", &level->arena, place);
        take_tiles(layer, "gridTiles", &level->arena, place);
        take_values(layer, &level->arena, place);
    }
    if (problems->errors > errors) forget_layers(level);
    return level->layers_json != NULL;
}
