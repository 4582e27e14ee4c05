#include "app/save_slots.h"

#include <time.h>

#include "app/save_fit.h"

static void describe(Slot *slot, const SavedGame *game) {
    *slot = (Slot){slot->file, true, game->title, game->seconds, game->time};
}

/* Free `game` whatever this returns. */
static bool read_slot(SaveSlots *slots, int index, SavedGame *game) {
    Slot *slot = &slots->items[index];
    *slot = (Slot){save_file_in(slots->folder.text, saved_game_name(index).text)};
    *game = (SavedGame){0};
    if (!save_file_exists(&slot->file)) return false;
    Problems read_errors = {0};
    if (saved_game_read(game, slot->file.path.text, &read_errors)) describe(slot, game);
    else save_file_move_aside(&slot->file, &read_errors, &slots->app->problems);
    return slot->is_used;
}

SaveSlots save_slots_open(App *app, const char *folder) {
    SaveSlots slots = {app, path_join("", folder), .current = NO_SLOT};
    save_slots_refresh(&slots);
    return slots;
}

static void drop_unwritten(SaveSlots *slots) {
    saved_game_free(&slots->unwritten);
    slots->unwritten = (SavedGame){0};
    slots->is_write_due = false;
}

void save_slots_close(SaveSlots *slots) { drop_unwritten(slots); }

void save_slots_refresh(SaveSlots *slots) {
    for (int index = 0; index < SAVE_SLOTS; index++) {
        /* If another copy of the game has saved in this game's slot, the next save must notice. */
        uint64_t stamp = slots->items[index].file.stamp;
        SavedGame game;
        read_slot(slots, index, &game);
        saved_game_free(&game);
        if (index == slots->current) slots->items[index].file.stamp = stamp;
    }
}

int save_slots_latest(const SaveSlots *slots) {
    int latest = NO_SLOT;
    for (int index = 0; index < SAVE_SLOTS; index++)
        if (slots->items[index].is_used &&
            (latest == NO_SLOT || slots->items[index].time > slots->items[latest].time))
            latest = index;
    return latest;
}

void save_slots_erase(SaveSlots *slots, int slot) {
    const char *path = slots->items[slot].file.path.text;
    if (os_is_file(path) && !*os_move_to_backup(path).text)
        fail(&slots->app->problems, location_in(path, 0), "cannot erase it");
    if (slots->current == slot) slots->current = NO_SLOT;
    save_slots_refresh(slots);
}

void save_slots_begin_game(SaveSlots *slots, int slot) {
    drop_unwritten(slots);
    slots->current = slot;
    slots->earlier_levels = slots->before_save = 0;
}

void save_slots_next_level(SaveSlots *slots, double seconds) {
    slots->earlier_levels += slots->before_save + seconds;
    slots->before_save = 0;
}

/* ---- Saving ---- */

static LastingState copy_for_file(const App *app, const LastingState *state) {
    LastingState copy = lasting_copy(state);
    copy.address = arena_text(&copy.arena, app_address_name(app, state->address).text);
    return copy;
}

void save_slots_take(SaveSlots *slots, const World *world) {
    double in_level = slots->before_save + (double)world->state.tick / world_clock(world).rate;
    saved_game_free(&slots->unwritten);
    slots->unwritten = (SavedGame){.state = copy_for_file(slots->app, &world->journey.saved),
                                   .began = copy_for_file(slots->app, &world->journey.began),
                                   .title = level_title(world->level),
                                   .seconds = slots->earlier_levels + in_level,
                                   .level_seconds = in_level};
    slots->is_write_due = true;
}

static void write_current(SaveSlots *slots) {
    SavedGame *game = &slots->unwritten;
    int latest = save_slots_latest(slots);
    game->time = (double)time(NULL);
    /* Continue must take this one, even if the clock has been put back. */
    if (latest != NO_SLOT)
        game->time = greater(game->time, slots->items[latest].time + (latest != slots->current));
    Slot *slot = &slots->items[slots->current];
    if (saved_game_write(game, &slot->file, &slots->app->problems)) describe(slot, game);
    drop_unwritten(slots);
}

bool save_slots_write(SaveSlots *slots) {
    slots->is_write_due = false;
    if (!slots->unwritten.state.address) return true;
    int lock = save_file_lock(&slots->items[0].file);
    if (slots->current == NO_SLOT) save_slots_refresh(slots);
    for (int index = 0; index < SAVE_SLOTS && slots->current == NO_SLOT; index++)
        if (!slots->items[index].is_used) slots->current = index;
    if (slots->current != NO_SLOT) write_current(slots);
    os_unlock(lock);
    return slots->current != NO_SLOT;
}

/* ---- Loading ---- */

Level *save_slots_load(SaveSlots *slots, int slot, SavedGame *game, int *misfits) {
    return read_slot(slots, slot, game)
               ? save_fit(slots->app, game, slots->items[slot].file.path.text, misfits)
               : NULL;
}

void save_slots_continue(SaveSlots *slots, int slot, const SavedGame *game, World *world) {
    LastingState began = lasting_copy(&game->began);
    began.address = arena_text(&began.arena, app_level_in_assets(slots->app, began.address).text);
    lasting_replace(&world->journey.began, began);
    save_slots_begin_game(slots, slot);
    slots->earlier_levels = game->seconds - game->level_seconds;
    slots->before_save = game->level_seconds;
}
