/* How a game looks: the colours and font of its menus and captions, and how its camera moves. */
#pragma once

#include "content/picture.h"
#include "core/vec.h"

typedef struct World World;

typedef struct CameraRules {
    double lead;  /* pixels that it looks ahead of a lone player */
    double raise; /* pixels that it looks above the players' feet */

    /* Seconds in which it closes half the distance: sideways, vertically, and when the player turns
     * round. A longer `down_time` keeps the picture from bobbing with each jump. */
    double across_time, down_time, lead_time;

    double edge_margin; /* pixels that always stay between the first player and the screen's edge */
    double pull; /* how far, from 0 to 1, it leans towards an entity that has `draws_camera` */

    /* Chooses the point to look at, once a tick. `players` is the point between the players' feet.
     * May be NULL. */
    Vec2 (*target)(const World *world, Vec2 players);

    /* Chooses the area that the view must stay inside, such as the room that `player`, the first
     * player's feet, is in. If this is NULL, the area is the level. */
    Box (*bounds)(const World *world, Vec2 player);
} CameraRules;

typedef struct Theme {
    Colour text, caption, dim, disabled; /* of menu text, of text over a level, and two fainter */
    Colour accent;                       /* of titles and the selected item */
    Colour panel, edge, highlight;       /* a menu's background, border and selected row */
    const char *font;                    /* a PNG in the assets; see docs/sprites.md */
    const char *menu_sheet;              /* has the cursor, "arrow", and the icons of menu items */
    CameraRules camera;
} Theme;

static inline Colour colour_with_alpha(Colour colour, unsigned char alpha) {
    colour.alpha = alpha;
    return colour;
}
