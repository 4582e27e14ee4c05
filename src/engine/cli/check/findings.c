#include "cli/check/findings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "content/worlds/address.h"
#include "core/text.h"

enum { MOST_LOCATIONS_NAMED = 5 };

void findings_take(Findings *findings, Problems *problems) {
    Arena *arena = &findings->arena;
    for (int i = 0; i < problems->list.count; i++) {
        Problem problem = problems->list.items[i];
        problem.text = arena_text(arena, problem.text);
        problem.location.file = arena_text(arena, problem.location.file);
        Finding finding = {problem, arena_text(arena, address_real(problem.location.file).text),
                           findings->list.count, ""};
        *LIST_PUSH(arena, &findings->list) = finding;
    }
    findings->errors += problems->errors;
    findings->warnings += problems->warnings;
    findings->unlisted += problems->errors + problems->warnings - problems->list.count;
    problems_clear(problems);
}

/* Returns 0 if both findings have the same message about the same file. */
static int compare_messages(const Finding *a, const Finding *b) {
    int order = b->problem.is_error - a->problem.is_error;
    if (order == 0) order = strcmp(a->real_file, b->real_file);
    return order ? order : strcmp(a->problem.text, b->problem.text);
}

static int compare_locations(const Finding *a, const Finding *b) {
    FileLocation one = a->problem.location, other = b->problem.location;
    if (one.x != other.x || one.y != other.y)
        return one.x != other.x ? one.x - other.x : one.y - other.y;
    return one.line != other.line ? one.line - other.line : one.object - other.object;
}

static int by_message_then_location(const void *first, const void *second) {
    const Finding *a = first, *b = second;
    int order = compare_messages(a, b);
    if (order == 0) order = compare_locations(a, b);
    return order ? order : a->order - b->order;
}

static int errors_first(const void *first, const void *second) {
    const Finding *a = first, *b = second;
    int order = b->problem.comes_first - a->problem.comes_first;
    if (order == 0 && !a->problem.comes_first) order = b->problem.is_error - a->problem.is_error;
    return order ? order : a->order - b->order;
}

static ShortText describe(FileLocation location) {
    return location.has_point ? text_format("at %d,%d", location.x, location.y)
           : location.object  ? text_format("object %d", location.object)
           : location.line    ? text_format("line %d", location.line)
                              : (ShortText){""};
}

/* Folds a run of findings with the same message into the first. */
static void fold(Findings *findings, Finding *first, const Finding *end) {
    ShortText locations = {""};
    int repeats = 0;
    for (const Finding *each = first + 1; each < end; each++) {
        FileLocation location = each->problem.location;
        if (compare_locations(each, each - 1) == 0)
            --*(each->problem.is_error ? &findings->errors : &findings->warnings);
        else if (++repeats <= MOST_LOCATIONS_NAMED && *describe(location).text)
            text_add_item(&locations, describe(location).text);
    }
    if (repeats == 0) return;
    if (repeats > MOST_LOCATIONS_NAMED && *locations.text) text_add_item(&locations, "...");
    ShortText ending =
        text_format(" (and %d more%s%s)", repeats, *locations.text ? ": " : "", locations.text);
    first->repeats = arena_text(&findings->arena, ending.text);
}

void findings_print(Findings *findings) {
    Finding *items = findings->list.items;
    int count = findings->list.count, kept = 0;
    if (count == 0) return;
    qsort(items, (size_t)count, sizeof *items, by_message_then_location);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_messages(&items[first], &items[end]) == 0) end++;
        fold(findings, &items[first], &items[end]);
        items[kept++] = items[first];
    }
    findings->list.count = kept;
    qsort(items, (size_t)kept, sizeof *items, errors_first);

    char line[MAX_PATH_BYTES + 3 * MAX_LINE_BYTES];
    fflush(stdout); /* so that stdout and stderr stay in order when they go to one log */
    for (int i = 0; i < kept; i++) {
        problem_describe(&items[i].problem, line, sizeof line);
        fprintf(stderr, "%s%s%s\n", *items[i].problem.location.file ? "" : GAME_NAME ": ", line,
                items[i].repeats);
    }
    if (findings->unlisted) fprintf(stderr, GAME_NAME ": and %d more\n", findings->unlisted);
}
