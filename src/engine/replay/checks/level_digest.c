#include "replay/checks/level_digest.h"

#include "content/placing.h"

static uint64_t hash_point(uint64_t hash, Vec2 point) {
    return hash_real(hash_real(hash, point.x), point.y);
}

static uint64_t hash_solid(const Solid *solid) {
    Vec2 points[MAX_CONVEX_POINTS];
    uint64_t hash = solid->kind;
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
    if (type) {
        digest_add(digest, type->name, hash_settings(outline, object, type->fields));
    } else if (text_is(object->class, ZONE_CLASS)) {
        digest_add(digest, ZONE_CLASS, outline);
    } else if (object->points.count && !*object->class) {
        digest_add(digest, "paths", outline);
    }
}

Digest level_digest(const World *world) {
    Digest digest = {0};
    const Geometry *geometry = &world->physics.scene.geometry;
    uint64_t shapes = 0;
    for (int i = 0; i < geometry->solids.count; i++)
        shapes += hash_solid(&geometry->solids.items[i]);
    digest_add(&digest, "shapes", shapes);
    for (int i = 0; i < world->level->objects.count; i++)
        add_object(&digest, world, world->level->objects.items[i]);
    return digest;
}
