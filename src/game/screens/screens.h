/* The game's screens. A new one is a file in this folder, a line here, a line in
 * src/game/meson.build, and a menu item or a call that opens it. */
#pragma once

#include "game/campaign.h"

extern const Screen ENDING_SCREEN;
extern const Screen LEVEL_SCREEN;
extern const Screen LEVEL_SELECT_SCREEN;
extern const Screen PAUSE_SCREEN;
extern const Screen RESULTS_SCREEN;
extern const Screen TITLE_SCREEN;

/* How a level went. The level screen fills it in, and it is the state of the results screen. */
typedef struct Results {
    LevelInfo info;
    bool is_in_campaign;
    LevelRecord run;    /* its `seconds` is 0 if the time does not count as a record */
    LevelRecord before; /* the level's record before this run */
    double seconds;
    int deaths;
    bool is_best;
    ShortText against_ghost; /* from play_describe_race */
} Results;

/* A MenuItem.act: starts the campaign's level with this index. `step` is unused. */
void level_select_start(Shell *shell, int level, int step);

/* GameApp.game_won: shows the ending, if the level that was won is in the campaign. */
void ending_show_if_earned(Shell *shell, const char *level_path);
