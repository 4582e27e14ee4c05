#include "content/dialogue.h"

#include <ctype.h>
#include <string.h>

#include "core/hash.h"
#include "core/hash_map.h"
#include "core/text.h"

#define END_LABEL "end"

enum { LONGEST_SPEAKER = 48 }; /* bytes; a colon that comes later is part of the text */

typedef struct DialogueReader {
    Arena *arena;
    Dialogue *dialogue;
    FileLocation location;
    Problems *problems;
    HashMap labels; /* from a label's hash to its step's index, plus 1 */
    int choices;    /* in a row so far */
    int indent;     /* of the last line */
} DialogueReader;

static bool refuse(const DialogueReader *reader, const char *why) {
    return fail(reader->problems, reader->location, "%s", why);
}

/* Cuts a line at the last `mark`, and returns what follows that; or NULL if it has none. */
static char *cut_at(char *line, const char *mark) {
    char *last = NULL;
    for (char *at = line; (at = strstr(at, mark)); at++) last = at;
    if (!last) return NULL;
    *last = '\0';
    return text_trim(last + strlen(mark));
}

static bool read_term(DialogueReader *reader, DialogueTerm *term, char *text,
                      const char *const *signs) {
    size_t name_length = strcspn(text, " \t=!<>+-");
    char *sign = text + name_length + strspn(text + name_length, " \t");
    size_t sign_length = 0;
    while (sign[sign_length] && strchr("=!<>+-", sign[sign_length]) &&
           (sign_length == 0 || sign[sign_length] == '='))
        sign_length++;
    int index = text_index(text_format("%.*s", (int)sign_length, sign).text, signs);
    const char *value = text_trim(sign + sign_length);
    if (!name_length || index < 0) {
        ShortText all = {""};
        for (int i = 0; signs[i]; i++) text_add_item(&all, signs[i]);
        return fail(reader->problems, reader->location,
                    "expected a field, one of %s, and a value, not '%s'", all.text, text);
    }
    *term = (DialogueTerm){NULL, signs[index], text_is(value, "true")};
    if (!text_is(value, "true") && !text_is(value, "false") &&
        !text_read_number(value, &term->number, "the value", reader->location, reader->problems))
        return false;
    text[name_length] = '\0';
    term->field = arena_text(reader->arena, text);
    return true;
}

static bool read_condition(DialogueReader *reader, DialogueTerm *condition, char *text) {
    static const char *const SIGNS[] = {"==", "!=", "<", "<=", ">", ">=", NULL};
    bool is_negated = text_starts_with(text, "not ");
    if (is_negated) text = text_trim(text + strlen("not "));
    if (*text && !strpbrk(text, " \t=!<>")) {
        *condition = (DialogueTerm){arena_text(reader->arena, text), is_negated ? "==" : "!="};
        return true;
    }
    return is_negated ? refuse(reader, "expected only a field after 'not'")
                      : read_term(reader, condition, text, SIGNS);
}

static bool read_label(DialogueReader *reader, const char *label) {
    Dialogue *dialogue = reader->dialogue;
    /* The section before ends here. */
    if (dialogue->steps.count)
        *LIST_PUSH(reader->arena, &dialogue->steps) =
            (DialogueStep){DIALOGUE_JUMP, reader->location.line, .label = END_LABEL};
    int *index = hash_map_at(&reader->labels, hash_text(0, label));
    if (!*label || *index || strcmp(label, END_LABEL) == 0)
        return fail(reader->problems, reader->location,
                    "a section needs a name of its own, other than '" END_LABEL "', not '%s'",
                    label);
    *index = dialogue->steps.count + 1;
    return true;
}

/* A command that is left in a text is a mistake, which would otherwise be shown to the player. */
static bool check_text(const DialogueReader *reader, const char *text) {
    for (; *text; text++)
        if (text_starts_with(text, "->") || text_starts_with(text, "@if ") ||
            text_starts_with(text, "@set "))
            return refuse(reader, "'->' and '@set' need lines of their own, except for a choice's "
                                  "'->'; and '@if' is in small letters, once, at the end");
    return true;
}

/* A line such as "*sighs* Not again." is a page. */
static bool is_choice(const char *line) {
    return *line == '*' && (isspace((unsigned char)line[1]) || !strchr(line + 1, '*'));
}

static void read_page(DialogueReader *reader, DialogueStep *step, char *line) {
    char *colon = strstr(line, ": ");
    bool has_speaker = colon && colon - line <= LONGEST_SPEAKER;
    if (has_speaker) *colon = '\0';
    step->speaker = has_speaker ? arena_text(reader->arena, text_trim(line)) : "";
    step->text = arena_text(reader->arena, text_trim(has_speaker ? colon + 1 : line));
}

static bool read_choice(DialogueReader *reader, DialogueStep *step, char *line) {
    const Dialogue *dialogue = reader->dialogue;
    const char *label = cut_at(line, "->");
    step->kind = DIALOGUE_CHOICE;
    step->speaker = "";
    step->text = arena_text(reader->arena, text_trim(line + 1));
    step->label = label ? arena_text(reader->arena, label) : NULL;
    if (!dialogue->steps.count ||
        dialogue->steps.items[dialogue->steps.count - 1].kind > DIALOGUE_CHOICE)
        return refuse(reader, "a choice must come straight after a page, or another choice");
    return reader->choices <= MAX_CHOICES ||
           refuse(reader, text_format("over the limit of %d choices", MAX_CHOICES).text);
}

static bool read_step(DialogueReader *reader, DialogueStep *step, char *line) {
    static const char *const CHANGES[] = {"=", "+=", "-=", NULL};
    if (text_starts_with(line, "@if"))
        return refuse(reader, "'@if' goes at the end of a line, as in '-> again @if has_lamp'");
    char *condition = cut_at(line, "@if ");
    if (condition && !read_condition(reader, &step->condition, condition)) return false;
    if (is_choice(line)) return read_choice(reader, step, line) && check_text(reader, step->text);
    if (text_starts_with(line, "->")) {
        step->kind = DIALOGUE_JUMP;
        step->label = arena_text(reader->arena, text_trim(line + strlen("->")));
    } else if (text_starts_with(line, "@set ")) {
        step->kind = DIALOGUE_SET;
        reader->dialogue->has_changes = true;
        return read_term(reader, &step->change, text_trim(line + strlen("@set ")), CHANGES);
    } else if (*line == '@') {
        return refuse(reader, "expected '@set FIELD = VALUE'");
    } else {
        read_page(reader, step, line);
        return check_text(reader, step->text);
    }
    return true;
}

static void read_line(DialogueReader *reader, char *line, int indent) {
    if (reader->choices && indent > reader->indent && !is_choice(line))
        refuse(reader, "a reply cannot be indented under a choice; lead to it with '-> name'");
    reader->indent = indent;
    reader->choices = is_choice(line) ? reader->choices + 1 : 0;
    DialogueStep step = {.line = reader->location.line};
    if (text_starts_with(line, "==")) read_label(reader, text_trim(line + strlen("==")));
    else if (read_step(reader, &step, line))
        *LIST_PUSH(reader->arena, &reader->dialogue->steps) = step;
}

static bool read_header(const DialogueReader *reader, char *line) {
    const char *word = text_next_word(&line);
    double version;
    if (!word || !text_is(word, "dialogue") || !text_to_number(text_trim(line), &version))
        return refuse(reader, text_format("expected 'dialogue %d' first", DIALOGUE_VERSION).text);
    return version == DIALOGUE_VERSION ||
           refuse(reader,
                  text_format("this is dialogue version %g, and this build reads version %d",
                              version, DIALOGUE_VERSION)
                      .text);
}

static void read_lines(DialogueReader *reader, const char *text) {
    bool has_header = false;
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        char copy[MAX_LINE_BYTES + 1];
        snprintf(copy, sizeof copy, "%.*s", (int)(length < sizeof copy ? length : sizeof copy),
                 text);
        text += length + (text_starts_with(text + length, "\r\n") ? 2 : text[length] != '\0');
        reader->location.line++;
        char *line = text_trim(copy);
        if (!*line || *line == '#') continue;
        if (length > MAX_LINE_BYTES)
            refuse(reader,
                   text_format("over the limit of %d bytes in a line", MAX_LINE_BYTES).text);
        else if (has_header) read_line(reader, line, (int)(line - copy));
        else if (!(has_header = read_header(reader, line))) return;
    }
    if (!has_header) read_header(reader, (char[]){""});
}

static void link_labels(DialogueReader *reader) {
    const Dialogue *dialogue = reader->dialogue;
    for (int i = 0; i < dialogue->steps.count; i++) {
        DialogueStep *step = &dialogue->steps.items[i];
        if (!step->label) continue;
        step->target = strcmp(step->label, END_LABEL) == 0
                           ? dialogue->steps.count
                           : hash_map_get(&reader->labels, hash_text(0, step->label)) - 1;
        if (step->target < 0)
            fail(reader->problems, location_in(dialogue->path, step->line),
                 "there is no section '== %s'", step->label);
    }
}

const Dialogue *dialogue_parse(Arena *arena, Bytes bytes, const char *path, Problems *problems) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    int errors = problems->errors;
    Dialogue *dialogue = ARENA_NEW(arena, Dialogue, 1);
    dialogue->path = arena_text(arena, path);
    DialogueReader reader = {arena, dialogue, location_in(dialogue->path, 0), problems};
    if (bytes.size > MAX_DIALOGUE_BYTES)
        refuse(&reader, text_format("over the limit of %d bytes", MAX_DIALOGUE_BYTES).text);
    else if (strlen(bytes.data) != bytes.size) refuse(&reader, TEXT_NOT_UTF8);
    else read_lines(&reader, bytes.data + (text_starts_with(bytes.data, BYTE_ORDER_MARK) ? 3 : 0));
    link_labels(&reader);
    hash_map_free(&reader.labels);
    return problems->errors == errors ? dialogue : NULL;
}

static uint64_t hash_term(uint64_t hash, const DialogueTerm *term) {
    return term->field
               ? hash_real(hash_text(hash_text(hash, term->field), term->sign), term->number)
               : hash;
}

uint64_t dialogue_hash(const Dialogue *dialogue) {
    uint64_t hash = 0;
    for (int i = 0; i < dialogue->steps.count; i++) {
        const DialogueStep *step = &dialogue->steps.items[i];
        hash = hash_int(hash_int(hash, (int)step->kind), step->target);
        hash = hash_term(hash_term(hash, &step->condition), &step->change);
    }
    return hash;
}

static bool is_blank_line(const char *line) {
    line += strspn(line, " \t\r");
    return *line == '\n' || !*line;
}

const char *dialogue_split_page(const char *text, char page[MAX_LINE_BYTES + 1]) {
    while (isspace((unsigned char)*text)) text++;
    if (!*text) return NULL;
    const char *end = text + strcspn(text, "\n");
    while (*end && !is_blank_line(end + 1)) end += 1 + strcspn(end + 1, "\n");
    int length = 0;
    for (; text < end && length < MAX_LINE_BYTES; text++)
        if (*text != '\r') page[length++] = *text;
    page[length] = '\0';
    return end;
}
