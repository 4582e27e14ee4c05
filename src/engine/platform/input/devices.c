#include "platform/input/devices.h"

#include <math.h>

#include "core/maths.h"

/* As parts of a stick's travel. Worn sticks rest off centre, and round gates keep a diagonal from
 * reaching the edge. */
static const double USUAL_DEAD_ZONE = 0.25, FULL_ZONE = 0.7, BUTTON_ZONE = 0.5;

/* A trembling thumb should not write a replay line in every tick. */
enum { STICK_STEP = 50 };

enum { DIRECTIONS = (1 << FIRST_GAME_BUTTON) - 1 };

void devices_open(Devices *devices, const Game *game) {
    *devices = (Devices){bindings_default(game), USUAL_DEAD_ZONE, .rumbles = true, .seat_count = 1};
}

void devices_close(Devices *devices) {
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i]) SDL_GameControllerClose(devices->pads[i]);
}

/* ---- Seats ---- */

static bool has_keys(const Devices *devices, int seat) {
    return seat == 0 || (seat == 1 && devices->is_keyboard_shared);
}

bool devices_cover_player(const Devices *devices, int seat) {
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i] && devices->seat_of_pad[i] == seat) return true;
    return has_keys(devices, seat);
}

static void seat_pad(Devices *devices, int pad) {
    devices->seat_of_pad[pad] = EVERY_SEAT;
    int seat = 0;
    while (seat < devices->seat_count && devices_cover_player(devices, seat)) seat++;
    if (seat == devices->seat_count) {
        seat = devices->is_keyboard_shared;
        devices->is_keyboard_shared = false;
    }
    devices->seat_of_pad[pad] = seat;
}

void devices_assign_players(Devices *devices, int players) {
    devices->seat_count = lesser_int(players, MAX_LOCAL_PLAYERS);
    devices->is_keyboard_shared = players > 1;
    SDL_zeroa(devices->seats);
    for (int i = 0; i < MAX_PADS; i++) devices->seat_of_pad[i] = EVERY_SEAT;
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i]) seat_pad(devices, i);
}

/* A pad's index in `pads`, or -1. With NULL, it finds a free index. */
static int slot_of(const Devices *devices, const SDL_GameController *pad) {
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i] == pad) return i;
    return -1;
}

static void plug_in(Devices *devices, int device) {
    int slot = slot_of(devices, NULL);
    if (slot < 0 || SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)))
        return;
    devices->pads[slot] = SDL_GameControllerOpen(device);
    if (devices->pads[slot]) seat_pad(devices, slot);
}

static void unplug(Devices *devices, SDL_GameController *pad) {
    int slot = pad ? slot_of(devices, pad) : -1;
    if (slot < 0) return;
    SDL_GameControllerClose(pad);
    devices->pads[slot] = NULL;
    if (devices->last_pad == pad) devices->last_pad = NULL;
}

/* ---- What is held ---- */

static BindColumn first_key_column(const Devices *devices, int seat) {
    return !devices->is_keyboard_shared ? BIND_KEY : seat ? BIND_RIGHT_HALF : BIND_LEFT_HALF;
}

static unsigned held_by_keys(const Devices *devices, int seat) {
    unsigned held = 0;
    int first = (int)first_key_column(devices, seat), last = first + !devices->is_keyboard_shared;
    for (int key = 0; key < SDL_NUM_SCANCODES && has_keys(devices, seat); key++) {
        const char *name = devices->keys_down[key] ? SDL_GetScancodeName((SDL_Scancode)key) : "";
        for (int bit = 0; *name && bit < MAX_BUTTONS; bit++)
            for (int column = first; column <= last; column++)
                held |= (unsigned)text_is(devices->bindings.of[bit].names[column], name) << bit;
    }
    return held;
}

static unsigned bound_to_pad(const Devices *devices, const char *name) {
    unsigned buttons = 0;
    for (int bit = 0; name && bit < MAX_BUTTONS; bit++) {
        const Binding *binding = &devices->bindings.of[bit];
        if (text_is(binding->names[BIND_PAD], name) ||
            text_is(binding->names[BIND_OTHER_PAD], name))
            buttons |= 1U << bit;
    }
    return buttons;
}

static double axis_of(SDL_GameController *pad, SDL_GameControllerAxis axis) {
    return (double)SDL_GameControllerGetAxis(pad, axis) / SDL_JOYSTICK_AXIS_MAX;
}

static void read_pad(const Devices *devices, SDL_GameController *pad, Input *input) {
    unsigned held = 0;
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (SDL_GameControllerGetButton(pad, button))
            held |= bound_to_pad(devices, SDL_GameControllerGetStringForButton(button));
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        if (axis_of(pad, axis) > BUTTON_ZONE)
            held |= bound_to_pad(devices, SDL_GameControllerGetStringForAxis(axis));

    double across = axis_of(pad, SDL_CONTROLLER_AXIS_LEFTX),
           down = axis_of(pad, SDL_CONTROLLER_AXIS_LEFTY);
    if (fabs(down) > greater(BUTTON_ZONE, devices->dead_zone))
        held |= down < 0 ? BUTTON_UP : BUTTON_DOWN;
    input->buttons |= (uint16_t)held;
    double push =
        clamp((fabs(across) - devices->dead_zone) / (FULL_ZONE - devices->dead_zone), 0, 1);
    if (push > 0)
        input->move =
            (int16_t)(sign_of(across) * STICK_STEP * ceil(push * STICK_FULL / STICK_STEP));
}

static Input held_at(const Devices *devices, int seat) {
    Input input = {.buttons = (uint16_t)held_by_keys(devices, seat)};
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i] && devices->seat_of_pad[i] == seat)
            read_pad(devices, devices->pads[i], &input);
    return input;
}

/* ---- Presses ---- */

static void notice_key(Devices *devices, const SDL_KeyboardEvent *key) {
    if (key->repeat) return;
    /* A second key for a button that is down already is no new press. */
    unsigned before[2] = {held_by_keys(devices, 0), held_by_keys(devices, 1)};
    devices->keys_down[key->keysym.scancode] = key->state == SDL_PRESSED;
    for (int seat = 0; seat < 2; seat++)
        devices->seats[seat].tapped |= held_by_keys(devices, seat) & ~before[seat];
    if (key->state == SDL_PRESSED) devices->last_pad = NULL;
}

static void notice_pad(Devices *devices, SDL_JoystickID id, const char *pressed) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    int slot = pad ? slot_of(devices, pad) : -1;
    if (slot < 0) return;
    devices->seats[devices->seat_of_pad[slot]].tapped |= bound_to_pad(devices, pressed);
    if (devices->seat_of_pad[slot] == 0) devices->last_pad = pad;
}

void devices_handle_event(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: notice_key(devices, &event->key); break;
    case SDL_CONTROLLERDEVICEADDED: plug_in(devices, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(devices, SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        notice_pad(devices, event->cbutton.which, binding_pressed(event, BIND_PAD));
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (abs(event->caxis.value) > BUTTON_ZONE * SDL_JOYSTICK_AXIS_MAX)
            notice_pad(devices, event->caxis.which, NULL);
        break;
    case SDL_WINDOWEVENT: /* the releases will go to another window */
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) SDL_zeroa(devices->keys_down);
        break;
    default: break;
    }
}

Input devices_take_input(Devices *devices, int index) {
    PlayerDevice *seat = &devices->seats[index];
    Input input = held_at(devices, index);
    seat->muted &= input.buttons & ~seat->tapped;

    /* A button that was let go and pressed again must be up for one tick, to count as a press. */
    unsigned again = seat->tapped & seat->last_held;
    input.buttons = (uint16_t)((input.buttons | seat->tapped) & ~again & ~seat->muted);
    seat->tapped = again;
    seat->last_held = input.buttons;
    return input;
}

void devices_ignore_held(Devices *devices) {
    for (int index = 0; index < MAX_LOCAL_PLAYERS; index++) {
        PlayerDevice *seat = &devices->seats[index];
        seat->muted = held_at(devices, index).buttons & ~seat->last_held & ~(unsigned)DIRECTIONS;
        seat->tapped = 0;
    }
}

void devices_rumble(const Devices *devices, int seat, double strength) {
    for (int i = 0; i < MAX_PADS && devices->rumbles; i++)
        if (devices->pads[i] && (seat == EVERY_SEAT || devices->seat_of_pad[i] == seat))
            SDL_GameControllerRumble(devices->pads[i], (Uint16)(strength * strength * UINT16_MAX),
                                     (Uint16)(strength * UINT16_MAX),
                                     (Uint32)(60 + 160 * strength));
}

DeviceKind devices_last_used(const Devices *devices) {
    return devices->last_pad ? device_kind_of(SDL_GameControllerGetType(devices->last_pad))
                             : DEVICE_KEYBOARD;
}

Prompt devices_prompt(const Devices *devices, int bit) {
    const Binding *binding = &devices->bindings.of[bit];
    BindColumn column = devices->last_pad ? BIND_PAD : first_key_column(devices, 0);
    if (!*binding->names[column] && column < BIND_LEFT_HALF) column++;
    return prompt_for(devices_last_used(devices), binding->names[column]);
}
