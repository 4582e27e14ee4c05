#include "sim/journey/journey.h"

#include <string.h>

#include "content/placing.h"
#include "content/worlds/address.h"
#include "core/os.h"
#include "sim/entity_pool.h"
#include "sim/journey/remember.h"
#include "sim/journey/visited.h"

/* ---- Where a passage leads ---- */

static Level *load_target(const World *world, const Property *to, RoomSource source,
                          Problems *problems) {
    const Level *from = world->level;
    /* The property may be from a template, but names a file beside the map. */
    FileLocation named_at = to->location;
    if (!named_at.file || strcmp(named_at.file, from->path) != 0)
        named_at = location_in(from->path, 0);
    return source.load(source.context,
                       (LevelRequest){to->value, named_at, &world->base_tuning, from->world},
                       problems);
}

static const Object *find_unnamed_arrival(const Game *game, const Level *from, const Level *level) {
    const Object *start = NULL;
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        const Property *back = game_passage_to(game, object);
        if (back && address_has_name(from->path, back->value)) return object;
        if (!start && game_type_of(game, object->class) == game->types[0]) start = object;
    }
    return start;
}

const Object *journey_find_arrival(const Game *game, const Level *from, const Object *passage,
                                   const Level *level, Problems *problems) {
    const Property *at = object_property(passage, PASSAGE_AT);
    bool is_named = at && *at->value;
    const Object *arrival =
        is_named ? level_object_named(level, at->value) : find_unnamed_arrival(game, from, level);
    if (arrival) return arrival;
    NameSuggestion nearest = suggestion_for(is_named ? at->value : "");
    level_suggest_names(level, &nearest);
    if (is_named)
        fail(problems, at->location, "this passage leads nowhere: %s has no object named '%s'%s",
             path_name(level->path), at->value, suggestion_hint(&nearest).text);
    else
        fail(problems, passage->location,
             "this passage leads nowhere: it has no '" PASSAGE_AT
             "', and %s has no start or passage back",
             path_name(level->path));
    return NULL;
}

/* ---- Making the next room ---- */

/* The state in which to try this room again. It is never older than the last save, or the save
 * point would be touched again and write over that with less. */
static LastingState state_on_entering(const World *world) {
    if (world->journey.has_saved_here) return lasting_copy(&world->journey.saved);
    if (world->state.is_entering) return lasting_copy(&world->journey.fallback);
    LastingState state = lasting_copy(&world->journey.entered);
    if (!vec_is_zero(world->state.first_ground)) remember_start(&state, world->state.first_ground);
    return state;
}

/* Takes ownership of `level`, which is NULL to use the old world's. */
static LoadedRoom make_room(const World *old, Level *level, const LastingState *state,
                            Problems *problems) {
    WorldSetup setup = {
        old->game,          level ? level : old->level, &old->base_tuning, old->state.seed,
        world_players(old), old->projectiles.capacity,  old->state.tick,   .lasting = state};
    World *world = world_new(setup, problems);
    if (!world) {
        level_free(level);
        return (LoadedRoom){0};
    }
    lasting_replace(&world->journey.began, lasting_copy(&old->journey.began));
    lasting_replace(&world->journey.saved, lasting_copy(&old->journey.saved));
    world->journey.fallback = state_on_entering(old);
    world->journey.has_gone_on = true;
    memcpy(world->state.inputs, old->state.inputs, sizeof world->state.inputs); /* no new presses */
    return (LoadedRoom){world, level};
}

static void greet_players(World *world, const World *old, bool keeps_speed) {
    const Game *game = world->game;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = world_player(world, slot);
        if (!player) continue;
        if (game->arrive) game->arrive(player, world, &old->entities[slot], keeps_speed);
        if (game->set_checkpoint) game->set_checkpoint(player, player->body.position);
    }
}

/* Handles and object ids mean nothing in another room. */
static void forget_references(const World *world, Entity *player) {
    for (FieldWalk walk = field_walk(entity_type(world, player)->fields); field_next(&walk);)
        if (walk.leaf.flags & (FIELD_IDENTITY | FIELD_OBJECT))
            memset(player->state + walk.leaf.offset, 0, walk.leaf.field->size);
}

/* Makes a new room's player a copy of `model`, but for the player's own health and belongings. */
static void carry_player(World *world, Entity *player, const Entity *model, const Entity *before) {
    Entity fresh = *player;
    entity_pool_copy(world, player, model);
    player->handle = fresh.handle;
    player->random = before->random;
    player->health = player_is_dead(before) ? fresh.health : before->health;
    player->body.id = fresh.body.id;
    player->body.position = player->body.goal = fresh.body.position;
    player->body.contacts.ground = NO_BODY;
    forget_references(world, player);
    remember_restore_player(world, player);
}

/* Over an edge, the whole party takes the leaver's motion. Otherwise those who had not jumped would
 * fall straight back. */
static void carry_party(World *world, const World *old, Vec2 feet, bool is_edge) {
    const Entity *leaver = &old->entities[old->requests.player];
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = world_player(world, slot);
        const Entity *before = &old->entities[slot], *model = is_edge ? leaver : before;
        if (!player || player_is_dead(model)) continue;
        carry_player(world, player, model, before);
        if (is_edge) player->body.position = player->body.goal = feet;
        else entity_place(world, player, feet);
    }
    world->state.is_entering = is_edge;
    greet_players(world, old, is_edge);
}

/* Takes ownership of `level`. */
static LoadedRoom enter(World *old, Level *level, Vec2 feet, Problems *problems) {
    for (int i = MAX_PLAYERS; i < old->first_spare; i++) {
        Entity *entity = &old->entities[i];
        if (entity->alive && entity_type(old, entity)->leave && entity_lasts(old, entity))
            entity_type(old, entity)->leave(entity, old);
    }
    LastingState state = remember_all(old);
    Box from = visited_add_current(&state, old);
    Vec2 door =
        vec_sub(old->entities[old->requests.player].body.position, level_bounds(old->level).min);
    visited_add(&state, level, from, vec_add(from.min, door));
    remember_start(&state, feet);
    LoadedRoom room = make_room(old, level, &state, problems);
    lasting_free(&state);
    if (room.world) carry_party(room.world, old, feet, old->requests.departure == LEAVES_BY_EDGE);
    return room;
}

static LoadedRoom cross_edge(World *world, RoomSource source, Problems *problems) {
    const Body *body = &world->entities[world->requests.player].body;
    const Neighbour *neighbour = level_neighbour_at(world->level, body_centre(body));
    Path path = address_real(neighbour->level->path);
    Level *level = load_target(world, &(Property){.value = path.text}, source, problems);
    return level ? enter(world, level, vec_sub(body->position, neighbour->offset), problems)
                 : (LoadedRoom){0};
}

static LoadedRoom go_through(World *world, RoomSource source, Problems *problems) {
    const Object *passage = world->objects[world->requests.passage];
    Level *level = load_target(world, object_property(passage, PASSAGE_TO), source, problems);
    const Object *arrival =
        level ? journey_find_arrival(world->game, world->level, passage, level, problems) : NULL;
    if (arrival) return enter(world, level, object_feet(level, arrival), problems);
    level_free(level);
    return (LoadedRoom){0};
}

/* ---- Saving, and going back ---- */

static void save(World *world) {
    const Object *object = world->objects[world->requests.save_point];
    LastingState state = remember_all(world);
    /* The position is for a later version of the game in which the save point has gone. */
    remember_start(&state, object_feet(world->level, object));
    if (*object->name && level_object_named(world->level, object->name) == object)
        lasting_set(&state, START_AT, object->name);
    else if (object->id) lasting_set(&state, START_AT, text_format("@%d", object->id).text);
    state.address = arena_text(&state.arena, address_of_room(world->level).text);
    lasting_replace(&world->journey.saved, state);
    world->journey.has_gone_on = world->journey.has_saved_here = true;
}

static LastingState state_to_retry(const World *world, RetryRule rule) {
    if (rule == RETRY_SAVE) return lasting_copy(&world->journey.saved);
    LastingState entering = state_on_entering(world);
    if (rule == RETRY_ROOM) return entering;
    LastingState state = remember_all(world);
    const char *const START[] = {START_AT, START_X, START_Y};
    for (int i = 0; i < COUNT_OF(START); i++)
        lasting_set(&state, START[i], lasting_get(&entering, START[i]));
    state.address = arena_text(&state.arena, entering.address);
    lasting_free(&entering);
    return state;
}

LoadedRoom journey_retry(const World *world, RetryRule rule, RoomSource source,
                         Problems *problems) {
    LastingState state = state_to_retry(world, rule);
    bool is_here = strcmp(state.address, world->level->address) == 0 ||
                   strcmp(state.address, address_of_room(world->level).text) == 0;
    Level *level = is_here ? NULL
                           : source.load(source.context,
                                         (LevelRequest){address_real(state.address).text,
                                                        .tuning = &world->base_tuning},
                                         problems);
    LoadedRoom room =
        is_here || level ? make_room(world, level, &state, problems) : (LoadedRoom){0};
    lasting_free(&state);
    if (room.world) greet_players(room.world, world, false);
    return room;
}

LoadedRoom journey_follow(World *world, RoomSource source, Problems *problems) {
    if (world->requests.save_point) save(world);
    switch (world->requests.departure) {
    case LEAVES_BY_EDGE: return cross_edge(world, source, problems);
    case LEAVES_BY_PASSAGE: return go_through(world, source, problems);
    case LEAVES_TO_RETRY:
        return journey_retry(world, world_tuning_of(&world->tuning)->on_death, source, problems);
    default: return (LoadedRoom){0};
    }
}

void journey_move(World **world, Level **level, LoadedRoom room) {
    world_free(*world);
    *world = room.world;
    if (!room.level) return;
    level_free(*level);
    *level = room.level;
}

LastingState journey_carry_over(const World *world) {
    if (world_tuning_of(&world->tuning)->carry_over) return remember_for_next_level(world);
    LastingState state = {0};
    remember_values(&state, world);
    return state;
}
