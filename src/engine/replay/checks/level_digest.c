#include "replay/checks/level_digest.h"

#include "content/dialogue.h"
#include "content/placing.h"

#define MAP_PART "whole_map"

static uint64_t hash_point(uint64_t hash, Vec2 point) {
    return hash_real(hash_real(hash, point.x), point.y);
}

static uint64_t hash_solid(const Geometry *geometry, const Solid *solid) {
    Vec2 points[MAX_CONVEX_POINTS];
    const Surface *surface = geometry_surface(geometry, solid->surface);
    uint64_t hash = solid->kind;
    if (surface)
        hash = fields_hash(hash_text(hash, surface->type->name), surface->type->fields, surface,
                           FIELD_COSMETIC);
    for (int i = solid_points(solid, points) - 1; i >= 0; i--) hash = hash_point(hash, points[i]);
    return hash;
}

static uint64_t hash_outline(const Level *level, const Object *object) {
    Box bounds = object_bounds(level, object);
    uint64_t hash = hash_real(hash_point(hash_point(0, bounds.min), bounds.max), object->degrees);
    for (int i = 0; i < object->points.count; i++) hash = hash_point(hash, object->points.items[i]);
    return hash_int(hash, (int)(object->tile.flips & FLIP_HORIZONTAL));
}

/* A class default counts only if it was changed, so that a Tiled project alone moves no digest. */
static const Property *setting_of(const Object *object, const FieldLeaf *leaf) {
    const Property *property = object_property(object, leaf->name);
    if (!property || object_saved_property(object, leaf->name)) return property;
    double given, initial;
    if (text_to_number(property->value, &given) && text_to_number(leaf->field->initial, &initial))
        return given == initial ? NULL : property;
    return text_is(property->value, leaf->field->initial) ? NULL : property;
}

static uint64_t hash_settings(uint64_t hash, const Object *object, const Field *fields) {
    for (FieldWalk walk = field_walk(fields); field_next(&walk);) {
        const Property *property = walk.leaf.field->initial && !(walk.leaf.flags & FIELD_COSMETIC)
                                       ? setting_of(object, &walk.leaf)
                                       : NULL;
        if (property) hash = hash_text(hash_text(hash, walk.leaf.name), property->value);
    }
    return hash;
}

static void add_object(Digest *digest, const World *world, const Object *object) {
    const EntityType *type = game_type_of(world->game, object->class);
    uint64_t outline = hash_outline(world->level, object);
    if (object->dialogue) outline = hash_bits(outline, dialogue_hash(object->dialogue));
    if (type) {
        digest_add(digest, type->name, hash_settings(outline, object, type->fields));
    } else if (text_is(object->class, ZONE_CLASS)) {
        digest_add(digest, ZONE_CLASS, outline);
    } else if (object->points.count && !*object->class) {
        digest_add(digest, "paths", outline);
    }
}

/* The shapes that an entity follows or names, whatever their class: a lift's path, for one. */
static uint64_t hash_links(const World *world, const Object *object) {
    const EntityType *type = game_type_of(world->game, object->class);
    if (!type) return 0;
    uint64_t own = hash_outline(world->level, object);
    uint64_t sum = object->points.count ? hash_int(own, (int)object->shape) : 0;
    for (FieldWalk walk = field_walk(type->fields); field_next(&walk);) {
        const Property *property =
            walk.leaf.flags & FIELD_OBJECT ? object_property(object, walk.leaf.name) : NULL;
        double id;
        if (!property || !text_to_number(property->value, &id) || fabs(id) > INT32_MAX) continue;
        const Object *named = level_object(world->level, (int)id);
        if (named)
            sum += hash_int(hash_bits(own, hash_outline(world->level, named)), (int)named->shape);
    }
    return sum;
}

static uint64_t hash_map(const World *world) {
    const Level *level = world->level;
    Box bounds = level_bounds(level);
    uint64_t sum =
        hash_text(hash_point(hash_point(0, bounds.min), bounds.max), level_text(level, "seed", ""));
    for (int i = 0; i < level->objects.count; i++)
        sum += hash_links(world, level->objects.items[i]);
    return sum;
}

/* Not every level does, or a change to an upgrade would set aside the best time of each. The answer
 * must not change in play, or a time would be filed apart from its level's others. */
static bool depends_on_upgrades(const World *world) {
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        if (entity_type(world, &world->as_placed[i])->gives_upgrades) return true;
    return *world_tuning_of(&world->base_tuning)->upgrades;
}

static Digest digest_of(const World *world, bool with_map) {
    Digest digest = {0};
    if (with_map) digest_add(&digest, MAP_PART, hash_map(world));
    const Geometry *geometry = &world->physics.scene.geometry;
    uint64_t shapes = 0;
    for (int i = 0; i < geometry->solids.count; i++)
        shapes += hash_solid(geometry, &geometry->solids.items[i]);
    for (int i = 0; i < geometry->volumes.count; i++)
        shapes += hash_solid(geometry, &geometry->volumes.items[i]);
    digest_add(&digest, "shapes", shapes);
    if (depends_on_upgrades(world)) digest_add(&digest, "upgrades", world->tuning.upgrades_hash);
    for (int i = 0; i < world->level->objects.count; i++)
        add_object(&digest, world, world->level->objects.items[i]);
    return digest;
}

Digest level_digest(const World *world) { return digest_of(world, true); }

ShortText level_digest_changes(const Digest *recorded, const World *world) {
    bool with_map = false;
    for (int i = 0; i < recorded->count; i++)
        with_map |= text_is(recorded->parts[i].name, MAP_PART);
    Digest now = digest_of(world, with_map);
    return digest_differences(recorded, &now);
}
