#include "replay/reviser.h"

#include <string.h>

static void notice_line(void *listener, const Playback *playback) {
    Reviser *reviser = listener;
    const Lines *lines = &playback->lines;
    bool is_level = playback->line.kind == LINE_LEVEL;
    if (is_level || script_is_recipe(&playback->line)) {
        reviser->level_line_end = lines->end;
        reviser->lacks_layout = playback->line.kind == LINE_DUNGEON;
    }
    if (!script_is_generated(&playback->line) && !(is_level && reviser->name_level)) return;

    bool has_comment = !strchr("\r\n", reviser->source.data[lines->content_end]);
    Omission omission = {lines->start, has_comment ? lines->content_end : lines->end};
    if (is_level)
        omission.level_name = arena_text(
            &reviser->arena, reviser->name_level(reviser->context, playback->next_level).text);
    *LIST_PUSH(&reviser->arena, &reviser->omissions) = omission;
}

void reviser_open(Reviser *reviser, Playback *playback, Bytes source, FILE *copy) {
    const char *ending = source.data + strcspn(source.data, "\r\n");
    *reviser = (Reviser){.playback = playback,
                         .source = source,
                         .copy = copy,
                         .ending = ending[0] == '\r' && ending[1] == '\n' ? "\r\n" : "\n"};
    playback->skips_generated = true;
    playback->notice = notice_line;
    playback->listener = reviser;
}

void reviser_close(Reviser *reviser) { arena_free(&reviser->arena); }

static void copy_plainly(Reviser *reviser, size_t end) {
    if (end <= reviser->copied) return;
    fwrite(reviser->source.data + reviser->copied, 1, end - reviser->copied, reviser->copy);
    reviser->is_in_mid_line = !strchr("\r\n", reviser->source.data[end - 1]);
    reviser->copied = end;
}

/* Copies up to the start of a line, and leaves the copy ready for a new one. */
static void copy_until(Reviser *reviser, size_t end) {
    for (; reviser->next_omission < reviser->omissions.count; reviser->next_omission++) {
        const Omission *omission = &reviser->omissions.items[reviser->next_omission];
        if (omission->from >= end) break;
        copy_plainly(reviser, omission->from);
        if (omission->level_name) script_write_level(reviser->copy, omission->level_name);
        reviser->copied = omission->to;
    }
    copy_plainly(reviser, end);
    if (reviser->is_in_mid_line) fputs(reviser->ending, reviser->copy);
    reviser->is_in_mid_line = false;
}

/* The copy stands just after the last line of ticks, so this is never too late. */
static void write_latest(Reviser *reviser) {
    if (reviser->owes_latest) checkpoint_write(&reviser->latest, reviser->copy, reviser->ending);
    reviser->owes_latest = false;
}

static void take_latest(Reviser *reviser) {
    const Playback *playback = reviser->playback;
    reviser->latest = checkpoint_take(playback->world, playback->tick, playback->drift.touched);
    reviser->owes_latest = true;
}

/* Checkpoints are of one wing, so the copy must not depend on what the seed grows later. */
static void write_layout(const Reviser *reviser, const char *recipe) {
    for (const char *end = strchr(recipe, '\n'); end[1]; end = strchr(end + 1, '\n'))
        fprintf(reviser->copy, "%.*s%s", (int)strcspn(end + 1, "\n"), end + 1, reviser->ending);
}

static void begin_level(Reviser *reviser) {
    const World *world = reviser->playback->world;
    write_latest(reviser);
    copy_until(reviser, reviser->level_line_end);
    if (reviser->lacks_layout) write_layout(reviser, world->level->recipe);
    if (reviser->levels == 0 && reviser->usual_tuning)
        script_write_settings(reviser->copy, world->game, &reviser->playback->setup.tuning->values,
                              reviser->usual_tuning);
    origin_write_level(reviser->copy, world, reviser->ending);
    if (reviser->levels == 0) origin_write_build(reviser->copy, world, reviser->ending);
    reviser->levels = reviser->playback->levels;
    reviser->checked_second = 0;
}

void reviser_follow(Reviser *reviser, PlaybackStatus status) {
    const Playback *playback = reviser->playback;
    if (status == PLAYBACK_BROKEN) return;
    if (playback->levels != reviser->levels) begin_level(reviser);
    if (status == PLAYBACK_ENDED) {
        write_latest(reviser);
        copy_until(reviser, reviser->source.size);
    }
    if (status != PLAYBACK_TICKED || playback->has_line) return;

    copy_until(reviser, playback->lines.end);
    take_latest(reviser);
    int second = playback->world->state.tick / world_clock(playback->world).rate;
    if (second > reviser->checked_second) write_latest(reviser);
    reviser->checked_second = second;
}

void reviser_cut(Reviser *reviser) {
    const Playback *playback = reviser->playback;
    if (playback->has_line) copy_until(reviser, playback->lines.start);
    if (playback->has_line && playback->ticks_done) {
        script_write_ticks(reviser->copy, playback->setup.game, playback->ticks_done,
                           playback->line.inputs);
        take_latest(reviser);
    }
    write_latest(reviser);
}
