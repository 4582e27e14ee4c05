/* The last few seconds of a session, for rewinding. The recording is wound back with it, so that
 * what is played afterwards still replays. */
#pragma once

#include "app/session.h"
#include "sim/snapshot.h"

enum { HISTORY_TICKS = 1200 };

typedef struct HistoryEntry {
    Snapshot snapshot;
    Recorder recorder;
    long recorded_bytes;
} HistoryEntry;

/* A zeroed History is empty. */
typedef struct History {
    HistoryEntry moments[HISTORY_TICKS]; /* a ring, of which only `capacity` are in use */
    int capacity, next, count;
} History;

/* Saves a snapshot of the session. Call before each tick. */
void history_note(History *history, const Session *session);

/* Undoes one tick. Returns false if there is none left to undo. */
bool history_rewind(History *history, Session *session);

/* Forgets all snapshots. Call after anything but a tick has changed the world. */
void history_clear(History *history);
