/* The game's levels in order: the first, and whatever each exit's `next` leads to. A level's
 * `side_level` branches off that way, and opens once the player has its `gems_to_open`. So a new
 * level is added in Tiled alone. */
#pragma once

#include "game/game.h"

/* What is counted in a level, as indices of LevelRecord.counts. */
enum { COINS, GEMS };

/* What the menus show of a level. */
typedef struct LevelInfo {
    LevelId id;
    ShortText title;
    Path path;
    double par;      /* seconds; 0 for none */
    int coins, gems; /* how many the level has */
    int gems_to_open;
} LevelInfo;

/* Finishing the level `from` unlocks the level `to`. Both are indices of Campaign.levels. */
typedef struct CampaignExit {
    int from, to; /* `to` is -1 if its file cannot be read */
    const char *path;
    bool is_side; /* it is a `side_level`, and no exit */
    bool is_followed;
    bool is_main; /* the first level leads to it, and through it, by no `side_level` */
} CampaignExit;

typedef struct Campaign {
    Arena arena;
    LIST(LevelInfo) levels;
    LIST(CampaignExit) exits;
    int last_played; /* an index of `levels`, or -1 */
} Campaign;

/* The campaign, which is the state that all of this game's screens share. */
static inline Campaign *campaign_of(const Shell *shell) { return shell_game_state(shell); }

/* Finds the levels. A level that cannot be read is left out, and so are levels that can be reached
 * only through it. */
void campaign_open(Shell *shell);
/* Frees the list of levels. */
void campaign_close(Shell *shell);

/* Reads all the rooms of a level, and adds the levels that their exits lead to. */
LevelInfo campaign_read_rooms(Shell *shell, const char *path);

/* The index of the level with this file, or -1. */
int campaign_find(const Campaign *campaign, const char *path);

/* The player's record in the level with this index. */
LevelRecord campaign_record(const Shell *shell, int level);

/* The index of the level that a side level branches off; -1 for a level on the main way. */
int campaign_parent(const Campaign *campaign, int level);

/* Whether the level with this file is on the main way. */
bool campaign_is_main_level(const Campaign *campaign, const char *path);

/* The sum of the player's COINS or GEMS in all levels. */
int campaign_total(const Shell *shell, int count);

/* The index of the first unfinished level on the main way, or the number of levels. */
int campaign_first_unfinished(const Shell *shell);

/* Whether a level's `gems_to_open` keeps it shut. `level` may be -1, which lacks none. */
bool campaign_lacks_gems(const Shell *shell, int level);

/* Whether a level may be played: it is the first, or has been finished, or follows a finished
 * one and wants no more gems than the player has. */
bool campaign_is_unlocked(const Shell *shell, int level);

/* GameApp.unlocked_level: counts only the unlocked levels. */
bool campaign_unlocked_level(const Shell *shell, int index, LevelChoice *choice);
/* GameApp.check_level: reports a bad `par_time` or `gems_to_open` property. */
void campaign_check_level(const Level *level, Problems *problems);

/* Reads a level's title and par time, and counts what there is to collect. */
LevelInfo level_info_of(const Level *level, LevelId id, Problems *problems);

/* Whether this time beats the level's par. A time of 0 stands for none, and beats nothing. */
static inline bool level_is_under_par(const LevelInfo *info, double seconds) {
    return seconds > 0 && seconds <= info->par;
}

/* Whether the level has coins, and this record has them all. */
static inline bool level_has_all_coins(const LevelInfo *info, LevelRecord record) {
    return info->coins && record.counts[COINS] >= info->coins;
}
