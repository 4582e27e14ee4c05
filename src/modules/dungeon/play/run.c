#include "dungeon/play/run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "dungeon/layout/save.h"
#include "dungeon/layout/seeder.h"

#define SAVES_FOLDER "dungeon"

SaveFile run_save_file(const char *user_folder, uint64_t seed, Side side) {
    return save_file_in(
        user_folder,
        text_format(SAVES_FOLDER "/%" PRIu64 "-%s" SAVE_ENDING, seed, SIDE_NAMES[side]).text);
}

WingSummary wing_summary(const Wing *wing) {
    WingSummary summary = {.rooms = wing->rooms.count,
                           .wins = wing->wins,
                           .deaths = wing->run.deaths,
                           .seconds = wing->run.milliseconds / 1000.0};
    for (int i = 0; i < wing->rooms.count; i++) summary.visited += wing->rooms.items[i].is_visited;
    return summary;
}

static void add_wing(DungeonRun *run, Side side, const Wing *wing) {
    run->wings[side] = wing_summary(wing);
    run->is_untimed |= wing->run.is_untimed;
    if (wing->run.saved_at <= run->saved_at) return;
    run->saved_at = wing->run.saved_at;
    lasting_replace(&run->carried, lasting_copy(&wing->run.carried));
}

/* An error in a save is reported only if its wing is entered. */
DungeonRun run_read(const char *user_folder, uint64_t seed) {
    DungeonRun run = {seed};
    for (int side = 0; side < SIDE_COUNT; side++) {
        SaveFile stored = run_save_file(user_folder, seed, (Side)side);
        if (!save_file_exists(&stored)) continue;
        Problems ignored = {0};
        Wing wing;
        run.is_begun = true;
        if (save_read(&wing, stored.path.text, &ignored)) add_wing(&run, (Side)side, &wing);
        else run.wings[side].is_unreadable = true;
        wing_free(&wing);
        problems_clear(&ignored);
    }
    return run;
}

void run_free(DungeonRun *run) { lasting_free(&run->carried); }

bool run_find_latest(const char *user_folder, uint64_t *seed) {
    if (!*user_folder) return false;
    Arena arena = {0};
    Path folder = path_join(user_folder, SAVES_FOLDER);
    FileNames names = os_list_folder(&arena, folder.text);
    int64_t latest = -1;
    for (int i = 0; i < names.count; i++) {
        char *rest;
        uint64_t own = strtoull(names.items[i], &rest, 10);
        if (rest == names.items[i] || *rest != '-' || !text_ends_with(rest, SAVE_ENDING)) continue;
        Problems ignored = {0};
        Wing wing;
        int64_t saved_at = save_read(&wing, path_join(folder.text, names.items[i]).text, &ignored)
                               ? wing.run.saved_at
                               : 0;
        if (saved_at > latest) *seed = own;
        if (saved_at > latest) latest = saved_at;
        wing_free(&wing);
        problems_clear(&ignored);
    }
    arena_free(&arena);
    return latest >= 0;
}

void run_back_up(const char *user_folder, uint64_t seed) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        SaveFile stored = run_save_file(user_folder, seed, (Side)side);
        if (save_file_exists(&stored)) os_move_to_backup(stored.path.text);
    }
}

WingSummary run_totals(const DungeonRun *run) {
    WingSummary totals = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        totals.wins += run->wings[side].wins > 0;
        totals.is_unreadable |= run->wings[side].is_unreadable;
        totals.deaths += run->wings[side].deaths;
        totals.seconds += run->wings[side].seconds;
    }
    return totals;
}

uint64_t run_random_seed(void) {
    uint64_t bits = (uint64_t)time(NULL);
    os_random(&bits, sizeof bits);
    return seeder_next_seed(bits);
}

uint64_t run_seed_of_the_day(void) {
    time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    int digits = (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
    return (uint64_t)digits;
}
