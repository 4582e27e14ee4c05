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

/* A file that is being written. Write to `atomic.file`. A zeroed Output is closed. */
typedef struct Output {
    App *app;
    OutputKind kind;
    AtomicFile atomic;
} Output;

/* Whether an output of this kind may be written to `path`. If not, reports why. `input_path` is a
 * file that the command reads, or NULL. */
bool output_is_allowed(App *app, OutputKind kind, const char *path, const char *input_path);

/* Whether the file at `path` may have been edited by a person, and so must not be overwritten. */
bool output_holds_work(OutputKind kind, const char *path);

/* Renames the file at `path` to NAME.kept-N, and warns the user of the new name. */
bool output_keep_old(App *app, const char *path);

/* Begins writing, if output_is_allowed agrees. Follow with output_commit or output_discard. */
bool output_open(Output *output, App *app, OutputKind kind, const char *path,
                 const char *input_path);
/* Adds the checksum, if this kind has one, and puts the finished file in place. */
bool output_commit(Output *output);
/* Throws away what was written, and leaves any old file as it was. */
static inline void output_discard(Output *output) { atomic_file_discard(&output->atomic); }

/* Whether a picture may be written to `path`. It must not replace one that the game or `level` is
 * drawn with. `level` may be NULL. */
bool output_allows_picture(App *app, const char *path, const Level *level);
/* Writes the canvas as a PNG, if output_allows_picture agrees. */
bool output_picture(App *app, const Canvas *canvas, const char *path, const Level *level);
