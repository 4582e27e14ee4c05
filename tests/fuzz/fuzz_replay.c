#include "fuzz/fuzz.h"
#include "replay/playback.h"
#include "support/sketch.h"

enum { MOST_TICKS = 60 };

static Level *load_level(const void *context, const char *name, Place named_at,
                         Problems *problems) {
    Level *level = SKETCH("P c ^/#", "### ###");
    sketch_point(level, "spring", 24, 16)->name = "pad";
    level_finish(level);
    return level;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    Problems problems = {0};
    TuningDraft tuning;
    tuning_begin(&tuning, &GAME.tuning);
    PlaybackSetup setup = {&GAME, &tuning, load_level, NULL};
    FILE *file = fmemopen((void *)data, size, "rb");
    Playback playback;
    playback_open(&playback, setup, file, "input", &problems);
    while (playback.tick < MOST_TICKS && playback_step(&playback) < PLAYBACK_ENDED) continue;
    playback_close(&playback);
    rewind(file);
    playback_check(setup, file, "input", &problems);
    fclose(file);
    problems_clear(&problems);
    return 0;
}
