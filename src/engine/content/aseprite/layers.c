/* Reads layers, and the tilesets that tilemap layers draw from. */
#include "content/aseprite/reader.h"

enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { TYPE_IMAGE, TYPE_GROUP, TYPE_TILEMAP };
enum { TILESET_IS_LINKED = 1, TILESET_HAS_TILES = 2, TILESET_ZERO_IS_EMPTY = 4 };

static bool has_room(const AseReader *reader, int count, const char *what) {
    return count < MAX_ASEPRITE_LAYERS ||
           fail(reader->problems, reader->location, "over the limit of %d %s", MAX_ASEPRITE_LAYERS,
                what);
}

bool ase_read_tileset(AseReader *reader, Reader *data) {
    if (!has_room(reader, reader->tilesets.count, "tilesets")) return false;
    AseTileset *tileset = ARENA_NEW(reader->arena, AseTileset, 1);
    *LIST_PUSH(reader->arena, &reader->tilesets) = tileset;
    tileset->id = ase_dword(data);
    uint32_t flags = ase_dword(data);
    tileset->count = ase_dword(data);
    tileset->is_zero_empty = flags & TILESET_ZERO_IS_EMPTY;
    int width = ase_word(data), height = ase_word(data), pixel_bytes = reader->file->pixel_bytes;
    ase_take(data, 16);
    tileset->name = ase_string(data, reader->arena);
    if (flags & TILESET_IS_LINKED) ase_take(data, 8);
    if (!(flags & TILESET_HAS_TILES)) return true;

    if (lesser_int(width, height) < 1 || greater_int(width, height) > MAX_TILE_SIZE)
        return fail(reader->problems, reader->location,
                    "tileset '%s' has tiles of %d x %d; the limit is from 1 to %d px",
                    tileset->name, width, height, MAX_TILE_SIZE);
    uint32_t compressed_size = tileset->count ? ase_dword(data) : 0;
    tileset->tiles = ARENA_NEW(reader->arena, AseImage, 1);
    *tileset->tiles = (AseImage){width,
                                 height,
                                 pixel_bytes,
                                 (uint64_t)(width * height * pixel_bytes) * tileset->count,
                                 ase_take(data, compressed_size).next,
                                 compressed_size};
    return true;
}

static bool find_tileset(const AseReader *reader, AseLayer *layer, uint32_t id) {
    for (int i = 0; i < reader->tilesets.count; i++)
        if (reader->tilesets.items[i]->id == id) layer->tileset = reader->tilesets.items[i];
    if (!layer->tileset)
        return fail(reader->problems, reader->location,
                    "layer '%s' uses tileset %u, which the file does not have", layer->name, id);
    return layer->tileset->tiles ||
           fail(reader->problems, reader->location,
                "layer '%s' uses the external tileset '%s'; only tilesets inside the file are read",
                layer->name, layer->tileset->name);
}

/* A layer is in the nearest group before it that is less deep. */
static AseLayer *add_layer(AseReader *reader, int depth) {
    AseFile *file = reader->file;
    int index = file->layers.count;
    AseLayer *parent = index ? file->layers.items[index - 1] : NULL;
    while (parent && (parent->depth >= depth || !parent->is_group)) parent = parent->parent;
    for (AseLayer *group = parent; group; group = group->parent) group->last = index;
    int among_siblings = parent ? parent->children++ : reader->top_layers++;

    AseLayer *layer = ARENA_NEW(reader->arena, AseLayer, 1);
    *layer = (AseLayer){.parent = parent,
                        .index = index,
                        .last = index,
                        .depth = depth,
                        .order = file->composes_groups ? among_siblings : index,
                        .opacity = 255};
    return *LIST_PUSH(reader->arena, &file->layers) = layer;
}

bool ase_read_layer(AseReader *reader, Reader *data) {
    AseFile *file = reader->file;
    int flags = ase_word(data), type = ase_word(data), depth = ase_word(data);
    ase_take(data, 4);
    int mode = ase_word(data), opacity = ase_byte(data);
    ase_take(data, 3);
    if (!has_room(reader, file->layers.count, "layers")) return false;
    if (depth > MAX_GROUP_DEPTH)
        return fail(reader->problems, reader->location, "over the limit of %d levels of groups",
                    MAX_GROUP_DEPTH);

    AseLayer *layer = add_layer(reader, depth);
    layer->name = ase_string(data, reader->arena);
    layer->is_group = type == TYPE_GROUP;
    layer->is_shown = (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE) &&
                      (!layer->parent || layer->parent->is_shown);
    if (!layer->is_shown) return true;
    if (type > TYPE_TILEMAP)
        return fail(reader->problems, reader->location,
                    "layer '%s' is of type %d, not an image, a group or a tilemap; hide it",
                    layer->name, type);

    bool is_background = flags & LAYER_BACKGROUND;
    if (is_background && layer->index == 0 && !layer->is_group) file->background = layer;
    if (!is_background && (!layer->is_group || file->composes_groups)) {
        if (mode >= BLEND_MODE_COUNT)
            return fail(reader->problems, reader->location,
                        "layer '%s' has blend mode %d, which Aseprite 1.3 does not have",
                        layer->name, mode);
        layer->mode = (BlendMode)mode;
        if (reader->has_layer_opacity) layer->opacity = opacity;
    }
    return type != TYPE_TILEMAP || find_tileset(reader, layer, ase_dword(data));
}
