#include "app/store.h"

Stored stored_in(const char *folder, const char *name) {
    Path path = *folder ? path_join(folder, name) : (Path){""};
    return (Stored){path, os_stamp(path.text)};
}

void stored_keep_aside(Stored *stored, Problems *flaws, Problems *problems) {
    const Problem *flaw = flaws->list.items;
    while (!flaw->is_error) flaw++;
    Path aside = os_keep_aside(stored->path.text);
    if (*aside.text)
        fail(problems, place_in(stored->path.text, flaw->place.line), "%s; it has been kept as %s",
             flaw->text, path_name(aside.text));
    else
        fail(problems, place_in(stored->path.text, flaw->place.line),
             "%s; it is left alone, and nothing will be saved to it", flaw->text);
    if (!*aside.text) stored->path = aside;
    problems_clear(flaws);
}

static Path folder_of(const Stored *stored) { return path_beside(stored->path.text, "."); }

/* A folder that cannot be made is reported by stored_begin. */
int stored_lock(const Stored *stored) {
    Problems unheard = {0};
    bool has_folder = *stored->path.text && os_make_folder(folder_of(stored).text, &unheard);
    problems_clear(&unheard);
    return has_folder ? os_lock_folder(folder_of(stored).text) : NO_LOCK;
}

bool stored_begin(Stored *stored, AtomicFile *atomic, Problems *problems) {
    const char *path = stored->path.text;
    if (stored_has_changed(stored)) {
        Problems flaws = {0};
        fail(&flaws, place_in(path, 0), "something else changed it while the game ran");
        stored_keep_aside(stored, &flaws, problems);
    }
    return *path && os_make_folder(folder_of(stored).text, problems) &&
           atomic_file_open(atomic, path, problems);
}

bool stored_finish(Stored *stored, AtomicFile *atomic, Problems *problems) {
    bool is_written = atomic_file_commit(atomic, problems);
    stored_accept(stored);
    return is_written;
}
