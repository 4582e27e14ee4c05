#include "saves/save_file.h"

SaveFile save_file_in(const char *folder, const char *name) {
    Path path = *folder ? path_join(folder, name) : (Path){""};
    return (SaveFile){path, os_stamp(path.text)};
}

void save_file_move_aside(SaveFile *stored, Problems *read_errors, Problems *problems) {
    const Problem *error = read_errors->list.items;
    while (!error->is_error) error++;
    Path backup = os_move_to_backup(stored->path.text);
    if (*backup.text)
        fail(problems, location_in(stored->path.text, error->location.line),
             "%s; it has been kept as %s", error->text, path_name(backup.text));
    else
        fail(problems, location_in(stored->path.text, error->location.line),
             "%s; it is left alone, and nothing will be saved to it", error->text);
    if (!*backup.text) stored->path = backup;
    problems_clear(read_errors);
}

static Path folder_of(const SaveFile *stored) { return path_beside(stored->path.text, "."); }

/* A folder that cannot be made is reported by save_file_begin. */
int save_file_lock(const SaveFile *stored) {
    Problems ignored = {0};
    bool has_folder = *stored->path.text && os_make_folder(folder_of(stored).text, &ignored);
    problems_clear(&ignored);
    return has_folder ? os_lock_folder(folder_of(stored).text) : NO_LOCK;
}

bool save_file_begin(SaveFile *stored, AtomicFile *atomic, Problems *problems) {
    const char *path = stored->path.text;
    if (save_file_has_changed(stored)) {
        Problems read_errors = {0};
        fail(&read_errors, location_in(path, 0), "something else changed it while the game ran");
        save_file_move_aside(stored, &read_errors, problems);
    }
    return *path && os_make_folder(folder_of(stored).text, problems) &&
           atomic_file_open(atomic, path, problems);
}

bool save_file_finish(SaveFile *stored, AtomicFile *atomic, Problems *problems) {
    bool is_written = atomic_file_commit(atomic, problems);
    save_file_accept(stored);
    return is_written;
}
