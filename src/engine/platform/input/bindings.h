/* Which key or pad control works each button, by SDL's names. Keys go by position, so "Q" is the
 * key where a US keyboard has that, whatever is printed on it. */
#pragma once

#include <SDL.h>

#include "core/text.h"
#include "sim/game.h"

typedef enum {
    BIND_KEY,
    BIND_OTHER_KEY,
    BIND_PAD,
    BIND_OTHER_PAD,
    BIND_LEFT_HALF, /* these two are for two players at one keyboard */
    BIND_RIGHT_HALF,
    BIND_COLUMNS,
} BindColumn;

enum { BINDING_BYTES = 32 };

typedef struct Binding {
    char names[BIND_COLUMNS][BINDING_BYTES]; /* "" for none */
} Binding;

typedef struct Bindings {
    Binding of[MAX_BUTTONS];
} Bindings;

/* Whether a column holds pad controls, and not keys. */
static inline bool column_is_pad(BindColumn column) {
    return column == BIND_PAD || column == BIND_OTHER_PAD;
}

/* The bindings that the game's buttons start with. */
Bindings bindings_default(const Game *game);

/* Binds a control to the button `bit`. If another button had that control on the same device, the
 * two swap, so that no control is bound twice and no button is left without one. A button that had
 * it only as a spare just loses it. */
void bindings_change(Bindings *bindings, int bit, BindColumn column, const char *name);

/* Whether SDL has a key or a pad control of this name, as the column needs. */
bool binding_is_known(const char *name, BindColumn column);

/* The name of the key or pad control that an event presses, or NULL. */
const char *binding_pressed(const SDL_Event *event, BindColumn column);
