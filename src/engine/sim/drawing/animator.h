/* The animator picks an entity's animation from a table of states.
 *
 * An entity sets the parameters `move`, `flags` and `heading`. Once a tick, the first state in its
 * table whose conditions they meet becomes current. The state and the entity's facing together
 * choose a clip, which starts over when either changes.
 *
 * It is cosmetic: gameplay never reads it. It needs no sprite sheet until it is drawn. */
#pragma once

#include "content/sprites/sheet.h"
#include "core/field.h"
#include "sim/facing.h"

/* Below this `move`, a character is idle. */
#define ANIMATOR_IDLE_BELOW 0.1

typedef struct AnimatorState {
    const char *name;
    unsigned flags;           /* all of these must be set */
    double min_move;          /* and `move` must be at least this */
    bool by_heading;          /* its clips are forward, back, up and down, not compass points */
    const char *otherwise[6]; /* names to try if the sheet has no clip of this one */
} AnimatorState;

typedef struct AnimatorTable {
    const AnimatorState *states; /* the last must ask for nothing */
    int directions;              /* 2, 4, 6 or 8 */
} AnimatorTable;

typedef enum { HEADING_FORWARD, HEADING_BACK, HEADING_UP, HEADING_DOWN } Heading;

typedef struct Animator {
    double move;    /* 0 at rest. The player gives 1 at full speed, and an enemy its px/s */
    unsigned flags; /* the game's own bits, which AnimatorState.flags test */
    Vec2 heading;   /* the direction of the move, for a state that is `by_heading` */

    int state; /* an index in the table; this and the rest are set by animator_follow */
    Facing facing;
    int side;
    Heading relative;
    int since; /* the tick at which the clip began */
} Animator;

extern const Field ANIMATOR_FIELDS[];

/* Chooses the state for this tick. */
void animator_follow(Animator *animator, const AnimatorTable *table, Facing facing, int side,
                     int tick);

/* The name of the ideal clip for the current state, such as "walk_north_east" or "dodge_back". */
ShortText animator_clip_name(const Animator *animator, const AnimatorTable *table);

/* Whether animator_clip_name can ever give this name. Every possible name is offered to `nearest`,
 * for a "did you mean". */
bool animator_has_clip_name(const AnimatorTable *table, const char *name, NameSuggestion *nearest);

typedef struct ClipChoice {
    const Clip *clip;
    bool mirrored;
} ClipChoice;

/* The nearest clip that the sheet has. There always is one; docs/sprites.md gives the order. */
ClipChoice animator_choose_clip(const Animator *animator, const AnimatorTable *table,
                                const Sheet *sheet, const char *aliases);

/* The clip with this name, or else one whose tag stands for it by the usual names or by `aliases`,
 * which is as in `world.aliases`. NULL if there is none. */
const Clip *animator_find_tag(const Sheet *sheet, const char *name, const char *aliases);
