/* A blind hazard kills a player who is going the likely way, before they have had time to see it.
 * From each foothold on or beside that way, this plays what a newcomer would do at an edge, with
 * the game's own camera, and times how long the cause of any death was in the picture. */
#include "platform/rendering/camera.h"
#include "solver/audit/faults/faults.h"
#include "solver/audit/findings.h"

static const double LONGEST_FALL = 6; /* seconds */
/* In units: how near to the way a foothold and a death must be, and how near to the player its
 * cause. */
static const double BESIDE_THE_WAY = 6, NEAR_THE_WAY = 10, TOUCHING = 1;

enum { STEPS_AHEAD = 600, STEPS_BEHIND = 600 }; /* of the way, which has one for each tick */

enum { TRIES_AT_AN_EDGE = 2 };

/* What a newcomer does on leaving the ground: for how long they hold on, and whether they jump. */
typedef struct Habit {
    double seconds;
    bool jumps;
} Habit;

static const Habit HABITS[] = {{0}, {0.15}, {0.4}, {INFINITY}, {0.3, true}, {INFINITY, true}};

/* The plan is empty if it comes to no edge. */
static Plan play_habit(Runner *runner, unsigned way, Habit habit) {
    Plan plan = {0};
    int walked = runner_walk_to_edge(runner, way);
    if (!walked) return plan;
    plan_add(&runner->scratch, &plan, way, walked);
    unsigned rising = runner->setup->uses.rising, jump = habit.jumps ? rising & -rising : 0;
    for (int tick = 0; tick < runner_ticks_in(runner, LONGEST_FALL) && !runner_has_ended(runner) &&
                       !runner_player(runner)->body.contacts.grounded;
         tick++) {
        unsigned buttons = tick < runner_ticks_in(runner, habit.seconds) ? way | jump : 0;
        runner_tick(runner, buttons);
        plan_add(&runner->scratch, &plan, buttons, 1);
    }
    return plan;
}

/* The entity that is touching the dead player, or 0 if the level itself is to blame. */
static int find_culprit(const Runner *runner) {
    const World *world = runner->world;
    const Body *body = &runner_player(runner)->body;
    Box near = box_grow(body_box(body), TOUCHING * runner->setup->unit);
    for (int i = 0; i < world->awake_count && !body->contacts.hazard; i++) {
        const Entity *entity = world->awake[i];
        if (entity->handle.index >= MAX_PLAYERS && !vec_is_zero(entity->body.moved) &&
            !entity_type(world, entity)->is_collectable && box_meets(near, body_box(&entity->body)))
            return entity->handle.index;
    }
    return 0;
}

/* Where the level killed the player: at the feet, or the head if it was rising. For a fall out of
 * the map, that is its edge. */
static Vec2 fatal_point(const Runner *runner) {
    const Body *body = &runner_player(runner)->body;
    Vec2 point = vec_sub(body->position, vec(0, body->moved.y < 0 ? body->size.y : 0));
    return box_nearest(box_grow(runner->reader.bounds, -1), point);
}

static Camera camera_on(const Runner *runner) {
    const AuditRequest *request = &runner->setup->request;
    return camera_new(request->camera, runner->world, request->screen, 0);
}

static Box box_of_cause(const Runner *runner, int culprit, Vec2 point) {
    return culprit ? body_box(&runner->world->entities[culprit].body)
                   : box_around(point, vec(1, 1));
}

static double seconds_in_view(Runner *runner, const Plan *plan, int culprit, Vec2 point) {
    Camera camera = camera_on(runner);
    int ticks = 0;
    for (int i = 0; i < plan->count; i++)
        for (int tick = 0; tick < plan->items[i].ticks && runner->origin; tick++) {
            ticks += box_meets(camera_view(&camera, 1), box_of_cause(runner, culprit, point));
            runner_tick(runner, plan->items[i].buttons);
            camera_follow(&camera, runner->world);
        }
    return ticks * clock_dt(runner->setup->uses.clock);
}

static bool is_near_the_way(const Roadmap *map, const LikelyWay *way, int step, Vec2 point) {
    for (int i = step; i < lesser_int(way->count, step + STEPS_AHEAD); i++)
        if (way->items[i].room == way->items[step].room &&
            vec_length(vec_sub(way->items[i].feet, point)) < NEAR_THE_WAY * map->setup.unit)
            return true;
    return false;
}

static bool is_in_view_at(Roadmap *map, int node, int culprit, Vec2 point) {
    Runner *runner = roadmap_runner(map);
    runner_go_to(runner, &map->nodes.items[node].state);
    Camera camera = camera_on(runner);
    return box_meets(camera_view(&camera, 1), box_of_cause(runner, culprit, point));
}

/* Whether the point was in the picture at one of the way's footholds, up to this step. */
static bool was_seen_before(Roadmap *map, const LikelyWay *way, int step, Vec2 point) {
    for (int i = step, node = NO_INDEX; i >= greater_int(0, step - STEPS_BEHIND); i--) {
        if (way->items[i].node == node) continue;
        node = way->items[i].node;
        if (map->nodes.items[node].at.room == way->items[step].room &&
            is_in_view_at(map, node, 0, point))
            return true;
    }
    return false;
}

/* A foothold, and the step of the way that passes it. */
typedef struct Brink {
    int node, step;
} Brink;

static void try_habit(Roadmap *map, const LikelyWay *way, Brink brink, unsigned side, Habit habit) {
    Runner *runner = roadmap_runner(map);
    const RoadNode *node = &map->nodes.items[brink.node];
    runner_go_to(runner, &node->state);
    Plan plan = play_habit(runner, side, habit);
    if (!plan.count || !runner->deaths || !runner->origin) return;
    int culprit = find_culprit(runner);
    AuditPlace place = roadmap_place(map, node->at.room, fatal_point(runner));
    if (!is_near_the_way(map, way, brink.step, place.point) ||
        findings_has_near(map, FAULT_BLIND_HAZARD, place) ||
        is_in_view_at(map, brink.node, culprit, place.point) ||
        (!culprit && was_seen_before(map, way, brink.step, place.point)))
        return;
    runner_go_to(runner, &node->state);
    double seconds = seconds_in_view(runner, &plan, culprit, place.point);
    if (seconds >= PLAYER_MODEL.surprise_reaction) return;
    AuditFinding *finding = findings_add(
        map, FAULT_BLIND_HAZARD, place, brink.node,
        text_format("A player who goes the likely way can die here, of something that was on "
                    "screen for only %.2f s.",
                    seconds));
    plan_append_to(&map->audit->arena, &finding->route, &plan);
}

static uint64_t square_key(const Roadmap *map, uint64_t room, Vec2 point, int column, int row) {
    Vec2 square = vec_scale(point, 1 / (BESIDE_THE_WAY * map->setup.unit));
    return hash_real(hash_real(room, floor(square.x) + column), floor(square.y) + row);
}

/* `first_steps` has, for each square of a grid, the first step of the way in it plus 1. */
static int step_beside(const Roadmap *map, const HashMap *first_steps, const Foothold *at) {
    int step = 0;
    for (int i = 0; i < 9; i++) {
        int own =
            hash_map_get(first_steps, square_key(map, at->room, at->feet, i % 3 - 1, i / 3 - 1));
        if (own && (!step || own < step)) step = own;
    }
    return step - 1;
}

/* Many footholds lead to each edge, and only the first few are tried. */
static void try_edge(Roadmap *map, const LikelyWay *way, Brink brink, unsigned side,
                     HashMap *tries) {
    Runner *runner = roadmap_runner(map);
    runner_go_to(runner, &map->nodes.items[brink.node].state);
    if (!runner_walk_to_edge(runner, side)) return;
    if ((*hash_map_at(tries, hash_int(runner_foothold(runner).cell, (int)side)))++ >=
        TRIES_AT_AN_EDGE)
        return;
    for (int i = 0; i < COUNT_OF(HABITS); i++) try_habit(map, way, brink, side, HABITS[i]);
}

void find_blind_hazards(Roadmap *map, const LikelyWay *way) {
    HashMap first_steps = {0}, tries = {0};
    for (int i = way->count - 1; i >= 0; i--)
        *hash_map_at(&first_steps, square_key(map, way->items[i].room, way->items[i].feet, 0, 0)) =
            i + 1;
    for (int i = 0; i < map->nodes.count; i++) {
        const RoadNode *node = &map->nodes.items[i];
        Brink brink = {i, step_beside(map, &first_steps, &node->at)};
        if (brink.step == NO_INDEX || !node->at.is_still || (*hash_map_at(&tries, node->at.cell))++)
            continue;
        try_edge(map, way, brink, BUTTON_LEFT, &tries);
        try_edge(map, way, brink, BUTTON_RIGHT, &tries);
        arena_free(&roadmap_runner(map)->scratch);
    }
    hash_map_free(&first_steps);
    hash_map_free(&tries);
}
