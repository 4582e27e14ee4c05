/* A prompt tells the player which key or pad control to press. */
#pragma once

#include "platform/input/bindings.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_XBOX, DEVICE_PLAYSTATION, DEVICE_NINTENDO } DeviceKind;

typedef struct Prompt {
    DeviceKind device;
    char control[BINDING_BYTES]; /* SDL's name, such as "Space" or "dpleft"; "" for none */
    char label[BINDING_BYTES];   /* what is printed on it, in English */
} Prompt;

/* Whose symbols a type of pad has. One that SDL does not know is taken for an Xbox pad. */
DeviceKind device_kind_of(SDL_GameControllerType type);

/* The prompt for a control of a device. A key is labelled as on the user's own keyboard. */
Prompt prompt_for(DeviceKind device, const char *control);
