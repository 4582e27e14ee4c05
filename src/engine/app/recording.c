#include "app/recording.h"

#include <errno.h>
#include <string.h>

#include "app/checksum.h"
#include "app/output.h"

static bool cannot_write(const Recording *recording, const char *why) {
    return fail(&recording->app->problems, location_in(recording->path, 0), "cannot write it: %s",
                why);
}

static void put_old_back(Recording *recording) {
    if (*recording->old.text) os_rename(recording->old.text, recording->target.text);
    else if (*recording->target.text) remove(recording->target.text);
}

/* Opening the old file to append shows whether it may be written, and changes nothing. */
static bool rename_old(Recording *recording) {
    const char *target = recording->target.text;
    if (!os_is_file(target)) return true;
    FILE *probe = fopen(target, "ab");
    if (!probe) return false;
    fclose(probe);
    recording->was_old_edited = output_holds_work(OUTPUT_REPLAY, target);
    recording->old = os_move_to_backup(target);
    return *recording->old.text;
}

bool recording_open(Recording *recording, App *app, const char *path, const char *input_path) {
    *recording = (Recording){app, .path = path};
    if (!output_is_allowed(app, OUTPUT_REPLAY, path, input_path)) return false;
    bool is_stream = os_is_stream(path);
    if (!is_stream) recording->target = os_real_path(path);
    if (!rename_old(recording)) return cannot_write(recording, strerror(errno));
    recording->file = fopen(path, is_stream ? "ab" : "w+b");
    if (recording->file) return true;
    cannot_write(recording, strerror(errno));
    if (*recording->old.text) put_old_back(recording);
    return false;
}

static void say_where_old_is(const Recording *recording) {
    warn(&recording->app->problems, location_in(recording->path, 0),
         "the old file has been kept as %s", path_name(recording->old.text));
}

bool recording_confirm(Recording *recording) {
    if (fflush(recording->file) == 0 && !ferror(recording->file)) {
        if (recording->was_old_edited) say_where_old_is(recording);
        return true;
    }
    fclose(recording->file);
    recording->file = NULL;
    put_old_back(recording);
    return cannot_write(recording, "the disk may be full");
}

bool recording_close(Recording *recording) {
    FILE *file = recording->file;
    if (!file) return true;
    recording->file = NULL;
    bool is_written = fflush(file) == 0 && !ferror(file);
    long size = ftell(file);
    if (is_written && size > 0 && *recording->target.text) {
        if (!recording->has_copied_work) checksum_append(file, CHECKSUM_REPLAY);
        /* The replay is still valid with no checksum. */
        if (!os_sync(file)) os_truncate(file, size);
    }
    is_written &= fclose(file) == 0;

    if (size == 0) put_old_back(recording);
    else if (*recording->old.text && !recording->was_old_edited) {
        if (is_written) remove(recording->old.text);
        else say_where_old_is(recording);
    }
    return is_written || cannot_write(recording, "the disk may be full, so it ends early");
}
