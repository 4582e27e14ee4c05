/* What the files of the `audit` command share. */
#pragma once

#include "app/app.h"
#include "solver/audit/audit.h"

/* ---- report.c ---- */

/* `replays` has the path of each finding's replay, or is NULL. */
void audit_print_report(const Audit *audit, const AuditRequest *request, const Path *replays);
void audit_print_json(const Audit *audit, const AuditRequest *request, const Path *replays);

/* How many findings are not marked as meant. */
int audit_count_faults(const Audit *audit);

/* ---- picture.c ---- */

/* Writes a PNG of the rooms, with the findings, the deaths and a legend. Returns false after
 * reporting an error. */
bool audit_draw_map(App *app, const Audit *audit, const char *path);
