/* LDtk's tilesets, and the parts of pictures that are drawn off the grid. */
#include <stdlib.h>

#include "content/ldtk/reader.h"
#include "core/hash.h"

/* The gid 1 is in no tileset, and marks an IntGrid's cells. */
enum { FIRST_GID = 2, GID_COUNT = 1 << 28 };

Image ldtk_image(LdtkReader *reader, const json_t *owner, const char *key) {
    const char *name = ldtk_text(owner, key);
    if (!*name) return (Image){0};
    return (Image){arena_text(&reader->level->arena, path_beside(reader->folder_of, name).text),
                   .named_at = reader->place.location};
}

/* A tile may have several tags, and has one class. So each tag is also a true property. */
void ldtk_tag_tile(LdtkReader *reader, UsedTileset used, int id) {
    Arena *arena = &reader->level->arena;
    const char *tag = ldtk_tag_of(reader->project, used.uid, id, 0);
    if (!tag || (*hash_map_at(&reader->is_tagged, hash_bits(0, used.first_gid + (uint32_t)id)))++)
        return;
    Tile tile = {id, arena_text(arena, tag), .location = used.tileset->location};
    for (int nth = 0; (tag = ldtk_tag_of(reader->project, used.uid, id, nth)); nth++)
        *LIST_PUSH(arena, &tile.properties) =
            (Property){arena_text(arena, tag), "true", tile.location, "bool"};
    *LIST_PUSH(arena, &used.tileset->tiles) = tile;
}

static int by_id(const void *a, const void *b) {
    return ((const Tile *)a)->id - ((const Tile *)b)->id;
}

void ldtk_sort_tiles(LdtkReader *reader) {
    for (int i = 0; i < reader->tilesets.count; i++) {
        const Tileset *tileset = reader->tilesets.items[i].tileset;
        if (tileset && tileset->tiles.count)
            qsort(tileset->tiles.items, (size_t)tileset->tiles.count, sizeof(Tile), by_id);
    }
}

/* Unlike Tiled, LDtk counts a tile that the picture's edge cuts through. */
static int count_tiles(const Tileset *tileset, int length) {
    int step = tileset->tile_width + tileset->spacing;
    return greater_int(1, (length - 2 * tileset->margin + step - 1) / step);
}

static UsedTileset read_tileset(LdtkReader *reader, const json_t *json) {
    Level *level = reader->level;
    LdtkPlace place = reader->place;
    Tileset *tileset = ARENA_NEW(&level->arena, Tileset, 1);
    tileset->image = ldtk_image(reader, json, "relPath");
    if (!tileset->image.path) return (UsedTileset){0};
    tileset->name = arena_text(&level->arena, ldtk_text(json, "identifier"));
    tileset->location = place.location;
    tileset->tile_width = tileset->tile_height =
        (int)ldtk_number(place, json, "tileGridSize", 16, 1, MAX_TILE_SIZE);
    tileset->margin = (int)ldtk_number(place, json, "padding", 0, 0, MAX_TILE_SIZE);
    tileset->spacing = (int)ldtk_number(place, json, "spacing", 0, 0, MAX_TILE_SIZE);
    tileset->columns =
        count_tiles(tileset, (int)ldtk_number(place, json, "pxWid", 0, 0, MAX_IMAGE_SIDE));
    UsedTileset used = {
        tileset, FIRST_GID + reader->next_gid,
        count_tiles(tileset, (int)ldtk_number(place, json, "pxHei", 0, 0, MAX_IMAGE_SIDE))};
    reader->next_gid += (uint32_t)(tileset->columns * used.rows);
    if (FIRST_GID + reader->next_gid >= GID_COUNT) {
        reader->gave_up = !fail(place.problems, place.location,
                                "its tilesets are over the limit of %d tiles", GID_COUNT);
        return (UsedTileset){0};
    }
    used.uid = json_integer_value(json_object_get(json, "uid"));
    *LIST_PUSH(&level->arena, &level->tilesets) = tileset;
    *LIST_PUSH(&level->arena, &level->ranges) = (TilesetRange){used.first_gid, tileset};
    return used;
}

UsedTileset ldtk_use_tileset(LdtkReader *reader, const json_t *definition) {
    uint64_t key = hash_bits(0, (uint64_t)json_integer_value(json_object_get(definition, "uid")));
    if (!definition || reader->gave_up) return (UsedTileset){0};
    if (!hash_map_get(&reader->tileset_of, key)) {
        UsedTileset used = read_tileset(reader, definition);
        *LIST_PUSH(&reader->scratch, &reader->tilesets) = used;
        *hash_map_at(&reader->tileset_of, key) = reader->tilesets.count;
    }
    return reader->tilesets.items[hash_map_get(&reader->tileset_of, key) - 1];
}

static TileUse use_picture(LdtkReader *reader, Image image, PixelRect part) {
    Level *level = reader->level;
    if (!reader->pictures) {
        reader->pictures = ARENA_NEW(&level->arena, Tileset, 1);
        *reader->pictures =
            (Tileset){"", .tile_width = 1, .tile_height = 1, .location = reader->place.location};
        *LIST_PUSH(&level->arena, &level->tilesets) = reader->pictures;
    }
    Tileset *pictures = reader->pictures;
    uint64_t key = hash_int(hash_int(hash_text(0, image.path), part.x), part.y);
    int *number =
        hash_map_at(&reader->picture_of, hash_int(hash_int(key, part.width), part.height));
    if (!*number) {
        Tile tile = {pictures->tiles.count, "", .image = image, .part = part,
                     .location = pictures->location};
        *LIST_PUSH(&level->arena, &pictures->tiles) = tile;
        *number = pictures->tiles.count;
    }
    return (TileUse){pictures, *number - 1};
}

Object *ldtk_add_picture(LdtkReader *reader, Layer *layer, Image image, PixelRect part, Box box) {
    Object *object = LIST_PUSH(&reader->level->arena, &layer->scenery);
    *object = (Object){.name = "",
                       .class = "",
                       .shape = SHAPE_TILE,
                       .position = box.min,
                       .size = box_size(box),
                       .opacity = 1,
                       .hidden = part.width < 1 || part.height < 1,
                       .tile = use_picture(reader, image, part),
                       .location = reader->place.location};
    if (++reader->picture_count > MAX_LDTK_PICTURES && !reader->gave_up)
        reader->gave_up = !fail(reader->place.problems, reader->place.location,
                                "over the limit of %d pictures off the grid", MAX_LDTK_PICTURES);
    return object;
}
