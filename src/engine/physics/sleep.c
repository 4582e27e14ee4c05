#include "physics/sleep.h"

static Rest rest_of(const Body *body) {
    return (Rest){0, body->kind, body->one_way, body->position, body->size, body->angle};
}

static inline bool lies_as_it_did(const Body *body) {
    const Rest *rest = &body->rest;
    return rest->kind == body->kind && rest->one_way == body->one_way &&
           vec_is_same(rest->position, body->position) && vec_is_same(rest->size, body->size) &&
           rest->angle == body->angle;
}

static Box bounds_of(const Body *body) {
    Corner corners[MAX_BODY_CORNERS];
    return body_solid(body, corners).bounds;
}

static Box bounds_at_rest(const Body *body) {
    const Rest *rest = &body->rest;
    Corner corners[MAX_BODY_CORNERS];
    return outline_solid(&body->outline, box_on_feet(rest->position, rest->size), rest->angle,
                         corners)
        .bounds;
}

void sleep_begin(CollisionWorld *scene, Body *body) {
    body->asleep = true;
    body->velocity = body->moved = vec(0, 0);
    body->spin = body->turned = 0;
    body->rest = rest_of(body);
    collision_query(scene, box_grow(bounds_of(body), NEAR));
    for (int i = 0; i < scene->near_count; i++) {
        Body *other = collision_find_body(scene, scene->near[i]->body);
        if (other && other->kind == BODY_PLATFORM) other->rest = rest_of(other);
    }
}

/* ---- Waking ---- */

/* A flood fill. `woken` lists the bodies whose neighbours have yet to be woken. */
typedef struct Waking {
    CollisionWorld *scene;
    int *woken;
    int woken_count;
    bool has_woken_any;
} Waking;

/* Its `rest` is left, for wake_neighbours to find where it lay. */
static void wake(Waking *waking, Body *body) {
    body->asleep = false;
    waking->has_woken_any = true;
    if (waking->woken) waking->woken[waking->woken_count++] = body->id;
}

static void wake_near(Waking *waking, Box area) {
    CollisionWorld *scene = waking->scene;
    for (int i = grid_find(&scene->sleeper_grid, box_grow(area, NEAR), scene->found); i-- > 0;) {
        Body *body = scene->sleepers[scene->found[i]].body;
        if (body->asleep) wake(waking, body);
    }
}

/* Wakes what lies against the place where the body rested. */
static void end_rest(Waking *waking, Body *body) {
    if (body->rest.kind == BODY_NONE) return;
    Box bounds = bounds_at_rest(body);
    body->rest = (Rest){0};
    body->asleep = false;
    wake_near(waking, bounds);
}

/* A platform that stands as it did when its neighbours fell asleep disturbs nothing. */
static bool is_quiet(const Body *body) {
    return body->kind == BODY_NONE ||
           (body->kind == BODY_PLATFORM && !body_is_moving(body) && lies_as_it_did(body));
}

static void wake_neighbours(Waking *waking, Body *body, double dt) {
    if (body->kind != BODY_PLATFORM || !is_quiet(body)) end_rest(waking, body);
    if (is_quiet(body) || waking->scene->sleeper_count == 0) return;
    Vec2 velocity = body->kind == BODY_CHARACTER
                        ? vec_add(body->drive, body->contacts.ground_velocity)
                        : body->velocity;
    wake_near(waking, box_swept(bounds_of(body), vec_scale(velocity, dt)));
}

static bool pulls(const Body *body) {
    return body->kind == BODY_LOOSE
               ? !body_is_asleep(body)
               : body->kind == BODY_CHARACTER || body_is_moving(body) || !vec_is_zero(body->moved);
}

static void wake_through_joints(Waking *waking, const Constraints *links) {
    for (const Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++) {
        Body *body = collision_find_body(waking->scene, joint->body),
             *other = collision_find_body(waking->scene, joint->other);
        if (!body || !other || joint_is_cut(waking->scene, joint)) continue;
        if (body_is_asleep(body) && pulls(other)) wake(waking, body);
        if (body_is_asleep(other) && pulls(body)) wake(waking, other);
    }
}

void sleep_wake_disturbed(Physics *physics, double dt) {
    CollisionWorld *scene = &physics->scene;
    Waking waking = {scene, physics->scratch};
    for (int i = 0; i < scene->sleeper_count; i++) {
        Body *body = scene->sleepers[i].body;
        /* One that an online server or a `spawn` has put to sleep lies wherever it is now. */
        if (body->rest.kind == BODY_NONE && body->asleep && !body_is_moving(body))
            sleep_begin(scene, body);
        if (!body->asleep || body_is_moving(body) || !lies_as_it_did(body)) wake(&waking, body);
    }
    for (int i = 0; i < scene->moving_count; i++)
        if (scene->sleeper_count || scene->moving[i]->rest.kind != BODY_NONE)
            wake_neighbours(&waking, scene->moving[i], dt);
    if (scene->sleeper_count == 0) return;
    do {
        while (waking.woken_count)
            wake_neighbours(&waking, collision_find_body(scene, waking.woken[--waking.woken_count]),
                            dt);
        wake_through_joints(&waking, &physics->links);
    } while (waking.woken_count);
    if (waking.has_woken_any) collision_rebuild(scene, scene->bodies, scene->body_count);
}

void sleep_remove_support(CollisionWorld *scene, Body *body) { end_rest(&(Waking){scene}, body); }
