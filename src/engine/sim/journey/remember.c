#include "sim/journey/remember.h"

#include <string.h>

#include "content/placing.h"
#include "sim/entity_pool.h"
#include "sim/journey/openings.h"
#include "sim/journey/visited.h"

/* A struct whose fields are entries of a LastingState. */
typedef struct Owner {
    ShortText prefix; /* of their names */
    const Field *fields;
    unsigned flag; /* that a field needs, or 0 if all count */
} Owner;

bool entity_lasts(const World *world, const Entity *entity) {
    const Object *object = entity_object(world, entity);
    if (!object || entity->handle.index < MAX_PLAYERS) return false;
    const Property *property = object_property(object, LASTS_PROPERTY);
    return property ? text_is(property->value, "true") : entity_type(world, entity)->lasts;
}

static Owner owner_of_values(const Game *game) {
    return (Owner){{LASTING_PREFIX}, game->lasting_fields};
}

static Owner owner_of_player(const Game *game, int slot) {
    return (Owner){slot ? text_format("player%d.", slot + 1) : text_format("player."),
                   game->types[0]->fields, FIELD_LASTING};
}

static Owner owner_of_entity(const World *world, const ShortText *room, const Entity *placed) {
    const EntityType *type = entity_type(world, placed);
    const Object *object = entity_object(world, placed);
    ShortText part =
        type->count_parts ? text_format("[%d]", entity_part(world, placed)) : (ShortText){""};
    return (Owner){text_format("%s%s@%d%s.", room->text, type->name,
                               object->id ? object->id : object->order + 1, part.text),
                   type->fields, FIELD_LASTING};
}

static ShortText name_in(const Owner *owner, const char *field) {
    return text_format("%s%s", owner->prefix.text, field);
}

static bool counts(const Owner *owner, const FieldLeaf *leaf) {
    return !owner->flag || leaf->flags & owner->flag;
}

NameSuggestion remember_find_field(const Game *game, const char *name) {
    NameSuggestion nearest = suggestion_for(name);
    const char *const START[] = {START_AT, START_X, START_Y, START_DAMAGE};
    for (int i = 0; i < COUNT_OF(START); i++) suggestion_consider(&nearest, START[i]);
    for (int slot = -1; slot < MAX_PLAYERS && !strchr(name, ':'); slot++) {
        Owner owner = slot < 0 ? owner_of_values(game) : owner_of_player(game, slot);
        for (FieldWalk walk = field_walk(owner.fields); field_next(&walk);)
            if (counts(&owner, &walk.leaf))
                suggestion_consider(&nearest, name_in(&owner, walk.leaf.name).text);
    }
    return nearest;
}

/* ---- From a world ---- */

/* A field that has the same value in `before`, which may be NULL, gets no entry. */
static void write_fields(LastingState *state, const Owner *owner, const void *now,
                         const void *before) {
    for (FieldWalk walk = field_walk(owner->fields); field_next(&walk);) {
        const FieldLeaf *leaf = &walk.leaf;
        if (!counts(owner, leaf)) continue;
        ShortText value = field_text(leaf, now);
        bool is_same = before && strcmp(value.text, field_text(leaf, before).text) == 0;
        lasting_put(state,
                    (LastingEntry){name_in(owner, leaf->name).text, is_same ? NULL : value.text,
                                   leaf->flags & FIELD_PROGRESS});
    }
}

void remember_values(LastingState *state, const World *world) {
    Owner owner = owner_of_values(world->game);
    write_fields(state, &owner, world->lasting, world->new_lasting);
}

static bool has_progress_field(const EntityType *type) {
    for (FieldWalk walk = field_walk(type->fields); field_next(&walk);)
        if (walk.leaf.flags & FIELD_PROGRESS) return true;
    return false;
}

static void write_entity(LastingState *state, const World *world, const ShortText *room,
                         int index) {
    const Entity *entity = &world->entities[index], *placed = &world->as_placed[index];
    const EntityType *type = entity_type(world, placed);
    Owner owner = owner_of_entity(world, room, placed);
    bool is_gone = !entity->alive || entity->doomed;
    if (text_lists(world_tuning_of(&world->tuning)->without, type->name)) return;
    lasting_put(state, (LastingEntry){name_in(&owner, "alive").text, is_gone ? "false" : NULL,
                                      !type->is_collectable || has_progress_field(type)});
    write_fields(state, &owner, is_gone ? placed->state : entity->state, placed->state);
}

static void write_players(LastingState *state, const World *world) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Owner owner = owner_of_player(world->game, slot);
        if (world_player(world, slot))
            write_fields(state, &owner, world->entities[slot].state, NULL);
    }
}

LastingState remember_all(const World *world) {
    LastingState state = lasting_copy(&world->journey.entered);
    ShortText room = visited_room_prefix(world->level);
    remember_values(&state, world);
    visited_add_current(&state, world);
    write_players(&state, world);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        if (entity_lasts(world, &world->as_placed[i])) write_entity(&state, world, &room, i);
    lasting_set(&state, START_AT, NULL);
    lasting_set(&state, START_X, NULL);
    lasting_set(&state, START_Y, NULL);
    lasting_set(&state, START_DAMAGE, NULL);
    return state;
}

static void forget_level(LastingState *state, const Game *game) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Owner owner = owner_of_player(game, slot);
        for (FieldWalk walk = field_walk(owner.fields); field_next(&walk);)
            if (walk.leaf.flags & FIELD_PER_LEVEL)
                lasting_set(state, name_in(&owner, walk.leaf.name).text, NULL);
    }
}

LastingState remember_for_next_level(const World *world) {
    LastingState state = remember_all(world);
    forget_level(&state, world->game);
    return state;
}

static ShortText describe_damage(const World *world) {
    ShortText list = {""};
    for (int slot = 0; slot < MAX_PLAYERS && world->game->full_health; slot++) {
        const Entity *player = world_player(world, slot);
        int damage = !player                  ? remember_start_damage(&world->journey.entered, slot)
                     : player_is_dead(player) ? 0
                                              : world->game->full_health(world) - player->health;
        list = text_format("%s%s%d", list.text, slot ? " " : "", greater_int(0, damage));
    }
    while (text_ends_with(list.text, " 0")) list.text[strlen(list.text) - 2] = '\0';
    return text_is(list.text, "0") ? (ShortText){""} : list;
}

void remember_belongings(LastingState *state, const World *world) {
    remember_values(state, world);
    write_players(state, world);
    forget_level(state, world->game);
    ShortText damage = describe_damage(world);
    lasting_set(state, START_DAMAGE, *damage.text ? damage.text : NULL);
}

void remember_lose(LastingState *state, const Game *game, const char *fields) {
    for (int slot = -1; slot < MAX_PLAYERS; slot++) {
        Owner owner = slot < 0 ? owner_of_values(game) : owner_of_player(game, slot);
        for (FieldWalk walk = field_walk(owner.fields); field_next(&walk);)
            if (text_lists(fields, walk.leaf.name))
                lasting_set(state, name_in(&owner, walk.leaf.name).text, NULL);
    }
}

void remember_suggest_losable(const Game *game, NameSuggestion *nearest) {
    const Owner owners[] = {owner_of_values(game), owner_of_player(game, 0)};
    for (const Owner *owner = owners; owner < owners + COUNT_OF(owners); owner++)
        for (FieldWalk walk = field_walk(owner->fields); field_next(&walk);)
            if (counts(owner, &walk.leaf)) suggestion_consider(nearest, walk.leaf.name);
}

void remember_start(LastingState *state, Vec2 feet) {
    lasting_set(state, START_AT, NULL);
    lasting_set(state, START_X, text_from_number(feet.x).text);
    lasting_set(state, START_Y, text_from_number(feet.y).text);
}

/* ---- Into a world ---- */

static bool read_field(const World *world, const FieldLeaf *leaf, void *data, const char *value) {
    if (leaf->flags & FIELD_KIND && *value && tuning_kind_named(&world->tuning, value) == NO_KIND)
        return false;
    Problems ignored = {0};
    bool fits = field_restore(leaf, data, value, NO_LOCATION, &ignored);
    problems_clear(&ignored);
    return fits;
}

/* Returns whether any field was set. `is_placed` may be NULL. */
static bool read_fields(const World *world, const LastingState *state, const Owner *owner,
                        void *data, bool *is_placed) {
    bool has_any = false;
    for (FieldWalk walk = field_walk(owner->fields); state->entries.count && field_next(&walk);) {
        int index = counts(owner, &walk.leaf)
                        ? lasting_find(state, name_in(owner, walk.leaf.name).text)
                        : -1;
        const char *value = index < 0 ? NULL : state->entries.items[index].value;
        if (!value || !read_field(world, &walk.leaf, data, value)) continue;
        if (is_placed) is_placed[index] = true;
        has_any = true;
    }
    return has_any;
}

void remember_begin(World *world, const LastingState *state) {
    const Game *game = world->game;
    Journey *journey = &world->journey;
    journey->first_tick = world->state.tick;
    journey->entered = lasting_copy(state);
    journey->entered.address = arena_text(&journey->entered.arena, world->level->address);
    journey->began = lasting_copy(&journey->entered);
    journey->saved = lasting_copy(&journey->entered);
    world->lasting = arena_alloc(&world->arena, 1, game->lasting_size + 1);
    world->new_lasting = arena_alloc(&world->arena, 1, game->lasting_size + 1);
    fields_reset(game->lasting_fields, world->lasting);
    fields_reset(game->lasting_fields, world->new_lasting);
    Owner owner = owner_of_values(world->game);
    read_fields(world, &journey->entered, &owner, world->lasting, NULL);
}

static bool read_coordinate(const LastingState *state, const char *name, double *number) {
    const char *text = lasting_get(state, name);
    return text && text_to_number(text, number) && fabs(*number) <= MAX_COORDINATE;
}

/* Returns false if the state names no start, or one that the level lacks. */
static bool find_start(const Level *level, const LastingState *state, Vec2 *feet) {
    const char *name = lasting_get(state, START_AT);
    const Object *object = name ? level_object_named(level, name) : NULL;
    if (object) *feet = object_feet(level, object);
    return object ||
           (read_coordinate(state, START_X, &feet->x) && read_coordinate(state, START_Y, &feet->y));
}

static void set_start(World *world, Vec2 feet) {
    Object *start = ARENA_NEW(&world->arena, Object, 1);
    *start = (Object){
        .name = "", .class = world->game->types[0]->name, .shape = SHAPE_POINT, .position = feet};
    for (int slot = 0; slot < MAX_PLAYERS; slot++) world->objects[slot] = start;
}

static int find_gone(const LastingState *state, const Owner *owner) {
    ShortText name = name_in(owner, "alive");
    const char *value = lasting_get(state, name.text);
    return value && text_is(value, "false") ? lasting_find(state, name.text) : -1;
}

void remember_restore_room(World *world, bool needs_start) {
    const LastingState *state = &world->journey.entered;
    Vec2 feet;
    if (find_start(world->level, state, &feet) ||
        (needs_start && !world->objects[0] && world->level->world &&
         openings_find_start(world, &feet)))
        set_start(world, feet);
    if (state->entries.count == 0) return;
    ShortText room = visited_room_prefix(world->level);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        Entity *entity = &world->entities[i];
        if (!entity->alive || !entity_lasts(world, entity)) continue;
        Owner owner = owner_of_entity(world, &room, entity);
        if (find_gone(state, &owner) >= 0) {
            entity_pool_release(world, entity);
        } else if (read_fields(world, state, &owner, entity->state, NULL)) {
            const EntityType *type = entity_type(world, entity);
            if (type->restore) type->restore(entity, world);
            entity_pool_mark(world, i);
        }
    }
}

void remember_restore_player(const World *world, Entity *player) {
    Owner owner = owner_of_player(world->game, player->handle.index);
    read_fields(world, &world->journey.entered, &owner, player->state, NULL);
}

int remember_start_damage(const LastingState *state, int slot) {
    const char *given = lasting_get(state, START_DAMAGE);
    ShortText list = text_format("%.255s", given ? given : "");
    char *rest = list.text, *word = NULL;
    for (int i = 0; i <= slot; i++) word = text_next_word(&rest);
    double damage;
    return word && text_to_number(word, &damage) ? (int)clamp(damage, 0, INT32_MAX) : 0;
}

static void place(const LastingState *state, const char *name, bool *is_placed) {
    int index = lasting_find(state, name);
    if (index >= 0) is_placed[index] = true;
}

void remember_check(const World *world, const LastingState *state, bool *is_placed) {
    _Alignas(double) unsigned char scratch[LASTING_BYTES + ENTITY_STATE_BYTES];
    ShortText room = visited_room_prefix(world->level);
    Owner owner = owner_of_values(world->game);
    read_fields(world, state, &owner, scratch, is_placed);
    for (int i = 0; i < world->first_spare; i++) {
        const Entity *placed = &world->as_placed[i];
        if (i >= MAX_PLAYERS && !entity_lasts(world, placed)) continue;
        owner = i < MAX_PLAYERS ? owner_of_player(world->game, i)
                                : owner_of_entity(world, &room, placed);
        read_fields(world, state, &owner, scratch, is_placed);
        int gone = i < MAX_PLAYERS ? -1 : find_gone(state, &owner);
        if (gone >= 0) is_placed[gone] = true;
    }
    const char *start = lasting_get(state, START_AT);
    if (start && level_object_named(world->level, start)) place(state, START_AT, is_placed);
    place(state, START_X, is_placed);
    place(state, START_Y, is_placed);
    place(state, START_DAMAGE, is_placed);
    place(state, visited_name(world->level).text, is_placed);
}
