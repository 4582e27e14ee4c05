#include "physics/physics.h"

#include "core/limits.h"
#include "physics/character.h"
#include "physics/rigid/space.h"
#include "physics/sleep.h"
#include "physics/volumes.h"

void physics_init(Physics *physics, Arena *arena, int body_capacity) {
    collision_init(&physics->scene, arena, body_capacity);
    physics->links = (Constraints){.joints = ARENA_NEW(arena, Joint, MAX_JOINTS),
                                   .impulses = ARENA_NEW(arena, Impulse, MAX_CONTACTS)};
    physics->mishaps.broken = ARENA_NEW(arena, int, MAX_JOINTS);
    physics->scratch = ARENA_NEW(arena, int, body_capacity);
    physics->space =
        space_new(arena, &physics->scene, &physics->links, &physics->mishaps, body_capacity);
}

void physics_free(Physics *physics) {
    if (physics->space) space_free(physics->space);
}

static void move_to_goal(Body *body, double dt) {
    if (body->posed) body->goal = vec_along(body->position, body->velocity, dt);
    body->moved = vec_sub(body->goal, body->position);
    body->turned = body->spin * dt;
    body->position = body->goal;
    body->angle += body->turned;
}

void physics_step(Physics *physics, PhysicsStep step) {
    CollisionWorld *scene = &physics->scene;
    for (int i = 0; i < scene->obstacle_count; i++) {
        Body *body = scene->obstacles[i].body;
        if (body->kind == BODY_PLATFORM && !body->posed)
            body->velocity = vec_scale(vec_sub(body->goal, body->position), 1 / step.dt);
    }

    sleep_wake_disturbed(physics, step.dt);
    bool has_volumes = scene->geometry.volumes.count > 0;
    if (has_volumes) volumes_push_loose(physics, step);
    bool has_new_sleepers = space_solve(physics->space, step);

    for (int i = 0; i < scene->moving_count; i++) {
        Body *body = scene->moving[i];
        if (body->kind == BODY_PLATFORM || body->posed) move_to_goal(body, step.dt);
    }
    if (has_new_sleepers) collision_rebuild(scene, scene->bodies, scene->body_count);
    else if (scene->obstacle_count) collision_follow_moves(scene);

    for (int i = 0; i < scene->moving_count; i++) {
        Body *body = scene->moving[i];
        if (body->kind != BODY_CHARACTER || body->posed) continue;
        if (has_volumes && !body->ignores_volumes) volumes_carry_character(scene, body, step.dt);
        character_move(scene, body, step.dt, physics->scratch);
    }
}

static void wake_ends(const CollisionWorld *scene, const Joint *joint) {
    sleep_end(collision_find_body(scene, joint->body));
    sleep_end(collision_find_body(scene, joint->other));
}

bool physics_join(Physics *physics, Joint joint) {
    Constraints *links = &physics->links;
    if (links->joint_count == MAX_JOINTS) {
        physics->ran_out_of_joints = true;
        return false;
    }
    links->joints[links->joint_count++] = joint;
    wake_ends(&physics->scene, &joint);
    return true;
}

void physics_set_motor(Physics *physics, int owner, double speed) {
    const Constraints *links = &physics->links;
    for (Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++) {
        if (joint->kind != JOINT_MOTOR || joint->owner != owner || joint->speed == speed) continue;
        joint->speed = speed;
        wake_ends(&physics->scene, joint);
    }
}

static bool is_on(const Joint *joint, int body) {
    return joint->body == body || joint->other == body;
}

bool physics_is_jointed(const Physics *physics, int body) {
    const Constraints *links = &physics->links;
    for (const Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++)
        if (is_on(joint, body) && !joint_is_cut(&physics->scene, joint)) return true;
    return false;
}

static void release(Physics *physics, int body, bool keeps_owned) {
    Constraints *links = &physics->links;
    int kept = 0;
    for (const Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++) {
        if (is_on(joint, body) || (joint->owner && joint->owner == body))
            wake_ends(&physics->scene, joint);
        if (!is_on(joint, body) || (keeps_owned && joint->owner)) links->joints[kept++] = *joint;
    }
    links->joint_count = kept;
}

void physics_release(Physics *physics, int body) { release(physics, body, false); }

void physics_remove_body(Physics *physics, Body *body) {
    sleep_remove_support(&physics->scene, body);
    release(physics, body->id, true);
}

void physics_forget(Physics *physics, Body *body, int id) {
    Constraints *links = &physics->links;
    if (collision_find_body(&physics->scene, id)) sleep_remove_support(&physics->scene, body);
    for (Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++)
        if (is_on(joint, id) || joint->owner == id) joint->impulse = vec(0, 0);
}
