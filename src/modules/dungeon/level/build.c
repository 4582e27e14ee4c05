#include "dungeon/level/build.h"

#include <inttypes.h>
#include <string.h>

#include "dungeon/layout/recipe.h"
#include "dungeon/level/place_objects.h"

/* Rock is laid this many blocks around every room and hallway, which is more than the camera
 * sees. */
static const Blocks ROCK_MARGIN = {3, 2};

typedef struct WingBuilder {
    const Wing *wing;
    const Game *game;
    const Kit *kit;
    MapMerge merge;
    Cells filled; /* nonzero for each block that has been given its tiles */
    Layer *zones;
} WingBuilder;

Box build_box(const Level *level, BlockRect rect) {
    CellRange tiles = rect_tiles(rect);
    double width = level->tile_width, height = level->tile_height;
    return (Box){{tiles.left * width, tiles.top * height},
                 {tiles.right * width, tiles.bottom * height}};
}

/* Marks a block as filled. Returns false if it was filled already. */
static bool claim(WingBuilder *builder, Blocks block) {
    if (cells_get(&builder->filled, block.x, block.y)) return false;
    cells_set(&builder->filled, &builder->merge.arena, block.x, block.y, 1);
    return true;
}

static void fill(WingBuilder *builder, BlockRect rect, KitPiece piece) {
    for (Blocks block = rect.at; block.y < rect.at.y + rect.size.y; block.y++)
        for (block.x = rect.at.x; block.x < rect.at.x + rect.size.x; block.x++)
            if (claim(builder, block))
                map_merge_paste(&builder->merge, builder->kit->map, (RoomVariant){0},
                                kit_piece(builder->kit, piece, block), block.x * BLOCK_TILES,
                                block.y * BLOCK_TILES);
}

static void fill_round(WingBuilder *builder, BlockRect rect) {
    fill(builder,
         (BlockRect){{rect.at.x - ROCK_MARGIN.x, rect.at.y - ROCK_MARGIN.y},
                     {rect.size.x + 2 * ROCK_MARGIN.x, rect.size.y + 2 * ROCK_MARGIN.y}},
         PIECE_ROCK);
}

static void seal(WingBuilder *builder, BlockRect room, DoorSlot door) {
    Side side = door_side(door);
    Blocks block = door_block(room, door);
    CellRange piece = kit_piece(builder->kit, (KitPiece)(PIECE_SEAL + (int)side), block);
    int x = block.x * BLOCK_TILES + (side == SIDE_EAST ? BLOCK_TILES - SEAL_TILES : 0);
    int y = block.y * BLOCK_TILES + (side == SIDE_SOUTH ? BLOCK_TILES - SEAL_TILES : 0);
    map_merge_erase(&builder->merge,
                    (CellRange){x, y, x + piece.right - piece.left, y + piece.bottom - piece.top});
    map_merge_paste(&builder->merge, builder->kit->map, (RoomVariant){0}, piece, x, y);
}

static void add_zone(WingBuilder *builder, int id, const Level *map, BlockRect rect) {
    Level *level = builder->merge.level;
    Object *zone = level_add_object(level, builder->zones, id, ZONE_CLASS);
    Box box = build_box(level, rect);
    zone->name = arena_text(&level->arena, path_stem(map->path).text);
    zone->position = box.min;
    zone->size = box_size(box);
    zone->location = location_in(map->path, 0);
}

static ObjectPlacer placer_for(const WingBuilder *builder, int index, RoomVariant variant) {
    return (ObjectPlacer){builder->game, builder->wing, builder->kit->map, index, variant};
}

static void add_room(WingBuilder *builder, int index, const Room *room, RoomVariant variant,
                     bool keeps_start) {
    const WingRoom *placed = &builder->wing->rooms.items[index];
    BlockRect rect = wing_room_rect(placed);
    map_merge_paste(&builder->merge, room->map, variant, room->map->extent, rect_tiles(rect).left,
                    rect_tiles(rect).top);
    for (int i = 0; i < rect.size.x * rect.size.y; i++)
        claim(builder, (Blocks){rect.at.x + i % rect.size.x, rect.at.y + i / rect.size.x});
    for (DoorSet shut = room_doors(room, variant.is_mirrored) & ~placed->open; shut;
         shut &= shut - 1)
        seal(builder, rect, __builtin_ctz(shut));
    ObjectPlacer placer = placer_for(builder, index, variant);
    placer.keeps_start = keeps_start;
    placer.keeps_exit = room->role == ROLE_BOSS;
    place_room_objects(&builder->merge, &placer, room->map);
    add_zone(builder, wing_object_id(index, 0), room->map, rect);
}

static KitPiece piece_of(Hallway hallway) {
    return side_is_vertical(door_side(hallway.door)) ? PIECE_HALLWAY : PIECE_SHAFT;
}

/* Adds the objects of the hallway that leads to the room at `index`. */
static void add_hallway_objects(WingBuilder *builder, int index) {
    Hallway hallway = builder->wing->hallways.items[index - 1];
    BlockRect rect = wing_hallway_rect(builder->wing, hallway);
    ObjectPlacer placer = placer_for(builder, index, wing_room_variant(builder->wing, index));
    for (int i = 0; i < hallway.length && placer.variant.number; i++) {
        Blocks block = {rect.at.x + i % rect.size.x, rect.at.y + i / rect.size.x};
        place_piece_objects(&builder->merge, &placer,
                            kit_piece(builder->kit, piece_of(hallway), block), block, i);
    }
    add_zone(builder, wing_object_id(index, HALLWAY_ZONE_ID), builder->kit->map, rect);
}

static WingBuilder begin(const Wing *wing, const RoomLibrary *library, const Room *first) {
    const Kit *kit = library_kit_for(library, first);
    WingBuilder builder = {wing, library->game, kit,
                           map_merge_begin(recipe_heading(wing).text, kit->map)};
    Level *level = builder.merge.level;
    builder.zones = level_add_layer(level, LAYER_OBJECTS, "rooms");
    level_add_property(level, &level->properties, "rollick_version",
                       text_format("%d", LEVEL_VERSION).text);
    level_add_property(level, &level->properties, "music", level_text(kit->map, "music", ""));
    level_add_property(level, &level->properties, "seed", text_format("%" PRIu64, wing->seed).text);
    const Property *ambient = property_find(&kit->map->properties, "ambient");
    if (ambient) *LIST_PUSH(&level->arena, &level->properties) = *ambient;
    return builder;
}

static Level *finish(WingBuilder *builder, bool is_whole, Problems *problems) {
    const Wing *wing = builder->wing;
    for (int i = 0; i < wing->hallways.count; i++) {
        Hallway hallway = wing->hallways.items[i];
        fill(builder, wing_hallway_rect(wing, hallway), piece_of(hallway));
    }
    for (int i = 0; i < wing->rooms.count; i++)
        fill_round(builder, wing_room_rect(&wing->rooms.items[i]));
    for (int i = 0; i < wing->hallways.count; i++)
        fill_round(builder, wing_hallway_rect(wing, wing->hallways.items[i]));
    Level *level = map_merge_finish(&builder->merge);
    if (builder->merge.has_too_many_tiles)
        is_whole = fail(problems, location_in(level->path, 0),
                        "over the limit of %d tilesets in a wing, of %d tiles each",
                        MAX_WING_TILESETS, MAX_WING_TILESET_TILES);
    if (is_whole) return level;
    level_free(level);
    return NULL;
}

static bool check_grid(const WingBuilder *builder, const Room *room, Problems *problems) {
    const Level *kit = builder->kit->map, *map = room->map;
    return (kit->tile_width == map->tile_width && kit->tile_height == map->tile_height) ||
           fail(problems, location_in(map->path, 0),
                "its grid is %d x %d px, and that of '%s' is %d x %d", map->tile_width,
                map->tile_height, kit->path, kit->tile_width, kit->tile_height);
}

static bool check_room(const WingRoom *placed, const RoomLibrary *library, FileLocation location,
                       Problems *problems) {
    const Room *room = library_find(library, placed->name);
    if (!room)
        return fail(problems, location, "the wing has %s, which is no longer in '%s'",
                    room_describe(placed->name).text, library->folder);
    DoorSet lost = placed->open & ~room_doors(room, placed->is_mirrored);
    return !lost ||
           fail(problems, location, "the wing uses a door on the %s side that '%s' no longer has",
                SIDE_NAMES[door_side(__builtin_ctz(lost))], room->map->path);
}

Level *build_wing(const Wing *wing, const RoomLibrary *library, FileLocation location,
                  Problems *problems) {
    for (int i = 0; i < wing->rooms.count; i++)
        if (!check_room(&wing->rooms.items[i], library, location, problems)) return NULL;
    WingBuilder builder = begin(wing, library, library_find(library, wing->rooms.items[0].name));
    bool is_whole = true;
    for (int i = 0; i < wing->rooms.count && is_whole; i++) {
        const Room *room = library_find(library, wing->rooms.items[i].name);
        is_whole = check_grid(&builder, room, problems);
        add_room(&builder, i, room, wing_room_variant(wing, i), i == 0);
    }
    for (int i = 1; i < wing->rooms.count; i++) add_hallway_objects(&builder, i);
    Level *level = finish(&builder, is_whole, problems);
    if (level) level->recipe = recipe_write(wing, &level->arena);
    return level;
}

Level *build_single_room(const Wing *wing, const Room *room, RoomVariant variant,
                         const RoomLibrary *library, Vec2 feet, Problems *problems) {
    WingBuilder builder = begin(wing, library, room);
    add_room(&builder, 0, room, variant, false);
    level_add_object(builder.merge.level, builder.zones, 1, library->game->types[0]->name)
        ->position = feet;
    return finish(&builder, check_grid(&builder, room, problems), problems);
}

const Level *build_map_of(const Level *level, int room) {
    const char *path = level_object(level, wing_object_id(room, 0))->location.file;
    for (int i = 0; i < level->parts.count; i++)
        if (strcmp(level->parts.items[i]->path, path) == 0) return level->parts.items[i];
    return NULL;
}
