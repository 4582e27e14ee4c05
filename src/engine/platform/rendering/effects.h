/* Shows the simulation's events, as their cues say. It only ever reads the world. */
#pragma once

#include "platform/graphics/sprites.h"
#include "platform/rendering/cues.h"

enum { MAX_EFFECTS = 256, TRAIL_TICKS = 32 };

typedef struct Effect {
    Event event;
    Vec2 feet; /* of its source */
    int side;
} Effect;

typedef struct Effects {
    Effect ring[MAX_EFFECTS]; /* the latest */
    int next;
    DrawItem poses[MAX_PLAYERS][TRAIL_TICKS]; /* of each player, in a ring by the tick */
} Effects;

/* The effects that are still showing in one frame. */
typedef struct ActiveEffects {
    int count;
    struct {
        const Effect *effect;
        const Cue *cue;
        double seconds; /* since it happened */
    } items[MAX_EFFECTS];
} ActiveEffects;

/* Starts an effect for each of the last tick's events. Call it after each tick. */
void effects_add_events(Effects *effects, const World *world);

/* Lists the effects that show in this frame. `sheet` has their sprites, and may be NULL. */
void effects_list_active(ActiveEffects *active, const Effects *effects, const Cues *cues,
                         const Sheet *sheet, const World *world, double blend);

/* The screen shake's offset in this tick. Only events in `view` count. */
Vec2 effects_shake(const ActiveEffects *active, Box view, int tick);

/* Draws an entity's sprite with its squash, and its flash if that is allowed. */
void effects_draw_sprite(const ActiveEffects *active, Sprites *sprites, const Canvas *canvas,
                         DrawItem item, bool may_flash);

/* Draws the players' afterimages. Call it before drawing the entities. */
void effects_draw_trails(const ActiveEffects *active, const Effects *effects, Sprites *sprites,
                         const Canvas *canvas, const World *world);

/* Draws the effects' sprites and beams. Call it after drawing the entities. */
void effects_draw(const ActiveEffects *active, Sprites *sprites, const Canvas *canvas,
                  const char *sheet);
