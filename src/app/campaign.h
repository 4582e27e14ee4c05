/* The game's levels in order: the first, and whatever each exit's `next` leads to. So a maker adds
 * a level in Tiled alone. */
#pragma once

#include "app/app.h"

/* What the menus say of a level. */
typedef struct Billing {
    Words name; /* by which its progress is kept */
    Words title, music;
    double par; /* seconds; 0 for none */
    int coins, gems;
    Path path;
} Billing;

/* A time of 0 is no time. */
static inline bool billing_is_beaten(const Billing *billing, double seconds) {
    return seconds > 0 && seconds <= billing->par;
}

typedef struct Campaign {
    Arena arena;
    LIST(Billing) levels;
} Campaign;

/* Ends before the first level that cannot be read. */
Campaign campaign_load(const App *app, Problems *problems);

/* The place of that level in the list, or -1. */
int campaign_find(const Campaign *campaign, const char *path);

Billing billing_of(const App *app, const Level *level, Problems *problems);
