#include "platform/input/bindings.h"

#include "core/maths.h"
#include "core/message.h"

/* The names of keys and pad buttons that translators are offered. Any other name can be added to a
 * .po file in the same way, by an NC_("key", ...) in the game's code. */
#define TRANSLATED_NAMES                                                                           \
    NC_("key", "Space"), NC_("key", "Return"), NC_("key", "Backspace"), NC_("key", "Tab"),         \
        NC_("key", "Left"), NC_("key", "Right"), NC_("key", "Up"), NC_("key", "Down"),             \
        NC_("key", "Left Shift"), NC_("key", "Right Shift"), NC_("key", "Left Ctrl"),              \
        NC_("key", "Right Ctrl"), NC_("key", "Left Alt"), NC_("key", "Right Alt"),                 \
        NC_("key", "Back"), NC_("key", "Cross"), NC_("key", "Circle"), NC_("key", "Square"),       \
        NC_("key", "Triangle")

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

static const char *pad_label(const char *name, SDL_GameController *pad) {
    /* SDL's name, then what Xbox, PlayStation and Nintendo pads have in that position. */
    static const char *const LABELS[][4] = {
        {"a", "A", "Cross", "B"},           {"b", "B", "Circle", "A"},
        {"x", "X", "Square", "Y"},          {"y", "Y", "Triangle", "X"},
        {"dpleft", "Left", "Left", "Left"}, {"dpright", "Right", "Right", "Right"},
        {"dpup", "Up", "Up", "Up"},         {"dpdown", "Down", "Down", "Down"},
        {"leftshoulder", "LB", "L1", "L"},  {"rightshoulder", "RB", "R1", "R"},
        {"lefttrigger", "LT", "L2", "ZL"},  {"righttrigger", "RT", "R2", "ZR"},
        {"leftstick", "LS", "L3", "LS"},    {"rightstick", "RS", "R3", "RS"},
        {"back", "Back", "Share", "Minus"}};
    SDL_GameControllerType type =
        pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN;
    bool has_shapes = type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                      type == SDL_CONTROLLER_TYPE_PS5;
    int column = type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? 3 : 1 + has_shapes;
    for (int i = 0; i < COUNT_OF(LABELS); i++)
        if (text_is(name, LABELS[i][0])) return LABELS[i][column];
    return name;
}

ShortText binding_label(const char *name, BindColumn column, SDL_GameController *pad) {
    if (!*name) return text_format("-");
    if (column_is_pad(column)) return text_format("%s", pad_label(name, pad));
    const char *own = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(name)));
    /* The font may lack another script, whose keyboards have the Latin letter on the key as well.
     */
    return text_format("%s", *own && (unsigned char)*own < 128 ? own : name);
}
