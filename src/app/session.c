#include "app/session.h"

#include <string.h>

#include "content/tiled.h"
#include "game/game.h"

/* The shortest name by which a replay will find the level again: bare if it can be, so that the
 * recording works on another machine. */
static Path name_for_recording(const Session *session) {
    Path level = os_real_path(session->level->path),
         recording = os_real_path(session->recording_path);
    Path in_assets = path_between(
        path_join(os_real_path(session->app->assets.text).text, "levels/").text, level.text);
    Path found = os_real_path(app_find_level(session->app, in_assets.text, recording.text).text);
    bool is_found = strcmp(found.text, level.text) == 0 && !text_starts_with(in_assets.text, "..");
    return is_found ? in_assets : path_between(recording.text, level.text);
}

static bool start_level(Session *session, const char *path, Place named_at) {
    App *app = session->app;
    Level *level = tiled_load(path, named_at, &app->problems);
    World *world = level ? world_new((WorldSetup){&GAME, level, &app->tuning.values, .players = 1},
                                     &app->problems)
                         : NULL;
    if (!world) {
        level_free(level);
        return false;
    }
    world_free(session->world);
    level_free(session->level);
    session->level = level;
    session->world = world;
    return true;
}

bool session_open(Session *session, App *app, const char *level_path, const char *recording_path) {
    *session = (Session){.app = app, .recording_path = recording_path};
    return tuning_check(&app->tuning, &app->problems) &&
           start_level(session, level_path, place_in(NULL, 0));
}

bool session_begin_recording(Session *session) {
    App *app = session->app;
    if (!session->recording_path) return true;
    FILE *file = app_create(app, session->recording_path, session->level->path);
    if (!file) return false;
    session->recorder = recorder_begin(file, &GAME, &app->tuning.values, &app->usual_tuning);
    recorder_level(&session->recorder, name_for_recording(session).text);
    return true;
}

bool session_close(Session *session) {
    world_free(session->world);
    level_free(session->level);
    if (!session->recorder.file) return true;
    recorder_flush(&session->recorder);
    return os_finish(session->recorder.file, session->recording_path, &session->app->problems);
}

static void notice_finish(Session *session, const Event *finish) {
    const Entity *exit = world_entity(session->world, finish->source);
    const char *next = exit ? entity_text(session->world, exit, "next") : "";
    const char *here = session->level->path;
    session->next_level = *next ? app_find_level(session->app, next, here) : path_join("", here);
    session->finished_tick = session->world->state.tick;
    if (session->recorder.file) recorder_line(&session->recorder, "expect level.complete == true");
}

void session_tick(Session *session, Input input) {
    const Input inputs[MAX_PLAYERS] = {input};
    world_tick(session->world, inputs, NULL);
    session->ticks++;
    if (session->recorder.file) recorder_tick(&session->recorder, inputs);
    const Event *finish = world_event(session->world, EVENT_LEVEL_COMPLETE);
    if (finish) notice_finish(session, finish);
}

bool session_go_on(Session *session) {
    if (!start_level(session, session->next_level.text, place_in(session->level->path, 0)))
        return false;
    if (session->recorder.file)
        recorder_level(&session->recorder, name_for_recording(session).text);
    return true;
}
