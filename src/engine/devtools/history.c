#include "devtools/history.h"

#include "core/os.h"

enum { MOST_BYTES = 32 << 20 }; /* so a large world gets a shorter history */

void history_note(History *history, const Session *session) {
    HistoryEntry *entry = &history->moments[history->next];
    snapshot_save(&entry->snapshot, session->world);
    entry->recorder = session->recorder;
    entry->recorded_bytes = session->recorder.file ? ftell(session->recorder.file) : 0;
    if (!history->capacity)
        history->capacity = (int)clamp(MOST_BYTES / (double)entry->snapshot.size, 1, HISTORY_TICKS);
    history->next = (history->next + 1) % history->capacity;
    history->count = lesser_int(history->count + 1, history->capacity);
}

bool history_rewind(History *history, Session *session) {
    if (history->count == 0) return false;
    int last = (history->next + history->capacity - 1) % history->capacity;
    const HistoryEntry *entry = &history->moments[last];
    if (session->recorder.file && !os_truncate(session->recorder.file, entry->recorded_bytes))
        return false;
    history->next = last;
    history->count--;
    snapshot_restore(&entry->snapshot, session->world);
    session->recorder = entry->recorder;
    session->ticks--;
    session_drop_attempt(session);
    return true;
}

void history_clear(History *history) {
    for (int i = 0; i < history->capacity; i++) snapshot_free(&history->moments[i].snapshot);
    history->capacity = history->next = history->count = 0;
}
