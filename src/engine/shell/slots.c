/* Starts the game that is saved in a slot. */
#include "shell/shell.h"

void slots_notify_of_misfits(Shell *shell, int misfits) {
    if (!misfits) return;
    const Problems *problems = &shell->app->problems;
    const char *first = problems->list.items[greater_int(0, problems->list.count - misfits)].text;
    shell_notify(shell,
                 misfits > 1
                     ? ui_format(shell, "This save is from another version: {1}, and {2} more",
                                 first, misfits - 1)
                     : ui_format(shell, "This save is from another version: {1}", first));
}

static bool start_saved_game(Shell *shell, int slot) {
    SavedGame game;
    int misfits = 0;
    Level *level = save_slots_load(&shell->slots, slot, &game, &misfits);
    slots_notify_of_misfits(shell, misfits);
    bool has_started = play_start_from(shell, level, &game.state);
    if (has_started) {
        save_slots_continue(&shell->slots, slot, &game, play_world(shell));
        session_disqualify(&shell->play.session);
    }
    saved_game_free(&game);
    return has_started;
}

bool slots_start(Shell *shell, int slot) {
    if (shell->slots.items[slot].is_used) return start_saved_game(shell, slot);
    if (!play_start(shell, shell_load_level(shell, app_first_level(shell->app).text))) return false;
    save_slots_begin_game(&shell->slots, slot);
    return true;
}
