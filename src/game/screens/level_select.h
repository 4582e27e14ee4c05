/* Level select is a map of the valley, with a stop for each level along one trail.
 *
 *   level_select.c   the screen: choosing a stop, and rolling to it
 *   map_layout.c     where the trail and the stops are
 *   map_drawing.c    the stops, the hero, and the card that describes a level */
#pragma once

#include "game/screens/screens.h"

typedef struct MapStop {
    Vec2 place;
    int parent; /* as campaign_parent gives it */
    /* Pixels along the trail. For a side level, this is where its branch leaves the trail. */
    double along;
    LevelRecord record;
    bool is_open;
} MapStop;

/* The state of LEVEL_SELECT_SCREEN. */
typedef struct WorldMap {
    Arena arena;
    LIST(MapStop) stops; /* one for each of Campaign.levels */
    int gems, coins;     /* the player's, in all levels together */
    int selected;
    double selected_at; /* in screen_seconds */
    bool is_travelling; /* the selected level starts by itself once the hero is there */

    /* The hero is `along` the trail. From there he may be `out`, from 0 to 1, along the branch that
     * leads to the side level `branch`. */
    double along, out;
    int branch;
    double rolled, stopped_at; /* the pixels that he has gone, and when he last moved */
    bool faces_left;
} WorldMap;

/* Where the card and the two buttons are on the screen. */
extern const Box MAP_CARD, MAP_PLAY_BUTTON, MAP_BACK_BUTTON;

/* ---- level_select.c ---- */

/* A MenuItem.act: wipes to the map. */
void level_select_open(Shell *shell, int number, int step);

/* Goes on from a finished level to the one with this file. The first time, the hero is shown
 * rolling there on the map. */
void level_select_travel(Shell *shell, const char *path);

/* ---- map_layout.c ---- */

/* Adds the stops, and gives them their places. */
void map_lay_out(WorldMap *map, const Campaign *campaign);

/* The point that is this many pixels along the trail. */
Vec2 map_trail_point(double along);

/* Where the hero's feet are. */
Vec2 map_hero_place(const WorldMap *map);

/* ---- map_drawing.c ---- */

void map_draw(Shell *shell, const WorldMap *map);
