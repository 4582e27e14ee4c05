#include "platform/input/devices.h"
#include "support/test.h"
#include "support/toy_game.h"

static Devices devices;

static void key(SDL_Scancode code, bool is_down) {
    SDL_Event event = {.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = is_down,
                               .keysym.scancode = code}};
    devices_handle_event(&devices, &event);
}

static unsigned take(void) { return devices_take_input(&devices, 0).buttons; }

TEST(a_tap_inside_one_frame_acts_once) {
    devices_open(&devices, &TOY_GAME);
    key(SDL_SCANCODE_SPACE, true);
    key(SDL_SCANCODE_SPACE, false);
    assert_int_equal(take(), TOY_JUMP);
    assert_int_equal(take(), 0);
}

TEST(a_release_and_a_new_press_inside_one_frame_is_a_new_press) {
    devices_open(&devices, &TOY_GAME);
    key(SDL_SCANCODE_SPACE, true);
    assert_int_equal(take(), TOY_JUMP);
    key(SDL_SCANCODE_SPACE, false);
    key(SDL_SCANCODE_SPACE, true);
    assert_int_equal(take(), 0);
    assert_int_equal(take(), TOY_JUMP);
    assert_int_equal(take(), TOY_JUMP);
}

TEST(a_button_is_held_while_either_of_its_keys_is_and_not_after_focus_is_lost) {
    devices_open(&devices, &TOY_GAME);
    key(SDL_SCANCODE_A, true);
    assert_int_equal(take(), BUTTON_LEFT);
    key(SDL_SCANCODE_LEFT, true);
    assert_int_equal(take(), BUTTON_LEFT);
    key(SDL_SCANCODE_A, false);
    assert_int_equal(take(), BUTTON_LEFT);
    devices_handle_event(&devices, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                           .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_int_equal(take(), 0);
}

TEST(keys_go_by_position_whatever_letter_the_layout_gives_them) {
    devices_open(&devices, &TOY_GAME);
    static const SDL_Keycode LETTERS[] = {SDLK_q, 0x444}; /* AZERTY, and Cyrillic */
    for (int i = 0; i < 2 * COUNT_OF(LETTERS); i++) {
        devices_handle_event(&devices,
                             &(SDL_Event){.key = {.type = i % 2 ? SDL_KEYUP : SDL_KEYDOWN,
                                                  .state = i % 2 == 0,
                                                  .keysym = {SDL_SCANCODE_A, LETTERS[i / 2]}}});
        assert_int_equal(take(), i % 2 ? 0 : BUTTON_LEFT);
    }
}

static Input pump(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) devices_handle_event(&devices, &event);
    return devices_take_input(&devices, 0);
}

TEST(a_pad_works_when_plugged_in_late_lets_go_when_unplugged_and_works_again) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    devices_open(&devices, &TOY_GAME);
    for (int round = 0; round < 2; round++) {
        int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        pump();
        SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 6000);
        assert_int_equal(pump().move, 0);
        devices.dead_zone = 0.1;
        assert_int_equal(pump().move, 150);
        devices.dead_zone = 0.25;
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -15500);
        assert_int_equal(pump().move, -500);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 23200); /* a full diagonal */
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -23200);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        assert_true(input_is_same(pump(), (Input){BUTTON_UP | TOY_JUMP | TOY_FIRE, STICK_FULL}));
        assert_string_equal(devices_prompt(&devices, 5).label, "RT");
        SDL_JoystickDetachVirtual(index);
        assert_true(input_is_same(pump(), (Input){0}));
    }
    devices_close(&devices);
    SDL_Quit();
}
