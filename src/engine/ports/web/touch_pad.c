/* The virtual game pad that the page's touch controls work. */
#include "ports/web/exports.h"

static SDL_GameController *plug_in(Shell *shell) {
    /* A page in a frame may be touched without getting the focus. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    shell_update(shell, 0); /* the game opens the pad now, or it would miss the first press */
    return SDL_GameControllerOpen(index);
}

/* In a browser SDL gives every pad the Gamepad API's layout, which is not the order of its own
 * buttons, and has buttons for the triggers. So it is asked where each control is. */
void web_hold_control(Shell *shell, const char *control, bool is_down) {
    static SDL_GameController *pad;
    if (!pad) pad = plug_in(shell);
    SDL_Joystick *joystick = SDL_GameControllerGetJoystick(pad);
    SDL_GameControllerAxis trigger = SDL_GameControllerGetAxisFromString(control);
    SDL_GameControllerButtonBind bind =
        trigger == SDL_CONTROLLER_AXIS_INVALID
            ? SDL_GameControllerGetBindForButton(pad,
                                                 SDL_GameControllerGetButtonFromString(control))
            : SDL_GameControllerGetBindForAxis(pad, trigger);
    if (bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON)
        SDL_JoystickSetVirtualButton(joystick, bind.value.button, is_down);
    else
        SDL_JoystickSetVirtualAxis(joystick, bind.value.axis,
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
