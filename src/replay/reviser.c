#include "replay/reviser.h"

#include <string.h>

static const Tuning *keep_tuning(Reviser *reviser, const Tuning *tuning) {
    return memcpy(ARENA_NEW(&reviser->arena, Tuning, 1), tuning, sizeof *tuning);
}

/* The copy must play the same with no --set or --tuning. So wherever those have made the tuning
 * differ from what the file's own lines give, `set` lines go in before the world is next used. */
static void follow_tuning(Reviser *reviser, const Playback *playback) {
    const ScriptLine *line = &playback->line;
    TuningDraft *plain = reviser->plain_tuning;
    if (line->kind == LINE_SET) {
        Problems unheard = {0};
        tuning_set(plain, line->name, line->value, NO_PLACE, &unheard);
        problems_clear(&unheard);
        reviser->may_need_settings = true;
    }
    if (!reviser->may_need_settings || !script_needs_world(line)) return;
    reviser->may_need_settings = false;
    const Tuning *in_use = &playback->tuning.values;
    if (tuning_is_same(plain->rules, in_use, &plain->values)) return;
    Edit edit = {playback->lines.start, playback->lines.start,
                 .tuning = keep_tuning(reviser, in_use),
                 .tuning_before = keep_tuning(reviser, &plain->values)};
    *LIST_PUSH(&reviser->arena, &reviser->edits) = edit;
    plain->values = *in_use;
    reviser->has_added_settings = true;
}

static void notice_line(void *listener, const Playback *playback) {
    Reviser *reviser = listener;
    const Lines *lines = &playback->lines;
    if (lines->end > reviser->source.size) return; /* the file has grown since it was read */
    follow_tuning(reviser, playback);
    bool is_level = playback->line.kind == LINE_LEVEL;
    if (is_level || script_is_recipe(&playback->line) || playback->line.kind == LINE_RELOAD) {
        reviser->level_line_end = lines->end;
        reviser->lacks_layout = playback->line.kind == LINE_DUNGEON;
    }
    if (!script_is_generated(&playback->line) && !(is_level && reviser->name_level)) return;

    bool has_comment = !strchr("\r\n", reviser->source.data[lines->content_end]);
    Edit edit = {lines->start, has_comment ? lines->content_end : lines->end};
    if (is_level)
        edit.level_name = arena_text(
            &reviser->arena, reviser->name_level(reviser->context, playback->next_level).text);
    *LIST_PUSH(&reviser->arena, &reviser->edits) = edit;
}

void reviser_open(Reviser *reviser, Playback *playback, Bytes source, FILE *copy,
                  const Tuning *usual_tuning) {
    const char *ending = source.data + strcspn(source.data, "\r\n");
    *reviser = (Reviser){.playback = playback,
                         .source = source,
                         .copy = copy,
                         .ending = ending[0] == '\r' && ending[1] == '\n' ? "\r\n" : "\n"};
    reviser->plain_tuning = ARENA_NEW(&reviser->arena, TuningDraft, 1);
    tuning_begin(reviser->plain_tuning, &playback->setup.game->tuning);
    reviser->plain_tuning->values = *usual_tuning;
    reviser->may_need_settings = true;
    playback->skips_generated = true;
    playback->notice = notice_line;
    playback->listener = reviser;
}

void reviser_close(Reviser *reviser) { arena_free(&reviser->arena); }

static void copy_plainly(Reviser *reviser, size_t end) {
    if (end > reviser->source.size) end = reviser->source.size;
    if (end <= reviser->copied) return;
    fwrite(reviser->source.data + reviser->copied, 1, end - reviser->copied, reviser->copy);
    reviser->is_in_mid_line = !strchr("\r\n", reviser->source.data[end - 1]);
    reviser->copied = end;
}

/* Copies up to the start of a line, and leaves the copy ready for a new one. */
static void copy_until(Reviser *reviser, size_t end) {
    for (; reviser->next_edit < reviser->edits.count; reviser->next_edit++) {
        const Edit *edit = &reviser->edits.items[reviser->next_edit];
        if (edit->to > end) break;
        copy_plainly(reviser, edit->from);
        if (edit->level_name) script_write_level(reviser->copy, edit->level_name);
        if (edit->tuning)
            script_write_settings(reviser->copy, reviser->playback->setup.game, edit->tuning,
                                  edit->tuning_before, reviser->ending);
        reviser->copied = edit->to;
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
    reviser->latest = checkpoint_take(playback->world, playback->tick, &playback->drift.so_far);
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
    origin_write_level(reviser->copy, world, reviser->ending);
    if (reviser->levels == 0) origin_write_tuning(reviser->copy, world, reviser->ending);
    reviser->levels = reviser->playback->levels;
    reviser->checked_second = world->state.tick / world_clock(world).rate;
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
    if (playback->has_line) {
        follow_tuning(reviser, playback); /* at tick 0, that line has not been obeyed yet */
        copy_until(reviser, playback->lines.start);
    }
    if (playback->has_line && playback->ticks_done) {
        script_write_ticks(reviser->copy, playback->setup.game, playback->ticks_done,
                           playback->line.inputs);
        take_latest(reviser);
    }
    write_latest(reviser);
}
