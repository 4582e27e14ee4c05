/* Works out what each tile, layer and object of a level is made of: how it collides, and which of
 * the game's surfaces it has. */
#pragma once

#include "physics/collision/surface.h"
#include "physics/surface_type.h"

/* Beside the SolidKinds and NOT_SOLID. */
enum { IS_VOLUME = -2 };

typedef struct Material {
    int kind;    /* a SolidKind, NOT_SOLID or IS_VOLUME */
    int surface; /* its place in Surfaces, from 1; 0 for none */
} Material;

/* Each different Surface of a level, once. */
typedef LIST(Surface) Surfaces;

typedef struct MaterialReader {
    const SurfaceType *types; /* ends with {0}; may be NULL */
    Arena *arena;
    Surfaces *surfaces;
    Problems *problems;
} MaterialReader;

/* The type with this name, or NULL. */
const SurfaceType *surface_type_named(const SurfaceType *types, const char *name);

/* A surface of this type with no setting changed. */
Surface surface_default(const SurfaceType *type);

/* The number of a surface in the reader's list, to which it is added if it is new. 0 after an
 * error. */
int material_add_surface(const MaterialReader *reader, const Surface *surface,
                         FileLocation location);

Material material_of_layer(const MaterialReader *reader, const Layer *layer,
                           const char *solid_layers);

/* `inherited` is the material of what holds it: a tile's layer, or a shape's tile. */
Material material_of_tile(const MaterialReader *reader, TileUse use, Material inherited);
Material material_of_object(const MaterialReader *reader, const Object *object, Material inherited);
