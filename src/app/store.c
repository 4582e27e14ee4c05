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

FILE *stored_begin(Stored *stored, Problems *problems) {
    const char *path = stored->path.text;
    if (stored_exists(stored) && os_stamp(path) != stored->stamp) {
        Problems flaws = {0};
        fail(&flaws, place_in(path, 0), "something else changed it while the game ran");
        stored_keep_aside(stored, &flaws, problems);
    }
    return *path && os_make_folder(path_beside(path, ".").text, problems)
               ? os_begin_replacing(path, problems)
               : NULL;
}

bool stored_finish(Stored *stored, FILE *file, Problems *problems) {
    bool is_written = os_end_replacing(file, stored->path.text, true, problems);
    stored->stamp = os_stamp(stored->path.text);
    return is_written;
}
