/* A strip of cloth that trails from a player, such as a scarf. It is a chain of points, each of
 * which follows the one before, and it moves once a tick, like the camera. The simulation never
 * reads it. docs/sprites.md says how a sheet asks for one. */
#pragma once

#include "platform/graphics/canvas.h"
#include "sim/world.h"

enum { RIBBON_LINKS = 8 };

/* Zeroed, it takes its shape at rest in the first tick. */
typedef struct Ribbon {
    /* The end of each link from the knot, after the last tick and after the one before. */
    Vec2 points[RIBBON_LINKS], previous[RIBBON_LINKS];
    double width;
    double speed;        /* its wearer's, smoothed */
    double phase, swing; /* of the wave that runs along it, in radians and in pixels */
} Ribbon;

typedef struct Ribbons {
    Ribbon of[MAX_PLAYERS];
} Ribbons;

/* Makes each player's ribbon, at rest. */
Ribbons ribbons_new(const World *world);

/* Moves them. Call it after each tick. */
void ribbons_follow(Ribbons *ribbons, const World *world);

/* The outline goes behind the wearer and the cloth in front, so that it hides little of them. */
typedef enum { RIBBON_OUTLINE, RIBBON_CLOTH } RibbonPart;

/* Draws a part of it from the middle of `knot`, in a frame that is `blend` of the way between two
 * ticks. The part within the circle that fits the knot is left out. */
void ribbon_draw(const Ribbon *ribbon, RibbonPart part, const Canvas *canvas, Box knot,
                 Colour colour, double blend);
