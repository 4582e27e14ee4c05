#include "shell/map_view.h"

const Colour MAP_ROOM_EDGE = {180, 180, 204, 255}, MAP_ROOM_FILL = {78, 59, 115, 255},
             MAP_MARKED_FILL = {58, 110, 112, 255};

static Vec2 rounded(Vec2 point) { return vec(round(point.x), round(point.y)); }

MapView map_view_open(Shell *shell, Box panel, Vec2 centre, double scale) {
    ui_panel(shell, panel);
    return (MapView){shell, panel, rounded(vec_along(box_centre(panel), centre, -scale)), scale};
}

double map_view_scale_to_fit(Box panel, Box area) {
    Vec2 room = box_size(panel), size = box_size(area);
    return lesser(room.x / size.x, room.y / size.y);
}

Box map_view_box(const MapView *view, Box area) {
    return (Box){rounded(vec_along(view->origin, area.min, view->scale)),
                 rounded(vec_along(view->origin, area.max, view->scale))};
}

void map_view_fill(const MapView *view, Box on_screen, Colour colour) {
    Box box = {box_nearest(view->panel, on_screen.min), box_nearest(view->panel, on_screen.max)};
    if (box.min.x < box.max.x && box.min.y < box.max.y) ui_fill(view->shell, box, colour);
}

void map_view_room(const MapView *view, Box area, Colour edge, Colour fill) {
    Box box = map_view_box(view, area);
    map_view_fill(view, box, edge);
    map_view_fill(view, box_grow(box, -1), fill);
}

void map_view_dot(const MapView *view, Vec2 place, Colour colour) {
    const Colour outline = {24, 18, 38, 255}; /* sets it off from an icon under it */
    Box centre = map_view_box(view, (Box){place, place});
    map_view_fill(view, box_grow(centre, 2), outline);
    map_view_fill(view, box_grow(centre, 1), colour);
}
