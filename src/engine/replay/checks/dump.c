#include "replay/checks/dump.h"

#include <string.h>

#define DUMP_HEADER DUMP_MAGIC " 1"

static bool read_heading(Dump *dump, const char *text) {
    double tick;
    if (!text_starts_with(text, "tick ") || !text_to_number(text + strlen("tick "), &tick) ||
        tick != dump->next_tick + 1)
        return fail(dump->against.problems, dump->against.location,
                    "expected 'NAME = VALUE' or 'tick %d'", dump->next_tick + 1);
    dump->next_tick++;
    return true;
}

/* Reads up to and including the next heading. */
static bool read_values(Dump *dump) {
    Lines *lines = &dump->against;
    for (char *text = lines_next(lines); text; text = lines_next(lines)) {
        char *sign = strchr(text, '=');
        if (!sign) return read_heading(dump, text);
        *sign = '\0';
        if (!values_expect(&dump->values, text_trim(text), text_trim(sign + 1)))
            return fail(lines->problems, lines->location, "over the limit of %d values",
                        MAX_DUMP_VALUES);
    }
    dump->next_tick = -1;
    return !lines->failed;
}

bool dump_open(Dump *dump, FILE *out, Lines against) {
    *dump = (Dump){.out = out, .against = against, .next_tick = -1};
    if (out) fputs(DUMP_HEADER "\n", out);
    if (!against.file) return true;
    const char *header = lines_next(&dump->against);
    if (header && text_is(header, DUMP_HEADER)) return read_values(dump);
    return fail(against.problems, location_in(against.location.file, 1),
                "expected '" DUMP_HEADER "' on the first line; --dump writes such a file");
}

void dump_close(Dump *dump) { values_free(&dump->values); }

static void write_changes(const Dump *dump, int tick) {
    fprintf(dump->out, "tick %d\n", tick);
    for (int i = 0; i < dump->values.changed.count; i++) {
        const NamedValue *value = &dump->values.all.items[dump->values.changed.items[i]];
        fprintf(dump->out, "%s = %s\n", value->name, value->actual);
    }
}

/* Reports a value that differs from the other dump. If several do, it names the one that was listed
 * first, which favours a player's position. */
static void compare_changes(Dump *dump, int tick) {
    const NamedValue *first = NULL;
    int count = 0;
    for (int i = 0; i < dump->values.changed.count; i++) {
        const NamedValue *value = &dump->values.all.items[dump->values.changed.items[i]];
        if (!*value->actual || !*value->expected) continue;
        dump->has_compared = true;
        if (text_is(value->actual, value->expected)) continue;
        if (!first || value < first) first = value;
        count++;
    }
    dump->differs = first != NULL;
    if (first)
        fail(dump->against.problems, location_in(dump->against.location.file, 0),
             "first difference at tick %d: %s is %s, and in the dump %s%s", tick, first->name,
             first->actual, first->expected,
             count > 1 ? text_format(" (%d values differ in that tick)", count).text : "");
}

bool dump_tick(Dump *dump, const World *world, int tick) {
    bool compares = dump->against.file && !dump->differs;
    if (!dump->out && !compares) return true;
    values_observe(&dump->values, world);
    if (dump->out) write_changes(dump, tick);
    if (!compares) return true;
    if (dump->next_tick != tick) {
        dump->differs = true;
        fail(dump->against.problems, location_in(dump->against.location.file, 0),
             "the dump ends before tick %d; is it of another replay?", tick);
        return true;
    }
    if (!read_values(dump)) return false;
    compare_changes(dump, tick);
    return true;
}

void dump_end(Dump *dump, int tick) {
    if (dump->differs || !dump->against.file || (dump->next_tick < 0 && dump->has_compared)) return;
    dump->differs = true;
    FileLocation location = location_in(dump->against.location.file, 0);
    if (dump->next_tick < 0)
        fail(dump->against.problems, location, "the dump has no value that this build has too");
    else
        fail(dump->against.problems, location,
             "the dump goes on after tick %d; is it of another replay?", tick);
}
