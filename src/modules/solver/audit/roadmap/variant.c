#include "solver/audit/roadmap/variant.h"

#include "sim/journey/visited.h"

/* In pixels: a region's side, and how far from a route a change may still affect it. */
static const double REGION_SIZE = 128, REACH = 48;

/* In units. A part of a bridge sags and sways, and that is no change. */
static const double ROUNDING_OF_PARTS = 8;
static const double STILL_SPEED = 2; /* px/s */

/* A lasting entry's name begins with its room's and a colon. */
static uint64_t key_of_prefix(const char *name) {
    return hash_text(0, text_format("%.*s", (int)strcspn(name, ":"), name).text);
}

uint64_t room_key_of(const Level *level) { return key_of_prefix(visited_room_prefix(level).text); }

/* The room as a whole has the number of its key, and its regions follow. */
static int region_at(uint64_t room, Box bounds, Vec2 point) {
    Vec2 cell = vec_scale(vec_sub(box_nearest(bounds, point), bounds.min), 1 / REGION_SIZE);
    uint64_t rows = (uint64_t)(box_size(bounds).y / REGION_SIZE) + 1;
    return (int)((room + 1 + (uint64_t)cell.x * rows + (uint64_t)cell.y) % REGION_COUNT);
}

static void put(RegionSet *regions, int region) {
    bitset_put(&(Bitset){regions->words}, region, true);
}

void regions_add(RegionSet *regions, uint64_t room, Box bounds, Box area) {
    put(regions, (int)(room % REGION_COUNT));
    area = box_grow(area, REACH);
    Vec2 first = box_nearest(bounds, area.min), last = box_nearest(bounds, area.max);
    for (int column = 0; (column - 1) * REGION_SIZE < last.x - first.x; column++)
        for (int row = 0; (row - 1) * REGION_SIZE < last.y - first.y; row++) {
            Vec2 point = vec_along(first, vec(column, row), REGION_SIZE);
            put(regions, region_at(room, bounds, box_nearest(area, point)));
        }
}

VariantReader variant_reader_new(const World *world, double unit) {
    VariantReader reader = {room_key_of(world->level), level_bounds(world->level), unit,
                            stages_new(world)};
    Arena *arena = &reader.stages.arena;
    reader.is_watched = ARENA_NEW(arena, bool, world->capacity);
    for (int i = 0; i < reader.stages.watched.count; i++)
        reader.is_watched[reader.stages.watched.items[i]] = true;
    const LastingState *entered = &world->journey.entered;
    for (int i = 0; i < entered->entries.count; i++) {
        const LastingEntry *entry = &entered->entries.items[i];
        if (!entry->value || !entry->is_progress || !strchr(entry->name, ':')) continue;
        uint64_t room = key_of_prefix(entry->name);
        if (room != reader.room)
            *LIST_PUSH(arena, &reader.elsewhere.changes) =
                (Change){CHANGE_OTHER, (int)(room % REGION_COUNT),
                         .value = hash_text(hash_text(0, entry->name), entry->value)};
    }
    return reader;
}

static void add(VariantReader *reader, Change change, bool is_progress) {
    Variant *variant = &reader->variant;
    *LIST_PUSH(&reader->stages.arena, &variant->changes) = change;
    variant->all += hash_int(change.value, change.region);
    if (is_progress) variant->progress += change.value;
}

/* A body that has been moved matters both where it was and where it is. One that swings on a joint
 * will come back, so all its states of motion count as one. */
static void read_body(VariantReader *reader, const World *world, int index, Change change) {
    const Body *body = &world->entities[index].body, *placed = &world->as_placed[index].body;
    bool is_part = entity_type(world, &world->entities[index])->count_parts;
    double step = reader->unit * (is_part ? ROUNDING_OF_PARTS : 1);
    Vec2 moved = vec_scale(vec_sub(body->position, placed->position), 1 / step);
    moved = vec(round(moved.x) + 0.0, round(moved.y) + 0.0);
    if (vec_is_zero(moved)) return;
    bool is_still = body->asleep || vec_length(body->velocity) < STILL_SPEED,
         is_swinging = !is_still && physics_is_jointed(&world->physics, index);
    change.kind = is_still ? CHANGE_BODY_AT_REST : CHANGE_OTHER;
    change.value = hash_int(change.subject, is_still);
    if (!is_swinging) change.value = hash_real(hash_real(change.value, moved.x), moved.y);
    change.position = body->position;
    add(reader, change, false);
    if (!is_swinging)
        add(reader,
            (Change){CHANGE_OTHER, region_at(reader->room, reader->bounds, body->position),
                     .value = change.value},
            false);
}

/* A guard's health is left out, since a fight that is half won is no nearer to being a trap. */
static uint64_t progress_of(const VariantReader *reader, const Entity *entity, int index) {
    if (!entity->alive) return 0;
    bool is_fighter = reader->stages.is_guard[index] && entity->team;
    return is_fighter ? 1
                      : field_subset_hash(1, &reader->stages.of_types[entity->type], entity->state);
}

static void read_entity(VariantReader *reader, const World *world, int index) {
    const Entity *entity = &world->entities[index], *placed = &world->as_placed[index];
    BodyKind kind = placed->body.kind;
    if (!reader->is_watched[index] && kind != BODY_LOOSE && kind != BODY_PLATFORM) return;
    Change change = {CHANGE_PROGRESS,
                     region_at(reader->room, reader->bounds, placed->body.position),
                     hash_int(reader->room, index)};
    if (entity->alive && kind == BODY_LOOSE) read_body(reader, world, index, change);
    uint64_t progress = progress_of(reader, entity, index);
    if (progress == progress_of(reader, placed, index)) return;
    change.value = hash_bits(change.subject, progress);
    add(reader, change, true);
    /* It has changed and left its place with no body to move it, as a key that follows does. */
    if (entity->alive && entity->body.kind == BODY_NONE &&
        !vec_is_same(entity->body.position, placed->body.position))
        reader->variant.carried += change.value;
}

const Variant *variant_read(VariantReader *reader, const World *world) {
    Variant *variant = &reader->variant;
    variant->changes.count = 0;
    variant->all = variant->progress = 0;
    variant->carried = stages_abilities(&reader->stages, world);
    for (int i = 0; i < reader->elsewhere.changes.count; i++)
        add(reader, reader->elsewhere.changes.items[i], true);
    for (int i = bitset_next(&world->changed, MAX_PLAYERS); i >= 0 && i < world->first_spare;
         i = bitset_next(&world->changed, i + 1))
        read_entity(reader, world, i);
    variant->progress += variant->carried;
    variant->all += variant->carried;
    return variant;
}

int variant_guard_health(const VariantReader *reader, const World *world) {
    int health = 0;
    for (int i = 0; i < reader->stages.watched.count; i++) {
        int index = reader->stages.watched.items[i];
        if (reader->stages.is_guard[index] && world->entities[index].alive)
            health += greater_int(0, world->entities[index].health);
    }
    return health;
}

uint64_t variant_hash_in(const Variant *variant, const RegionSet *regions) {
    uint64_t hash = variant->carried;
    for (int i = 0; i < variant->changes.count; i++) {
        const Change *change = &variant->changes.items[i];
        if (regions->words[change->region / 64] >> (change->region % 64) & 1) hash += change->value;
    }
    return hash;
}

const Change *variant_change_of(const Variant *variant, uint64_t subject) {
    for (int i = 0; i < variant->changes.count; i++)
        if (variant->changes.items[i].subject == subject) return &variant->changes.items[i];
    return NULL;
}
