#include "online/protocol/protocol.h"

enum { DIRECTION_SCALE = 1024 }; /* put_point rounds to 1/16, so a unit vector is scaled up first */

void put_input(Writer *writer, Input input) {
    put_count(writer, input.buttons);
    put_int(writer, input.move);
}

/* Unknown buttons are refused, because the server could not write them in its recording. */
Input take_input(Reader *reader, const Game *game) {
    int button_count = 0;
    while (game_button(game, button_count)) button_count++;
    Input input = {(uint16_t)take_count(reader, (1 << button_count) - 1)};
    input.move = (int16_t)take_int(reader, STICK_FULL);
    return input;
}

static void put_claim(Writer *writer, const Claim *claim) {
    const int counts[] = {claim->shooter,      claim->launch_tick,       claim->nth,
                          claim->target.index, claim->target.generation, claim->tick,
                          claim->seen_tick,    claim->is_burst,          claim->kind};
    for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, (uint64_t)counts[i]);
    put_real(writer, claim->time);
    put_point(writer, claim->origin);
    put_point(writer, vec_scale(claim->direction, DIRECTION_SCALE));
}

static Claim take_claim(Reader *reader) {
    Claim claim = {take_count(reader, MAX_PLAYERS - 1)};
    int *counts[] = {&claim.launch_tick,       &claim.nth,  &claim.target.index,
                     &claim.target.generation, &claim.tick, &claim.seen_tick};
    for (int i = 0; i < COUNT_OF(counts); i++) *counts[i] = take_count(reader, MAX_TICKS);
    claim.is_burst = take_count(reader, 1);
    claim.kind = take_count(reader, MAX_SHOT_KINDS - 1);
    claim.time = take_real(reader);
    claim.origin = take_point(reader);
    claim.direction = vec_unit(take_point(reader));
    return claim;
}

void inputs_write(Writer *writer, const InputsMessage *message) {
    const int counts[] = {MESSAGE_INPUTS,         message->round,       message->stamp,
                          message->snapshot_tick, message->name_count,  message->first_tick,
                          message->input_count,   message->first_claim, message->claim_count};
    for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, (uint64_t)counts[i]);
    for (int i = 0; i < message->input_count; i++) {
        put_input(writer, message->inputs[i]);
        put_count(writer, (uint64_t)message->lags[i]);
    }
    put_real(writer, message->position.x);
    put_real(writer, message->position.y);
    for (int i = 0; i < message->claim_count; i++) put_claim(writer, &message->claims[i]);
}

bool inputs_read(Reader *reader, InputsMessage *message, const Game *game) {
    message->round = take_count(reader, ROUND_COUNT - 1);
    message->stamp = take_count(reader, INT32_MAX);
    message->snapshot_tick = take_count(reader, MAX_TICKS);
    message->name_count = take_count(reader, INT16_MAX);
    message->first_tick = take_count(reader, MAX_TICKS);
    message->input_count = take_count(reader, MOST_INPUTS);
    message->first_claim = take_count(reader, MAX_TICKS);
    message->claim_count = take_count(reader, MOST_CLAIMS);
    for (int i = 0; i < message->input_count; i++) {
        message->inputs[i] = take_input(reader, game);
        message->lags[i] = take_count(reader, TICK_RING);
    }
    message->position.x = take_real(reader);
    message->position.y = take_real(reader);
    for (int i = 0; i < message->claim_count; i++) message->claims[i] = take_claim(reader);
    return reader_is_done(reader);
}
