/* Reads Tiled's tilesets and templates. They share a file because each can name the other: a
 * template may show a tile, and a tile's collision shape may be made from a template. */
#include <stdlib.h>

#include "content/tiled/reader.h"
#include "core/text.h"

enum { MAX_TILE_ID = 0x0fffffff };

static void read_frames(TiledReader *reader, const Node *node, Tile *tile) {
    const Node *frame = node_child(node_child(node, "animation"), "frame");
    for (; frame; frame = node_next_alike(frame))
        *LIST_PUSH(reader->arena, &tile->frames) =
            (TileFrame){read_int(reader, frame, "tileid", 0, 0, MAX_TILE_ID),
                        read_int(reader, frame, "duration", 0, 0, INT32_MAX)};
}

static Tile read_tile(TiledReader *reader, const Node *node) {
    Tile tile = {.id = read_int(reader, node, "id", 0, 0, MAX_TILE_ID),
                 .class = read_class(reader, node, ""),
                 .properties = read_properties(reader, node, 0),
                 .image = read_image(reader, node),
                 .location = node->location};
    tile.part = (PixelRect){read_int(reader, node, "x", 0, 0, MAX_COORDINATE),
                            read_int(reader, node, "y", 0, 0, MAX_COORDINATE),
                            read_int(reader, node, "width", tile.image.width, 0, MAX_COORDINATE),
                            read_int(reader, node, "height", tile.image.height, 0, MAX_COORDINATE)};
    const Node *shapes = node_child(node, "objectgroup");
    if (shapes) read_objects(reader, shapes, vec(0, 0), read_template, &tile.shapes);
    read_frames(reader, node, &tile);
    return tile;
}

static Vec2 read_anchor(const Node *node) {
    const char *name = node_attribute(node, "objectalignment");
    int index = name ? text_index(name, ANCHOR_NAMES) : -1;
    int column = index % 3, row = index / 3;
    return index < 0 ? vec(0, 1) : vec(column / 2.0, row / 2.0);
}

static int by_id(const void *a, const void *b) {
    return ((const Tile *)a)->id - ((const Tile *)b)->id;
}

static const void *read_whole_tileset(TiledReader *reader, const Node *node) {
    if (node_attribute(node, "source")) {
        fail(reader->problems, node->location, "a tileset file cannot name another as its source");
        return NULL;
    }
    const Node *offset = node_child(node, "tileoffset");
    Tileset *tileset = ARENA_NEW(reader->arena, Tileset, 1);
    *tileset = (Tileset){
        .name = read_text(reader, node, "name", ""),
        .source = node->parent ? NULL : node->location.file,
        /* An empty collection of images is saved with a size of 0. */
        .tile_width = greater_int(1, read_int(reader, node, "tilewidth", 1, 0, MAX_TILE_SIZE)),
        .tile_height = greater_int(1, read_int(reader, node, "tileheight", 1, 0, MAX_TILE_SIZE)),
        .margin = read_int(reader, node, "margin", 0, 0, MAX_TILE_SIZE),
        .spacing = read_int(reader, node, "spacing", 0, 0, MAX_TILE_SIZE),
        .image = read_image(reader, node),
        .offset = {read_length(reader, offset, "x", 0), read_length(reader, offset, "y", 0)},
        .anchor = read_anchor(node),
        .fits_grid = read_is(node, "tilerendersize", "grid"),
        .keeps_aspect = read_is(node, "fillmode", "preserve-aspect-fit"),
        .location = node->location,
    };
    for (const Node *child = node_child(node, "tile"); child; child = node_next_alike(child)) {
        Tile tile = read_tile(reader, child);
        *LIST_PUSH(reader->arena, &tileset->tiles) = tile;
    }
    if (tileset->tiles.count)
        qsort(tileset->tiles.items, (size_t)tileset->tiles.count, sizeof(Tile), by_id);
    return *LIST_PUSH(reader->arena, &reader->level->tilesets) = tileset;
}

const Tileset *read_tileset(TiledReader *reader, const Node *node) {
    const char *source = node_attribute(node, "source");
    if (!source) return read_whole_tileset(reader, node);
    /* Tiled's own resources, such as ":/automap-tiles.tsx", are inside the editor and no file.
     * Their tiles are marks for its tools, with nothing to draw. */
    if (text_starts_with(source, ":/") || text_starts_with(source, "qrc:/")) return NULL;
    return read_named_file(reader, node, "source", "tileset", read_whole_tileset);
}

const void *read_template(TiledReader *reader, const Node *root) {
    const Node *node = node_child(root, "object"), *tileset = node_child(root, "tileset");
    if (!node || node_attribute(node, "template")) {
        fail(reader->problems, (node ? node : root)->location, "%s",
             node ? "a template cannot name a template, itself or another"
                  : "the template holds no object");
        return NULL;
    }
    /* Its gid counts in its own tileset, which the map need not list. */
    TilesetRange range = {(uint32_t)read_int(reader, tileset, "firstgid", 1, 1, INT32_MAX),
                          tileset ? read_tileset(reader, tileset) : NULL};
    Level gids = {.ranges = {&range, 1, 1}};
    Object *object = ARENA_NEW(reader->arena, Object, 1);
    *object = read_object(reader, node, NULL, &gids);
    return object;
}
