#include "replay/checks/origin.h"

#include <string.h>

#include "replay/checks/level_digest.h"

enum {
    MOST_VALUES = MAX_TUNING_KEYS + MAX_SHOT_KINDS * MAX_KIND_KEYS,
    LINE_FULL = MAX_LINE_BYTES - 256, /* leaves room for the longest key and value */
    MOST_NAMED_CHANGES = 6,
};

static ShortText value_text(const FieldLeaf *leaf, const Tuning *tuning) {
    ShortText text = field_text(leaf, tuning);
    for (char *quote = strchr(text.text, '"'); quote; quote = strchr(quote, '"')) *quote = '\'';
    return text;
}

/* Flushes after each line. Together the lines overflow the stream's buffer, so a crash could
 * otherwise leave half a line. */
static void end_line(FILE *file, const char *ending) {
    fputs(ending, file);
    fflush(file);
}

/* A line for each section: `tuning jump height=56 time_to_apex=0.35` */
void origin_write_tuning(FILE *file, const World *world, const char *ending) {
    ShortText section = {""};
    int length = 0;
    for (TuningWalk walk = tuning_walk(&world->game->tuning, &world->base_tuning);
         tuning_next(&walk);) {
        const char *key = walk.leaf.name, *dot = strrchr(key, '.');
        if (walk.leaf.flags & FIELD_COSMETIC || !dot) continue;
        ShortText own = text_format("%.*s", (int)(dot - key), key);
        if (length > LINE_FULL || strcmp(own.text, section.text) != 0) {
            section = own;
            if (length) end_line(file, ending);
            length = fprintf(file, "tuning %s", section.text);
        }
        const char *quote = walk.leaf.field->type == FIELD_TEXT ? "\"" : "";
        length += fprintf(file, " %s=%s%s%s", dot + 1, quote,
                          value_text(&walk.leaf, &world->base_tuning).text, quote);
    }
    end_line(file, ending);
}

void origin_write_level(FILE *file, const World *world, const char *ending) {
    Digest digest = level_digest(world);
    fputs("digest", file);
    digest_write(&digest, file);
    end_line(file, ending);
}

static void set_text(OldValue *value, const char *text) {
    snprintf(value->text, sizeof value->text, "%s", text);
}

/* Cuts a value, which may be in quotes, off *rest. */
static char *take_value(char **rest) {
    bool is_quoted = **rest == '"';
    char *value = *rest + is_quoted, *end = value + strcspn(value, is_quoted ? "\"" : " \t");
    *rest = end + (*end != '\0');
    *end = '\0';
    return value;
}

bool origin_parse_tuning(Origin *origin, char *text, FileLocation location, Problems *problems) {
    const char *section = text_next_word(&text);
    while (*(text += strspn(text, " \t"))) {
        int length = (int)strcspn(text, "= \t");
        if (text[length] != '=')
            return fail(problems, location,
                        "expected 'tuning SECTION KEY=VALUE...'; "
                        "to change a value, write 'set section.key value'");
        if (origin->tuning.count == MOST_VALUES)
            return fail(problems, location, "over the limit of %d tuning values", MOST_VALUES);
        const char *key =
            arena_text(&origin->arena, text_format("%s.%.*s", section, length, text).text);
        text += length + 1;
        OldValue *value = LIST_PUSH(&origin->arena, &origin->tuning);
        value->key = key;
        set_text(value, take_value(&text));
    }
    return true;
}

void origin_retune(Origin *origin, const char *key, const char *value) {
    for (int i = 0; i < origin->tuning.count; i++)
        if (text_is(origin->tuning.items[i].key, key)) set_text(&origin->tuning.items[i], value);
}

/* Describes how one key has changed since the recording; "" if it has not. */
static ShortText describe_change(const OldValue *old, const World *world) {
    FieldLeaf leaf;
    if (!tuning_find(&world->game->tuning, &world->base_tuning, old->key, &leaf))
        return text_format("%s is gone", old->key);
    ShortText now = value_text(&leaf, &world->base_tuning);
    double number;
    bool is_same =
        text_is(old->text, now.text) || (text_to_number(old->text, &number) &&
                                         strcmp(text_from_number(number).text, now.text) == 0);
    return is_same ? text_format("%s", "")
                   : text_format("%s %s → %s", leaf.name, old->text, now.text);
}

static bool has_key(const Origin *origin, const char *key) {
    for (int i = 0; i < origin->tuning.count; i++)
        if (text_is(origin->tuning.items[i].key, key)) return true;
    return false;
}

/* Describes a key that the game has gained since the recording; "" for any other. A new key's
 * default keeps the game as it was, so only another value is a change. */
static ShortText describe_new_key(const Origin *origin, const FieldLeaf *leaf,
                                  const Tuning *defaults, const World *world) {
    ShortText now = value_text(leaf, &world->base_tuning);
    if (leaf->flags & FIELD_COSMETIC || strcmp(now.text, value_text(leaf, defaults).text) == 0 ||
        has_key(origin, leaf->name))
        return (ShortText){""};
    return text_format("%s = %s is new", leaf->name, now.text);
}

static void add_change(ShortText *changes, int *count, ShortText change) {
    if (*change.text && ++*count <= MOST_NAMED_CHANGES) text_add_item(changes, change.text);
}

ShortText origin_changes(const Origin *origin, const World *world) {
    ShortText changes = {""};
    if (origin->level.count) {
        ShortText parts = level_digest_changes(&origin->level, world);
        ShortText what = world->journey.has_gone_on
                             ? text_format("the room %.255s", path_name(world->level->path))
                             : text_format("the level");
        if (*parts.text) changes = text_format("%s (%s)", what.text, parts.text);
    }
    int count = 0;
    for (int i = 0; i < origin->tuning.count; i++)
        add_change(&changes, &count, describe_change(&origin->tuning.items[i], world));
    const TuningRules *rules = &world->game->tuning;
    Tuning defaults = {0};
    fields_reset(rules->fields, &defaults);
    for (TuningWalk walk = tuning_walk(rules, &defaults);
         origin->tuning.count && tuning_next(&walk);)
        add_change(&changes, &count, describe_new_key(origin, &walk.leaf, &defaults, world));
    if (count > MOST_NAMED_CHANGES)
        text_add_item(&changes, text_format("and %d more keys", count - MOST_NAMED_CHANGES).text);
    return changes;
}

void origin_free(Origin *origin) { arena_free(&origin->arena); }
