/* The three slots of saved games, as play on one screen and a server both use them. */
#pragma once

#include "app/app.h"
#include "saves/saved_game.h"

enum { NO_SLOT = -1 };

/* What the menus show of a saved game. */
typedef struct Slot {
    SaveFile file;
    bool is_used;
    ShortText title;
    double seconds, time;
} Slot;

typedef struct SaveSlots {
    App *app;
    Path folder;
    Slot items[SAVE_SLOTS];

    /* The rest is about the game that is being played. */
    int current;           /* the slot in which it is saved, or NO_SLOT */
    double earlier_levels; /* the seconds that were played before this level */
    double before_save;    /* the seconds of this level that were played before it was continued */
    SavedGame unwritten;   /* its last save, until that has a slot */
    bool is_write_due;     /* a save has been taken since the last call of save_slots_write */
} SaveSlots;

/* Reads the slots in `folder`. A file that cannot be read is reported and renamed. */
SaveSlots save_slots_open(App *app, const char *folder);
void save_slots_close(SaveSlots *slots);

/* Reads them again, since another running copy of the game may have saved. */
void save_slots_refresh(SaveSlots *slots);

/* The slot that was saved last, or NO_SLOT if all are empty. */
int save_slots_latest(const SaveSlots *slots);

/* Empties a slot. Its file is kept under another name. */
void save_slots_erase(SaveSlots *slots, int slot);

/* A new game begins, which will be saved in `slot`, or with NO_SLOT in the first empty one. */
void save_slots_begin_game(SaveSlots *slots, int slot);

/* The game goes on to its next level, after `seconds` of this one since it began or was continued.
 */
void save_slots_next_level(SaveSlots *slots, double seconds);

/* Keeps a copy of the world's last save, for save_slots_write. */
void save_slots_take(SaveSlots *slots, const World *world);

/* Writes the save that was taken, if there is one, to the current slot or else the first empty one.
 * Returns false if there is neither; call it again once a slot has been erased. */
bool save_slots_write(SaveSlots *slots);

/* Reads a slot, and loads the room in which it goes on; see save_fit. Returns NULL after an error.
 * Free `game` either way. */
Level *save_slots_load(SaveSlots *slots, int slot, SavedGame *game, int *misfits);

/* Makes a loaded game the current one. `world` has just been made from its state. */
void save_slots_continue(SaveSlots *slots, int slot, const SavedGame *game, World *world);
