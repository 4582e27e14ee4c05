#include "shell/screens/viewer.h"

static const double SPEEDS[] = {0.125, 0.25, 0.5, 1, 2, 4, 8};
enum { USUAL_SPEED = 3, SKIP_SECONDS = 5 };

/* A seek lands this many ticks early and runs on from there, so that the camera and the effects
 * have settled. */
enum { RUN_UP_TICKS = 40 };

static const Box PANEL = {{0, SCREEN_HEIGHT - 30}, {SCREEN_WIDTH, SCREEN_HEIGHT}};
static const Box BAR = {{8, SCREEN_HEIGHT - 8}, {SCREEN_WIDTH - 8, SCREEN_HEIGHT - 4}};
static const Colour DIM = {170, 160, 190, 255}, TRACK = {74, 64, 98, 255},
                    CURSOR = {255, 236, 200, 255}, PLAYED = {255, 200, 40, 255},
                    FAILED = {255, 70, 80, 255};

typedef struct Viewer {
    ViewerSetup setup;
    Timeline *timeline;
    Window *window;
    Renderer *renderer;
    Problems *problems;
    FrameClock clock;
    int wanted_tick, speed, shown_chapter;
    bool is_paused, is_dragging, is_taken_over, is_closed, is_pad_used;
} Viewer;

/* ---- Time ---- */

static bool go_to(Viewer *viewer, int tick, bool is_cut) {
    Timeline *timeline = viewer->timeline;
    if (!timeline_seek(timeline, tick, viewer->problems)) return false;
    if (viewer->shown_chapter != timeline->chapter)
        renderer_begin_level(viewer->renderer, timeline->world);
    else if (is_cut) renderer_reset_camera(viewer->renderer, timeline->world);
    else renderer_after_tick(viewer->renderer, timeline->world);
    viewer->shown_chapter = timeline->chapter;
    return true;
}

static bool catch_up(Viewer *viewer) {
    Timeline *timeline = viewer->timeline;
    int wanted = viewer->wanted_tick, ahead = wanted - timeline->tick;
    if (!timeline->world || ahead < 0 || ahead > RUN_UP_TICKS) {
        int start = timeline->chapters.items[timeline_chapter_at(timeline, wanted)].first_tick;
        if (!go_to(viewer, greater_int(start, wanted - RUN_UP_TICKS), true)) return false;
    }
    while (timeline->tick < wanted)
        if (!go_to(viewer, timeline->tick + 1, false)) return false;
    return true;
}

static void want(Viewer *viewer, double tick) {
    viewer->wanted_tick = (int)clamp(tick, 0, viewer->timeline->length);
}

static void let_time_pass(Viewer *viewer, double seconds) {
    if (viewer->is_paused || viewer->is_dragging) return;
    int rate = world_clock(viewer->timeline->world).rate;
    double speed = SPEEDS[viewer->speed];
    want(viewer, viewer->wanted_tick + frame_clock_advance(&viewer->clock, seconds, rate * speed));
    viewer->is_paused = viewer->wanted_tick == viewer->timeline->length;
}

/* ---- Controls ---- */

static void step(Viewer *viewer, int ticks) {
    viewer->is_paused = true;
    want(viewer, viewer->wanted_tick + ticks);
}

static void toggle_pause(Viewer *viewer) {
    viewer->is_paused = !viewer->is_paused;
    if (!viewer->is_paused && viewer->wanted_tick == viewer->timeline->length) want(viewer, 0);
}

static void skip(Viewer *viewer, int way) {
    want(viewer,
         viewer->wanted_tick + way * SKIP_SECONDS * world_clock(viewer->timeline->world).rate);
}

static void change_speed(Viewer *viewer, int way) {
    viewer->speed = (int)clamp(viewer->speed + way, 0, COUNT_OF(SPEEDS) - 1);
}

static void handle_pad_button(Viewer *viewer, int button) {
    viewer->is_pad_used = true;
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: toggle_pause(viewer); break;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: skip(viewer, -1); break;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: skip(viewer, 1); break;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: change_speed(viewer, 1); break;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: change_speed(viewer, -1); break;
    case SDL_CONTROLLER_BUTTON_B:
    case SDL_CONTROLLER_BUTTON_START: viewer->is_closed = true; break;
    default: break;
    }
}

static void handle_key(Viewer *viewer, const SDL_KeyboardEvent *key) {
    viewer->is_pad_used = false;
    switch (key->keysym.scancode) {
    case SDL_SCANCODE_SPACE:
        if (!key->repeat) toggle_pause(viewer);
        break;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_COMMA: step(viewer, -1); break;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_PERIOD: step(viewer, 1); break;
    case SDL_SCANCODE_UP: change_speed(viewer, 1); break;
    case SDL_SCANCODE_DOWN: change_speed(viewer, -1); break;
    case SDL_SCANCODE_PAGEUP: skip(viewer, -1); break;
    case SDL_SCANCODE_PAGEDOWN: skip(viewer, 1); break;
    case SDL_SCANCODE_HOME: want(viewer, 0); break;
    case SDL_SCANCODE_END: want(viewer, viewer->timeline->length); break;
    case SDL_SCANCODE_ESCAPE: viewer->is_closed = true; break;
    case SDL_SCANCODE_RETURN: viewer->is_taken_over = viewer->setup.ended != NULL; break;
    default: break;
    }
}

static void drag_to(Viewer *viewer, int x, int y) {
    double part = (window_to_picture(viewer->window, x, y).x - BAR.min.x) / box_size(BAR).x;
    if (viewer->is_dragging) want(viewer, round(part * viewer->timeline->length));
}

static void handle_control(Viewer *viewer, const SDL_Event *event) {
    const SDL_MouseButtonEvent *click = &event->button;

    if (viewer->is_taken_over) return;
    if (event->type == SDL_KEYDOWN) handle_key(viewer, &event->key);
    if (event->type == SDL_CONTROLLERBUTTONDOWN) handle_pad_button(viewer, event->cbutton.button);
    if (event->type == SDL_MOUSEMOTION) drag_to(viewer, event->motion.x, event->motion.y);
    if (event->type == SDL_MOUSEBUTTONUP) viewer->is_dragging = false;
    if (event->type != SDL_MOUSEBUTTONDOWN) return;
    viewer->is_dragging = box_holds(PANEL, window_to_picture(viewer->window, click->x, click->y));
    drag_to(viewer, click->x, click->y);
}

/* ---- Drawing ---- */

static double bar_x(const Timeline *timeline, int tick) {
    return BAR.min.x + box_size(BAR).x * tick / greater_int(1, timeline->length);
}

static void draw_mark(const Canvas *screen, double x, Colour colour) {
    canvas_fill(screen, (Box){{x - 1, BAR.min.y - 2}, {x + 1, BAR.max.y + 2}}, colour);
}

static void draw_bar(const Timeline *timeline, const Canvas *screen) {
    canvas_fill(screen, BAR, TRACK);
    canvas_fill(screen, (Box){BAR.min, {bar_x(timeline, timeline->tick), BAR.max.y}}, PLAYED);
    for (int i = 1; i < timeline->chapters.count; i++)
        draw_mark(screen, bar_x(timeline, timeline->chapters.items[i].first_tick), DIM);
    if (timeline->failed_tick >= 0)
        draw_mark(screen, bar_x(timeline, timeline->failed_tick), FAILED);
    draw_mark(screen, bar_x(timeline, timeline->tick), CURSOR);
}

static ShortText describe_buttons(const World *world) {
    ShortText held = {""};
    for (int bit = 0; game_button(world->game, bit); bit++)
        if (input_held(world->state.inputs[0]) >> bit & 1)
            text_add_item(&held, game_button(world->game, bit)->name);
    return held;
}

static const char *describe_controls(const Viewer *viewer) {
    if (viewer->is_pad_used) return N_("A pause   Left/Right skip   Up/Down speed   B back");
    return viewer->setup.ended
               ? N_("Space pause   Left/Right step   Up/Down speed   Enter take over")
               : N_("Space pause   Left/Right step   Up/Down speed   Esc back");
}

static void draw_viewer(const Viewer *viewer) {
    const Timeline *timeline = viewer->timeline;
    const Font *font = &viewer->renderer->font;
    bool is_still = viewer->is_paused || viewer->is_dragging;
    renderer_draw(viewer->renderer, timeline->world,
                  is_still ? 1 : frame_clock_blend(&viewer->clock));

    Canvas screen = renderer_screen_canvas(viewer->renderer);
    canvas_fill(&screen, PANEL, colour_with_alpha(font->theme->panel, 215));
    draw_bar(timeline, &screen);
    ShortText status =
        text_format("%d / %d   %gx   %s", timeline->tick, timeline->length, SPEEDS[viewer->speed],
                    viewer->is_paused ? renderer_translate(viewer->renderer, N_("paused")) : "");
    ShortText held = describe_buttons(timeline->world);
    double baseline = BAR.min.y - 6;
    font_draw(font, &screen, status.text, vec(BAR.min.x, baseline), CURSOR);
    font_draw(font, &screen, held.text, vec(BAR.max.x - font_measure(font, held.text).x, baseline),
              PLAYED);
    if (is_still || timeline->tick < 3 * world_clock(timeline->world).rate)
        renderer_draw_text(viewer->renderer, &screen,
                           &(DrawItem){DRAW_TEXT,
                                       .position = vec(SCREEN_WIDTH / 2.0, PANEL.min.y - 4),
                                       .text = describe_controls(viewer), .colour = DIM});
}

/* ---- The screen ---- */

static const Screen VIEWER_SCREEN;

static Viewer *viewer_of(const Shell *shell) { return screen_state(shell, &VIEWER_SCREEN); }

static void end(Shell *shell, ViewerEnd how) {
    ViewerSetup setup = viewer_of(shell)->setup;
    screen_pop(shell);
    if (setup.ended) setup.ended(shell, setup.context, how);
}

/* The renderer goes back to the level that was being played, which may be paused below. */
static void leave(Shell *shell) {
    if (play_world(shell)) renderer_begin_level(&shell->renderer, play_world(shell));
}

static bool handle_event(Shell *shell, const SDL_Event *event) {
    handle_control(viewer_of(shell), event);
    return false;
}

static void update(Shell *shell, double seconds) {
    Viewer *viewer = viewer_of(shell);
    if (!viewer->is_taken_over) let_time_pass(viewer, seconds);
    if (!catch_up(viewer)) end(shell, VIEWER_BROKEN);
    else if (viewer->is_closed || shell->window.is_closed) end(shell, VIEWER_CLOSED);
    else if (viewer->is_taken_over) end(shell, VIEWER_TAKEN_OVER);
}

static void draw(Shell *shell) { draw_viewer(viewer_of(shell)); }

static bool is_animated(const Shell *shell) { return !viewer_of(shell)->is_paused; }

static const Screen VIEWER_SCREEN = {
    .name = "viewer",
    .state_size = sizeof(Viewer),
    .leave = leave,
    .handle_event = handle_event,
    .update = update,
    .draw = draw,
    .is_animated = is_animated,
};

void viewer_open(Shell *shell, ViewerSetup setup) {
    Viewer *viewer = screen_push(shell, &VIEWER_SCREEN);
    *viewer = (Viewer){setup,
                       setup.timeline,
                       &shell->window,
                       &shell->renderer,
                       &shell->app->problems,
                       .speed = USUAL_SPEED,
                       .shown_chapter = -1,
                       .is_pad_used = shell->window.devices.last_pad != NULL};
    shell->screens.wipe.progress = 1;
    if (!catch_up(viewer)) end(shell, VIEWER_BROKEN);
}

bool viewer_is_open(const Shell *shell) { return viewer_of(shell) != NULL; }
