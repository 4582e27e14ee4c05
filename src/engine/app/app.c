#include "app/app.h"

#include <SDL.h>
#include <string.h>

#include "app/languages.h"
#include "config.h"
#include "core/utf8.h"
#include "platform/rendering/renderer.h"
#include "sim/inspect.h"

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
    return !text || text_read_count(text, count, least, most, text_format("--%s", option).text,
                                    NO_LOCATION, &app->problems);
}

ShortText app_first_error(const App *app) {
    ShortText text = {""};
    for (int i = app->problems.list.count - 1; i >= 0; i--) {
        Problem problem = app->problems.list.items[i];
        problem.location.file = path_name(problem.location.file);
        if (problem.is_error) problem_describe(&problem, text.text, sizeof text.text);
    }
    utf8_trim_cut_letter(text.text);
    return text;
}

void app_report(App *app) {
    Problems *problems = &app->problems;
    char line[MAX_PATH_BYTES + 3 * MAX_LINE_BYTES];
    fflush(stdout); /* so that stdout and stderr stay in order when they go to one log */
    for (int i = 0; i < problems->list.count; i++) {
        problem_describe(&problems->list.items[i], line, sizeof line);
        fprintf(stderr, "%s%s\n", *problems->list.items[i].location.file ? "" : GAME_NAME ": ",
                line);
    }
    int unlisted = problems->errors + problems->warnings - problems->list.count;
    if (unlisted) fprintf(stderr, GAME_NAME ": and %d more\n", unlisted);
    problems_clear(problems);
}

bool app_find_assets(App *app, const char *given) {
    if (given) {
        app->assets = path_join("", given);
        return os_is_folder(given) ||
               fail(&app->problems, location_in(given, 0), "--assets needs a folder");
    }
    /* Beside the program, then where `meson install` puts them, then in the source. */
    static const char *const PLACES[] = {"assets", "../share/" GAME_NAME "/assets", SOURCE_ASSETS};
    Path program = os_program_path();
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        app->assets = os_real_path(path_beside(program.text, PLACES[i]).text);
        if (os_is_folder(app->assets.text)) return true;
    }
    return fail(&app->problems, NO_LOCATION,
                "cannot find the assets folder; name it with --assets");
}

/* Worlds point to app->upgrades, so a file with a mistake leaves them as they were. */
static void read_upgrades(App *app) {
    Tuning *tuning = &app->tuning.values;
    app->upgrades_path = path_join(app->assets.text, UPGRADES_FILE);
    if (!os_is_file(app->upgrades_path.text)) return;
    Upgrades *read = memory_resize(NULL, sizeof *read);
    if (upgrades_read(read, app->upgrades_path.text, &app->game->tuning, tuning, false,
                      &app->problems)) {
        app->upgrades = *read;
        tuning->upgrades = &app->upgrades;
        tuning->upgrades_hash = upgrades_hash(read);
    }
    free(read);
}

bool app_read_tuning(App *app) {
    Problems *problems = &app->problems;
    int errors = problems->errors;
    tuning_begin(&app->tuning, &app->game->tuning);
    app->tuning_path = path_join(app->assets.text, "tuning.ini");
    tuning_read(&app->tuning, app->tuning_path.text, problems);
    app->shots_path = path_join(app->assets.text, "shots.ini");
    if (os_is_file(app->shots_path.text)) tuning_read(&app->tuning, app->shots_path.text, problems);
    if (problems->errors == errors) read_upgrades(app);
    app->default_tuning = app->tuning.values;
    if (app->tuning_file) tuning_read(&app->tuning, app->tuning_file, problems);
    for (int i = 0; i < app->assignment_count; i++)
        tuning_pin(&app->tuning, app->assignments[i], location_in("--set", 0), problems);
    return problems->errors == errors;
}

static void inspect_hero(App *app, Renderer *renderer) {
    const char *name = app->game->types[0]->sheet;
    const Sheet *sheet =
        name ? sprites_get(&renderer->sprites, renderer->canvas, name).sheet : NULL;
    if (sheet)
        inspect_sheet_tags(app->game, name, sheet, world_tuning_of(&app->tuning.values)->aliases,
                           &app->problems);
}

bool app_open_renderer(App *app, Renderer *renderer, Canvas *canvas) {
    int errors = app->problems.errors;
    if (renderer_open(renderer, canvas, app->game, app->game_app->theme, app->assets.text,
                      &app->problems) &&
        *app->language)
        renderer_set_catalog(renderer, language_load(app, app->language, &app->problems));
    inspect_hero(app, renderer);
    return app->problems.errors == errors;
}

Path app_user_folder(const App *app) {
    char *usual = app->user_folder ? NULL : SDL_GetPrefPath("", GAME_NAME);
    Path folder = path_join("", app->user_folder ? app->user_folder : usual ? usual : "");
    SDL_free(usual);
    return folder;
}
