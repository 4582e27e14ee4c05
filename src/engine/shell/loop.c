/* The main loop on a desktop. A browser's is in ports/web/loop.c. */
#include <inttypes.h>

#include "shell/shell.h"
#include "sim/snapshot.h"

void shell_run(Shell *shell) {
    window_restart_clock(&shell->window);
    for (double seconds = 0; shell_frame(shell, seconds);) {
        seconds = window_present(&shell->window);
        if (!shell_is_idle(shell)) continue;
        window_wait_for_event(IDLE_FRAME_SECONDS);
        shell_advance_timers(shell, window_restart_clock(&shell->window));
    }
    const Session *session = &shell->play.session;
    if (session->recorder.file && !ferror(session->recorder.file))
        printf("recorded %s: %d ticks, state %016" PRIx64 "\n", session->recording_path,
               session->ticks, world_hash(session->world));
}
