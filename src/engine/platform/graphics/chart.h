/* Line charts, for `measure --plot`. */
#pragma once

#include "platform/graphics/font.h"

#define CHART_BACKGROUND ((Colour){24, 18, 38, 255})

typedef struct Series {
    const char *name; /* for the legend; may be NULL */
    const Vec2 *points;
    int count;
} Series;

typedef struct Chart {
    const char *title;
    const Series *series;
    int series_count;
    /* If not 0, it shows a piece of a map: y points down, both axes have one scale, and the grid is
     * of tiles of this size. */
    double tile;
} Chart;

/* Draws a chart, with its axes and legend, in `area`. */
void chart_draw(const Chart *chart, const Canvas *canvas, const Font *font, Box area);
