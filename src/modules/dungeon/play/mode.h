/* The dungeon mode: which wing the players are in, what they have done there, and its save file.
 * screens.c owns the DungeonMode, and passes it to these functions and to those that draw. */
#pragma once

#include "dungeon/layout/plans.h"
#include "dungeon/layout/wing.h"
#include "shell/shell.h"

/* The figures that the hub and the pause menu show for a wing. */
typedef struct WingSummary {
    int rooms, visited, wins;
    bool is_unreadable; /* its save is damaged */
} WingSummary;

typedef struct DungeonMode {
    uint64_t seed; /* grows each wing's first layout, and is part of each save's file name */
    Plans plans;
    WingSummary summaries[SIDE_COUNT];

    Side side; /* the wing that is being played, or is about to be entered */
    Wing wing; /* has no rooms while the players are in the hub */
    SaveFile file;
    int room;       /* the index of the room whose music and title are current */
    int found_tick; /* when `room` was entered, if for the first time; otherwise NEVER */
    int ended_tick; /* when the wing was won or lost, or NEVER. `file` then holds the next wing */
    ShortText load_error; /* why the wing could not be entered */
} DungeonMode;

/* Whether the players are in a wing, and not in the hub. */
static inline bool dungeon_mode_is_in_wing(const DungeonMode *mode) {
    return mode->wing.rooms.count > 0;
}

/* Counts a wing's rooms, visited rooms and wins. */
WingSummary wing_summary(const Wing *wing);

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
