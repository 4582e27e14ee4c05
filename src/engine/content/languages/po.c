#include "content/languages/po.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

/* The letters that may follow a backslash, and what each stands for. */
static const char ESCAPES[] = "ntrabfv\\\"", ESCAPED[] = "\n\t\r\a\b\f\v\\\"";

PoReader po_from(Bytes bytes, const char *path, Arena *arena, Problems *problems) {
    PoReader reader = {bytes.data, location_in(path, 1), arena, problems};
    if (strlen(bytes.data) != bytes.size)
        reader.failed = !fail(problems, reader.location, TEXT_NOT_UTF8);
    if (text_starts_with(reader.at, BYTE_ORDER_MARK)) reader.at += strlen(BYTE_ORDER_MARK);
    return reader;
}

static int rest_of_line(const char *text) { return (int)strcspn(text, "\r\n"); }

/* Reports the first error only, since what follows one cannot be trusted. */
static bool refuse(PoReader *reader, const char *expected) {
    int length = rest_of_line(reader->at);
    if (!reader->failed)
        fail(reader->problems, reader->location, "expected %s, not %s", expected,
             length        ? text_format("'%.*s'", length, reader->at).text
             : *reader->at ? "the end of the line"
                           : "the end of the file");
    reader->failed = true;
    return false;
}

static void skip_comment(PoReader *reader) {
    int length = rest_of_line(reader->at);
    if (reader->at[1] == ',')
        reader->is_next_fuzzy |=
            text_lists(text_format("%.*s", length - 2, reader->at + 2).text, "fuzzy");
    if (reader->at[1] == '~') reader->is_next_fuzzy = false; /* it was an obsolete entry's flag */
    reader->at += length;
}

static void skip_space_and_comments(PoReader *reader) {
    while (*reader->at == '#' || isspace((unsigned char)*reader->at)) {
        const char *at = reader->at;
        reader->location.line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        if (*at == '#') skip_comment(reader);
        else reader->at++;
    }
}

/* Reads an escape such as \n, \351 or \xe9. Returns its byte, or 0 after an error. */
static char read_escape(PoReader *reader) {
    const char *after = reader->at + 1, *named = *after ? strchr(ESCAPES, *after) : NULL;
    if (named) {
        reader->at += 2;
        return ESCAPED[named - ESCAPES];
    }
    bool is_hex = *after == 'x';
    char digits[4] = "";
    for (int i = 0; i < 3 - is_hex && isxdigit((unsigned char)after[is_hex + i]); i++)
        digits[i] = after[is_hex + i];
    char *end;
    long byte = strtol(digits, &end, is_hex ? 16 : 8);
    if (byte < 1 || byte > UINT8_MAX) return (char)refuse(reader, "an escape such as \\n or \\\\");
    reader->at = after + is_hex + (end - digits);
    return (char)byte;
}

/* Reads one or more quoted strings, and joins them. */
static const char *read_strings(PoReader *reader) {
    LIST(char) text = {0};
    skip_space_and_comments(reader);
    if (*reader->at != '"') refuse(reader, "a text in double quotes");
    while (!reader->failed && *reader->at == '"') {
        for (reader->at++; !reader->failed && *reader->at != '"';) {
            if (!*reader->at || strchr("\r\n", *reader->at)) refuse(reader, "a closing quote");
            else if (*reader->at == '\\') *LIST_PUSH(reader->arena, &text) = read_escape(reader);
            else *LIST_PUSH(reader->arena, &text) = *reader->at++;
        }
        if (reader->failed) break;
        reader->at++;
        skip_space_and_comments(reader);
    }
    *LIST_PUSH(reader->arena, &text) = '\0';
    return text.items;
}

/* If this keyword comes next, reads it and returns its text. Otherwise returns NULL. */
static const char *read_optional(PoReader *reader, const char *keyword) {
    size_t length = strlen(keyword);
    if (reader->failed || strncmp(reader->at, keyword, length) != 0 ||
        !strchr(" \t\r\n\"", reader->at[length]))
        return NULL;
    reader->at += length;
    return read_strings(reader);
}

static const char *read_required(PoReader *reader, const char *keyword) {
    const char *text = read_optional(reader, keyword);
    if (!text) refuse(reader, keyword);
    return text;
}

static void read_forms(PoReader *reader, PoEntry *entry) {
    entry->location = reader->location;
    entry->forms[entry->form_count++] =
        read_required(reader, entry->plural_id ? "msgstr[0]" : "msgstr");
    while (entry->plural_id && !reader->failed && text_starts_with(reader->at, "msgstr")) {
        ShortText keyword = text_format("msgstr[%d]", entry->form_count);
        if (entry->form_count == MAX_PLURAL_FORMS)
            refuse(reader, text_format("at most %d plural forms", MAX_PLURAL_FORMS).text);
        else entry->forms[entry->form_count++] = read_required(reader, keyword.text);
    }
}

bool po_next(PoReader *reader, PoEntry *entry) {
    skip_space_and_comments(reader);
    if (reader->failed || !*reader->at) return false;
    *entry = (PoEntry){.is_fuzzy = reader->is_next_fuzzy};
    reader->is_next_fuzzy = false;
    entry->context = read_optional(reader, "msgctxt");
    entry->id = read_required(reader, "msgid");
    entry->plural_id = read_optional(reader, "msgid_plural");
    read_forms(reader, entry);
    return !reader->failed;
}

void po_write_string(FILE *file, const char *text) {
    fputc('"', file);
    for (; *text; text++) {
        const char *special = strchr(ESCAPED, *text);
        if (special) fputc('\\', file);
        fputc(special ? ESCAPES[special - ESCAPED] : *text, file);
    }
    fputc('"', file);
}
