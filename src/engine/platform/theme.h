/* How a game looks: the colours and font of its menus and captions, and how its camera moves. */
#pragma once

#include "content/picture.h"
#include "core/vec.h"

typedef struct World World;

/* When and how far the camera looks up or down. */
typedef struct LookRule {
    double distance; /* pixels; 0 is off */
    double delay;    /* seconds before it begins */
} LookRule;

/* Distances are in pixels of the screen, so they look the same at any zoom. See docs/camera.md. */
typedef struct CameraRules {
    double lead;  /* pixels that it looks ahead of a lone player */
    double raise; /* pixels that it looks above the players' feet */

    /* Smoothing, as half-lives in seconds: of sideways movement, of vertical movement, and of the
     * look-ahead when the player turns round. A longer `down_time` keeps the picture from bobbing
     * with each jump. 0 is no smoothing. */
    double across_time, down_time, lead_time;

    double edge_margin; /* pixels that always stay between the first player and the screen's edge */
    double pull; /* how far, from 0 to 1, it leans towards an entity that has `draws_camera` */

    /* Chooses the point to look at, once a tick. `players` is the point between the players' feet.
     * `lead` and `raise` are added to the result, and the first player is still kept in view. May
     * be NULL. */
    Vec2 (*target)(const World *world, Vec2 players);

    /* Chooses the area that the view must stay inside, such as the room around `player`, which is
     * the first player's feet. The view jumps when the area changes. If this is NULL, the area is
     * the level. */
    Box (*bounds)(const World *world, Vec2 player);

    LookRule fall; /* it looks down when a lone player has been falling for the delay */
    LookRule look; /* and up or down when one stands still and holds that button for the delay */

    /* From 0.1 to 8; at 0.25 it shows four times as much each way. 0 means 1. The `zoom` property
     * of a map or a camera_zone overrides it. */
    double zoom;
    double zone_time; /* seconds to glide into or out of a camera_zone; 0 means 0.6 */

    /* When a lone player goes faster than `fast` px/s, it looks further ahead, by as far as the
     * rest of that speed goes in `fast_lead` seconds. */
    double fast, fast_lead;

    /* It looks down at the ground ahead of a lone player, by up to this many pixels, and keeps up
     * with one who runs up or down a slope. So `raise` can be high without hiding a drop, and the
     * view does not follow a jump that is lower than this. 0 is off. */
    double ground;
} CameraRules;

typedef struct Theme {
    /* Of menu text, text over a level, less important text, and disabled rows. */
    Colour text, caption, dim, disabled;
    Colour accent;                 /* of titles and the selected item */
    Colour panel, edge, highlight; /* a menu's background, border and selected row */
    const char *font;              /* a PNG in the assets; see docs/sprites.md */
    const char *menu_sheet;        /* has the cursor, "arrow", and the icons of menu items */
    CameraRules camera;

    /* A TrueType or OpenType file in the assets, for the letters that `font` and the built-in
     * letters lack; and its size in pixels. Both may be left out. See docs/languages.md. */
    const char *outline_font;
    int outline_font_size;
} Theme;

/* A colour with its opacity replaced: 0 is invisible, and 255 opaque. */
static inline Colour colour_with_alpha(Colour colour, unsigned char alpha) {
    colour.alpha = alpha;
    return colour;
}
