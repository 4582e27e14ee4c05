#include "tools/viewer.h"

#include "platform/frame_clock.h"

static const double SPEEDS[] = {0.125, 0.25, 0.5, 1, 2, 4, 8};
static const double REST_SECONDS = 0.25;
enum { USUAL_SPEED = 3, SKIP_SECONDS = 5 };

/* After a jump in time, so many ticks are run before it, to bring the camera and effects there. */
enum { RUN_UP_TICKS = 40 };

static const Box PANEL = {{0, SCREEN_HEIGHT - 30}, {SCREEN_WIDTH, SCREEN_HEIGHT}};
static const Box BAR = {{8, SCREEN_HEIGHT - 8}, {SCREEN_WIDTH - 8, SCREEN_HEIGHT - 4}};
static const Colour DIM = {170, 160, 190, 255}, TRACK = {74, 64, 98, 255},
                    PLAYED = {255, 200, 40, 255}, FAILED = {255, 70, 80, 255};

static const char KEYS[] = "Space pause   Left/Right step   Up/Down speed   Enter take over";

typedef struct Viewer {
    Tape *tape;
    Window *window;
    Stage *stage;
    Problems *problems;
    FrameClock clock;
    int wanted_tick, speed, shown_chapter;
    bool is_paused, is_dragging, is_taken_over;
} Viewer;

/* ---- Time ---- */

static bool go_to(Viewer *viewer, int tick, bool is_cut) {
    Tape *tape = viewer->tape;
    if (!tape_seek(tape, tick, viewer->problems)) return false;
    if (viewer->shown_chapter != tape->chapter) stage_show(viewer->stage, tape->world);
    else if (is_cut) stage_cut(viewer->stage, tape->world);
    else stage_follow(viewer->stage, tape->world);
    viewer->shown_chapter = tape->chapter;
    return true;
}

static bool catch_up(Viewer *viewer) {
    Tape *tape = viewer->tape;
    int wanted = viewer->wanted_tick, ahead = wanted - tape->tick;
    if (!tape->world || ahead < 0 || ahead > RUN_UP_TICKS) {
        int start = tape->chapters.items[tape_chapter_at(tape, wanted)].first_tick;
        if (!go_to(viewer, greater_int(start, wanted - RUN_UP_TICKS), true)) return false;
    }
    while (tape->tick < wanted)
        if (!go_to(viewer, tape->tick + 1, false)) return false;
    return true;
}

static void want(Viewer *viewer, double tick) {
    viewer->wanted_tick = (int)clamp(tick, 0, viewer->tape->length);
}

static void let_time_pass(Viewer *viewer, double seconds) {
    if (viewer->is_paused || viewer->is_dragging) return;
    int rate = world_clock(viewer->tape->world).rate;
    double speed = SPEEDS[viewer->speed];
    want(viewer, viewer->wanted_tick + frame_clock_advance(&viewer->clock, seconds, rate * speed));
    viewer->is_paused = viewer->wanted_tick == viewer->tape->length;
}

/* ---- Controls ---- */

static void step(Viewer *viewer, int ticks) {
    viewer->is_paused = true;
    want(viewer, viewer->wanted_tick + ticks);
}

static void toggle_pause(Viewer *viewer) {
    viewer->is_paused = !viewer->is_paused;
    if (!viewer->is_paused && viewer->wanted_tick == viewer->tape->length) want(viewer, 0);
}

static void notice_key(Viewer *viewer, const SDL_KeyboardEvent *key) {
    int skip = SKIP_SECONDS * world_clock(viewer->tape->world).rate;
    switch (key->keysym.scancode) {
    case SDL_SCANCODE_SPACE:
        if (!key->repeat) toggle_pause(viewer);
        break;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_COMMA: step(viewer, -1); break;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_PERIOD: step(viewer, 1); break;
    case SDL_SCANCODE_UP: viewer->speed += viewer->speed + 1 < COUNT_OF(SPEEDS); break;
    case SDL_SCANCODE_DOWN: viewer->speed -= viewer->speed > 0; break;
    case SDL_SCANCODE_PAGEUP: want(viewer, viewer->wanted_tick - skip); break;
    case SDL_SCANCODE_PAGEDOWN: want(viewer, viewer->wanted_tick + skip); break;
    case SDL_SCANCODE_HOME: want(viewer, 0); break;
    case SDL_SCANCODE_END: want(viewer, viewer->tape->length); break;
    case SDL_SCANCODE_ESCAPE: viewer->window->is_closed = true; break;
    case SDL_SCANCODE_RETURN: viewer->is_taken_over = true; break;
    default: break;
    }
}

static void drag_to(Viewer *viewer, int x, int y) {
    double part = (window_to_picture(viewer->window, x, y).x - BAR.min.x) / box_size(BAR).x;
    if (viewer->is_dragging) want(viewer, round(part * viewer->tape->length));
}

static void notice(Viewer *viewer, const SDL_Event *event) {
    const SDL_MouseButtonEvent *click = &event->button;
    devices_notice(&viewer->window->devices, event);
    if (viewer->is_taken_over) return;
    if (event->type == SDL_KEYDOWN) notice_key(viewer, &event->key);
    if (event->type == SDL_MOUSEMOTION) drag_to(viewer, event->motion.x, event->motion.y);
    if (event->type == SDL_MOUSEBUTTONUP) viewer->is_dragging = false;
    if (event->type != SDL_MOUSEBUTTONDOWN) return;
    viewer->is_dragging = box_holds(PANEL, window_to_picture(viewer->window, click->x, click->y));
    drag_to(viewer, click->x, click->y);
}

/* ---- Drawing ---- */

static double bar_x(const Tape *tape, int tick) {
    return BAR.min.x + box_size(BAR).x * tick / greater_int(1, tape->length);
}

static void draw_mark(const Canvas *screen, double x, Colour colour) {
    canvas_fill(screen, (Box){{x - 1, BAR.min.y - 2}, {x + 1, BAR.max.y + 2}}, colour);
}

static void draw_bar(const Tape *tape, const Canvas *screen) {
    canvas_fill(screen, BAR, TRACK);
    canvas_fill(screen, (Box){BAR.min, {bar_x(tape, tape->tick), BAR.max.y}}, PLAYED);
    for (int i = 1; i < tape->chapters.count; i++)
        draw_mark(screen, bar_x(tape, tape->chapters.items[i].start), DIM);
    if (tape->failed_tick >= 0) draw_mark(screen, bar_x(tape, tape->failed_tick), FAILED);
    draw_mark(screen, bar_x(tape, tape->tick), PALETTE_CAPTION);
}

static Words describe_buttons(const World *world) {
    Words held = {""};
    for (int bit = 0; world->game->buttons[bit].name; bit++)
        if (input_held(world->state.inputs[0]) >> bit & 1)
            text_add_item(&held, world->game->buttons[bit].name);
    return held;
}

static void draw(const Viewer *viewer) {
    const Tape *tape = viewer->tape;
    const Font *font = &viewer->stage->font;
    bool is_still = viewer->is_paused || viewer->is_dragging;
    stage_draw(viewer->stage, tape->world, is_still ? 1 : frame_clock_blend(&viewer->clock));

    Canvas screen = stage_screen(viewer->stage);
    canvas_fill(&screen, PANEL, PALETTE_DARK(215));
    draw_bar(tape, &screen);
    Words status = words("%d / %d   %gx%s", tape->tick, tape->length, SPEEDS[viewer->speed],
                         viewer->is_paused ? "   paused" : "");
    Words held = describe_buttons(tape->world);
    double baseline = BAR.min.y - 6;
    font_draw(font, &screen, status.text, vec(BAR.min.x, baseline), PALETTE_CAPTION);
    font_draw(font, &screen, held.text, vec(BAR.max.x - font_measure(font, held.text).x, baseline),
              PLAYED);
    if (is_still || tape->tick < 3 * world_clock(tape->world).rate)
        font_draw_panel(font, &screen, KEYS, vec(SCREEN_WIDTH / 2.0, PANEL.min.y - 4), DIM);
}

ViewerEnd viewer_run(Tape *tape, Window *window, Stage *stage, Problems *problems) {
    Viewer viewer = {tape, window, stage, problems, .speed = USUAL_SPEED, .shown_chapter = -1};
    bool is_fine = catch_up(&viewer);
    while (is_fine && !window->is_closed && !viewer.is_taken_over) {
        draw(&viewer);
        let_time_pass(&viewer, window_present(window));
        if (viewer.is_paused || window->is_minimised) window_rest(REST_SECONDS);
        for (SDL_Event event; window_next_event(window, &event);) notice(&viewer, &event);
        is_fine = catch_up(&viewer);
    }
    return !is_fine ? VIEWER_BROKEN : window->is_closed ? VIEWER_CLOSED : VIEWER_TAKEN_OVER;
}
