/* Finds a sheet's file, and hands it to the reader of its kind. */
#include "content/aseprite/ase_file.h"
#include "content/sprites/sheet_formats.h"
#include "core/text.h"

/* An export is often kept beside the file that it was made from, which is then the newer. */
static const char *const ENDINGS[] = {".aseprite", ".ase", ".json"};

Path sheet_find(const char *folder, const char *name) {
    Path path = path_join(folder, name);
    if (ase_is_named(name)) return path;
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        path = path_join(folder, text_format("%s%s", name, ENDINGS[i]).text);
        if (os_is_file(path.text)) break;
    }
    return path;
}

void sheet_warn_of_unused_files(const char *path, Problems *problems) {
    bool is_passed = false;
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        ShortText name = text_format("%s%s", path_stem(path).text, ENDINGS[i]);
        if (is_passed && os_is_file(path_beside(path, name.text).text))
            warn(problems, location_in(path, 0),
                 "this file is used in place of '%s'; remove one of the two", name.text);
        is_passed |= text_ends_with(path, ENDINGS[i]);
    }
}

Sheet *sheet_parse(Bytes bytes, const char *path, Problems *problems) {
    int errors = problems->errors;
    Arena arena = {0};
    Sheet *sheet = ARENA_NEW(&arena, Sheet, 1);
    sheet->arena = arena;
    FileLocation location = location_in(arena_text(&sheet->arena, path), 0);
    (ase_is_named(path) ? sheet_read_aseprite : sheet_read_json)(sheet, bytes, location, problems);
    if (problems->errors > errors) {
        sheet_free(sheet);
        return NULL;
    }
    if (sheet->clips.count == 0)
        *LIST_PUSH(&sheet->arena, &sheet->clips) =
            (Clip){.name = "", .to = sheet->frames.count - 1};
    return sheet;
}

Sheet *sheet_load(const char *path, FileLocation named_at, Problems *problems) {
    Arena file = {0};
    Bytes bytes = os_read(&file, path, named_at, problems);
    Sheet *sheet = bytes.data ? sheet_parse(bytes, path, problems) : NULL;
    arena_free(&file);
    return sheet;
}
