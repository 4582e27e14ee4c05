#include "app/app.h"

#include <string.h>

#include "config.h"
#include "content/tiled.h"
#include "game/game.h"

#ifdef HAVE_DUNGEON
#include "app/dungeon/dungeon.h"
#endif

const char *app_option(const App *app, const char *name) {
    for (int i = app->given_count - 1; i >= 0; i--)
        if (strcmp(app->given[i].name, name) == 0) return app->given[i].value;
    return NULL;
}

const char *app_nth_option(const App *app, const char *name, int nth) {
    for (int i = 0; i < app->given_count; i++)
        if (strcmp(app->given[i].name, name) == 0 && nth-- == 0) return app->given[i].value;
    return NULL;
}

bool app_read_count(App *app, const char *option, int least, int most, int *count) {
    const char *text = app_option(app, option);
    return !text || text_read_count(text, count, least, most, words("--%s", option).text,
                                    place_in(NULL, 0), &app->problems);
}

Words app_first_error(const App *app) {
    Words text = {""};
    for (int i = app->problems.list.count - 1; i >= 0; i--) {
        Problem problem = app->problems.list.items[i];
        problem.place.file = path_name(problem.place.file);
        if (problem.is_error) problem_describe(&problem, text.text, sizeof text.text);
    }
    return text;
}

void app_report(App *app) {
    Problems *problems = &app->problems;
    char line[MAX_PATH_BYTES + 3 * MAX_LINE_BYTES];
    fflush(stdout); /* so that the two streams read in order when they go to one log */
    for (int i = 0; i < problems->list.count; i++) {
        problem_describe(&problems->list.items[i], line, sizeof line);
        fprintf(stderr, "%s%s\n", *problems->list.items[i].place.file ? "" : GAME_NAME ": ", line);
    }
    int unlisted = problems->errors + problems->warnings - problems->list.count;
    if (unlisted) fprintf(stderr, GAME_NAME ": and %d more\n", unlisted);
    problems_clear(problems);
}

bool app_find_assets(App *app, const char *given) {
    if (given) {
        app->assets = path_join("", given);
        return os_is_folder(given) ||
               fail(&app->problems, place_in(given, 0), "--assets needs a folder");
    }
    /* Beside the program, then where `meson install` puts them, then in the source. */
    static const char *const PLACES[] = {"assets", "../share/" GAME_NAME "/assets", SOURCE_ASSETS};
    Path program = os_program_path();
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        app->assets = os_real_path(path_beside(program.text, PLACES[i]).text);
        if (os_is_folder(app->assets.text)) return true;
    }
    return fail(&app->problems, place_in(NULL, 0),
                "cannot find the assets folder; name it with --assets");
}

bool app_read_tuning(App *app) {
    Problems *problems = &app->problems;
    int errors = problems->errors;
    tuning_begin(&app->tuning, &GAME.tuning);
    app->usual_tuning_path = path_join(app->assets.text, "tuning.ini");
    tuning_read(&app->tuning, app->usual_tuning_path.text, problems);
    app->shots_path = path_join(app->assets.text, "shots.ini");
    if (os_is_file(app->shots_path.text)) tuning_read(&app->tuning, app->shots_path.text, problems);
    app->usual_tuning = app->tuning.values;
    if (app->tuning_file) tuning_read(&app->tuning, app->tuning_file, problems);
    for (int i = 0; i < app->assignment_count; i++)
        tuning_pin(&app->tuning, app->assignments[i], place_in("--set", 0), problems);
    return problems->errors == errors;
}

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
Path app_name_level(const App *app, const Level *level, const char *replay_path) {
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
    return tiled_load(level->path, place_in(NULL, 0), &app->problems);
}

bool app_load_tape(const App *app, Tape *tape, const char *path, Problems *problems) {
    *tape = (Tape){0};
    FILE *file = os_open(path, place_in(NULL, 0), problems);
    if (!file) return false;
    bool is_loaded = tape_load(tape, app_playback_setup(app), file, path, problems);
    fclose(file);
    return is_loaded;
}

static bool may_write(App *app, const char *path, const char *input_path, bool is_replay) {
    static const char *const SOURCES[] = {".replay", ".tmx", ".tmj",  ".tsx", ".tsj",
                                          ".tx",     ".tj",  ".json", ".ini", NULL};
    const char *dot = strrchr(path, '.');
    bool is_source = dot && text_index(dot, SOURCES + is_replay) >= 0 && os_is_file(path);
    if (!is_source && strcmp(os_real_path(path).text, os_real_path(input_path).text) != 0)
        return true;
    return fail(&app->problems, place_in(path, 0),
                "this file is an input, and would be overwritten; name another");
}

bool app_may_write(App *app, const char *path, const char *input_path) {
    return may_write(app, path, input_path, false);
}

FILE *app_create(App *app, const char *path, const char *input_path) {
    return may_write(app, path, input_path, false) ? os_create(path, &app->problems) : NULL;
}

FILE *app_create_replay(App *app, const char *path, const char *input_path) {
    return may_write(app, path, input_path, true) ? os_create(path, &app->problems) : NULL;
}

typedef struct Clash {
    Path output;
    bool is_found;
} Clash;

static void look_for_clash(void *context, const char *path) {
    Clash *clash = context;
    clash->is_found |= strcmp(os_real_path(path).text, clash->output.text) == 0;
}

bool app_may_draw(App *app, const char *path, const Level *level) {
    Clash clash = {os_real_path(path)};
    if (!os_is_file(path)) return true;
    if (level) level_each_file(level, look_for_clash, &clash);
    clash.is_found |= text_starts_with(clash.output.text,
                                       path_join(os_real_path(app->assets.text).text, "").text);
    return app_may_write(app, path, clash.is_found ? path : "");
}
