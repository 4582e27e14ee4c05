#include "replay/recorder.h"

#include <inttypes.h>
#include <string.h>

#include "replay/checkpoint.h"
#include "replay/origin.h"

static void write_players(FILE *file, unsigned players) {
    int count = 1;
    while (players >> count & 1) count++;
    if (count > 1) fprintf(file, "players %d\n", count);
    for (int slot = count; slot < MAX_PLAYERS; slot++)
        if (players >> slot & 1) fprintf(file, "join %d\n", slot + 1);
}

static void write_level(FILE *file, const Level *level, const char *name) {
    if (level->recipe) fputs(level->recipe, file);
    else script_write_level(file, name);
}

Recorder recorder_begin(FILE *file, const World *world, const char *level_name,
                        const Tuning *usual) {
    fprintf(file, "%s %d\n", REPLAY_MAGIC, REPLAY_VERSION);
    script_write_settings(file, world->game, &world->tuning, usual);
    write_level(file, world->level, level_name);
    if (world->state.seed) fprintf(file, "seed %" PRIu64 "\n", world->state.seed);
    origin_write_level(file, world, "\n");
    origin_write_build(file, world, "\n");
    write_players(file, world_players(world));
    fflush(file);
    return (Recorder){.file = file, .game = world->game};
}

static void write_ticks(Recorder *recorder) {
    if (recorder->unwritten_ticks)
        script_write_ticks(recorder->file, recorder->game, recorder->unwritten_ticks,
                           recorder->inputs);
    recorder->unwritten_ticks = 0;
    fflush(recorder->file);
}

void recorder_tick(Recorder *recorder, const World *world) {
    const Input *inputs = world->state.inputs;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (!input_is_same(inputs[slot], recorder->inputs[slot])) write_ticks(recorder);
    memcpy(recorder->inputs, inputs, sizeof recorder->inputs);
    recorder->unwritten_ticks++;
    recorder->tick++;
    recorder->touched = recorder->touched || checkpoint_is_touched(world);
    if (world->state.tick % world_clock(world).rate == 0) recorder_check(recorder, world);
}

void recorder_check(Recorder *recorder, const World *world) {
    write_ticks(recorder);
    if (recorder->checked_tick == recorder->tick) return;
    recorder->checked_tick = recorder->tick;
    Checkpoint checkpoint = checkpoint_take(world, recorder->tick, recorder->touched);
    checkpoint_write(&checkpoint, recorder->file, "\n");
    fflush(recorder->file);
}

void recorder_level(Recorder *recorder, const World *old, const World *world,
                    const char *level_name) {
    recorder_check(recorder, old);
    recorder->touched = false;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (!world_player(old, slot) != !world_player(world, slot))
            fprintf(recorder->file, "%s %d\n", world_player(old, slot) ? "leave" : "join",
                    slot + 1);
    write_level(recorder->file, world->level, level_name);
    script_write_settings(recorder->file, recorder->game, &world->tuning, &old->tuning);
    origin_write_level(recorder->file, world, "\n");
}

void recorder_retune(Recorder *recorder, const Tuning *before, const Tuning *after) {
    write_ticks(recorder);
    script_write_settings(recorder->file, recorder->game, after, before);
    fflush(recorder->file);
}

void recorder_line(Recorder *recorder, const char *text) {
    write_ticks(recorder);
    fprintf(recorder->file, "%s\n", text);
    fflush(recorder->file);
}
