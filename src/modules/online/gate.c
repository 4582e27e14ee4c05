#include "online/gate.h"

#include "core/maths.h"

static const double FIRST_PAUSE = 0.5, FORGIVING_SECONDS = 60;

static Guesser *guesser_at(Gate *gate, uint32_t address, double now) {
    Guesser *spare = &gate->guessers[REMEMBERED_ADDRESSES - 1];
    for (int i = REMEMBERED_ADDRESSES - 1; i >= 0; i--) {
        Guesser *guesser = &gate->guessers[i];
        if (now > guesser->until + FORGIVING_SECONDS) guesser->pause = 0;
        if (guesser->pause == 0) spare = guesser;
        else if (guesser->address == address) return guesser;
    }
    return spare;
}

bool gate_is_shut(Gate *gate, uint32_t address, double now) {
    return now < guesser_at(gate, address, now)->until;
}

void gate_note_wrong_guess(Gate *gate, uint32_t address, double now) {
    Guesser *guesser = guesser_at(gate, address, now);
    double pause = clamp(2 * guesser->pause, FIRST_PAUSE, LONGEST_GATE_SECONDS);
    *guesser = (Guesser){address, pause, now + pause};
}
