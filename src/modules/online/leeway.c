#include "online/leeway.h"

static const double SURPRISE_SECONDS = 0.5; /* a correction has reached the client by then */
static const double FURTHEST_ASTRAY = 64;   /* px */

void leeway_observe(Leeway *leeway, const World *world, const Entity *player, bool is_disputed) {
    int tick = world->state.tick;
    leeway->trail[tick % TICK_RING] =
        (Footprint){tick, player->health, body_centre(&player->body), is_disputed};
}

typedef struct Past {
    bool was_hurt, was_disputed, was_near;
} Past;

/* Of the moments before a shot. */
static Past recall(const Leeway *leeway, const World *world, const Claim *claim) {
    Past past = {0};
    int last = lesser_int(claim->launch_tick + 2, world->state.tick);
    for (int tick = greater_int(1, last - clock_ticks(world_clock(world), SURPRISE_SECONDS));
         tick <= last; tick++) {
        const Footprint *then = &leeway->trail[tick % TICK_RING],
                        *before = &leeway->trail[(tick - 1) % TICK_RING];
        if (then->tick != tick) continue;
        past.was_hurt |= before->tick == tick - 1 && then->health < before->health;
        past.was_disputed |= then->is_disputed;
        past.was_near =
            past.was_near || (vec_length(vec_sub(claim->origin, then->centre)) <= FURTHEST_ASTRAY &&
                              flight_is_clear(&world->physics.scene, then->centre, claim->origin));
    }
    return past;
}

bool leeway_allows_aim(const Leeway *leeway, const World *world, const Claim *claim) {
    Past past = recall(leeway, world, claim);
    return past.was_near && (past.was_hurt || past.was_disputed);
}

/* Such a shot uses no ammunition, so it needs a cause that a client cannot make up. */
bool leeway_allows_shot(const Leeway *leeway, const World *world, const Claim *claim) {
    Past past = recall(leeway, world, claim);
    const Game *game = world->game;
    return past.was_near && past.was_hurt && game->has_ammunition &&
           game->has_ammunition(world, &world->entities[claim->shooter],
                                world->tuning.kinds[claim->kind].name);
}
