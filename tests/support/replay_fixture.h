/* Replays of the toy game, to record and play in tests. Each is named "r" in messages.
 *
 * Any level whose name starts with "yard" is a floor with a walker named "Old Bob", and a crate.
 * The rest of the name asks for a change: "+wall", "+drone", "+slower", "+renumbered" or
 * "+repainted". */
#pragma once

#include "replay/playback.h"
#include "support/rig.h"
#include "support/toy_game.h"

typedef struct Text {
    char text[1 << 17];
} Text;

/* A playback and what it needs. It points into itself, so it is not to be copied. */
typedef struct ReplayFixture {
    TuningDraft tuning;
    PlaybackSetup setup;
    FILE *file;
    Playback playback;
    Problems problems;
} ReplayFixture;

/* `settings` is "run.speed=90 ...", as if given with --set. */
void replay_fixture_open(ReplayFixture *fixture, const char *text, const char *settings);
void replay_fixture_close(ReplayFixture *fixture);

typedef struct Outcome {
    PlaybackStatus status;
    int ticks, expectations, failures;
    int held; /* checkpoints */
    bool has_drifted;
    uint64_t hash;
    Problems problems;
} Outcome;

Outcome replay_fixture_play(const char *text, const char *settings);

/* Records one player on "yard", holding each of these for a second. The list ends with -1. */
Text replay_fixture_record(const int *buttons);

Level *replay_fixture_level(const char *name);

/* With the first `old` replaced, which must be there. */
Text text_with(const char *text, const char *old, const char *new);
