#include "content/lines.h"

#include <string.h>

#include "core/text.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF", NO_BREAK_SPACE[] = "\xC2\xA0";

static int next_letter(Lines *lines) {
    int letter = getc(lines->file);
    lines->end += letter != EOF;
    return letter;
}

static bool ends_line(Lines *lines, int letter) {
    if (letter != '\r') return letter == '\n' || letter == EOF;
    if (ungetc(getc(lines->file), lines->file) == '\n') next_letter(lines);
    return true;
}

/* Call after reporting a line. Returns whether reading goes on, with the line taken as blank. */
static bool skip_bad_line(Lines *lines) {
    if (!lines->skips_bad_lines) return false;
    while (!ends_line(lines, next_letter(lines))) continue;
    lines->text[0] = '\0';
    return true;
}

static bool read_line(Lines *lines) {
    size_t length = 0;
    bool in_quotes = false, in_comment = false;
    lines->location.line++;
    lines->start = lines->content_end = lines->end;
    for (int letter = next_letter(lines); !ends_line(lines, letter); letter = next_letter(lines)) {
        if (letter == '\0') {
            fail(lines->problems, lines->location, TEXT_NOT_UTF8);
            /* A zero byte in the first line means UTF-16, in which every line would be bad, so
             * reading stops. */
            return lines->location.line > 1 && skip_bad_line(lines);
        }
        if (letter == '"') in_quotes = !in_quotes;
        if (!in_quotes && (letter == '#' || letter == ';')) in_comment = true;
        if (in_comment) continue;
        if (length == MAX_LINE_BYTES) {
            fail(lines->problems, lines->location, "the line is over the limit of %d bytes",
                 MAX_LINE_BYTES);
            return skip_bad_line(lines);
        }
        lines->text[length++] = (char)letter;
        lines->content_end = lines->end;
        /* Text that is pasted from a web page brings no-break spaces, which look like plain
         * ones. */
        if (!in_quotes && length > 1 && memcmp(&lines->text[length - 2], NO_BREAK_SPACE, 2) == 0)
            lines->text[--length - 1] = ' ';
    }
    lines->text[length] = '\0';
    return !ferror(lines->file) || fail(lines->problems, lines->location, "cannot read this line");
}

char *lines_next(Lines *lines) {
    while (!lines->failed && !feof(lines->file)) {
        lines->failed = !read_line(lines);
        if (lines->failed) break;
        char *text = lines->text;
        if (text_starts_with(text, BYTE_ORDER_MARK)) text += strlen(BYTE_ORDER_MARK);
        text = text_trim(text);
        if (*text) return text;
    }
    return NULL;
}

char *lines_unquote(char *value) {
    size_t length = strlen(value);
    if (length < 2 || value[0] != '"' || value[length - 1] != '"') return value;
    value[length - 1] = '\0';
    return value + 1;
}

void lines_make_word(char *name) {
    for (; *name; name++)
        if ((unsigned char)*name <= ' ' || strchr("\"=#;", *name)) *name = '_';
}
