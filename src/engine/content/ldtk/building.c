/* Adds layers and cells to the level that is being loaded, within the limits. */
#include "content/ldtk/reader.h"

Layer *ldtk_add_layer(LdtkReader *reader, LayerKind kind, const Layer *model) {
    Layer *layer = level_add_layer(reader->level, kind, "");
    layer->hidden = model->hidden;
    layer->opacity = model->opacity;
    layer->offset = model->offset;
    layer->grid = model->grid;
    layer->parallax = model->parallax;
    layer->scales_with_parallax = model->scales_with_parallax;
    if (reader->level->layers.count > MAX_LDTK_LAYERS && !reader->gave_up) {
        fail(reader->place.problems, reader->place.location,
             "over the limit of %d layers, IntGrid values and depths of stacked tiles",
             MAX_LDTK_LAYERS);
        reader->gave_up = true;
    }
    return layer;
}

void ldtk_set_cell(LdtkReader *reader, Layer *layer, int x, int y, uint32_t gid) {
    if (reader->gave_up) return;
    LdtkPlace place = reader->place;
    if (greater(fabs((double)x), fabs((double)y)) > MAX_TILE_COORDINATE) {
        reader->gave_up =
            !fail(place.problems, place.location,
                  "a tile is past the limit of %d cells from the corner", MAX_TILE_COORDINATE);
        return;
    }
    reader->chunks -= layer->cells.chunks.count;
    cells_set(&layer->cells, &reader->level->arena, x, y, gid);
    reader->chunks += layer->cells.chunks.count;
    if (reader->chunks > MAX_LDTK_CHUNKS)
        reader->gave_up = !fail(place.problems, place.location,
                                "its layers are over the limit of %d areas of %d x %d cells",
                                MAX_LDTK_CHUNKS, CHUNK_SIDE, CHUNK_SIDE);
}
