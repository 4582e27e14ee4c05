#include "content/worlds/pattern.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

/* Backtracking can take exponential time. */
enum { MOST_STEPS = 100000 };

/* Skips one letter, escape or class. Returns NULL if the pattern ends in the middle of it. */
static const char *skip_item(const char *at) {
    if (*at == '\\') return at[1] ? at + 2 : NULL;
    if (*at != '[') return at + 1;
    for (at++; *at && *at != ']'; at++) at += *at == '\\' && at[1];
    return *at ? at + 1 : NULL;
}

typedef struct Repeat {
    int least, most;
    const char *end; /* what follows it in the pattern; NULL if it is malformed */
} Repeat;

static Repeat repeat_at(const char *at) {
    if (*at == '*' || *at == '+') return (Repeat){*at == '+', INT_MAX, at + 1};
    if (*at == '?') return (Repeat){0, 1, at + 1};
    if (*at != '{') return (Repeat){1, 1, at};
    char *end;
    unsigned long least = strtoul(at + 1, &end, 10), most = least;
    if (*end == ',') most = *++end == '}' ? INT_MAX : strtoul(end, &end, 10);
    if (*end != '}' || least > most || most > INT_MAX) return (Repeat){0};
    return (Repeat){(int)least, (int)most, end + 1};
}

static bool is_plain_group(const char *at) { return strncmp(at, "(?:", 3) == 0; }

const char *pattern_check(const char *pattern) {
    int depth = 0, groups = 0;
    if (strlen(pattern) > MAX_PATTERN_BYTES) return "it is over the limit of 200 bytes";
    for (const char *at = pattern; *at;) {
        if (strchr("*+?{", *at) ||
            (*at == '\\' && isalnum((unsigned char)at[1]) && !strchr("dws", at[1])))
            return "it uses a form that is not supported here";
        depth += (*at == '(') - (*at == ')');
        groups += *at == '(' && !is_plain_group(at);
        if (is_plain_group(at) || strchr("()|^$", *at)) {
            at += is_plain_group(at) ? 3 : 1 + (*at == ')' && at[1] == '?');
        } else {
            at = skip_item(at);
            at = at ? repeat_at(at).end : NULL;
        }
        if (!at || depth < 0) return "a bracket is not matched";
    }
    if (depth) return "a bracket is not matched";
    return groups == 2 ? NULL : "it must have two groups in ( ), for x and y";
}

static bool escape_has(char escape, unsigned char letter) {
    if (escape == 'd') return isdigit(letter);
    if (escape == 's') return isspace(letter);
    return escape == 'w' ? isalnum(letter) || letter == '_' : letter == (unsigned char)escape;
}

static bool item_has(const char *item, unsigned char letter) {
    if (*item == '\\') return escape_has(item[1], letter);
    if (*item != '[') return *item == '.' || (unsigned char)*item == letter;
    bool is_negated = item[1] == '^', has = false;
    for (const char *at = item + 1 + is_negated; *at != ']'; at++) {
        if (*at == '\\') {
            has |= escape_has(*++at, letter);
            continue;
        }
        unsigned char first = (unsigned char)*at;
        if (at[1] == '-' && at[2] != ']' && at[2] != '\\') at += 2;
        has |= letter >= first && letter <= (unsigned char)*at;
    }
    return has != is_negated;
}

/* The `|`, `)` or end of the pattern that ends the alternative which `at` is in. */
static const char *end_of_alternative(const char *at) {
    for (int depth = 0; *at && (depth || (*at != '|' && *at != ')')); at = skip_item(at))
        depth += (*at == '(') - (*at == ')');
    return at;
}

static const char *end_of_group(const char *at) {
    while (*(at = end_of_alternative(at)) == '|') at++;
    return at;
}

typedef struct Matcher {
    const char *name;
    const char *closes[2];           /* the `)` of each capturing group, in the pattern */
    const char *starts[2], *ends[2]; /* what each has captured, in the name */
    int steps;
} Matcher;

static bool match_from(Matcher *matcher, const char *at, const char *text);

static bool match_any(Matcher *matcher, const char *at, const char *text) {
    for (; !match_from(matcher, at, text); at++)
        if (*(at = end_of_alternative(at)) != '|') return false;
    return true;
}

static bool match_group(Matcher *matcher, const char *at, const char *text) {
    const char *close = end_of_group(at + 1);
    if (!close) return false; /* pattern_check has refused such a pattern */
    for (int i = 0; i < 2; i++)
        if (matcher->closes[i] == close) matcher->starts[i] = text;
    if (match_any(matcher, at + (is_plain_group(at) ? 3 : 1), text)) return true;
    for (int i = 0; i < 2; i++)
        if (matcher->closes[i] == close) matcher->starts[i] = NULL;
    return close[1] == '?' && match_from(matcher, close + 2, text);
}

/* Whether the rest of the pattern, from `at`, matches at `text`. */
static bool match_from(Matcher *matcher, const char *at, const char *text) {
    if (++matcher->steps > MOST_STEPS) return false;
    if (*at == '|') at = end_of_group(at);
    if (!*at) return true;
    if (*at == '(') return match_group(matcher, at, text);
    if (*at == '^' || *at == '$')
        return (*at == '^' ? text == matcher->name : !*text) && match_from(matcher, at + 1, text);
    if (*at == ')') {
        for (int i = 0; i < 2; i++)
            if (matcher->closes[i] == at) matcher->ends[i] = text;
        return match_from(matcher, at + 1 + (at[1] == '?'), text);
    }
    Repeat repeat = repeat_at(skip_item(at));
    int count = 0;
    while (count < repeat.most && text[count] && item_has(at, (unsigned char)text[count])) count++;
    for (; count >= repeat.least; count--)
        if (match_from(matcher, repeat.end, text + count)) return true;
    return false;
}

PatternResult pattern_match(const char *pattern, const char *name, double numbers[2]) {
    Matcher matcher = {name};
    int groups = 0;
    for (const char *at = pattern; *at && groups < 2; at = skip_item(at))
        if (*at == '(' && !is_plain_group(at)) matcher.closes[groups++] = end_of_group(at + 1);
    for (const char *text = name; !match_any(&matcher, pattern, text); text++)
        if (!*text) return matcher.steps > MOST_STEPS ? PATTERN_TOO_SLOW : PATTERN_NO_MATCH;
    for (int i = 0; i < 2; i++) {
        const char *start = matcher.starts[i], *end = matcher.ends[i];
        if (!start || end < start ||
            !text_to_number(text_format("%.*s", (int)(end - start), start).text, &numbers[i]))
            numbers[i] = 0;
    }
    return PATTERN_MATCH;
}
