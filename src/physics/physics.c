#include "physics/physics.h"

#include "core/limits.h"
#include "physics/character.h"
#include "physics/space.h"

void physics_init(Physics *physics, Arena *arena, int body_capacity) {
    scene_init(&physics->scene, arena, body_capacity);
    physics->links = (Links){.joints = ARENA_NEW(arena, Joint, MAX_JOINTS),
                             .impulses = ARENA_NEW(arena, Impulse, MAX_CONTACTS)};
    physics->scratch = ARENA_NEW(arena, int, body_capacity);
    physics->space = space_new(arena, &physics->scene, &physics->links, body_capacity);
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
    Scene *scene = &physics->scene;
    for (int i = 0; i < scene->obstacle_count; i++) {
        Body *body = scene->obstacles[i].body;
        if (body->kind == BODY_PLATFORM && !body->posed)
            body->velocity = vec_scale(vec_sub(body->goal, body->position), 1 / step.dt);
    }

    space_solve(physics->space, step);

    for (int i = 0; i < scene->body_count; i++) {
        Body *body = scene->bodies[i];
        if (body->kind == BODY_PLATFORM || body->posed) move_to_goal(body, step.dt);
    }
    if (scene->obstacle_count) scene_survey(scene, scene->bodies, scene->body_count);

    for (int i = 0; i < scene->body_count; i++) {
        Body *body = scene->bodies[i];
        if (body->kind == BODY_CHARACTER && !body->posed)
            character_move(scene, body, step.dt, physics->scratch);
    }
}

bool physics_join(Physics *physics, Joint joint) {
    Links *links = &physics->links;
    if (links->joint_count == MAX_JOINTS) {
        physics->ran_out_of_joints = true;
        return false;
    }
    links->joints[links->joint_count++] = joint;
    return true;
}

bool physics_is_jointed(const Physics *physics, int body) {
    const Links *links = &physics->links;
    for (int i = 0; i < links->joint_count; i++)
        if (links->joints[i].body == body || links->joints[i].other == body) return true;
    return false;
}

void physics_release(Physics *physics, int body) {
    Links *links = &physics->links;
    int kept = 0;
    for (int i = 0; i < links->joint_count; i++)
        if (links->joints[i].body != body && links->joints[i].other != body)
            links->joints[kept++] = links->joints[i];
    links->joint_count = kept;
}
