/* Getting onto a lift. A distance field knows only places, and cannot tell the moment at which two
 * lifts pass from all the other moments at the same place. So each lift is a subgoal too, and a
 * state's distance to it is measured to where the lift is in that state. */
#include "solver/search/step.h"

/* In multiples of StateHasher.unit: a lift that is further away is not headed for. */
static const double RANGE = 24;
/* What a pixel of height counts for, compared with one sideways. */
static const double BELOW_COST = 2, ABOVE_COST = 0.25;
/* The lift and the player are taken to be where they will be after about a jump's time, or half of
 * one in mid-air. */
static const double LEAD_SECONDS = 0.6;

static bool is_lift(const RouteSearch *search, const Entity *entity) {
    const PatrolBounds *patrol = &search->hasher.patrols[entity->handle.index];
    Vec2 travel = vec_sub(box_size(patrol->area), entity->body.size);
    return entity->alive && entity->body.kind == BODY_PLATFORM && patrol->is_moving &&
           travel.x + travel.y > 2 * search->hasher.unit;
}

static double distance_to(const Body *player, const Body *lift) {
    double lead = player->contacts.grounded ? LEAD_SECONDS : LEAD_SECONDS / 2;
    Box top = box_shift(body_box(lift), vec_scale(lift->velocity, lead));
    double height = top.min.y - player->position.y;
    double x = player->position.x, later = x + player->velocity.x * lead;
    double across =
        greater(0, greater(top.min.x - greater(x, later), lesser(x, later) - top.max.x));
    /* One who is falling and is below it already has missed it. */
    if (height < 0 && !player->contacts.grounded && player->velocity.y > 0) return INFINITY;
    return across + (height < 0 ? -height * BELOW_COST : height * ABOVE_COST);
}

static void end_subgoal_of(RouteSearch *search, const SearchNode *node, int lift) {
    for (int i = 0; i < search->subgoals.list.count; i++) {
        Subgoal *subgoal = &search->subgoals.list.items[i];
        if (subgoal->kind == SUBGOAL_LIFT && subgoal->stage == node->stage &&
            subgoal->entity == lift)
            subgoal_end(subgoal);
    }
}

void lifts_note_node(RouteSearch *search, SearchNode *node) {
    const World *world = search->tree.world;
    const Body *player = body_of(search);
    double nearest = RANGE * search->hasher.unit;
    for (int i = 0; i < world->awake_count && !node->is_dead; i++) {
        const Entity *entity = world->awake[i];
        int index = entity->handle.index;
        if (!is_lift(search, entity)) continue;
        bool is_aboard = player->contacts.ground == index;
        if (*lifts_rides(search, node->stage, index)) {
            if (is_aboard) end_subgoal_of(search, node, index);
            continue;
        }
        if (is_aboard) search->boarded = search->tree.nodes.count;
        double distance = distance_to(player, &entity->body);
        if (distance >= nearest) continue;
        nearest = distance;
        node->lift = index;
        node->lift_distance = (float)distance;
    }
    if (node->lift &&
        !(*count_of(search, LIFT_SUBGOALS, hash_int(hash_int(0, node->stage), node->lift)))++)
        subgoals_add(&search->subgoals, (Subgoal){SUBGOAL_LIFT, node->stage,
                                                  search->stages.list.items[node->stage].depth,
                                                  .entity = node->lift, .stall_weight = 1});
}
