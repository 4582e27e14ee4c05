/* Recordings: their checkpoints, and what is said when one differs. */
#include "replay/recorder.h"
#include "support/replay_fixture.h"

/* It stands, hops, and in the third second runs into the crate. */
static Text recording(void) {
    return replay_fixture_record((const int[]){0, TOY_JUMP, BUTTON_RIGHT, 0, -1});
}

static void assert_drift(const char *text, const char *settings, const char *message) {
    Outcome outcome = replay_fixture_play(text, settings);
    assert_problem(&outcome.problems, message);
    assert_true(outcome.has_drifted && outcome.status == PLAYBACK_ENDED &&
                outcome.problems.errors == 1);
    problems_clear(&outcome.problems);
}

static void assert_holds(const char *text, const char *settings) {
    Outcome outcome = replay_fixture_play(text, settings);
    assert_no_problems(&outcome.problems);
    assert_int_equal(outcome.held, 4);
}

TEST(a_recording_of_two_players_plays_back_to_the_same_state_even_if_it_is_never_closed) {
    static Text text;
    FILE *file = fmemopen(text.text, sizeof text.text, "w");
    Tuning usual = rig_tuning(&TOY_GAME, ""),
           tuning = rig_tuning(&TOY_GAME, "run.speed=77.123456789012345");
    Problems problems = {0};
    Level *level = replay_fixture_level("yard");
    World *world = world_new((WorldSetup){&TOY_GAME, level, &tuning, 7, .players = 5}, &problems);
    Recorder recorder = recorder_begin(file, world, "yard #1", &usual);
    Random random = 8;
    Input inputs[MAX_PLAYERS] = {{0}};
    for (int tick = 0; tick < 3030; tick++) {
        for (int slot = 0; slot <= 2; slot += 2)
            inputs[slot] = rig_random_input(&random, inputs[slot], TOY_ALL);
        world_tick(world, inputs, NULL);
        recorder_tick(&recorder, world);
    }
    Outcome crashed = replay_fixture_play(text.text, "");
    assert_no_problems(&crashed.problems);
    assert_true(crashed.status == PLAYBACK_ENDED && crashed.held == 50 && crashed.ticks >= 3000);
    recorder_check(&recorder, world);
    fclose(file);
    Outcome outcome = replay_fixture_play(text.text, "");
    assert_no_problems(&outcome.problems);
    assert_true(outcome.ticks == 3030 && outcome.held == 51 && outcome.hash == world_hash(world));
    world_free(world);
    level_free(level);
}

TEST(a_drift_gives_the_first_bad_checkpoint_the_part_and_the_tuning_that_changed) {
    assert_drift(recording().text, "run.speed=60",
                 "drift at tick 180 (last good: 120) in player, loose; changed since it was "
                 "recorded: run.speed 120 → 60");
}

TEST(a_drift_says_which_part_of_the_level_changed) {
    assert_drift(text_with(recording().text, "level yard", "level yard+wall").text, "",
                 "recorded: the level (shapes)");
    assert_drift(text_with(recording().text, "level yard", "level yard+slower").text, "",
                 "drift at tick 60 (last good: 0) in walker; changed since it was recorded: the "
                 "level (walker)");
}

TEST(a_drift_with_no_such_cause_points_at_the_code_or_the_input) {
    assert_drift(text_with(recording().text, "60 right", "60 left").text, "",
                 "the code or the input has changed");
    assert_drift(text_with(recording().text, "60 right", "61 right").text, "",
                 "this checkpoint is of tick 180, but the ticks above it now add up to 181");
}

TEST(what_it_stored_does_not_steer_it_and_a_key_that_is_gone_is_no_error) {
    Text text = text_with(recording().text, "tuning run speed=120", "tuning run speed=5 hop=1");
    assert_holds(text.text, "");
    assert_drift(text.text, "run.speed=60", "run.speed 5 → 60, run.hop is gone");
}

TEST(a_key_that_is_newer_than_the_recording_is_named_unless_it_has_its_default) {
    Text text = text_with(recording().text, "tuning run speed=120", "tuning run");
    assert_drift(text.text, "run.speed=60", "recorded: run.speed = 60 is new");
    assert_drift(text_with(text.text, "60 right", "60 left").text, "",
                 "the code or the input has changed");
}

TEST(a_change_that_has_no_effect_is_no_drift) {
    assert_holds(recording().text, "run.top_speed=999");
    assert_holds(text_with(recording().text, "level yard", "level yard+renumbered").text, "");
    assert_holds(text_with(recording().text, "level yard", "level yard+repainted").text, "");
    assert_holds(text_with(recording().text, "level yard", "level yard+drone").text, "");
}

TEST(a_repainted_tile_is_not_blamed_for_a_drift) {
    assert_drift(text_with(recording().text, "level yard", "level yard+repainted").text,
                 "run.speed=60", "recorded: run.speed 120 → 60");
}

TEST(a_failed_expectation_is_explained_too_and_a_set_in_mid_play_is_no_change) {
    Text text =
        text_with(recording().text, "60 jump", "set run.top_speed 500\nexpect tick == 0\n60 jump");
    Outcome outcome = replay_fixture_play(text.text, "world.push_time=0.06");
    assert_problem(&outcome.problems,
                   "warning: changed since it was recorded: world.push_time 0.05 → 0.06");
    assert_null(strstr(outcome.problems.list.items[1].text, "top_speed"));
    problems_clear(&outcome.problems);
}

TEST(a_change_that_begins_and_ends_between_two_checkpoints_is_a_drift) {
    const char *still = "\n60\n", *hop = "\n5 jump\n55\n";
    Text text = replay_fixture_record((const int[]){0, 0, -1});
    ReplayFixture fixture;
    Digest ends[2];
    for (int i = 0; i < 2; i++) {
        replay_fixture_open(&fixture, text_with(text.text, still, i ? hop : still).text, "");
        while (fixture.playback.tick < 60) playback_step(&fixture.playback);
        ends[i] = checkpoint_take(fixture.playback.world, 60, NULL).state;
        replay_fixture_close(&fixture);
    }
    assert_string_equal(digest_differences(&ends[0], &ends[1]).text, "");
    assert_drift(text_with(text.text, still, hop).text, "",
                 "drift at tick 60 (last good: 0) in player");
}

/* As 0.1 wrote them: of one tick each, with marks that no longer mean anything. */
static Text recording_of_single_ticks(const char *input) {
    Text text = {"rollick-replay 1\nlevel yard\nphysics chipmunk=123456\n"};
    ReplayFixture fixture;
    replay_fixture_open(&fixture, text_format("rollick-replay 1\nlevel yard\n%s\n", input).text,
                        "");
    while (playback_step(&fixture.playback) < PLAYBACK_ENDED) continue;
    ReplayCheckpoint checkpoint =
        checkpoint_take(fixture.playback.world, fixture.playback.tick, NULL);
    FILE *file = fmemopen(text.text, sizeof text.text, "a");
    fprintf(file, "%s\ncheckpoint %d touched", input, checkpoint.tick);
    digest_write(&checkpoint.state, file);
    fclose(file);
    replay_fixture_close(&fixture);
    return text;
}

TEST(a_checkpoint_of_one_tick_keeps_its_meaning_and_is_never_skipped) {
    Text text = recording_of_single_ticks("120 right");
    Outcome outcome = replay_fixture_play(text.text, "");
    assert_no_problems(&outcome.problems);
    assert_int_equal(outcome.held, 1);
    assert_drift(text.text, "run.speed=60", "drift at tick 120 (last good: 0) in player, loose");
}

TEST(a_digest_of_many_parts_with_odd_names_still_fits_a_line_and_reads_back) {
    Digest digest = {0}, read;
    for (int i = 0; i < 100; i++)
        digest_add(&digest, text_format("%d # a = very long name of a type", i).text,
                   (uint64_t)i + 1);
    char line[MAX_LINE_BYTES - 32] = "";
    FILE *file = fmemopen(line, sizeof line, "w");
    digest_write(&digest, file);
    fclose(file);
    Problems problems = {0};
    assert_true(digest_parse(&read, line, location_in("r", 1), &problems));
    assert_string_equal(digest_differences(&digest, &read).text, "");
    digest_add(&digest, "the hundred and first", 1);
    assert_string_equal(digest_differences(&digest, &read).text, "others");
}
