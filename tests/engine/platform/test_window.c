/* How SDL is set up. */
#include <stdlib.h>

#include "platform/window.h"
#include "support/test.h"
#include "support/toy_game.h"

#define PAD_GUID "03000000123400007856000000000000"

TEST(pads_go_by_the_position_of_their_buttons_and_may_rumble_over_bluetooth) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Problems problems = {0};
    Window window;
    assert_true(window_open(&window, "", 480, 270, &TOY_GAME, &problems));
    /* SDL lists a Nintendo pad twice, like this, and takes the line whose condition holds. */
    SDL_GameControllerAddMapping(
        PAD_GUID ",by position,a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,");
    SDL_GameControllerAddMapping(
        PAD_GUID ",by label,a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,");
    char *mapping = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(PAD_GUID));
    assert_that(mapping && strstr(mapping, "a:b0"), "the mapping is %s",
                mapping ? mapping : "missing");
    SDL_free(mapping);
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE));
    window_close(&window);
}
