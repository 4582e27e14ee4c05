#include "solver/search/step.h"

/* A step is extended while its coarse key stays the same, but to no longer than this. */
static const double LONGEST_STEP_SECONDS = 1;

StateKeys step_current_keys(const RouteSearch *search, int waypoints) {
    const World *world = search->tree.world;
    return state_keys_of(&search->hasher, world, stages_progress(&search->stages, world, waypoints),
                         stages_abilities(&search->stages, world));
}

static void note_collectables(RouteSearch *search) {
    const World *world = search->tree.world;
    for (int i = 0; i < world->awake_count && search->missed_count; i++) {
        const Entity *entity = world->awake[i];
        bool *is_missed = &search->is_missed[entity->handle.index];
        if (!*is_missed) continue;
        Solid solid = {.bounds = body_box(&entity->body)};
        *is_missed = entity->alive && !solid_overlaps(&solid, body_box(body_of(search)));
        search->missed_count -= !*is_missed;
    }
}

static void note_reached(RouteSearch *search) {
    Solution *solution = &search->solution;
    Vec2 centre = body_centre(body_of(search)), square = vec_scale(centre, 1 / solution->square);
    if (!(*count_of(search, SQUARES, hash_real(hash_real(0, floor(square.x)), floor(square.y))))++)
        *LIST_PUSH(&solution->arena, &solution->reached) = centre;
}

void step_hold_tick(RouteSearch *search, PlayedStep *step) {
    const SolverRequest *request = &search->request;
    bool was_dead = is_dead(search);
    tree_tick(&search->tree, step->buttons);
    step->ticks++;
    step->waypoints = stages_pass_waypoint(&search->stages, request->world, step->waypoints);
    step->is_at_goal = request->is_goal(request->context, request->world);
    step->is_last = step->is_at_goal || request->world->state.complete ||
                    request->world->requests.departure != STAYS;
    for (int i = 0; i < request->avoided.count; i++)
        step->is_last |= box_meets(request->avoided.items[i], body_box(body_of(search)));
    if (!was_dead) note_reached(search);
    if (!was_dead) note_collectables(search);
}

void step_hold(RouteSearch *search, PlayedStep *step, int ticks) {
    const Body *body = body_of(search);
    for (int tick = 0; tick < ticks && !step->is_last; tick++) {
        bool was_grounded = body->contacts.grounded, was_dead = is_dead(search);
        step_hold_tick(search, step);
        if (is_dead(search) != was_dead) break;
        if (body->contacts.grounded != was_grounded && (!was_grounded || body->velocity.y >= 0))
            break;
    }
    step->keys = step_current_keys(search, step->waypoints);
}

PlayedStep step_play(RouteSearch *search, const SearchNode *from, const StateKeys *before,
                     unsigned buttons) {
    PlayedStep step = step_from(search, from, buttons);
    Clock clock = world_clock(search->tree.world);
    int ticks = search->solution.step_ticks;
    /* A state that is not novel is close to one that is, so take shorter steps from it, to find
     * other timings. */
    step_hold(search, &step, from->is_novel ? ticks : greater_int(1, ticks / 2 - from->depth % 2));
    while (from->is_novel && step.keys.coarse == before->coarse && !step.is_last &&
           !is_dead(search) && vec_length(body_of(search)->moved) > SKIN &&
           step.ticks < clock_ticks(clock, LONGEST_STEP_SECONDS))
        step_hold(search, &step, ticks);
    return step;
}
