/* Keeps a command from writing over what it, or the game, reads. */
#include <string.h>

#include "app/app.h"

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
