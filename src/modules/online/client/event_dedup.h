/* Event de-duplication, which keeps a sound or effect from playing twice. A client can meet one
 * event in three ways: when it predicts it, when it replays the same ticks after a snapshot, and
 * when the server reports it. Their ticks may differ a little. Only the first is shown. */
#pragma once

#include "sim/world.h"

enum { KEPT_SHOWN_EVENTS = 256 };

typedef struct ShownEvent {
    const char *name; /* NULL once the server has reported it */
    int source, tick;
    bool is_undone; /* it was rolled back, and the replay has not yet repeated it */
} ShownEvent;

/* The predicted events that were shown lately. A zeroed one is empty. */
typedef struct EventDedup {
    ShownEvent ring[KEPT_SHOWN_EVENTS];
    int next;
} EventDedup;

/* Marks every remembered event as undone, so that a replay of it is seen as a duplicate. Call it
 * on each rollback, after confirming the snapshot's events. */
void event_dedup_rollback(EventDedup *dedup);

/* Remembers a predicted event, and returns whether it is new and should be shown. `slack` is how
 * many ticks a duplicate may differ by. */
bool event_dedup_predict(EventDedup *dedup, const Event *event, int slack);

/* Returns whether an event from the server is new. If it was predicted, the remembered event is
 * used up, so that it cannot hide a second one. */
bool event_dedup_confirm(EventDedup *dedup, const Event *event, int slack);
