/* Takes an entity out of its zone when sleeping there would change what happens to it. It then
 * stays awake for the rest of the level. */
#include "sim/entity_pool.h"

static const double RESTING_GAP = 1; /* px; a loose body this near another body may rest on it */
static const double LEAST_DROP = 8;  /* px; no lift gets under a body that falls less far */

void entity_leave_zone(World *world, Entity *entity) {
    if (entity->zone == NO_ZONE) return;
    const Object *object = entity_object(world, entity);
    for (Entity *part = entity - entity_part(world, entity);
         world->objects[part - world->entities] == object; part++) {
        part->zone = NO_ZONE;
        entity_pool_mark(world, (int)(part - world->entities));
    }
}

static bool may_move(const World *world, const Entity *entity) {
    return entity->body.kind == BODY_PLATFORM && entity_type(world, entity)->think;
}

/* A moving platform's position is a function of the tick, so after a sleep it is somewhere else.
 * And a sleeping body holds nothing up, so a rider and its support must be awake at the same times.
 * Takes both out of their zones if need be, and returns whether it did. */
static bool keep_together(World *world, Entity *rider, Entity *support) {
    if (rider->zone == support->zone && (!may_move(world, support) || rider->zone == NO_ZONE))
        return false;
    entity_leave_zone(world, rider);
    entity_leave_zone(world, support);
    return true;
}

static bool is_below(const Solid *solid, const Body *body) {
    return solid->body != NO_BODY && solid->body != body->id &&
           solid->bounds.max.y > body_centre(body).y;
}

static void follow_support(World *world, Entity *entity) {
    CollisionWorld *scene = &world->physics.scene;
    const Body *body = &entity->body;
    if (body->kind == BODY_CHARACTER && body->contacts.ground != NO_BODY)
        keep_together(world, entity, &world->entities[body->contacts.ground]);
    if (body->kind != BODY_LOOSE || body_is_asleep(body)) return;
    Corner corners[MAX_BODY_CORNERS];
    Box bounds = body_solid(body, corners).bounds;
    bounds.max.y += RESTING_GAP;
    collision_query(scene, bounds);
    for (int i = 0; i < scene->near_count; i++)
        if (is_below(scene->near[i], body) && solid_overlaps(scene->near[i], bounds))
            keep_together(world, entity, &world->entities[scene->near[i]->body]);
}

void zones_update_members(World *world) {
    for (int i = 0; i < world->active_count && world->zones.list.count; i++) {
        Entity *entity = world->active[i];
        if (entity->handle.index < MAX_PLAYERS) continue; /* a player keeps zones awake itself */
        /* A crate that was pushed out of its room must not freeze when that room sleeps. */
        if (entity->zone != NO_ZONE && !entity_type(world, entity)->count_parts &&
            !box_holds(world->zones.list.items[entity->zone].box, body_centre(&entity->body)))
            entity_leave_zone(world, entity);
        follow_support(world, entity);
    }
}

/* The entity that a placed one stands on or will fall onto; NULL if that is the level, or nothing.
 * `drop` gets how far it falls. One that flies is followed down only by its own height. */
static Entity *support_of(World *world, const Entity *entity, double *drop) {
    const Body *body = &entity->body;
    Corner corners[MAX_BODY_CORNERS];
    Box box = box_grow(body_solid(body, corners).bounds, -RESTING_GAP / 4);
    double depth = entity_type(world, entity)->flies ? body->size.y
                                                     : level_bounds(world->level).max.y - box.max.y;
    CollisionWorld *scene = &world->physics.scene;
    Vec2 fall = vec(0, greater(depth, RESTING_GAP));
    collision_query(scene, box_swept(box, fall));
    CollisionFilter itself = {0};
    for (int i = 0; i < scene->near_count; i++)
        if (scene->near[i]->body == body->id) itself.solid = scene->near[i];
    SweepHit touch;
    bool lands = collision_sweep(scene, box, fall, itself, &touch);
    *drop = fall.y * (lands ? touch.time : 1);
    return lands && touch.solid->body != NO_BODY ? &world->entities[touch.solid->body] : NULL;
}

/* A lift may arrive under an entity while it falls. The engine does not know a lift's path, so the
 * entity stays awake with every moving platform that starts near the line of its fall. */
static void keep_with_nearby_lifts(World *world, Entity *entity, double drop) {
    CollisionWorld *scene = &world->physics.scene;
    collision_query(scene, box_grow(box_swept(body_box(&entity->body), vec(0, drop)),
                                    world_tuning_of(&world->tuning)->wake_distance));
    for (int i = 0; i < scene->near_count; i++) {
        if (scene->near[i]->body == NO_BODY) continue;
        Entity *lift = &world->entities[scene->near[i]->body];
        if (may_move(world, lift)) keep_together(world, entity, lift);
    }
}

/* A joint pulls only while its owner and both of its bodies are awake. */
static bool keep_joined_together(World *world) {
    const Constraints *links = &world->physics.links;
    bool has_changed = false;
    for (const Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++) {
        if (joint->owner && joint->owner != joint->body)
            entity_leave_zone(world, &world->entities[joint->owner]);
        if (joint->other == NO_BODY) continue;
        Entity *one = &world->entities[joint->body], *other = &world->entities[joint->other];
        has_changed |= keep_together(world, one, other) || keep_together(world, other, one);
    }
    return has_changed;
}

void zones_keep_riders_awake(World *world) {
    if (world->zones.list.count == 0) return;
    Arena scratch = {0};
    Entity **supports = ARENA_NEW(&scratch, Entity *, world->first_spare);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        Entity *entity = &world->entities[i];
        const EntityType *type = entity_type(world, entity);
        if (entity->body.kind != BODY_CHARACTER && entity->body.kind != BODY_LOOSE) continue;
        double drop;
        supports[i] = support_of(world, entity, &drop);
        if (drop >= LEAST_DROP && !type->flies &&
            !physics_is_jointed(&world->physics, entity->body.id))
            keep_with_nearby_lifts(world, entity, drop);
    }
    /* Each pass reaches at least one body further up a stack. */
    for (bool has_changed = true; has_changed;) {
        has_changed = keep_joined_together(world);
        for (int i = MAX_PLAYERS; i < world->first_spare; i++)
            if (supports[i]) has_changed |= keep_together(world, &world->entities[i], supports[i]);
    }
    arena_free(&scratch);
}
