#include "platform/window.h"

#include <stdlib.h>

/* With no display, SDL falls back on a driver that shows nothing, and the game would seem to hang.
 */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return getenv("SDL_VIDEODRIVER") || !(text_is(driver, "offscreen") || text_is(driver, "dummy"));
}

static int starting_scale(int width, int height) {
    const double share = 0.85;
    SDL_Rect desk;
    if (SDL_GetDisplayUsableBounds(0, &desk) != 0) return 2;
    return greater_int(1, (int)lesser(share * desk.w / width, share * desk.h / height));
}

static bool create(Window *window, const char *title) {
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) return false;
    if (!has_display()) {
        SDL_SetError("there is no display");
        return false;
    }
    int scale = starting_scale(window->width, window->height);
    window->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      window->width * scale, window->height * scale,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->window) return false;
    SDL_Renderer *renderer = window->canvas.renderer = SDL_CreateRenderer(
        window->window, -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE);
    if (!renderer) return false;
    window->picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                        window->width, window->height);
    return window->picture && SDL_SetRenderTarget(renderer, window->picture) == 0;
}

bool window_open(Window *window, const char *title, int width, int height, const Button *buttons,
                 Problems *problems) {
    *window = (Window){.width = width, .height = height};
    devices_open(&window->devices, buttons);
    if (!create(window, title))
        return fail(problems, place_in(NULL, 0), "cannot open a window: %s", SDL_GetError());
    SDL_StopTextInput(); /* or an input method would take the keys */
    window->frame_start = SDL_GetPerformanceCounter();
    return true;
}

void window_close(Window *window) {
    devices_close(&window->devices);
    if (window->canvas.renderer) SDL_DestroyRenderer(window->canvas.renderer);
    if (window->window) SDL_DestroyWindow(window->window);
    SDL_Quit();
}

static bool is_press_of(const SDL_Event *event, SDL_Scancode key) {
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.scancode == key;
}

bool window_poll(Window *window) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT || is_press_of(&event, SDL_SCANCODE_ESCAPE)) return false;
        if (is_press_of(&event, SDL_SCANCODE_F11)) {
            bool is_full = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
            SDL_SetWindowFullscreen(window->window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        }
        devices_notice(&window->devices, &event);
        if (window->notice) window->notice(window->listener, &event);
    }
    return true;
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

static double seconds_since(uint64_t start) {
    return (double)(SDL_GetPerformanceCounter() - start) / (double)SDL_GetPerformanceFrequency();
}

/* Vertical sync paces the frames where it works. It does not in a hidden window, or on every
 * driver. */
static void wait_out_frame(const Window *window) {
    SDL_DisplayMode mode;
    bool is_known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) == 0 &&
        mode.refresh_rate > 0;
    double period = 1.0 / (is_known ? mode.refresh_rate : 60),
           spent = seconds_since(window->frame_start);
    if (spent < period / 2) SDL_Delay((uint32_t)((period * 0.9 - spent) * 1000));
}

double window_present(Window *window) {
    SDL_Renderer *renderer = window->canvas.renderer;
    SDL_SetRenderTarget(renderer, NULL);
    SDL_GetRendererOutputSize(renderer, &window->output.x, &window->output.y);
    SDL_Rect area = picture_area(window);
    canvas_clear(&window->canvas, (Colour){0, 0, 0, 255});
    SDL_RenderCopy(renderer, window->picture, NULL, &area);
    SDL_RenderPresent(renderer);
    SDL_SetRenderTarget(renderer, window->picture);

    wait_out_frame(window);
    uint64_t start = window->frame_start;
    window->frame_start = SDL_GetPerformanceCounter();
    return (double)(window->frame_start - start) / (double)SDL_GetPerformanceFrequency();
}
