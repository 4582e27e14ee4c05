#include "core/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/limits.h"

typedef enum { AS_ERROR, AS_WARNING, AS_WARNING_ONCE } Severity;

static bool was_said(const Problems *problems, const char *file, const char *text) {
    for (int i = 0; i < problems->list.count; i++) {
        const Problem *said = &problems->list.items[i];
        if (strcmp(said->text, text) == 0 && strcmp(said->location.file, file) == 0) return true;
    }
    return false;
}

__attribute__((format(printf, 4, 0))) static void add(Problems *problems, Severity severity,
                                                      FileLocation location, const char *format,
                                                      va_list arguments) {
    char text[2 * MAX_LINE_BYTES];
    vsnprintf(text, sizeof text, format, arguments);
    /* Messages quote files, and a file's control characters should not drive the terminal. */
    for (char *letter = text; *letter; letter++)
        if ((unsigned char)*letter < ' ') *letter = ' ';
    if (!location.file) location.file = "";
    if (severity == AS_WARNING_ONCE && was_said(problems, location.file, text)) return;

    bool is_error = severity == AS_ERROR;
    /* Errors and warnings each have their own limit, so that no flood of warnings hides an
     * error. */
    if (++*(is_error ? &problems->errors : &problems->warnings) > MAX_PROBLEMS) return;

    location.file = arena_text(&problems->arena, location.file);
    Problem problem = {location, is_error, arena_text(&problems->arena, text)};
    *LIST_PUSH(&problems->arena, &problems->list) = problem;
}

bool fail(Problems *problems, FileLocation location, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, AS_ERROR, location, format, arguments);
    va_end(arguments);
    return false;
}

void warn(Problems *problems, FileLocation location, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, AS_WARNING, location, format, arguments);
    va_end(arguments);
}

void warn_once(Problems *problems, FileLocation location, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, AS_WARNING_ONCE, location, format, arguments);
    va_end(arguments);
}

void problem_describe(const Problem *problem, char *out, size_t size) {
    FileLocation location = problem->location;
    char line[16] = "", object[40] = "";
    if (location.line) snprintf(line, sizeof line, ":%d", location.line);
    if (location.object) snprintf(object, sizeof object, "object %d: ", location.object);
    if (location.has_point) snprintf(object, sizeof object, "at %d, %d: ", location.x, location.y);
    snprintf(out, size, "%s%s%s%s%s%s", location.file, line, *location.file ? ": " : "",
             problem->is_error ? "" : "warning: ", object, problem->text);
}

bool problems_take_errors(Problems *problems, Problems *from) {
    bool has_errors = from->errors > 0;
    for (int i = 0; i < from->list.count; i++)
        if (from->list.items[i].is_error)
            fail(problems, from->list.items[i].location, "%s", from->list.items[i].text);
    problems_clear(from);
    return has_errors;
}

void problems_clear(Problems *problems) {
    arena_free(&problems->arena);
    *problems = (Problems){0};
}
