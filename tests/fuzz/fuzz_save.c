#include "fuzz/fuzz.h"
#include "saves/saved_game.h"
#include "sim/journey/visited.h"
#include "support/sketch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problems problems = {0};
    SavedGame game;
    if (saved_game_parse(&game, fuzz_bytes(&problems.arena, data, size), "input", &problems)) {
        static TuningDraft tuning;
        tuning_begin(&tuning, &GAME.tuning);
        Level *level = SKETCH("P  c", "####");
        level_finish(level);
        World *world = world_new((WorldSetup){&GAME, level, &tuning.values, .players = 1,
                                              .projectile_capacity = 16, .lasting = &game.state},
                                 &problems);
        for (int tick = 0; world && tick < 4; tick++)
            world_tick(world, (Input[MAX_PLAYERS]){{.buttons = BUTTON_RIGHT}}, NULL);
        visited_add(&game.state, level, level_bounds(level), vec(0, 0));
        world_free(world);
        level_free(level);
    }
    saved_game_free(&game);
    problems_clear(&problems);
    return 0;
}
