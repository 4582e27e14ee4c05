/* The script of an armoured_boss, which a map writes as objects that name each other:
 *
 *     armoured_boss -> boss_stage -> boss_stage -> ...
 *                          |
 *                      boss_attack -> boss_attack -> ... and round again
 *
 * They hold settings and do nothing themselves. docs/combat.md is the manual. */
#pragma once

#include "game/entities.h"

/* A rectangle: the part of the room in which the boss lands, swoops and drops things. */
typedef struct BossStage {
    int next, first_attack; /* object ids */
    int health, opening_damage;
    double open_time, speed, darkness;
    Timer fought; /* its phase is whether it is being fought, which the boss sets */
} BossStage;

typedef enum { ATTACK_VOLLEY, ATTACK_DIVE, ATTACK_SWOOP, ATTACK_RAIN } AttackKind;

/* A point: where the boss's feet are as it winds up. */
typedef struct BossAttack {
    AttackKind kind;
    int next, count;
    char shot[KIND_NAME_BYTES];
    double twist, speed, spacing, wind_up, rest;
} BossAttack;

/* The entity that this object placed, or NULL unless it is of this type. */
Entity *boss_script_find(const World *world, int object_id, const EntityType *type);
