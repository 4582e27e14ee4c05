/* Turns a level's objects into entities. */
#include <string.h>

#include "content/placing.h"
#include "sim/entity_pool.h"

enum { PLAYER_TYPE_INDEX = 0 };

/* A point has no size, and a rectangle may be drawn with next to none by mistake. */
static const double LEAST_SIZE = 1;

typedef struct ReferencedObjects {
    const Game *game;
    const Level *level;
    bool *by_order; /* by each object's order: an entity's property refers to it */
} ReferencedObjects;

static int type_of(const World *world, const Object *object) {
    return *object->class ? game_type_named(world->game, object->class) : -1;
}

static const Object *named_object(const Level *level, const Property *property) {
    double id;
    bool is_id = property && text_to_number(property->value, &id) && fabs(id) <= INT32_MAX;
    return is_id ? level_object(level, (int)id) : NULL;
}

static void mark_referenced_objects(ReferencedObjects *referenced, const Object *object,
                                    const Field *fields) {
    for (FieldWalk walk = field_walk(fields); field_next(&walk);) {
        if (!(walk.leaf.flags & FIELD_OBJECT)) continue;
        const Object *named =
            named_object(referenced->level, object_property(object, walk.leaf.name));
        if (named) referenced->by_order[named->order] = true;
    }
}

static bool is_taken(const void *context, const Object *object) {
    const ReferencedObjects *referenced = context;
    return (*object->class && game_type_of(referenced->game, object->class)) ||
           text_is(object->class, ZONE_CLASS) || text_is(object->class, WAYPOINT_CLASS) ||
           text_is(object->class, CAMERA_ZONE_CLASS) || text_is(object->class, INTENDED_CLASS) ||
           (referenced->by_order[object->order] && !*object->class);
}

static bool build_geometry(const World *world, const Level *level, const Geometry *neighbours,
                           Geometry *geometry, Arena *arena, Problems *problems) {
    ReferencedObjects referenced = {world->game, level,
                                    ARENA_NEW(arena, bool, level->objects.count)};
    for (int i = 0; i < level->objects.count; i++) {
        int type = type_of(world, level->objects.items[i]);
        if (type >= 0)
            mark_referenced_objects(&referenced, level->objects.items[i],
                                    world->game->types[type]->fields);
    }
    GeometryRules rules = {world_tuning_of(&world->tuning)->solid_layers,
                           is_taken,
                           &referenced,
                           neighbours,
                           world->game->surfaces,
                           .is_neighbour = level != world->level};
    return geometry_build(geometry, arena, level, rules, problems);
}

bool world_build_geometry(World *world, Problems *problems) {
    const Level *level = world->level;
    Arena scratch = {0};
    Geometry *neighbours = ARENA_NEW(&scratch, Geometry, level->neighbours.count);
    bool is_built = true;
    for (int i = 0; i < level->neighbours.count && is_built; i++)
        is_built = build_geometry(world, level->neighbours.items[i].level, NULL, &neighbours[i],
                                  &scratch, problems);
    is_built = is_built && build_geometry(world, level, neighbours, &world->physics.scene.geometry,
                                          &world->arena, problems);
    arena_free(&scratch);
    return is_built;
}

/* How many entities an object places. */
static int count_parts(const World *world, const Object *object) {
    int type = type_of(world, object);
    if (type <= PLAYER_TYPE_INDEX) return 0;
    const EntityType *maker = world->game->types[type];
    return maker->count_parts ? (int)clamp(maker->count_parts(world->level, object), 1, MAX_PARTS)
                              : 1;
}

bool entity_pool_allocate(World *world, Problems *problems) {
    Arena *arena = &world->arena;
    const Level *level = world->level;
    world->first_spare = MAX_PLAYERS;
    for (int i = 0; i < level->objects.count; i++)
        world->first_spare += count_parts(world, level->objects.items[i]);
    if (world->first_spare - MAX_PLAYERS > MAX_OBJECTS)
        return fail(problems, location_in(level->path, 0), "it is over the limit of %d entities",
                    MAX_OBJECTS);
    int capacity = world->capacity = world->first_spare + MAX_SPAWNED_ENTITIES;
    world->entities = ARENA_NEW(arena, Entity, capacity);
    world->as_placed = ARENA_NEW(arena, Entity, world->first_spare);
    world->objects = ARENA_NEW(arena, const Object *, capacity);
    world->awake = ARENA_NEW(arena, Entity *, capacity);
    world->active = ARENA_NEW(arena, Entity *, capacity);
    world->awake_bodies = ARENA_NEW(arena, Body *, capacity + MAX_BALLS);
    world->entity_of_object = ARENA_NEW(arena, int, level->objects.count);
    world->roaming = bitset_new(arena, capacity);
    world->changed = bitset_new(arena, capacity);
    world->waking = bitset_new(arena, capacity);
    return true;
}

static void check_named_object(const World *world, const FieldLeaf *leaf, const Property *property,
                               Problems *problems) {
    const Object *named = named_object(world->level, property);
    if (!named || (leaf->flags & FIELD_ENTITY && count_parts(world, named) == 0))
        fail(problems, property->location, "%s names object %s, which is %s", leaf->name,
             property->value, named ? "no key, enemy or other entity" : "not in the map");
}

static void read_settings(const World *world, const Object *object, const Field *fields,
                          void *state, Problems *problems) {
    for (FieldWalk walk = field_walk(fields); field_next(&walk);) {
        if (!walk.leaf.field->initial) continue;
        const Property *property = object_property(object, walk.leaf.name);
        if (property && walk.leaf.flags & FIELD_OBJECT && strchr(property->value, ':')) {
            fail(problems, property->location, "%s names an object in another level, %s",
                 walk.leaf.name, property->value);
            continue;
        }
        if (property &&
            !field_read(&walk.leaf, state, property->value, property->location, problems))
            continue;
        tuning_check_kind(&world->tuning, &walk.leaf, state,
                          property ? property->location : object->location, problems);
        if (property && walk.leaf.flags & FIELD_OBJECT && field_number(&walk.leaf, state) != 0)
            check_named_object(world, &walk.leaf, property, problems);
    }
}

static Entity *place_entity(World *world, int index, int type, Problems *problems) {
    const Object *object = world->objects[index];
    Entity *entity = entity_pool_init_slot(world, index, type, object_feet(world->level, object));
    Vec2 size = box_size(object_bounds(world->level, object));
    if (object->points.count == 0 && size.x >= LEAST_SIZE && size.y >= LEAST_SIZE)
        entity->body.size = size;
    if (object->tile.flips & FLIP_HORIZONTAL) {
        entity->side = -1;
        entity->facing = FACING_WEST;
    }
    if (entity_type(world, entity)->takes_shape) entity_take_placed_shape(world, entity, problems);
    read_settings(world, object, entity_type(world, entity)->fields, entity->state, problems);
    entity_pool_spawn(world, entity);
    return entity;
}

/* If there are fewer starts than players, the starts are used again in turn. */
static void share_starts(World *world, int start_count) {
    for (int slot = start_count; slot < MAX_PLAYERS && start_count; slot++)
        world->objects[slot] = world->objects[slot % start_count];
}

static void check_joint_limit(const World *world, const Object *object, Problems *problems) {
    if (world->physics.ran_out_of_joints)
        fail(problems, object->location, "this takes the level over the limit of %d joints",
             MAX_JOINTS);
}

static void place_parts(World *world, const Object *object, int *index, Problems *problems) {
    Problems repeated = {0};
    bool had_joints_left = !world->physics.ran_out_of_joints;
    for (int part = 0, count = count_parts(world, object); part < count; part++, ++*index) {
        if (part == 0) world->entity_of_object[object->order] = *index;
        world->objects[*index] = object;
        place_entity(world, *index, type_of(world, object), part ? &repeated : problems);
    }
    problems_clear(&repeated);
    if (had_joints_left) check_joint_limit(world, object, problems);
}

static void connect_entities(World *world, Problems *problems) {
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const EntityType *type = entity_type(world, &world->entities[i]);
        bool had_joints_left = !world->physics.ran_out_of_joints;
        const char *fault = type->connect ? type->connect(&world->entities[i], world) : NULL;
        if (fault) fail(problems, world->objects[i]->location, "%s", fault);
        if (had_joints_left) check_joint_limit(world, world->objects[i], problems);
    }
}

static void settle_into_zones(World *world) {
    entity_pool_list_awake(world, NULL);
    zones_build(&world->zones, &world->arena, world->level);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        Entity *entity = &world->entities[i];
        if (entity->body.kind == BODY_CHARACTER) entity_place(world, entity, entity->body.position);
        const Entity *first_part = entity - entity_part(world, entity);
        entity->zone =
            zones_add_member(&world->zones, &world->arena, i, body_centre(&first_part->body));
        bitset_put(&world->roaming, i, entity->zone == NO_ZONE);
        bitset_put(&world->changed, i, entity->zone == NO_ZONE);
    }
}

void world_populate(World *world, Problems *problems) {
    const Level *level = world->level;
    int index = MAX_PLAYERS, start_count = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        if (type_of(world, object) == PLAYER_TYPE_INDEX && start_count < MAX_PLAYERS)
            world->objects[start_count++] = object;
        place_parts(world, object, &index, problems);
    }
    share_starts(world, start_count);
    connect_entities(world, problems);
    settle_into_zones(world);
    for (int i = 0; i < world->first_spare; i++)
        entity_pool_copy(world, &world->as_placed[i], &world->entities[i]);
}

/* Whether `world.without` lists this entity, which is as it was placed, or its object says that it
 * has gone. */
static bool is_left_out(const World *world, const Entity *placed) {
    const char *without = world_tuning_of(&world->tuning)->without;
    const Property *gone = object_property(entity_object(world, placed), GONE_PROPERTY);
    return (gone && text_is(gone->value, "true")) ||
           text_lists(without, entity_type(world, placed)->name) ||
           (placed->body.kind == BODY_LOOSE && text_lists(without, WITHOUT_BODIES));
}

void world_leave_out(World *world) {
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        if (is_left_out(world, &world->entities[i]))
            entity_pool_release(world, &world->entities[i]);
}

void entity_restore(World *world, Entity *entity) {
    int index = (int)(entity - world->entities);
    if (index < MAX_PLAYERS || index >= world->first_spare ||
        is_left_out(world, &world->as_placed[index]))
        return;
    physics_forget(&world->physics, &entity->body, index);
    entity_pool_copy(world, entity, &world->as_placed[index]);
    entity_pool_mark(world, index);
}

void world_settle_signals(World *world) {
    const int most_rounds = 64; /* gates that feed each other may never settle */
    bool has_changed = true;
    for (int round = 0; round < most_rounds && has_changed; round++) {
        has_changed = false;
        for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
            Entity *entity = &world->entities[i];
            const EntityType *type = entity_type(world, entity);
            if (!entity->alive || !type->settle) continue;
            bool was_on = type->is_on && type->is_on(entity);
            type->settle(entity, world);
            has_changed |= type->is_on && type->is_on(entity) != was_on;
            if (memcmp(entity->state, world->as_placed[i].state, type->state_size) != 0)
                entity_pool_mark(world, i);
        }
    }
}

const char *world_add_player(World *world, int slot) {
    if (!world->objects[slot])
        return "the level has no start: add an object whose class is 'player'";
    Problems ignored = {0}; /* a player's settings are in the tuning, not in the level */
    world->state.inputs[slot] = (Input){0};
    Entity *player = place_entity(world, slot, PLAYER_TYPE_INDEX, &ignored);
    problems_clear(&ignored);
    entity_pool_list_awake(world, NULL);
    bool has_found_ground = !vec_is_zero(world->state.first_ground);
    entity_place(world, player,
                 has_found_ground ? world->state.first_ground : player->body.position);
    if (has_found_ground && world->game->set_checkpoint)
        world->game->set_checkpoint(player, player->body.position);
    return NULL;
}
