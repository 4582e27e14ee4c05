#include "platform/input/prompt.h"

#include "core/maths.h"
#include "core/message.h"

/* The labels that translators are offered. Any other can be added to a .po file in the same way, by
 * an NC_("key", ...) in the game's code. */
#define TRANSLATED_LABELS                                                                          \
    NC_("key", "Space"), NC_("key", "Return"), NC_("key", "Backspace"), NC_("key", "Tab"),         \
        NC_("key", "Left"), NC_("key", "Right"), NC_("key", "Up"), NC_("key", "Down"),             \
        NC_("key", "Left Shift"), NC_("key", "Right Shift"), NC_("key", "Left Ctrl"),              \
        NC_("key", "Right Ctrl"), NC_("key", "Left Alt"), NC_("key", "Right Alt"),                 \
        NC_("key", "Back"), NC_("key", "Cross"), NC_("key", "Circle"), NC_("key", "Square"),       \
        NC_("key", "Triangle"), NC_("key", "Esc")

DeviceKind device_kind_of(SDL_GameControllerType type) {
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5)
        return DEVICE_PLAYSTATION;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    if (type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR) return DEVICE_NINTENDO;
#endif
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? DEVICE_NINTENDO : DEVICE_XBOX;
}

static const char *pad_label(DeviceKind device, const char *control) {
    /* SDL's name, then what each DeviceKind of pad has in that position. */
    static const char *const LABELS[][4] = {
        {"a", "A", "Cross", "B"},           {"b", "B", "Circle", "A"},
        {"x", "X", "Square", "Y"},          {"y", "Y", "Triangle", "X"},
        {"dpleft", "Left", "Left", "Left"}, {"dpright", "Right", "Right", "Right"},
        {"dpup", "Up", "Up", "Up"},         {"dpdown", "Down", "Down", "Down"},
        {"leftshoulder", "LB", "L1", "L"},  {"rightshoulder", "RB", "R1", "R"},
        {"lefttrigger", "LT", "L2", "ZL"},  {"righttrigger", "RT", "R2", "ZR"},
        {"leftstick", "LS", "L3", "LS"},    {"rightstick", "RS", "R3", "RS"},
        {"back", "Back", "Share", "Minus"}};
    for (int i = 0; i < COUNT_OF(LABELS); i++)
        if (text_is(control, LABELS[i][0])) return LABELS[i][device];
    return control;
}

static const char *key_label(const char *control) {
    if (text_is(control, "Escape")) return "Esc";
    const char *own = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(control)));
    /* The font may lack another script, whose keyboards have the Latin letter on the key too. */
    return *own && (unsigned char)*own < 128 ? own : control;
}

Prompt prompt_for(DeviceKind device, const char *control) {
    Prompt prompt = {device};
    const char *label = device == DEVICE_KEYBOARD ? key_label(control) : pad_label(device, control);
    SDL_strlcpy(prompt.control, control, sizeof prompt.control);
    SDL_strlcpy(prompt.label, *control ? label : "-", sizeof prompt.label);
    return prompt;
}
