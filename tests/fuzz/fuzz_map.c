/* Tiled files. It is run twice, from XML seeds and from JSON ones. */
#include "content/tiled/tiled.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Problems problems = {0};
    TuningDraft tuning;
    tuning_begin(&tuning, &GAME.tuning);
    /* Beside the seeds, so that the tilesets and templates that they name are found. */
    Level *level = tiled_load_lenient(fuzz_bytes(&arena, data, size),
                                      "tests/fuzz/seeds/xml_map/input", NULL, &problems);
    if (level) fuzz_play(level, &tuning.values, &problems);
    level_free(level);
    problems_clear(&problems);
    arena_free(&arena);
    return 0;
}
