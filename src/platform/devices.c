#include "platform/devices.h"

#include <math.h>

#include "core/maths.h"

/* As parts of a stick's travel. Worn sticks rest off centre, and round gates keep a diagonal from
 * reaching the edge. */
static const double DEAD_ZONE = 0.25, FULL_ZONE = 0.7, BUTTON_ZONE = 0.5;

/* A trembling thumb should not write a replay line in every tick. */
enum { STICK_STEP = 50 };

static void bind_pad_control(Devices *devices, const char *name, uint16_t mask) {
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name);
    if (button != SDL_CONTROLLER_BUTTON_INVALID) devices->pad_buttons[button] |= mask;
    if (axis != SDL_CONTROLLER_AXIS_INVALID) devices->axis_buttons[axis] |= mask;
}

void devices_open(Devices *devices, const Button *buttons) {
    *devices = (Devices){.buttons = buttons};
    for (int bit = 0; buttons[bit].name; bit++) {
        const Button *button = &buttons[bit];
        uint16_t mask = (uint16_t)(1 << bit);
        for (int i = 0; i < COUNT_OF(button->keys) && button->keys[i]; i++)
            devices->key_buttons[SDL_GetScancodeFromName(button->keys[i])] |= mask;
        for (int i = 0; i < COUNT_OF(button->pad) && button->pad[i]; i++)
            bind_pad_control(devices, button->pad[i], mask);
    }
    devices->key_buttons[SDL_SCANCODE_UNKNOWN] = 0;
}

void devices_close(Devices *devices) {
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i]) SDL_GameControllerClose(devices->pads[i]);
}

static void plug_in(Devices *devices, int device) {
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device))) return;
    for (int i = 0; i < MAX_PADS; i++) {
        if (devices->pads[i]) continue;
        devices->pads[i] = SDL_GameControllerOpen(device);
        return;
    }
}

static void unplug(Devices *devices, SDL_JoystickID id) {
    SDL_GameController *gone = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; i < MAX_PADS && gone; i++) {
        if (devices->pads[i] != gone) continue;
        SDL_GameControllerClose(gone);
        devices->pads[i] = NULL;
        return;
    }
}

static unsigned held_by_keys(const Devices *devices) {
    unsigned held = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++)
        if (devices->keys_down[key]) held |= devices->key_buttons[key];
    return held;
}

static void notice_key(Devices *devices, const SDL_KeyboardEvent *key) {
    if (key->repeat) return;
    if (key->state == SDL_PRESSED) {
        /* A second key for a button that is down already is no new press. */
        devices->tapped |= devices->key_buttons[key->keysym.scancode] & ~held_by_keys(devices);
        devices->pad_was_last = false;
    }
    devices->keys_down[key->keysym.scancode] = key->state == SDL_PRESSED;
}

void devices_notice(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: notice_key(devices, &event->key); break;
    case SDL_CONTROLLERDEVICEADDED: plug_in(devices, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(devices, event->cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
            devices->tapped |= devices->pad_buttons[event->cbutton.button];
        devices->pad_was_last = true;
        break;
    case SDL_CONTROLLERAXISMOTION:
        devices->pad_was_last |= abs(event->caxis.value) > BUTTON_ZONE * SDL_JOYSTICK_AXIS_MAX;
        break;
    case SDL_WINDOWEVENT: /* the releases will go to another window */
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) SDL_zeroa(devices->keys_down);
        break;
    default: break;
    }
}

static double axis_of(SDL_GameController *pad, SDL_GameControllerAxis axis) {
    return (double)SDL_GameControllerGetAxis(pad, axis) / SDL_JOYSTICK_AXIS_MAX;
}

static void read_pad(const Devices *devices, SDL_GameController *pad, Input *input) {
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (SDL_GameControllerGetButton(pad, button))
            input->buttons |= devices->pad_buttons[button];
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        if (axis_of(pad, axis) > BUTTON_ZONE) input->buttons |= devices->axis_buttons[axis];

    double across = axis_of(pad, SDL_CONTROLLER_AXIS_LEFTX),
           down = axis_of(pad, SDL_CONTROLLER_AXIS_LEFTY);
    if (fabs(down) > BUTTON_ZONE) input->buttons |= down < 0 ? BUTTON_UP : BUTTON_DOWN;
    double push = clamp((fabs(across) - DEAD_ZONE) / (FULL_ZONE - DEAD_ZONE), 0, 1);
    if (push > 0)
        input->move =
            (int16_t)(sign_of(across) * STICK_STEP * ceil(push * STICK_FULL / STICK_STEP));
}

Input devices_take_input(Devices *devices) {
    Input input = {.buttons = (uint16_t)held_by_keys(devices)};
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i]) read_pad(devices, devices->pads[i], &input);

    /* A button that was let go and pressed again must be up for one tick, to count as a press. */
    unsigned again = devices->tapped & devices->last_held;
    input.buttons = (uint16_t)((input.buttons | devices->tapped) & ~again);
    devices->tapped = again;
    devices->last_held = input.buttons;
    return input;
}

static const char *pad_label(const char *name) {
    static const char *const LABELS[][2] = {{"a", "A"},
                                            {"b", "B"},
                                            {"x", "X"},
                                            {"y", "Y"},
                                            {"dpleft", "Left"},
                                            {"dpright", "Right"},
                                            {"dpup", "Up"},
                                            {"dpdown", "Down"},
                                            {"leftshoulder", "LB"},
                                            {"rightshoulder", "RB"},
                                            {"lefttrigger", "LT"},
                                            {"righttrigger", "RT"}};
    for (int i = 0; i < COUNT_OF(LABELS); i++)
        if (text_is(name, LABELS[i][0])) return LABELS[i][1];
    return name;
}

Words devices_prompt(const Devices *devices, int bit) {
    const Button *button = &devices->buttons[bit];
    if (devices->pad_was_last && button->pad[0]) return words("%s", pad_label(button->pad[0]));
    if (!button->keys[0]) return words("?");
    const char *own =
        SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(button->keys[0])));
    /* The font is ASCII. Keyboards for other scripts have the Latin letter on the key as well. */
    return words("%s", *own && (unsigned char)*own < 128 ? own : button->keys[0]);
}
