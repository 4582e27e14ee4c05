#include "fuzz/fuzz.h"
#include "support/sketch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    Problems problems = {0};
    TuningDraft tuning;
    tuning_begin(&tuning, &GAME.tuning);
    FILE *file = fmemopen((void *)data, size, "rb");
    tuning_read_stream(&tuning, file, "input", &problems);
    fclose(file);
    if (tuning_check(&tuning, &problems)) {
        Level *level = SKETCH("Pc /#", "#####");
        level_finish(level);
        fuzz_play(level, &tuning.values, &problems);
        level_free(level);
    }
    problems_clear(&problems);
    return 0;
}
