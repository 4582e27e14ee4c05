/* A game in progress: the current level, its world, and the recording of it if there is one. */
#pragma once

#include "app/app.h"
#include "replay/recorder.h"
#include "sim/world.h"

typedef struct Session {
    App *app;
    Level *level;
    World *world;
    int ticks;
    int finished_tick; /* of the world, once it is complete */
    Path next_level;

    const char *recording_path; /* or NULL */
    Recorder recorder;
} Session;

/* Close it even if these fail. The second goes on from a tick of a replay, and its recording begins
 * with a copy of that up to there. */
bool session_open(Session *session, App *app, const char *level_path, const char *recording_path);
bool session_take_over(Session *session, App *app, const char *replay_path, int tick,
                       const char *recording_path);
bool session_close(Session *session);

/* A step of its own, so that an old recording is not overwritten by a game that cannot start. */
bool session_begin_recording(Session *session);

void session_tick(Session *session, Input input);

/* Goes on to the level that the exit named, or else starts this one again. */
bool session_go_on(Session *session);
