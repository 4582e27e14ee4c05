#include "replay/tape.h"

#include <string.h>

#include "replay/level_digest.h"

enum { KEYFRAME_TICKS = 240 };

static void add_chapter(Tape *tape, const Playback *playback) {
    const World *world = playback->world;
    Chapter chapter = {.name = arena_text(&tape->arena, playback->level_name),
                       .path = arena_text(&tape->arena, world->level->path),
                       .start = playback->tick - world->state.tick,
                       .first_tick = playback->tick,
                       .seed = playback->seed,
                       .digest = level_digest(world),
                       .tuning = world->tuning};
    if (world->level->recipe) chapter.recipe = arena_text(&tape->arena, world->level->recipe);
    *LIST_PUSH(&tape->arena, &tape->chapters) = chapter;
    if (*origin_changes(&playback->drift.origin, world).text) tape->has_changed_origin = true;
}

static bool add_keyframe(Tape *tape, const Playback *playback, bool is_cut) {
    Keyframe *keyframe = LIST_PUSH(&tape->arena, &tape->keyframes);
    *keyframe = (Keyframe){playback->tick, tape->chapters.count - 1, is_cut};
    snapshot_save(&keyframe->snapshot, playback->world);
    tape->snapshot_bytes += keyframe->snapshot.size;
    return tape->snapshot_bytes >> 20 < MAX_WATCHED_MEGABYTES ||
           fail(playback->lines.problems, playback->lines.place,
                "from here it is over the limit of %d MB in memory", MAX_WATCHED_MEGABYTES);
}

static void note_seen_poses(void *context, const Playback *playback) {
    Tape *tape = context;
    if (playback->line.kind != LINE_TICKS || playback->line.count == 0) return;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const SeenPoses *poses = &playback->world->seen[slot];
        for (int i = 0; i < poses->count; i++)
            *LIST_PUSH(&tape->arena, &tape->seen) = (TapedPose){slot, poses->items[i]};
        tape->snapshot_bytes += (size_t)poses->count * sizeof(TapedPose);
    }
}

static bool take_in(Tape *tape, Playback *playback) {
    playback->notice = note_seen_poses;
    playback->listener = tape;
    int levels = 0, commands = 0;
    for (;;) {
        PlaybackStatus status = playback_step(playback);
        if (status >= PLAYBACK_ENDED) return status == PLAYBACK_ENDED;
        if (status == PLAYBACK_FAILED && tape->failed_tick < 0) tape->failed_tick = playback->tick;
        if (status == PLAYBACK_FAILED) continue;

        const WorldState *state = &playback->world->state;
        TickInputs *inputs = LIST_PUSH(&tape->arena, &tape->inputs);
        memcpy(inputs->of, state->inputs, sizeof inputs->of);
        inputs->seen_until = tape->seen.count;
        if (playback->levels != levels) add_chapter(tape, playback);
        Chapter *chapter = &tape->chapters.items[tape->chapters.count - 1];
        if (state->complete && !chapter->finish) chapter->finish = state->tick;
        bool is_cut = playback->commands != commands;
        if ((is_cut || playback->tick % KEYFRAME_TICKS == 0) &&
            !add_keyframe(tape, playback, is_cut))
            return false;
        levels = playback->levels;
        commands = playback->commands;
    }
}

/* Whatever is wrong with its lines is found again when it is played. */
static bool check_length(PlaybackSetup setup, FILE *file, const char *path, Problems *problems) {
    Problems unheard = {0};
    int length = playback_check(setup, file, path, &unheard);
    problems_clear(&unheard);
    if (fseek(file, 0, SEEK_SET) != 0)
        return fail(problems, place_in(path, 0), "it must be a file, to be watched or raced");
    return length <= MAX_WATCHED_TICKS ||
           fail(problems, place_in(path, 0), "over the limit of %d ticks to be watched or raced",
                MAX_WATCHED_TICKS);
}

bool tape_load(Tape *tape, PlaybackSetup setup, FILE *file, const char *path, Problems *problems) {
    *tape = (Tape){.setup = setup, .path = path, .failed_tick = -1};
    if (!check_length(setup, file, path, problems)) return false;
    Playback playback;
    playback_open(&playback, setup, file, path, problems);
    bool is_whole = take_in(tape, &playback);
    tape->length = playback.tick;
    playback_close(&playback);
    return is_whole;
}

static void leave_chapter(Tape *tape) {
    world_free(tape->world);
    level_free(tape->level);
    tape->world = NULL;
    tape->level = NULL;
}

void tape_free(Tape *tape) {
    leave_chapter(tape);
    for (int i = 0; i < tape->keyframes.count; i++)
        snapshot_free(&tape->keyframes.items[i].snapshot);
    arena_free(&tape->arena);
}

static bool enter_chapter(Tape *tape, int index, Problems *problems) {
    const Chapter *chapter = &tape->chapters.items[index];
    leave_chapter(tape);
    tape->chapter = index;
    LevelSource *source = chapter->recipe ? tape->setup.make_level : tape->setup.load_level;
    tape->level = source(tape->setup.context, chapter->recipe ? chapter->recipe : chapter->name,
                         place_in(tape->path, 0), problems);
    if (!tape->level) return false;
    WorldSetup setup = {tape->setup.game, tape->level, &chapter->tuning, chapter->seed};
    if (!(tape->world = world_new(setup, problems))) return false;
    /* A snapshot fits only the level that it was taken in. */
    Digest digest = level_digest(tape->world);
    return !*digest_differences(&digest, &chapter->digest).text ||
           fail(problems, place_in(chapter->path, 0), "it changed while the replay was open");
}

static const Keyframe *keyframe_before(const Tape *tape, int tick) {
    int low = 0, high = tape->keyframes.count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (tape->keyframes.items[middle].tick <= tick) low = middle;
        else high = middle;
    }
    return &tape->keyframes.items[low];
}

static void run_tick(Tape *tape) {
    const TickInputs *inputs = &tape->inputs.items[++tape->tick];
    for (int i = inputs[-1].seen_until; i < inputs->seen_until; i++) {
        const TapedPose *seen = &tape->seen.items[i];
        world_command(tape->world, (Command){COMMAND_SEEN, seen->slot, .seen = &seen->pose});
    }
    world_tick(tape->world, inputs->of, NULL);
}

bool tape_seek(Tape *tape, int tick, Problems *problems) {
    tick = greater_int(0, lesser_int(tick, tape->length));
    const Keyframe *keyframe = keyframe_before(tape, tick);
    bool is_new = !tape->world || keyframe->chapter != tape->chapter;
    if (is_new && !enter_chapter(tape, keyframe->chapter, problems)) return false;
    /* A restored state has no events, so it is run on from where it is whenever that is as near. */
    if (is_new || tape->tick > tick || tape->tick < keyframe->tick - !keyframe->is_cut) {
        snapshot_restore(&keyframe->snapshot, tape->world);
        tape->tick = keyframe->tick;
    }
    while (tape->tick < tick) run_tick(tape);
    return true;
}

int tape_chapter_end(const Tape *tape, int chapter) {
    return chapter + 1 < tape->chapters.count ? tape->chapters.items[chapter + 1].first_tick - 1
                                              : tape->length;
}

int tape_chapter_at(const Tape *tape, int tick) { return keyframe_before(tape, tick)->chapter; }
