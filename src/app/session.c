#include "app/session.h"

#include <string.h>

#include "game/game.h"
#include "replay/reviser.h"

static Path name_for_recording(const void *context, const Level *level) {
    const Session *session = context;
    return app_level_name_from(session->app, level, session->recording_path);
}

/* Takes over the level. */
static World *world_of(Session *session, Level *level, WorldSetup setup) {
    setup.game = &GAME;
    setup.level = level;
    setup.seed = session->world ? session->world->state.seed : 0; /* as in a replay */
    World *world = level ? world_new(setup, &session->app->problems) : NULL;
    if (!world) level_free(level);
    return world;
}

static void enter(Session *session, Level *level, World *world) {
    session_note_aid(session);
    world_free(session->world);
    level_free(session->level);
    session->level = level;
    session->world = world;
}

static void begin_attempt(Session *session) {
    App *app = session->app;
    FILE *file = tmpfile();
    session->is_aided = false;
    /* A best run is kept only for levels in the assets, which are found from anywhere. */
    if (file)
        session->attempt = recorder_begin(
            file, session->world, app_level_name(app, session->level).text, &app->usual_tuning);
}

void session_note_aid(Session *session) {
    if (session->attempt.file) fclose(session->attempt.file);
    session->attempt.file = NULL;
    session->is_aided = true;
}

bool session_start(Session *session, Level *level, const Tuning *tuning, unsigned players) {
    World *world = world_of(session, level, (WorldSetup){.tuning = tuning, .players = players});
    if (!world) return false;
    if (session->recorder.file)
        recorder_level(&session->recorder, session->world, world,
                       name_for_recording(session, level).text);
    enter(session, level, world);
    begin_attempt(session);
    return true;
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
    session->is_aided = true;
    playback->world = NULL;
    playback->level = NULL;
}

bool session_take_over(Session *session, const char *replay_path, int tick) {
    App *app = session->app;
    session->recorder.game = &GAME;
    Problems unheard = {0};
    Bytes source = os_read(&unheard.arena, replay_path, NO_PLACE, &app->problems);
    FILE *file = source.data ? os_open(replay_path, NO_PLACE, &app->problems) : NULL;
    if (file) session->recorder.file = app_create_replay(app, session->recording_path, replay_path);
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

static bool end_recording(Session *session) {
    FILE *file = session->recorder.file;
    if (file && session->world) recorder_check(&session->recorder, session->world);
    session->recorder.file = NULL;
    return !file || os_finish(file, session->recording_path, &session->app->problems);
}

bool session_close(Session *session) {
    bool is_written = end_recording(session);
    enter(session, NULL, NULL);
    return is_written;
}

static void notice_finish(Session *session, const char *next) {
    session->next_level =
        *next ? app_find_level(session->app, next, session->level->path) : (Path){""};
    session->finished_tick = session->world->state.tick;
}

static void record_tick(Recorder *recorder, const World *world, bool has_finished) {
    if (!recorder->file) return;
    recorder_tick(recorder, world);
    if (has_finished) recorder_line(recorder, EXPECT_COMPLETE);
}

void session_tick(Session *session, const Input inputs[MAX_PLAYERS]) {
    world_tick(session->world, inputs, NULL);
    session->ticks++;
    const char *next = world_next_level(session->world);
    if (next) notice_finish(session, next);
    record_tick(&session->recorder, session->world, next);
    record_tick(&session->attempt, session->world, next);
}

bool session_retune(Session *session, const Tuning *tuning) {
    Tuning before = session->world->tuning;
    if (tuning_is_same(&GAME.tuning, &before, tuning)) return true;
    if (session->recorder.file) recorder_check(&session->recorder, session->world);
    if (world_command(session->world, (Command){COMMAND_TUNE, 0, tuning})) return false;
    if (session->recorder.file) recorder_retune(&session->recorder, &before, tuning);
    session_note_aid(session);
    return true;
}

static void carry_over(const Entity *old, World *world, Entity *player) {
    memcpy(player->state, old->state, sizeof player->state);
    player->body.kind = old->body.kind;
    player->health = old->health;
    player->facing = old->facing;
    player->side = old->side;
    entity_place(world, player, old->body.position);
}

bool session_replace_level(Session *session, Level *level, const Tuning *tuning) {
    const World *old = session->world;
    WorldSetup setup = {.tuning = tuning, .players = world_players(old), .tick = old->state.tick};
    World *world = world_of(session, level, setup);
    if (!world) return false;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(old, slot))
            carry_over(world_player(old, slot), world, world_player(world, slot));
    if (session->recorder.file)
        warn(&session->app->problems, place_in(session->recording_path, 0),
             "the recording ends at tick %d, where the level was reloaded", session->ticks);
    end_recording(session);
    session->recording_path = NULL;
    enter(session, level, world);
    return true;
}
