#include "game/entities/swinging.h"

static const double PUSH = 0.06; /* as a fraction of gravity */

Vec2 swinging_pull_aside(Body *body, double length, double degrees) {
    Vec2 down = vec(0, length), hook = vec_sub(body_centre(body), down);
    body->position = vec_add(vec_sub(body->position, down),
                             vec_unrotate(down, vec_rotation(radians_of(degrees))));
    return hook;
}

/* It speeds the body up while that has too little energy to swing so far, and otherwise slows it.
 */
void swinging_keep_going(Body *body, const World *world, Vec2 hook, double length, double degrees) {
    double gravity = game_tuning(world)->world.gravity;
    double depth = body_centre(body).y - hook.y;
    double wanted = 2 * gravity * (depth - length * maths_cos(radians_of(degrees)));
    double lack = sqrt(greater(0, wanted)) - vec_length(body->velocity);
    double most = PUSH * gravity * clock_dt(world_clock(world));
    body->velocity = vec_along(body->velocity, vec_unit(body->velocity), clamp(lack, -most, most));
}
