/* Follows the players, looks a little ahead, and stays inside the level. It moves once a tick and
 * is blended between ticks like everything else, so it is as steady on any display. */
#pragma once

#include "platform/theme.h"
#include "sim/world.h"

typedef struct Camera {
    const CameraRules *rules;
    Vec2 size;
    Vec2 centre, previous_centre;
    double lead;     /* how far ahead it is looking */
    int only_player; /* from 1; 0 follows them all */
} Camera;

/* Makes a camera of this size in pixels, already on the players. */
Camera camera_new(const CameraRules *rules, const World *world, Vec2 size, int only_player);

/* Moves the camera towards the players. Call it after each tick. */
void camera_follow(Camera *camera, const World *world);

/* The part of the map to show in a frame that is `blend` of the way between two ticks. */
Box camera_view(const Camera *camera, double blend);

/* Moves a view by an offset, as for screen shake, but not out of the camera's bounds. */
Box camera_shift(const Camera *camera, const World *world, Box view, Vec2 by);
