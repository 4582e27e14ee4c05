/* What to draw in one frame, as data. Entities add items to the list and platform/ draws them, so
 * the simulation needs no graphics library.
 *
 * Frames fall between ticks. Each body knows how far it moved in the last tick, so it is drawn part
 * of the way back along that move. No earlier state is kept. */
#pragma once

#include "sim/world.h"

typedef enum {
    DRAW_SPRITE,    /* its feet are at `position` */
    DRAW_LINE,      /* from `position` to `end` */
    DRAW_BOX,       /* filled, with its corners at `position` and `end` */
    DRAW_TRIANGLE,  /* filled, with its corners at `position`, `end` and `third` */
    DRAW_TEXT,      /* on a panel that stands on `position`, in front of the whole level */
    DRAW_LABEL,     /* bare text, whose bottom left is `position` */
    DRAW_PARAGRAPH, /* left-aligned lines from the top left `position`, wrapped at `end.x` */
} DrawKind;

/* One thing to draw. Leave out the members that its kind does not use. */
typedef struct DrawItem {
    DrawKind kind;
    int layer;  /* higher is in front */
    bool fixed; /* it is placed on the screen, and not on the map */
    Vec2 position;

    Handle owner;       /* the entity whose flash, squash and light this sprite has; or zeroed */
    bool never_flashes; /* as for a hit that does no harm */
    const char *sheet;  /* in assets/sprites/, without its ending */
    const char *clip;   /* a tag of the sheet; ignored if there is a `table` */
    const AnimatorTable *table; /* with `animator`, chooses the clip */
    Animator animator;
    const char *preferred_clip; /* if the sheet has this tag, it is played instead of those */
    const char *second_choice;  /* and if it lacks that one but has this, this is */
    double seconds;             /* since the clip began */
    double duration; /* the seconds in which to play the clip once; 0 for the sheet's own times */
    bool mirrored;   /* flipped left to right */
    bool centred;    /* `position` is the middle of the sprite */
    double angle;    /* radians clockwise, about `position` */
    Vec2 stretch;    /* the size to scale the sprite to; 0 for its own */
    Vec2 scale;      /* or a factor to scale it by; 0 means 1 */

    Vec2 end, third; /* of a line, a box or a triangle */
    /* It must last until the frame is drawn; see draw_keep. It is translated as a whole when it is
     * drawn. In a DRAW_TEXT or a DRAW_PARAGRAPH, {jump} and the like become the player's own keys.
     * A DRAW_TEXT that is wider than the screen is wrapped. */
    const char *text;
    Colour colour; /* a sprite is multiplied by it; zeroed, it is left as it is */
    /* Replaces the colours that the sheet's `ribbon` slice lists, and gives a player that ribbon.
     * Zeroed, it does neither. */
    Colour dye;

    int order; /* set by draw_add, to keep items of one layer in the order they were added */
} DrawItem;

struct DrawList {
    Box view;     /* the part of the map that is on the screen */
    double blend; /* how far this frame is from the tick before last (0) to the last tick (1) */
    bool is_calm; /* the player has asked for nothing to blink */
    /* For draw_text_size. The renderer sets them; a list that is never drawn leaves them NULL. */
    Vec2 (*measure_text)(const void *renderer, const char *text, double width);
    const void *renderer;
    int count;
    DrawItem items[MAX_DRAW_ITEMS];
    int text_size; /* bytes of `texts` that draw_keep has used */
    char texts[MAX_DRAW_TEXT_BYTES];
};

/* Empties the list and fills it with the entities in view and the HUD, from back to front. */
void draw_list_fill(DrawList *list, const World *world, Box view, double blend);

/* Where a projectile is in one frame. Projectiles are too many for the list, so they are drawn in
 * one batch straight from the world. */
typedef struct ShotPose {
    Vec2 centre;
    Vec2 heading;   /* a unit vector */
    double seconds; /* since its launch */
} ShotPose;

/* Works out a projectile's pose. Returns false if it is out of view or has ended. */
bool draw_pose_shot(const Projectile *shot, const World *world, const DrawList *list,
                    ShotPose *pose);

/* ---- For an entity's `draw` ---- */

void draw_add(DrawList *list, DrawItem item);

/* A copy of a text that lasts as long as the list's items. */
const char *draw_keep(DrawList *list, const char *text);

/* The size of a text as a DRAW_PARAGRAPH of this width. */
Vec2 draw_text_size(const DrawList *list, const char *text, double width);

/* Its usual sprite, to add as it is or change first. */
DrawItem draw_sprite_of(const Entity *entity, const World *world, const DrawList *list);

/* Like draw_sprite_of, for a caller that has a `blend` but no list. */
DrawItem draw_sprite_at(const Entity *entity, const World *world, double blend);

/* Adds that sprite as a row of pieces that fills the body: the tags left, middle and right. */
void draw_pieces(DrawList *list, DrawItem sprite, Vec2 size);

/* Adds its body's polygon, filled with one colour and edged with another. */
void draw_outline(DrawList *list, const Entity *entity, int layer, Colour fill, Colour edge);

/* Where a point on its body is in this frame. `offset` is from the centre, and turns with it. */
Vec2 draw_point_on(const Entity *entity, double blend, Vec2 offset);

/* Where its feet are in this frame. */
Vec2 draw_position(const Entity *entity, double blend);

/* From the start of that tick to this frame. */
double draw_seconds_since(const World *world, double blend, int tick);
