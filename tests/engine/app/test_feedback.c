/* What the cues do, and the switches that turn them off. */
#include "support/rig.h"
#include "toy/toy_console.h"

/* With this as the only cue, two ticks into a jump in the middle of a large level. */
static Console *after_a_jump(const char *name, const char *cue) {
    Console *console = console_open_small(name);
    console_write(console, "assets/effects.ini", text_format("[event.jumped]\n%s\n", cue).text);
    console_write(console, text_format("assets/levels/%s", GAME.first_level).text,
                  "<map width='99' height='99' tilewidth='16' tileheight='16'><objectgroup>"
                  "<object type='solid' y='800' width='999' height='9'/><object type='player' "
                  "x='700' y='800'/></objectgroup></map>");
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
    console->shell->settings.options.timer = false;
    console_wait(console, 200);
    console_key(SDL_SCANCODE_SPACE, true);
    console_wait(console, 3);
    return console;
}

static uint64_t picture_with(const char *cue, bool allows) {
    Console *console = after_a_jump("cues", cue);
    console->shell->settings.options.shake = console->shell->settings.options.flashing = allows;
    shell_apply_settings(console->shell);
    uint64_t picture = console_picture(console);
    console_close(console);
    return picture;
}

TEST(each_cue_shows_and_shake_and_flashing_can_be_switched_off) {
    static const char *const CUES[] = {"shake = 8", "flash = true", "squash = 0.5", "trail = 0.2",
                                       "sprite = dust_jump"};
    uint64_t plain = picture_with("shake = 0", true);
    for (int i = 0; i < COUNT_OF(CUES); i++) {
        assert_that(picture_with(CUES[i], true) != plain, "'%s' does not show", CUES[i]);
        if (i < 2) assert_that(picture_with(CUES[i], false) == plain, "'%s' still shows", CUES[i]);
    }
}

TEST(hit_stop_holds_ticks_back_for_its_time) {
    Console *console = after_a_jump("stop", "hit_stop = 0.5");
    int tick = console->shell->play.session.world->state.tick;
    console_wait(console, 25);
    assert_int_equal(console->shell->play.session.world->state.tick, tick);
    console_wait(console, 13);
    assert_in_range(console->shell->play.session.world->state.tick - tick, 9, 11);
    console_close(console);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int note_rumble(void *strongest, Uint16 low, Uint16 high) {
    *(int *)strongest = greater_int(*(int *)strongest, high);
    return 0;
}

TEST(a_pad_rumbles_unless_that_is_switched_off) {
    for (int allows = 0; allows < 2; allows++) {
        int strongest = 0;
        Console *console = after_a_jump("rumble", "rumble = 1");
        SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
            SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, .userdata = &strongest,
            .Rumble = note_rumble});
        console->shell->settings.options.rumble = allows;
        shell_apply_settings(console->shell);
        console_key(SDL_SCANCODE_SPACE, false);
        console_wait(console, 60);
        console_tap(console, SDL_SCANCODE_SPACE);
        assert_int_equal(strongest, allows * UINT16_MAX);
        console_close(console);
    }
}
#endif

/* What each pixel of the picture should be. Neighbours always differ. */
static uint32_t pattern(int x, int y) {
    return 0x404040U + (x % 2 ? 0x800000U : 0) + (y % 2 ? 0x8000U : 0);
}

static void assert_sharp_at(Window *window, int width, int height) {
    SDL_SetWindowSize(window->window, width, height);
    for (SDL_Event event; window_next_event(window, &event);) continue;
    Canvas screen = {window->canvas.renderer, .view = {{0, 0}, {SCREEN_WIDTH, SCREEN_HEIGHT}}};
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            canvas_fill(&screen, (Box){{x, y}, {x + 1, y + 1}},
                        (Colour){pattern(x, y) >> 16, pattern(x, y) >> 8 & 255, 0x40, 255});
    SDL_Surface *shown = window_screenshot(window);
    assert_true(shown && shown->w == width && shown->h == height);
    int scale = lesser_int(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
    int left = (width - scale * SCREEN_WIDTH) / 2, top = (height - scale * SCREEN_HEIGHT) / 2;
    for (int i = 0; i < width * height; i++) {
        int x = i % width - left, y = i / width - top;
        bool is_inside = x >= 0 && y >= 0 && x < scale * SCREEN_WIDTH && y < scale * SCREEN_HEIGHT;
        uint32_t pixel =
            ((const uint32_t *)shown->pixels)[i / width * shown->pitch / 4 + i % width] & 0xffffff;
        if (pixel != (is_inside ? pattern(x / scale, y / scale) : 0))
            fail_msg("at %d x %d, pixel %d, %d is wrong", width, height, x, y);
    }
    SDL_FreeSurface(shown);
}

TEST(at_any_size_of_window_every_art_pixel_is_the_same_size_with_no_gap) {
    Console *console = console_open_small("sizes");
    assert_sharp_at(&console->shell->window, 1366, 768);
    assert_sharp_at(&console->shell->window, 1001, 701);
    assert_sharp_at(&console->shell->window, 2880, 1800);
    console_close(console);
}

TEST(a_lift_its_rider_and_the_camera_move_steadily_on_any_display) {
    static const double DISPLAYS[] = {59.94, 60, 75, 144};
    for (int i = 0; i < COUNT_OF(DISPLAYS); i++) {
        Level *level = sketch_flat(200, 60, '#');
        sketch_box(level, "platform", 600, 600, 48, 8);
        sketch_set(level, "speed", "70");
        sketch_point(level, "player", 620, 600);
        Rig rig = rig_start(&GAME, level, "");
        Camera camera = camera_new(&THEME.camera, rig.world, vec(SCREEN_WIDTH, SCREEN_HEIGHT), 0);
        FrameClock clock = {0};
        double last[3] = {0};
        for (int frame = 0; frame < 12 * DISPLAYS[i]; frame++) {
            for (int due = frame_clock_advance(&clock, 1 / DISPLAYS[i], 60); due > 0; due--) {
                rig_run(&rig, 1, 0);
                camera_follow(&camera, rig.world);
            }
            double blend = frame_clock_blend(&clock);
            double now[] = {draw_position(rig_entity(&rig, "platform", 0), blend).x,
                            draw_position(rig.player, blend).x, camera_view(&camera, blend).min.x};
            for (int k = 0; k < 3 && frame > 8 * DISPLAYS[i]; k++)
                assert_near(now[k] - last[k], 70 / DISPLAYS[i], 1e-3);
            memcpy(last, now, sizeof last);
        }
        rig_free(&rig);
    }
}
