/* A game in progress: the current level, its world, and the recordings of it. */
#pragma once

#include "app/recording.h"
#include "replay/recorder.h"
#include "sim/world.h"

/* Zeroed but for `app` and `recording_path`, it is ready to use. */
typedef struct Session {
    App *app;
    const char *recording_path; /* or NULL */
    Level *level;
    World *world;
    int ticks;
    int finished_tick;    /* of the world, once it is complete */
    Path next_level;      /* then, what the exit named, or "" */
    bool is_disqualified; /* by an assist or a tool, so that its time does not count */

    Recording recording; /* the file at `recording_path` */
    Recorder recorder;   /* of everything, into that */
    Recorder attempt;    /* of this level alone, in a temporary file, in case it is the best run */
} Session;

/* Takes over the level, which may be NULL. If it fails, the level before goes on. `players` has a
 * bit for each slot. */
bool session_start(Session *session, Level *level, const Tuning *tuning, unsigned players);

/* Goes on from a tick of a replay. The recording begins with a copy of that, up to there. */
bool session_take_over(Session *session, const char *replay_path, int tick);

bool session_close(Session *session);

/* A step of its own, so that an old recording is not overwritten by a game that cannot start. */
bool session_begin_recording(Session *session);

void session_tick(Session *session, const Input inputs[MAX_PLAYERS]);

/* Returns false if the world must be built again for that tuning. */
bool session_retune(Session *session, const Tuning *tuning);

/* Takes over a new version of the level, and keeps the players as they are. If it fails, the level
 * is freed and the old one goes on. */
bool session_replace_level(Session *session, Level *level, const Tuning *tuning);

void session_disqualify(Session *session);
