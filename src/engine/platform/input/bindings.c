#include "platform/input/bindings.h"

static void set(char index[BINDING_BYTES], const char *name) {
    snprintf(index, BINDING_BYTES, "%.*s", BINDING_BYTES - 1, name ? name : "");
}

Bindings bindings_default(const Game *game) {
    Bindings bindings = {0};
    for (int bit = 0; game_button(game, bit); bit++) {
        for (int i = 0; i < 2; i++) {
            set(bindings.of[bit].names[BIND_KEY + i], game_button(game, bit)->keys[i]);
            set(bindings.of[bit].names[BIND_PAD + i], game_button(game, bit)->pad[i]);
            set(bindings.of[bit].names[BIND_LEFT_HALF + i], game_button(game, bit)->halves[i]);
        }
    }
    return bindings;
}

void bindings_change(Bindings *bindings, int bit, BindColumn column, const char *name) {
    char *own = bindings->of[bit].names[column];
    ShortText old = text_format("%s", own);
    /* The columns come in pairs that are in use together. */
    for (int i = 0; i < 2 * MAX_BUTTONS && *name; i++) {
        Binding *other = &bindings->of[i / 2];
        int index = (int)column / 2 * 2 + i % 2;
        bool is_spare = (index == BIND_OTHER_KEY || index == BIND_OTHER_PAD) &&
                        *other->names[index - 1] && i / 2 != bit;
        if (text_is(other->names[index], name)) set(other->names[index], is_spare ? "" : old.text);
    }
    set(own, name);
}

bool binding_is_known(const char *name, BindColumn column) {
    if (!column_is_pad(column))
        return !*name || SDL_GetScancodeFromName(name) != SDL_SCANCODE_UNKNOWN;
    return !*name || SDL_GameControllerGetButtonFromString(name) != SDL_CONTROLLER_BUTTON_INVALID ||
           SDL_GameControllerGetAxisFromString(name) != SDL_CONTROLLER_AXIS_INVALID;
}

const char *binding_pressed(const SDL_Event *event, BindColumn column) {
    if (!column_is_pad(column)) {
        const char *name = event->type == SDL_KEYDOWN && !event->key.repeat
                               ? SDL_GetScancodeName(event->key.keysym.scancode)
                               : "";
        return *name ? name : NULL;
    }
    if (event->type == SDL_CONTROLLERBUTTONDOWN)
        return SDL_GameControllerGetStringForButton(event->cbutton.button);
    bool is_trigger = event->type == SDL_CONTROLLERAXISMOTION &&
                      event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT &&
                      event->caxis.value > SDL_JOYSTICK_AXIS_MAX * 3 / 4;
    return is_trigger ? SDL_GameControllerGetStringForAxis(event->caxis.axis) : NULL;
}
