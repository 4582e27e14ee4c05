/* Where Tiled puts things: anchors, flips, offsets, scaling and rotation.
 *
 * A tile's transform maps the pixels of its own picture to the map's. Drawing sends the
 * picture's corners through it, and collision sends the tile's shapes. */
#pragma once

#include "content/level.h"

/* The size of the tile's picture; the grid's if that is not known. */
Vec2 tile_size(const Level *level, TileUse use);

/* The size of a layer's cells. */
Vec2 layer_grid(const Level *level, const Layer *layer);

/* The tile's rectangle on its tileset's picture; empty if the picture is too small to hold it. The
 * caller gives the picture's real size, since old files do not record it. */
PixelRect tile_part_of_sheet(TileUse use, int picture_width, int picture_height);

/* The tile that an animated one shows at this time. */
TileUse tile_at_time(TileUse use, double seconds);

/* The transform of a tile in the cell (x, y) of a layer. */
Transform place_cell(const Level *level, const Layer *layer, TileUse use, int x, int y);

/* Where the cell (x, y) of a layer is on the map. */
Box cell_box(const Level *level, const Layer *layer, int x, int y);

/* The painted cells of a tile layer that a box on the map meets. */
CellRange layer_cells_in(const Level *level, const Layer *layer, Box box);

/* The transform of a tile object's picture. */
Transform place_tile_object(const Level *level, const Object *object);

/* From the object's own coordinates, in which its anchor is (0, 0), to the map. */
Transform place_object(const Object *object);

/* Where a polygon's or a line's point is on the map. */
Vec2 object_point(const Object *object, int index);

/* The upright box around an object as it lies on the map. */
Box object_bounds(const Level *level, const Object *object);

/* Where a character placed as this object stands: its bottom centre, or the point itself. */
Vec2 object_feet(const Level *level, const Object *object);
