/* What to draw, as data. The simulation fills the list and platform/ draws it, so neither has to
 * know the other, and platform/ names no entity.
 *
 * Frames fall between ticks. Each body knows how far it moved in the last tick, so the list puts
 * it part of the way back along that move. No earlier state is kept. */
#pragma once

#include "sim/world.h"

typedef enum { DRAW_SPRITE, DRAW_LINE, DRAW_TEXT } DrawKind;

typedef struct DrawItem {
    DrawKind kind;
    int layer;
    Vec2 position; /* a sprite's feet, a line's start, the bottom centre of a text */

    const char *sheet;
    const char *clip; /* unless there is an animator */
    const AnimatorTable *table;
    Animator animator;
    double seconds; /* since the clip began */
    bool mirrored;
    bool centred; /* `position` is the middle of the sprite */
    double angle; /* about `position` */
    Vec2 stretch; /* the size to scale the sprite to; 0 for its own */

    Vec2 end;
    const char *text; /* {jump} and the like stand for the player's own key */
    Colour colour;

    int order; /* keeps equal layers in the order in which they were added */
} DrawItem;

struct DrawList {
    Box view;
    double blend; /* 0 is the tick before last, 1 the last */
    int count;
    DrawItem items[MAX_DRAW_ITEMS];
};

/* Lists what is in view, from back to front. */
void draw_list_fill(DrawList *list, const World *world, Box view, double blend);

/* ---- For an entity's `draw` ---- */

void draw_add(DrawList *list, DrawItem item);

/* Its usual sprite, to add as it is or change first. */
DrawItem draw_sprite_of(const Entity *entity, const World *world, const DrawList *list);

/* Where its feet are in this frame. */
Vec2 draw_position(const Entity *entity, double blend);

/* From the start of that tick to this frame. */
double draw_seconds_since(const World *world, double blend, int tick);
