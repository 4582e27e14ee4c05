/* For the search of one room among several: heads for each way out, and reports those taken. */
#include "solver/search/step.h"

void ways_out_add_subgoals(RouteSearch *search, Subgoal subgoal) {
    const RoomRequest *room = search->request.room;
    subgoal.kind = SUBGOAL_WAY_OUT;
    for (int way = 0; way < room->way_count; way++) {
        subgoal.destination.areas = &room->ways_out[way];
        subgoals_add(&search->subgoals, subgoal);
    }
}

static int nearest_way(const RoomRequest *room, const World *world) {
    const Requests *requests = &world->requests;
    int index = requests->departure == LEAVES_BY_PASSAGE ? requests->passage : requests->player;
    Vec2 centre = body_centre(&world->entities[index].body);
    int nearest = 0;
    for (int way = 1; way < room->way_count; way++)
        if (box_distance(room->ways_out[way], centre) <
            box_distance(room->ways_out[nearest], centre))
            nearest = way;
    return nearest;
}

/* Ends the subgoal of this way out once it has been taken often enough, and notes whether that
 * leaves the stage with nothing to do. */
static void count_crossing(RouteSearch *search, int stage, int way, bool is_enough) {
    const RoomRequest *room = search->request.room;
    bool is_stage_done = true;
    for (int i = 0; i < search->subgoals.list.count; i++) {
        Subgoal *subgoal = &search->subgoals.list.items[i];
        if (subgoal->stage != stage || subgoal->kind == SUBGOAL_LIFT) continue;
        if (subgoal->destination.areas == &room->ways_out[way] &&
            (is_enough || ++subgoal->crossings >= room->crossings_wanted(room->context, way)))
            subgoal_end(subgoal);
        is_stage_done &= subgoal->is_over;
    }
    search->has_done_room |= is_stage_done && room->stops_early;
}

bool ways_out_note_departure(RouteSearch *search, const PlayedStep *step, int from_stage) {
    const RoomRequest *room = search->request.room;
    World *world = search->tree.world;
    DepartureKind kind = world->requests.departure;
    if (!room || !room->way_count || (kind != LEAVES_BY_EDGE && kind != LEAVES_BY_PASSAGE))
        return false;
    int way = nearest_way(room, world);
    count_crossing(search, from_stage, way,
                   kind == LEAVES_BY_PASSAGE || body_of(search)->contacts.grounded);
    int number =
        room->note_departure(room->context, world, way, stages_progress(&search->stages, world, 0));
    if (number >= 0)
        *LIST_PUSH(&search->solution.arena, &search->solution.departures) =
            (Departure){number, search->tree.nodes.count};
    return number >= 0;
}
