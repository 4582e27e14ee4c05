#include "app/session.h"

#include "replay/rewriter.h"

static Path name_for_recording(const void *context, const Level *level) {
    const Session *session = context;
    return app_level_name_from(session->app, level, session->recording_path);
}

static void enter(Session *session, Level *level, World *world) {
    session_drop_attempt(session);
    world_free(session->world);
    level_free(session->level);
    session->level = level;
    session->world = world;
}

static void begin_attempt(Session *session) {
    App *app = session->app;
    FILE *file = os_temporary_file();
    session->is_disqualified = false;
    /* A best run is kept only for levels in the assets, which are found from anywhere. */
    if (file)
        session->attempt = recorder_begin(
            file, session->world, app_level_name(app, session->level).text, &app->default_tuning);
}

void session_disqualify(Session *session) { session->is_disqualified = true; }

void session_drop_attempt(Session *session) {
    if (session->attempt.file) fclose(session->attempt.file);
    session->attempt.file = NULL;
    session_disqualify(session);
}

bool session_flush_attempt(Session *session) {
    if (!session->attempt.file) return false;
    recorder_check(&session->attempt, session->world);
    return !ferror(session->attempt.file);
}

void session_copy_attempt(Session *session, FILE *copy) {
    FILE *file = session->attempt.file;
    char block[BUFSIZ];
    rewind(file);
    for (size_t size; (size = fread(block, 1, sizeof block, file));) fwrite(block, 1, size, copy);
    fseek(file, 0, SEEK_END); /* C requires a seek between a read and a write */
}

bool session_start(Session *session, Level *level, const Tuning *tuning, unsigned players,
                   const LastingState *lasting) {
    uint64_t seed = session->world ? session->world->state.seed : 0; /* as in a replay */
    WorldSetup setup = {session->app->game, level, tuning, seed, players, .lasting = lasting};
    World *world = level ? world_new(setup, &session->app->problems) : NULL;
    if (!world) {
        level_free(level);
        return false;
    }
    if (session->recorder.file)
        recorder_level(&session->recorder, session->world, world,
                       name_for_recording(session, level).text);
    enter(session, level, world);
    begin_attempt(session);
    return true;
}

bool session_restart_room(Session *session) {
    RetryRule rule = world_tuning_of(&session->world->tuning)->on_restart;
    LoadedRoom room =
        journey_retry(session->world, rule, app_room_source(session->app), &session->app->problems);
    if (!room.world) return false;
    Recorder *recorders[] = {&session->recorder, &session->attempt};
    for (int i = 0; i < COUNT_OF(recorders); i++) {
        if (!recorders[i]->file) continue;
        recorder_check(recorders[i], session->world);
        recorder_line(recorders[i], "restart");
        recorder_room(recorders[i], room.world);
    }
    journey_move(&session->world, &session->level, room);
    return true;
}

static bool confirm_recording(Session *session) {
    bool is_started = recording_confirm(&session->recording);
    if (!is_started) session->recorder.file = NULL;
    return is_started;
}

bool session_begin_recording(Session *session) {
    App *app = session->app;
    if (!session->recording_path || session->recorder.file) return true;
    if (!recording_open(&session->recording, app, session->recording_path, session->level->path))
        return false;
    session->recorder =
        recorder_begin(session->recording.file, session->world,
                       name_for_recording(session, session->level).text, &app->default_tuning);
    return confirm_recording(session);
}

/* Copies the replay into the recording, up to `tick`. Failed expectations are passed over, since
 * they were reported when the replay was watched. */
static bool copy_until(Session *session, Playback *playback, Bytes source, int tick) {
    Rewriter rewriter;
    rewriter_open(&rewriter, playback, source, session->recording.file,
                  &session->app->default_tuning);
    rewriter.name_level = name_for_recording;
    rewriter.context = session;
    PlaybackStatus status;
    do rewriter_follow(&rewriter, status = playback_step(playback));
    while (status < PLAYBACK_ENDED && playback->tick < tick);
    if (status < PLAYBACK_ENDED) rewriter_cut(&rewriter);
    rewriter_close(&rewriter);
    return status < PLAYBACK_ENDED;
}

static void adopt(Session *session, Playback *playback) {
    session->world = playback->world;
    session->level = playback->level;
    session->ticks = playback->tick;
    session->recorder = recorder_resume(session->recording.file, playback->world, playback->tick,
                                        &playback->drift.so_far);
    session->finished_tick = session->world->state.tick;
    session->is_disqualified = true;
    playback->world = NULL;
    playback->level = NULL;
}

bool session_take_over(Session *session, const char *replay_path, int tick) {
    App *app = session->app;
    Problems ignored = {0};
    Bytes source = os_read(&ignored.arena, replay_path, NO_LOCATION, &app->problems);
    FILE *file = source.data ? os_open(replay_path, NO_LOCATION, &app->problems) : NULL;
    if (file && recording_open(&session->recording, app, session->recording_path, replay_path)) {
        session->recording.has_copied_work = true;
        Playback playback;
        playback_open(&playback, app_playback_setup(app), file, replay_path, &ignored);
        if (copy_until(session, &playback, source, tick)) adopt(session, &playback);
        else fail(&app->problems, location_in(replay_path, 0), "it changed while it was open");
        playback_close(&playback);
        if (!session->world) os_truncate(session->recording.file, 0);
    }
    if (file) fclose(file);
    problems_clear(&ignored);
    return session->world && confirm_recording(session);
}

bool session_close(Session *session) {
    if (session->recorder.file) recorder_check(&session->recorder, session->world);
    session->recorder.file = NULL;
    enter(session, NULL, NULL);
    return recording_close(&session->recording);
}

static void notice_finish(Session *session, const char *next) {
    session->next_level =
        *next ? app_find_level(session->app, next, session->level->path) : (Path){""};
    session->finished_tick = session->world->state.tick;
}

static void record_tick(Recorder *recorder, const World *world, Requests requests) {
    if (!recorder->file) return;
    recorder_tick(recorder, world);
    if (requests.departure != STAYS) recorder_room(recorder, world);
    if (world_next_level(world)) recorder_line(recorder, EXPECT_COMPLETE);
}

/* A replay stops at a room that cannot be played, so its last tick is the one that asked for it. */
static void end_recordings(Session *session) {
    session_drop_attempt(session);
    if (!session->recorder.file) return;
    recorder_tick(&session->recorder, session->world);
    recorder_line(&session->recorder, "# The next room could not be played.");
    session->recorder.file = NULL;
    warn(&session->app->problems, location_in(session->recording_path, 0),
         "the recording ends here, at tick %d", session->ticks);
}

/* If the next room cannot be played, the error is reported and the players are put back where they
 * came into this one. Otherwise they would go on asking for it in every tick. */
static void follow_requests(Session *session) {
    RoomSource source = app_room_source(session->app);
    Problems *problems = &session->app->problems;
    LoadedRoom room = journey_follow(session->world, source, problems);
    if (!room.world && session->world->requests.departure != STAYS) {
        room = journey_retry(session->world, RETRY_KEEP, source, problems);
        end_recordings(session);
    }
    if (room.world) journey_move(&session->world, &session->level, room);
}

Requests session_tick(Session *session, const Input inputs[MAX_PLAYERS]) {
    world_tick(session->world, inputs, NULL);
    session->ticks++;
    const char *next = world_next_level(session->world);
    if (next) notice_finish(session, next);
    Requests requests = session->world->requests;
    follow_requests(session);
    record_tick(&session->recorder, session->world, requests);
    record_tick(&session->attempt, session->world, requests);
    return requests;
}

bool session_retune(Session *session, const Tuning *tuning) {
    Tuning before = session->world->base_tuning;
    if (tuning_is_same(&session->app->game->tuning, &before, tuning)) return true;
    Recorder *recorders[] = {&session->recorder, &session->attempt};
    for (int i = 0; i < COUNT_OF(recorders); i++)
        if (recorders[i]->file) recorder_check(recorders[i], session->world);
    if (world_command(session->world, (Command){COMMAND_TUNE, 0, tuning})) return false;
    for (int i = 0; i < COUNT_OF(recorders); i++)
        if (recorders[i]->file) recorder_retune(recorders[i], &before, tuning);
    session_disqualify(session);
    return true;
}

bool session_replace_level(Session *session, Level *level, const Tuning *tuning) {
    World *world = world_reload(session->world, level, tuning, &session->app->problems);
    if (!world) {
        level_free(level);
        return false;
    }
    if (session->recorder.file) recorder_reload(&session->recorder, session->world, world);
    enter(session, level, world);
    return true;
}
