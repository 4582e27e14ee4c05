#include "app/output.h"

#include <string.h>

#include "app/checksum.h"
#include "replay/checks/dump.h"
#include "replay/checks/trace.h"

/* ---- What is there already ---- */

static const struct {
    const char *name;
    const char *first_line; /* how a text file's first line begins, comments aside */
    const char *start;      /* or how the file begins, after any XML prolog */
    const char *mark;       /* with `start`: a text that must also be among those bytes */
    ChecksumForm checksum;  /* none for a kind that people do not edit */
} KINDS[] = {
    [OUTPUT_TRACE] = {"a trace", .first_line = TRACE_HEADER},
    [OUTPUT_DUMP] = {"a dump", .first_line = DUMP_MAGIC},
    [OUTPUT_REPORT] = {"a JUnit report", .start = "<testsuite"},
    [OUTPUT_PICTURE] = {"a PNG", .start = "\x89PNG", .checksum = CHECKSUM_PNG},
    [OUTPUT_REPLAY] = {"a replay", .first_line = REPLAY_MAGIC, .checksum = CHECKSUM_REPLAY},
    [OUTPUT_MAP] = {"a generated map", .start = "<map",
                    .mark = "<property name=\"" GENERATED_PROPERTY "\"", .checksum = CHECKSUM_XML},
};

static bool has_content(const char *path) {
    FILE *file = !os_is_stream(path) && os_is_file(path) ? fopen(path, "rb") : NULL;
    if (!file) return !os_is_stream(path) && os_is_file(path);
    bool is_empty = getc(file) == EOF;
    fclose(file);
    return !is_empty;
}

/* Skips a byte order mark, and the spaces, declarations and comments before an XML root. */
static const char *after_prolog(const char *text) {
    if (text_starts_with(text, "\xef\xbb\xbf")) text += 3;
    for (;;) {
        text += strspn(text, " \t\r\n");
        if (!text_starts_with(text, "<?") && !text_starts_with(text, "<!")) return text;
        const char *closer = text_starts_with(text, "<!--") ? "-->" : ">",
                   *end = strstr(text, closer);
        if (!end) return text;
        text = end + strlen(closer);
    }
}

static bool is_of_kind(const char *path, OutputKind kind) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    bool is_same;
    if (KINDS[kind].start) {
        char start[1024] = "";
        is_same = fread(start, 1, sizeof start - 1, file) &&
                  text_starts_with(after_prolog(start), KINDS[kind].start) &&
                  (!KINDS[kind].mark || strstr(start, KINDS[kind].mark));
    } else {
        Problems ignored = {0};
        Lines lines = lines_from(file, path, &ignored);
        const char *line = lines_next(&lines);
        is_same = line && text_starts_with(line, KINDS[kind].first_line);
        problems_clear(&ignored);
    }
    fclose(file);
    return is_same;
}

static bool is_same_file(const char *one, const char *other) {
    return strcmp(os_real_path(one).text, os_real_path(other).text) == 0;
}

static bool refuse_input(App *app, const char *path) {
    return fail(&app->problems, location_in(path, 0),
                "this file is an input, and would be overwritten; name another");
}

bool output_is_allowed(App *app, OutputKind kind, const char *path, const char *input_path) {
    if (!has_content(path)) return true;
    if (input_path && is_same_file(path, input_path)) return refuse_input(app, path);
    return is_of_kind(path, kind) ||
           fail(&app->problems, location_in(path, 0),
                "this file is not %s, and would be overwritten; name another", KINDS[kind].name);
}

bool output_holds_work(OutputKind kind, const char *path) {
    ChecksumForm form = KINDS[kind].checksum;
    return form != CHECKSUM_NONE && has_content(path) && !checksum_holds(path, form);
}

bool output_keep_old(App *app, const char *path) {
    Path kept = os_move_to_backup(os_real_path(path).text);
    if (!*kept.text)
        return fail(&app->problems, location_in(path, 0),
                    "someone may have worked on this file, and it cannot be renamed; name another");
    warn(&app->problems, location_in(path, 0),
         "someone may have worked on the old file, so it has been kept as %s",
         path_name(kept.text));
    return true;
}

/* ---- Writing ---- */

bool output_open(Output *output, App *app, OutputKind kind, const char *path,
                 const char *input_path) {
    *output = (Output){app, kind};
    return output_is_allowed(app, kind, path, input_path) &&
           atomic_file_open(&output->atomic, path, &app->problems);
}

/* The old file is checked again here, since it may have changed during a long run. */
bool output_commit(Output *output) {
    App *app = output->app;
    AtomicFile *atomic = &output->atomic;
    if (*atomic->temporary.text) checksum_append(atomic->file, KINDS[output->kind].checksum);
    const char *path = atomic->path.text;
    bool is_written = atomic_file_close(atomic, &app->problems) &&
                      output_is_allowed(app, output->kind, path, NULL) &&
                      (!output_holds_work(output->kind, path) || output_keep_old(app, path)) &&
                      atomic_file_commit(atomic, &app->problems);
    atomic_file_discard(atomic);
    return is_written;
}

/* ---- Pictures ---- */

typedef struct InputSearch {
    const char *output;
    bool is_found;
} InputSearch;

static void compare_with_output(void *context, const char *path) {
    InputSearch *search = context;
    search->is_found |= is_same_file(path, search->output);
}

bool output_allows_picture(App *app, const char *path, const Level *level) {
    if (!has_content(path)) return true;
    Path assets = path_join(os_real_path(app->assets.text).text, "");
    InputSearch search = {path, text_starts_with(os_real_path(path).text, assets.text)};
    if (level) level_each_file(level, compare_with_output, &search);
    return search.is_found ? refuse_input(app, path)
                           : output_is_allowed(app, OUTPUT_PICTURE, path, NULL);
}

bool output_picture(App *app, const Canvas *canvas, const char *path, const Level *level) {
    Output output;
    if (!output_allows_picture(app, path, level) ||
        !output_open(&output, app, OUTPUT_PICTURE, path, NULL))
        return false;
    if (canvas_write_png(canvas, output.atomic.file)) return output_commit(&output);
    output_discard(&output);
    return fail(&app->problems, location_in(path, 0), "cannot write it: %s", SDL_GetError());
}
