/* From the name of a level to its file and back, and loading levels for replays. */
#include <string.h>

#include "app/app.h"
#include "config.h"
#include "content/tiled.h"
#include "game/game.h"

#ifdef HAVE_DUNGEON
#include "app/dungeon/dungeon.h"
#endif

Path app_find_level(const App *app, const char *name, const char *named_in) {
    Path beside = path_beside(named_in ? named_in : "", name);
    Path in_assets = path_join(path_join(app->assets.text, "levels").text, name);
    return !os_is_file(beside.text) && os_is_file(in_assets.text) ? in_assets : beside;
}

Path app_first_level(const App *app) {
    return path_join(path_join(app->assets.text, "levels").text, GAME.first_level);
}

Path app_level_name(const App *app, const Level *level) {
    Path folder = os_real_path(path_join(app->assets.text, "levels").text);
    return path_between(path_join(folder.text, "").text, os_real_path(level->path).text);
}

/* Bare if it can be, so that the replay works on another machine. */
Path app_level_name_from(const App *app, const Level *level, const char *replay_path) {
    Path real = os_real_path(level->path);
    Path folder = os_real_path(path_beside(replay_path, ".").text);
    Path replay = path_join(folder.text, path_name(replay_path));
    Path in_assets = app_level_name(app, level);
    Path found = os_real_path(app_find_level(app, in_assets.text, replay.text).text);
    bool is_found = strcmp(found.text, real.text) == 0 && !text_starts_with(in_assets.text, "..");
    return is_found ? in_assets : path_between(replay.text, real.text);
}

static Level *load_level(const void *app, const char *name, Place named_at, Problems *problems) {
    return tiled_load(app_find_level(app, name, named_at.file).text, named_at, problems);
}

PlaybackSetup app_playback_setup(const App *app) {
    PlaybackSetup setup = {&GAME, &app->tuning, load_level, app};
#ifdef HAVE_DUNGEON
    setup.make_level = dungeon_follow_recipe;
#endif
    return setup;
}

Level *app_load_again(App *app, const Level *level) {
    LevelSource *make_level = app_playback_setup(app).make_level;
    if (level->recipe && make_level)
        return make_level(app, level->recipe, place_in(level->path, 0), &app->problems);
    return tiled_load(level->path, NO_PLACE, &app->problems);
}

bool app_load_tape(const App *app, Tape *tape, const char *path, Problems *problems) {
    *tape = (Tape){0};
    FILE *file = os_open(path, NO_PLACE, problems);
    if (!file) return false;
    bool is_loaded = tape_load(tape, app_playback_setup(app), file, path, problems);
    fclose(file);
    return is_loaded;
}
