#include "replay/timeline.h"

#include <string.h>

#include "content/placing.h"
#include "content/worlds/address.h"
#include "replay/checks/level_digest.h"
#include "sim/journey/remember.h"

enum { KEYFRAME_TICKS = 240 };

static void add_chapter(Timeline *timeline, const Playback *playback, bool is_room) {
    const World *world = playback->world;
    const char *address = arena_text(&timeline->arena, address_real(world->level->address).text);
    Chapter chapter = {.name = world->journey.has_gone_on
                                   ? address
                                   : arena_text(&timeline->arena, playback->level_name),
                       .address = address,
                       .is_room = is_room,
                       .world_tick = world->journey.first_tick,
                       .lasting = lasting_copy_part(&world->journey.entered, LASTING_PREFIX),
                       .start = playback->tick - world->state.tick,
                       .first_tick = playback->tick,
                       .seed = playback->seed,
                       .digest = level_digest(world),
                       .tuning = world->base_tuning};
    if (world->objects[0])
        remember_start(&chapter.lasting, object_feet(world->level, world->objects[0]));
    timeline->snapshot_bytes += sizeof chapter;
    if (world->level->recipe) chapter.recipe = arena_text(&timeline->arena, world->level->recipe);
    *LIST_PUSH(&timeline->arena, &timeline->chapters) = chapter;
    if (*origin_changes(&playback->drift.origin, world).text) timeline->has_changed_origin = true;
}

static bool add_keyframe(Timeline *timeline, const Playback *playback, bool is_cut) {
    Keyframe *keyframe = LIST_PUSH(&timeline->arena, &timeline->keyframes);
    *keyframe = (Keyframe){playback->tick, timeline->chapters.count - 1, is_cut};
    snapshot_save(&keyframe->snapshot, playback->world);
    timeline->snapshot_bytes += keyframe->snapshot.size;
    return timeline->snapshot_bytes >> 20 < MAX_WATCHED_MEGABYTES ||
           fail(playback->lines.problems, playback->lines.location,
                "from here it is over the limit of %d MB in memory", MAX_WATCHED_MEGABYTES);
}

static void note_seen_poses(void *context, const Playback *playback) {
    Timeline *timeline = context;
    if (playback->line.kind != LINE_TICKS || playback->line.count == 0) return;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const SeenPoses *poses = &playback->world->seen[slot];
        for (int i = 0; i < poses->count; i++)
            *LIST_PUSH(&timeline->arena, &timeline->seen) = (TimelinePose){slot, poses->items[i]};
        timeline->snapshot_bytes += (size_t)poses->count * sizeof(TimelinePose);
    }
}

static void note_finish(Timeline *timeline, int tick) {
    Chapter *chapter = &timeline->chapters.items[timeline->chapters.count - 1];
    if (chapter->finish) return;
    for (chapter->finish = tick; chapter->is_room;) (--chapter)->finish = tick;
}

static bool take_in(Timeline *timeline, Playback *playback) {
    playback->notice = note_seen_poses;
    playback->listener = timeline;
    int levels = 0, worlds = 0, commands = 0;
    for (;;) {
        PlaybackStatus status = playback_step(playback);
        if (status >= PLAYBACK_ENDED) return status == PLAYBACK_ENDED;
        if (status == PLAYBACK_FAILED && timeline->failed_tick < 0)
            timeline->failed_tick = playback->tick;
        if (status == PLAYBACK_FAILED) continue;

        const WorldState *state = &playback->world->state;
        TickInputs *inputs = LIST_PUSH(&timeline->arena, &timeline->inputs);
        memcpy(inputs->of, state->inputs, sizeof inputs->of);
        inputs->seen_until = timeline->seen.count;
        if (playback->worlds != worlds) add_chapter(timeline, playback, playback->levels == levels);
        if (state->complete) note_finish(timeline, state->tick);
        bool is_cut = playback->commands != commands;
        if ((is_cut || playback->tick % KEYFRAME_TICKS == 0) &&
            !add_keyframe(timeline, playback, is_cut))
            return false;
        levels = playback->levels;
        worlds = playback->worlds;
        commands = playback->commands;
    }
}

/* Checks only the replay's length. Any malformed lines are reported later, when it is played. */
static bool check_length(PlaybackSetup setup, FILE *file, const char *path, Problems *problems) {
    Problems ignored = {0};
    int length = playback_check(setup, file, path, &ignored);
    problems_clear(&ignored);
    if (fseek(file, 0, SEEK_SET) != 0)
        return fail(problems, location_in(path, 0), "it must be a file, to be watched or raced");
    return length <= MAX_WATCHED_TICKS ||
           fail(problems, location_in(path, 0), "over the limit of %d ticks to be watched or raced",
                MAX_WATCHED_TICKS);
}

bool timeline_load(Timeline *timeline, PlaybackSetup setup, FILE *file, const char *path,
                   Problems *problems) {
    *timeline = (Timeline){.setup = setup, .path = path, .failed_tick = -1};
    if (!check_length(setup, file, path, problems)) return false;
    Playback playback;
    playback_open(&playback, setup, file, path, problems);
    bool is_whole = take_in(timeline, &playback);
    timeline->length = playback.tick;
    playback_close(&playback);
    return is_whole;
}

static void leave_chapter(Timeline *timeline) {
    world_free(timeline->world);
    level_free(timeline->level);
    timeline->world = NULL;
    timeline->level = NULL;
}

void timeline_free(Timeline *timeline) {
    leave_chapter(timeline);
    for (int i = 0; i < timeline->keyframes.count; i++)
        snapshot_free(&timeline->keyframes.items[i].snapshot);
    for (int i = 0; i < timeline->chapters.count; i++)
        lasting_free(&timeline->chapters.items[i].lasting);
    arena_free(&timeline->arena);
}

static bool enter_chapter(Timeline *timeline, int index, Problems *problems) {
    const Chapter *chapter = &timeline->chapters.items[index];
    leave_chapter(timeline);
    timeline->chapter = index;
    LevelSource *source = chapter->recipe ? timeline->setup.make_level : timeline->setup.load_level;
    timeline->level = source(timeline->setup.context,
                             (LevelRequest){chapter->recipe ? chapter->recipe : chapter->name,
                                            location_in(timeline->path, 0), &chapter->tuning},
                             problems);
    if (!timeline->level) return false;
    WorldSetup setup = {timeline->setup.game,
                        timeline->level,
                        &chapter->tuning,
                        chapter->seed,
                        .tick = chapter->world_tick,
                        .lasting = &chapter->lasting};
    if (!(timeline->world = world_new(setup, problems))) return false;
    /* A snapshot fits only the level that it was taken in. */
    Digest digest = level_digest(timeline->world);
    return !*digest_differences(&digest, &chapter->digest).text ||
           fail(problems, location_in(chapter->address, 0), "it changed while the replay was open");
}

static const Keyframe *keyframe_before(const Timeline *timeline, int tick) {
    int low = 0, high = timeline->keyframes.count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (timeline->keyframes.items[middle].tick <= tick) low = middle;
        else high = middle;
    }
    return &timeline->keyframes.items[low];
}

static void run_tick(Timeline *timeline) {
    const TickInputs *inputs = &timeline->inputs.items[++timeline->tick];
    for (int i = inputs[-1].seen_until; i < inputs->seen_until; i++) {
        const TimelinePose *seen = &timeline->seen.items[i];
        world_command(timeline->world, (Command){COMMAND_SEEN, seen->slot, .seen = &seen->pose});
    }
    world_tick(timeline->world, inputs->of, NULL);
}

bool timeline_seek(Timeline *timeline, int tick, Problems *problems) {
    tick = greater_int(0, lesser_int(tick, timeline->length));
    const Keyframe *keyframe = keyframe_before(timeline, tick);
    bool is_new = !timeline->world || keyframe->chapter != timeline->chapter;
    if (is_new && !enter_chapter(timeline, keyframe->chapter, problems)) return false;
    /* A restored state has no events, so the world is run on from its current tick whenever that is
     * no further than from the keyframe. */
    if (is_new || timeline->tick > tick || timeline->tick < keyframe->tick - !keyframe->is_cut) {
        snapshot_restore(&keyframe->snapshot, timeline->world);
        timeline->tick = keyframe->tick;
    }
    while (timeline->tick < tick) run_tick(timeline);
    return true;
}

int timeline_chapter_end(const Timeline *timeline, int chapter) {
    return chapter + 1 < timeline->chapters.count
               ? timeline->chapters.items[chapter + 1].first_tick - 1
               : timeline->length;
}

int timeline_chapter_at(const Timeline *timeline, int tick) {
    return keyframe_before(timeline, tick)->chapter;
}
