/* Draws a world: its level and its entities, through a camera. */
#pragma once

#include "config.h"
#include "platform/graphics/font.h"
#include "platform/rendering/camera.h"
#include "platform/rendering/effects.h"
#include "platform/rendering/lights.h"
#include "platform/rendering/map_renderer.h"
#include "platform/rendering/ribbon.h"
#include "platform/rendering/shots.h"

typedef struct Renderer {
    Canvas *canvas;
    const Game *game;
    const Theme *theme;
    Problems *problems;
    Sprites sprites;
    Font font;
    Catalog catalog; /* of the language in use */
    DrawList *list;
    ShotBatch shots;
    Cues cues;
    bool is_steady, is_calm;     /* steady: screen shake is off; calm: flashing is off */
    Prompt prompts[MAX_BUTTONS]; /* what {jump} and the like become in a text */

    int own_player;     /* online, the player at this screen, from 1; 0 if all are local */
    const World *ghost; /* its players are drawn see-through; may be NULL */

    MapRenderer map;
    Camera camera;
    Covers covers;
    Lights lights;
    Ribbons ribbons;
    Effects effects;
    ActiveEffects active;
    int detail;        /* that the level's zoom needs; see canvas_set_detail */
    int layers_behind; /* how many of the level's layers are drawn behind the entities */
} Renderer;

/* Loads the font, the cues and every entity's sheet. Close it even if this fails. */
bool renderer_open(Renderer *renderer, Canvas *canvas, const Game *game, const Theme *theme,
                   const char *assets, Problems *problems);

/* Frees all that the renderer has loaded. */
void renderer_close(Renderer *renderer);

/* Call when a level starts, before anything is drawn of it. */
void renderer_begin_level(Renderer *renderer, const World *world);

/* The same for the next room of a level, which is quicker if it has the same pictures. */
void renderer_begin_room(Renderer *renderer, const World *world);

/* Call after seeking in a replay: resets the camera and the covers, and clears the effects. */
void renderer_reset_camera(Renderer *renderer, const World *world);

/* Moves the camera and the ribbons, fades the covers and starts the tick's effects. Call it after
 * each tick. */
void renderer_after_tick(Renderer *renderer, const World *world);

/* Draws a frame. `blend` is how far it is from the tick before last (0) to the last (1). */
void renderer_draw(Renderer *renderer, const World *world, double blend);

/* Draws all that is in the canvas's own view, as a map: with no parallax, lights or HUD. */
void renderer_draw_map(Renderer *renderer, const World *world);

/* The canvas, with the screen's coordinates in place of the map's. */
Canvas renderer_screen_canvas(const Renderer *renderer);

/* Draws text on a panel at a position on the screen, over what renderer_draw drew. */
void renderer_draw_caption(const Renderer *renderer, const char *text, Vec2 bottom_centre);

/* ---- texts.c ---- */

/* Changes the language, and loads its font. The renderer takes over the catalog. */
void renderer_set_catalog(Renderer *renderer, Catalog catalog);

/* A text in the language in use. The result lasts until the language changes. */
const char *renderer_translate(const Renderer *renderer, const char *text);

/* The text that shows a key or a pad's button: its symbol, or its translated label. */
ShortText renderer_prompt_text(const Renderer *renderer, const Prompt *prompt);

/* Copies a text into the arena, with {jump} and the like replaced by the player's own keys. */
char *renderer_fill_in_keys(const Renderer *renderer, const char *text, Arena *arena);

/* Does the work of draw_text_size. */
Vec2 renderer_measure_text(const void *renderer, const char *text, double width);

/* Translates and draws a DRAW_TEXT, a DRAW_LABEL or a DRAW_PARAGRAPH. */
void renderer_draw_text(const Renderer *renderer, const Canvas *canvas, const DrawItem *item);
