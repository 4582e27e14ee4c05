#include "dungeon/build.h"

#include <string.h>

#include "dungeon/furnish.h"
#include "dungeon/recipe.h"

/* Rock reaches this far round everything, which is further than the camera sees. */
static const Blocks ROCK_MARGIN = {3, 2};

typedef struct WingBuilder {
    const Wing *wing;
    const Game *game;
    const Kit *kit;
    Collage collage;
    Cells filled; /* by block */
    Layer *zones;
} WingBuilder;

Box build_box(const Level *level, Plot plot) {
    CellRange tiles = plot_tiles(plot);
    double width = level->tile_width, height = level->tile_height;
    return (Box){{tiles.left * width, tiles.top * height},
                 {tiles.right * width, tiles.bottom * height}};
}

/* Marks a block as filled. False if it was already. */
static bool claim(WingBuilder *builder, Blocks block) {
    if (cells_get(&builder->filled, block.x, block.y)) return false;
    cells_set(&builder->filled, &builder->collage.arena, block.x, block.y, 1);
    return true;
}

static void fill(WingBuilder *builder, Plot plot, Piece piece) {
    for (Blocks block = plot.at; block.y < plot.at.y + plot.size.y; block.y++)
        for (block.x = plot.at.x; block.x < plot.at.x + plot.size.x; block.x++)
            if (claim(builder, block))
                collage_paste(&builder->collage, builder->kit->map,
                              kit_piece(builder->kit, piece, block), block.x * BLOCK_TILES,
                              block.y * BLOCK_TILES);
}

static void fill_round(WingBuilder *builder, Plot plot) {
    fill(builder,
         (Plot){{plot.at.x - ROCK_MARGIN.x, plot.at.y - ROCK_MARGIN.y},
                {plot.size.x + 2 * ROCK_MARGIN.x, plot.size.y + 2 * ROCK_MARGIN.y}},
         PIECE_ROCK);
}

static void seal(WingBuilder *builder, Plot room, Door door) {
    Side side = door_side(door);
    Blocks block = door_block(room, door);
    CellRange piece = kit_piece(builder->kit, (Piece)(PIECE_SEAL + (int)side), block);
    int x = block.x * BLOCK_TILES + (side == SIDE_EAST ? BLOCK_TILES - SEAL_TILES : 0);
    int y = block.y * BLOCK_TILES + (side == SIDE_SOUTH ? BLOCK_TILES - SEAL_TILES : 0);
    collage_erase(&builder->collage,
                  (CellRange){x, y, x + piece.right - piece.left, y + piece.bottom - piece.top});
    collage_paste(&builder->collage, builder->kit->map, piece, x, y);
}

static void add_zone(WingBuilder *builder, int index, const Room *room, Plot plot) {
    Level *level = builder->collage.level;
    Object *zone = level_add_object(level, builder->zones, wing_object_id(index, 0), ZONE_CLASS);
    Box box = build_box(level, plot);
    zone->name = arena_text(&level->arena, path_stem(room->map->path).text);
    zone->position = box.min;
    zone->size = box_size(box);
    zone->location = location_in(room->map->path, 0);
}

static void add_room(WingBuilder *builder, int index, const Room *room, bool keeps_start) {
    const WingRoom *placed = &builder->wing->rooms.items[index];
    Plot plot = wing_room_plot(placed);
    collage_paste(&builder->collage, room->map, room->map->extent, plot_tiles(plot).left,
                  plot_tiles(plot).top);
    for (int i = 0; i < plot.size.x * plot.size.y; i++)
        claim(builder, (Blocks){plot.at.x + i % plot.size.x, plot.at.y + i / plot.size.x});
    for (Doors shut = room->doors & ~placed->open; shut; shut &= shut - 1)
        seal(builder, plot, __builtin_ctz(shut));
    furnish(&builder->collage, (Furnishing){builder->game, room, placed, index, keeps_start});
    add_zone(builder, index, room, plot);
}

static WingBuilder begin(const Wing *wing, const Library *library, const Room *first) {
    const Kit *kit = library_kit_for(library, first);
    WingBuilder builder = {wing, library->game, kit,
                           collage_begin(recipe_heading(wing).text, kit->map)};
    Level *level = builder.collage.level;
    builder.zones = level_add_layer(level, LAYER_OBJECTS, "rooms");
    level_add_property(level, &level->properties, "rollick_version",
                       text_format("%d", LEVEL_VERSION).text);
    level_add_property(level, &level->properties, "music", level_text(kit->map, "music", ""));
    return builder;
}

static Level *finish(WingBuilder *builder, bool is_whole, Problems *problems) {
    const Wing *wing = builder->wing;
    for (int i = 0; i < wing->hallways.count; i++) {
        Hallway hallway = wing->hallways.items[i];
        fill(builder, wing_hallway_plot(wing, hallway),
             side_is_upright(door_side(hallway.door)) ? PIECE_HALLWAY : PIECE_SHAFT);
    }
    for (int i = 0; i < wing->rooms.count; i++)
        fill_round(builder, wing_room_plot(&wing->rooms.items[i]));
    for (int i = 0; i < wing->hallways.count; i++)
        fill_round(builder, wing_hallway_plot(wing, wing->hallways.items[i]));
    Level *level = collage_finish(&builder->collage);
    if (builder->collage.has_too_many_tiles)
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

static bool check_room(const WingRoom *placed, const Library *library, FileLocation location,
                       Problems *problems) {
    const Room *room = library_find(library, placed->name);
    if (!room)
        return fail(problems, location, "the wing has %s, which is no longer in '%s'",
                    room_describe(placed->name).text, library->folder);
    Doors lost = placed->open & ~room->doors;
    return !lost || fail(problems, location, "the wing uses a %s door that '%s' no longer has",
                         SIDE_NAMES[door_side(__builtin_ctz(lost))], room->map->path);
}

static void add_damage(Level *level, const Wing *wing) {
    ShortText list = text_format("%d", wing->damage[0]);
    for (int slot = 1; slot < MAX_PLAYERS; slot++)
        list = text_format("%s %d", list.text, wing->damage[slot]);
    level_add_property(level, &level->properties, START_DAMAGE, list.text);
}

Level *build_wing(const Wing *wing, const Library *library, FileLocation location,
                  Problems *problems) {
    for (int i = 0; i < wing->rooms.count; i++)
        if (!check_room(&wing->rooms.items[i], library, location, problems)) return NULL;
    WingBuilder builder = begin(wing, library, library_find(library, wing->rooms.items[0].name));
    bool is_whole = true;
    for (int i = 0; i < wing->rooms.count && is_whole; i++) {
        const Room *room = library_find(library, wing->rooms.items[i].name);
        is_whole = check_grid(&builder, room, problems);
        add_room(&builder, i, room, i == 0);
    }
    if (wing_has_damage(wing)) add_damage(builder.collage.level, wing);
    Level *level = finish(&builder, is_whole, problems);
    if (level) level->recipe = recipe_write(wing, &level->arena);
    return level;
}

Level *build_trial(const Wing *wing, const Room *room, const Library *library, Vec2 feet,
                   Problems *problems) {
    WingBuilder builder = begin(wing, library, room);
    add_room(&builder, 0, room, false);
    level_add_object(builder.collage.level, builder.zones, 1, library->game->types[0]->name)
        ->position = feet;
    return finish(&builder, check_grid(&builder, room, problems), problems);
}

const Level *build_map_of(const Level *level, int room) {
    const char *path = level_object(level, wing_object_id(room, 0))->location.file;
    for (int i = 0; i < level->parts.count; i++)
        if (strcmp(level->parts.items[i]->path, path) == 0) return level->parts.items[i];
    return NULL;
}
