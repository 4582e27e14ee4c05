#include "replay/recorder.h"

#include <inttypes.h>
#include <string.h>

#include "core/os.h"
#include "replay/checks/checkpoint.h"
#include "replay/checks/origin.h"
#include "sim/journey/journey.h"

/* A full disk can leave half a line, which would stop the whole file from playing. */
static void flush(Recorder *recorder) {
    if (fflush(recorder->file) == 0 && !ferror(recorder->file))
        recorder->whole_bytes = ftell(recorder->file);
    else os_truncate(recorder->file, recorder->whole_bytes);
}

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
    script_write_settings(file, world->game, &world->base_tuning, usual, "\n");
    write_level(file, world->level, level_name);
    script_write_lasting(file, &world->journey.entered);
    if (world->state.seed) fprintf(file, "seed %" PRIu64 "\n", world->state.seed);
    origin_write_level(file, world, "\n");
    origin_write_tuning(file, world, "\n");
    write_players(file, world_players(world));
    return recorder_resume(file, world, 0, &(Digest){0});
}

Recorder recorder_resume(FILE *file, const World *world, int tick, const Digest *so_far) {
    Recorder recorder = {file, world->game, tick, tick, *so_far};
    flush(&recorder);
    return recorder;
}

static void write_ticks(Recorder *recorder) {
    if (recorder->unwritten_ticks)
        script_write_ticks(recorder->file, recorder->game, recorder->unwritten_ticks,
                           recorder->inputs);
    recorder->unwritten_ticks = 0;
    flush(recorder);
}

void recorder_tick(Recorder *recorder, const World *world) {
    const Input *inputs = world->state.inputs;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (!input_is_same(inputs[slot], recorder->inputs[slot])) write_ticks(recorder);
    memcpy(recorder->inputs, inputs, sizeof recorder->inputs);
    recorder->unwritten_ticks++;
    recorder->tick++;
    checkpoint_note_tick(&recorder->so_far, world);
    if (world->state.tick % world_clock(world).rate == 0) recorder_check(recorder, world);
}

void recorder_check(Recorder *recorder, const World *world) {
    write_ticks(recorder);
    if (recorder->checked_tick == recorder->tick) return;
    recorder->checked_tick = recorder->tick;
    ReplayCheckpoint checkpoint = checkpoint_take(world, recorder->tick, &recorder->so_far);
    checkpoint_write(&checkpoint, recorder->file, "\n");
    flush(recorder);
}

static void begin_level(Recorder *recorder, const World *old, const World *world) {
    recorder->so_far = (Digest){0};
    script_write_settings(recorder->file, recorder->game, &world->base_tuning, &old->base_tuning,
                          "\n");
    origin_write_level(recorder->file, world, "\n");
    flush(recorder);
}

void recorder_level(Recorder *recorder, const World *old, const World *world,
                    const char *level_name) {
    recorder_check(recorder, old);
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (!world_player(old, slot) != !world_player(world, slot))
            fprintf(recorder->file, "%s %d\n", world_player(old, slot) ? "leave" : "join",
                    slot + 1);
    write_level(recorder->file, world->level, level_name);
    /* A bare `lasting` line stops a playback from carrying over what this game did not. */
    LastingState carried = journey_carry_over(old);
    if (old->state.complete && carried.entries.count) fputs("lasting\n", recorder->file);
    lasting_free(&carried);
    script_write_lasting(recorder->file, &world->journey.entered);
    begin_level(recorder, old, world);
}

void recorder_room(Recorder *recorder, const World *world) {
    write_ticks(recorder);
    origin_write_level(recorder->file, world, "\n");
    flush(recorder);
}

void recorder_reload(Recorder *recorder, const World *old, const World *world) {
    recorder_check(recorder, old);
    fputs("reload\n", recorder->file);
    begin_level(recorder, old, world);
}

void recorder_retune(Recorder *recorder, const Tuning *before, const Tuning *after) {
    write_ticks(recorder);
    script_write_settings(recorder->file, recorder->game, after, before, "\n");
    flush(recorder);
}

void recorder_line(Recorder *recorder, const char *text) {
    write_ticks(recorder);
    fprintf(recorder->file, "%s\n", text);
    flush(recorder);
}
