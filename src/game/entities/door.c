/* A door blocks the way, and shots, until a player brings a key. If `opener` names a key, only that
 * key will do, and it fits no other door. If `opener` names another entity, such as a boss, the
 * door opens when that entity is gone. If it names a switch or the like, the door is open while
 * that is on. */
#include "game/entities/key.h"
#include "game/entities/player.h"

static const Field FIELDS[] = {
    {FIELD(Door, opener), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "Its key, switch or guard; with none, any key that no door names"},
    {FIELD(Door, open), .flags = FIELD_PROGRESS | FIELD_LASTING},
    {FIELD(Door, opened_tick), .flags = FIELD_COSMETIC},
    {0},
};

static const double REACH = 6;

static void spawn(Entity *self, World *world) { self->body.kind = BODY_PLATFORM; }

static Entity *key_of(const World *world, const Entity *player, const Entity *wanted) {
    for (int i = 0; i < world->awake_count; i++) {
        Entity *key = world->awake[i];
        if (entity_type(world, key) == &KEY_TYPE && !key->doomed && key_is_held_by(key, player) &&
            (wanted ? key == wanted : !key_is_named(world, key)))
            return key;
    }
    return NULL;
}

static bool unlock(const Entity *self, World *world, const Entity *wanted) {
    Box near = box_grow(body_box(&self->body), REACH);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player) || !box_meets(near, body_box(&player->body)) ||
            !entity_can_reach(world, player, self))
            continue;
        Entity *key = key_of(world, player, wanted);
        Lasting *lasting = world_lasting(world);
        if (key) entity_remove(key);
        else if (!wanted && lasting->keys > 0) lasting->keys--;
        else continue;
        return true;
    }
    return false;
}

/* It does not shut on anyone or anything. */
static bool is_obstructed(const Entity *self, const World *world) {
    Query query = {body_box(&self->body)};
    for (const Entity *other; (other = world_query_next(world, &query));)
        if (other->body.kind == BODY_CHARACTER || other->body.kind == BODY_LOOSE) return true;
    return false;
}

static bool should_be_open(const Entity *self, World *world) {
    const Door *door = entity_view(self);
    const Entity *opener = door->opener ? world_placed(world, door->opener) : NULL;
    const EntityType *type = opener ? entity_type(world, opener) : NULL;
    if (type && type->is_on)
        return world_signal(world, door->opener) || (door->open && is_obstructed(self, world));
    /* A key that `world.without` has left out has gone too, but nobody has used it. */
    bool lacks_key =
        type == &KEY_TYPE && text_lists(game_tuning(world)->world.without, KEY_TYPE.name);
    return door->open || (opener && !opener->alive && !lacks_key) || unlock(self, world, opener);
}

static void react(Entity *self, World *world) {
    Door *door = entity_state(self);
    if (should_be_open(self, world) == door->open) return;
    door->open = !door->open;
    door->opened_tick = world->state.tick;
    self->body.kind = door->open ? BODY_NONE : BODY_PLATFORM;
    world_emit(world, "door_opened", self);
}

static void settle(Entity *self, World *world) {
    Door *door = entity_state(self);
    const Entity *opener = door->opener ? world_placed(world, door->opener) : NULL;
    if (!opener || !entity_type(world, opener)->is_on) return;
    door->open = world_signal(world, door->opener);
    door->opened_tick = NEVER;
    self->body.kind = door->open ? BODY_NONE : BODY_PLATFORM;
}

static void restore(Entity *self, World *world) {
    Door *door = entity_state(self);
    door->opened_tick = NEVER;
    if (door->open) self->body.kind = BODY_NONE;
}

/* One that no key fits has the tags "shut" and "rise", with no padlock, if its sheet has them. */
static void draw(const Entity *self, const World *world, DrawList *list) {
    const Door *door = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.scale = vec(self->body.size.x / DOOR_TYPE.size.x, self->body.size.y / DOOR_TYPE.size.y);
    const Entity *opener = door->opener ? world_placed(world, door->opener) : NULL;
    if (opener && entity_type(world, opener) != &KEY_TYPE)
        sprite.preferred_clip = door->open ? "rise" : "shut";
    if (door->open) {
        sprite.clip = "open";
        sprite.seconds = draw_seconds_since(world, list->blend, door->opened_tick);
    }
    draw_add(list, sprite);
}

const EntityType DOOR_TYPE = {
    .name = "door",
    STATE(Door, FIELDS),
    .size = {16, 32},
    .lasts = true,
    .sheet = "door",
    .layer = LAYER_SCENERY,
    .spawn = spawn,
    .react = react,
    .restore = restore,
    .settle = settle,
    .draw = draw,
};
