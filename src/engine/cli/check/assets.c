/* What the game needs in its assets folder. A file that is named in a level or in effects.ini is
 * checked along with the file that names it. */
#include <string.h>

#include "cli/check/check.h"
#include "config.h"
#include "content/aseprite/ase_file.h"
#include "content/worlds/address.h"

/* The files that the engine itself loads. */
static const NeededFile FIXED_FILES[] = {
    {"tuning.ini", FILE_TUNING},          {"icon.png", FILE_PICTURE},
#if HAS_MIXER
    {"sounds/menu_move.wav", FILE_SOUND}, {"sounds/menu_choose.wav", FILE_SOUND},
    {"sounds/menu_back.wav", FILE_SOUND}, {"sounds/menu_refuse.wav", FILE_SOUND},
#endif
};

static void add(NeededFiles *files, Arena *arena, const char *name, FileKind kind) {
    for (int i = 0; i < files->count; i++)
        if (strcmp(files->items[i].name, name) == 0) return;
    *LIST_PUSH(arena, files) = (NeededFile){arena_text(arena, name), kind};
}

/* A sheet's file, from the assets folder. */
static Path sheet_file(const App *app, const char *name) {
    Path found = sheet_find(path_join(app->assets.text, "sprites").text, name);
    return path_beside(path_join("sprites", name).text, path_name(found.text));
}

static void add_sheet(const App *app, NeededFiles *files, Arena *arena, const char *name) {
    if (name) add(files, arena, sheet_file(app, name).text, FILE_SHEET);
}

NeededFiles check_list_needed_files(const App *app, Arena *arena) {
    NeededFiles files = {0};
    for (int i = 0; i < COUNT_OF(FIXED_FILES); i++)
        add(&files, arena, FIXED_FILES[i].name, FIXED_FILES[i].kind);
    add(&files, arena, app->game_app->theme->font, FILE_PICTURE);
    if (app->game_app->theme->outline_font)
        add(&files, arena, app->game_app->theme->outline_font, FILE_OUTLINE_FONT);
    add_sheet(app, &files, arena, app->game_app->theme->menu_sheet);
    for (const char *const *sheet = app->game_app->sheets; sheet && *sheet; sheet++)
        add_sheet(app, &files, arena, *sheet);
    for (const EntityType *const *type = app->game->types; *type; type++)
        add_sheet(app, &files, arena, (*type)->sheet);
    add_sheet(app, &files, arena, app->game->shot_sheet);
    add_sheet(app, &files, arena, app->game->event_sheet);
    Path first = address_file(app->game->first_level);
    add(&files, arena, path_join("levels", first.text).text,
        address_is_in_world(first.text) ? FILE_WORLD : FILE_FIRST_LEVEL);
    for (EACH_MODULE(app, module))
        for (const FileCheck *each = (*module)->file_checks; each && each->name; each++)
            if (each->needed_in && os_is_folder(path_join(app->assets.text, each->needed_in).text))
                add(&files, arena, path_join(each->needed_in, each->name).text, FILE_OF_A_MODULE);
    return files;
}

bool check_looks_like_assets(const char *folder) {
    const int enough = 3;
    return os_is_file(path_join(folder, "tuning.ini").text) +
               os_is_file(path_join(folder, "font.png").text) +
               os_is_folder(path_join(folder, "sprites").text) +
               os_is_folder(path_join(folder, "levels").text) >=
           enough;
}

void check_asset_exists(App *app, const char *folder, const char *name, const char *ending,
                        FileLocation named_at) {
    ShortText file = text_format("%s/%s%s", folder, name, ending);
    if (*name && !os_is_file(path_join(app->assets.text, file.text).text))
        fail(&app->problems, named_at, "cannot find '%s' in the assets", file.text);
}

void check_sheet_exists(App *app, const char *name, FileLocation named_at) {
    Path file = sheet_file(app, name);
    if (*name && !os_is_file(path_join(app->assets.text, file.text).text))
        fail(&app->problems, named_at, "cannot find '%s' in the assets%s", file.text,
             ase_is_named(name) ? "" : ", or an .aseprite file of that name");
}
