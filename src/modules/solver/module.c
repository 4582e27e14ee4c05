/* Registers the commands, and the searches that other modules may call. */
#include "app/module.h"
#include "platform/threads.h"
#include "solver/audit/audit.h"
#include "solver/cli/command.h"

/* A crossing that takes a boss fight needs about half a million ticks to find. */
enum {
    CROSSING_BUDGET = 800000,
    CROSSING_SEARCH = 1500000,
    CROSSING_MEGABYTES = 512,
    ROUTE_MEGABYTES = 1024
};

static CrossingAudit audit_crossing(World *world, const Box *goal, bool explores,
                                    Problems *problems) {
    unsigned skipped =
        PART_DIFFICULTY | PART_NEEDS | PART_COLLECTABLES | (explores ? 0 : PART_EXPLORING);
    Audit audit =
        audit_run((AuditRequest){world, .goal = goal, .skipped = skipped, .budget = CROSSING_BUDGET,
                                 .first_search = CROSSING_SEARCH, .megabytes = CROSSING_MEGABYTES,
                                 .threads = threads_core_count()},
                  problems);
    CrossingAudit result = {audit.has_route};
    for (int i = audit.findings.count - 1; i >= 0; i--) {
        const AuditFinding *finding = &audit.findings.items[i];
        if (finding->is_intended) continue;
        result.fault = fault_name(finding->kind);
        result.place = finding->place.point;
        result.sentence = text_format("%s", finding->sentence);
    }
    audit_free(&audit);
    return result;
}

static bool is_complete_at(const void *area, const World *world) {
    return world->state.complete &&
           box_meets(*(const Box *)area, body_box(&world->entities[0].body));
}

static FoundRoute find_route(World *world, const Object *exit, int64_t budget, Arena *arena) {
    SolverRequest request = {world, .never_dies = true, .budget = budget,
                             .megabytes = ROUTE_MEGABYTES};
    const Entity *wanted = exit ? world_placed(world, exit->id) : NULL;
    Box area = wanted ? body_box(&wanted->body) : (Box){0};
    request.is_goal = is_complete_at;
    request.context = request.goal_areas = &area;
    request.goal_area_count = 1;
    Solution solution = wanted ? solver_run(request) : solver_finish_level(request);
    int ticks = solution.is_solved ? solution.route.count : 0;
    Input *inputs = ARENA_NEW(arena, Input, ticks);
    for (int i = 0; i < ticks; i++) inputs[i] = solution.route.items[i];
    solution_free(&solution);
    return (FoundRoute){inputs, ticks};
}

const Module SOLVER_MODULE = {
    .commands = (const CliCommand *const[]){&SOLVE_COMMAND, &AUDIT_COMMAND, NULL},
    .audit_crossing = audit_crossing,
    .find_route = find_route,
};
