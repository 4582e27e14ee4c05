/* How far a client's own account of a client-origin shot is believed.
 *
 * Mostly the server has fired the very same shot. But a client learns of a blow or a bounce a round
 * trip late, and until then fires from where it thinks it is, and even while it is really stunned.
 * What it saw should still count. So the server keeps each player's recent past, and checks such a
 * shot against that afterwards. */
#pragma once

#include "online/protocol.h"

typedef struct Footprint {
    int tick, health;
    Vec2 centre;
    bool is_disputed;
} Footprint;

/* Of one player. Zeroed, it is empty. */
typedef struct Leeway {
    Footprint trail[TICK_RING];
} Leeway;

/* Call after each tick. It is disputed if the client expected to be elsewhere. */
void leeway_observe(Leeway *leeway, const World *world, const Entity *player, bool is_disputed);

/* For a shot that the server fired too, but from another place or another way. */
bool leeway_allows_aim(const Leeway *leeway, const World *world, const Claim *claim);

/* For one that the server did not fire. The fire rate is the caller's to check. */
bool leeway_allows_shot(const Leeway *leeway, const World *world, const Claim *claim);
