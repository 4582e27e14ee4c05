/* Input as a list of holds: these buttons for so many ticks, and then those. */
#pragma once

#include "core/random.h"
#include "solver/solver.h"

enum { SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT };

typedef struct Hold {
    unsigned buttons;
    int ticks;
} Hold;

typedef LIST(Hold) Plan;

/* What the buttons do, as found by trying each on a bare floor. */
typedef struct ButtonUses {
    Clock clock;
    double walking_speed;
    unsigned rising, moving; /* the buttons that lift the player, and others that change its path */
    unsigned sustained; /* those of `moving` that go on moving it for as long as they are held */
    unsigned all;       /* but left and right */
} ButtonUses;

ButtonUses button_uses_of(const World *world);

/* Adds a hold, or lengthens the last one if it has the same buttons. */
void plan_add(Arena *arena, Plan *plan, unsigned buttons, int ticks);

Plan plan_copy(Arena *arena, const Plan *plan);

int plan_ticks(const Plan *plan);

/* Adds a plan's input to the end of a route. */
void plan_append_to(Arena *arena, Route *route, const Plan *plan);

/* A walk, a few presses, one press repeated, or a long hold, that sets off in this direction. */
Plan plan_random(Arena *arena, const ButtonUses *uses, unsigned way, Random *random);

/* A run to an edge, a jump at about that moment, and perhaps more presses to go further. */
Plan plan_leap(Arena *arena, const ButtonUses *uses, unsigned way, int ticks_to_edge,
               Random *random);

/* The nth thing to try from a foothold. The first few are the same everywhere: walking, waiting and
 * plain jumps. The rest are random. */
Plan plan_make(Arena *arena, const ButtonUses *uses, int nth, Random *random);

/* Chooses one button of a set that is not empty. */
unsigned button_among(unsigned buttons, Random *random);
