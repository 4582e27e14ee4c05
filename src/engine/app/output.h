/* The files that commands write. Each is written whole or not at all, and destroys nobody's work:
 *
 *   - a file of another kind, or one that the command or the game reads, is refused;
 *   - a replay, map or picture that a person may have changed is kept beside the new one. */
#pragma once

#include "app/app.h"
#include "core/atomic_file.h"
#include "platform/graphics/canvas.h"

/* A generated map has this property. */
#define GENERATED_PROPERTY "generated_from"

typedef enum {
    OUTPUT_TRACE,
    OUTPUT_DUMP,
    OUTPUT_REPORT,
    OUTPUT_PICTURE,
    OUTPUT_REPLAY,
    OUTPUT_MAP,
} OutputKind;

/* Zeroed, it is closed. Write to `atomic.file`. */
typedef struct Output {
    App *app;
    OutputKind kind;
    AtomicFile atomic;
} Output;

/* Reports why not. `input_path` is a file that the command reads, or NULL. */
bool output_is_allowed(App *app, OutputKind kind, const char *path, const char *input_path);

/* Whether there is a file at `path` that the program cannot simply make again. */
bool output_holds_work(OutputKind kind, const char *path);

/* Renames such a file to NAME.kept-N, and says so. */
bool output_keep_old(App *app, const char *path);

bool output_open(Output *output, App *app, OutputKind kind, const char *path,
                 const char *input_path);
bool output_commit(Output *output);
static inline void output_discard(Output *output) { atomic_file_discard(&output->atomic); }

/* A picture must not replace one that the game or `level`, which may be NULL, is drawn with. */
bool output_allows_picture(App *app, const char *path, const Level *level);
bool output_picture(App *app, const Canvas *canvas, const char *path, const Level *level);
