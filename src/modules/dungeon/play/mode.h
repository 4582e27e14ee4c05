/* The dungeon mode: which run and wing the players are in, what they have done there, and its save
 * file. screens.c owns the DungeonMode, and passes it to these functions and to those that draw. */
#pragma once

#include "dungeon/layout/plans.h"
#include "dungeon/play/run.h"
#include "shell/shell.h"

typedef struct DungeonMode {
    Plans plans;
    DungeonRun run;

    Side side; /* the wing that is being played, or is about to be entered */
    Wing wing; /* has no rooms while the players are in the hub */
    SaveFile file;
    /* Each side's last save, if that could not be written. The run goes on from these instead. */
    Bytes unsaved[SIDE_COUNT];
    Arena unsaved_arenas[SIDE_COUNT];
    RoomRole *roles;      /* of the wing's rooms */
    double other_seconds; /* played in the run's other wings */
    int room;             /* the index of the room whose music and title are current */
    int found_tick;       /* when `room` was entered, if for the first time; otherwise NEVER */
    int ended_tick; /* when the wing was won or lost, or NEVER. `file` then holds the next wing */
    int saved_health[MAX_PLAYERS];
    ShortText load_error; /* why the wing could not be entered */

    bool has_won_run;                  /* the wing that has just ended was the last of the four */
    bool is_best_of_seed, is_best_run; /* and no run was faster: with its seed, and with any */
} DungeonMode;

void dungeon_mode_free(DungeonMode *mode);

/* Whether the players are in a wing, and not in the hub. */
static inline bool dungeon_mode_is_in_wing(const DungeonMode *mode) {
    return mode->wing.rooms.count > 0;
}

/* The time that has been played in the run's wings. The hub does not count. */
double dungeon_mode_seconds(const DungeonMode *mode, const Shell *shell);

/* The best time of a whole run with this seed, or of any run if that is NULL; 0 for none. */
double dungeon_best_time(const Shell *shell, const Plans *plans, const uint64_t *seed);

/* Saves the wing that is being played. Does nothing in the hub, or once the wing has ended. */
void dungeon_mode_save(DungeonMode *mode, Shell *shell);

/* Renames the save of the wing on mode->side to a backup, so that a new wing can be grown. */
void dungeon_mode_back_up_save(const DungeonMode *mode, const Shell *shell);

/* Starts playing the wing on mode->side, from its save if it has one. Returns false after an error,
 * and the level that was being played then goes on. */
bool dungeon_mode_load_wing(DungeonMode *mode, Shell *shell);

/* Saves the current wing, if any, and starts playing the hub. Returns false after an error. */
bool dungeon_mode_load_hub(DungeonMode *mode, Shell *shell);

/* Call after each tick in the hub. If a player has just taken the exit to a wing, sets mode->side
 * and returns true. */
bool dungeon_mode_track_hub(DungeonMode *mode, const World *world);

/* Call after each tick in a wing. Saves changes of room and health, and the next wing after a win
 * or a death. Returns true when every player has died and it is time to show the end screen. */
bool dungeon_mode_track_wing(DungeonMode *mode, Shell *shell, const World *world);
