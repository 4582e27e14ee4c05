/* The game's levels in order: the first, and whatever each exit's `next` leads to. So a maker adds
 * a level in Tiled alone. */
#pragma once

#include "app/app.h"
#include "app/progress.h"

/* What the menus say of a level. */
typedef struct Billing {
    Words name; /* by which its progress is kept */
    Words title, music;
    double par; /* seconds; 0 for none */
    int coins, gems;
    Path path;
    uint64_t level_hash; /* from campaign_hash_level; billing_of leaves it 0 */
} Billing;

/* A time of 0 is no time. */
static inline bool billing_is_beaten(const Billing *billing, double seconds) {
    return seconds > 0 && seconds <= billing->par;
}

/* Finishing the level `from` opens the level `to`. Both are places in the list. */
typedef struct CampaignExit {
    int from, to; /* `to` is -1 if it cannot be read */
    const char *path;
} CampaignExit;

typedef struct Campaign {
    Arena arena;
    LIST(Billing) levels;
    LIST(CampaignExit) exits;
} Campaign;

/* Leaves out a level that cannot be read, and those that only it leads to. */
Campaign campaign_load(const App *app, Problems *problems);

/* The place of that level in the list, or -1. */
int campaign_find(const Campaign *campaign, const char *path);

Billing billing_of(const App *app, const Level *level, Problems *problems);

/* Of all in the level that matters to play. */
uint64_t campaign_hash_level(const World *world);

/* Those of the level under the tuning in the assets, which is the only one that times count under.
 */
Rules campaign_rules(const App *app, const Billing *billing);
