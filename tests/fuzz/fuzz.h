/* What the libFuzzer targets share. `./dev fuzz` builds and runs them. */
#pragma once

#include <stdint.h>

#include "core/os.h"

/* The engine's targets play the toy, and the modules' play the game. */
#ifdef FUZZ_THE_TOY
#include "toy/toy.h"
#else
#include "game/game.h"
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Bytes fuzz_bytes(Arena *arena, const uint8_t *data, size_t size) {
    return (Bytes){arena_text_part(arena, (const char *)data, size), size};
}

/* Whatever a reader accepts must also be safe to play: Chipmunk aborts on a bad number. */
static inline void fuzz_play(const Level *level, const Tuning *tuning, Problems *problems) {
    World *world =
        world_new((WorldSetup){&GAME, level, tuning, .projectile_capacity = 16}, problems);
    if (world) world_command(world, (Command){COMMAND_JOIN, 0, NULL});
    for (int tick = 0; world && tick < 8; tick++)
        world_tick(world, (Input[MAX_PLAYERS]){{.buttons = tick < 4 ? BUTTON_RIGHT : 0x7f2}}, NULL);
    world_free(world);
}
