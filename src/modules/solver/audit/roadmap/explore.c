#include "solver/audit/roadmap/explore.h"

enum {
    MOST_VARIANTS_IN_A_CELL = 4,
    MOST_VALUES = 6,    /* of one entity's progress, that each get a node */
    MOST_RESTINGS = 24, /* of one loose body */
    WALL_PLANS_DIVISOR = 2,
    FIRST_LEAP = 10, /* from this plan on, every other is a jump from an edge, if one is near */
};

static const double LONGEST_FLIGHT = 6, SETTLING = 0.1, LONGEST_BLIND_PLAY = 1; /* seconds */
/* A route is cut this long before it leaves the ground, so that a jump keeps its run-up. */
static const double RUN_UP = 0.3;
static const double LEAST_PUSH = 2; /* pixels */

typedef enum {
    CELL_KEY,
    CARRIED_KEY,
    PROGRESS_KEY,
    VALUE_KEY,
    COUNT_KEY,
    EXTENT_KEY,
    RESPAWN_KEY
} KeyKind;

static int *seen_at(Explorer *explorer, KeyKind kind, uint64_t key) {
    return hash_map_at(&explorer->seen, hash_int(key, (int)kind));
}

void explorer_free(Explorer *explorer) {
    hash_map_free(&explorer->seen);
    hash_map_free(&explorer->touched);
    arena_free(&explorer->arena);
}

/* ---- Trying a move ---- */

/* What the moves from one node have led to. */
typedef struct Expansion {
    int node, first_plan, end_plan;
    Arena arena;
    LIST(RoadEdge) edges;
    LIST(uint64_t) respawns; /* for each edge, a hash of where a death would then lead */
    LIST(uint64_t) touched;
} Expansion;

typedef struct Batch {
    const Explorer *explorer;
    Expansion expansions[NODES_IN_A_BATCH];
    int count;
} Batch;

typedef struct Attempt {
    const Explorer *explorer;
    Runner *runner;
    Expansion *result;
    Plan played;
} Attempt;

static void tick(Attempt *attempt, unsigned buttons) {
    Runner *runner = attempt->runner;
    Expansion *result = attempt->result;
    runner_tick(runner, buttons);
    plan_add(&result->arena, &attempt->played, buttons, 1);
    const World *world = runner->world;
    if (player_is_dead(runner_player(runner))) return;
    Box box = body_box(&runner_player(runner)->body);
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        if (!entity_type(world, entity)->is_collectable ||
            (entity->alive && !box_meets(box, body_box(&entity->body))))
            continue;
        uint64_t key = collectable_key(runner->reader.room, entity->handle.index);
        if (!hash_map_get(&attempt->explorer->touched, key))
            *LIST_PUSH(&result->arena, &result->touched) = key;
    }
}

/* Plays a plan, and then goes on holding its last direction until the player has a foothold, and
 * lets go. After a death it waits to respawn. Returns whether it ended in a foothold or at the
 * goal. */
static bool play_out(Attempt *attempt, const Plan *plan, bool stops_at_a_wall) {
    Runner *runner = attempt->runner;
    for (int i = 0; i < plan->count; i++)
        for (int k = 0; k < plan->items[i].ticks && !runner_has_ended(runner); k++)
            tick(attempt, plan->items[i].buttons);
    unsigned way = plan->items[plan->count - 1].buttons & SIDEWAYS;
    int limit = runner_ticks_in(runner, LONGEST_FLIGHT), settled = 0;
    for (int k = 0; k < limit && !runner->is_at_goal && runner->deaths < 2; k++) {
        Footing footing = footing_of(runner->world);
        bool is_sliding = footing == FOOTING_WALL && runner_player(runner)->body.velocity.y >= 0;
        if (is_sliding && stops_at_a_wall) return true;
        if (footing == FOOTING_FIRM || runner->deaths) way = 0;
        settled = footing == FOOTING_FIRM ? settled + 1 : 0;
        if (settled > runner_ticks_in(runner, SETTLING)) return true;
        tick(attempt, way);
    }
    return runner->is_at_goal;
}

static const Variant *copy_of(Arena *arena, const Variant *variant) {
    Variant *copy = ARENA_NEW(arena, Variant, 1);
    *copy = (Variant){variant->carried, variant->progress, variant->all};
    for (int i = 0; i < variant->changes.count; i++)
        *LIST_PUSH(arena, &copy->changes) = variant->changes.items[i];
    return copy;
}

static uint64_t respawn_key(Runner *runner) {
    Vec2 place = vec_scale(runner_peek_respawn(runner), 0.5 / runner->setup->unit);
    return hash_real(hash_real(runner->reader.room, floor(place.x)), floor(place.y));
}

/* `to_edge` has the ticks that a walk to an edge takes, to the left and to the right. */
static Plan choose_plan(Runner *runner, int nth, const int to_edge[2], Random *random) {
    const ButtonUses *uses = &runner->setup->uses;
    int side = nth / 2 % 2;
    if (nth < FIRST_LEAP || nth % 2 || !to_edge[side])
        return plan_make(&runner->scratch, uses, nth, random);
    return plan_leap(&runner->scratch, uses, side ? BUTTON_RIGHT : BUTTON_LEFT, to_edge[side],
                     random);
}

static void expand(void *context, int index, Runner *runner) {
    Batch *batch = context;
    Expansion *result = &batch->expansions[index];
    const Roadmap *map = batch->explorer->map;
    int to_edge[2] = {0};
    for (int side = 0; side < 2 && result->end_plan > FIRST_LEAP; side++) {
        runner_go_to(runner, &map->nodes.items[result->node].state);
        to_edge[side] = runner_walk_to_edge(runner, side ? BUTTON_RIGHT : BUTTON_LEFT);
    }
    for (int nth = result->first_plan; nth < result->end_plan; nth++) {
        Random random = random_stream((uint64_t)result->node, (uint64_t)nth);
        Plan plan = choose_plan(runner, nth, to_edge, &random);
        runner_go_to(runner, &map->nodes.items[result->node].state);
        Attempt attempt = {batch->explorer, runner, result};
        bool has_end = play_out(&attempt, &plan, random_below(&random, 2));
        RoadEdge edge = roadmap_edge_of(runner, result->node, attempt.played);
        edge.variant = has_end ? copy_of(&result->arena, edge.variant) : NULL;
        *LIST_PUSH(&result->arena, &result->edges) = edge;
        *LIST_PUSH(&result->arena, &result->respawns) = respawn_key(runner);
    }
}

/* ---- Deciding what is new ---- */

/* A body matters most at the ends of its range: in a corner, or down a hole. */
static bool is_new_resting_place(Explorer *explorer, const Change *change) {
    int *number = seen_at(explorer, EXTENT_KEY, change->subject);
    Box here = {change->position, change->position};
    if (!*number) {
        *LIST_PUSH(&explorer->arena, &explorer->extents) = here;
        *number = explorer->extents.count;
        return true;
    }
    Box *extent = &explorer->extents.items[*number - 1];
    if (box_distance(*extent, change->position) < LEAST_PUSH) return false;
    *extent = box_union(*extent, here);
    return (*seen_at(explorer, COUNT_KEY, hash_int(change->subject, 1)))++ < MOST_RESTINGS;
}

static bool has_new_change(Explorer *explorer, const Variant *variant) {
    bool is_new = false;
    for (int i = 0; i < variant->changes.count; i++) {
        const Change *change = &variant->changes.items[i];
        if (change->kind == CHANGE_BODY_AT_REST) is_new |= is_new_resting_place(explorer, change);
        if (change->kind == CHANGE_PROGRESS && !(*seen_at(explorer, VALUE_KEY, change->value))++)
            is_new |= (*seen_at(explorer, COUNT_KEY, change->subject))++ < MOST_VALUES;
    }
    return is_new;
}

/* Notes where an edge ends, and returns whether that deserves a node. Exploring every cell in every
 * variant would take for ever. So a cell gets a node for each thing that is carried there, each
 * change gets one node somewhere, and only next to a route is all progress told apart. */
static bool is_novel(Explorer *explorer, const RoadEdge *edge) {
    uint64_t cell = edge->to.cell;
    bool is_new = edge->to.footing == FOOTING_FIRM && has_new_change(explorer, edge->variant);
    if (!(*seen_at(explorer, CARRIED_KEY, hash_bits(cell, edge->variant->carried)))++)
        is_new |= (*seen_at(explorer, CELL_KEY, cell))++ < MOST_VARIANTS_IN_A_CELL;
    uint64_t progress = hash_bits(cell, edge->variant->progress);
    is_new |= explorer->map->nodes.items[edge->from].is_on_route && !edge->has_death &&
              !*seen_at(explorer, PROGRESS_KEY, progress);
    if (is_new) *seen_at(explorer, PROGRESS_KEY, progress) = 1;
    return is_new;
}

static void take_touched(Explorer *explorer, const Expansion *result) {
    for (int i = 0; i < result->touched.count; i++)
        *hash_map_at(&explorer->touched, result->touched.items[i]) = 1;
}

static void note_respawn(Explorer *explorer, uint64_t key, int from, const Plan *plan) {
    if (!(*seen_at(explorer, RESPAWN_KEY, key))++)
        *LIST_PUSH(&explorer->arena, &explorer->respawns) =
            (RespawnSample){from, plan_copy(&explorer->arena, plan)};
}

static void take_expansion(Explorer *explorer, const Expansion *result) {
    Roadmap *map = explorer->map;
    Runner *runner = roadmap_runner(map);
    take_touched(explorer, result);
    for (int i = 0; i < result->edges.count; i++) {
        const RoadEdge *edge = &result->edges.items[i];
        note_respawn(explorer, result->respawns.items[i], edge->from, &edge->plan);
        if (!edge->variant) continue;
        if (!edge->is_to_goal && is_novel(explorer, edge)) {
            runner_go_to(runner, &map->nodes.items[edge->from].state);
            for (int k = 0; k < edge->plan.count; k++)
                for (int left = edge->plan.items[k].ticks; left > 0; left--)
                    runner_tick(runner, edge->plan.items[k].buttons);
            roadmap_add_node(map, edge->from, &edge->plan);
        }
        roadmap_add_edge(map, *edge);
    }
}

static void run_batch(Explorer *explorer, Batch *batch) {
    pool_run(&explorer->map->pool, batch->count, INT32_MAX, expand, batch);
    for (int i = 0; i < batch->count; i++) {
        take_expansion(explorer, &batch->expansions[i]);
        arena_free(&batch->expansions[i].arena);
    }
}

void explore_from(Explorer *explorer, const int *nodes, int count, int plans) {
    Batch batch = {explorer, .count = count};
    for (int i = 0; i < count; i++) {
        int *tried = &explorer->map->nodes.items[nodes[i]].tried_plans;
        batch.expansions[i] = (Expansion){nodes[i], *tried, *tried + plans};
        *tried += plans;
    }
    run_batch(explorer, &batch);
}

void explore(Explorer *explorer, int plans) {
    Roadmap *map = explorer->map;
    for (int next = 0;
         next < map->nodes.count && roadmap_ticks_left(map) > 0 && !roadmap_is_full(map);) {
        Batch batch = {explorer};
        for (; next < map->nodes.count && batch.count < NODES_IN_A_BATCH; next++) {
            RoadNode *node = &map->nodes.items[next];
            int wanted = node->at.footing == FOOTING_WALL ? plans / WALL_PLANS_DIVISOR : plans;
            if (node->tried_plans >= wanted) continue;
            batch.expansions[batch.count++] = (Expansion){next, node->tried_plans, wanted};
            node->tried_plans = wanted;
        }
        run_batch(explorer, &batch);
    }
}

/* ---- Routes ---- */

/* Cuts a long flight, such as a chain of wall jumps, before some of its presses. A person sees
 * where they are and corrects, and so does not play seconds of it blind. */
static void cut_flights(const Runner *runner, const Route *route, bool *is_cut) {
    int longest = runner_ticks_in(runner, LONGEST_BLIND_PLAY);
    for (int i = 1, last = 0, next = 0; i < route->count; i++) {
        while (next < route->count && (next < i || !is_cut[next])) next++;
        unsigned pressed =
            route->items[i].buttons & ~route->items[i - 1].buttons & ~(unsigned)SIDEWAYS;
        if (pressed && 2 * (i - last) >= longest && 3 * (next - i) >= longest &&
            next - last > longest)
            is_cut[i - 1] = true;
        if (is_cut[i - 1]) last = i;
    }
}

/* For each tick of a route, whether to put a node after it: on meeting a wall, on landing, and then
 * at intervals. */
static bool *find_cuts(Runner *runner, const Route *route, Arena *arena) {
    bool *is_cut = ARENA_NEW(arena, bool, route->count);
    Footing *footings = ARENA_NEW(arena, Footing, route->count);
    for (int i = 0; i < route->count; i++) {
        runner_tick(runner, route->items[i].buttons);
        footings[i] = footing_of(runner->world);
    }
    int run_up = runner_ticks_in(runner, RUN_UP), firm_for = run_up;
    for (int i = route->count - 1; i >= 0; i--) {
        firm_for = footings[i] == FOOTING_FIRM ? firm_for + 1 : 0;
        is_cut[i] =
            (firm_for && firm_for % run_up == 0) || (i > 0 && footings[i] > footings[i - 1]);
    }
    cut_flights(runner, route, is_cut);
    return is_cut;
}

void explore_add_route(Explorer *explorer, int from, const Route *route) {
    Roadmap *map = explorer->map;
    Runner *runner = roadmap_runner(map);
    Expansion result = {0};
    runner_go_to(runner, &map->nodes.items[from].state);
    const bool *is_cut = find_cuts(runner, route, &result.arena);
    runner_go_to(runner, &map->nodes.items[from].state);
    Attempt attempt = {explorer, runner, &result};
    for (int i = 0; i < route->count; i++) {
        tick(&attempt, route->items[i].buttons);
        bool has_end = is_cut[i];
        /* A route that ends in mid-air or in a death is played on to a foothold. */
        if (i == route->count - 1)
            has_end = runner->is_at_goal || footing_of(runner->world) == FOOTING_FIRM ||
                      play_out(&attempt, &(Plan){&(Hold){0, 1}, 1}, false);
        if (!has_end) continue;
        RoadEdge edge = roadmap_edge_of(runner, from, attempt.played);
        roadmap_add_edge(map, edge);
        if (edge.is_to_goal) break;
        is_novel(explorer, &edge);
        *seen_at(explorer, PROGRESS_KEY, hash_bits(edge.to.cell, edge.variant->progress)) = 1;
        from = roadmap_add_node(map, from, &attempt.played);
        map->nodes.items[from].is_on_route = true;
        attempt.played = (Plan){0};
    }
    take_touched(explorer, &result);
    arena_free(&result.arena);
}
