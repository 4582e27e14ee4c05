/* Places where a player can stand, and that the camera does not show. */
#include "platform/rendering/camera.h"
#include "solver/audit/faults/faults.h"
#include "solver/audit/findings.h"

static const double SAME_PLACE = 16; /* units between hidden footholds that make one finding */

static bool is_hidden(Roadmap *map, const RoadNode *node) {
    const AuditRequest *request = &map->setup.request;
    Runner *runner = roadmap_runner(map);
    runner_go_to(runner, &node->state);
    const Body *body = &runner_player(runner)->body;
    /* In a world, one who straddles an edge is half way into the next room. */
    if (!body->contacts.grounded || node->at.footing != FOOTING_FIRM ||
        level_neighbour_at(runner->world->level, body_centre(body)))
        return false;
    Camera camera = camera_new(request->camera, runner->world, request->screen, 0);
    return !box_holds(box_grow(camera_view(&camera, 1), 1), body_centre(body));
}

void find_places_out_of_view(Roadmap *map) {
    Arena arena = {0};
    LIST(int) hidden = {
        0}; /* sorted so that each place's footholds are together, as far as `done` */
    for (int i = 0; i < map->nodes.count; i++)
        if (is_hidden(map, &map->nodes.items[i])) *LIST_PUSH(&arena, &hidden) = i;
    for (int done = 0, taken = 0; done < hidden.count; done++) {
        const Foothold *at = &map->nodes.items[hidden.items[done]].at;
        if (done == taken)
            findings_add(
                map, FAULT_OUT_OF_VIEW, roadmap_place(map, at->room, at->feet),
                hidden.items[taken++],
                text_format("%s", "A player can stand here, where the camera does not show them."));
        for (int i = taken; i < hidden.count; i++) {
            int index = hidden.items[i];
            const Foothold *other = &map->nodes.items[index].at;
            if (other->room != at->room ||
                vec_length(vec_sub(other->feet, at->feet)) > SAME_PLACE * map->setup.unit)
                continue;
            hidden.items[i] = hidden.items[taken];
            hidden.items[taken++] = index;
        }
    }
    arena_free(&arena);
}
