/* 1. A hallway leaves the start in the preferred direction.
 * 2. At a hallway's end, a size class that fits is picked, and then a room of it.
 * 3. That room grows one or two hallways, from doors that have space outside.
 * 4. At the room count, hallways that lead nowhere are removed.
 * 5. The room that is furthest in the preferred direction gets a hallway to the boss room.
 * 6. Treasure, shops and rests are put at the ends of branches.
 *
 * When it is stuck, it takes back its latest rooms and tries again.
 */
#include "dungeon/layout/seeder.h"

#include "dungeon/layout/room_pool.h"

enum {
    MOST_BRANCHES = 2,
    MOST_BACKTRACKS = 1000, /* in a row, without getting further */
    BACKTRACKS_BEFORE_RESTART = 256,
    AHEAD_WEIGHT = 6, /* the odds of picking a door that faces the wing's direction */
    ASIDE_WEIGHT = 3,
    BACK_WEIGHT = 1,
};

/* One way to put a room at the end of a hallway. */
typedef struct RoomPlacement {
    const Room *room;
    DoorSlot door;
    Blocks at;
    bool is_mirrored;
} RoomPlacement;

typedef struct Seeder {
    Wing *wing;
    const WingPlan *plan;
    const RoomLibrary *library;
    RoomPool pool;
    Random random;
    Arena arena;
    Cells taken;            /* nonzero for each block that a room or hallway covers */
    LIST(Hallway) dangling; /* hallways that have been laid, but have no room at their end yet */
    LIST(RoomPlacement) placements;
    int *uses; /* how many times the wing uses each of the library's rooms */
    bool may_repeat;
    int ordinary_count;        /* how many ordinary rooms the wing is to have */
    LIST(RoomRole) side_rooms; /* and the roles of the others */
    int furthest; /* no side room may go beyond this far edge, while there is a choice */
    DeadEnds dead_ends[ROLE_COUNT];
} Seeder;

/* ---- Space ---- */

static void set_taken(Seeder *seeder, BlockRect rect, bool is_taken) {
    for (int y = 0; y < rect.size.y; y++)
        for (int x = 0; x < rect.size.x; x++)
            cells_set(&seeder->taken, &seeder->arena, rect.at.x + x, rect.at.y + y, is_taken);
}

static bool is_free(const Seeder *seeder, BlockRect rect, int reach) {
    if (rect.at.x < -reach || rect.at.x > reach || rect.at.y < -reach || rect.at.y > reach)
        return false;
    for (int y = 0; y < rect.size.y; y++)
        for (int x = 0; x < rect.size.x; x++)
            if (cells_get(&seeder->taken, rect.at.x + x, rect.at.y + y)) return false;
    return true;
}

/* Returns how many blocks from the origin a room may be. Ordinary rooms keep back from the limit,
 * so that the boss room fits beyond them. */
static int reach_of(RoomRole role) {
    return MAX_WING_REACH - (role == ROLE_BOSS ? 0 : 2 * (MAX_ROOM_BLOCKS + MAX_HALLWAY_BLOCKS));
}

static void set_hallway(Seeder *seeder, Hallway hallway, bool is_there) {
    DoorSet *open = &seeder->wing->rooms.items[hallway.from].open;
    *open = is_there ? *open | doors_of(hallway.door) : *open & ~doors_of(hallway.door);
    set_taken(seeder, wing_hallway_rect(seeder->wing, hallway), is_there);
}

/* ---- Rooms ---- */

static int *uses_of(const Seeder *seeder, const Room *room) {
    return &seeder->uses[room - seeder->library->rooms.items];
}

static const Room *room_at(const Seeder *seeder, int index) {
    return library_find(seeder->library, seeder->wing->rooms.items[index].name);
}

static void add_room(Seeder *seeder, RoomPlacement placement, DoorSet open) {
    const Room *room = placement.room;
    *LIST_PUSH(&seeder->wing->arena, &seeder->wing->rooms) =
        (WingRoom){room->name, placement.at, open,
                   1 + random_below(&seeder->random, room->highest.number), placement.is_mirrored};
    set_taken(seeder, (BlockRect){placement.at, room->name.size}, true);
    ++*uses_of(seeder, room);
}

/* Returns how far a rectangle's far edge is from the origin in the direction `way`, in blocks. */
static int far_edge_along(BlockRect rect, Side way) {
    Blocks edge = door_block(rect, door_at(way, 0)), step = blocks_along((Blocks){0}, way, 1);
    return edge.x * step.x + edge.y * step.y;
}

/* Lists the ways in which a room can have one of its doors on `side` in the block `end`. */
static void add_placements(Seeder *seeder, const Room *room, bool is_mirrored, Side side,
                           Blocks end) {
    RoomRole role = role_in_layout(room->role);
    for (DoorSet left = room_doors(room, is_mirrored) & doors_on(side); left; left &= left - 1) {
        DoorSlot door = __builtin_ctz(left);
        Blocks inside = door_block((BlockRect){.size = room->name.size}, door);
        BlockRect rect = {{end.x - inside.x, end.y - inside.y}, room->name.size};
        if (is_free(seeder, rect, reach_of(role)) &&
            (role < ROLE_TREASURE ||
             far_edge_along(rect, seeder->plan->direction) <= seeder->furthest))
            *LIST_PUSH(&seeder->arena, &seeder->placements) =
                (RoomPlacement){room, door, rect.at, is_mirrored};
    }
}

static void find_placements(Seeder *seeder, Hallway hallway, RoomRole role) {
    Side way = door_side(hallway.door);
    BlockRect from = wing_room_rect(&seeder->wing->rooms.items[hallway.from]);
    Blocks end = blocks_along(door_block(from, hallway.door), way, hallway.length + 1);
    const RoomList *rooms = &seeder->pool.of[role];
    seeder->placements.count = 0;
    for (int i = 0; i < rooms->count; i++) {
        const Room *room = rooms->items[i];
        int most_uses = seeder->may_repeat ? room->most_uses : 1;
        if (most_uses && *uses_of(seeder, room) >= most_uses) continue;
        add_placements(seeder, room, false, side_opposite(way), end);
        if (room->highest.is_mirrored) add_placements(seeder, room, true, side_opposite(way), end);
    }
}

/* Reservoir sampling: keeping the nth candidate with a chance of 1 in n makes every candidate
 * equally likely. */
static bool is_chosen(Seeder *seeder, int nth) { return random_below(&seeder->random, nth) == 0; }

/* Picks a size class at random, then one of its least used rooms, and then one of that room's
 * placements. A room is no likelier for having several doors that fit. */
static RoomPlacement choose_placement(Seeder *seeder) {
    const RoomPlacement *placements = seeder->placements.items, *chosen = placements,
                        *end = placements + seeder->placements.count;
    int classes = 1, equals = 1, ways = 1;
    for (const RoomPlacement *next = placements + 1; next < end; next++)
        if (!blocks_are_same(next->room->name.size, next[-1].room->name.size) &&
            is_chosen(seeder, ++classes))
            chosen = next;

    for (const RoomPlacement *next = chosen + 1;
         next < end && blocks_are_same(next->room->name.size, chosen->room->name.size); next++) {
        if (next->room == next[-1].room) continue;
        int more_uses = *uses_of(seeder, next->room) - *uses_of(seeder, chosen->room);
        if (more_uses < 0) equals = 0;
        if (more_uses <= 0 && is_chosen(seeder, ++equals)) chosen = next;
    }
    while (chosen + ways < end && chosen[ways].room == chosen->room) ways++;
    return chosen[random_below(&seeder->random, ways)];
}

/* Puts a room at the end of a hallway, or else removes the hallway. */
static bool finish_hallway(Seeder *seeder, Hallway hallway, RoomRole role) {
    find_placements(seeder, hallway, role);
    if (seeder->placements.count == 0) {
        seeder->dead_ends[role].no_space |= 1U << door_side(hallway.door);
        set_hallway(seeder, hallway, false);
        return false;
    }
    RoomPlacement placement = choose_placement(seeder);
    *LIST_PUSH(&seeder->wing->arena, &seeder->wing->hallways) = hallway;
    add_room(seeder, placement, doors_of(placement.door));
    return true;
}

/* ---- Hallways ---- */

/* Picks a door at random, favouring the wing's direction, and removes it from the set. */
static DoorSlot pick_door(Seeder *seeder, DoorSet *doors) {
    Side ahead = seeder->plan->direction;
    DoorSlot chosen = 0;
    int total = 0;
    for (DoorSet left = *doors; left; left &= left - 1) {
        Side side = door_side(__builtin_ctz(left));
        int weight = side == ahead                  ? AHEAD_WEIGHT
                     : side == side_opposite(ahead) ? BACK_WEIGHT
                                                    : ASIDE_WEIGHT;
        total += weight;
        if (random_below(&seeder->random, total) < weight) chosen = __builtin_ctz(left);
    }
    *doors &= ~doors_of(chosen);
    return chosen;
}

/* Returns the unused doors of the room at `index` that some room of this role could be joined
 * to. */
static DoorSet usable_doors(Seeder *seeder, int index, RoomRole role) {
    const WingRoom *placed = &seeder->wing->rooms.items[index];
    DoorSet doors = room_doors(room_at(seeder, index), placed->is_mirrored) & ~placed->open;
    if (index == 0) doors &= doors_on(seeder->plan->direction);
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (seeder->pool.doors[role] & doors_on(side_opposite((Side)side))) continue;
        if (doors & doors_on((Side)side)) seeder->dead_ends[role].unmatched |= 1U << side;
        doors &= ~doors_on((Side)side);
    }
    return doors;
}

/* Lays a hallway, if its blocks and the one beyond its end are free. Returns whether it did. */
static bool begin_hallway(Seeder *seeder, Hallway hallway) {
    BlockRect from = wing_room_rect(&seeder->wing->rooms.items[hallway.from]);
    if (!is_free(seeder, hallway_rect(from, hallway.door, hallway.length + 1), MAX_WING_REACH))
        return false;
    set_hallway(seeder, hallway, true);
    return true;
}

static void branch(Seeder *seeder, int index) {
    /* Every room but the start has one door open already, by which it was reached. */
    int open = __builtin_popcount(seeder->wing->rooms.items[index].open);
    int allowed = index == 0 ? 1 - open : MOST_BRANCHES + 1 - open;
    int wanted = lesser_int(allowed, 1 + random_below(&seeder->random, MOST_BRANCHES));
    for (DoorSet doors = usable_doors(seeder, index, ROLE_ORDINARY); doors && wanted > 0;) {
        Hallway hallway = {index, pick_door(seeder, &doors)};
        hallway.length = 1 + random_below(&seeder->random, seeder->plan->longest_hallway);
        while (hallway.length > 0 && !begin_hallway(seeder, hallway)) hallway.length--;
        if (hallway.length == 0) continue;
        *LIST_PUSH(&seeder->arena, &seeder->dangling) = hallway;
        wanted--;
    }
}

/* Removes a dangling hallway from the list, and returns it. Half the time it is the newest, which
 * makes a long path. Otherwise it is a random one, which makes a side branch. */
static Hallway next_dangling(Seeder *seeder) {
    Hallway *hallways = seeder->dangling.items;
    int last = --seeder->dangling.count;
    int index = is_chosen(seeder, 2) ? last : random_below(&seeder->random, last + 1);
    Hallway hallway = hallways[index];
    hallways[index] = hallways[last];
    return hallway;
}

/* ---- The whole wing ---- */

static bool is_full(const Seeder *seeder) {
    return seeder->wing->rooms.count > seeder->ordinary_count;
}

static void add_ordinary_rooms(Seeder *seeder) {
    while (seeder->dangling.count && !is_full(seeder))
        if (finish_hallway(seeder, next_dangling(seeder), ROLE_ORDINARY))
            branch(seeder, seeder->wing->rooms.count - 1);
    while (seeder->dangling.count)
        set_hallway(seeder, seeder->dangling.items[--seeder->dangling.count], false);
}

static bool add_boss_room_to(Seeder *seeder, int index) {
    DoorSet usable = usable_doors(seeder, index, ROLE_BOSS),
            ahead = doors_on(seeder->plan->direction);
    for (DoorSet doors = usable & ahead ? usable & ahead : usable; doors;) {
        Hallway hallway = {index, pick_door(seeder, &doors), seeder->plan->longest_hallway};
        for (; hallway.length <= MAX_HALLWAY_BLOCKS && begin_hallway(seeder, hallway);
             hallway.length++)
            if (finish_hallway(seeder, hallway, ROLE_BOSS)) return true;
    }
    return false;
}

/* Tries to join the boss room to each of the rooms that are furthest in the wing's direction. If
 * that fails, sets `failed_room` to the newest of those rooms. */
static bool add_boss_room(Seeder *seeder, int *failed_room) {
    const Wing *wing = seeder->wing;
    Side way = seeder->plan->direction;
    int furthest = INT32_MIN;
    for (int i = 1; i < wing->rooms.count; i++)
        furthest =
            greater_int(furthest, far_edge_along(wing_room_rect(&wing->rooms.items[i]), way));
    seeder->furthest = seeder->may_repeat ? INT32_MAX : furthest;
    for (int i = 1; i < wing->rooms.count; i++) {
        if (far_edge_along(wing_room_rect(&wing->rooms.items[i]), way) != furthest) continue;
        if (add_boss_room_to(seeder, i)) return true;
        *failed_room = i;
    }
    return false;
}

static bool add_side_room_to(Seeder *seeder, int index, RoomRole role) {
    for (DoorSet doors = usable_doors(seeder, index, role); doors;) {
        Hallway hallway = {index, pick_door(seeder, &doors), 1};
        for (; hallway.length <= seeder->plan->longest_hallway && begin_hallway(seeder, hallway);
             hallway.length++)
            if (finish_hallway(seeder, hallway, role)) return true;
    }
    return false;
}

/* Treasure goes beyond a dead end if it can, so that a wrong turn is rewarded. A rest goes near the
 * boss. */
static bool add_side_room(Seeder *seeder, RoomRole role) {
    const Wing *wing = seeder->wing;
    int count = seeder->ordinary_count;
    int first = role == ROLE_REST ? wing->hallways.items[count].from - 1
                                  : random_below(&seeder->random, count);
    for (int most_open = role == ROLE_TREASURE ? 1 : MOST_BRANCHES; most_open <= MOST_BRANCHES;
         most_open++)
        for (int i = 0; i < count; i++) {
            int index = 1 + (first + count - i) % count;
            if (__builtin_popcount(wing->rooms.items[index].open) <= most_open &&
                add_side_room_to(seeder, index, role))
                return true;
        }
    return false;
}

/* Returns the role for which there was no place, or ROLE_ORDINARY once all have been added. The
 * boss room is then moved to the end of the list; no hallway leaves it or them. */
static RoomRole add_side_rooms(Seeder *seeder) {
    Wing *wing = seeder->wing;
    for (int i = 0; i < seeder->side_rooms.count; i++)
        if (!add_side_room(seeder, seeder->side_rooms.items[i])) return seeder->side_rooms.items[i];
    int boss = seeder->ordinary_count + 1, last = wing->rooms.count - 1;
    WingRoom room = wing->rooms.items[boss];
    Hallway hallway = wing->hallways.items[boss - 1];
    wing->rooms.items[boss] = wing->rooms.items[last];
    wing->hallways.items[boss - 1] = wing->hallways.items[last - 1];
    wing->rooms.items[last] = room;
    wing->hallways.items[last - 1] = hallway;
    return ROLE_ORDINARY;
}

/* Returns how many rooms to take back. One is usually enough, and more would undo good work, but
 * the mistake may be older. So it is two on every 4th backtrack, four on every 16th, and so on. */
static int depth_at(int backtracks) {
    if (backtracks % BACKTRACKS_BEFORE_RESTART == 0) return MAX_WING_ROOMS;
    return 1 << __builtin_ctz((unsigned)backtracks) / 2;
}

/* Removes all but the first `kept` rooms, and grows new hallways from the rooms that led to
 * them. */
static void backtrack(Seeder *seeder, int kept) {
    Wing *wing = seeder->wing;
    int count = wing->rooms.count;
    for (int i = count - 1; i >= kept; i--) {
        --*uses_of(seeder, room_at(seeder, i));
        set_taken(seeder, wing_room_rect(&wing->rooms.items[i]), false);
        set_hallway(seeder, wing->hallways.items[i - 1], false);
    }
    for (int i = kept; i < count; i++)
        if (wing->hallways.items[i - 1].from < kept)
            branch(seeder, wing->hallways.items[i - 1].from);
    wing->rooms.count = kept;
    wing->hallways.count = kept - 1;
}

static bool grow(Seeder *seeder, Problems *problems) {
    const RoomList *starts = &seeder->pool.of[ROLE_START];
    add_room(seeder, (RoomPlacement){starts->items[random_below(&seeder->random, starts->count)]},
             0);
    int most_rooms = 0;
    RoomRole lacking = ROLE_ORDINARY;
    for (int backtracks = 1; backtracks < MOST_BACKTRACKS; backtracks++) {
        branch(seeder, 0);
        add_ordinary_rooms(seeder);
        int count = seeder->wing->rooms.count, failed_room = count - 1;
        if (is_full(seeder)) {
            RoomRole failed =
                add_boss_room(seeder, &failed_room) ? add_side_rooms(seeder) : ROLE_BOSS;
            if (failed == ROLE_ORDINARY) return true;
            if (failed > lacking) lacking = failed;
        }
        if (count > most_rooms) backtracks = 1;
        most_rooms = greater_int(most_rooms, count);
        backtrack(seeder, greater_int(1, failed_room + 1 - depth_at(backtracks)));
    }
    room_pool_explain_failure(&seeder->pool, lacking, seeder->dead_ends[lacking],
                              seeder->plan->direction, problems);
    return false;
}

/* Side rooms are at most half of a wing. A role that no room has is left out. */
static void count_rooms(Seeder *seeder) {
    const WingPlan *plan = seeder->plan;
    for (int i = 0; i < COUNT_OF(plan->side_rooms); i++) {
        RoomRole role = (RoomRole)(ROLE_TREASURE + i);
        for (int left = lesser_int(plan->side_rooms[i], seeder->pool.of[role].count);
             left > 0 && seeder->side_rooms.count < plan->room_count / 2; left--)
            *LIST_PUSH(&seeder->arena, &seeder->side_rooms) = role;
    }
    seeder->ordinary_count = plan->room_count - seeder->side_rooms.count;
}

static bool try_to_grow(Wing *wing, const WingPlan *plan, const RoomLibrary *library,
                        bool may_repeat, Problems *problems) {
    Seeder seeder = {wing, plan, library, .random = random_stream(wing->seed, wing->side),
                     .may_repeat = may_repeat};
    seeder.uses = ARENA_NEW(&seeder.arena, int, library->rooms.count);
    wing->rooms.count = wing->hallways.count = 0;
    bool is_grown =
        room_pool_collect(&seeder.pool, &seeder.arena, library, plan, wing->side, problems);
    count_rooms(&seeder);
    is_grown = is_grown &&
               (may_repeat || seeder.pool.of[ROLE_ORDINARY].count >= seeder.ordinary_count) &&
               grow(&seeder, problems);
    arena_free(&seeder.arena);
    return is_grown;
}

bool seeder_grow(Wing *wing, const WingPlan *plan, const RoomLibrary *library, Problems *problems) {
    Problems ignored = {0};
    bool has_no_repeat = try_to_grow(wing, plan, library, false, &ignored);
    problems_clear(&ignored);
    return has_no_repeat || try_to_grow(wing, plan, library, true, problems);
}
