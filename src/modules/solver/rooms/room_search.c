#include "solver/rooms/room_search.h"

#include <string.h>

#include "content/worlds/address.h"
#include "core/hash.h"
#include "core/os.h"
#include "sim/journey/openings.h"
#include "sim/journey/remember.h"
#include "solver/search/action_set.h"

/* In ticks. A visit's budget grows by BUDGET_GROWTH each time that it is searched. */
enum {
    FIRST_BUDGET = 15000,
    BUDGET_GROWTH = 4,
    FIRST_PATIENCE = 50000,
    LAST_PATIENCE_DIVISOR = 10
};

/* A visit's cost is its budget, times a factor for being like the visits that were searched before
 * it: so much for each to the same room with the same progress, and more if by the same way in.
 * Once one of those has left nothing to do in the room, another is of little use. So is another by
 * the same way, once one has reached the ground; LANDED_COST multiplies that factor. */
static const double SAME_ROOM_COST = 1, SAME_WAY_COST = 6, DONE_ROOM_COST = 30, LANDED_COST = 8;

/* A room that is spent can only be passed through, on the way to one that is not. */
static const double SPENT_ROOM_COST = 8;

/* A player who crosses an edge in mid-air may or may not make it to the ground beyond, so several
 * such crossings are collected. While none has, each longer search collects more, and tells them
 * apart more finely. */
enum { AIRBORNE_CROSSINGS = 8, MOST_FINENESS = 8 };

typedef enum { ROOM_KEY, GROUP_KEY, DEPTH_KEY, DEPARTURE_KEY, ARRIVAL_KEY } KeyKind;

static int *number_at(RoomSearch *search, KeyKind kind, uint64_t key) {
    return hash_map_at(&search->index, hash_int(key, (int)kind));
}

/* ---- Adding a visit ---- */

const ReachedRoom *room_search_find(const RoomSearch *search, const char *path) {
    uint64_t key = hash_int(hash_text(0, address_real(path).text), ROOM_KEY);
    int number = hash_map_get(&search->index, key);
    return number ? &search->rooms.items[number - 1] : NULL;
}

static int room_of(RoomSearch *search, const Level *level) {
    Path path = address_real(level->path);
    int *number = number_at(search, ROOM_KEY, hash_text(0, path.text));
    if (!*number) {
        ReachedRoom room = {arena_text(&search->arena, path.text), search->visits.count,
                            search->visits.count, .nearest_visit = search->visits.count,
                            .least_distance = INFINITY};
        *LIST_PUSH(&search->arena, &search->rooms) = room;
        *number = search->rooms.count;
    }
    return *number - 1;
}

static int group_of(RoomSearch *search, uint64_t key) {
    int *number = number_at(search, GROUP_KEY, key);
    if (!*number) {
        *LIST_PUSH(&search->arena, &search->groups) = (VisitGroup){0};
        *number = search->groups.count;
    }
    return *number - 1;
}

/* Tells apart crossings of an edge that may end differently beyond it. */
static uint64_t hash_crossing(const World *world, int fineness) {
    const Entity *player = &world->entities[0];
    const Body *body = &player->body;
    if (world->requests.departure != LEAVES_BY_EDGE || body->contacts.grounded) return 0;
    double place = 3 * body->size.x / fineness, speed = 8 * body->size.y / fineness;
    uint64_t hash =
        hash_real(hash_real(1, floor(body->position.x / place)), floor(body->position.y / place));
    hash = hash_real(hash_real(hash, round(body->velocity.x / speed)),
                     round(body->velocity.y / speed));
    for (FieldWalk walk = field_walk(entity_type(world, player)->fields); field_next(&walk);)
        if (walk.leaf.flags & FIELD_MOVES_LEFT)
            hash = hash_real(hash, field_number(&walk.leaf, player->state));
    return hash;
}

/* A player who arrives standing can do the most next, and after that one who is rising fast. */
static double handicap_of(const World *world) {
    const Body *body = &world->entities[0].body;
    return body->contacts.grounded ? 0 : clamp(0.5 + body->velocity.y / 2000, 0.01, 1);
}

/* `way` and `crossing` are hashes of how the room was entered. Returns the visit's index, or -1 if
 * there is one like it already. */
static int add_visit(RoomSearch *search, const World *world, uint64_t way, uint64_t crossing) {
    uint64_t progress = lasting_hash(&world->journey.entered, true);
    if ((*number_at(search, ARRIVAL_KEY, hash_bits(hash_bits(way, progress), crossing)))++)
        return -1;
    const Visit *parent = search->visits.count ? &search->visits.items[search->current] : NULL;
    int *depth = number_at(search, DEPTH_KEY, progress);
    search->has_news |= !*depth || !room_search_find(search, world->level->path);
    if (!*depth) *depth = parent ? parent->depth + 1 : 1;
    Visit visit = {parent ? search->current : -1,
                   .depth = *depth,
                   .hops = parent ? parent->hops + 1 : 0,
                   .handicap = handicap_of(world),
                   .budget = FIRST_BUDGET,
                   .entered = lasting_copy(&world->journey.entered),
                   .first_tick = world->journey.first_tick};
    visit.room = room_of(search, world->level);
    visit.room_group = group_of(search, hash_int(progress, visit.room));
    visit.way_group = group_of(search, hash_bits(progress, way));
    snapshot_save(&visit.snapshot, world);
    search->deepest = greater_int(search->deepest, visit.depth);
    search->bytes += sizeof visit + visit.snapshot.capacity + lasting_bytes(&visit.entered);
    *LIST_PUSH(&search->arena, &search->visits) = visit;
    ReachedRoom *room = &search->rooms.items[visit.room];
    if (visit.depth > search->visits.items[room->best_visit].depth)
        room->best_visit = search->visits.count - 1;
    return search->visits.count - 1;
}

static int launch_group_of(RoomSearch *search, int way) {
    return group_of(search,
                    hash_int(hash_int(2, search->visits.items[search->current].room_group), way));
}

static int fineness_of(RoomSearch *search, int way) {
    int group = launch_group_of(search, way), fineness = 1;
    for (int64_t budget = search->visits.items[search->current].budget;
         budget > FIRST_BUDGET && fineness < MOST_FINENESS; budget /= BUDGET_GROWTH)
        fineness *= 2;
    return search->groups.items[group].has_landed ? 1 : fineness;
}

static int crossings_wanted(void *context, int way) {
    return fineness_of(context, way) == 1 ? AIRBORNE_CROSSINGS : INT32_MAX;
}

static int note_departure(void *context, World *world, int way_index, uint64_t progress) {
    RoomSearch *search = context;
    const Visit *visit = &search->visits.items[search->current];
    search->rooms.items[visit->room].is_way_taken[way_index] = true;
    uint64_t way = hash_int(hash_int(1, visit->room), way_index);
    uint64_t crossing = hash_crossing(world, fineness_of(search, way_index));
    /* Loading the next room is slow, so what can be told to be old without that is dropped first.
     */
    uint64_t key = hash_int(hash_bits(hash_bits(way, progress), crossing), visit->room_group);
    if ((*number_at(search, DEPARTURE_KEY, key))++ || search->problems->errors) return -1;
    LoadedRoom next = journey_follow(world, search->source, search->problems);
    int index = next.world ? add_visit(search, next.world, way, crossing) : -1;
    if (index >= 0) search->visits.items[index].launch_group = launch_group_of(search, way_index);
    world_free(next.world);
    level_free(next.level);
    return index;
}

/* ---- Searching a visit ---- */

LoadedRoom room_search_open(const RoomSearch *search, int index) {
    const Visit *visit = &search->visits.items[index];
    const World *start = search->request.world;
    Level *level = search->source.load(search->source.context,
                                       (LevelRequest){address_real(visit->entered.address).text},
                                       search->problems);
    WorldSetup setup = {start->game,
                        level,
                        &start->base_tuning,
                        start->state.seed,
                        .tick = visit->first_tick,
                        .lasting = &visit->entered};
    World *world = level ? world_new(setup, search->problems) : NULL;
    if (world) snapshot_restore(&visit->snapshot, world);
    else level_free(level);
    return world ? (LoadedRoom){world, level} : (LoadedRoom){0};
}

static Boxes find_ways_out(const World *world, Arena *arena) {
    Boxes ways = {0};
    Openings openings = openings_find(world, vec_scale(world->entities[0].body.size, 0.75), arena);
    for (int i = 0; i < openings.count; i++) *LIST_PUSH(arena, &ways) = openings.items[i].area;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        if (entity_type(world, &world->as_placed[i])->is_passage)
            *LIST_PUSH(arena, &ways) = body_box(&world->as_placed[i].body);
    return ways;
}

static void append(Arena *arena, Route *route, const Route *more) {
    for (int i = 0; i < more->count; i++) *LIST_PUSH(arena, route) = more->items[i];
}

static void write_route(RoomSearch *search, const Route *last) {
    LIST(int) chain = {0};
    for (int index = search->current; index >= 0; index = search->visits.items[index].parent)
        *LIST_PUSH(&search->arena, &chain) = index;
    for (int i = chain.count - 1; i >= 0; i--)
        append(&search->arena, &search->route, &search->visits.items[chain.items[i]].route);
    append(&search->arena, &search->route, last);
    search->is_solved = true;
    search->last_visit = search->current;
}

static void begin_room(RoomSearch *search, ReachedRoom *room, const World *world, int ways) {
    room->is_way_taken = ARENA_NEW(&search->arena, bool, ways);
    room->is_undone = ARENA_NEW(&search->arena, bool, world->first_spare);
    room->is_missed = ARENA_NEW(&search->arena, bool, world->capacity);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        room->is_undone[i] = true;
        room->is_missed[i] = search->request.seeks_collectables;
    }
}

static double likeness_of(const RoomSearch *search, const Visit *visit) {
    if (visit->budget > FIRST_BUDGET) return visit->likeness;
    const VisitGroup *groups = search->groups.items;
    return SAME_ROOM_COST * groups[visit->room_group].searched +
           SAME_WAY_COST * groups[visit->way_group].searched;
}

static void take_solution(RoomSearch *search, const World *world, const Solution *solution) {
    Visit *visit = &search->visits.items[search->current];
    ReachedRoom *room = &search->rooms.items[visit->room];
    search->ticks += solution->ticks;
    search->states += solution->states;
    search->resolution =
        (Solution){.resolution = solution->resolution, .step_ticks = solution->step_ticks};
    VisitGroup *same_room = &search->groups.items[visit->room_group],
               *same_way = &search->groups.items[visit->way_group];
    double searched = (double)solution->ticks / FIRST_BUDGET;
    if (visit->budget == FIRST_BUDGET) {
        visit->likeness = likeness_of(search, visit);
        same_room->searched += searched;
        same_way->searched += searched;
    }
    if (solution->has_stood) same_way->searched += searched * LANDED_COST;
    same_room->is_done |= solution->end == SOLVER_DONE;
    visit->has_stood |= solution->has_stood;
    if (visit->parent >= 0)
        search->groups.items[visit->launch_group].has_landed |= solution->has_stood;
    bool can_go_on = solution->end == SOLVER_DONE || solution->end == SOLVER_OUT_OF_TICKS;
    visit->budget *= BUDGET_GROWTH;
    visit->is_exhausted = !can_go_on;
    if (solution->end == SOLVER_OUT_OF_MEMORY) search->end = SOLVER_OUT_OF_MEMORY;
    room->missed_count = solution->missed.count;
    for (int i = 0, next = 0; i < world->first_spare; i++) {
        bool is_undone = next < solution->undone.count && solution->undone.items[next] == i;
        next += is_undone;
        room->is_undone[i] &= is_undone;
    }
    for (int i = 0; i < solution->departures.count; i++) {
        const Departure *departure = &solution->departures.items[i];
        append(&search->arena, &search->visits.items[departure->number].route, &departure->route);
        search->bytes += 2 * (size_t)departure->route.count * sizeof(Input);
    }
    if (solution->is_solved && !search->is_solved) write_route(search, &solution->route);
}

static void note_nearest(RoomSearch *search, World *world, const Solution *solution) {
    ReachedRoom *room = &search->rooms.items[search->visits.items[search->current].room];
    if (!room->has_goal || solution->distance >= room->least_distance) return;
    room->least_distance = solution->distance;
    room->nearest_visit = search->current;
    room->nearest = solver_follow(world, &solution->route);
}

static void note_if_spent(RoomSearch *search, const World *world, int ways) {
    ReachedRoom *room = &search->rooms.items[search->visits.items[search->current].room];
    room->is_spent = !room->has_goal && !room->missed_count;
    for (int i = 0; i < ways; i++) room->is_spent &= room->is_way_taken[i];
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        room->is_spent &= !room->is_undone[i] || !entity_lasts(world, &world->as_placed[i]);
}

static void search_visit(RoomSearch *search, ActionSet *actions) {
    LoadedRoom loaded = room_search_open(search, search->current);
    if (!loaded.world) return;
    const Visit *visit = &search->visits.items[search->current];
    ReachedRoom *room = &search->rooms.items[visit->room];
    Arena arena = {0};
    Boxes ways = find_ways_out(loaded.world, &arena);
    if (!room->is_undone) begin_room(search, room, loaded.world, ways.count);
    int64_t total = search->request.budget;
    RoomRequest room_request = {ways.items,
                                ways.count,
                                note_departure,
                                crossings_wanted,
                                search,
                                .stops_early = !search->groups.items[visit->room_group].is_done,
                                .most_ticks = total - search->ticks,
                                .patience = search->patience,
                                .has_news = &search->has_news,
                                .actions = actions,
                                .is_missed = room->is_missed};
    SolverRequest request = search->request;
    request.world = loaded.world;
    request.room = &room_request;
    request.budget = visit->budget < total - search->ticks ? visit->budget : total - search->ticks;
    request.megabytes -= (int)(search->bytes >> 20);
    request.report = NULL;
    search_goal_apply(search->goal, &request, &arena);
    room->has_goal = request.goal_area_count > 0;
    search->has_news = false;
    Solution solution = solver_run(request);
    take_solution(search, loaded.world, &solution);
    note_nearest(search, loaded.world, &solution);
    note_if_spent(search, loaded.world, ways.count);
    if (search->request.report)
        search->request.report((SolverProgress){search->ticks, search->states,
                                                loaded.world->entities[0].body.position});
    solution_free(&solution);
    arena_free(&arena);
    world_free(loaded.world);
    level_free(loaded.level);
}

/* ---- The main loop ---- */

static double cost_of(const RoomSearch *search, const Visit *visit) {
    const ReachedRoom *room = &search->rooms.items[visit->room];
    /* Progress elsewhere, such as a shortcut, does not hold back a room that is still to be done.
     */
    bool is_frontier =
        !room->is_spent && visit->depth >= search->visits.items[room->best_visit].depth;
    double behind = 1 + (search->deepest - visit->depth) * (is_frontier ? 0.25 : 1);
    double factor = 1 + visit->handicap + likeness_of(search, visit) +
                    DONE_ROOM_COST * search->groups.items[visit->room_group].is_done;
    if (room->is_spent) factor *= SPENT_ROOM_COST;
    return (double)visit->budget * factor * behind * behind * behind;
}

/* Of equals it takes the latest, so that it follows one way through the rooms and does not spread
 * out over all of them. */
static int choose_visit(const RoomSearch *search) {
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < search->visits.count; i++) {
        const Visit *visit = &search->visits.items[i];
        if (visit->is_exhausted || cost_of(search, visit) > least) continue;
        least = cost_of(search, visit);
        best = i;
    }
    return best;
}

/* Once every visit is exhausted, opens them again, to go on for longer with no new place. One in
 * which the player only falls is left. Returns false if they have had patience enough. */
static bool try_more_patiently(RoomSearch *search) {
    if (search->patience >= search->request.budget / LAST_PATIENCE_DIVISOR) return false;
    search->patience *= BUDGET_GROWTH;
    for (int i = 0; i < search->visits.count; i++)
        search->visits.items[i].is_exhausted &= !search->visits.items[i].has_stood;
    return true;
}

static bool is_done(const RoomSearch *search, int room_count) {
    if (!search->is_solved || !search->request.seeks_collectables) return search->is_solved;
    for (int i = 0; i < search->rooms.count; i++)
        if (!search->rooms.items[i].is_missed || search->rooms.items[i].missed_count) return false;
    return search->rooms.count >= room_count;
}

void room_search_run(RoomSearch *search, int room_count) {
    ActionSet actions = action_set_new(search->request.world->game);
    add_visit(search, search->request.world, 0, 0);
    search->end = SOLVER_EXHAUSTED;
    search->patience = FIRST_PATIENCE;
    while (!is_done(search, room_count) && !search->problems->errors) {
        if (search->ticks >= search->request.budget) search->end = SOLVER_OUT_OF_TICKS;
        else if (search->bytes > (size_t)search->request.megabytes << 19)
            search->end = SOLVER_OUT_OF_MEMORY;
        else if ((search->current = choose_visit(search)) >= 0) {
            search_visit(search, &actions);
            continue;
        } else if (try_more_patiently(search)) continue;
        break;
    }
    if (is_done(search, room_count)) search->end = SOLVER_DONE;
    action_set_free(&actions);
}

int room_search_furthest(const RoomSearch *search) {
    for (int i = 0; i < search->rooms.count; i++)
        if (search->rooms.items[i].has_goal) return i;
    int furthest = 0;
    for (int i = 1; i < search->rooms.count; i++) {
        const Visit *own = &search->visits.items[search->rooms.items[i].first_visit],
                    *best = &search->visits.items[search->rooms.items[furthest].first_visit];
        if (own->depth != best->depth ? own->depth > best->depth : own->hops > best->hops)
            furthest = i;
    }
    return furthest;
}

void room_search_free(RoomSearch *search) {
    for (int i = 0; i < search->visits.count; i++) {
        lasting_free(&search->visits.items[i].entered);
        snapshot_free(&search->visits.items[i].snapshot);
    }
    hash_map_free(&search->index);
    arena_free(&search->arena);
}
