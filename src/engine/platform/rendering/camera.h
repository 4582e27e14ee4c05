/* Follows the players, looks a little ahead, and stays inside the level and its camera zones. It
 * moves once a tick and is blended between ticks like everything else, so it is as steady on any
 * display. It holds no pointer into the level, so it may be copied, and kept when that reloads. */
#pragma once

#include "platform/rendering/camera_look.h"
#include "platform/rendering/camera_zones.h"

/* When the framing changes, the camera's anchor cuts to its new place. The view starts from where
 * it was, and eases onto the anchor. */
typedef struct Glide {
    Vec2 offset; /* of the view from the anchor, at the start */
    double zoom; /* at the start */
    double left; /* from 1 at the start to 0 */
} Glide;

typedef struct Camera {
    const CameraRules *rules;
    Vec2 size; /* of the screen; the view is this divided by the zoom */
    Vec2 centre, previous_centre;
    double zoom, previous_zoom;
    int only_player; /* from 1; 0 follows them all */
    bool has_seen_player;

    Vec2 anchor; /* it follows the players, and is the centre except during a glide */
    Framing framing;
    Glide glide;
    Look look;
    double lead, drop; /* how far ahead and how far down it is looking, in pixels of the screen */
    double ground;     /* how far down it is looking at the ground ahead, in the same */
} Camera;

/* Makes a camera for a screen of this size in pixels, already on the players. */
Camera camera_new(const CameraRules *rules, const World *world, Vec2 size, int only_player);

/* Moves the camera towards the players. Call it after each tick. */
void camera_follow(Camera *camera, const World *world);

/* The part of the map to show in a frame that is `blend` of the way between two ticks. */
Box camera_view(const Camera *camera, double blend);

/* Pixels of the screen to a pixel of the map, in that frame. */
double camera_zoom(const Camera *camera, double blend);

/* Moves a view by an offset, as for screen shake, but not out of the camera's bounds. */
Box camera_shift(const Camera *camera, const World *world, Box view, Vec2 by);

/* The zoom outside camera zones: the map's, or else that of the rules. */
double camera_usual_zoom(const CameraRules *rules, const Level *level);

/* camera_zones_detail for a level under these rules. */
int camera_detail(const CameraRules *rules, const Level *level);
