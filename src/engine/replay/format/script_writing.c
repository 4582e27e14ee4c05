/* Writes the lines that script.c parses. */
#include <string.h>

#include "replay/format/script.h"

static const char *quote_for(const char *text) { return strpbrk(text, "#;") ? "\"" : ""; }

static void write_input(FILE *file, const Game *game, Input input) {
    if (input.move)
        fprintf(file, " move=%s", text_from_number((double)input.move / STICK_FULL).text);
    for (int bit = 0; game_button(game, bit); bit++)
        if (input.buttons >> bit & 1) fprintf(file, " %s", game_button(game, bit)->name);
}

void script_write_ticks(FILE *file, const Game *game, int count, const Input inputs[MAX_PLAYERS]) {
    int columns = MAX_PLAYERS;
    while (columns > 0 && !input_held(inputs[columns - 1])) columns--;
    fprintf(file, "%d", count);
    for (int slot = 0; slot < columns; slot++) {
        if (slot) fputs(" |", file);
        write_input(file, game, inputs[slot]);
    }
    fputc('\n', file);
}

void script_write_level(FILE *file, const char *name) {
    fprintf(file, "level %s%s%s\n", quote_for(name), name, quote_for(name));
}

/* As in a URL, a byte that would end the word is written as %20 and the like. */
static void write_escaped(FILE *file, const char *text, const char *reserved) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if (*at < ' ' || strchr(reserved, *at)) fprintf(file, "%%%02X", *at);
        else fputc(*at, file);
}

void script_write_lasting(FILE *file, const LastingState *state) {
    for (int i = 0; i < state->entries.count; i++) {
        const LastingEntry *entry = &state->entries.items[i];
        if (!entry->value) continue;
        fputs("lasting ", file);
        write_escaped(file, entry->name, " \"#%;=");
        fputs(" \"", file);
        write_escaped(file, entry->value, "\"%");
        fputs("\"\n", file);
    }
}

void script_write_settings(FILE *file, const Game *game, const Tuning *tuning, const Tuning *usual,
                           const char *ending) {
    for (TuningWalk walk = tuning_walk(&game->tuning, tuning); tuning_next(&walk);) {
        FieldLeaf usual_leaf;
        ShortText value = field_text(&walk.leaf, tuning);
        const char *quote = quote_for(value.text);
        if (!tuning_find(&game->tuning, usual, walk.leaf.name, &usual_leaf) ||
            strcmp(value.text, field_text(&usual_leaf, usual).text) != 0)
            fprintf(file, "set %s %s%s%s%s", walk.leaf.name, quote, value.text, quote, ending);
    }
}
