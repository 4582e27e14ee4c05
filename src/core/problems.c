#include "core/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/limits.h"

typedef enum { AS_ERROR, AS_WARNING, AS_WARNING_ONCE } Manner;

static bool was_said(const Problems *problems, const char *file, const char *text) {
    for (int i = 0; i < problems->list.count; i++) {
        const Problem *said = &problems->list.items[i];
        if (strcmp(said->text, text) == 0 && strcmp(said->place.file, file) == 0) return true;
    }
    return false;
}

__attribute__((format(printf, 4, 0))) static void
add(Problems *problems, Manner manner, Place place, const char *format, va_list arguments) {
    char text[2 * MAX_LINE_BYTES];
    vsnprintf(text, sizeof text, format, arguments);
    /* Messages quote files, and a file's control characters should not drive the terminal. */
    for (char *letter = text; *letter; letter++)
        if ((unsigned char)*letter < ' ') *letter = ' ';
    if (!place.file) place.file = "";
    if (manner == AS_WARNING_ONCE && was_said(problems, place.file, text)) return;

    bool is_error = manner == AS_ERROR;
    /* Each kind has its own limit, so that no flood of warnings hides an error. */
    if (++*(is_error ? &problems->errors : &problems->warnings) > MAX_PROBLEMS) return;

    place.file = arena_text(&problems->arena, place.file);
    Problem problem = {place, is_error, arena_text(&problems->arena, text)};
    *LIST_PUSH(&problems->arena, &problems->list) = problem;
}

bool fail(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, AS_ERROR, place, format, arguments);
    va_end(arguments);
    return false;
}

void warn(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, AS_WARNING, place, format, arguments);
    va_end(arguments);
}

void warn_once(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, AS_WARNING_ONCE, place, format, arguments);
    va_end(arguments);
}

void problem_describe(const Problem *problem, char *out, size_t size) {
    Place place = problem->place;
    char line[16] = "", object[32] = "";
    if (place.line) snprintf(line, sizeof line, ":%d", place.line);
    if (place.object) snprintf(object, sizeof object, "object %d: ", place.object);
    snprintf(out, size, "%s%s%s%s%s%s", place.file, line, *place.file ? ": " : "",
             problem->is_error ? "" : "warning: ", object, problem->text);
}

void problems_clear(Problems *problems) {
    arena_free(&problems->arena);
    *problems = (Problems){0};
}
