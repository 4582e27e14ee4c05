/* Melee attacks. A swing is a kind of shot whose `detect` is `swing`, in assets/shots.ini:
 *
 *     wind_up -> active_time, in which its box hits each target once -> recovery
 *
 * Any entity can have a Melee. Call melee_start when it attacks, and melee_step in each `react`. */
#pragma once

#include "sim/drawing/draw_list.h"

typedef enum { MELEE_NONE, MELEE_WIND_UP, MELEE_STRIKE, MELEE_RECOVER } MeleePhase;

/* A zeroed Melee is at rest. */
typedef struct Melee {
    Timer timer;
    int kind; /* its index in the tuning's kinds, plus 1; it is kept for the `combo_time` after */
    int side, aim;               /* -1 or 1; and -1 for up, 1 for down, or 0 */
    int queued_kind, queued_aim; /* of the swing that was asked for during this one */
    int hit_count;
    int hits[MAX_SWING_TARGETS]; /* the Handle.generation of each target so far */
} Melee;

extern const Field MELEE_FIELDS[];

/* Begins a swing of the kind with this name, or the next in its combo. During another it is queued.
 * An `aim` of -1 or 1 uses the kind NAME_up or NAME_down, if there is one. Returns false if the
 * name is no swing's. */
bool melee_start(Melee *melee, const World *world, const Entity *owner, const char *name, int aim);

/* Advances a swing, and applies its hits. Emits "swung" and "struck". Returns the height to bounce
 * by, if a downward strike has just met a target or a hazard; otherwise 0. */
double melee_step(Melee *melee, World *world, Entity *owner);

/* The area that it hits while it is active. */
Box melee_box(const Melee *melee, const World *world, const Entity *owner);

/* Has `sprite` play the tag KIND_wind_up, KIND_strike or KIND_recover, fitted to that phase's time,
 * and adds the kind's own sprite during the strike. */
void melee_draw(const Melee *melee, const World *world, const Entity *owner, DrawItem *sprite,
                DrawList *list);
