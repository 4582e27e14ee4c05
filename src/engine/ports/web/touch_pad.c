/* The virtual game pad that the page's touch controls work. */
#include "ports/web/exports.h"

static SDL_Joystick *plug_in(void) {
    /* A page in a frame may be touched without getting the focus. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return pad;
}

void web_hold_control(Shell *shell, const char *control, bool is_down) {
    static SDL_Joystick *pad;
    if (!pad) {
        pad = plug_in();
        shell_update(shell, 0); /* the game opens the pad now, or it would miss this first press */
    }
    SDL_GameControllerAxis trigger = SDL_GameControllerGetAxisFromString(control);
    if (trigger == SDL_CONTROLLER_AXIS_INVALID)
        SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(control), is_down);
    else
        SDL_JoystickSetVirtualAxis(pad, trigger,
                                   is_down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
}

const char *web_button_of_control(const Shell *shell, const char *control) {
    const Game *game = shell->app->game;
    for (int bit = 0; game_button(game, bit); bit++) {
        const Binding *binding = &shell->settings.bindings.of[bit];
        if (text_is(binding->names[*binding->names[BIND_PAD] ? BIND_PAD : BIND_OTHER_PAD], control))
            return game_button(game, bit)->name;
    }
    return "";
}
