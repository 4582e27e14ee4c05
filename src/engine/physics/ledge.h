/* What is near a character's head: a ledge to hold, or a ceiling. */
#pragma once

#include "physics/character.h"

typedef struct Ledge {
    double y; /* of its top */
    int body; /* a platform's id, or NO_BODY for the level itself */
} Ledge;

/* Finds the top of a wall that the character is against on this side, from `above` pixels over its
 * head to `below` pixels under that. It counts only if there is room to stand on it. */
bool character_find_ledge(CollisionWorld *scene, const Body *body, int side, double above,
                          double below, Ledge *ledge);

/* Whether the character could grow to this height without meeting anything. */
bool character_has_headroom(CollisionWorld *scene, const Body *body, double height);
