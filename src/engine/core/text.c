#include "core/text.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/maths.h"
#include "core/utf8.h"

enum { LONGEST_NAME = 64 }; /* only this much of a name is compared */

static const char SPACES[] = " \t\r\n\v\f";

ShortText text_format(const char *format, ...) {
    ShortText result;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof result.text) utf8_trim_cut_letter(result.text);
    return result;
}

bool text_is(const char *text, const char *name) { return strcasecmp(text, name) == 0; }

bool text_starts_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *end) {
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && text_is(text + length - end_length, end);
}

int text_index(const char *text, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (text_is(text, names[i])) return i;
    return -1;
}

bool text_lists(const char *list, const char *name) {
    size_t length = strlen(name);
    while (*list && length) {
        list += strspn(list, SPACES);
        size_t item = strcspn(list, ",");
        if (item >= length && strncasecmp(list, name, length) == 0 &&
            length + strspn(list + length, SPACES) == item)
            return true;
        list += item + (list[item] == ',');
    }
    return false;
}

ShortText text_next_item(const char **rest) {
    int length = (int)strcspn(*rest, ",");
    ShortText item = text_format("%.*s", length, *rest);
    *rest += length + ((*rest)[length] == ',');
    return text_format("%s", text_trim(item.text));
}

void text_add_item(ShortText *list, const char *item) {
    *list = text_format("%s%s%s", list->text, *list->text ? ", " : "", item);
}

char *text_trim(char *text) {
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length && strchr(SPACES, text[length - 1])) text[--length] = '\0';
    return text;
}

char *text_next_word(char **rest) {
    char *word = *rest + strspn(*rest, SPACES);
    char *end = word + strcspn(word, SPACES);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

bool text_to_number(const char *text, double *number) {
    if (text[strspn(text, "0123456789+-.eE")]) return false; /* strtod takes "nan" and hex too */
    char *end;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

bool text_read_number(const char *text, double *number, const char *what, FileLocation location,
                      Problems *problems) {
    if (text_to_number(text, number)) return true;
    if (!*text) return fail(problems, location, "%s needs a number", what);

    ShortText pointed = text_format("%s", text);
    char *comma = strchr(pointed.text, ',');
    if (comma) *comma = '.';
    if (!comma || !text_to_number(pointed.text, number))
        return fail(problems, location, "%s must be a number, not '%s'", what, text);
    return fail(problems, location, "%s is '%s', with a comma; write %s%s", what, text,
                pointed.text,
                strlen(comma + 1) == 3 ? ", or leave the comma out if it marks thousands" : "");
}

bool text_read_count(const char *text, int *count, int least, int most, const char *what,
                     FileLocation location, Problems *problems) {
    double number;
    if (!text_to_number(text, &number) || number != floor(number) || number < least ||
        number > most)
        return fail(problems, location, "%s must be a whole number from %d to %d, not '%s'", what,
                    least, most, text);
    *count = (int)number;
    return true;
}

bool text_read_seed(const char *text, uint64_t *seed, FileLocation location, Problems *problems) {
    char *end;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return (isdigit((unsigned char)*text) && !*end && errno == 0) ||
           fail(problems, location, "the seed must be a whole number from 0 to 2^64 - 1, not '%s'",
                text);
}

ShortText text_from_number(double number) {
    if (number == 0) return text_format("0"); /* never "-0" */
    ShortText brief = text_format("%.15g", number);
    return strtod(brief.text, NULL) == number ? brief : text_format("%.17g", number);
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int edit_distance(const char *a, const char *b) {

    int a_length = (int)strnlen(a, LONGEST_NAME), b_length = (int)strnlen(b, LONGEST_NAME);
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            bool differs = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            int best = lesser_int(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = lesser_int(best, cost[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = lesser_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void suggestion_consider(NameSuggestion *nearest, const char *name) {
    int least = abs((int)strnlen(nearest->typed, LONGEST_NAME) - (int)strnlen(name, LONGEST_NAME));
    if (nearest->name[0] && least >= nearest->distance) return;
    int distance = edit_distance(nearest->typed, name);
    if (nearest->name[0] && distance >= nearest->distance) return;
    nearest->distance = distance;
    snprintf(nearest->name, sizeof nearest->name, "%s", name);
}

void suggestion_consider_all(NameSuggestion *nearest, const char *const *names) {
    for (; *names; names++) suggestion_consider(nearest, *names);
}

ShortText suggestion_hint(const NameSuggestion *nearest) {
    /* Two edits turn one short word into quite another, so a longer name is allowed more edits. */
    const int letters_per_slip = 4, most_slips = 3;
    int length = lesser_int((int)strnlen(nearest->typed, LONGEST_NAME), (int)strlen(nearest->name));
    int slips = greater_int(1, lesser_int(length / letters_per_slip, most_slips));
    if (length == 0 || nearest->distance > slips) return (ShortText){""};
    return text_format("; did you mean '%s'?", nearest->name);
}
