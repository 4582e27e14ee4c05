/* Decides when the server accepts a client's own account of a client-origin shot.
 *
 * Usually the server has fired exactly the same shot. But a client learns that it was hurt or
 * bounced a round trip late. Until then it fires from the wrong place, or while it is really
 * stunned. The hits that the player saw should still count, so the server keeps each player's
 * recent positions and health, and checks such a shot against them. */
#pragma once

#include "online/protocol/protocol.h"

/* A player's state after one tick. */
typedef struct PlayerSample {
    int tick, health;
    Vec2 centre;
    bool is_disputed;
} PlayerSample;

/* One player's recent states. A zeroed one is empty. */
typedef struct LagTolerance {
    PlayerSample samples[TICK_RING];
} LagTolerance;

/* Records the player's state after a tick. `is_disputed` says that the client predicted another
 * position. */
void lag_tolerance_observe(LagTolerance *tolerance, const World *world, const Entity *player,
                           bool is_disputed);

/* Whether to accept the claim's origin and direction, for a shot that the server fired with
 * different ones. */
bool lag_tolerance_allows_aim(const LagTolerance *tolerance, const World *world,
                              const Claim *claim);

/* Whether to accept a shot that the server did not fire at all. The caller must also check the
 * fire rate. */
bool lag_tolerance_allows_shot(const LagTolerance *tolerance, const World *world,
                               const Claim *claim);
