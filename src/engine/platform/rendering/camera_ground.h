/* Measures the ground in front of a player, so that the camera can keep level ground low on the
 * screen and still show a drop or a descent before the player gets there. */
#pragma once

#include "sim/world.h"

/* How far the ground lies below the body's feet, on average, from there to `ahead` pixels east (or
 * west, if negative) or to the first wall. Ground that is deeper than `deepest` counts as that. */
double ground_depth_ahead(const World *world, const Body *body, double ahead, double deepest);
