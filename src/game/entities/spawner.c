/* An unseen spawner of enemies, crates or the like. It is on once it has made its `total` and they
 * have all gone, so a door that is wired to it opens when the fight is won. */
#include "game/entities.h"

enum { MOST_AT_ONCE = 8 };

typedef struct Spawner {
    char spawns[32];
    int power, at_once, total;
    double interval;
    int made, beaten, last_tick;
    Handle children[MOST_AT_ONCE];
} Spawner;

static const Field FIELDS[] = {
    {FIELD(Spawner, spawns), .initial = "walker", .meaning = "The class that it makes"},
    {FIELD(Spawner, power), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "It works only while this switch or the like is on"},
    {FIELD(Spawner, interval), SETTING("2", 0, 3600, "s"), .meaning = "Between two"},
    {FIELD(Spawner, at_once), SETTING("1", 1, MOST_AT_ONCE, ""), .meaning = "The most at one time"},
    {FIELD(Spawner, total), SETTING("0", 0, 1000000, ""),
     .meaning = "The most in all; 0 is endless"},
    {FIELD(Spawner, made)},
    {FIELD(Spawner, beaten), .flags = FIELD_PROGRESS | FIELD_LASTING},
    {FIELD(Spawner, last_tick)},
    {FIELD_GROUP_ARRAY(Spawner, children, HANDLE_FIELDS)},
    {0},
};

/* NULL for a type that cannot do without an object in the level. */
static const EntityType *type_to_spawn(const Spawner *spawner, const World *world) {
    const EntityType *type = game_type_of(world->game, spawner->spawns);
    return type && type != &PLAYER_TYPE && !type->connect && !type->count_parts ? type : NULL;
}

static const char *connect(Entity *self, World *world) {
    Spawner *spawner = entity_state(self);
    spawner->last_tick = NEVER;
    return type_to_spawn(spawner, world) ? NULL : "its 'spawns' is no class that can be spawned";
}

static bool has_room(const Entity *self, const World *world, const EntityType *type) {
    Query query = {box_on_feet(self->body.position, type->size)};
    for (const Entity *other; (other = world_query_next(world, &query));)
        if (other->body.kind != BODY_NONE) return false;
    return true;
}

static void react(Entity *self, World *world) {
    Spawner *spawner = entity_state(self);
    Handle *vacancy = NULL;
    for (int i = lesser_int(spawner->at_once, MOST_AT_ONCE) - 1; i >= 0; i--) {
        Handle *child = &spawner->children[i];
        if (world_entity(world, *child)) continue;
        if (child->generation && spawner->total) spawner->beaten++;
        *(vacancy = child) = (Handle){0};
    }
    const EntityType *type = type_to_spawn(spawner, world);
    if (!vacancy || !type || (spawner->power && !world_signal(world, spawner->power)) ||
        (spawner->total && spawner->made >= spawner->total) ||
        !clock_passed(world_clock(world), spawner->last_tick, spawner->interval) ||
        !has_room(self, world, type))
        return;
    Entity *child = world_spawn(world, type, self->body.position);
    if (!child) return;
    child->side = self->side;
    child->facing = self->facing;
    *vacancy = child->handle;
    spawner->made += spawner->total > 0;
    spawner->last_tick = world->state.tick;
    world_emit(world, "respawned", child);
}

static void restore(Entity *self, World *world) {
    Spawner *spawner = entity_state(self);
    spawner->made = spawner->beaten;
}

static bool is_on(const Entity *self) {
    const Spawner *spawner = entity_view(self);
    return spawner->total && spawner->beaten >= spawner->total;
}

const EntityType SPAWNER_TYPE = {
    .name = "spawner",
    STATE(Spawner, FIELDS),
    .size = {16, 16},
    .connect = connect,
    .react = react,
    .restore = restore,
    .is_on = is_on,
};
