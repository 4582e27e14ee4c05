#include "fuzz/fuzz.h"
#include "replay/checks/dump.h"
#include "replay/rewriter.h"
#include "support/sketch.h"

enum { MOST_TICKS = 60 };

static Level *load_level(const void *context, LevelRequest request, Problems *problems) {
    Level *level = SKETCH("P c ^/#", "### ###");
    sketch_point(level, "spring", 24, 16)->name = "pad";
    level_finish(level);
    return level;
}

static void revise(PlaybackSetup setup, FILE *file, const uint8_t *data, size_t size,
                   Problems *problems) {
    Playback playback;
    Rewriter rewriter;
    FILE *copy = fopen("/dev/null", "w");
    playback_open(&playback, setup, file, "input", problems);
    rewriter_open(&rewriter, &playback,
                  (Bytes){arena_text_part(&problems->arena, (const char *)data, size), size}, copy,
                  &setup.tuning->values);
    PlaybackStatus status;
    do rewriter_follow(&rewriter, status = playback_step(&playback));
    while (status < PLAYBACK_ENDED && playback.tick < MOST_TICKS);
    rewriter_close(&rewriter);
    playback_close(&playback);
    fclose(copy);
}

/* The same bytes are also read as a dump. */
static void compare(PlaybackSetup setup, FILE *file, Problems *problems) {
    Dump dump;
    if (dump_open(&dump, NULL, lines_from(file, "input", problems))) {
        Level *level = load_level(NULL, (LevelRequest){""}, problems);
        World *world =
            world_new((WorldSetup){&GAME, level, &setup.tuning->values, .players = 1}, problems);
        for (int tick = 0; tick < 3 && dump_tick(&dump, world, tick); tick++) continue;
        world_free(world);
        level_free(level);
    }
    dump_close(&dump);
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
    rewind(file);
    revise(setup, file, data, size, &problems);
    rewind(file);
    compare(setup, file, &problems);
    fclose(file);
    problems_clear(&problems);
    return 0;
}
