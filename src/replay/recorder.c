#include "replay/recorder.h"

#include <string.h>

static const char *quote_for(const char *text) { return strpbrk(text, "#;") ? "\"" : ""; }

Recorder recorder_begin(FILE *file, const Game *game, const Tuning *tuning, const Tuning *usual) {
    fprintf(file, "%s %d\n", REPLAY_MAGIC, REPLAY_VERSION);
    for (TuningWalk walk = tuning_walk(&game->tuning, tuning); tuning_next(&walk);) {
        Leaf usual_leaf;
        Words value = field_text(&walk.leaf, tuning);
        const char *quote = quote_for(value.text);
        if (!tuning_find(&game->tuning, usual, walk.leaf.name, &usual_leaf) ||
            strcmp(value.text, field_text(&usual_leaf, usual).text) != 0)
            fprintf(file, "set %s %s%s%s\n", walk.leaf.name, quote, value.text, quote);
    }
    return (Recorder){.file = file, .game = game, .tick_rate = world_tuning_of(tuning)->tick_rate};
}

static void write_ticks(Recorder *recorder) {
    int columns = MAX_PLAYERS;
    while (columns > 0 && !input_held(recorder->inputs[columns - 1])) columns--;
    fprintf(recorder->file, "%d", recorder->ticks);
    for (int slot = 0; slot < columns; slot++) {
        Words input = script_describe_input(recorder->game, recorder->inputs[slot]);
        fprintf(recorder->file, "%s%s%s", slot ? " |" : "", *input.text ? " " : "", input.text);
    }
    fputc('\n', recorder->file);
    recorder->ticks = 0;
}

void recorder_flush(Recorder *recorder) {
    if (recorder->ticks) write_ticks(recorder);
    fflush(recorder->file);
}

void recorder_line(Recorder *recorder, const char *text) {
    recorder_flush(recorder);
    fprintf(recorder->file, "%s\n", text);
    fflush(recorder->file);
}

void recorder_level(Recorder *recorder, const char *name) {
    recorder_flush(recorder);
    fprintf(recorder->file, "level %s%s%s\n", quote_for(name), name, quote_for(name));
    fflush(recorder->file);
}

void recorder_tick(Recorder *recorder, const Input inputs[MAX_PLAYERS]) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (!input_is_same(inputs[slot], recorder->inputs[slot]) && recorder->ticks)
            recorder_flush(recorder);
    memcpy(recorder->inputs, inputs, sizeof recorder->inputs);
    if (++recorder->ticks >= recorder->tick_rate) recorder_flush(recorder);
}
