#include "replay/playback.h"

#include "replay/expect.h"

void playback_open(Playback *playback, PlaybackSetup setup, FILE *file, const char *path,
                   Problems *problems) {
    *playback = (Playback){.setup = setup,
                           .lines = lines_from(file, path, problems),
                           .tuning = *setup.tuning,
                           .players = 1};
}

void playback_close(Playback *playback) {
    world_free(playback->world);
    level_free(playback->level);
    level_free(playback->next_level);
}

static bool refuse(const Playback *playback, const char *why) {
    return fail(playback->lines.problems, playback->lines.place, "%s", why);
}

static bool start_level(Playback *playback) {
    if (playback->world) playback->players = world_players(playback->world);
    world_free(playback->world);
    level_free(playback->level);
    playback->level = playback->next_level;
    playback->next_level = NULL;
    WorldSetup setup = {.game = playback->setup.game,
                        .level = playback->level,
                        .tuning = &playback->tuning.values,
                        .seed = playback->seed,
                        .players = playback->players};
    playback->world = world_new(setup, playback->lines.problems);
    return playback->world != NULL;
}

/* `level` and `set` lines take effect together, when the world is next needed. So their order does
 * not matter, and keys that depend on each other are checked only once both are set. */
static bool catch_up(Playback *playback) {
    Problems *problems = playback->lines.problems;
    Place tuned_at = playback->tuned_at;
    playback->tuned_at = (Place){0};
    if (!playback->world && !playback->next_level)
        return refuse(playback, "expected 'level FILE' before this");
    if (!playback->next_level && !tuned_at.file) return true;
    if (!tuning_check(&playback->tuning, problems)) return false;
    if (playback->next_level) return start_level(playback);
    const char *obstacle =
        world_command(playback->world, (Command){COMMAND_TUNE, 0, &playback->tuning.values});
    return !obstacle || fail(problems, tuned_at, "%s", obstacle);
}

static bool needs_world(const ScriptLine *line) {
    return line->kind == LINE_TICKS || line->kind == LINE_EXPECT || line->kind == LINE_JOIN ||
           line->kind == LINE_LEAVE;
}

static bool obey_setting(Playback *playback, const ScriptLine *line) {
    Place place = playback->lines.place;
    Problems *problems = playback->lines.problems;
    if (line->kind == LINE_SET) {
        playback->tuned_at = place;
        return tuning_set(&playback->tuning, line->name, line->value, place, problems);
    }
    if (line->kind == LINE_LEVEL) {
        level_free(playback->next_level);
        playback->next_level =
            playback->setup.load_level(playback->setup.context, line->name, place, problems);
        return playback->next_level != NULL;
    }
    if (playback->world)
        return refuse(
            playback,
            "'seed' and 'players' must come before the first tick; later, use 'join' and 'leave'");
    if (line->kind == LINE_SEED) playback->seed = line->seed;
    else playback->players = (1U << line->count) - 1;
    return true;
}

static bool check_ticks(const Playback *playback, const ScriptLine *line) {
    if (line->count > MAX_TICKS - playback->tick)
        return refuse(playback, words("the replay is over the limit of %d ticks", MAX_TICKS).text);
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (input_held(line->inputs[slot]) && !world_player(playback->world, slot))
            return refuse(
                playback,
                words("input for player %d, who has not joined; see 'players' and 'join'", slot + 1)
                    .text);
    return true;
}

static bool obey(Playback *playback, const ScriptLine *line) {
    if (!needs_world(line)) return obey_setting(playback, line);
    if (!catch_up(playback)) return false;
    if (line->kind == LINE_TICKS) return check_ticks(playback, line);
    if (line->kind == LINE_EXPECT) {
        ExpectResult result = expect_check(line, playback->world, playback->tick,
                                           playback->lines.place, playback->lines.problems);
        playback->expectations++;
        playback->failures += result == EXPECT_FAILED;
        return result != EXPECT_MALFORMED;
    }
    CommandKind kind = line->kind == LINE_JOIN ? COMMAND_JOIN : COMMAND_LEAVE;
    const char *obstacle = world_command(playback->world, (Command){kind, line->count - 1, NULL});
    return !obstacle || refuse(playback, obstacle);
}

/* Afterwards `has_line` is false at the end of the file. */
static bool read_line(Playback *playback) {
    Lines *lines = &playback->lines;
    char *text = lines_next(lines), nothing[] = "";
    if (!playback->has_header && !lines->failed) {
        if (!script_check_header(text ? text : nothing, lines->place, lines->problems))
            return false;
        playback->has_header = true;
        text = lines_next(lines);
    }
    playback->has_line = text != NULL;
    return text ? script_parse(playback->setup.game, text, &playback->line, lines->place,
                               lines->problems)
                : !lines->failed;
}

PlaybackStatus playback_step(Playback *playback) {
    ScriptLine *line = &playback->line;
    for (;;) {
        if (!playback->has_line && !read_line(playback)) return PLAYBACK_BROKEN;
        if (!playback->world && (!playback->has_line || needs_world(line)))
            return catch_up(playback) ? PLAYBACK_READY : PLAYBACK_BROKEN;
        if (!playback->has_line) return catch_up(playback) ? PLAYBACK_ENDED : PLAYBACK_BROKEN;
        if (!obey(playback, line)) return PLAYBACK_BROKEN;

        bool ticks = line->kind == LINE_TICKS && line->count > 0;
        playback->has_line = ticks && --line->count > 0;
        if (!ticks) continue;
        world_tick(playback->world, line->inputs, NULL);
        playback->tick++;
        return PLAYBACK_TICKED;
    }
}

/* An expectation is tried only to see whether it is well formed. */
static void check_expectation(Playback *playback) {
    Problems unheard = {0};
    Lines *lines = &playback->lines;
    if (expect_check(&playback->line, playback->world, 0, lines->place, &unheard) ==
        EXPECT_MALFORMED)
        expect_check(&playback->line, playback->world, 0, lines->place, lines->problems);
    problems_clear(&unheard);
}

void playback_check(PlaybackSetup setup, FILE *file, const char *path, Problems *problems) {
    Playback playback;
    playback_open(&playback, setup, file, path, problems);
    const ScriptLine *line = &playback.line;
    bool is_lost = false; /* a level would not start, so the lines that need one are only parsed */
    do {
        if (!read_line(&playback)) continue;
        if (playback.has_line && !needs_world(line)) {
            bool is_obeyed = obey_setting(&playback, line);
            if (line->kind == LINE_LEVEL) is_lost = !is_obeyed;
            continue;
        }
        is_lost = is_lost || !catch_up(&playback);
        if (is_lost || !playback.has_line) continue;
        if (line->kind == LINE_EXPECT) check_expectation(&playback);
        else obey(&playback, line);
    } while (playback.has_line);
    playback_close(&playback);
}
