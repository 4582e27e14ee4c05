#include "online/client/event_dedup.h"

#include <stdlib.h>
#include <string.h>

void event_dedup_rollback(EventDedup *dedup) {
    for (int i = 0; i < KEPT_SHOWN_EVENTS; i++) dedup->ring[i].is_undone = true;
}

static ShownEvent *find_duplicate(EventDedup *dedup, const Event *event, int slack,
                                  bool must_be_undone) {
    ShownEvent *nearest = NULL;
    for (ShownEvent *shown = dedup->ring; shown < dedup->ring + KEPT_SHOWN_EVENTS; shown++) {
        int apart = abs(shown->tick - event->tick);
        if (!shown->name || shown->source != event->source.index || apart > slack ||
            (must_be_undone && !shown->is_undone) || strcmp(shown->name, event->name) != 0)
            continue;
        nearest = shown;
        slack = apart;
    }
    return nearest;
}

bool event_dedup_predict(EventDedup *dedup, const Event *event, int slack) {
    ShownEvent *old = find_duplicate(dedup, event, slack, true),
               *shown = old ? old : &dedup->ring[dedup->next];
    if (!old) dedup->next = (dedup->next + 1) % KEPT_SHOWN_EVENTS;
    *shown = (ShownEvent){event->name, event->source.index, event->tick};
    return !old;
}

bool event_dedup_confirm(EventDedup *dedup, const Event *event, int slack) {
    ShownEvent *shown = find_duplicate(dedup, event, slack, false);
    if (shown) shown->name = NULL;
    return !shown;
}
