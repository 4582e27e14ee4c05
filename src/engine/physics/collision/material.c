#include "physics/collision/material.h"

const SurfaceType *surface_type_named(const SurfaceType *types, const char *name) {
    for (; *name && types && types->name; types++)
        if (text_is(types->name, name)) return types;
    return NULL;
}

Surface surface_default(const SurfaceType *type) {
    Surface surface = {type, .friction = 1, .pace = 1};
    fields_reset(type->fields, &surface);
    return surface;
}

int material_add_surface(const MaterialReader *reader, const Surface *surface,
                         FileLocation location) {
    const Field *fields = surface->type->fields;
    Surfaces *known = reader->surfaces;
    for (int i = 0; i < known->count; i++)
        if (known->items[i].type == surface->type &&
            fields_hash(0, fields, surface, 0) == fields_hash(0, fields, &known->items[i], 0))
            return i + 1;
    if (known->count == MAX_SURFACES) {
        if (!reader->problems->errors)
            fail(reader->problems, location,
                 "over the limit of %d surfaces with different settings", MAX_SURFACES);
        return 0;
    }
    *LIST_PUSH(reader->arena, known) = *surface;
    return known->count;
}

/* A bad value on a tile comes up in every cell that has it, and is reported only the first time. */
static void read_setting(const MaterialReader *reader, const FieldLeaf *leaf, Surface *surface,
                         const Property *property) {
    Problems ignored = {0};
    field_read(leaf, surface, property->value, property->location,
               reader->problems->errors ? &ignored : reader->problems);
    problems_clear(&ignored);
}

/* What one tile, layer or object says of itself. The lists of properties may be NULL, and the later
 * ones win. */
typedef struct Description {
    const char *class;
    const Properties *properties[3];
    FileLocation location;
} Description;

/* `kind` is how it would collide if the game had no surfaces. */
static Material material_of(const MaterialReader *reader, Description own, int kind,
                            Material inherited) {
    const SurfaceType *named = surface_type_named(reader->types, own.class);
    bool has_left_volume = inherited.kind == IS_VOLUME && kind != IS_VOLUME;
    if (!named && (!inherited.surface || has_left_volume)) return (Material){kind};

    const Surface *outer =
        inherited.surface ? &reader->surfaces->items[inherited.surface - 1] : NULL;
    Surface surface = named ? surface_default(named) : (Surface){0};
    if (outer && (!named || named == outer->type)) surface = *outer;
    if (!surface.type) return (Material){kind};
    bool is_changed = named != NULL;
    for (int i = 0; i < COUNT_OF(own.properties); i++) {
        if (!own.properties[i] || !own.properties[i]->count) continue;
        for (FieldWalk walk = field_walk(surface.type->fields); field_next(&walk);) {
            const Property *property = property_find(own.properties[i], walk.leaf.name);
            if (property) read_setting(reader, &walk.leaf, &surface, property);
            is_changed |= property != NULL;
        }
    }
    int number =
        is_changed ? material_add_surface(reader, &surface, own.location) : inherited.surface;
    if (surface.type->kind != SURFACE_SOLID) kind = number ? IS_VOLUME : NOT_SOLID;
    else if (kind < 0) kind = SOLID_BLOCK;
    return (Material){kind, number};
}

Material material_of_layer(const MaterialReader *reader, const Layer *layer,
                           const char *solid_layers) {
    if (!layer) return (Material){NOT_SOLID};
    Material group = material_of_layer(reader, layer->group, solid_layers);
    int kind = surface_of_layer(layer, solid_layers);
    if (kind == surface_of_layer(layer->group, solid_layers)) kind = group.kind;
    return material_of(reader, (Description){layer->class, {&layer->properties}, layer->location},
                       kind, group);
}

/* A belt or a wind that is flipped in Tiled carries the way that its picture then points. */
static int flip_surface(const MaterialReader *reader, int number, unsigned flips,
                        FileLocation location) {
    Surface surface = reader->surfaces->items[number - 1];
    if (vec_is_zero(surface.flow)) return number;
    if (flips & FLIP_DIAGONAL && surface.type->kind == SURFACE_AIR)
        surface.flow = vec(surface.flow.y, surface.flow.x);
    if (flips & FLIP_HORIZONTAL) surface.flow.x = 0 - surface.flow.x;
    if (flips & FLIP_VERTICAL) surface.flow.y = 0 - surface.flow.y;
    int flipped = material_add_surface(reader, &surface, location);
    return flipped ? flipped : number;
}

Material material_of_tile(const MaterialReader *reader, TileUse use, Material inherited) {
    const Tile *tile = tile_details(use);
    if (!tile) return inherited;
    Material material =
        material_of(reader, (Description){tile->class, {&tile->properties}, tile->location},
                    surface_of_tile(use, inherited.kind), inherited);
    if (use.flips && material.surface && surface_type_named(reader->types, tile->class))
        material.surface = flip_surface(reader, material.surface, use.flips, tile->location);
    return material;
}

Material material_of_object(const MaterialReader *reader, const Object *object,
                            Material inherited) {
    Material tile = material_of_tile(reader, object->tile, inherited);
    int kind = surface_of(object->class, &object->properties,
                          surface_of("", object->inherited, tile.kind));
    Description own = {
        object->class,
        {tile.surface ? NULL : object->defaults, object->inherited, &object->properties},
        object->location};
    return material_of(reader, own, kind, tile);
}
