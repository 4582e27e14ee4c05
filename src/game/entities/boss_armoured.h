/* The owl in armour, whose fight is written in the map (see boss_script.h). It attacks until it
 * must rest. An impact, such as a roll, then knocks its armour open, and only then do shots hurt
 * it.
 *
 *   boss_armoured.c           waking, stages, armour and the fall
 *   boss_armoured_attacks.c   the four kinds of attack
 *   boss_armoured_draw.c      its poses, its warnings, its hints and its wreck */
#pragma once

#include "game/entities/boss_parts.h"
#include "game/entities/boss_script.h"

typedef enum {
    ARMOURED_ASLEEP,
    ARMOURED_WAKING,
    ARMOURED_RETURNING, /* to its perch, to begin a stage */
    ARMOURED_ROARING,
    ARMOURED_GLIDING, /* to the place of an attack */
    ARMOURED_WINDING_UP,
    ARMOURED_ATTACKING,
    ARMOURED_RESTING,
    ARMOURED_OPEN,
    ARMOURED_BREAKING, /* it has no health left, and shakes itself to pieces */
    ARMOURED_PLUNGING,
    ARMOURED_WRECKED,
} ArmouredPhase;

/* What the players have shown that they know in this stage, and so which hint they need. */
typedef enum {
    TUTORIAL_UNTRIED,
    TUTORIAL_MISSED_A_REST,
    TUTORIAL_OPENED,
    TUTORIAL_LEARNED
} TutorialStep;

typedef struct ArmouredBoss {
    int first_stage, damage; /* settings */
    Timer timer;
    int seconds_waited; /* in this phase; as progress, it tells the solver to wait for a cutscene */
    int stage, attack;  /* the object ids of the present ones */
    int repeats;        /* of the attack, so far */
    int target;         /* the slot of the player whom it attacks */
    int max_health;     /* of all its stages */
    int stage_end;      /* the health at which the stage ends */
    int shuts_at;       /* the health at which the open armour shuts */
    int deaths;         /* of players, since the stage began */
    bool has_just_attacked; /* its attack ended in this tick, whose move still counts as part of it
                             */
    bool was_dead[MAX_PLAYERS];
    TutorialStep tutorial;
    Vec2 perch;
    Vec2 from, to; /* the ends of its flight; in a rain, `to` is where one shot will land */
} ArmouredBoss;

/* The lengths of the phases that the drawing follows. */
#define WAKING_SECONDS 2.4
#define TUMBLING_SECONDS 0.55
#define BREAKING_SECONDS 3.0
#define WRECKED_SECONDS 3.2

/* The present stage and attack. Each is NULL if its object has gone. */
static inline Entity *armoured_stage(const ArmouredBoss *boss, const World *world) {
    return boss_script_find(world, boss->stage, &BOSS_STAGE_TYPE);
}

static inline Entity *armoured_attack(const ArmouredBoss *boss, const World *world) {
    return boss_script_find(world, boss->attack, &BOSS_ATTACK_TYPE);
}

/* Begins a phase, and a flight from where the boss is. `event` may be NULL. */
void armoured_enter(Entity *self, World *world, ArmouredPhase phase, const char *event);

/* The part of `seconds` that the phase will have lasted at the end of this tick; at most 1. */
double armoured_part(const Entity *self, const World *world, double seconds);

/* Moves its feet there in this tick. Nothing blocks it. */
void armoured_move(Entity *self, const World *world, Vec2 feet);

/* Where the boss would stand on the floor under a point, inside its stage's rectangle. */
Vec2 armoured_landing(const Entity *self, const World *world, Vec2 above);

/* Sets off for the attack after the present one, or for the stage's first. */
void armoured_next_attack(Entity *self, World *world);

/* One tick of the phases from ARMOURED_GLIDING to ARMOURED_RESTING. */
void armoured_think_attack(Entity *self, World *world);

enum { MOST_RAINDROPS = 32 };

/* Lists the points under the ceiling from which the present rain falls, and returns how many.
 * In a stage that has room for more, they are those nearest to its target. */
int armoured_raindrops(const Entity *self, const World *world, Vec2 drops[MOST_RAINDROPS]);

void armoured_draw(const Entity *self, const World *world, DrawList *list);
Box armoured_draw_area(const Entity *self, const World *world);
