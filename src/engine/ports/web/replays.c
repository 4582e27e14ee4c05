/* Replays that leave the page as downloads, and come to it as dropped files. */
#include "core/atomic_file.h"
#include "ports/web/exports.h"
#include "shell/screens/dropped_replay.h"

bool web_has_run(const Shell *shell) { return shell->play.session.attempt.file != NULL; }

const char *web_write_run(Shell *shell, const char *path) {
    static ShortText name;
    Session *session = &shell->play.session;
    Problems *problems = &shell->app->problems;
    AtomicFile atomic;
    if (!session_flush_attempt(session)) {
        fail(problems, NO_LOCATION, "this run could not be recorded");
        return "";
    }
    if (!atomic_file_open(&atomic, path, problems)) return "";
    session_copy_attempt(session, atomic.file);
    name = text_format("%s-%s.replay", GAME_NAME, level_own_name(session->level).text);
    return atomic_file_commit(&atomic, problems) ? name.text : "";
}

void web_open_replay(Shell *shell, const char *path) { dropped_replay_open(shell, path); }
