/* The three slots of saved games. */
#include <time.h>

#include "app/save_fit.h"
#include "shell/shell.h"

static void describe(Slot *slot, const SavedGame *game) {
    *slot = (Slot){slot->file, true, game->title, game->seconds, game->time};
}

/* Free `game` whatever this returns. */
static bool read_slot(Shell *shell, int index, SavedGame *game) {
    Slot *slot = &shell->slots[index];
    *slot = (Slot){save_file_in(shell->user_folder.text, saved_game_name(index).text)};
    *game = (SavedGame){0};
    if (!save_file_exists(&slot->file)) return false;
    Problems read_errors = {0};
    if (saved_game_read(game, slot->file.path.text, &read_errors)) describe(slot, game);
    else save_file_move_aside(&slot->file, &read_errors, &shell->app->problems);
    return slot->is_used;
}

void slots_refresh(Shell *shell) {
    for (int index = 0; index < SAVE_SLOTS; index++) {
        /* If another copy of the game has saved in this game's slot, the next save must notice. */
        uint64_t stamp = shell->slots[index].file.stamp;
        SavedGame game;
        read_slot(shell, index, &game);
        saved_game_free(&game);
        if (index == shell->play.slot) shell->slots[index].file.stamp = stamp;
    }
}

int slots_latest(const Shell *shell) {
    int latest = NO_SLOT;
    for (int index = 0; index < SAVE_SLOTS; index++)
        if (shell->slots[index].is_used &&
            (latest == NO_SLOT || shell->slots[index].time > shell->slots[latest].time))
            latest = index;
    return latest;
}

static LastingState copy_for_file(const App *app, const LastingState *state) {
    LastingState copy = lasting_copy(state);
    copy.address = arena_text(&copy.arena, app_address_name(app, state->address).text);
    return copy;
}

static void write_slot(Shell *shell) {
    const App *app = shell->app;
    const World *world = play_world(shell);
    int latest = slots_latest(shell);
    SavedGame game = {copy_for_file(app, &world->journey.saved),
                      copy_for_file(app, &world->journey.began), shell->play.title,
                      shell->play.seconds_before + play_seconds(shell), (double)time(NULL)};
    /* Continue must take this one, even if the clock has been put back. */
    if (latest != NO_SLOT && latest != shell->play.slot)
        game.time = greater(game.time, shell->slots[latest].time + 1);
    else if (latest != NO_SLOT) game.time = greater(game.time, shell->slots[latest].time);
    Slot *slot = &shell->slots[shell->play.slot];
    if (saved_game_write(&game, &slot->file, &shell->app->problems)) describe(slot, &game);
    saved_game_free(&game);
}

bool slots_save(Shell *shell) {
    Play *play = &shell->play;
    int lock = save_file_lock(&shell->slots[0].file);
    if (play->slot == NO_SLOT) slots_refresh(shell);
    for (int index = 0; index < SAVE_SLOTS && play->slot == NO_SLOT; index++)
        if (!shell->slots[index].is_used) play->slot = index;
    if (play->slot != NO_SLOT) write_slot(shell);
    os_unlock(lock);
    return play->slot != NO_SLOT;
}

void slots_erase(Shell *shell, int index) {
    const char *path = shell->slots[index].file.path.text;
    if (os_is_file(path) && !*os_move_to_backup(path).text)
        fail(&shell->app->problems, location_in(path, 0), "cannot erase it");
    if (shell->play.slot == index) shell->play.slot = NO_SLOT;
    slots_refresh(shell);
}

static Level *load_slot(Shell *shell, int index, SavedGame *game) {
    int misfits = 0;
    Level *level = read_slot(shell, index, game)
                       ? save_fit(shell->app, game, shell->slots[index].file.path.text, &misfits)
                       : NULL;
    if (misfits) {
        const Problems *problems = &shell->app->problems;
        const char *first =
            problems->list.items[greater_int(0, problems->list.count - misfits)].text;
        shell_notify(shell,
                     misfits > 1
                         ? ui_format(shell, "This save is from another version: {1}, and {2} more",
                                     first, misfits - 1)
                         : ui_format(shell, "This save is from another version: {1}", first));
    }
    return level;
}

static bool start_saved_game(Shell *shell, int slot) {
    SavedGame game;
    Level *level = load_slot(shell, slot, &game);
    bool has_started = play_start_from(shell, level, &game.state);
    if (has_started) {
        LastingState began = lasting_copy(&game.began);
        began.address =
            arena_text(&began.arena, app_level_in_assets(shell->app, began.address).text);
        lasting_replace(&play_world(shell)->journey.began, began);
        shell->play.seconds_before = game.seconds;
        session_disqualify(&shell->play.session);
    }
    saved_game_free(&game);
    return has_started;
}

bool slots_start(Shell *shell, int slot) {
    bool has_started =
        shell->slots[slot].is_used
            ? start_saved_game(shell, slot)
            : play_start(shell, shell_load_level(shell, app_first_level(shell->app).text));
    if (has_started) shell->play.slot = slot;
    return has_started;
}
