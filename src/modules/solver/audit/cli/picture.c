/* The picture that `audit --map` draws. */
#include "app/output.h"
#include "platform/rendering/outlines.h"
#include "platform/rendering/renderer.h"
#include "solver/audit/cli/auditing.h"

static const Colour BACKGROUND = {18, 16, 28, 255}, SHADE = {10, 8, 24, 90},
                    TEXT = {240, 240, 240, 255}, FOOTHOLD = {70, 220, 255, 255},
                    WAY = {255, 255, 255, 170}, MEANT = {170, 170, 170, 255};
static const Colour FAULT_COLOURS[FAULT_KIND_COUNT] = {[FAULT_TRAP] = {255, 90, 220, 255},
                                                       [FAULT_DEATH_LOOP] = {255, 80, 80, 255},
                                                       [FAULT_OUT_OF_VIEW] = {130, 170, 255, 255},
                                                       [FAULT_BLIND_HAZARD] = {255, 220, 70, 255},
                                                       [FAULT_UNREACHABLE] = {120, 255, 140, 255}};

/* The heat map's steps: deaths in a square in the mean run, and their colours. */
static const double HEAT_STEPS[] = {0.001, 0.01, 0.1, 1};
static const Colour HEAT_COLOURS[] = {
    {255, 240, 120, 130}, {255, 180, 50, 180}, {255, 90, 30, 215}, {220, 0, 40, 240}};

/* In pixels. */
static const double HEAT_SQUARE = 16, MARGIN = 8, LINE = 14, LEAST_WIDTH = 560, MARK = 10;

enum { OUTLINE_ALPHA = 120, LEGEND_LINES = 3 };

/* The part of a room to draw: all of it, and any finding that is outside it. */
static Box view_of(const Audit *audit, int room) {
    Box view = level_bounds(audit->rooms.items[room].level);
    for (int i = 0; i < audit->findings.count; i++) {
        AuditPlace place = audit->findings.items[i].place;
        Vec2 point = vec(round(place.point.x), round(place.point.y));
        if (place.room == room && audit->findings.items[i].kind == FAULT_OUT_OF_VIEW)
            view = box_union(view, box_around(point, vec(4 * MARK, 4 * MARK)));
    }
    return view;
}

/* The rooms of a world are where it has them. Any others go below, in rows. Returns the box around
 * them all. */
static Box lay_out(const Audit *audit, Vec2 *offsets) {
    const char *world = audit->rooms.items[0].level->world;
    Box all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int pass = 0; pass < 2; pass++) {
        Vec2 next = isinf(all.min.x) ? vec(0, 0) : vec(all.min.x, all.max.y + MARGIN);
        for (int i = 0; i < audit->rooms.count; i++) {
            const Level *level = audit->rooms.items[i].level;
            Box view = view_of(audit, i);
            bool is_placed = world && level->world && level->is_listed &&
                             text_is(path_name(world), path_name(level->world));
            if (is_placed == pass) continue;
            offsets[i] = is_placed ? level->origin : vec_sub(next, view.min);
            all = box_union(all, box_shift(view, offsets[i]));
            next.x += box_size(view).x + MARGIN;
            if (next.x - all.min.x > 4 * LEAST_WIDTH) next = vec(all.min.x, all.max.y + MARGIN);
        }
    }
    return all;
}

static bool draw_room(App *app, const Audit *audit, int room, const Canvas *sheet, Vec2 offset) {
    const Level *level = audit->rooms.items[room].level;
    Problems repeated = {0};
    World *world = world_new(
        (WorldSetup){app->game, level, &app->tuning.values, .players = room == 0}, &repeated);
    problems_clear(&repeated);
    Canvas canvas = {0};
    Renderer renderer = {0};
    bool fine = world &&
                canvas_open_on_map(&canvas, level_bounds(level), level->path, &app->problems) &&
                app_open_renderer(app, &renderer, &canvas);
    if (fine) {
        renderer_begin_level(&renderer, world);
        renderer_draw_map(&renderer, world);
        canvas_fill(&canvas, canvas.view, SHADE);
        outlines_draw_level(&canvas, world,
                            level->tilesets.count ? OUTLINE_ALPHA / 6 : OUTLINE_ALPHA);
        SDL_RenderFlush(canvas.renderer);
        SDL_RenderFlush(sheet->renderer);
        Vec2 corner = vec_sub(vec_add(canvas.view.min, offset), sheet->view.min);
        SDL_BlitSurface(canvas.surface, NULL, sheet->surface,
                        &(SDL_Rect){(int)corner.x, (int)corner.y});
    }
    renderer_close(&renderer);
    canvas_close_in_memory(&canvas);
    world_free(world);
    return fine;
}

static Vec2 on_sheet(const Vec2 *offsets, AuditPlace place) {
    return vec_add(offsets[place.room], place.point);
}

static void draw_heat(const Canvas *sheet, const Audit *audit, const Vec2 *offsets) {
    Arena arena = {0};
    HashMap index_of = {0};
    LIST(DeathSpot) squares = {ARENA_NEW(&arena, DeathSpot, audit->deaths.count)};
    for (int i = 0; i < audit->deaths.count; i++) {
        Vec2 cell = vec_scale(on_sheet(offsets, audit->deaths.items[i].place), 1 / HEAT_SQUARE);
        cell = vec(floor(cell.x - SKIN), floor(cell.y - SKIN));
        int *number = hash_map_at(&index_of, hash_real(hash_real(0, cell.x), cell.y));
        if (!*number) {
            squares.items[squares.count++].place.point = vec_scale(cell, HEAT_SQUARE);
            *number = squares.count;
        }
        squares.items[*number - 1].deaths += audit->deaths.items[i].deaths;
    }
    for (int i = 0; i < squares.count; i++) {
        int step = COUNT_OF(HEAT_STEPS) - 1;
        while (step > 0 && squares.items[i].deaths < HEAT_STEPS[step]) step--;
        Vec2 corner = squares.items[i].place.point;
        canvas_fill(sheet, (Box){corner, vec_add(corner, vec(HEAT_SQUARE, HEAT_SQUARE))},
                    HEAT_COLOURS[step]);
    }
    hash_map_free(&index_of);
    arena_free(&arena);
}

static void draw_search(const Canvas *sheet, const Audit *audit, const Vec2 *offsets) {
    for (int i = 0; i < audit->footholds.count; i++)
        canvas_fill(sheet, box_on_feet(on_sheet(offsets, audit->footholds.items[i]), vec(2, 2)),
                    FOOTHOLD);
    for (int i = 1; i < audit->way.count; i++) {
        Vec2 from = on_sheet(offsets, audit->way.items[i - 1]),
             to = on_sheet(offsets, audit->way.items[i]);
        if (vec_length(vec_sub(to, from)) < 2 * HEAT_SQUARE)
            canvas_line(sheet, vec_sub(from, vec(0, 4)), vec_sub(to, vec(0, 4)), WAY);
    }
}

static void draw_mark(const Canvas *sheet, Vec2 centre, double half, Colour colour) {
    for (int margin = 0; margin < 2; margin++)
        canvas_frame(sheet, box_around(centre, vec(half - margin, half - margin)), colour);
}

static void draw_labels(const Renderer *renderer, const Audit *audit, const Vec2 *offsets) {
    for (int i = 0; i < audit->stretches.count; i++) {
        const Stretch *stretch = &audit->stretches.items[i];
        font_draw_panel(&renderer->font, renderer->canvas,
                        text_format("%.2f", stretch->deaths).text,
                        vec_sub(on_sheet(offsets, stretch->from), vec(0, 4 * MARK)), TEXT);
    }
    for (int i = 0; i < audit->findings.count; i++) {
        const AuditFinding *finding = &audit->findings.items[i];
        Colour colour = finding->is_intended ? MEANT : FAULT_COLOURS[finding->kind];
        Vec2 centre = on_sheet(offsets, finding->place);
        draw_mark(renderer->canvas, centre, MARK, colour);
        font_draw_panel(&renderer->font, renderer->canvas,
                        text_format("%d %s", i + 1, fault_name(finding->kind)).text,
                        vec_sub(centre, vec(0, MARK + 2)), colour);
    }
}

/* Draws a swatch, unless it is invisible, and its meaning. Moves the pen past them. */
static void draw_key(const Renderer *renderer, Vec2 *pen, Colour colour, Vec2 size,
                     const char *text) {
    Vec2 centre = vec_add(*pen, vec(MARK / 2, -MARK / 2));
    if (size.x > 0) canvas_fill(renderer->canvas, box_around(centre, vec_scale(size, 0.5)), colour);
    else if (colour.alpha) draw_mark(renderer->canvas, centre, MARK / 2, colour);
    if (colour.alpha) pen->x += MARK + 3;
    font_draw(&renderer->font, renderer->canvas, text, *pen, TEXT);
    pen->x += font_measure(&renderer->font, text).x + MARK;
}

static void draw_legend(const Renderer *renderer, const Audit *audit, Vec2 corner) {
    const Vec2 none = vec(0, 0);
    Vec2 pen = vec_add(corner, vec(MARGIN, LINE));
    draw_key(renderer, &pen, (Colour){0}, none, "Findings:");
    for (FaultKind kind = 0; kind < FAULT_KIND_COUNT; kind++)
        draw_key(renderer, &pen, FAULT_COLOURS[kind], none, fault_name(kind));
    draw_key(renderer, &pen, MEANT, none, "intended");
    pen = vec_add(corner, vec(MARGIN, 2 * LINE));
    draw_key(renderer, &pen, (Colour){0}, none, "Deaths in the mean run:");
    for (int i = 0; i < COUNT_OF(HEAT_STEPS); i++)
        draw_key(
            renderer, &pen, HEAT_COLOURS[i], vec(MARK, MARK),
            (i ? text_format("%g or more", HEAT_STEPS[i]) : text_format("under %g", HEAT_STEPS[1]))
                .text);
    if (audit->stretches.count)
        draw_key(renderer, &pen, (Colour){0}, none,
                 text_format("%.2f in all", audit->difficulty).text);
    pen = vec_add(corner, vec(MARGIN, 3 * LINE));
    draw_key(renderer, &pen, FOOTHOLD, vec(2, 2), "foothold");
    draw_key(renderer, &pen, WAY, vec(MARK, 1), "the imperfect player's way");
    draw_key(renderer, &pen, (Colour){0}, none,
             "A number is the deaths until the next checkpoint.");
}

bool audit_draw_map(App *app, const Audit *audit, const char *path) {
    Arena arena = {0};
    Vec2 *offsets = ARENA_NEW(&arena, Vec2, audit->rooms.count);
    Box rooms = lay_out(audit, offsets), view = rooms;
    view.max = vec(greater(view.max.x, view.min.x + LEAST_WIDTH),
                   view.max.y + LEGEND_LINES * LINE + MARGIN);
    const Level *first = audit->rooms.items[0].level;
    Canvas sheet;
    Renderer renderer = {0};
    bool fine = canvas_open_on_map(&sheet, view, first->path, &app->problems) &&
                app_open_renderer(app, &renderer, &sheet);
    if (fine) canvas_clear(&sheet, BACKGROUND);
    for (int i = 0; i < audit->rooms.count && fine; i++)
        fine = draw_room(app, audit, i, &sheet, offsets[i]);
    if (fine) {
        draw_heat(&sheet, audit, offsets);
        draw_search(&sheet, audit, offsets);
        draw_labels(&renderer, audit, offsets);
        draw_legend(&renderer, audit, vec(rooms.min.x, rooms.max.y));
    }
    fine = fine && output_picture(app, &sheet, path, first);
    renderer_close(&renderer);
    canvas_close_in_memory(&sheet);
    arena_free(&arena);
    return fine && !app->problems.errors;
}
