#include "online/echoes.h"

#include <stdlib.h>
#include <string.h>

void echoes_undo(Echoes *echoes) {
    for (int i = 0; i < KEPT_ECHOES; i++) echoes->ring[i].is_undone = true;
}

static Echo *nearest_echo(Echoes *echoes, const Event *event, int slack, bool must_be_undone) {
    Echo *nearest = NULL;
    for (Echo *echo = echoes->ring; echo < echoes->ring + KEPT_ECHOES; echo++) {
        int apart = abs(echo->tick - event->tick);
        if (!echo->name || echo->source != event->source.index || apart > slack ||
            (must_be_undone && !echo->is_undone) || strcmp(echo->name, event->name) != 0)
            continue;
        nearest = echo;
        slack = apart;
    }
    return nearest;
}

bool echoes_predict(Echoes *echoes, const Event *event, int slack) {
    Echo *old = nearest_echo(echoes, event, slack, true),
         *echo = old ? old : &echoes->ring[echoes->next];
    if (!old) echoes->next = (echoes->next + 1) % KEPT_ECHOES;
    *echo = (Echo){event->name, event->source.index, event->tick};
    return !old;
}

bool echoes_confirm(Echoes *echoes, const Event *event, int slack) {
    Echo *echo = nearest_echo(echoes, event, slack, false);
    if (echo) echo->name = NULL;
    return !echo;
}
