/* What to draw, as data. The simulation fills the list and platform/ draws it, so neither has to
 * know the other, and platform/ names no entity.
 *
 * Frames fall between ticks. Each body knows how far it moved in the last tick, so the list puts
 * it part of the way back along that move. No earlier state is kept. */
#pragma once

#include "sim/world.h"

typedef enum {
    DRAW_SPRITE, /* its feet are at `position` */
    DRAW_LINE,   /* from `position` to `end` */
    DRAW_BOX,    /* filled, between the same */
    DRAW_TEXT,   /* on a panel that stands on `position`, in front of the whole level */
    DRAW_LABEL,  /* bare text, whose bottom left is `position` */
} DrawKind;

typedef struct DrawItem {
    DrawKind kind;
    int layer;
    bool fixed; /* it is placed on the screen, and not on the map */
    Vec2 position;

    Handle owner; /* whose own sprite it is, for effects; or zeroed */
    const char *sheet;
    const char *clip; /* unless there is an animator */
    const AnimatorTable *table;
    Animator animator;
    double seconds; /* since the clip began */
    bool mirrored;
    bool centred; /* `position` is the middle of the sprite */
    double angle; /* about `position` */
    Vec2 stretch; /* the size to scale the sprite to; 0 for its own */
    Vec2 scale;   /* or how many times its own size; 0 for once */

    Vec2 end;
    const char *text; /* {jump} and the like stand for the player's own key */
    Colour colour;    /* a sprite is multiplied by it; zeroed, it is left as it is */

    int order; /* keeps equal layers in the order in which they were added */
} DrawItem;

struct DrawList {
    Box view;
    double blend; /* 0 is the tick before last, 1 the last */
    bool is_calm; /* the player has asked for nothing to blink */
    int count;
    DrawItem items[MAX_DRAW_ITEMS];
    int text_size;
    char texts[MAX_DRAW_TEXT_BYTES];
};

/* Lists what is in view, from back to front. */
void draw_list_fill(DrawList *list, const World *world, Box view, double blend);

/* Projectiles are too many for the list. They are drawn in one batch, straight from the world's. */
typedef struct ShotPose {
    Vec2 centre;
    Vec2 heading;   /* a unit vector */
    double seconds; /* since its launch */
} ShotPose;

/* False if it is not to be seen in this frame. */
bool draw_pose_shot(const Projectile *shot, const World *world, const DrawList *list,
                    ShotPose *pose);

/* ---- For an entity's `draw` ---- */

void draw_add(DrawList *list, DrawItem item);

/* A copy of a text that lasts as long as the list's items. */
const char *draw_keep(DrawList *list, const char *text);

/* Its usual sprite, to add as it is or change first. */
DrawItem draw_sprite_of(const Entity *entity, const World *world, const DrawList *list);
DrawItem draw_sprite_at(const Entity *entity, const World *world, double blend);

/* Adds that sprite as a row of pieces that fills the body: the tags left, middle and right. */
void draw_pieces(DrawList *list, DrawItem sprite, Vec2 size);

/* Where a point on its body is in this frame. `offset` is from the centre, and turns with it. */
Vec2 draw_point_on(const Entity *entity, double blend, Vec2 offset);

/* Where its feet are in this frame. */
Vec2 draw_position(const Entity *entity, double blend);

/* From the start of that tick to this frame. */
double draw_seconds_since(const World *world, double blend, int tick);
