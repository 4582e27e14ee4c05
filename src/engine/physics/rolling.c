#include "physics/rolling.h"

enum { MOST_STEPS = 256, MOST_TOUCHES = 12 };

/* In px/s. A ball that rises more slowly than the first keeps to the ground over a crest, and one
 * that meets a wall more slowly than the second stays there. */
static const double LEAST_LAUNCH = 40, LEAST_REBOUND = 40;

static const double CREST_SINE = 0.15; /* ground that falls away by less is only uneven */
static const double SAME_FACE_COSINE = 0.999;

typedef struct Ball {
    Slide *slide;
    Body *body;
    Vec2 velocity;
    Vec2 normal;  /* of the surface that it is on; zero in flight */
    Vec2 blocked; /* the normal of a loose body that it has run into, or zero */
} Ball;

/* The part of a vector that lies along a surface. */
static Vec2 along(Vec2 vector, Vec2 normal) {
    return vec_along(vector, normal, -vec_dot(vector, normal));
}

/* Sets the direction, with the speed that the ball has after dropping this far. */
static void steer(Ball *ball, Vec2 direction, double drop) {
    double squared =
        vec_dot(ball->velocity, ball->velocity) + 2 * ball->body->rolling.gravity * drop;
    ball->velocity = vec_is_zero(direction)
                         ? direction
                         : vec_scale(vec_unit(direction), sqrt(greater(0, squared)));
}

/* Speeds it up along `pull`. The time is only near enough, so the drop gives the exact speed. */
static void fall(Ball *ball, Vec2 pull, double seconds, double drop) {
    if (vec_is_zero(pull)) return;
    Vec2 way = vec_unit(pull);
    double before = vec_dot(ball->velocity, way);
    double after = sqrt(greater(0, before * before + 2 * ball->body->rolling.gravity * drop));
    ball->velocity = vec_along(ball->velocity, way,
                               copysign(after, before + vec_length(pull) * seconds) - before);
}

static Vec2 within(Vec2 velocity, double top_speed) {
    double speed = vec_length(velocity);
    return speed > top_speed ? vec_scale(velocity, top_speed / speed) : velocity;
}

static void take_off(Ball *ball) {
    ball->normal = vec(0, 0);
    slide_leave_ground(ball->body);
}

static void settle_on(Ball *ball, const SweepHit *surface) {
    take_off(ball);
    ball->normal = surface->normal;
    if (normal_is_ground(surface->normal)) slide_stand_on(ball->slide, surface);
}

/* A loose body is never bounced off here: Chipmunk trades momentum with it in the next tick. */
static void strike(Ball *ball, const SweepHit *touch) {
    const Rolling *rolling = &ball->body->rolling;
    Vec2 normal = touch->normal;
    bool is_ground = normal_is_ground(normal);
    double into = -vec_dot(ball->velocity, normal);
    if (is_ground) ball->body->contacts.landing_speed = greater(into, 0);
    else if (normal_is_ceiling(normal)) ball->slide->ceiling = true;
    else ball->slide->wall = -sign_of(normal.x);

    bool bounces =
        !touch->solid->loose && into >= (is_ground ? rolling->least_bounce : LEAST_REBOUND);
    if (normal_is_ground(ball->normal) && !is_ground) {
        ball->velocity = vec_scale(ball->velocity, bounces ? -rolling->bounce : 0);
        return;
    }
    ball->velocity = vec_along(ball->velocity, normal, into * (1 + bounces * rolling->bounce));
    if (bounces && rolling->bounce > 0) take_off(ball);
    else settle_on(ball, touch);
}

static void meet(Ball *ball, SweepHit touch, Vec2 move) {
    bool is_ground = normal_is_ground(touch.normal);
    touch.gap = lesser(touch.gap, 0); /* it has been moved there */
    if (!is_ground && !normal_is_ceiling(touch.normal) &&
        (ball->body->contacts.grounded || move.y >= 0) &&
        vec_dot(ball->normal, touch.normal) <= STEEPEST_GROUND_COSINE &&
        slide_climb_ledge(ball->slide, &touch, move))
        return;
    if (touch.solid->loose && !is_ground) {
        ball->blocked = touch.normal;
    } else if (vec_dot(ball->normal, touch.normal) > STEEPEST_GROUND_COSINE) {
        steer(ball, along(ball->velocity, touch.normal), 0);
        settle_on(ball, &touch);
    } else {
        strike(ball, &touch);
    }
}

static void follow_wall(Ball *ball) {
    SweepHit wall;
    if (!collision_sweep(ball->slide->scene, body_box(ball->body),
                         vec_scale(ball->normal, -GROUND_GRIP), ball->slide->ignore, &wall) ||
        vec_dot(wall.normal, ball->normal) < SAME_FACE_COSINE)
        take_off(ball);
}

static void follow_ground(Ball *ball, Vec2 from) {
    Body *body = ball->body;
    Vec2 before = body->position;
    SweepHit ground;
    if (!slide_find_ground_ahead(ball->slide, from, before.x - from.x, &ground) ||
        (ball->velocity.y < -LEAST_LAUNCH &&
         vec_dot(ball->velocity, ground.normal) > CREST_SINE * vec_length(ball->velocity))) {
        take_off(ball);
        return;
    }
    if (!normal_is_ground(ground.normal)) ground.normal = vec(0, -1); /* the bottom of a V */
    settle_on(ball, &ground);
    steer(ball, along(ball->velocity, ground.normal), body->position.y - before.y);
}

/* Goes on for at most this long, or until it meets something. Returns how long that was. */
static double step(Ball *ball, double seconds, int *touches) {
    Body *body = ball->body;
    Vec2 from = body->position, pull = vec(0, body->rolling.gravity);
    if (ball->normal.y < 0) pull = along(pull, ball->normal);
    Vec2 move = vec_scale(
        within(vec_along(ball->velocity, pull, seconds / 2), body->rolling.top_speed), seconds);
    if (vec_dot(move, ball->blocked) < 0)
        move = body->contacts.grounded ? vec(0, 0) : along(move, ball->blocked);
    slide_look_ahead(ball->slide, move);
    SweepHit touch;
    if (slide_until_touch(ball->slide, move, &touch)) {
        seconds *= touch.time;
        fall(ball, pull, seconds, body->position.y - from.y);
        meet(ball, touch, move);
        ++*touches;
    } else {
        ball->velocity = vec_along(ball->velocity, pull, seconds);
        if (normal_is_ground(ball->normal)) follow_ground(ball, from);
        else if (!vec_is_zero(ball->normal)) follow_wall(ball);
    }
    slide_notice_hazards(ball->slide->scene, body, from);
    ball->velocity = within(ball->velocity, body->rolling.top_speed);
    return seconds;
}

static Ball begin(Slide *slide) {
    Body *body = slide->body;
    Ball ball = {slide, body, body->drive};
    Vec2 normal =
        body->contacts.grounded ? body->contacts.ground_normal : body->contacts.wall_normal;
    if (body->contacts.grounded && body->drive.y >= 0) {
        ball.normal = normal_is_ground(normal) ? normal : vec(0, -1);
        ball.velocity.y = -body->drive.x * ball.normal.x / ball.normal.y;
    } else if (!body->contacts.grounded && !vec_is_zero(normal) &&
               vec_dot(body->drive, normal) < LEAST_REBOUND) {
        ball.normal = normal;
        ball.velocity = along(body->drive, normal);
    } else {
        take_off(&ball);
    }
    body->contacts.landing_speed = 0;
    body->drive.y = 0; /* slide_climb_ledge would refuse a rising body */
    return ball;
}

void rolling_move(Slide *slide, double dt) {
    Ball ball = begin(slide);
    int touches = 0;
    for (int i = 0; i < MOST_STEPS && touches < MOST_TOUCHES && dt > 0; i++)
        dt -= step(&ball, lesser(dt, STRIDE / greater(1, vec_length(ball.velocity))), &touches);
    Contacts *contacts = &ball.body->contacts;
    contacts->wall_normal = contacts->grounded ? vec(0, 0) : ball.normal;
    ball.body->drive = vec(ball.velocity.x, contacts->grounded ? 0 : ball.velocity.y);
}
