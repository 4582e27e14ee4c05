#include "replay/playback.h"

#include <string.h>

#include "content/worlds/address.h"
#include "core/os.h"
#include "replay/checks/expect.h"
#include "replay/format/target_name.h"
#include "sim/journey/remember.h"
#include "sim/journey/visited.h"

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
    origin_free(&playback->drift.origin);
    arena_free(&playback->recipe_arena);
    lasting_free(&playback->lasting);
}

static bool refuse(const Playback *playback, const char *why) {
    return fail(playback->lines.problems, playback->lines.location, "%s", why);
}

/* Whether the level that is about to start is the one that the last level's exit named. */
static bool follows_exit(const Playback *playback) {
    return *playback->exit_next.text &&
           address_has_name(playback->level_name, playback->exit_next.text);
}

static World *next_world(Playback *playback) {
    Problems *problems = playback->lines.problems;
    const Tuning *tuning = &playback->tuning.values;
    if (playback->is_reloading)
        return world_reload(playback->world, playback->next_level, tuning, problems);
    if (!playback->has_lasting && follows_exit(playback))
        lasting_replace(&playback->lasting, journey_carry_over(playback->world));
    playback->exit_next = (ShortText){""};
    return world_new((WorldSetup){playback->setup.game, playback->next_level, tuning,
                                  playback->seed, playback->players, .lasting = &playback->lasting},
                     problems);
}

/* Warns of values that do not fit, and of entries for things that the first room does not have.
 * Other rooms are not read for this. */
static void check_lasting(const Playback *playback, const World *world) {
    const LastingState *state = &playback->lasting;
    Arena arena = {0};
    bool *is_placed = ARENA_NEW(&arena, bool, state->entries.count);
    remember_check(world, state, is_placed);
    ShortText room = visited_room_prefix(world->level);
    for (int i = 0; i < state->entries.count; i++) {
        const LastingEntry *entry = &state->entries.items[i];
        const char *colon = strchr(entry->name, ':');
        bool is_for_another_room = colon && !text_starts_with(entry->name, room.text) &&
                                   memchr(entry->name, '.', (size_t)(colon - entry->name));
        /* Not an error: a recording carries what its save had no place for. */
        if (!is_placed[i] && !is_for_another_room) {
            NameSuggestion field = remember_find_field(world->game, entry->name);
            warn(playback->lines.problems, playback->lasting_at,
                 "the game has no place for 'lasting %s %s'%s", entry->name, entry->value,
                 text_is(field.name, entry->name) ? "" : suggestion_hint(&field).text);
        }
    }
    arena_free(&arena);
}

static bool start_level(Playback *playback) {
    if (playback->world) playback->players = world_players(playback->world);
    World *world = next_world(playback);
    if (world && playback->has_lasting && !playback->is_reloading) check_lasting(playback, world);
    world_free(playback->world);
    level_free(playback->level);
    playback->world = world;
    playback->level = playback->next_level;
    playback->next_level = NULL;
    playback->is_reloading = false;
    playback->levels++;
    playback->worlds++;
    playback->drift.so_far = (Digest){0};
    return world != NULL;
}

static void expect_level(Playback *playback, const char *name) {
    snprintf(playback->level_name, sizeof playback->level_name, "%s", name);
    playback->drift.origin.level = (Digest){0};
    playback->recipe.count = 0;
    playback->level_at = NO_LOCATION;
    playback->is_reloading = playback->has_lasting = false;
    lasting_free(&playback->lasting);
    level_free(playback->next_level);
    playback->next_level = NULL;
}

static bool add_to_recipe(Playback *playback, const ScriptLine *line) {
    const char *word = line->kind == LINE_DUNGEON ? "dungeon " : "layout ";
    if (!playback->setup.make_level) return refuse(playback, "this build has no dungeon");
    if (line->kind == LINE_DUNGEON) {
        expect_level(playback, text_format("%s%s", word, line->rest).text);
        playback->recipe_at = playback->lines.location;
    } else if (playback->recipe.count == 0) {
        return refuse(playback, "expected 'dungeon SEED' before this");
    } else if (playback->recipe.count > MAX_RECIPE_BYTES) {
        return refuse(
            playback,
            text_format("the layout is over the limit of %d bytes", MAX_RECIPE_BYTES).text);
    }
    Arena *arena = &playback->recipe_arena;
    LIST_APPEND(arena, &playback->recipe, word, strlen(word));
    LIST_APPEND(arena, &playback->recipe, line->rest, strlen(line->rest));
    LIST_APPEND(arena, &playback->recipe, "\n", 1);
    return true;
}

static bool follow_recipe(Playback *playback) {
    playback->recipe.items[playback->recipe.count] = '\0';
    playback->recipe.count = 0;
    playback->next_level = playback->setup.make_level(
        playback->setup.context, (LevelRequest){playback->recipe.items, playback->recipe_at},
        playback->lines.problems);
    return playback->next_level != NULL;
}

/* The tuning has the level's aliases and scale, so it is loaded only once that has been set. */
static bool load_next_level(Playback *playback) {
    const PlaybackSetup *setup = &playback->setup;
    const char *recipe = playback->is_reloading ? playback->level->recipe : NULL;
    bool is_later_room = playback->is_reloading && playback->world->journey.has_gone_on;
    Path room = is_later_room ? address_real(playback->level->address) : (Path){""};
    LevelRequest request = {recipe          ? recipe
                            : is_later_room ? room.text
                                            : playback->level_name,
                            playback->level_at, &playback->tuning.values};
    playback->level_at = NO_LOCATION;
    playback->next_level = (recipe ? setup->make_level : setup->load_level)(
        setup->context, request, playback->lines.problems);
    return playback->next_level != NULL;
}

/* `level` and `set` lines take effect together, when the world is next needed. So their order does
 * not matter, and keys that depend on each other are checked only once both are set. */
static bool catch_up(Playback *playback) {
    Problems *problems = playback->lines.problems;
    FileLocation tuned_at = playback->tuned_at;
    playback->tuned_at = (FileLocation){0};
    if (playback->recipe.count && !follow_recipe(playback)) return false;
    if (playback->level_at.file && !load_next_level(playback)) return false;
    if (!playback->world && !playback->next_level)
        return refuse(playback, "expected 'level FILE' before this");
    if (!playback->next_level && !tuned_at.file) return true;
    if (!tuning_check(&playback->tuning, problems)) return false;
    playback->commands++;
    if (playback->next_level) return start_level(playback);
    const char *obstacle =
        world_command(playback->world, (Command){COMMAND_TUNE, 0, &playback->tuning.values});
    return !obstacle || fail(problems, tuned_at, "%s", obstacle);
}

static bool add_to_lasting(Playback *playback, const ScriptLine *line) {
    if ((!playback->level_at.file && !playback->recipe.count) || playback->is_reloading)
        return refuse(playback,
                      "a 'lasting' line must come between 'level FILE' and its first tick");
    if (playback->lasting.entries.count == MAX_LASTING_ENTRIES)
        return refuse(
            playback,
            text_format("over the limit of %d 'lasting' lines", MAX_LASTING_ENTRIES).text);
    if (!playback->has_lasting) playback->lasting_at = playback->lines.location;
    playback->has_lasting = true;
    if (!line->name) return true;
    NameSuggestion field = remember_find_field(playback->setup.game, line->name);
    bool is_known = text_is(field.name, line->name);
    lasting_set(&playback->lasting, is_known ? field.name : line->name, line->value);
    return true;
}

static bool run_setting(Playback *playback, const ScriptLine *line) {
    FileLocation location = playback->lines.location;
    Problems *problems = playback->lines.problems;
    if (script_is_generated(line)) return drift_read(&playback->drift, line, location, problems);
    if (line->kind == LINE_SET) {
        if (playback->tick) origin_retune(&playback->drift.origin, line->name, line->value);
        playback->tuned_at = location;
        return tuning_set(&playback->tuning, line->name, line->value, location, problems);
    }
    if (script_is_recipe(line)) return add_to_recipe(playback, line);
    if (line->kind == LINE_LASTING) return add_to_lasting(playback, line);
    if (line->kind == LINE_LEVEL) {
        expect_level(playback, line->name);
        playback->level_at = location;
        return true;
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
        return refuse(playback,
                      text_format("the replay is over the limit of %d ticks", MAX_TICKS).text);
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (input_held(line->inputs[slot]) && !world_player(playback->world, slot))
            return refuse(
                playback,
                text_format("input for player %d, who has not joined; see 'players' and 'join'",
                            slot + 1)
                    .text);
    return true;
}

static bool run_expect(Playback *playback, const ScriptLine *line) {
    Lines *lines = &playback->lines;
    ExpectResult result =
        expect_check(line, playback->world, playback->tick, lines->location, lines->problems);
    playback->expectations++;
    playback->failures += result == EXPECT_FAILED;
    if (result == EXPECT_FAILED)
        drift_explain(&playback->drift, playback->world, lines->location, lines->problems);
    return result != EXPECT_MALFORMED;
}

static bool run_checkpoint(Playback *playback, const ScriptLine *line) {
    Lines *lines = &playback->lines;
    ReplayCheckpoint recorded;
    if (!checkpoint_parse(&recorded, line->rest, lines->location, lines->problems)) return false;
    drift_check(&playback->drift, &recorded, playback->world, playback->tick, lines->location,
                lines->problems);
    return true;
}

/* For a `hit` or `seen` line. The level or the tuning may have changed since it was recorded, so
 * one that no longer fits is a failure and no error. */
static bool run_server_line(Playback *playback, const ScriptLine *line) {
    const char *target = line->kind == LINE_HIT ? line->hit.target : line->seen.target;
    if (!target_is_unique(playback->world, target, playback->lines.location,
                          playback->lines.problems))
        return false;
    const char *obstacle = line->kind == LINE_HIT ? hit_line_run(&line->hit, playback->world)
                                                  : seen_line_run(&line->seen, playback->world);
    playback->commands += line->kind == LINE_HIT;
    playback->expectations += obstacle != NULL;
    playback->failures += obstacle != NULL;
    if (obstacle) refuse(playback, obstacle);
    return true;
}

static bool is_server_line(const ScriptLine *line) {
    return line->kind == LINE_HIT || line->kind == LINE_SEEN;
}

/* Like `level`, it takes effect together with the `set` lines that follow it. */
static bool run_reload(Playback *playback) {
    playback->level_at = playback->lines.location;
    playback->drift.origin.level = (Digest){0};
    return playback->is_reloading = true;
}

static RoomSource room_source(const Playback *playback) {
    return (RoomSource){playback->setup.load_level, playback->setup.context};
}

static bool enter_room(Playback *playback, LoadedRoom room) {
    if (!room.world) return false;
    journey_move(&playback->world, &playback->level, room);
    playback->drift.origin.level = (Digest){0};
    playback->worlds++;
    playback->commands++;
    return true;
}

static bool run_retry(Playback *playback, const ScriptLine *line) {
    const World *world = playback->world;
    RetryRule rule =
        line->kind == LINE_LOAD ? RETRY_SAVE : world_tuning_of(&world->tuning)->on_restart;
    return enter_room(playback,
                      journey_retry(world, rule, room_source(playback), playback->lines.problems));
}

static bool run_line(Playback *playback, const ScriptLine *line) {
    if (playback->skips_generated && script_is_generated(line)) return true;
    if (!script_needs_world(line)) return run_setting(playback, line);
    if (!catch_up(playback)) return false;
    if (line->kind == LINE_TICKS) return check_ticks(playback, line);
    if (line->kind == LINE_EXPECT) return run_expect(playback, line);
    if (is_server_line(line)) return run_server_line(playback, line);
    if (line->kind == LINE_CHECKPOINT) return run_checkpoint(playback, line);
    if (line->kind == LINE_RELOAD) return run_reload(playback);
    if (line->kind == LINE_RESTART || line->kind == LINE_LOAD) return run_retry(playback, line);
    CommandKind kind = line->kind == LINE_JOIN ? COMMAND_JOIN : COMMAND_LEAVE;
    const char *obstacle = world_command(playback->world, (Command){kind, line->count - 1, NULL});
    playback->commands++;
    return !obstacle || refuse(playback, obstacle);
}

/* Afterwards `has_line` is false at the end of the file. */
static bool read_line(Playback *playback) {
    Lines *lines = &playback->lines;
    char *text = lines_next(lines), nothing[] = "";
    if (!playback->has_header && !lines->failed) {
        if (!script_check_header(text ? text : nothing, lines->location, lines->problems))
            return false;
        playback->has_header = true;
        text = lines_next(lines);
    }
    playback->has_line = text != NULL;
    playback->ticks_done = 0;
    return text ? script_parse(playback->setup.game, text, &playback->line, lines->location,
                               lines->problems)
                : !lines->failed;
}

static PlaybackStatus run_tick(Playback *playback) {
    world_tick(playback->world, playback->line.inputs, NULL);
    playback->tick++;
    playback->has_line = ++playback->ticks_done < playback->line.count;
    const char *next = world_next_level(playback->world);
    if (next) playback->exit_next = text_format("%s", next);
    LoadedRoom room =
        journey_follow(playback->world, room_source(playback), playback->lines.problems);
    if (playback->world->requests.departure != STAYS && !enter_room(playback, room))
        return PLAYBACK_BROKEN;
    checkpoint_note_tick(&playback->drift.so_far, playback->world);
    return PLAYBACK_TICKED;
}

static int count_faults(const Playback *playback) {
    return playback->failures + playback->drift.has_drifted;
}

PlaybackStatus playback_step(Playback *playback) {
    const ScriptLine *line = &playback->line;
    if (playback->has_line && playback->ticks_done) return run_tick(playback);
    for (int faults = count_faults(playback); faults == count_faults(playback);) {
        if (!playback->has_line && !read_line(playback)) return PLAYBACK_BROKEN;
        if (!playback->world && (!playback->has_line || script_needs_world(line)))
            return catch_up(playback) ? PLAYBACK_READY : PLAYBACK_BROKEN;
        if (!playback->has_line) return catch_up(playback) ? PLAYBACK_ENDED : PLAYBACK_BROKEN;
        if (!run_line(playback, line)) return PLAYBACK_BROKEN;
        if (playback->notice) playback->notice(playback->listener, playback);
        if (line->kind == LINE_TICKS && line->count > 0) return run_tick(playback);
        playback->has_line = false;
    }
    return PLAYBACK_FAILED;
}

/* With no ticks run, there is no telling which room an expectation is about. */
static bool may_have_left_room(const Playback *playback) {
    return playback->tick && game_level_leads_on(playback->setup.game, playback->level);
}

/* An expectation or a checkpoint is tried only to see whether it is well formed. */
static void check_line(Playback *playback) {
    const ScriptLine *line = &playback->line;
    Lines *lines = &playback->lines;
    Problems ignored = {0};
    if (line->kind == LINE_CHECKPOINT) {
        checkpoint_parse(&(ReplayCheckpoint){0}, line->rest, lines->location, lines->problems);
    } else if (line->kind != LINE_EXPECT) {
        if (!is_server_line(line) && run_line(playback, line) && line->kind == LINE_TICKS)
            playback->tick += line->count;
    } else if (!may_have_left_room(playback) &&
               expect_check(line, playback->world, 0, lines->location, &ignored) ==
                   EXPECT_MALFORMED) {
        expect_check(line, playback->world, 0, lines->location, lines->problems);
    }
    problems_clear(&ignored);
}

int playback_check(PlaybackSetup setup, FILE *file, const char *path, Problems *problems) {
    Playback playback;
    playback_open(&playback, setup, file, path, problems);
    const ScriptLine *line = &playback.line;
    bool is_lost = false; /* a level would not start, so the lines that need one are only parsed */
    do {
        if (!read_line(&playback)) continue;
        if (playback.has_line && !script_needs_world(line)) {
            bool has_run = run_setting(&playback, line);
            if (line->kind == LINE_LEVEL || line->kind == LINE_DUNGEON) is_lost = !has_run;
            continue;
        }
        is_lost = is_lost || !catch_up(&playback);
        if (!is_lost && playback.has_line) check_line(&playback);
    } while (playback.has_line);
    playback_close(&playback);
    return playback.tick;
}
