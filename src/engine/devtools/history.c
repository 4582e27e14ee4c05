#include "devtools/history.h"

#include "core/os.h"

enum { MOST_BYTES = 32 << 20 }; /* a large world is remembered for less long */

void history_note(History *history, const Session *session) {
    HistoryEntry *moment = &history->moments[history->next];
    snapshot_save(&moment->snapshot, session->world);
    moment->recorder = session->recorder;
    moment->recorded_bytes = session->recorder.file ? ftell(session->recorder.file) : 0;
    if (!history->capacity)
        history->capacity =
            (int)clamp(MOST_BYTES / (double)moment->snapshot.size, 1, HISTORY_TICKS);
    history->next = (history->next + 1) % history->capacity;
    history->count = lesser_int(history->count + 1, history->capacity);
}

bool history_rewind(History *history, Session *session) {
    if (history->count == 0) return false;
    int last = (history->next + history->capacity - 1) % history->capacity;
    const HistoryEntry *moment = &history->moments[last];
    if (session->recorder.file && !os_truncate(session->recorder.file, moment->recorded_bytes))
        return false;
    history->next = last;
    history->count--;
    snapshot_restore(&moment->snapshot, session->world);
    session->recorder = moment->recorder;
    session->ticks--;
    session_disqualify(session);
    return true;
}

void history_clear(History *history) {
    for (int i = 0; i < history->capacity; i++) snapshot_free(&history->moments[i].snapshot);
    history->capacity = history->next = history->count = 0;
}
