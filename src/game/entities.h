/* The entity types. A new one is a file in entities/, a line here, and one in meson.build beside
 * this. The player must come first. */
#pragma once

#include "game/game.h"

#define ENTITY_TYPES(X)                                                                            \
    X(PLAYER)                                                                                      \
    X(ABILITY)                                                                                     \
    X(BARREL)                                                                                      \
    X(BOSS)                                                                                        \
    X(BOULDER)                                                                                     \
    X(BRIDGE)                                                                                      \
    X(CHARGER)                                                                                     \
    X(CHECKPOINT)                                                                                  \
    X(COIN)                                                                                        \
    X(CRATE)                                                                                       \
    X(CRUMBLE)                                                                                     \
    X(DOOR)                                                                                        \
    X(EXIT)                                                                                        \
    X(FLYER)                                                                                       \
    X(GEM)                                                                                         \
    X(HEART)                                                                                       \
    X(JOINT)                                                                                       \
    X(KEY)                                                                                         \
    X(ORB)                                                                                         \
    X(PASSAGE)                                                                                     \
    X(PLANK)                                                                                       \
    X(PLATFORM)                                                                                    \
    X(SAVE_POINT)                                                                                  \
    X(SAW)                                                                                         \
    X(SEESAW)                                                                                      \
    X(SIGN)                                                                                        \
    X(SPRING)                                                                                      \
    X(SWING)                                                                                       \
    X(TURRET)                                                                                      \
    X(WALKER)                                                                                      \
    X(WEAPON)                                                                                      \
    X(BREAKABLE)                                                                                   \
    X(LOGIC)                                                                                       \
    X(NPC)                                                                                         \
    X(PLATE)                                                                                       \
    X(SPAWNER)                                                                                     \
    X(SWITCH)                                                                                      \
    X(TIMER)                                                                                       \
    X(TRIGGER)                                                                                     \
    X(HINT)                                                                                        \
    X(BELL)                                                                                        \
    X(PENDULUM)                                                                                    \
    X(PRESS)                                                                                       \
    X(STONE)                                                                                       \
    X(TREADLE)                                                                                     \
    X(WHEEL)                                                                                       \
    X(RESET)                                                                                       \
    X(ARMOURED_BOSS)                                                                               \
    X(BOSS_ATTACK)                                                                                 \
    X(BOSS_STAGE)                                                                                  \
    X(FLYWHEELS)                                                                                   \
    X(RAFT)                                                                                        \
    X(ROLLING_ROCK)                                                                                \
    X(SLAB)                                                                                        \
    X(UPGRADE)                                                                                     \
    /* the end */

#define DECLARE_TYPE(name) extern const EntityType name##_TYPE;
ENTITY_TYPES(DECLARE_TYPE)
#undef DECLARE_TYPE
