#include "solver/audit/player/way.h"

#include "solver/audit/player/detour.h"
#include "solver/audit/player/practice.h"
#include "solver/search/heap.h"

/* In seconds. A person prefers few presses, and firm ground. */
static const double PRESS_COST = 0.08, WALL_COST = 0.5, DEATH_EDGE_COST = 60, UNKNOWN_COST = 1000;
/* The player wants the safest way more than the quickest, so a risk counts this many times. */
static const double CAUTION = 5;
/* A way round a move is looked for if practice has left its risk above this many seconds. */
static const double RISKY = 2;
/* A move whose risk is below this many seconds is not worth practising. */
static const double FLAWLESS = 0.01;
/* The part of a move's risk that is expected to go in practice, if it has had none. */
static const double HOPE = 0.7;

enum {
    QUICK_TRIALS = 6,
    USUAL_TRIALS = 12,
    MOST_TRIALS = 400,
    MOST_SESSIONS = 100,
    SESSIONS_AT_ONCE = 8
};

typedef struct EdgeSkill {
    Plan plan;
    Rating rating; /* with no trials until the edge has been on the best way */
    int sessions;  /* of practice */
    int detours;   /* how often a way round it has been looked for */
    Arena arena;   /* holds `plan` between a job and its end */
} EdgeSkill;

typedef struct WayChoice {
    Roadmap *map;
    Arena *arena;
    LIST(EdgeSkill) edges;
    Arena tables; /* holds those that are by node, which are made again when the roadmap grows */
    LIST(int) *arrivals;        /* by node: the edges that lead to it */
    float *seconds_left, *cost; /* by node: to the goal, without and with the risks */
    int *next_edge, *next_node;
    bool is_hopeful;   /* it is still trying new edges, and takes each to be better than it looks */
    bool is_settled;   /* it has chosen its way, and now only practises that */
    LIST(int) pending; /* edges to rate or practise */
} WayChoice;

static void link_edges(WayChoice *choice) {
    const Roadmap *map = choice->map;
    for (int i = 0; i < map->edges.count; i++) {
        const RoadEdge *edge = &map->edges.items[i];
        if (i == choice->edges.count)
            *LIST_PUSH(choice->arena, &choice->edges) = (EdgeSkill){edge->plan};
        for (int k = edge->is_to_goal ? NO_INDEX : roadmap_first_node(map, edge->to.cell);
             k != NO_INDEX;) {
            const RoadNode *node = &map->nodes.items[k];
            if (k != edge->from && node->at.guard_health >= edge->to.guard_health &&
                roadmap_vouches_for(node, edge->variant))
                *LIST_PUSH(&choice->tables, &choice->arrivals[k]) = i;
            k = node->next_in_cell;
        }
    }
}

/* In seconds. A few trials that went well may have been luck, so once the player is choosing for
 * good, the rating is a cautious one. */
static double risk_of(const EdgeSkill *own, bool is_hopeful) {
    Rating rating = own->rating;
    if (is_hopeful) return rating_risk(rating) * (1 - HOPE / sqrt(1 + own->sessions));
    return rating_cautious_risk(rating);
}

static double cost_of(const WayChoice *choice, int index, bool has_risks) {
    const RoadEdge *edge = &choice->map->edges.items[index];
    const EdgeSkill *own = &choice->edges.items[index];
    double cost = plan_ticks(&edge->plan) * clock_dt(choice->map->setup.uses.clock) +
                  CAUTION * DEATH_EDGE_COST * edge->has_death;
    if (!has_risks || !own->plan.count) return cost;
    cost += PRESS_COST * own->plan.count + WALL_COST * (edge->to.footing == FOOTING_WALL);
    if (!own->rating.trials) return cost + (choice->is_hopeful ? 0 : CAUTION * UNKNOWN_COST);
    return cost + CAUTION * risk_of(own, choice->is_hopeful);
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
                 choice->edges.items[edge].plan};
}

/* It takes more trials to tell two plans apart when both seldom fail. */
static int trials_for(const EdgeSkill *own) {
    return (int)clamp(DEATH_COST / greater(rating_risk(own->rating), FLAWLESS), USUAL_TRIALS,
                      lesser_int(USUAL_TRIALS * (1 + own->sessions), MOST_TRIALS));
}

static void learn(void *context, int index, Runner *runner) {
    WayChoice *choice = context;
    int edge = choice->pending.items[index];
    EdgeSkill *own = &choice->edges.items[edge];
    Hop hop = hop_of(choice, edge);
    if (own->rating.trials) {
        practise(runner, &hop, &own->rating, own->sessions, trials_for(own));
        own->sessions++;
    } else {
        practice_add_pause(runner, &hop);
        own->rating = rate_move(runner, &hop, QUICK_TRIALS, (uint64_t)edge, NULL);
    }
    own->plan = plan_copy(&own->arena, &hop.plan);
}

/* What a session of practice may gain, for the ticks that it takes; 0 if it is not worth having. */
static double promise_of(const EdgeSkill *own) {
    double risk = risk_of(own, false);
    if (risk < FLAWLESS || own->sessions >= MOST_SESSIONS) return 0;
    return risk / ((1.0 + own->sessions) * (1 + own->sessions) * trials_for(own) *
                   (plan_ticks(&own->plan) + 10));
}

/* Lists the best way's edges that have not been rated, and those that practice may do most for. */
static void find_pending(WayChoice *choice, bool may_practise) {
    Heap promising = {0};
    if (!choice->is_settled) find_costs(choice, true);
    choice->pending.count = 0;
    for (int node = 0; node != NO_INDEX; node = choice->next_node[node]) {
        int edge = choice->next_edge[node];
        const EdgeSkill *own = &choice->edges.items[edge];
        if (!own->plan.count || choice->map->edges.items[edge].has_death) continue;
        if (!own->rating.trials) *LIST_PUSH(choice->arena, &choice->pending) = edge;
        else if (may_practise && promise_of(own) > 0)
            heap_push(&promising, (HeapEntry){(float)-promise_of(own), edge});
    }
    int sessions = greater_int(2, promising.count / SESSIONS_AT_ONCE);
    for (; sessions > 0 && promising.count; sessions--)
        *LIST_PUSH(choice->arena, &choice->pending) = heap_pop(&promising).item;
    heap_free(&promising);
}

/* Until the phase has only `kept` ticks left, or there is nothing more to learn. */
static void learn_until(WayChoice *choice, bool may_practise, int64_t kept) {
    do {
        find_pending(choice, may_practise);
        pool_run(&choice->map->pool, choice->pending.count, INT32_MAX, learn, choice);
        for (int i = 0; i < choice->pending.count; i++) {
            EdgeSkill *own = &choice->edges.items[choice->pending.items[i]];
            own->plan = plan_copy(choice->arena, &own->plan);
            arena_free(&own->arena);
        }
    } while (choice->pending.count && roadmap_ticks_left(choice->map) > kept);
}

/* Takes in the roadmap as it is now. */
static void read_roadmap(WayChoice *choice) {
    int nodes = choice->map->nodes.count;
    Arena *tables = &choice->tables;
    arena_free(tables);
    choice->arrivals = arena_alloc(tables, (size_t)nodes, sizeof *choice->arrivals);
    choice->seconds_left = ARENA_NEW(tables, float, nodes);
    choice->cost = ARENA_NEW(tables, float, nodes);
    choice->next_edge = ARENA_NEW(tables, int, nodes);
    choice->next_node = ARENA_NEW(tables, int, nodes);
    link_edges(choice);
    find_costs(choice, false);
    memcpy(choice->seconds_left, choice->cost, (size_t)nodes * sizeof(float));
}

/* Looks for a way round the best way's riskiest practised move. Returns false if none is risky. */
static bool avoid_worst_move(WayChoice *choice, Explorer *explorer) {
    const RoadNode *nodes = choice->map->nodes.items;
    int worst = NO_INDEX, from = 0, to = NO_INDEX;
    double most = RISKY;
    find_costs(choice, true);
    for (int node = 0, firm = 0; node != NO_INDEX; node = choice->next_node[node]) {
        const EdgeSkill *own = &choice->edges.items[choice->next_edge[node]];
        if (nodes[node].at.footing == FOOTING_FIRM) firm = node;
        if (nodes[node].at.footing != FOOTING_NONE && to == NO_INDEX) to = node;
        double risk =
            own->sessions ? rating_risk(own->rating) / (1 << lesser_int(2 * own->detours, 16)) : 0;
        if (risk <= most) continue;
        most = risk;
        worst = choice->next_edge[node];
        from = firm;
        to = NO_INDEX;
    }
    if (worst == NO_INDEX || roadmap_is_full(choice->map)) return false;
    Hop risky = hop_of(choice, worst);
    find_detours(explorer, &risky, from, to, choice->edges.items[worst].detours++);
    read_roadmap(choice);
    return true;
}

/* Practises, and looks for detours, turn about and with equal ticks, until the phase has only
 * `kept` left. */
static void improve_until(WayChoice *choice, Explorer *explorer, int64_t kept) {
    for (int64_t left; (left = roadmap_ticks_left(choice->map)) > kept;) {
        int64_t practice = avoid_worst_move(choice, explorer)
                               ? 2 * (left - roadmap_ticks_left(choice->map))
                               : (left - kept + 1) / 2;
        learn_until(
            choice, true,
            (int64_t)greater((double)kept, (double)(roadmap_ticks_left(choice->map) - practice)));
        if (!choice->pending.count) return;
    }
}

/* The more presses a move has, the more practice it takes. One that begins or ends in mid-air takes
 * far more, since it is a part of a longer move, which could be made in other ways. */
static double mastery_of(const WayChoice *choice, int index) {
    const EdgeSkill *own = &choice->edges.items[index];
    const RoadEdge *edge = &choice->map->edges.items[index];
    bool is_whole = choice->map->nodes.items[edge->from].at.footing != FOOTING_NONE &&
                    (edge->to.footing != FOOTING_NONE || edge->is_to_goal);
    int needed = 3 * greater_int(1, own->plan.count - 1) * (is_whole ? 1 : 5);
    return lesser(1, (double)own->sessions / lesser_int(needed, MOST_SESSIONS));
}

static Hops best_way(const WayChoice *choice) {
    Hops hops = {0};
    int nodes = choice->map->nodes.count;
    float *seconds_left = ARENA_NEW(choice->arena, float, nodes);
    memcpy(seconds_left, choice->seconds_left, (size_t)nodes * sizeof(float));
    for (int node = 0; node != NO_INDEX; node = choice->next_node[node]) {
        Hop hop = hop_of(choice, choice->next_edge[node]);
        hop.seconds_left = seconds_left;
        hop.mastery = mastery_of(choice, choice->next_edge[node]);
        if (hop.plan.count) *LIST_PUSH(choice->arena, &hops) = hop;
    }
    return hops;
}

Hops choose_way(Explorer *explorer, int64_t ticks, Arena *arena) {
    Roadmap *map = explorer->map;
    WayChoice choice = {map, arena, .is_hopeful = true};
    Hops hops = {0};
    read_roadmap(&choice);
    if (!isinf(choice.cost[0])) {
        int64_t kept = roadmap_ticks_left(map) - ticks;
        learn_until(&choice, false, kept + ticks * 94 / 100);
        choice.is_hopeful = false;
        learn_until(&choice, true, kept + ticks * 85 / 100);
        choice.is_hopeful = true;
        improve_until(&choice, explorer, kept + ticks * 25 / 100);
        choice.is_hopeful = false;
        learn_until(&choice, true, kept + ticks * 15 / 100);
        find_costs(&choice, true);
        choice.is_settled = true;
        learn_until(&choice, true, kept);
        hops = best_way(&choice);
    }
    arena_free(&choice.tables);
    return hops;
}
