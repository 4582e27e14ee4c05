#include "platform/graphics/chart.h"

#include "core/text.h"

static const Colour GRID = {52, 44, 74, 255}, AXIS = {130, 120, 156, 255},
                    LABEL = {170, 160, 190, 255};
static const Colour INKS[] = {{255, 200, 40, 255},  {70, 200, 255, 255}, {255, 110, 200, 255},
                              {120, 240, 110, 255}, {255, 130, 70, 255}, {190, 160, 255, 255}};

/* In pixels: the room for titles and labels, and the least between two lines of the grid. */
static const Box MARGINS = {{34, 24}, {12, 20}};
static const double LEAST_SPACING = 26, LEGEND_ROW = 11;

/* Where values go on the picture. */
typedef struct Axes {
    Box values, area;
    Vec2 scale;
    bool is_map;
} Axes;

static Vec2 to_canvas(const Axes *axes, Vec2 value) {
    double down = axes->is_map ? value.y - axes->values.min.y : axes->values.max.y - value.y;
    return vec_add(axes->area.min,
                   vec((value.x - axes->values.min.x) * axes->scale.x, down * axes->scale.y));
}

static Axes fit(const Chart *chart, Box area) {
    Box values = {{0, 0}, {1e-3, 1e-3}};
    for (const Series *each = chart->series; each < chart->series + chart->series_count; each++)
        if (each->count) values = box_union(values, box_of_points(each->points, each->count));
    Vec2 slack = vec_scale(box_size(values), 0.08);
    values.max = vec_add(values.max, slack);
    if (values.min.y < 0) values.min.y -= slack.y;

    area = (Box){vec_add(area.min, MARGINS.min), vec_sub(area.max, MARGINS.max)};
    Vec2 room = box_size(area),
         scale = vec(room.x / box_size(values).x, room.y / box_size(values).y);
    if (chart->tile > 0) {
        scale.x = scale.y = lesser(scale.x, scale.y);
        values.max.x = values.min.x + room.x / scale.x;
        values.min.y = values.max.y - room.y / scale.y;
    }
    return (Axes){values, area, scale, chart->tile > 0};
}

/* Tiles go by 1, 2, 4, 8, and other values by 1, 2, 5, 10. */
static double grid_step(double tile, double scale) {
    double step = tile > 0 ? tile : 1e-4;
    for (int turn = 0; step * scale < LEAST_SPACING; turn++)
        step *= tile == 0 && turn % 3 == 1 ? 2.5 : 2;
    return step;
}

static void draw_grid(const Axes *axes, double tile, const Canvas *canvas, const Font *font) {
    Box values = axes->values, area = axes->area;
    Vec2 step = vec(grid_step(tile, axes->scale.x), grid_step(tile, axes->scale.y));
    for (int i = (int)ceil(values.min.x / step.x); i * step.x <= values.max.x; i++) {
        double x = to_canvas(axes, vec(i * step.x, 0)).x;
        ShortText label = text_format("%g", i * step.x);
        canvas_line(canvas, vec(x, area.min.y), vec(x, area.max.y), i ? GRID : AXIS);
        font_draw(font, canvas, label.text,
                  vec(x - floor(font_measure(font, label.text).x / 2), area.max.y + 14), LABEL);
    }
    for (int i = (int)ceil(values.min.y / step.y); i * step.y <= values.max.y; i++) {
        double y = to_canvas(axes, vec(0, i * step.y)).y;
        ShortText label = text_format("%g", (axes->is_map ? -i : i) * step.y);
        canvas_line(canvas, vec(area.min.x, y), vec(area.max.x, y), i ? GRID : AXIS);
        font_draw(font, canvas, label.text,
                  vec(area.min.x - 4 - font_measure(font, label.text).x, y + 5), LABEL);
    }
}

static void draw_series(const Axes *axes, const Series *series, const Canvas *canvas, Colour ink) {
    for (int i = 0; i < series->count; i++) {
        Vec2 point = to_canvas(axes, series->points[i]);
        if (i) canvas_line(canvas, to_canvas(axes, series->points[i - 1]), point, ink);
        canvas_fill(canvas, box_around(vec(round(point.x), round(point.y)), vec(1, 1)), ink);
    }
}

void chart_draw(const Chart *chart, const Canvas *canvas, const Font *font, Box area) {
    Axes axes = fit(chart, area);
    font_draw(font, canvas, chart->title, vec(axes.area.min.x, axes.area.min.y - 6),
              font->theme->caption);
    draw_grid(&axes, chart->tile, canvas, font);
    for (int i = 0; i < chart->series_count; i++) {
        const Series *series = &chart->series[i];
        Colour ink = INKS[i % COUNT_OF(INKS)];
        draw_series(&axes, series, canvas, ink);
        if (series->name)
            font_draw(font, canvas, series->name,
                      vec(axes.area.max.x - 4 - font_measure(font, series->name).x,
                          axes.area.min.y + (i + 1) * LEGEND_ROW + 2),
                      ink);
    }
}
