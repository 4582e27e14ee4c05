#include "replay/rewriter.h"

#include <string.h>

static const Tuning *keep_tuning(Rewriter *rewriter, const Tuning *tuning) {
    return memcpy(ARENA_NEW(&rewriter->arena, Tuning, 1), tuning, sizeof *tuning);
}

/* The copy must play the same with no --set or --tuning. So wherever those have made the tuning
 * differ from what the file's own lines give, `set` lines go in before the world is next used. */
static void follow_tuning(Rewriter *rewriter, const Playback *playback) {
    const ScriptLine *line = &playback->line;
    TuningDraft *plain = rewriter->plain_tuning;
    if (line->kind == LINE_SET) {
        Problems ignored = {0};
        tuning_set(plain, line->name, line->value, NO_LOCATION, &ignored);
        problems_clear(&ignored);
        rewriter->may_need_settings = true;
    }
    if (!rewriter->may_need_settings || !script_needs_world(line)) return;
    rewriter->may_need_settings = false;
    const Tuning *in_use = &playback->tuning.values;
    if (tuning_is_same(plain->rules, in_use, &plain->values)) return;
    Edit edit = {playback->lines.start, playback->lines.start,
                 .tuning = keep_tuning(rewriter, in_use),
                 .tuning_before = keep_tuning(rewriter, &plain->values)};
    *LIST_PUSH(&rewriter->arena, &rewriter->edits) = edit;
    plain->values = *in_use;
    rewriter->has_added_settings = true;
}

static void notice_line(void *listener, const Playback *playback) {
    Rewriter *rewriter = listener;
    const Lines *lines = &playback->lines;
    if (lines->end > rewriter->source.size) return; /* the file has grown since it was read */
    follow_tuning(rewriter, playback);
    bool is_level = playback->line.kind == LINE_LEVEL;
    if (is_level || script_is_recipe(&playback->line) || playback->line.kind == LINE_RELOAD) {
        rewriter->level_line_end = lines->end;
        rewriter->lacks_layout = playback->line.kind == LINE_DUNGEON;
    }
    if (!script_is_generated(&playback->line) && !(is_level && rewriter->name_level)) return;

    bool has_comment = !strchr("\r\n", rewriter->source.data[lines->content_end]);
    Edit edit = {lines->start, has_comment ? lines->content_end : lines->end};
    if (is_level) {
        edit.level_name = arena_text(&rewriter->arena, playback->level_name);
        rewriter->level_edit = rewriter->edits.count + 1;
    }
    *LIST_PUSH(&rewriter->arena, &rewriter->edits) = edit;
}

void rewriter_open(Rewriter *rewriter, Playback *playback, Bytes source, FILE *copy,
                   const Tuning *default_tuning) {
    const char *ending = source.data + strcspn(source.data, "\r\n");
    *rewriter = (Rewriter){.playback = playback,
                           .source = source,
                           .copy = copy,
                           .ending = ending[0] == '\r' && ending[1] == '\n' ? "\r\n" : "\n"};
    rewriter->plain_tuning = ARENA_NEW(&rewriter->arena, TuningDraft, 1);
    tuning_begin(rewriter->plain_tuning, &playback->setup.game->tuning);
    rewriter->plain_tuning->values = *default_tuning;
    rewriter->may_need_settings = true;
    playback->skips_generated = true;
    playback->notice = notice_line;
    playback->listener = rewriter;
}

void rewriter_close(Rewriter *rewriter) { arena_free(&rewriter->arena); }

static void copy_plainly(Rewriter *rewriter, size_t end) {
    if (end > rewriter->source.size) end = rewriter->source.size;
    if (end <= rewriter->copied) return;
    fwrite(rewriter->source.data + rewriter->copied, 1, end - rewriter->copied, rewriter->copy);
    rewriter->is_in_mid_line = !strchr("\r\n", rewriter->source.data[end - 1]);
    rewriter->copied = end;
}

/* Copies up to the start of a line, and leaves the copy ready for a new one. */
static void copy_until(Rewriter *rewriter, size_t end) {
    for (; rewriter->next_edit < rewriter->edits.count; rewriter->next_edit++) {
        const Edit *edit = &rewriter->edits.items[rewriter->next_edit];
        if (edit->to > end) break;
        copy_plainly(rewriter, edit->from);
        if (edit->level_name) script_write_level(rewriter->copy, edit->level_name);
        if (edit->tuning)
            script_write_settings(rewriter->copy, rewriter->playback->setup.game, edit->tuning,
                                  edit->tuning_before, rewriter->ending);
        rewriter->copied = edit->to;
    }
    copy_plainly(rewriter, end);
    if (rewriter->is_in_mid_line) fputs(rewriter->ending, rewriter->copy);
    rewriter->is_in_mid_line = false;
}

/* Writes the checkpoint that is owed, if any. The copy always ends just after the last line of
 * ticks, which is where it belongs. */
static void write_latest(Rewriter *rewriter) {
    if (rewriter->owes_latest)
        checkpoint_write(&rewriter->latest, rewriter->copy, rewriter->ending);
    rewriter->owes_latest = false;
}

static void take_latest(Rewriter *rewriter) {
    const Playback *playback = rewriter->playback;
    rewriter->latest = checkpoint_take(playback->world, playback->tick, &playback->drift.so_far);
    rewriter->owes_latest = true;
}

/* Writes a generated level's `layout` lines. The checkpoints hold only for this layout, and a later
 * version may generate another from the same seed. */
static void write_layout(const Rewriter *rewriter, const char *recipe) {
    for (const char *end = strchr(recipe, '\n'); end[1]; end = strchr(end + 1, '\n'))
        fprintf(rewriter->copy, "%.*s%s", (int)strcspn(end + 1, "\n"), end + 1, rewriter->ending);
}

static void begin_level(Rewriter *rewriter) {
    const World *world = rewriter->playback->world;
    if (rewriter->level_edit && !world->level->recipe)
        rewriter->edits.items[rewriter->level_edit - 1].level_name = arena_text(
            &rewriter->arena, rewriter->name_level(rewriter->context, world->level).text);
    rewriter->level_edit = 0;
    write_latest(rewriter);
    copy_until(rewriter, rewriter->level_line_end);
    if (rewriter->lacks_layout) write_layout(rewriter, world->level->recipe);
    origin_write_level(rewriter->copy, world, rewriter->ending);
    if (rewriter->levels == 0) origin_write_tuning(rewriter->copy, world, rewriter->ending);
    rewriter->levels = rewriter->playback->levels;
    rewriter->worlds = rewriter->playback->worlds;
    rewriter->checked_second = world->state.tick / world_clock(world).rate;
}

void rewriter_follow(Rewriter *rewriter, PlaybackStatus status) {
    const Playback *playback = rewriter->playback;
    if (status == PLAYBACK_BROKEN) return;
    if (playback->levels != rewriter->levels) begin_level(rewriter);
    if (status == PLAYBACK_ENDED) {
        write_latest(rewriter);
        copy_until(rewriter, rewriter->source.size);
    }
    if (status != PLAYBACK_TICKED || playback->has_line) return;

    copy_until(rewriter, playback->lines.end);
    if (rewriter->worlds != playback->worlds)
        origin_write_level(rewriter->copy, playback->world, rewriter->ending);
    rewriter->worlds = playback->worlds;
    take_latest(rewriter);
    int second = playback->world->state.tick / world_clock(playback->world).rate;
    if (second > rewriter->checked_second) write_latest(rewriter);
    rewriter->checked_second = second;
}

void rewriter_cut(Rewriter *rewriter) {
    const Playback *playback = rewriter->playback;
    if (playback->has_line) {
        follow_tuning(rewriter, playback); /* at tick 0, that line has not been obeyed yet */
        copy_until(rewriter, playback->lines.start);
    }
    if (playback->has_line && playback->ticks_done) {
        script_write_ticks(rewriter->copy, playback->setup.game, playback->ticks_done,
                           playback->line.inputs);
        take_latest(rewriter);
    }
    write_latest(rewriter);
}
