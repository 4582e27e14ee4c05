/* A game in progress: the current level, its world, and the recordings of it. */
#pragma once

#include "app/recording.h"
#include "replay/recorder.h"
#include "sim/world.h"

/* To make a Session, zero it and set `app` and `recording_path`. */
typedef struct Session {
    App *app;
    const char *recording_path; /* or NULL */
    Level *level;
    World *world;
    int ticks;
    int finished_tick;    /* the world's tick when the level was completed */
    Path next_level;      /* the level that the exit named, or "" */
    bool is_disqualified; /* an assist or a tool was used, so the time does not count */

    Recording recording; /* the file at `recording_path` */
    Recorder recorder;   /* records the whole session into `recording` */
    /* Records only this level, to a temporary file, in case it is the best run or the player wants
     * to share it. */
    Recorder attempt;
} Session;

/* Starts `level`, and takes ownership of it. Returns false if `level` is NULL or cannot be played;
 * the old level then goes on. `players` has a bit for each slot. `lasting` may be NULL. */
bool session_start(Session *session, Level *level, const Tuning *tuning, unsigned players,
                   const LastingState *lasting);

/* Goes back by `world.on_restart`, in the same recording. Returns false after an error. */
bool session_restart_room(Session *session);

/* Lets the user play on from a tick of a replay. The new recording begins with a copy of the replay
 * up to that tick. */
bool session_take_over(Session *session, const char *replay_path, int tick);

/* Frees the level and the world, and ends the recording. Returns whether the whole recording was
 * written. */
bool session_close(Session *session);

/* Starts recording, if there is a `recording_path`. This is separate from session_start, so that an
 * old recording is not overwritten by a game that cannot start. */
bool session_begin_recording(Session *session);

/* Runs one tick, and records it. Returns the tick's requests, which have been followed, so after a
 * departure the session has another world. */
Requests session_tick(Session *session, const Input inputs[MAX_PLAYERS]);

/* Gives the running world a new tuning. Returns false if the world must be built again for it. */
bool session_retune(Session *session, const Tuning *tuning);

/* Switches to a new version of the level, takes ownership of it, and keeps the players as they are.
 * On failure, the new version is freed and the old one goes on. */
bool session_replace_level(Session *session, Level *level, const Tuning *tuning);

/* Stops this attempt's time from counting as a record. */
void session_disqualify(Session *session);

/* Disqualifies the attempt and throws its recording away, after a change to the world that the
 * recording cannot follow. */
void session_drop_attempt(Session *session);

/* Ends the attempt's recording so far with a checkpoint. Returns false if there is no whole
 * recording. Play may go on afterwards. */
bool session_flush_attempt(Session *session);

/* Writes that recording to a file, after session_flush_attempt has returned true. */
void session_copy_attempt(Session *session, FILE *copy);
