#include "solver/audit/player/way.h"

#include "solver/audit/player/practice.h"
#include "solver/search/heap.h"

/* In seconds. A person prefers few presses, and firm ground. */
static const double PRESS_COST = 0.08, WALL_COST = 0.5, DEATH_EDGE_COST = 60, UNKNOWN_COST = 1000;
/* A rating above this is worth practising, which is expected to leave this part of it. */
static const double RISKY = 0.5, LEFT_BY_PRACTICE = 0.3;

enum {
    LEAST_CHANGES = 10,
    USUAL_CHANGES = 40,
    MOST_CHANGES = 400,
    TICKS_FOR_A_TRIAL = 40,
    MOST_TRIALS = 400,
    FINER = 4
};

typedef enum { UNRATED, RATED, PRACTISED } Skill;

typedef struct EdgeSkill {
    Skill skill;
    float risk; /* in seconds */
    Plan plan;
    int trials;  /* by which it was last rated in practice */
    int changes; /* that its next practice is to try */
    Arena arena; /* holds `plan` between a job and its end */
} EdgeSkill;

typedef struct WayChoice {
    Roadmap *map;
    Arena *arena;
    LIST(int) *arrivals; /* by node: the edges that lead to it */
    EdgeSkill *edges;
    float *seconds_left, *cost; /* by node: to the goal, without and with the risks */
    int *next_edge, *next_node;
    bool trusts_unrated, trusts_practice; /* to make a move safe */
    int trials;                           /* for each rating in practice */
    LIST(int) pending;                    /* edges to rate or practise */
} WayChoice;

static void link_edges(WayChoice *choice) {
    const Roadmap *map = choice->map;
    for (int i = 0; i < map->edges.count; i++) {
        const RoadEdge *edge = &map->edges.items[i];
        choice->edges[i].plan = edge->plan;
        for (int k = edge->is_to_goal ? NO_INDEX : roadmap_first_node(map, edge->to.cell);
             k != NO_INDEX;) {
            const RoadNode *node = &map->nodes.items[k];
            if (k != edge->from && node->at.guard_health >= edge->to.guard_health &&
                roadmap_vouches_for(node, edge->variant))
                *LIST_PUSH(choice->arena, &choice->arrivals[k]) = i;
            k = node->next_in_cell;
        }
    }
}

static double cost_of(const WayChoice *choice, int index, bool has_risks) {
    const RoadEdge *edge = &choice->map->edges.items[index];
    const EdgeSkill *own = &choice->edges[index];
    double cost = plan_ticks(&edge->plan) * clock_dt(choice->map->setup.uses.clock) +
                  DEATH_EDGE_COST * edge->has_death;
    if (!has_risks) return cost;
    cost += PRESS_COST * own->plan.count + WALL_COST * (edge->to.footing == FOOTING_WALL);
    if (own->skill == UNRATED)
        return cost + (choice->trusts_unrated || !own->plan.count ? 0 : UNKNOWN_COST);
    return cost + own->risk * (choice->trusts_practice && own->skill == RATED && own->risk > RISKY
                                   ? LEFT_BY_PRACTICE
                                   : 1);
}

static void relax(WayChoice *choice, Heap *heap, int edge, int node, double cost) {
    int from = choice->map->edges.items[edge].from;
    if ((float)cost >= choice->cost[from]) return;
    choice->cost[from] = (float)cost;
    choice->next_edge[from] = edge;
    choice->next_node[from] = node;
    heap_push(heap, (HeapEntry){(float)cost, from});
}

/* Dijkstra's algorithm, back from the goal. */
static void find_costs(WayChoice *choice, bool has_risks) {
    const Roadmap *map = choice->map;
    Heap heap = {0};
    for (int i = 0; i < map->nodes.count; i++) choice->cost[i] = INFINITY;
    for (int i = 0; i < map->edges.count; i++)
        if (map->edges.items[i].is_to_goal)
            relax(choice, &heap, i, NO_INDEX, cost_of(choice, i, has_risks));
    while (heap.count) {
        HeapEntry next = heap_pop(&heap);
        for (int i = 0;
             i < choice->arrivals[next.item].count && next.cost == choice->cost[next.item]; i++) {
            int edge = choice->arrivals[next.item].items[i];
            relax(choice, &heap, edge, next.item, next.cost + cost_of(choice, edge, has_risks));
        }
    }
    heap_free(&heap);
}

static Hop hop_of(const WayChoice *choice, int edge) {
    return (Hop){choice->map, choice->seconds_left, &choice->map->edges.items[edge],
                 choice->edges[edge].plan};
}

static void learn(void *context, int index, Runner *runner) {
    WayChoice *choice = context;
    EdgeSkill *own = &choice->edges[choice->pending.items[index]];
    Hop hop = hop_of(choice, choice->pending.items[index]);
    if (own->skill == UNRATED) practice_add_pause(runner, &hop);
    own->risk = (float)(own->skill == UNRATED
                            ? practice_rate(runner, &hop)
                            : practice_improve(runner, &hop, own->changes, choice->trials));
    if (own->skill != UNRATED) own->trials = choice->trials;
    own->skill = own->skill == UNRATED ? RATED : PRACTISED;
    own->plan = plan_copy(&own->arena, &hop.plan);
}

static bool is_pending(const WayChoice *choice, int index, Skill most) {
    const EdgeSkill *own = &choice->edges[index];
    if (!own->plan.count || choice->map->edges.items[index].has_death) return false;
    if (choice->trials > USUAL_TRIALS) return own->trials < choice->trials;
    return own->skill <= most && (own->skill == UNRATED || own->risk > RISKY);
}

/* The riskiest moves get the most practice. */
static double weight_of(const EdgeSkill *edge) { return clamp(edge->risk, RISKY, 20); }

/* Takes each edge of the best way that has at most this skill one step further, sharing `ticks`
 * among them. Returns whether there was any. */
static bool learn_best_way(WayChoice *choice, Skill most, int64_t ticks) {
    find_costs(choice, true);
    choice->pending.count = 0;
    for (int node = 0; node != NO_INDEX; node = choice->next_node[node])
        if (is_pending(choice, choice->next_edge[node], most))
            *LIST_PUSH(choice->arena, &choice->pending) = choice->next_edge[node];
    int count = choice->pending.count;
    double weights = 0;
    for (int i = 0; i < count; i++) weights += weight_of(&choice->edges[choice->pending.items[i]]);
    for (int i = 0; i < count; i++) {
        EdgeSkill *own = &choice->edges[choice->pending.items[i]];
        own->changes = (int)clamp(
            weight_of(own) / weights * (double)ticks / (TICKS_FOR_A_TRIAL * choice->trials), 0,
            most == PRACTISED               ? MOST_CHANGES
            : choice->trials > USUAL_TRIALS ? 2 * USUAL_CHANGES
                                            : USUAL_CHANGES);
    }
    pool_run(&choice->map->pool, count, INT32_MAX, learn, choice);
    for (int i = 0; i < count; i++) {
        EdgeSkill *own = &choice->edges[choice->pending.items[i]];
        own->plan = plan_copy(choice->arena, &own->plan);
        arena_free(&own->arena);
    }
    return count > 0;
}

/* Until the phase has only `kept` ticks left, or there is nothing more to learn. */
static void learn_until(WayChoice *choice, Skill most, int64_t kept) {
    while (learn_best_way(choice, most, (roadmap_ticks_left(choice->map) - kept) / 2) &&
           roadmap_ticks_left(choice->map) > kept) {
    }
}

/* On a small level there are ticks to spare. The way is then practised again with more trials,
 * which tell a move that kills once in a hundred times from one that does once in twenty. */
static void polish(WayChoice *choice, int64_t kept) {
    int hops = 0;
    find_costs(choice, true);
    for (int node = 0; node != NO_INDEX; node = choice->next_node[node]) hops++;
    while ((choice->trials *= FINER) <= MOST_TRIALS) {
        int64_t spare = roadmap_ticks_left(choice->map) - kept;
        if (spare < (int64_t)hops * LEAST_CHANGES * TICKS_FOR_A_TRIAL * choice->trials) return;
        choice->trusts_unrated = true;
        learn_until(choice, RATED, kept + spare * 6 / 10);
        choice->trusts_unrated = false;
        learn_until(choice, RATED, kept + spare * 4 / 10);
        /* Among many moves that have had few trials, some look safe only by luck. */
        while (learn_best_way(choice, RATED, 0) && roadmap_ticks_left(choice->map) > 0) {
        }
    }
}

Hops choose_way(Roadmap *map, int64_t ticks, Arena *arena) {
    int nodes = map->nodes.count;
    WayChoice choice = {map,
                        arena,
                        .edges = ARENA_NEW(arena, EdgeSkill, map->edges.count),
                        ARENA_NEW(arena, float, nodes),
                        ARENA_NEW(arena, float, nodes),
                        ARENA_NEW(arena, int, nodes),
                        ARENA_NEW(arena, int, nodes),
                        true,
                        true,
                        USUAL_TRIALS};
    choice.arrivals = arena_alloc(arena, (size_t)nodes, sizeof *choice.arrivals);
    link_edges(&choice);
    find_costs(&choice, false);
    Hops hops = {0};
    if (isinf(choice.cost[0])) return hops;
    memcpy(choice.seconds_left, choice.cost, (size_t)nodes * sizeof(float));

    int64_t kept = roadmap_ticks_left(map) - ticks;
    learn_until(&choice, UNRATED, kept + ticks * 7 / 10);
    learn_until(&choice, RATED, kept + ticks * 6 / 10);
    choice.trusts_unrated = false;
    learn_until(&choice, RATED, kept + ticks * 4 / 10);
    choice.trusts_practice = false;
    learn_best_way(&choice, PRACTISED, (roadmap_ticks_left(map) - kept) / 2);
    learn_best_way(&choice, PRACTISED, roadmap_ticks_left(map) - kept);
    polish(&choice, kept);
    find_costs(&choice, true);
    for (int node = 0; node != NO_INDEX; node = choice.next_node[node])
        if (choice.edges[choice.next_edge[node]].plan.count)
            *LIST_PUSH(arena, &hops) = hop_of(&choice, choice.next_edge[node]);
    return hops;
}
