/* Draws a world: its level and its entities, through a camera. */
#pragma once

#include "config.h"
#include "platform/camera.h"
#include "platform/effects.h"
#include "platform/font.h"
#include "platform/scenery.h"
#include "platform/shots.h"

typedef struct Stage {
    Canvas *canvas;
    const Game *game;
    Problems *problems;
    Sprites sprites;
    Font font;
    DrawList *list;
    ShotBatch shots;
    Cues cues;
    bool is_steady, is_calm;    /* the player has asked for no shake; for no flashing */
    Words prompts[MAX_BUTTONS]; /* what {jump} and the like become in a text */

    int own_player;     /* from 1, the only one at this screen; 0 if all are */
    const World *ghost; /* its players are drawn see-through; may be NULL */

    Scenery scenery;
    Camera camera;
    Effects effects;
    Showing showing;
    int layers_behind; /* of the entities */
} Stage;

/* Loads the font, the cues and every entity's sheet. Close it even if this fails. */
bool stage_open(Stage *stage, Canvas *canvas, const Game *game, const char *assets,
                Problems *problems);
void stage_close(Stage *stage);

/* Call when a level starts, before anything is drawn of it. */
void stage_show(Stage *stage, const World *world);

/* Call after a jump in time: the camera starts afresh, and the effects go. */
void stage_cut(Stage *stage, const World *world);

/* Call after each tick. */
void stage_follow(Stage *stage, const World *world);

/* `blend` is how far this frame is from the tick before last (0) to the last (1). */
void stage_draw(Stage *stage, const World *world, double blend);

/* Draws all that is in the canvas's own view, as a map: with no parallax and no HUD. */
void stage_draw_map(Stage *stage, const World *world);

/* The canvas, with the screen's coordinates in place of the map's. */
Canvas stage_screen(const Stage *stage);

/* With {jump} and the like as the player's own keys. */
Words stage_with_prompts(const Stage *stage, const char *text);

/* Text at a place on the screen, over what stage_draw drew. */
void stage_caption(const Stage *stage, const char *text, Vec2 bottom_centre);
