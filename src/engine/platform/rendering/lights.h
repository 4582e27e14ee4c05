/* Lights: a map's ambient colour dims the finished picture, and each light then brightens a disc of
 * it. There are no shadows, and no second picture to draw on, so a light costs only its own area.
 * docs/lights.md is the manual. */
#pragma once

#include "content/light_settings.h"
#include "platform/graphics/canvas.h"
#include "sim/game.h"

typedef struct LitTile {
    const Tile *tile;
    Light light;
} LitTile;

/* The pictures that draw a light of one radius. */
typedef struct LightDisc {
    Texture gain; /* multiplies what is under it, so that dark lines stay dark */
    Texture haze; /* is added, so that a warm light shows on a cold wall */
} LightDisc;

/* Zeroed, it has no lights, and must be begun before it is drawn. */
typedef struct Lights {
    const Level *level;
    Colour ambient;
    Arena arena; /* of this level's lists */
    LIST(LitTile) tiles;
    double tile_reach;                      /* how far beyond its cell any tile's light goes */
    LIST(Light) objects;                    /* their offsets are from the map's origin */
    LightDisc discs[MOST_LIGHT_RADIUS + 1]; /* by radius, each made when it is first needed */
} Lights;

/* Finds the lights of a level. An object that places one of the game's entities gives none, since
 * the entity may move; `game` may be NULL. */
void lights_begin(Lights *lights, const Level *level, const Game *game);

/* Frees the lists and the pictures. */
void lights_free(Lights *lights);

/* Applies the ambient colour, and the lights of the level's tiles and objects. Flicker follows
 * `seconds`, so a time that stands still stops it. */
void lights_draw(Lights *lights, const Canvas *canvas, double seconds);

/* How strongly a sprite's light should shine in this level, from 0 by day to 1 where the
 * ambient colour is dim. A sheet serves every level, and at full strength would bleach a bright
 * one. */
double lights_darkness(const Lights *lights);

/* Applies one more light, whose offset is its place on the map. Lights that differ in `seed`
 * flicker out of step. */
void lights_draw_one(Lights *lights, const Canvas *canvas, Light light, double seconds,
                     double seed);
