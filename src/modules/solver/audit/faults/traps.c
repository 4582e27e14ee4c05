/* A trap is a state that a player can get into, and from which the goal cannot be reached, not even
 * by dying. Most nodes are shown to be safe by the roadmap alone. For each of the others the solver
 * looks for a way to the goal or to any safe node, with more and more ticks. */
#include "solver/audit/faults/faults.h"
#include "solver/audit/findings.h"
#include "solver/audit/roadmap/search.h"

enum { FIRST_BUDGET = 12000, BUDGET_GROWTH = 4, SUSPECTS_IN_A_BATCH = 4 };

static const double NEIGHBOURLY = 12; /* units: one search is likely to settle all this near */
static const double DOOMED_SECONDS = 1;

typedef struct Verdict {
    int searches;
    bool is_trapped;
    /* A node that leads to this one, and whose search has failed; or 0. Long searches are made only
     * from that node, since they cover this one too. */
    int leader;
} Verdict;

typedef struct Suspect {
    const Roadmap *map;
    int node;
    int64_t budget;
    bool accepts_retry;
    VariantReader reader; /* of the room that the solver is in */
    SearchResult result;
} Suspect;

typedef struct TrapHunt {
    Explorer *explorer;
    Roadmap *map;
    int64_t effort;
    Arena arena;
    LIST(Verdict) verdicts; /* by node */
    Suspect suspects[SUSPECTS_IN_A_BATCH];
    int suspect_count;
} TrapHunt;

/* ---- Searching ---- */

static void begin_room(void *context, const World *world) {
    Suspect *suspect = context;
    variant_reader_free(&suspect->reader);
    suspect->reader = variant_reader_new(world, suspect->map->setup.unit);
}

/* The solver cannot follow a death that starts the room again, so such a route is taken as it is,
 * and the roadmap then sees whether it has helped. */
static bool is_safe(const void *context, const World *world) {
    Suspect *suspect = (Suspect *)context;
    const Roadmap *map = suspect->map;
    if (request_is_at_goal(&map->setup.request, world)) return true;
    if (world->requests.departure == LEAVES_TO_RETRY) return suspect->accepts_retry;
    if (!world->entities[0].body.contacts.grounded || world->requests.departure != STAYS)
        return false;
    uint64_t cell = foothold_of(&map->setup, &suspect->reader, world).cell;
    return roadmap_first_node(map, cell) != NO_INDEX &&
           roadmap_find_safe(map, cell, variant_read(&suspect->reader, world)) != NO_INDEX;
}

static void search(void *context, int index, Runner *runner) {
    Suspect *suspect = &((TrapHunt *)context)->suspects[index];
    runner_go_to(runner, &suspect->map->nodes.items[suspect->node].state);
    suspect->result = search_from(runner, runner->world,
                                  (SearchTask){suspect->budget, {is_safe, suspect, begin_room}});
    variant_reader_free(&suspect->reader);
}

/* ---- Choosing whom to search from ---- */

static bool is_open(const TrapHunt *hunt, int index) {
    const RoadNode *node = &hunt->map->nodes.items[index];
    return !node->regions && !hunt->verdicts.items[index].is_trapped &&
           (node->at.footing == FOOTING_FIRM || node->parent == NO_INDEX);
}

/* Whether it is the first state in doubt on its route. If it is a trap, so are those after it. */
static bool is_first_in_doubt(const TrapHunt *hunt, int index) {
    const RoadNode *nodes = hunt->map->nodes.items;
    int before = nodes[index].parent;
    while (before > 0 && nodes[before].at.footing != FOOTING_FIRM) before = nodes[before].parent;
    return is_open(hunt, index) && (before == NO_INDEX || !is_open(hunt, before));
}

static bool is_led(const TrapHunt *hunt, int index) {
    int leader = hunt->verdicts.items[index].leader;
    return leader && leader != index && is_open(hunt, leader);
}

static bool is_suspect(const TrapHunt *hunt, int index) {
    return is_first_in_doubt(hunt, index) &&
           !(is_led(hunt, index) && hunt->verdicts.items[index].searches);
}

static bool is_near_a_suspect(const TrapHunt *hunt, const RoadNode *node) {
    for (int i = 0; i < hunt->suspect_count; i++) {
        const RoadNode *other = &hunt->map->nodes.items[hunt->suspects[i].node];
        if (other->at.room == node->at.room && vec_length(vec_sub(other->at.feet, node->at.feet)) <
                                                   NEIGHBOURLY * hunt->map->setup.unit)
            return true;
    }
    return false;
}

static int64_t budget_after(const TrapHunt *hunt, int searches) {
    int64_t budget = FIRST_BUDGET;
    while (searches-- && budget < hunt->effort) budget *= BUDGET_GROWTH;
    return 2 * budget < hunt->effort ? budget : hunt->effort;
}

/* Those that have been searched least come first, so that quick answers are not kept waiting. */
static void choose_suspects(TrapHunt *hunt) {
    const Roadmap *map = hunt->map;
    while (hunt->verdicts.count < map->nodes.count) (void)LIST_PUSH(&hunt->arena, &hunt->verdicts);
    int fewest = INT32_MAX;
    for (int i = 0; i < map->nodes.count; i++)
        if (is_suspect(hunt, i)) fewest = lesser_int(fewest, hunt->verdicts.items[i].searches);
    hunt->suspect_count = 0;
    for (int i = 0; i < map->nodes.count && hunt->suspect_count < SUSPECTS_IN_A_BATCH; i++)
        if (hunt->verdicts.items[i].searches == fewest && is_suspect(hunt, i) &&
            !is_near_a_suspect(hunt, &map->nodes.items[i]))
            hunt->suspects[hunt->suspect_count++] =
                (Suspect){map, i, budget_after(hunt, fewest), .accepts_retry = fewest != 1};
}

/* ---- Verdicts ---- */

/* Makes a node the leader of all the unsafe nodes that it leads to, and gives them its verdict. */
static void spread_verdict(TrapHunt *hunt, int leader, bool is_trapped) {
    const Roadmap *map = hunt->map;
    Verdict *verdicts = hunt->verdicts.items;
    Arena arena = {0};
    HashMap is_queued = {0};
    LIST(int) queue = {0};
    *hash_map_at(&is_queued, hash_int(0, leader)) = 1;
    *LIST_PUSH(&arena, &queue) = leader;
    for (int i = 0; i < queue.count; i++) {
        verdicts[queue.items[i]].leader = leader;
        verdicts[queue.items[i]].is_trapped |= is_trapped;
        for (int out = map->nodes.items[queue.items[i]].first_out; out != NO_INDEX;
             out = map->edges.items[out].next_out) {
            const RoadEdge *edge = &map->edges.items[out];
            for (int k = roadmap_first_node(map, edge->to.cell); k != NO_INDEX;
                 k = map->nodes.items[k].next_in_cell)
                if (k < hunt->verdicts.count && !map->nodes.items[k].regions &&
                    map->nodes.items[k].variant == edge->variant &&
                    !(*hash_map_at(&is_queued, hash_int(0, k)))++)
                    *LIST_PUSH(&arena, &queue) = k;
        }
    }
    hash_map_free(&is_queued);
    arena_free(&arena);
}

/* The entity that the last move to a node has changed, or NULL. Of several it takes the nearest,
 * and a door before the key that has gone into it. */
static const Entity *find_cause(Roadmap *map, const RoadNode *node) {
    const Variant *before = map->nodes.items[node->parent].variant;
    Runner *runner = roadmap_runner(map);
    runner_go_to(runner, &node->state);
    const Entity *cause = NULL;
    double nearest = INFINITY;
    for (int i = MAX_PLAYERS; i < runner->world->first_spare; i++) {
        const Change *change = variant_change_of(node->variant, hash_int(node->at.room, i)),
                     *old = variant_change_of(before, hash_int(node->at.room, i));
        const Entity *entity = &runner->world->entities[i];
        double distance = vec_length(vec_sub(entity->body.position, node->at.feet)) +
                          (entity->alive ? 0 : vec_length(box_size(runner->reader.bounds)));
        if (!change || (old && old->value == change->value) || distance >= nearest) continue;
        nearest = distance;
        cause = entity;
    }
    return cause;
}

/* Whether a player who stands here is safe in some other variant. */
static bool is_safe_place(const Roadmap *map, const RoadNode *node) {
    int other = roadmap_first_node(map, node->at.cell);
    while (other != NO_INDEX && !map->nodes.items[other].regions)
        other = map->nodes.items[other].next_in_cell;
    return other != NO_INDEX;
}

typedef struct Blame {
    AuditPlace place;
    ShortText player; /* such as "A player who gets here" */
} Blame;

static Blame blame(Roadmap *map, const RoadNode *node) {
    const Entity *cause = node->parent == NO_INDEX ? NULL : find_cause(map, node);
    Blame result = {roadmap_place(map, node->at.room, node->at.feet), {"A player who gets here"}};
    if (!cause) return result;
    const World *world = roadmap_runner(map)->world;
    bool is_to_blame = is_safe_place(map, node);
    if (is_to_blame) result.place.point = cause->body.position;
    result.player = text_format(
        "A player who %s %s the %s (object %d)%s", is_to_blame ? "has" : "gets here, having",
        cause->body.kind == BODY_LOOSE ? "moved" : "used", entity_type(world, cause)->name,
        entity_object(world, cause)->id, is_to_blame ? "" : ",");
    return result;
}

static const char *const STOPPED_BY[] = {[SOLVER_DONE] = "",
                                         [SOLVER_EXHAUSTED] = "",
                                         [SOLVER_OUT_OF_TICKS] = " within the budget",
                                         [SOLVER_OUT_OF_MEMORY] = " within the memory"};

static void convict(Roadmap *map, const Suspect *suspect, const Blame *blamed) {
    const char *goal = map->setup.request.goal ? "the goal" : "an exit";
    ShortText how = suspect->result.end == SOLVER_EXHAUSTED
                        ? text_format("%s", "the search ran out of states")
                        : text_format("none was found in %.0f ticks", (double)suspect->budget);
    ShortText sentence =
        suspect->node == 0
            ? text_format("No way was found from the start to %s%s.", goal,
                          STOPPED_BY[map->first_end])
            : text_format("%.200s has no way on to %s, and no death that helps: %.99s.",
                          blamed->player.text, goal, how.text);
    findings_add(map, FAULT_TRAP, blamed->place, suspect->node, sentence);
}

/* With a `goal`, no search may die. But a player who is about to be crushed is not stuck. */
static bool is_about_to_die(Roadmap *map, const RoadNode *node) {
    Runner *runner = roadmap_runner(map);
    runner_go_to(runner, &node->state);
    for (int tick = 0; tick < runner_ticks_in(runner, DOOMED_SECONDS) && !runner_has_ended(runner);
         tick++)
        runner_tick(runner, 0);
    return runner->deaths > 0;
}

static void take_result(TrapHunt *hunt, const Suspect *suspect) {
    Roadmap *map = hunt->map;
    int index = suspect->node;
    if (suspect->result.is_found) explore_add_route(hunt->explorer, index, &suspect->result.route);
    const RoadNode *node = &map->nodes.items[index];
    Verdict *verdict = &hunt->verdicts.items[index];
    verdict->searches++;
    if (node->regions || verdict->is_trapped) return;
    if (map->setup.request.goal && suspect->result.end == SOLVER_EXHAUSTED &&
        is_about_to_die(map, node)) {
        verdict->is_trapped = true; /* which closes its case, with no finding */
        return;
    }
    Blame blamed = blame(map, node);
    bool is_known = findings_has_near(map, FAULT_TRAP, blamed.place);
    bool is_trapped = is_known || suspect->budget >= hunt->effort;
    if (is_trapped && !is_known) convict(map, suspect, &blamed);
    if (is_trapped || !is_led(hunt, index)) spread_verdict(hunt, index, is_trapped);
}

void find_traps(Explorer *explorer, int64_t effort) {
    Roadmap *map = explorer->map;
    TrapHunt hunt = {explorer, map, effort};
    choose_suspects(&hunt);
    if (!map->nodes.items[0].regions) {
        /* The start has had its search, and with no way from there nothing else can be judged. */
        convict(map, &(Suspect){.node = 0}, (Blame[]){blame(map, &map->nodes.items[0])});
        hunt.suspect_count = 0;
    }
    while (hunt.suspect_count && roadmap_ticks_left(map) > 0 && !roadmap_is_full(map)) {
        pool_run(&map->pool, hunt.suspect_count, MOST_SEARCHES_AT_ONCE, search, &hunt);
        for (int i = 0; i < hunt.suspect_count; i++) {
            take_result(&hunt, &hunt.suspects[i]);
            arena_free(&hunt.suspects[i].result.arena);
        }
        choose_suspects(&hunt);
    }
    for (int i = 0; i < hunt.verdicts.count; i++) map->audit->unchecked += is_open(&hunt, i);
    arena_free(&hunt.arena);
}
