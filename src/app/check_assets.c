/* What the game needs in its assets folder. Files that a level or effects.ini names are checked
 * with those. */
#include <string.h>

#include "app/check.h"
#include "config.h"
#include "game/game.h"

#ifdef HAVE_DUNGEON
#include "app/dungeon/dungeon.h"
#endif

/* Those of app/shell.c, platform/stage.c and the menus. */
static const NeededFile FIXED_FILES[] = {
    {"tuning.ini", FILE_TUNING},          {"font.png", FILE_PICTURE},
    {"icon.png", FILE_PICTURE},           {"sprites/hud.json", FILE_SHEET},
    {"sprites/scenes.json", FILE_SHEET},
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

static void add_sheet(NeededFiles *files, Arena *arena, const char *name) {
    if (name) add(files, arena, words("sprites/%s.json", name).text, FILE_SHEET);
}

NeededFiles check_list_needed_files(const App *app, Arena *arena) {
    NeededFiles files = {0};
    for (int i = 0; i < COUNT_OF(FIXED_FILES); i++)
        add(&files, arena, FIXED_FILES[i].name, FIXED_FILES[i].kind);
    for (const EntityType *const *type = GAME.types; *type; type++)
        add_sheet(&files, arena, (*type)->sheet);
    add_sheet(&files, arena, GAME.shot_sheet);
    add_sheet(&files, arena, GAME.event_sheet);
    add(&files, arena, path_join("levels", GAME.first_level).text, FILE_FIRST_LEVEL);
#ifdef HAVE_DUNGEON
    if (os_is_folder(dungeon_path(app, "").text))
        add(&files, arena, "dungeon/" PLANS_FILE, FILE_DUNGEON_PLANS);
#endif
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
                        Place named_at) {
    Words file = words("%s/%s%s", folder, name, ending);
    if (*name && !os_is_file(path_join(app->assets.text, file.text).text))
        fail(&app->problems, named_at, "cannot find '%s' in the assets", file.text);
}
