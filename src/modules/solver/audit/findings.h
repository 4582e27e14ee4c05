/* Adding to the audit's list of findings. */
#pragma once

#include "solver/audit/roadmap/roadmap.h"

/* Whether there is a finding of this kind so near that another would be the same one again. */
bool findings_has_near(const Roadmap *map, FaultKind kind, AuditPlace place);

/* Adds a finding, with the route to `node`. The result lasts until the next is added. */
AuditFinding *findings_add(Roadmap *map, FaultKind kind, AuditPlace place, int node,
                           ShortText sentence);

/* Whether the maker has marked this kind of finding as meant here. */
bool findings_is_intended(const Roadmap *map, FaultKind kind, AuditPlace place);
