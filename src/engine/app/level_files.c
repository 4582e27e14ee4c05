/* From the name of a level to its file and back, and loading levels for replays. */
#include <string.h>

#include "app/module.h"
#include "content/tiled/tiled.h"

Path app_level_in_assets(const App *app, const char *name) {
    return path_join(path_join(app->assets.text, "levels").text, name);
}

Path app_find_level(const App *app, const char *name, const char *named_in) {
    Path beside = path_beside(named_in ? named_in : "", name);
    Path in_assets = app_level_in_assets(app, name);
    return !os_is_file(beside.text) && os_is_file(in_assets.text) ? in_assets : beside;
}

Path app_first_level(const App *app) { return app_level_in_assets(app, app->game->first_level); }

Path app_level_name(const App *app, const Level *level) {
    Path folder = os_real_path(path_join(app->assets.text, "levels").text);
    return path_between(path_join(folder.text, "").text, os_real_path(level->path).text);
}

/* Prefers the name within assets/levels/, so that the replay works on another machine. */
Path app_level_name_from(const App *app, const Level *level, const char *replay_path) {
    Path real = os_real_path(level->path);
    Path folder = os_real_path(path_beside(replay_path, ".").text);
    Path replay = path_join(folder.text, path_name(replay_path));
    Path in_assets = app_level_name(app, level);
    Path found = os_real_path(app_find_level(app, in_assets.text, replay.text).text);
    bool is_found = strcmp(found.text, real.text) == 0 && !text_starts_with(in_assets.text, "..");
    return is_found ? in_assets : path_between(replay.text, real.text);
}

static Level *load_level(const void *app, const char *name, FileLocation named_at,
                         Problems *problems) {
    return tiled_load(app_find_level(app, name, named_at.file).text, named_at, problems);
}

PlaybackSetup app_playback_setup(const App *app) {
    PlaybackSetup setup = {app->game, &app->tuning, load_level, app};
    for (EACH_MODULE(app, module))
        if ((*module)->make_level) setup.make_level = (*module)->make_level;
    return setup;
}

Level *app_load_again(App *app, const Level *level) {
    LevelSource *make_level = app_playback_setup(app).make_level;
    if (level->recipe && make_level)
        return make_level(app, level->recipe, location_in(level->path, 0), &app->problems);
    return tiled_load(level->path, NO_LOCATION, &app->problems);
}

bool app_load_timeline(const App *app, Timeline *timeline, const char *path, Problems *problems) {
    *timeline = (Timeline){0};
    FILE *file = os_open(path, NO_LOCATION, problems);
    if (!file) return false;
    bool is_loaded = timeline_load(timeline, app_playback_setup(app), file, path, problems);
    fclose(file);
    return is_loaded;
}
