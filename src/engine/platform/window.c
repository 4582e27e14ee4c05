#include "platform/window.h"

#include "platform/host.h"

/* With no display, SDL falls back on a driver that shows nothing, and the game would seem to hang.
 */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") ||
           !(text_is(driver, "offscreen") || text_is(driver, "dummy"));
}

static int starting_scale(int width, int height) {
    const double share = 0.85;
    SDL_Rect desk;
    if (SDL_GetDisplayUsableBounds(0, &desk) != 0) return 2;
    return greater_int(1, (int)lesser(share * desk.w / width, share * desk.h / height));
}

/* SDL reads these as it starts. An environment variable of the same name wins over each. */
static void set_hints(void) {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"); /* or Windows would blur it */
    /* Without these, PlayStation pads do not rumble over Bluetooth. */
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    /* Buttons go by position, so that "a" is the bottom one on Nintendo's pads too. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
}

static bool create(Window *window, const char *title) {
    set_hints();
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) return false;
    if (!has_display()) {
        SDL_SetError("there is no display");
        return false;
    }
    int scale = starting_scale(window->width, window->height);
    /* In a browser the page sets the size. On a desktop SDL may make the window again to suit its
     * renderer, which would flicker and lose key presses, so it stays hidden until then. */
    Uint32 flags =
        IN_BROWSER ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    window->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      window->width * scale, window->height * scale, flags);
    if (!window->window) return false;
    SDL_Renderer *renderer = window->canvas.renderer = SDL_CreateRenderer(
        window->window, -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE);
    if (!renderer) return false;
    SDL_ShowWindow(window->window);
    window->canvas.display_scale = scale;
    return canvas_make_target(&window->canvas, window->width, window->height, 1);
}

bool window_open(Window *window, const char *title, int width, int height, const Game *game,
                 Problems *problems) {
    *window = (Window){.width = width, .height = height};
    devices_open(&window->devices, game);
    if (!create(window, title))
        return fail(problems, NO_LOCATION, "cannot open a window: %s", SDL_GetError());
    SDL_StopTextInput(); /* or an input method would take the keys */
    window->frame_start = window_seconds();
    return true;
}

void window_set_icon(const Window *window, const char *path, Problems *problems) {
    SDL_Surface *icon = surface_load(&(Image){.path = path}, problems);
    if (icon) SDL_SetWindowIcon(window->window, icon);
    SDL_FreeSurface(icon);
}

void window_close(Window *window) {
    devices_close(&window->devices);
    /* First, because SDL leaks if the renderer goes while it still has a target. */
    if (window->canvas.target) SDL_DestroyTexture(window->canvas.target);
    if (window->canvas.renderer) SDL_DestroyRenderer(window->canvas.renderer);
    if (window->window) SDL_DestroyWindow(window->window);
    SDL_Quit();
}

bool window_is_full_screen(const Window *window) { return host_is_full_screen(window->window); }

void window_set_full_screen(const Window *window, bool is_full) {
    if (is_full != window_is_full_screen(window)) host_set_full_screen(window->window, is_full);
}

/* After a resize, SDL 3's software renderer, as sdl2-compat uses it, draws on the window although
 * the picture is still its target. Setting the target again puts that right. */
static void restore_render_target(const Window *window) {
    SDL_SetRenderTarget(window->canvas.renderer, NULL);
    SDL_SetRenderTarget(window->canvas.renderer, window->canvas.target);
}

bool window_next_event(Window *window, SDL_Event *event) {
    if (!SDL_PollEvent(event)) return false;
    int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (change == SDL_WINDOWEVENT_MINIMIZED) window->is_minimised = true;
    if (change == SDL_WINDOWEVENT_RESTORED || change == SDL_WINDOWEVENT_MAXIMIZED)
        window->is_minimised = false;
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED) restore_render_target(window);
    if (event->type == SDL_QUIT) window->is_closed = true;
    if (event->type == SDL_KEYDOWN && !event->key.repeat &&
        event->key.keysym.scancode == SDL_SCANCODE_F11)
        window_set_full_screen(window, !window_is_full_screen(window));
    return true;
}

/* SDL's own wait polls every millisecond once pads are in use. */
void window_wait_for_event(double seconds) {
    const Uint32 nap = 15;
    for (double end = window_seconds() + seconds; window_seconds() < end && !SDL_PollEvent(NULL);)
        SDL_Delay(nap);
}

double window_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* In the display's own pixels. Only a window smaller than the picture gets a fraction. */
static SDL_Rect picture_area(const Window *window) {
    int width = window->output.x, height = window->output.y;
    double scale = lesser((double)width / window->width, (double)height / window->height);
    if (scale > 1) scale = floor(scale);
    SDL_Rect area = {0, 0, (int)(window->width * scale), (int)(window->height * scale)};
    area.x = (width - area.w) / 2;
    area.y = (height - area.h) / 2;
    return area;
}

Vec2 window_to_picture(const Window *window, int x, int y) {
    SDL_Rect area = picture_area(window);
    int width = 1;
    SDL_GetWindowSize(window->window, &width, NULL);
    double density = (double)window->output.x / greater_int(1, width);
    return vec_scale(vec(x * density - area.x, y * density - area.y),
                     (double)window->width / greater_int(1, area.w));
}

/* Vertical sync paces the frames where it works. It does not in a hidden window, or on every
 * driver. */
static void wait_out_frame(const Window *window) {
    SDL_DisplayMode mode;
    bool is_known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) == 0 &&
        mode.refresh_rate > 0;
    double period = 1.0 / (is_known ? mode.refresh_rate : 60),
           spent = window_seconds() - window->frame_start;
    if (spent < period / 2) SDL_Delay((uint32_t)((period * 0.9 - spent) * 1000));
}

/* Scales the picture onto the window's back buffer, and leaves that as the render target. */
static void draw_back_buffer(Window *window) {
    SDL_Renderer *renderer = window->canvas.renderer;
    SDL_SetRenderTarget(renderer, NULL);
    SDL_GetRendererOutputSize(renderer, &window->output.x, &window->output.y);
    SDL_Rect area = picture_area(window);
    canvas_clear(&window->canvas, (Colour){0, 0, 0, 255});
    Canvas *canvas = &window->canvas;
    canvas->display_scale = area.w / window->width;
    bool is_shrunk = canvas->density > greater_int(1, canvas->display_scale);
    SDL_SetTextureScaleMode(canvas->target, is_shrunk ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderCopy(renderer, canvas->target, NULL, &area);
}

void window_show(Window *window) {
    draw_back_buffer(window);
    SDL_RenderPresent(window->canvas.renderer);
    SDL_SetRenderTarget(window->canvas.renderer, window->canvas.target);
}

SDL_Surface *window_screenshot(Window *window) {
    SDL_Renderer *renderer = window->canvas.renderer;
    draw_back_buffer(window);
    SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, window->output.x, window->output.y, 32,
                                                       SDL_PIXELFORMAT_ARGB8888);
    bool is_read = shot && SDL_RenderReadPixels(renderer, NULL, shot->format->format, shot->pixels,
                                                shot->pitch) == 0;
    SDL_SetRenderTarget(renderer, window->canvas.target);
    if (is_read) return shot;
    SDL_FreeSurface(shot);
    return NULL;
}

double window_restart_clock(Window *window) {
    double start = window->frame_start;
    window->frame_start = window_seconds();
    return window->frame_start - start;
}

double window_present(Window *window) {
    if (!window->is_minimised) window_show(window);
    wait_out_frame(window);
    return window_restart_clock(window);
}
