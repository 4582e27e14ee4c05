#include "net/gate.h"

#include "core/maths.h"

static const double FIRST_PAUSE = 0.5, FORGIVING_SECONDS = 60;

Words gate_code_from(uint64_t random_bits) {
    static const char LETTERS[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    Words code = {""};
    for (int i = 0; i < CODE_LENGTH; i++, random_bits /= sizeof LETTERS - 1)
        code.text[i] = LETTERS[random_bits % (sizeof LETTERS - 1)];
    return code;
}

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

GateAnswer gate_try(Gate *gate, uint32_t address, const char *guess, double now) {
    Guesser *guesser = guesser_at(gate, address, now);
    if (now < guesser->until) return GATE_WAIT;
    if (text_is(guess, gate->code.text)) return GATE_RIGHT;
    double pause = clamp(2 * guesser->pause, FIRST_PAUSE, LONGEST_GATE_SECONDS);
    *guesser = (Guesser){address, pause, now + pause};
    return GATE_WRONG;
}
