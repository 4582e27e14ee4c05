#include "app/session.h"

#include "content/tiled.h"
#include "game/game.h"
#include "replay/reviser.h"

static Path name_for_recording(const void *context, const Level *level) {
    const Session *session = context;
    return app_name_level(session->app, level, session->recording_path);
}

/* The seed, the players and the tuning stay as they were, as they do in a replay. */
static bool start_level(Session *session, const char *path, Place named_at) {
    App *app = session->app;
    const World *before = session->world;
    Level *level = tiled_load(path, named_at, &app->problems);
    WorldSetup setup = {&GAME, level, &app->tuning.values, .players = 1};
    if (before)
        setup =
            (WorldSetup){&GAME, level, &before->tuning, before->state.seed, world_players(before)};
    World *world = level ? world_new(setup, &app->problems) : NULL;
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
    if (!session->recording_path || session->recorder.file) return true;
    FILE *file = app_create_replay(app, session->recording_path, session->level->path);
    if (!file) return false;
    session->recorder = recorder_begin(
        file, session->world, name_for_recording(session, session->level).text, &app->usual_tuning);
    return true;
}

/* Its failures have been reported once already, while it was watched. */
static bool copy_until(Session *session, Playback *playback, Bytes source, int tick) {
    Reviser reviser;
    reviser_open(&reviser, playback, source, session->recorder.file);
    reviser.name_level = name_for_recording;
    reviser.context = session;
    reviser.usual_tuning = &session->app->usual_tuning;
    PlaybackStatus status;
    do reviser_follow(&reviser, status = playback_step(playback));
    while (status < PLAYBACK_ENDED && playback->tick < tick);
    if (status < PLAYBACK_ENDED) reviser_cut(&reviser);
    reviser_close(&reviser);
    return status < PLAYBACK_ENDED;
}

static void adopt(Session *session, Playback *playback) {
    session->world = playback->world;
    session->level = playback->level;
    session->ticks = session->recorder.tick = session->recorder.checked_tick = playback->tick;
    session->recorder.touched = playback->drift.touched;
    session->finished_tick = session->world->state.tick;
    session->next_level = path_join("", session->level->path);
    playback->world = NULL;
    playback->level = NULL;
}

bool session_take_over(Session *session, App *app, const char *replay_path, int tick,
                       const char *recording_path) {
    *session = (Session){.app = app, .recording_path = recording_path, .recorder.game = &GAME};
    Problems unheard = {0};
    Bytes source = os_read(&unheard.arena, replay_path, place_in(NULL, 0), &app->problems);
    FILE *file = source.data ? os_open(replay_path, place_in(NULL, 0), &app->problems) : NULL;
    if (file) session->recorder.file = app_create_replay(app, recording_path, replay_path);
    if (session->recorder.file) {
        Playback playback;
        playback_open(&playback, app_playback_setup(app), file, replay_path, &unheard);
        if (copy_until(session, &playback, source, tick)) adopt(session, &playback);
        else fail(&app->problems, place_in(replay_path, 0), "it changed while it was open");
        playback_close(&playback);
        fflush(session->recorder.file);
    }
    if (file) fclose(file);
    problems_clear(&unheard);
    return session->world != NULL;
}

bool session_close(Session *session) {
    if (session->recorder.file && session->world)
        recorder_check(&session->recorder, session->world);
    world_free(session->world);
    level_free(session->level);
    return !session->recorder.file ||
           os_finish(session->recorder.file, session->recording_path, &session->app->problems);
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
    world_tick(session->world, (Input[MAX_PLAYERS]){input}, NULL);
    session->ticks++;
    if (session->recorder.file) recorder_tick(&session->recorder, session->world);
    const Event *finish = world_event(session->world, EVENT_LEVEL_COMPLETE);
    if (finish) notice_finish(session, finish);
}

bool session_go_on(Session *session) {
    if (session->recorder.file) recorder_check(&session->recorder, session->world);
    if (!start_level(session, session->next_level.text, place_in(session->level->path, 0)))
        return false;
    if (session->recorder.file)
        recorder_level(&session->recorder, session->world,
                       name_for_recording(session, session->level).text);
    return true;
}
