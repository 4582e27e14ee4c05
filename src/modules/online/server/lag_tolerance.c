#include "online/server/lag_tolerance.h"

static const double CORRECTION_SECONDS = 0.5; /* the time for a correction to reach a client */
static const double MAX_ORIGIN_ERROR = 64;    /* in pixels, from the player's real path */

void lag_tolerance_observe(LagTolerance *tolerance, const World *world, const Entity *player,
                           bool is_disputed) {
    int tick = world->state.tick;
    tolerance->samples[tick % TICK_RING] =
        (PlayerSample){tick, player->health, body_centre(&player->body), is_disputed};
}

typedef struct RecentHistory {
    bool was_hurt, was_disputed, was_near;
} RecentHistory;

/* What happened to the shooter in the CORRECTION_SECONDS before the claimed launch. */
static RecentHistory summarise_before_shot(const LagTolerance *tolerance, const World *world,
                                           const Claim *claim) {
    RecentHistory history = {0};
    int last = lesser_int(claim->launch_tick + 2, world->state.tick);
    for (int tick = greater_int(1, last - clock_ticks(world_clock(world), CORRECTION_SECONDS));
         tick <= last; tick++) {
        const PlayerSample *then = &tolerance->samples[tick % TICK_RING],
                           *before = &tolerance->samples[(tick - 1) % TICK_RING];
        if (then->tick != tick) continue;
        history.was_hurt |= before->tick == tick - 1 && then->health < before->health;
        history.was_disputed |= then->is_disputed;
        history.was_near = history.was_near ||
                           (vec_length(vec_sub(claim->origin, then->centre)) <= MAX_ORIGIN_ERROR &&
                            flight_is_clear(&world->physics.scene, then->centre, claim->origin));
    }
    return history;
}

bool lag_tolerance_allows_aim(const LagTolerance *tolerance, const World *world,
                              const Claim *claim) {
    RecentHistory history = summarise_before_shot(tolerance, world, claim);
    return history.was_near && (history.was_hurt || history.was_disputed);
}

/* A shot that the server did not fire uses no ammunition. So it is accepted only after damage,
 * which a client cannot fake, and not after a disputed position, which it can. */
bool lag_tolerance_allows_shot(const LagTolerance *tolerance, const World *world,
                               const Claim *claim) {
    RecentHistory history = summarise_before_shot(tolerance, world, claim);
    const Game *game = world->game;
    return history.was_near && history.was_hurt && game->has_ammunition &&
           game->has_ammunition(world, &world->entities[claim->shooter],
                                world->tuning.kinds[claim->kind].name);
}
