#include "sim/world.h"

#include <string.h>

#include "content/tuning/upgrades.h"
#include "sim/entity_pool.h"
#include "sim/journey/remember.h"
#include "sim/upgrading.h"

const Field WORLD_FIELDS[] = {
    {FIELD(WorldState, tick)},
    {FIELD(WorldState, seed)},
    {FIELD(WorldState, complete), .flags = FIELD_PROGRESS},
    {FIELD(WorldState, generations), .flags = FIELD_IDENTITY},
    {FIELD(WorldState, shots_refused)},
    {FIELD(WorldState, is_entering), .flags = FIELD_OMIT_ZERO},
    {FIELD(WorldState, first_ground), .flags = FIELD_OMIT_ZERO},
    {0},
};

static bool build(World *world, WorldSetup setup, Problems *problems) {
    int errors = problems->errors;
    Arena *arena = &world->arena;
    if (!game_check_without(world->game, world_tuning_of(setup.tuning)->without,
                            location_in("world.without", 0), problems) ||
        !tuning_check_upgrades(setup.tuning, world_tuning_of(setup.tuning)->upgrades,
                               location_in("world.upgrades", 0), problems) ||
        !world_build_geometry(world, problems))
        return false;
    remember_begin(world, setup.lasting);
    if (upgrading_is_due(world) || *world_tuning_of(setup.tuning)->upgrades)
        upgrading_rebuild(world);
    if (!entity_pool_allocate(world, problems)) return false;
    physics_init(&world->physics, arena, world->capacity + MAX_BALLS);
    world->overlaps = overlaps_new(arena, world->game, world->capacity);
    int shots = setup.projectile_capacity ? setup.projectile_capacity : MAX_PROJECTILES;
    projectiles_init(&world->projectiles, arena, shots, world->capacity);
    world_populate(world, problems);
    zones_keep_riders_awake(world);
    world_leave_out(world);
    remember_restore_room(world, setup.players != 0);
    world_settle_signals(world);

    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        if (!(setup.players >> slot & 1)) continue;
        const char *obstacle = world_command(world, (Command){COMMAND_JOIN, slot, NULL});
        if (obstacle) return fail(problems, location_in(setup.level->path, 0), "%s", obstacle);
    }
    return problems->errors == errors || setup.keeps_flawed;
}

World *world_new(WorldSetup setup, Problems *problems) {
    Arena arena = {0};
    World *world = ARENA_NEW(&arena, World, 1);
    world->arena = arena;
    world->game = setup.game;
    world->level = setup.level;
    world->tuning = world->base_tuning = *setup.tuning;
    world->state.seed = setup.seed;
    world->state.tick = setup.tick;
    if (build(world, setup, problems)) return world;
    world_free(world);
    return NULL;
}

Journey journey_copy(const Journey *journey) {
    Journey copy = *journey;
    copy.began = lasting_copy(&journey->began);
    copy.entered = lasting_copy(&journey->entered);
    copy.saved = lasting_copy(&journey->saved);
    copy.fallback = lasting_copy(&journey->fallback);
    return copy;
}

void journey_free(Journey *journey) {
    lasting_free(&journey->began);
    lasting_free(&journey->entered);
    lasting_free(&journey->saved);
    lasting_free(&journey->fallback);
}

void world_free(World *world) {
    if (!world) return;
    physics_free(&world->physics);
    journey_free(&world->journey);
    arena_free(&world->arena);
}

static void wake_all_bodies(World *world) {
    for (int i = 0; i < world->capacity; i++)
        if (world->entities[i].alive && world->entities[i].body.asleep) {
            world->entities[i].body.asleep = false;
            entity_pool_mark(world, i);
        }
}

static const char *retune(World *world, const Tuning *tuning) {
    const WorldTuning *before = world_tuning_of(&world->tuning), *after = world_tuning_of(tuning);
    /* A new tick rate would change the meaning of every stored tick, and the level's solids are
     * built only once. */
    if (before->tick_rate != after->tick_rate ||
        strcmp(before->solid_layers, after->solid_layers) != 0)
        return "world.tick_rate and world.solid_layers can change only as a level starts";
    if (before->scale != after->scale || strcmp(before->aliases, after->aliases) != 0 ||
        strcmp(before->start, after->start) != 0)
        return "world.aliases, world.scale and world.start can change only as a level starts";
    if (strcmp(before->without, after->without) != 0)
        return "world.without can change only as a level starts";
    if (before->gravity != after->gravity || before->sleep_time != after->sleep_time)
        wake_all_bodies(world);
    upgrading_retune(world, tuning);
    return NULL;
}

static const char *join(World *world, int slot) {
    const char *obstacle = world_add_player(world, slot);
    if (obstacle) return obstacle;
    Entity *player = &world->entities[slot];
    remember_restore_player(world, player);
    int damage = remember_start_damage(&world->journey.entered, slot);
    if (damage) player->health = greater_int(1, player->health - damage);
    return NULL;
}

const char *world_command(World *world, Command command) {
    if (command.kind == COMMAND_TUNE) return retune(world, command.tuning);
    if (command.slot < 0 || command.slot >= MAX_PLAYERS) return "there is no such player slot";
    Entity *player = world_player(world, command.slot);
    if (command.kind == COMMAND_JOIN)
        return player ? "that player has joined already" : join(world, command.slot);
    if (!player) return "that player has not joined";
    if (command.kind == COMMAND_SEEN) return seen_poses_add(world, command.slot, command.seen);
    if (command.kind == COMMAND_LEAVE) {
        entity_pool_release(world, player);
        return NULL;
    }
    if (!world->has_early_events) world->event_count = 0;
    world->has_early_events = true;
    hit_apply_claimed(world, player, command.hit);
    return NULL;
}

void world_pose(World *world, int index, const Entity *entity) {
    entity_pool_copy(world, &world->entities[index], entity);
    entity_pool_mark(world, index);
}

void world_rebuild_collision(World *world) {
    entity_pool_list_awake(world, NULL);
    for (int i = 0; i < world->awake_count; i++) world->awake[i]->body.posed = true;
}

unsigned world_players(const World *world) {
    unsigned players = 0;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        players |= (unsigned)world->entities[slot].alive << slot;
    return players;
}

Entity *world_placed(const World *world, int object_id) {
    const Object *object = level_object(world->level, object_id);
    int index = object ? world->entity_of_object[object->order] : 0;
    return index ? &world->entities[index] : NULL;
}

Controls world_controls(const World *world, const Entity *player) {
    int slot = player->handle.index;
    return controls_from(world->state.inputs[slot], world->state.previous_inputs[slot]);
}

bool entity_is_lost(const World *world, const Entity *entity) {
    const Body *body = &entity->body;
    if (body->contacts.hazard || body->contacts.crushed) return true;
    return body_box(body).min.y > level_bounds(world->level).max.y &&
           !(entity->handle.index < MAX_PLAYERS &&
             level_neighbour_at(world->level, body_centre(body)));
}

/* A body that hangs from a joint may be meant to be below the map. */
bool entity_has_fallen_out(const World *world, const Entity *entity) {
    const Body *body = &entity->body;
    const double longest_hang = 4096; /* px */
    if (body->kind != BODY_LOOSE) return false;
    double depth = body->position.y - level_bounds(world->level).max.y;
    return depth > 0 && depth > 2 * vec_length(body->size) &&
           (depth > longest_hang || !physics_is_jointed(&world->physics, body->id));
}

const char *entity_text(const World *world, const Entity *entity, const char *name) {
    const Object *object = entity_object(world, entity);
    const Property *property = object ? object_property(object, name) : NULL;
    return property ? property->value : "";
}

void world_emit(World *world, const char *name, const Entity *source) {
    world_emit_strength(world, name, source, 1);
}

void world_emit_strength(World *world, const char *name, const Entity *source, double strength) {
    /* The last slot is kept for the end of the level, which must never be dropped. */
    int room = MAX_EVENTS_PER_TICK - 1 - world->event_count;
    if (room > 0 || (room == 0 && strcmp(name, EVENT_LEVEL_COMPLETE) == 0))
        world->events[world->event_count++] =
            (Event){name, world->state.tick, source->handle, body_centre(&source->body),
                    .strength = strength > 0 ? lesser(strength, 1) : 0};
}

const Event *world_event(const World *world, const char *name) {
    for (int i = 0; i < world->event_count; i++)
        if (strcmp(world->events[i].name, name) == 0) return &world->events[i];
    return NULL;
}

const char *world_next_level(const World *world) {
    const Event *finish = world_event(world, EVENT_LEVEL_COMPLETE);
    return finish ? entity_text(world, &world->entities[finish->source.index], EXIT_NEXT) : NULL;
}

void world_complete(World *world, const Entity *exit) {
    if (!world->state.complete) world_emit(world, EVENT_LEVEL_COMPLETE, exit);
    world->state.complete = true;
}
