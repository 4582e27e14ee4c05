/* From the name of a level to its file and back, and loading levels for replays. */
#include <string.h>

#include "app/module.h"
#include "sim/foreign/foreign_levels.h"

Path app_level_in_assets(const App *app, const char *name) {
    return path_join(path_join(app->assets.text, "levels").text, name);
}

Path app_find_level(const App *app, const char *name, const char *named_in) {
    Path file = address_file(name);
    Path beside = path_beside(named_in ? named_in : "", file.text);
    Path in_assets = app_level_in_assets(app, file.text);
    bool is_beside = os_is_file(beside.text), is_in_assets = os_is_file(in_assets.text);
    if (!is_beside && !is_in_assets && named_in && address_is_in_ldtk(named_in) &&
        !address_is_in_world(name) && !strpbrk(name, "/\\"))
        return address_in(address_file(named_in).text, name);
    return address_with_file(name, !is_beside && is_in_assets ? in_assets.text : beside.text);
}

Path app_first_level(const App *app) { return app_level_in_assets(app, app->game->first_level); }

Path app_address_name(const App *app, const char *address) {
    Path folder = os_real_path(path_join(app->assets.text, "levels").text);
    Path file = os_real_path(address_file(address).text);
    return address_with_file(address,
                             path_between(path_join(folder.text, "").text, file.text).text);
}

Path app_level_name(const App *app, const Level *level) {
    return app_address_name(app, level->address);
}

/* Prefers a name from assets/levels/ for any level in the assets, so that the replay works on
 * another machine. */
Path app_level_name_from(const App *app, const Level *level, const char *replay_path) {
    Path real = os_real_path(address_file(level->address).text);
    Path folder = os_real_path(path_beside(replay_path, ".").text);
    Path replay = path_join(folder.text, path_name(replay_path));
    Path in_assets = app_address_name(app, real.text);
    Path found = os_real_path(app_find_level(app, in_assets.text, replay.text).text);
    bool is_found =
        strcmp(found.text, real.text) == 0 && !text_starts_with(in_assets.text, "../..");
    return address_with_file(level->address,
                             is_found ? in_assets.text : path_between(replay.text, real.text).text);
}

MapLoader app_map_loader(const App *app, const Tuning *tuning) {
    return game_map_loader(app->game, tuning ? tuning : &app->tuning.values, app->open_world);
}

Level *app_load_address(const App *app, LevelRequest request, Problems *problems) {
    MapLoader loader = app_map_loader(app, request.tuning);
    if (!game_check_foreign_settings(loader.tuning, request.named_at, problems)) return NULL;
    return map_loader_load(&loader, request.name, request.world, request.named_at, problems);
}

Level *app_load_level(const App *app, const char *address, Problems *problems) {
    return app_load_address(app, (LevelRequest){address}, problems);
}

static Level *load_level(const void *app, LevelRequest request, Problems *problems) {
    Path address = app_find_level(app, request.name, request.named_at.file);
    request.name = address.text;
    return app_load_address(app, request, problems);
}

RoomSource app_room_source(const App *app) { return (RoomSource){load_level, app}; }

PlaybackSetup app_playback_setup(const App *app) {
    PlaybackSetup setup = {app->game, &app->tuning, load_level, app};
    for (EACH_MODULE(app, module))
        if ((*module)->make_level) setup.make_level = (*module)->make_level;
    return setup;
}

Level *app_load_again(App *app, const Level *level) {
    LevelSource *make_level = app_playback_setup(app).make_level;
    if (level->recipe && make_level)
        return make_level(app, (LevelRequest){level->recipe, location_in(level->path, 0)},
                          &app->problems);
    return app_load_level(app, level->address, &app->problems);
}

bool app_load_timeline(const App *app, Timeline *timeline, const char *path, Problems *problems) {
    *timeline = (Timeline){0};
    FILE *file = os_open(path, NO_LOCATION, problems);
    if (!file) return false;
    bool is_loaded = timeline_load(timeline, app_playback_setup(app), file, path, problems);
    fclose(file);
    return is_loaded;
}
