#include "solver/cli/route_map.h"

#include "app/output.h"
#include "platform/rendering/outlines.h"
#include "platform/rendering/renderer.h"
#include "platform/rendering/trail.h"
#include "sim/snapshot.h"

static const Colour REACHED = {60, 220, 255, 90}, MISSED = {255, 70, 80, 255};

/* Collision outlines are faint over a level's art, but enough to show a level that has no art. */
enum { OUTLINE_ALPHA = 80 };

static void draw_reached(const Canvas *canvas, const Solution *solution) {
    double side = solution->square;
    for (int i = 0; i < solution->reached.count; i++) {
        Vec2 point = solution->reached.items[i];
        Vec2 corner = vec(floor(point.x / side) * side, floor(point.y / side) * side);
        canvas_fill(canvas, (Box){corner, vec_add(corner, vec(side, side))}, REACHED);
    }
}

static void point_out(const Renderer *renderer, Box box, const char *label) {
    for (int margin = 2; margin <= 3; margin++)
        canvas_frame(renderer->canvas, box_grow(box, margin), MISSED);
    font_draw_panel(&renderer->font, renderer->canvas, label, vec(box_centre(box).x, box.min.y - 8),
                    renderer->theme->caption);
}

static void draw_route(const Renderer *renderer, World *world, const Solution *solution) {
    Snapshot start = {0};
    Trail trail = {0};
    snapshot_save(&start, world);
    for (int tick = 0; tick < solution->route.count; tick++) {
        world_tick(world, (Input[MAX_PLAYERS]){solution->route.items[tick]}, NULL);
        trail_follow(&trail, world);
    }
    trail_draw(&trail, renderer->canvas);
    if (!solution->is_solved)
        point_out(renderer, body_box(&world->entities[0].body), "came nearest");
    trail_clear(&trail);
    snapshot_restore(&start, world);
    snapshot_free(&start);
}

static void draw(Renderer *renderer, World *world, const Solution *solution) {
    renderer_begin_level(renderer, world);
    renderer_draw_map(renderer, world);
    outlines_draw_level(renderer->canvas, world, OUTLINE_ALPHA);
    draw_reached(renderer->canvas, solution);
    draw_route(renderer, world, solution);
    for (int i = 0; i < solution->undone.count; i++)
        point_out(renderer, body_box(&world->entities[solution->undone.items[i]].body),
                  "no progress");
    if (solution->waypoints_left.count)
        point_out(renderer, solution->waypoints_left.items[0], "not passed");
    for (int i = 0; i < solution->missed.count; i++)
        point_out(renderer, body_box(&world->entities[solution->missed.items[i]].body), "missed");
}

bool solve_draw_map(App *app, World *world, const Solution *solution, const char *path) {
    Canvas canvas;
    Renderer renderer = {0};
    bool fine = canvas_open_on_map(&canvas, level_bounds(world->level), world->level->path,
                                   &app->problems) &&
                app_open_renderer(app, &renderer, &canvas);
    if (fine) draw(&renderer, world, solution);
    fine = fine && output_picture(app, &canvas, path, world->level);
    renderer_close(&renderer);
    canvas_close_in_memory(&canvas);
    return fine && !app->problems.errors;
}
