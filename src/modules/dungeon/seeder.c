/* 1. A hallway leaves the start in the preferred direction.
 * 2. At a hallway's end, a size class that fits is picked, and then a room of it.
 * 3. That room grows one or two hallways, from doors that have space outside.
 * 4. At the room count, hallways that lead nowhere are removed.
 * 5. The room that is furthest in the preferred direction gets a hallway to the boss room.
 *
 * When it is stuck, it takes back its latest rooms and tries again.
 */
#include "dungeon/seeder.h"

#include "dungeon/offer.h"

enum {
    MOST_BRANCHES = 2,
    MOST_SETBACKS = 1000, /* in a row, without getting further */
    SETBACKS_BEFORE_RESTART = 256,
    AHEAD_WEIGHT = 6, /* how much a door is liked, by its side */
    ASIDE_WEIGHT = 3,
    BACK_WEIGHT = 1,
};

/* One way to put a room at the end of a hallway. */
typedef struct Fit {
    const Room *room;
    Door door;
    Blocks at;
} Fit;

typedef struct Seeder {
    Wing *wing;
    const WingPlan *plan;
    const Library *library;
    Offer offer;
    Random random;
    Arena arena;
    Cells taken;            /* by block */
    LIST(Hallway) dangling; /* they have taken their blocks and opened their doors */
    LIST(Fit) fits;
    int *uses; /* of each of the library's rooms */
    DeadEnds dead_ends[ROLE_BOSS + 1];
} Seeder;

/* ---- Space ---- */

static void take(Seeder *seeder, Plot plot, bool is_taken) {
    for (int y = 0; y < plot.size.y; y++)
        for (int x = 0; x < plot.size.x; x++)
            cells_set(&seeder->taken, &seeder->arena, plot.at.x + x, plot.at.y + y, is_taken);
}

static bool is_free(const Seeder *seeder, Plot plot, int reach) {
    if (plot.at.x < -reach || plot.at.x > reach || plot.at.y < -reach || plot.at.y > reach)
        return false;
    for (int y = 0; y < plot.size.y; y++)
        for (int x = 0; x < plot.size.x; x++)
            if (cells_get(&seeder->taken, plot.at.x + x, plot.at.y + y)) return false;
    return true;
}

/* Ordinary rooms keep back from the limit, so that the boss room fits beyond them. */
static int reach_of(RoomRole role) {
    return MAX_WING_REACH - (role == ROLE_BOSS ? 0 : 2 * (MAX_ROOM_BLOCKS + MAX_HALLWAY_BLOCKS));
}

static void set_hallway(Seeder *seeder, Hallway hallway, bool is_there) {
    Doors *open = &seeder->wing->rooms.items[hallway.from].open;
    *open = is_there ? *open | doors_of(hallway.door) : *open & ~doors_of(hallway.door);
    take(seeder, wing_hallway_plot(seeder->wing, hallway), is_there);
}

/* ---- Rooms ---- */

static int *uses_of(const Seeder *seeder, const Room *room) {
    return &seeder->uses[room - seeder->library->rooms.items];
}

static const Room *room_at(const Seeder *seeder, int index) {
    return library_find(seeder->library, seeder->wing->rooms.items[index].name);
}

static void add_room(Seeder *seeder, const Room *room, Blocks at, Doors open) {
    *LIST_PUSH(&seeder->wing->arena, &seeder->wing->rooms) = (WingRoom){room->name, at, open};
    take(seeder, (Plot){at, room->name.size}, true);
    ++*uses_of(seeder, room);
}

static void find_fits(Seeder *seeder, Hallway hallway, RoomRole role) {
    Side way = door_side(hallway.door);
    Plot from = wing_room_plot(&seeder->wing->rooms.items[hallway.from]);
    Blocks end = blocks_along(door_block(from, hallway.door), way, hallway.length + 1);
    const RoomList *rooms = &seeder->offer.of[role];
    seeder->fits.count = 0;
    for (int i = 0; i < rooms->count; i++) {
        const Room *room = rooms->items[i];
        for (Doors left = room->doors & doors_on(side_opposite(way)); left; left &= left - 1) {
            Door door = __builtin_ctz(left);
            Blocks inside = door_block((Plot){.size = room->name.size}, door);
            Plot plot = {{end.x - inside.x, end.y - inside.y}, room->name.size};
            if (is_free(seeder, plot, reach_of(role)))
                *LIST_PUSH(&seeder->arena, &seeder->fits) = (Fit){room, door, plot.at};
        }
    }
}

/* Keeping the nth candidate with a chance of 1 in n leaves each as likely as any other. */
static bool is_chosen(Seeder *seeder, int nth) { return random_below(&seeder->random, nth) == 0; }

/* Of the class, a room that the wing has used least, so that few repeat. */
static Fit choose_fit(Seeder *seeder) {
    const Fit *fits = seeder->fits.items, *chosen = fits;
    for (int i = 1, classes = 1; i < seeder->fits.count; i++)
        if (!blocks_are_same(fits[i].room->name.size, fits[i - 1].room->name.size) &&
            is_chosen(seeder, ++classes))
            chosen = &fits[i];

    int equals = 1;
    for (const Fit *fit = chosen + 1;
         fit < fits + seeder->fits.count &&
         blocks_are_same(fit->room->name.size, chosen->room->name.size);
         fit++) {
        int more_uses = *uses_of(seeder, fit->room) - *uses_of(seeder, chosen->room);
        if (more_uses < 0) equals = 0;
        if (more_uses <= 0 && is_chosen(seeder, ++equals)) chosen = fit;
    }
    return *chosen;
}

/* Puts a room at the end of a hallway, or else removes the hallway. */
static bool finish_hallway(Seeder *seeder, Hallway hallway, RoomRole role) {
    find_fits(seeder, hallway, role);
    if (seeder->fits.count == 0) {
        seeder->dead_ends[role].cramped |= 1U << door_side(hallway.door);
        set_hallway(seeder, hallway, false);
        return false;
    }
    Fit fit = choose_fit(seeder);
    *LIST_PUSH(&seeder->wing->arena, &seeder->wing->hallways) = hallway;
    add_room(seeder, fit.room, fit.at, doors_of(fit.door));
    return true;
}

/* ---- Hallways ---- */

/* Takes a door out of the set. */
static Door draw_door(Seeder *seeder, Doors *doors) {
    Side ahead = seeder->plan->direction;
    Door chosen = 0;
    int total = 0;
    for (Doors left = *doors; left; left &= left - 1) {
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

/* Those of a room's shut doors that some room of this role could face. */
static Doors usable_doors(Seeder *seeder, int index, RoomRole role) {
    Doors doors = room_at(seeder, index)->doors & ~seeder->wing->rooms.items[index].open;
    if (index == 0) doors &= doors_on(seeder->plan->direction);
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (seeder->offer.doors[role] & doors_on(side_opposite((Side)side))) continue;
        if (doors & doors_on((Side)side)) seeder->dead_ends[role].unmatched |= 1U << side;
        doors &= ~doors_on((Side)side);
    }
    return doors;
}

/* It needs a free block beyond its end, too. */
static bool begin_hallway(Seeder *seeder, Hallway hallway) {
    Plot from = wing_room_plot(&seeder->wing->rooms.items[hallway.from]);
    if (!is_free(seeder, plot_outside(from, hallway.door, hallway.length + 1), MAX_WING_REACH))
        return false;
    set_hallway(seeder, hallway, true);
    return true;
}

static void branch(Seeder *seeder, int index) {
    /* Every room but the start has one door open already, by which it was reached. */
    int open = __builtin_popcount(seeder->wing->rooms.items[index].open);
    int allowed = index == 0 ? 1 - open : MOST_BRANCHES + 1 - open;
    int wanted = lesser_int(allowed, 1 + random_below(&seeder->random, MOST_BRANCHES));
    for (Doors doors = usable_doors(seeder, index, ROLE_ORDINARY); doors && wanted > 0;) {
        Hallway hallway = {index, draw_door(seeder, &doors)};
        hallway.length = 1 + random_below(&seeder->random, seeder->plan->longest_hallway);
        while (hallway.length > 0 && !begin_hallway(seeder, hallway)) hallway.length--;
        if (hallway.length == 0) continue;
        *LIST_PUSH(&seeder->arena, &seeder->dangling) = hallway;
        wanted--;
    }
}

/* The latest makes a long path, and any other a side branch. */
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
    return seeder->wing->rooms.count > seeder->plan->room_count;
}

static void spread(Seeder *seeder) {
    while (seeder->dangling.count && !is_full(seeder))
        if (finish_hallway(seeder, next_dangling(seeder), ROLE_ORDINARY))
            branch(seeder, seeder->wing->rooms.count - 1);
    while (seeder->dangling.count)
        set_hallway(seeder, seeder->dangling.items[--seeder->dangling.count], false);
}

/* Of its far edge. */
static int advance_of(const WingRoom *room, Side way) {
    Blocks edge = door_block(wing_room_plot(room), door_at(way, 0)),
           step = blocks_along((Blocks){0}, way, 1);
    return edge.x * step.x + edge.y * step.y;
}

static bool add_boss_room_to(Seeder *seeder, int index) {
    Doors usable = usable_doors(seeder, index, ROLE_BOSS),
          ahead = doors_on(seeder->plan->direction);
    for (Doors doors = usable & ahead ? usable & ahead : usable; doors;) {
        Hallway hallway = {index, draw_door(seeder, &doors), seeder->plan->longest_hallway};
        for (; hallway.length <= MAX_HALLWAY_BLOCKS && begin_hallway(seeder, hallway);
             hallway.length++)
            if (finish_hallway(seeder, hallway, ROLE_BOSS)) return true;
    }
    return false;
}

/* Tries each of the rooms that are furthest. If all fail, `culprit` is the latest of them. */
static bool add_boss_room(Seeder *seeder, int *culprit) {
    const Wing *wing = seeder->wing;
    Side way = seeder->plan->direction;
    int furthest = INT32_MIN;
    for (int i = 1; i < wing->rooms.count; i++)
        furthest = greater_int(furthest, advance_of(&wing->rooms.items[i], way));
    for (int i = 1; i < wing->rooms.count; i++) {
        if (advance_of(&wing->rooms.items[i], way) != furthest) continue;
        if (add_boss_room_to(seeder, i)) return true;
        *culprit = i;
    }
    return false;
}

/* How many rooms to take back. Mostly one is enough, and more would undo good work; but the mistake
 * may be older. So it is two at every 4th setback, four at every 16th, and so on. */
static int depth_at(int setbacks) {
    if (setbacks % SETBACKS_BEFORE_RESTART == 0) return MAX_WING_ROOMS;
    return 1 << __builtin_ctz((unsigned)setbacks) / 2;
}

/* Takes back all but the first `kept` rooms, and lets those that led to them branch again. */
static void backtrack(Seeder *seeder, int kept) {
    Wing *wing = seeder->wing;
    int count = wing->rooms.count;
    for (int i = count - 1; i >= kept; i--) {
        --*uses_of(seeder, room_at(seeder, i));
        take(seeder, wing_room_plot(&wing->rooms.items[i]), false);
        set_hallway(seeder, wing->hallways.items[i - 1], false);
    }
    for (int i = kept; i < count; i++)
        if (wing->hallways.items[i - 1].from < kept)
            branch(seeder, wing->hallways.items[i - 1].from);
    wing->rooms.count = kept;
    wing->hallways.count = kept - 1;
}

static bool grow(Seeder *seeder, Problems *problems) {
    const RoomList *starts = &seeder->offer.of[ROLE_START];
    add_room(seeder, starts->items[random_below(&seeder->random, starts->count)], (Blocks){0}, 0);
    int most_rooms = 0;
    for (int setbacks = 1; setbacks < MOST_SETBACKS; setbacks++) {
        branch(seeder, 0);
        spread(seeder);
        int count = seeder->wing->rooms.count, culprit = count - 1;
        if (is_full(seeder) && add_boss_room(seeder, &culprit)) return true;
        if (count > most_rooms) setbacks = 1;
        most_rooms = greater_int(most_rooms, count);
        backtrack(seeder, greater_int(1, culprit + 1 - depth_at(setbacks)));
    }
    RoomRole role = most_rooms > seeder->plan->room_count ? ROLE_BOSS : ROLE_ORDINARY;
    offer_explain(&seeder->offer, role, seeder->dead_ends[role], seeder->plan->direction, problems);
    return false;
}

bool seeder_grow(Wing *wing, const WingPlan *plan, const Library *library, Problems *problems) {
    Seeder seeder = {wing, plan, library, .random = random_stream(wing->seed, wing->side)};
    seeder.uses = ARENA_NEW(&seeder.arena, int, library->rooms.count);
    bool is_grown =
        offer_gather(&seeder.offer, &seeder.arena, library, plan, wing->side, problems) &&
        grow(&seeder, problems);
    arena_free(&seeder.arena);
    return is_grown;
}
