/* Finds moves that do nothing to the player's motion within one step: one with a wind-up, or one
 * that is charged and then let go. The search would take such a state for one that it has seen.
 * So the button is held for longer, and the path is compared with that of not pressing it. */
#include "solver/search/step.h"

static const double LONGEST_DELAY_SECONDS = 1.2;

enum { MOST_TICKS = 512, BACK_OFF = 8 };

/* The player's path while only the direction is held, as far as it has been needed. */
typedef struct PlainPath {
    Vec2 positions[MOST_TICKS];
    int count;
} PlainPath;

static void play_plainly(RouteSearch *search, int node, unsigned way, int ticks, PlainPath *path) {
    tree_go_to(&search->tree, node);
    while (path->count < ticks && !is_dead(search) &&
           search->tree.world->requests.departure == STAYS) {
        tree_tick(&search->tree, way);
        path->positions[path->count++] = body_of(search)->position;
    }
}

/* Holds the step's buttons until the player strays from the plain path, or the path's tick `end`.
 * `start` is the path's tick at which the step began. Returns whether it strayed. */
static bool hold_until_it_strays(RouteSearch *search, PlayedStep *step, const PlainPath *path,
                                 int start, int end) {
    bool has_strayed = false;
    while (!has_strayed && !step->is_last && start + step->ticks < lesser_int(end, path->count)) {
        step_hold_tick(search, step);
        Vec2 apart = vec_sub(body_of(search)->position, path->positions[start + step->ticks - 1]);
        has_strayed = vec_length(apart) > search->hasher.unit;
    }
    step->keys = step_current_keys(search, step->waypoints);
    return has_strayed;
}

static bool hold_for_long(RouteSearch *search, int node, unsigned buttons) {
    SearchTree *tree = &search->tree;
    unsigned way = buttons & (BUTTON_LEFT | BUTTON_RIGHT);
    int hold_ticks = clock_ticks(world_clock(tree->world), LONGEST_DELAY_SECONDS);
    PlainPath path = {0};
    play_plainly(search, node, way, hold_ticks + 2 * search->solution.step_ticks, &path);
    tree_go_to(tree, node);
    PlayedStep held = step_from(search, &tree->nodes.items[node], buttons);
    if (hold_until_it_strays(search, &held, &path, 0, hold_ticks)) {
        search_add_node(search, node, &held);
        return true;
    }
    if (held.is_last || held.ticks < hold_ticks) return false;

    PlayedStep released = {way, .waypoints = held.waypoints};
    if (!hold_until_it_strays(search, &released, &path, hold_ticks, path.count)) return false;
    /* The held part is only a link in the route, so it is never expanded. */
    SearchNode link = tree->nodes.items[node];
    *LIST_PUSH(&tree->arena, &tree->nodes) =
        (SearchNode){node,       link.depth + 1, (uint16_t)buttons,         (uint16_t)held.ticks,
                     link.stage, link.cell,      .crowding = link.crowding, .is_expanded = true};
    search_add_node(search, tree->nodes.count - 1, &released);
    return true;
}

bool delayed_try(RouteSearch *search, int node, unsigned buttons, ActionStats *stats) {
    /* Until it has gained, an input is tried at its 1st, 8th, 64th... chance. */
    double chances = 1;
    for (int i = 0; i < stats->tries && !stats->gains; i++) chances *= BACK_OFF;
    if (stats->gains ? !action_stats_is_due(stats) : ++stats->credit < chances) return false;
    bool has_gained = hold_for_long(search, node, buttons);
    stats->tries++;
    stats->gains += has_gained;
    return has_gained;
}
