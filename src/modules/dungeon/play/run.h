/* A run: the four wings of one seed, and what the players carry between them.
 *
 * A run has no file of its own. Each wing's save holds what the players had when it was written,
 * and the latest of the four counts. So a coin leaves its wing and enters the purse in one write.
 */
#pragma once

#include "dungeon/layout/wing.h"
#include "saves/save_file.h"

/* The figures that the hub and the pause menu show for a wing. */
typedef struct WingSummary {
    int rooms, visited, wins, deaths;
    double seconds;
    bool is_unreadable; /* its save is damaged */
} WingSummary;

typedef struct DungeonRun {
    uint64_t seed; /* grows each wing's first layout, and is part of each save's file name */
    WingSummary wings[SIDE_COUNT];
    bool is_begun;    /* it has a save */
    bool is_untimed;  /* an assist or a tool was used, so its time is no record */
    int64_t saved_at; /* of its latest save */
    LastingState carried;
} DungeonRun;

/* The save of one of a run's wings, in the user's folder. */
SaveFile run_save_file(const char *user_folder, uint64_t seed, Side side);

/* Reads a run from its saves, of which there may be none. A damaged one is only marked as such. */
DungeonRun run_read(const char *user_folder, uint64_t seed);
void run_free(DungeonRun *run);

/* Finds the seed of the run that was saved last. Returns false if there is no save. */
bool run_find_latest(const char *user_folder, uint64_t *seed);

/* Renames a run's saves to backups, so that its seed can be played again from the start. */
void run_back_up(const char *user_folder, uint64_t seed);

WingSummary wing_summary(const Wing *wing);

/* The number of wings that have been won, the time and the deaths, over all four; and whether any
 * is unreadable. */
WingSummary run_totals(const DungeonRun *run);

/* A seed of up to nine digits, at random. */
uint64_t run_random_seed(void);

/* The same for everyone on one day: its date in UTC, such as 20270131. */
uint64_t run_seed_of_the_day(void);
