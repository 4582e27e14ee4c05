/* Keeps an effect from firing twice. A client meets one event up to three ways: as it predicts it,
 * as it plays the same ticks again after a snapshot, and as the server reports it. The three may be
 * a few ticks apart. Only the first is shown. */
#pragma once

#include "sim/world.h"

enum { KEPT_ECHOES = 256 };

typedef struct Echo {
    const char *name; /* NULL once the server has reported it */
    int source, tick;
    bool is_undone; /* by going back to a snapshot, and it has not happened again */
} Echo;

/* Zeroed, it is empty. */
typedef struct Echoes {
    Echo ring[KEPT_ECHOES];
    int next;
} Echoes;

/* Call on going back to a snapshot, after its events. */
void echoes_undo(Echoes *echoes);

/* Each returns whether the event is new. `slack` is how many ticks off an echo may be. */
bool echoes_predict(Echoes *echoes, const Event *event, int slack);
bool echoes_confirm(Echoes *echoes, const Event *event, int slack);
