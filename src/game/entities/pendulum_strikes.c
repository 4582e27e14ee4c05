/* How a pendulum strikes players, and is struck. */
#include "game/entities/pendulum.h"
#include "game/entities/player_state.h"

static const double SPIKE_TIPS = 2; /* px of them that do not hurt */
static const double DASH_REACH = 2; /* px */

/* One that is driven or has spikes is an obstacle, whose timing no blow may change. */
static bool can_be_struck(const Pendulum *pendulum) {
    return !pendulum->damage && !pendulum->driven;
}

/* A dash that is held becomes a roll too late to strike what it runs into, so it counts as one. */
static void launch_if_dashed_into(Entity *self, World *world) {
    const Pendulum *pendulum = entity_view(self);
    Vec2 centre = body_centre(&self->body), chain = vec_unit(vec_sub(centre, pendulum->hook));
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) continue;
        int side = sign_of(player_dash_velocity(player).x);
        if (side * (centre.x - player->body.position.x) <= 0 ||
            side * self->body.velocity.x > pendulum->launch / 2 ||
            box_distance(body_box(&player->body), centre) > self->body.size.x / 2 + DASH_REACH)
            continue;
        self->body.velocity = vec_scale(vec(chain.y, -chain.x), side * pendulum->launch);
        world_emit(world, "clanged", self);
    }
}

/* This is not a `touch`, since a player who lands on the spikes does not overlap them. */
static void hurt_with_spikes(Entity *self, World *world) {
    const Pendulum *pendulum = entity_view(self);
    Vec2 centre = body_centre(&self->body);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || !entity_takes_hits(world, player)) continue;
        Box box = body_box(&player->body);
        if (box_distance(box, centre) > self->body.size.x / 2 - SPIKE_TIPS &&
            player->body.contacts.ground != self->body.id)
            continue;
        hit_apply(world, &(Hit){.shot.owner = self->handle,
                                .target = player->handle,
                                .point = box_nearest(box, centre),
                                .direction = vec_unit(vec_sub(box_centre(box), centre)),
                                .damage = pendulum->damage,
                                .knockback = 1});
    }
}

void pendulum_meet_players(Entity *self, World *world) {
    const Pendulum *pendulum = entity_view(self);
    if (pendulum->launch > 0 && can_be_struck(pendulum)) launch_if_dashed_into(self, world);
    if (pendulum->damage) hurt_with_spikes(self, world);
}

void pendulum_hit(Entity *self, World *world, const Hit *hit) {
    const Pendulum *pendulum = entity_state(self);
    Entity *striker = world_entity(world, hit->shot.owner);
    if (!hit->is_impact || !striker || !can_be_struck(pendulum)) return;
    Vec2 chain = vec_unit(vec_sub(body_centre(&self->body), pendulum->hook));
    Vec2 way = vec(chain.y, -chain.x);
    double speed = vec_dot(self->body.velocity, way);
    if (entity_type(world, striker) == &PENDULUM_TYPE) {
        /* Chipmunk has shared the speed between the two, so the striker hands over its share. */
        speed += vec_dot(striker->body.velocity, way);
        striker->body.velocity = vec(0, 0);
    } else if (entity_type(world, striker) == &PLAYER_TYPE) {
        /* This is the ball's own speed, which it has even if it has just curled up against the
         * weight. The hit comes a little early, so the ball rolls on underneath. */
        double rolling = ((const Player *)entity_view(striker))->run.carried * way.x;
        if (rolling * (rolling - speed) <= 0) return;
        speed = pendulum->launch > 0 ? sign_of(rolling) * pendulum->launch : rolling;
    } else {
        return;
    }
    self->body.velocity = vec_scale(way, speed);
    world_emit(world, "clanged", self);
}
