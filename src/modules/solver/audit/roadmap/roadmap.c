#include "solver/audit/roadmap/roadmap.h"

/* The rest is for the solver's searches, and for the lists' growth. */
enum { MEMORY_SHARE_DIVISOR = 4 };

int roadmap_add_room(Roadmap *map, const Level *level, Level *own_level) {
    Audit *audit = map->audit;
    AuditRoom *room = LIST_PUSH(&audit->arena, &audit->rooms);
    *room = (AuditRoom){room_key_of(level), level, own_level};
    return (*hash_map_at(&map->room_of, room->key) = audit->rooms.count) - 1;
}

static const WorldOrigin *add_origin(Roadmap *map, const World *world, int room) {
    WorldOrigin *origin = ARENA_NEW(&map->arena, WorldOrigin, 1);
    *origin = (WorldOrigin){map->audit->rooms.items[room].level, journey_copy(&world->journey)};
    map->bytes += 4 * lasting_bytes(&world->journey.entered);
    return *LIST_PUSH(&map->arena, &map->origins) = origin;
}

void roadmap_open(Roadmap *map, AuditRequest request, Audit *audit) {
    Vec2 size = request.world->entities[0].body.size;
    double unit = solver_unit_for(size);
    /* A cell is no wider than the player, so that no wall can run through one. */
    *map = (Roadmap){{request, button_uses_of(request.world), vec(size.x, unit), unit},
                     .audit = audit};
    pool_open(&map->pool, &map->setup);
    int room = roadmap_add_room(map, request.world->level, NULL);
    SavedState start = {add_origin(map, request.world, room)};
    snapshot_save(&start.snapshot, request.world);
    runner_go_to(roadmap_runner(map), &start);
    roadmap_add_node(map, NO_INDEX, &(Plan){0});
    tick_costs_add(&roadmap_runner(map)->costs, roadmap_runner(map)->world);
    snapshot_free(&start.snapshot);
}

void roadmap_close(Roadmap *map, Problems *problems) {
    pool_close(&map->pool, problems);
    for (int i = 0; i < map->nodes.count; i++) snapshot_free(&map->nodes.items[i].state.snapshot);
    for (int i = 0; i < map->origins.count; i++) journey_free(&map->origins.items[i]->journey);
    hash_map_free(&map->first_node);
    hash_map_free(&map->first_edge);
    hash_map_free(&map->variant_of);
    hash_map_free(&map->room_of);
    arena_free(&map->arena);
}

int64_t roadmap_ticks_left(const Roadmap *map) {
    const AuditRequest *request = &map->setup.request;
    int64_t ticks = roadmap_ticks(map);
    if (request->report) request->report(map->phase, (double)ticks / (double)map->audit->budget);
    return map->deadline - ticks;
}

bool roadmap_is_full(const Roadmap *map) {
    return map->bytes > ((size_t)map->setup.request.megabytes << 20) / MEMORY_SHARE_DIVISOR;
}

/* Many states share a variant, so each is stored once. */
static const Variant *keep_variant(Roadmap *map, const Variant *variant) {
    int *number = hash_map_at(&map->variant_of, variant->all);
    if (*number) return map->variants.items[*number - 1];
    Variant *copy = ARENA_NEW(&map->arena, Variant, 1);
    *copy = *variant;
    copy->changes.items = ARENA_NEW(&map->arena, Change, variant->changes.count);
    for (int i = 0; i < variant->changes.count; i++)
        copy->changes.items[i] = variant->changes.items[i];
    map->bytes += sizeof *copy + (size_t)variant->changes.count * sizeof(Change);
    *LIST_PUSH(&map->arena, &map->variants) = copy;
    *number = map->variants.count;
    return copy;
}

/* ---- Safety ---- */

int roadmap_find_safe(const Roadmap *map, uint64_t cell, const Variant *variant) {
    int node = roadmap_first_node(map, cell);
    while (node != NO_INDEX && !roadmap_vouches_for(&map->nodes.items[node], variant))
        node = map->nodes.items[node].next_in_cell;
    return node;
}

/* `onward` is the regions of the way on from the edge's end, or NULL at the goal. */
static void make_safe(Roadmap *map, const RoadEdge *edge, const RegionSet *onward) {
    RoadNode *node = &map->nodes.items[edge->from];
    RegionSet regions = onward ? *onward : (RegionSet){{0}};
    regions_add(&regions, edge->first.room, edge->first.bounds, edge->first.area);
    regions_add(&regions, edge->last.room, edge->last.bounds, edge->last.area);
    if (!onward || memcmp(onward, &regions, sizeof regions) != 0) {
        onward = memcpy(ARENA_NEW(&map->arena, RegionSet, 1), &regions, sizeof regions);
        map->bytes += sizeof regions;
    }
    node->regions = onward;
    node->hash_in_regions = variant_hash_in(node->variant, onward);
    *LIST_PUSH(&map->arena, &map->newly_safe) = edge->from;
}

/* Breadth first, so that the ways are short and depend on few regions. */
static void spread_safety(Roadmap *map) {
    for (int i = 0; i < map->newly_safe.count; i++) {
        const RoadNode *safe = &map->nodes.items[map->newly_safe.items[i]];
        for (int index = roadmap_first_edge(map, safe->at.cell); index != NO_INDEX;) {
            const RoadEdge *edge = &map->edges.items[index];
            if (!map->nodes.items[edge->from].regions && roadmap_vouches_for(safe, edge->variant))
                make_safe(map, edge, safe->regions);
            index = edge->next_in_cell;
        }
    }
    map->newly_safe.count = 0;
}

/* ---- Adding to it ---- */

RoadEdge roadmap_edge_of(Runner *runner, int from, Plan plan) {
    return (RoadEdge){from,
                      plan,
                      runner_foothold(runner),
                      variant_read(&runner->reader, runner->world),
                      runner->first,
                      runner->last,
                      .is_to_goal = runner->is_at_goal,
                      .has_death = runner->deaths > 0,
                      .next_in_cell = NO_INDEX};
}

void roadmap_add_edge(Roadmap *map, RoadEdge edge) {
    edge.plan = plan_copy(&map->arena, &edge.plan);
    edge.variant = keep_variant(map, edge.variant);
    map->bytes += sizeof edge + (size_t)edge.plan.count * sizeof(Hold);
    if (!edge.is_to_goal) {
        int *first = hash_map_at(&map->first_edge, edge.to.cell);
        edge.next_in_cell = *first - 1;
        *first = map->edges.count + 1;
    }
    edge.next_out = map->nodes.items[edge.from].first_out;
    map->nodes.items[edge.from].first_out = map->edges.count;
    *LIST_PUSH(&map->arena, &map->edges) = edge;
    if (map->nodes.items[edge.from].regions) return;
    int safe = edge.is_to_goal ? NO_INDEX : roadmap_find_safe(map, edge.to.cell, edge.variant);
    if (edge.is_to_goal || safe != NO_INDEX)
        make_safe(map, &edge, edge.is_to_goal ? NULL : map->nodes.items[safe].regions);
    spread_safety(map);
}

static const WorldOrigin *origin_of(Roadmap *map, Runner *runner) {
    if (runner->origin) return runner->origin;
    int room = roadmap_room(map, runner->reader.room);
    if (room == NO_INDEX) {
        room = roadmap_add_room(map, runner->level, runner->level);
        runner->level = NULL;
    }
    return add_origin(map, runner->world, room);
}

int roadmap_add_node(Roadmap *map, int parent, const Plan *plan) {
    Runner *runner = roadmap_runner(map);
    RoadNode node = {{origin_of(map, runner)},
                     parent,
                     plan_copy(&map->arena, plan),
                     runner_foothold(runner),
                     keep_variant(map, variant_read(&runner->reader, runner->world))};
    snapshot_save_small(&node.state.snapshot, runner->world);
    node.first_out = NO_INDEX;
    node.tick = runner->world->state.tick;
    node.respawn = runner_peek_respawn(runner);
    runner_go_to(runner, &node.state);
    int index = map->nodes.count, *first = hash_map_at(&map->first_node, node.at.cell);
    node.next_in_cell = *first - 1;
    *first = index + 1;
    *LIST_PUSH(&map->arena, &map->nodes) = node;
    map->bytes += sizeof node + node.state.snapshot.capacity;
    /* An edge of no length, by which another node in the cell may vouch for this one. */
    roadmap_add_edge(map, roadmap_edge_of(runner, index, (Plan){0}));
    return index;
}

void roadmap_append_route(const Roadmap *map, int node, Arena *arena, Route *route) {
    Arena scratch = {0};
    LIST(int) chain = {0};
    for (; node != NO_INDEX; node = map->nodes.items[node].parent)
        *LIST_PUSH(&scratch, &chain) = node;
    while (chain.count)
        plan_append_to(arena, route, &map->nodes.items[chain.items[--chain.count]].plan);
    arena_free(&scratch);
}
