#include "platform/input/menu_keys.h"

#include <SDL.h>

enum { PUSHED = 20000, RELEASED = 10000 }; /* apart, so that a trembling stick moves only once */

static MenuKey of_key(const SDL_KeyboardEvent *key) {
    switch (key->keysym.scancode) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return MENU_UP;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return MENU_DOWN;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A: return MENU_LEFT;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D: return MENU_RIGHT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE: return key->repeat ? MENU_NOTHING : MENU_CHOOSE;
    case SDL_SCANCODE_BACKSPACE: return key->repeat ? MENU_NOTHING : MENU_BACK;
    case SDL_SCANCODE_ESCAPE: return key->repeat ? MENU_NOTHING : MENU_PAUSE;
    default: return MENU_NOTHING;
    }
}

static MenuKey of_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return MENU_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return MENU_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return MENU_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return MENU_RIGHT;
    case SDL_CONTROLLER_BUTTON_A: return MENU_CHOOSE;
    case SDL_CONTROLLER_BUTTON_B: return MENU_BACK;
    case SDL_CONTROLLER_BUTTON_START: return MENU_PAUSE;
    default: return MENU_NOTHING;
    }
}

static MenuKey of_stick(MenuKeys *keys, const SDL_ControllerAxisEvent *motion) {
    static const MenuKey WAYS[2][2] = {{MENU_LEFT, MENU_RIGHT}, {MENU_UP, MENU_DOWN}};
    if (motion->axis > SDL_CONTROLLER_AXIS_LEFTY) return MENU_NOTHING;
    int *last = &keys->stick[motion->axis], way = motion->value > 0 ? 1 : -1;
    if (abs(motion->value) < RELEASED) *last = 0;
    if (abs(motion->value) < PUSHED || *last == way) return MENU_NOTHING;
    *last = way;
    return WAYS[motion->axis][way > 0];
}

MenuKey menu_key_of(MenuKeys *keys, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) return of_key(&event->key);
    if (event->type == SDL_CONTROLLERBUTTONDOWN) return of_button(event->cbutton.button);
    return event->type == SDL_CONTROLLERAXISMOTION ? of_stick(keys, &event->caxis) : MENU_NOTHING;
}

const char *menu_key_control(MenuKey key, bool is_pad) {
    static const char *const NAMES[][2] = {
        [MENU_NOTHING] = {"", ""},           [MENU_UP] = {"Up", "dpup"},
        [MENU_DOWN] = {"Down", "dpdown"},    [MENU_LEFT] = {"Left", "dpleft"},
        [MENU_RIGHT] = {"Right", "dpright"}, [MENU_CHOOSE] = {"Return", "a"},
        [MENU_BACK] = {"Escape", "b"},       [MENU_PAUSE] = {"Escape", "start"}};
    return NAMES[key][is_pad];
}
