#include "solver/audit/roadmap/search.h"

#include "content/worlds/address.h"
#include "core/os.h"
#include "solver/rooms/room_search.h"

static bool is_at_own_goal(const void *request, const World *world) {
    return request_is_at_goal(request, world);
}

static void keep_route(SearchResult *result, const Route *route) {
    for (int i = 0; i < route->count && result->is_found; i++)
        *LIST_PUSH(&result->arena, &result->route) = route->items[i];
}

static SearchResult search_rooms(Runner *runner, SolverRequest request, SearchGoal goal) {
    RoomSearch search = {request, goal, runner->setup->request.source, &runner->problems};
    room_search_run(&search, 0);
    SearchResult result = {search.is_solved, search.end, .ticks = search.ticks};
    keep_route(&result, &search.route);
    room_search_free(&search);
    return result;
}

static SearchResult search_room(SolverRequest request, SearchGoal goal, Boxes areas) {
    SearchResult result = {0};
    search_goal_apply(goal, &request, &result.arena);
    if (areas.count) {
        request.goal_areas = areas.items;
        request.goal_area_count = areas.count;
    }
    Solution solution = solver_run(request);
    result.is_found = solution.is_solved;
    result.end = solution.end;
    result.ticks = solution.ticks;
    keep_route(&result, &solution.route);
    solution_free(&solution);
    return result;
}

SearchResult search_from(Runner *runner, World *world, SearchTask task) {
    AuditRequest audit = runner->setup->request;
    SolverRequest request = {world, .budget = task.budget,
                             .never_dies = (audit.goal && !task.goal.is_met) || task.avoided.count,
                             .avoided = task.avoided,
                             .megabytes = audit.megabytes /
                                          (task.is_only_search ? 1 : SEARCH_MEMORY_DIVISOR)};
    SearchGoal goal = {.custom =
                           task.goal.is_met ? task.goal : (CustomGoal){is_at_own_goal, &audit}};
    Path room = task.object ? address_real(task.level->path) : (Path){""};
    if (task.object) goal = (SearchGoal){room.text, task.object->order};
    Box area = audit.goal ? *audit.goal : (Box){0};
    if (audit.goal && !task.areas.count) task.areas = (Boxes){&area, 1};
    bool has_rooms = !task.areas.count && game_level_leads_on(world->game, world->level);
    SearchResult result =
        has_rooms ? search_rooms(runner, request, goal) : search_room(request, goal, task.areas);
    runner->ticks += result.ticks;
    return result;
}
