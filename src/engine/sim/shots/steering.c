/* A shot's flight: its first, and the one for each tick of a shot that homes or bounces. */
#include "sim/shots/impact.h"

static const double BALL_MASS = 0.2, BALL_FRICTION = 0.6, BALL_DRAG = 0.3;

static Flight flight_of(const ShotKind *kind, Vec2 origin, Vec2 direction, double speed) {
    return (Flight){origin, vec_scale(direction, speed),
                    vec_along(vec(0, kind->drop), direction, kind->acceleration)};
}

/* The time along its flight at which a shot's lifetime, rounded to whole ticks, runs out. */
static double end_of_life(const World *world, const Projectile *shot, const ShotKind *kind) {
    Clock clock = world_clock(world);
    int ticks = kind->detect == DETECT_HITSCAN ? 1 : clock_ticks(clock, kind->lifetime);
    return projectile_time_at(shot, shot->launch_tick + greater_int(1, ticks), clock_dt(clock));
}

/* Looks for the level no further ahead than `horizon`. */
static void find_end(World *world, Projectile *shot, const ShotKind *kind, double horizon) {
    double life = end_of_life(world, shot, kind);
    double impact = flight_meets_level(&shot->flight, shot_kind_half_width(kind),
                                       &world->physics.scene, lesser(life, horizon));
    shot->end_time = lesser(life, impact);
    shot->ends_on_level = impact <= life;
}

static bool take_ball(World *world, Projectile *shot, const ShotKind *kind) {
    Projectiles *list = &world->projectiles;
    if (list->balls_in_use == UINT64_MAX) return false;
    shot->ball = __builtin_ctzll(~list->balls_in_use);
    list->balls_in_use |= (uint64_t)1 << shot->ball;
    list->balls[shot->ball] = (Body){.kind = BODY_BALL,
                                     .id = world->capacity + shot->ball,
                                     .position = vec_add(shot->flight.origin, vec(0, kind->radius)),
                                     .velocity = shot->flight.velocity,
                                     .size = vec(2 * kind->radius, 2 * kind->radius),
                                     .mass = BALL_MASS,
                                     .friction = BALL_FRICTION,
                                     .drag = BALL_DRAG,
                                     .bounce = kind->bounce};
    return true;
}

bool shot_begin(World *world, Projectile *shot, Vec2 origin, Vec2 direction) {
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    shot->flight = flight_of(kind, origin, direction, kind->speed);
    if (kind->detect == DETECT_HITSCAN) {
        double speed = kind->speed * kind->lifetime * world_clock(world).rate;
        shot->flight = (Flight){origin, vec_scale(direction, speed)};
    }
    if (kind->detect == DETECT_BODY) return take_ball(world, shot, kind);
    find_end(world, shot, kind, shot_kind_keeps_state(kind) ? 0 : INFINITY);
    return true;
}

/* Chipmunk has moved it already, so its flight is the line that it came along. */
static void follow_ball(World *world, Projectile *shot, const ShotKind *kind) {
    const Body *ball = &world->projectiles.balls[shot->ball];
    Clock clock = world_clock(world);
    shot->flight_tick = clock.tick;
    shot->flight =
        (Flight){vec_sub(body_centre(ball), ball->moved), vec_scale(ball->moved, clock.rate)};
    shot->bounces += ball->contacts.landing_speed > 0;
    shot->ends_on_level = shot->bounces > kind->bounces;
    shot->end_time = shot->ends_on_level ? 0 : end_of_life(world, shot, kind);
}

/* Chooses the nearest target in range. A shot keeps its target for as long as that can be hit. */
static const Entity *choose_homing_target(World *world, Projectile *shot, Vec2 from, double range) {
    const Entity *homing_target = world_entity(world, shot->homing_target);
    if (homing_target && entity_takes_hits(world, homing_target)) return homing_target;
    Targets *targets = &world->projectiles.targets;
    shot->homing_target = (Handle){0};
    for (int i = targets_find(targets, box_around(from, vec(range, range))) - 1; i >= 0; i--) {
        const TargetPose *target_pose = targets_found(targets, i);
        double distance = vec_length(vec_sub(box_centre(target_pose->reach), from));
        if (target_pose->tick != world->state.tick || target_pose->blocks || distance > range ||
            !shot_may_hurt(shot, target_pose))
            continue;
        range = distance;
        shot->homing_target = target_pose->target;
    }
    return world_entity(world, shot->homing_target);
}

static Vec2 turn_towards(Vec2 direction, Vec2 goal, double most_radians) {
    Vec2 turn = vec_rotation(most_radians);
    if (vec_is_zero(direction) || vec_dot(direction, goal) >= turn.x) return goal;
    return vec_cross(direction, goal) >= 0 ? vec_rotate(direction, turn)
                                           : vec_unrotate(direction, turn);
}

static void home(World *world, Projectile *shot, const ShotKind *kind) {
    Clock clock = world_clock(world);
    double time = projectile_time_at(shot, clock.tick, clock_dt(clock));
    Vec2 position = flight_position(&shot->flight, time),
         velocity = flight_velocity(&shot->flight, time), direction = vec_unit(velocity);
    const Entity *homing_target = choose_homing_target(world, shot, position, kind->seek_range);
    if (homing_target)
        direction =
            turn_towards(direction, vec_unit(vec_sub(body_centre(&homing_target->body), position)),
                         radians_of(kind->turn_rate) * clock_dt(clock));
    shot->flight_tick = clock.tick;
    shot->flight = flight_of(kind, position, direction, vec_length(velocity));
    find_end(world, shot, kind, clock_dt(clock));
}

void shot_steer(World *world, Projectile *shot) {
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    if (kind->detect == DETECT_BODY) follow_ball(world, shot, kind);
    else home(world, shot, kind);
}
