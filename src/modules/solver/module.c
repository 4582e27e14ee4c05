/* Registers the commands, and the audit of a part of a level that other modules may call. */
#include "app/module.h"
#include "platform/threads.h"
#include "solver/audit/audit.h"
#include "solver/cli/command.h"

/* A crossing that takes a boss fight needs about half a million ticks to find. */
enum { CROSSING_BUDGET = 800000, CROSSING_SEARCH = 1500000, CROSSING_MEGABYTES = 512 };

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

const Module SOLVER_MODULE = {
    .commands = (const CliCommand *const[]){&SOLVE_COMMAND, &AUDIT_COMMAND, NULL},
    .audit_crossing = audit_crossing,
};
