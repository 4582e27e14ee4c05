/* The entity types. A new one is a file in entities/, a line here, and its line in meson.build.
 * The player must come first. */
#pragma once

#include "game/game.h"

#define ENTITY_TYPES(X)                                                                            \
    X(PLAYER)                                                                                      \
    X(CHECKPOINT)                                                                                  \
    X(CRATE)                                                                                       \
    X(EXIT)                                                                                        \
    X(PLATFORM)                                                                                    \
    X(SIGN)                                                                                        \
    X(SPRING)

#define DECLARE_TYPE(name) extern const EntityType name##_TYPE;
ENTITY_TYPES(DECLARE_TYPE)
#undef DECLARE_TYPE
