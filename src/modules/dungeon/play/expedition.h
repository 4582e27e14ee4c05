/* Playing the dungeon: the shell's mode while the players are in the hub or a wing.
 *
 *   expedition.c        going in and out, and keeping the saves
 *   hub.c, minimap.c    what is drawn over the level
 *   dungeon_screens.c   the pause, the end of a wing, and a save that cannot be used */
#pragma once

#include "dungeon/dungeon.h"
#include "shell/shell.h"

/* What the hub says of a wing. */
typedef struct Standing {
    int rooms, visited, wins;
    bool is_unreadable;
} Standing;

typedef struct Expedition {
    uint64_t seed; /* of each wing's first layout; it names their saves */
    Plans plans;
    Standing standings[SIDE_COUNT];

    Side side; /* that is being played or entered */
    Wing wing; /* has no rooms in the hub */
    SaveFile file;
    int room;          /* that a player was last in */
    int found_tick;    /* when that was entered, if for the first time */
    int ended_tick;    /* of the win or the death. The file then holds the next wing */
    ShortText trouble; /* with a save */
} Expedition;

extern const Screen DUNGEON_SCREEN;

static inline Expedition *expedition_of(const Shell *shell) {
    return screen_state(shell, &DUNGEON_SCREEN);
}
static inline bool expedition_is_in_wing(const Expedition *expedition) {
    return expedition->wing.rooms.count > 0;
}

/* For screen_wipe. The second enters the wing on the expedition's `side`, and the third does so
 * after moving its save aside. */
void expedition_enter_hub(Shell *shell);
void expedition_enter_wing(Shell *shell);
void expedition_start_wing_over(Shell *shell);

Standing expedition_standing(const Wing *wing);

/* ---- hub.c, minimap.c ---- */

void hub_draw_captions(Shell *shell);

void minimap_draw_over_level(Shell *shell);

/* Every room that has been visited, or as many round the first player as fit. */
void minimap_draw_all(Shell *shell, Box panel);

extern const Screen DUNGEON_PAUSE_SCREEN, WING_END_SCREEN, WING_TROUBLE_SCREEN;
