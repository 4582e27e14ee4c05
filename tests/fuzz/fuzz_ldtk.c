/* LDtk projects, with the usual aliases and at another scale. */
#include "content/level_scale.h"
#include "fuzz/fuzz.h"
#include "sim/foreign/foreign_levels.h"

enum { MOST_LEVELS = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = "tests/fuzz/seeds/ldtk/input.ldtk";
    Problems problems = {0};
    Arena arena = {0};
    TuningDraft tuning;
    tuning_begin(&tuning, &GAME.tuning);
    MapLoader loader = game_map_loader(&GAME, &tuning.values, NULL);
    LdtkProject *project = ldtk_open(fuzz_bytes(&arena, data, size), path, &problems);
    for (int i = 0; project && i < lesser_int(ldtk_levels(project)->count, MOST_LEVELS); i++) {
        Level *level = ldtk_load_level(project, i, path, &problems);
        if (!level) continue;
        loader.apply_aliases(&GAME, &tuning.values, level, NULL);
        if (i == 1) level_shrink(level, 3);
        fuzz_play(level, &tuning.values, &problems);
        level_free(level);
    }
    ldtk_close(project);
    problems_clear(&problems);
    arena_free(&arena);
    return 0;
}
