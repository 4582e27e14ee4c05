#include "dungeon/rooms/kit.h"

#include "content/placing.h"
#include "core/path.h"
#include "core/random.h"
#include "core/text.h"
#include "dungeon/rooms/variants.h"

static const char *const PIECE_NAMES[] = {"seal_north", "seal_east", "seal_south", "seal_west",
                                          "hallway",    "shaft",     "rock",       NULL};

bool map_is_kit(const Level *map) { return text_is(path_stem(map->path).text, "kit"); }

static bool read_piece(Kit *kit, Level *map, const Object *object, Problems *problems) {
    int piece = text_index(object->name, PIECE_NAMES);
    if (piece < 0) {
        NameSuggestion nearest = suggestion_for(object->name);
        suggestion_consider_all(&nearest, PIECE_NAMES);
        return fail(problems, object->location, "unknown piece '%s'%s", object->name,
                    suggestion_hint(&nearest).text);
    }
    bool is_seal = piece < PIECE_HALLWAY;
    int width = is_seal && side_is_vertical((Side)piece) ? SEAL_TILES : BLOCK_TILES;
    int height = is_seal && !side_is_vertical((Side)piece) ? SEAL_TILES : BLOCK_TILES;
    Box box = object_bounds(map, object);
    CellRange range = {
        (int)lround(box.min.x / map->tile_width), (int)lround(box.min.y / map->tile_height),
        (int)lround(box.max.x / map->tile_width), (int)lround(box.max.y / map->tile_height)};
    if (range.right - range.left != width || range.bottom - range.top != height)
        return fail(problems, object->location,
                    "the piece '%s' must be a rectangle of %d x %d tiles", PIECE_NAMES[piece],
                    width, height);
    int objects = 0;
    for (int i = 0; i < map->objects.count; i++)
        objects += !text_is(map->objects.items[i]->class, PIECE_CLASS) &&
                   box_holds(box, box_centre(object_bounds(map, map->objects.items[i])));
    if (objects > MAX_PIECE_OBJECTS)
        return fail(problems, object->location, "this piece is over the limit of %d objects",
                    MAX_PIECE_OBJECTS);
    *LIST_PUSH(&map->arena, &kit->variants[piece]) = range;
    return true;
}

bool kit_read(Kit *kit, Level *map, Problems *problems) {
    int errors = problems->errors;
    *kit = (Kit){map};
    variants_read(map, problems);
    for (int i = 0; i < map->objects.count; i++)
        if (text_is(map->objects.items[i]->class, PIECE_CLASS))
            read_piece(kit, map, map->objects.items[i], problems);
    for (int piece = 0; piece < PIECE_COUNT; piece++)
        if (kit->variants[piece].count == 0)
            fail(problems, location_in(map->path, 0),
                 "a kit needs an object of class '" PIECE_CLASS "' named '%s'", PIECE_NAMES[piece]);
    return problems->errors == errors;
}

CellRange kit_piece(const Kit *kit, KitPiece piece, Blocks block) {
    Random random = random_stream((uint32_t)block.x, (uint32_t)block.y);
    return kit->variants[piece].items[random_below(&random, kit->variants[piece].count)];
}
