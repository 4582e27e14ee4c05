/* The build compiles this once for each game, with CONSOLE_ASSETS as the path of its assets. */

#include <stdlib.h>
#include <unistd.h>

#include "devtools/hooks.h"
#include "support/console_core.h"

static Console *start(Console *console, const char *assets) {
    static Path user;
    user = console_path(console, "user");
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    console->app.game_app = &APP;
    console->app.game = APP.game;
    console->app.tools = DEV_TOOLS;
    console->app.user_folder = user.text;
    assert_true(app_find_assets(&console->app, assets) && app_read_tuning(&console->app));
    console->shell = shell_new(&console->app);
    assert_true(shell_open(console->shell));
    console_wait(console, 20);
    return console;
}

static Console *blank(const char *name) {
    Console *console = calloc(1, sizeof *console);
    console->folder = path_beside(test_file(text_format("%s/made", name).text, "").text, "");
    return console;
}

Console *console_open(const char *name) { return start(blank(name), CONSOLE_ASSETS); }

Path console_path(const Console *console, const char *name) {
    return path_join(console->folder.text, name);
}

void console_write(const Console *console, const char *name, const char *text) {
    Problems problems = {0};
    Path path = console_path(console, name);
    os_make_folder(path_beside(path.text, ".").text, &problems);
    remove(path.text); /* it may be a link to the game's own */
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

ShortText console_small_level(const char *objects) {
    return text_format(
        "<map width='40' height='17' tilewidth='16' tileheight='16'><objectgroup>"
        "<object type='solid' y='200' width='400' height='16'/><object type='player' "
        "x='100' y='200'/>"
        "<object type='coin' x='200' y='200'/><object type='exit' x='300' "
        "y='200'/>%s</objectgroup></map>",
        objects);
}

static void link_asset(void *console, const char *path) {
    Problems problems = {0};
    const char *name = path + strlen(CONSOLE_ASSETS);
    Path own = console_path(console, text_format("assets%s", name).text);
    if (strstr(name, "/levels/") || strstr(name, "/source/") || os_is_file(own.text)) return;
    os_make_folder(path_beside(own.text, ".").text, &problems);
#ifdef _WIN32 /* where a link needs a privilege */
    Bytes bytes = os_read(&problems.arena, path, NO_LOCATION, &problems);
    FILE *copy = fopen(own.text, "wb");
    assert_true(copy && fwrite(bytes.data, 1, bytes.size, copy) == bytes.size && !fclose(copy));
    problems_clear(&problems);
#else
    assert_int_equal(symlink(os_real_path(path).text, own.text), 0);
#endif
}

Console *console_open_small(const char *name) {
    Console *console = blank(name);
    if (!os_is_folder(console_path(console, "assets").text)) {
        console_write(console, "assets/tuning.ini", "[jump]\nheight = 56   ; mine\n");
        console_write(console, text_format("assets/levels/%s", APP.game->first_level).text,
                      console_small_level("").text);
        os_each_file(CONSOLE_ASSETS, link_asset, console, &console->app.problems);
    }
    return start(console, console_path(console, "assets").text);
}

void console_close(Console *console) {
    assert_true(shell_free(console->shell));
    problems_clear(&console->app.problems);
    free(console);
}

void console_wait(Console *console, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        shell_update(console->shell, 1.0 / 60);
        if (console->frames++ % 30 == 0) shell_draw(console->shell);
    }
}

void console_wait_for(Console *console, const Screen *screen) {
    for (int frame = 0;
         frame < 600 && (screen_top(console->shell) != screen || wipe_is_closing(console->shell));
         frame++)
        console_wait(console, 1);
    assert_string_equal(screen_top(console->shell)->name, screen->name);
}

void console_key(SDL_Scancode key, bool is_down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = is_down,
                                       .keysym.scancode = key}});
}

void console_tap(Console *console, SDL_Scancode key) {
    console_key(key, true);
    console_key(key, false);
    console_wait(console, 1);
}

void console_click(Console *console, Vec2 point) {
    Window *window = &console->shell->window;
    int width, height;
    window_show(window); /* which measures the window */
    SDL_GetWindowSize(window->window, &width, &height);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)(point.x * width / SCREEN_WIDTH),
                                          .y = (int)(point.y * height / SCREEN_HEIGHT)}});
    console_wait(console, 1);
}

SDL_Joystick *console_plug_in(Console *console) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    console_wait(console, 1);
    console->pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    console_hold(console, 0);
    console_wait(console, 1);
    return console->pad;
}

void console_press(Console *console, SDL_GameControllerButton button) {
    for (int is_down = 1; is_down >= 0; is_down--) {
        SDL_JoystickSetVirtualButton(console->pad, button, (Uint8)is_down);
        console_wait(console, 1);
    }
}

void console_hold(Console *console, unsigned buttons) {
    for (int bit = 0; game_button(APP.game, bit); bit++) {
        bool is_down = buttons >> bit & 1;
        SDL_GameControllerAxis axis =
            SDL_GameControllerGetAxisFromString(game_button(APP.game, bit)->pad[0]);
        if (axis != SDL_CONTROLLER_AXIS_INVALID)
            SDL_JoystickSetVirtualAxis(console->pad, axis,
                                       is_down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
        else
            SDL_JoystickSetVirtualButton(
                console->pad,
                SDL_GameControllerGetButtonFromString(game_button(APP.game, bit)->pad[0]), is_down);
    }
    SDL_JoystickSetVirtualAxis(console->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                               SDL_JOYSTICK_AXIS_MIN);
}

static bool is_on(const Shell *shell, const char *label) {
    Menu menu = {0};
    assert_that(screen_top(shell)->fill_menu, "the screen '%s' has no menu",
                screen_top(shell)->name);
    screen_top(shell)->fill_menu(shell, &menu);
    bool is_there = menu_selected(shell) < menu.items.count &&
                    strstr(menu.items.items[menu_selected(shell)].label, label);
    arena_free(&menu.arena);
    return is_there;
}

void console_choose(Console *console, const char *label) {
    for (int tries = 0; !is_on(console->shell, label); tries++) {
        assert_that(tries < 40, "the screen '%s' has no '%s'", screen_top(console->shell)->name,
                    label);
        if (console->pad) console_press(console, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        else console_tap(console, SDL_SCANCODE_DOWN);
    }
    if (console->pad) console_press(console, SDL_CONTROLLER_BUTTON_A);
    else console_tap(console, SDL_SCANCODE_RETURN);
}

void console_start_new_game(Console *console) {
    console_choose(console, "Play");
    while (wipe_is_closing(console->shell)) console_wait(console, 1);
    if (screen_top(console->shell) != APP.level_screen) console_tap(console, SDL_SCANCODE_RETURN);
    console_wait_for(console, APP.level_screen);
}

bool console_start_level(Console *console, const char *path) {
    if (!play_start(console->shell, shell_load_level(console->shell, path))) return false;
    play_show_level_screen(console->shell);
    return true;
}

const Body *console_body(const Console *console, int slot) {
    return &console->shell->play.session.world->entities[slot].body;
}

uint64_t console_picture(Console *console) {
    shell_draw(console->shell);
    const Canvas *canvas = &console->shell->window.canvas;
    int width = SCREEN_WIDTH * canvas->density, count = width * SCREEN_HEIGHT * canvas->density;
    uint32_t *pixels = memory_zeroed((size_t)count * sizeof *pixels);
    assert_int_equal(
        SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, 4 * width), 0);
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) hash = hash_bits(hash, pixels[i]);
    free(pixels);
    return hash;
}
