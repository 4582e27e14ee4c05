#include "audit.h"

#include <inttypes.h>

#include "content/placing.h"
#include "physics/collision/surface.h"
#include "support/test.h"

#define require(condition, why)                                                                    \
    assert_that(condition, "seed %" PRIu64 ", %s wing: %s", wing->seed, SIDE_NAMES[wing->side], why)

/* Marks a rectangle's blocks with `owner` plus 1. Rooms are numbered first, and then hallways. */
static void own(const Wing *wing, Cells *owners, Arena *arena, BlockRect rect, int owner) {
    for (int y = rect.at.y; y < rect.at.y + rect.size.y; y++) {
        for (int x = rect.at.x; x < rect.at.x + rect.size.x; x++) {
            require(!cells_get(owners, x, y), "two things overlap");
            cells_set(owners, arena, x, y, (uint32_t)owner + 1);
        }
    }
}

static Cells find_owners(const Wing *wing, Arena *arena) {
    Cells owners = {0};
    for (int i = 0; i < wing->rooms.count; i++)
        own(wing, &owners, arena, wing_room_rect(&wing->rooms.items[i]), i);
    for (int i = 0; i < wing->hallways.count; i++)
        own(wing, &owners, arena, wing_hallway_rect(wing, wing->hallways.items[i]),
            wing->rooms.count + i);
    return owners;
}

static DoorSlot door_in_block(const Wing *wing, const WingRoom *room, Side side, Blocks block) {
    DoorSlot door =
        door_at(side, side_is_vertical(side) ? block.y - room->at.y : block.x - room->at.x);
    require(blocks_are_same(door_block(wing_room_rect(room), door), block),
            "a hallway misses its room");
    return door;
}

static void audit_hallways(const Wing *wing, Arena *arena) {
    Cells owners = find_owners(wing, arena);
    DoorSet *used = ARENA_NEW(arena, DoorSet, wing->rooms.count);
    for (int i = 0; i < wing->hallways.count; i++) {
        Hallway hallway = wing->hallways.items[i];
        Side way = door_side(hallway.door);
        require(hallway.from <= i, "a room is not connected to the start");
        Blocks end =
            blocks_along(door_block(wing_room_rect(&wing->rooms.items[hallway.from]), hallway.door),
                         way, hallway.length + 1);
        require(cells_get(&owners, end.x, end.y) == (uint32_t)i + 2, "a hallway dangles");
        used[hallway.from] |= doors_of(hallway.door);
        used[i + 1] |=
            doors_of(door_in_block(wing, &wing->rooms.items[i + 1], side_opposite(way), end));
    }
    for (int i = 0; i < wing->rooms.count; i++) {
        int to_boss = wing->hallways.items[wing->hallways.count - 1].from == i;
        require(wing->rooms.items[i].open == used[i], "a doorway leads into nothing");
        require(__builtin_popcount(used[i]) <= 3 + to_boss, "a room grew more than two hallways");
    }
}

static int far_edge(const WingRoom *room, Side way) {
    const int edges[] = {-room->at.y, room->at.x + room->name.size.x,
                         room->at.y + room->name.size.y, -room->at.x};
    return edges[way];
}

void audit_layout(const Wing *wing, const WingPlan *plan, const RoomLibrary *library) {
    int last = wing->rooms.count - 1;
    require(last == plan->room_count + 1 && wing->hallways.count == last, "the count is wrong");
    require(door_side(wing->hallways.items[0].door) == plan->direction, "it starts the wrong way");
    int furthest =
        far_edge(&wing->rooms.items[wing->hallways.items[last - 1].from], plan->direction);
    for (int i = 0; i <= last; i++) {
        const WingRoom *placed = &wing->rooms.items[i];
        const Room *room = library_find(library, placed->name);
        bool is_side_room = role_in_layout(room->role) >= ROLE_TREASURE;
        require((room->role == ROLE_START) == (i == 0) && (room->role == ROLE_BOSS) == (i == last),
                "a room has the wrong role");
        require(!is_side_room || __builtin_popcount(placed->open) == 1, "a side room leads on");
        require(!(placed->open & ~room_doors(room, placed->is_mirrored)),
                "a door is not in its room");
        require(placed->variant >= 1 && placed->variant <= room->highest.number &&
                    placed->is_mirrored <= room->highest.is_mirrored,
                "a room has no such variant");
        require(i == last || is_side_room || far_edge(placed, plan->direction) <= furthest,
                "the boss room is not beyond the furthest room");
    }
    Arena arena = {0};
    audit_hallways(wing, &arena);
    arena_free(&arena);
}

/* ---- Tiles ---- */

static bool is_open(const Level *level, int x, int y) {
    for (int i = 0; i < level->layers.count; i++) {
        const Layer *layer = level->layers.items[i];
        uint32_t gid = layer->cells.chunks.count && text_is(layer->name, "solid")
                           ? cells_get(&layer->cells, x, y)
                           : 0;
        if (gid && surface_of_tile(level_tile(level, gid), surface_of_layer(layer, "solid")) ==
                       SOLID_BLOCK)
            return false;
    }
    return true;
}

typedef struct TilePosition {
    int x, y;
} TilePosition;

static TilePosition find_only(const Wing *wing, const Level *level, const char *class) {
    Vec2 feet = {0};
    int count = 0;
    for (int i = 0; i < level->objects.count; i++) {
        if (!text_is(level->objects.items[i]->class, class)) continue;
        feet = object_feet(level, level->objects.items[i]);
        count++;
    }
    require(count == 1, text_format("there is not just one %s", class).text);
    return (TilePosition){(int)floor(feet.x / level->tile_width),
                          (int)floor((feet.y - 1) / level->tile_height)};
}

static int block_of(int tile) { return (tile & -BLOCK_TILES) / BLOCK_TILES; }

/* Open space may touch a room's edge only at an open door. */
static void audit_tile(const Wing *wing, int owner, TilePosition tile) {
    require(owner >= 0, "open space leaks into the rock");
    if (owner >= wing->rooms.count) return;
    const WingRoom *room = &wing->rooms.items[owner];
    CellRange tiles = rect_tiles(wing_room_rect(room));
    const bool is_at[] = {tile.y == tiles.top, tile.x == tiles.right - 1,
                          tile.y == tiles.bottom - 1, tile.x == tiles.left};
    for (int side = 0; side < SIDE_COUNT; side++)
        require(!is_at[side] || doors_have(room->open, door_in_block(wing, room, (Side)side,
                                                                     (Blocks){block_of(tile.x),
                                                                              block_of(tile.y)})),
                "a doorway is not sealed");
}

void audit_level(const Wing *wing, const Level *level) {
    Arena arena = {0};
    Cells owners = find_owners(wing, &arena), reached = {0};
    bool *is_entered = ARENA_NEW(&arena, bool, 2 * wing->rooms.count);
    LIST(TilePosition) stack = {0};
    *LIST_PUSH(&arena, &stack) = find_only(wing, level, "player");
    while (stack.count) {
        TilePosition tile = stack.items[--stack.count];
        if (cells_get(&reached, tile.x, tile.y) || !is_open(level, tile.x, tile.y)) continue;
        cells_set(&reached, &arena, tile.x, tile.y, 1);
        int owner = (int)cells_get(&owners, block_of(tile.x), block_of(tile.y)) - 1;
        audit_tile(wing, owner, tile);
        is_entered[owner] = true;
        for (int side = 0; side < SIDE_COUNT; side++) {
            Blocks next = blocks_along((Blocks){tile.x, tile.y}, (Side)side, 1);
            *LIST_PUSH(&arena, &stack) = (TilePosition){next.x, next.y};
        }
    }
    for (int i = 0; i < wing->rooms.count; i++) require(is_entered[i], "a room is walled off");
    TilePosition exit = find_only(wing, level, "exit");
    require(cells_get(&reached, exit.x, exit.y), "the exit is walled off");
    arena_free(&arena);
}
