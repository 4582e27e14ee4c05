#include "solver/audit/player/detour.h"

#include "solver/audit/roadmap/search.h"
#include "solver/search/heap.h"

enum { STARTS = 4, PLANS_FROM_EACH = 24, PROBES = 8, SEARCH_TICKS = 12000 };

/* In units: how far from the last foothold a detour may begin, and how far it keeps from harm. */
static const double NEARBY = 10, CLEARANCE = 1.5;

/* The nearest nodes at which the player stands safely. Returns how many. */
static int find_starts(const Roadmap *map, int from, int starts[STARTS]) {
    const RoadNode *centre = &map->nodes.items[from];
    Heap nearest = {0};
    for (int i = 0; i < map->nodes.count; i++) {
        const RoadNode *node = &map->nodes.items[i];
        double distance = vec_length(vec_sub(node->at.feet, centre->at.feet));
        if (i != from && node->regions && node->at.is_still && node->at.room == centre->at.room &&
            node->variant->progress == centre->variant->progress &&
            distance < NEARBY * map->setup.unit)
            heap_push(&nearest, (HeapEntry){(float)(distance + node->tried_plans), i});
    }
    int count = 0;
    starts[count++] = from;
    while (count < STARTS && nearest.count) starts[count++] = heap_pop(&nearest).item;
    heap_free(&nearest);
    return count;
}

/* The places at which the move goes fatally wrong, each with room around it. */
static Boxes find_dangers(Runner *runner, const Hop *risky, Arena *arena) {
    Boxes dangers = {0};
    for (int i = 0; i < PROBES; i++) {
        Random random = random_stream(4, (uint64_t)i);
        if (trial_in_practice(runner, risky, 2, &random, NULL) == TRIAL_DEATH)
            *LIST_PUSH(arena, &dangers) =
                box_grow(body_box(&runner_player(runner)->body), CLEARANCE * runner->setup->unit);
    }
    return dangers;
}

typedef struct Rejoining {
    const Hop *risky;
    VariantReader reader;
    double seconds_left; /* that the place where it rejoins may have, at most */
} Rejoining;

static bool has_rejoined(const void *context, const World *world) {
    Rejoining *rejoining = (Rejoining *)context;
    const Roadmap *map = rejoining->risky->map;
    if (footing_of(world) == FOOTING_NONE) return false;
    Foothold at = foothold_of(&map->setup, &rejoining->reader, world);
    return roadmap_first_node(map, at.cell) != NO_INDEX &&
           hop_seconds_left_at(rejoining->risky, &at, variant_read(&rejoining->reader, world)) <=
               rejoining->seconds_left;
}

static void search_around_dangers(Explorer *explorer, const Hop *risky, int from, int to) {
    Roadmap *map = explorer->map;
    Runner *runner = roadmap_runner(map);
    Arena arena = {0};
    Boxes dangers = find_dangers(runner, risky, &arena);
    const RoadNode *start = &map->nodes.items[from], *end = &map->nodes.items[to];
    if (dangers.count && start->at.room == end->at.room) {
        runner_go_to(runner, &start->state);
        Rejoining rejoining = {risky, variant_reader_new(runner->world, map->setup.unit),
                               risky->seconds_left[to]};
        Box area = box_grow((Box){end->at.feet, end->at.feet}, map->setup.unit);
        SearchResult result = search_from(
            runner, runner->world,
            (SearchTask){SEARCH_TICKS, {has_rejoined, &rejoining}, {&area, 1}, .avoided = dangers});
        variant_reader_free(&rejoining.reader);
        if (result.is_found) explore_add_route(explorer, from, &result.route);
        arena_free(&result.arena);
    }
    arena_free(&arena);
}

void find_detours(Explorer *explorer, const Hop *risky, int from, int to, int attempt) {
    int starts[STARTS], count = find_starts(explorer->map, from, starts);
    if (to != NO_INDEX) search_around_dangers(explorer, risky, starts[attempt % count], to);
    explore_from(explorer, starts, count, PLANS_FROM_EACH);
}
