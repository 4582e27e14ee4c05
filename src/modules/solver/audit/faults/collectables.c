/* Collectables that no route touches. */
#include "sim/journey/room_list.h"
#include "solver/audit/faults/faults.h"
#include "solver/audit/findings.h"
#include "solver/audit/roadmap/search.h"

enum { NEAR_BUDGET = 20000, ROOM_BUDGET = 300000, FETCHES_IN_A_BATCH = 4 };

static const double SAME_FETCH = 12; /* units: one route is likely to touch all this near */

/* A search from one node for any of some collectables. */
typedef struct Fetch {
    const Roadmap *map;
    int node;
    int64_t budget;
    LIST(int) wanted; /* entity indices */
    Boxes areas;
    SearchResult result;
} Fetch;

typedef struct Missing {
    int entity;
    Box box;
    ShortText name;
    const Object *object;
} Missing;

typedef LIST(Missing) MissingList;

static MissingList list_missing(const Explorer *explorer, const AuditRoom *room, Arena *arena) {
    const World *start = explorer->map->setup.request.world;
    Problems repeated = {0};
    World *world =
        world_new((WorldSetup){start->game, room->level, &start->base_tuning}, &repeated);
    problems_clear(&repeated);
    MissingList missing = {0};
    for (int i = MAX_PLAYERS; world && i < world->first_spare; i++) {
        const Entity *entity = &world->entities[i];
        const EntityType *type = entity_type(world, entity);
        if (entity->alive && type->is_collectable &&
            !hash_map_get(&explorer->touched, collectable_key(room->key, i)))
            *LIST_PUSH(arena, &missing) = (Missing){
                i, body_box(&entity->body),
                text_format("%s (object %d)", type->name, entity_object(world, entity)->id),
                entity_object(world, entity)};
    }
    world_free(world);
    return missing;
}

/* Of the nodes in a room, the nearest to a point, or NO_INDEX. Later nodes win a near tie, since
 * they tend to have more abilities. */
static int nearest_node(const Roadmap *map, uint64_t room, Vec2 point) {
    int nearest = NO_INDEX;
    double least = INFINITY;
    for (int i = 0; i < map->nodes.count; i++) {
        const RoadNode *node = &map->nodes.items[i];
        double distance = vec_length(vec_sub(node->at.feet, point));
        if (node->at.room != room || (i && node->at.footing != FOOTING_FIRM) ||
            distance > least + 2 * map->setup.unit)
            continue;
        nearest = i;
        least = lesser(least, distance);
    }
    return nearest;
}

static bool has_touched_any(const void *context, const World *world) {
    const Fetch *fetch = context;
    const Entity *player = &world->entities[0];
    for (int i = 0; i < fetch->wanted.count && !player_is_dead(player); i++) {
        const Entity *entity = &world->entities[fetch->wanted.items[i]];
        if (!entity->alive || box_meets(body_box(&entity->body), body_box(&player->body)))
            return true;
    }
    return false;
}

static void run_fetch(void *fetches, int index, Runner *runner) {
    Fetch *fetch = &((Fetch *)fetches)[index];
    runner_go_to(runner, &fetch->map->nodes.items[fetch->node].state);
    fetch->result = search_from(
        runner, runner->world, (SearchTask){fetch->budget, {has_touched_any, fetch}, fetch->areas});
}

static void add_wanted(Fetch *fetch, const Missing *missing, Arena *arena) {
    *LIST_PUSH(arena, &fetch->wanted) = missing->entity;
    *LIST_PUSH(arena, &fetch->areas) = missing->box;
}

/* Returns whether any found a route. What those lead to is then explored too. */
static bool run_fetches(Explorer *explorer, Fetch *fetches, int count) {
    pool_run(&explorer->map->pool, count, MOST_SEARCHES_AT_ONCE, run_fetch, fetches);
    int before = (int)explorer->touched.count;
    for (int i = 0; i < count; i++) {
        if (fetches[i].result.is_found)
            explore_add_route(explorer, fetches[i].node, &fetches[i].result.route);
        arena_free(&fetches[i].result.arena);
    }
    explore(explorer, explorer->plans);
    return (int)explorer->touched.count > before;
}

static bool is_covered(const Fetch *fetches, int count, const Missing *missing, double unit) {
    for (int i = 0; i < count; i++)
        if (box_distance(fetches[i].areas.items[0], box_centre(missing->box)) < SAME_FETCH * unit)
            return true;
    return false;
}

/* Gives each collectable of a room one search, from the node that is nearest to it. */
static void seek_from_nearby(Explorer *explorer, int room, int64_t budget, Arena *arena) {
    Roadmap *map = explorer->map;
    uint64_t key = map->audit->rooms.items[room].key;
    MissingList missing = list_missing(explorer, &map->audit->rooms.items[room], arena);
    while (missing.count && roadmap_ticks_left(map) > 0) {
        Fetch fetches[FETCHES_IN_A_BATCH];
        int count = 0, left = 0;
        for (int i = 0; i < missing.count; i++) {
            const Missing *each = &missing.items[i];
            if (hash_map_get(&explorer->touched, collectable_key(key, each->entity))) continue;
            if (count == FETCHES_IN_A_BATCH || is_covered(fetches, count, each, map->setup.unit)) {
                missing.items[left++] = *each;
                continue;
            }
            fetches[count] = (Fetch){map, nearest_node(map, key, box_centre(each->box)), budget};
            add_wanted(&fetches[count++], each, arena);
        }
        missing.count = left;
        run_fetches(explorer, fetches, count);
    }
}

/* The last way into a room that carries something new, or the start. */
static int latest_entry(const Roadmap *map, uint64_t room, Arena *arena) {
    LIST(uint64_t) carried = {0};
    int entry = 0;
    for (int i = 1; i < map->nodes.count; i++) {
        const RoadNode *node = &map->nodes.items[i];
        bool is_new = node->at.room == room && map->nodes.items[node->parent].at.room != room;
        for (int k = 0; k < carried.count && is_new; k++)
            is_new = carried.items[k] != node->variant->carried;
        if (is_new) *LIST_PUSH(arena, &carried) = map->nodes.items[entry = i].variant->carried;
    }
    return entry;
}

/* The node from which the first route ends. It has the most abilities that are known to be had. */
static int last_on_route(const Roadmap *map) {
    for (int i = 0; i < map->edges.count; i++)
        if (map->edges.items[i].is_to_goal) return map->edges.items[i].from;
    return 0;
}

/* A collectable may need an ability that is found in a later room. Unless the roadmap has come back
 * with all of those, this searches back to it from the end of the route. Returns whether it was
 * found; sets `is_sought` if it was not, with the whole effort. */
static bool come_back_for(Explorer *explorer, int room, const Missing *missing, int64_t effort) {
    Roadmap *map = explorer->map;
    Runner *runner = roadmap_runner(map);
    int from = last_on_route(map);
    size_t touched = explorer->touched.count;
    SearchTask task = {(int64_t)lesser((double)effort, (double)roadmap_ticks_left(map)),
                       .is_only_search = true, .object = missing->object,
                       map->audit->rooms.items[room].level};
    runner_go_to(runner, &map->nodes.items[from].state);
    SearchResult result = search_from(runner, runner->world, task);
    if (result.is_found) explore_add_route(explorer, from, &result.route);
    arena_free(&result.arena);
    map->audit->rooms.items[room].is_sought =
        !result.is_found && (task.budget == effort || result.end == SOLVER_EXHAUSTED);
    return explorer->touched.count > touched;
}

/* One search for any of those that are left, from the room's way in, until one fails. */
static void seek_from_afar(Explorer *explorer, int room, int64_t effort, Arena *arena) {
    Roadmap *map = explorer->map;
    for (bool is_finding = true; is_finding && roadmap_ticks_left(map) > 0;) {
        const AuditRoom *own = &map->audit->rooms.items[room];
        MissingList missing = list_missing(explorer, own, arena);
        Fetch fetch = {map, latest_entry(map, own->key, arena),
                       map->audit->rooms.count == 1 ? effort : ROOM_BUDGET};
        const RoadNode *nodes = map->nodes.items;
        bool has_all =
            map->audit->rooms.count == 1 ||
            nodes[fetch.node].variant->carried == nodes[last_on_route(map)].variant->carried;
        for (int i = 0; i < missing.count; i++) add_wanted(&fetch, &missing.items[i], arena);
        if (missing.count && run_fetches(explorer, &fetch, 1)) continue;
        map->audit->rooms.items[room].is_sought = !missing.count || has_all;
        is_finding =
            missing.count && !has_all && come_back_for(explorer, room, &missing.items[0], effort);
    }
}

void seek_collectables(Explorer *explorer, int64_t effort) {
    Audit *audit = explorer->map->audit;
    Arena arena = {0};
    for (int room = 0; room < audit->rooms.count; room++)
        seek_from_nearby(explorer, room, NEAR_BUDGET, &arena);
    for (int room = 0; room < audit->rooms.count; room++)
        seek_from_afar(explorer, room, effort, &arena);
    arena_free(&arena);
}

static void add_if_unentered(void *context, const Level *level) {
    Explorer *explorer = context;
    Roadmap *map = explorer->map;
    if (roadmap_room(map, room_key_of(level)) != NO_INDEX) return;
    RoomSource source = map->setup.request.source;
    Level *own =
        source.load(source.context, (LevelRequest){level->address}, &roadmap_runner(map)->problems);
    if (!own) return;
    int room = roadmap_add_room(map, own, own);
    /* If the budget ran out first, the room may well have a way in. */
    map->audit->rooms.items[room].is_sought = !map->audit->unexplored;
}

void find_unreachable(Explorer *explorer) {
    Roadmap *map = explorer->map;
    Audit *audit = map->audit;
    const World *start = map->setup.request.world;
    RoomWalk walk = {start->game, map->setup.request.source, .visit = add_if_unentered,
                     .context = explorer};
    if (game_level_leads_on(start->game, start->level))
        room_walk_from(&walk, start->level->address, &roadmap_runner(map)->problems);
    for (int room = 0; room < audit->rooms.count; room++) {
        const AuditRoom *own = &audit->rooms.items[room];
        MissingList missing = list_missing(explorer, own, &walk.arena);
        if (!own->is_sought) audit->unsought += missing.count;
        for (int i = 0; i < missing.count && own->is_sought; i++) {
            Vec2 point = box_centre(missing.items[i].box);
            findings_add(
                map, FAULT_UNREACHABLE, (AuditPlace){room, point},
                greater_int(0, nearest_node(map, own->key, point)),
                text_format("No route was found to this %.200s.", missing.items[i].name.text));
        }
    }
    room_walk_free(&walk);
}
