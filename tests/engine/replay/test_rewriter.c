#include "replay/rewriter.h"
#include "support/replay_fixture.h"

static const char TYPED[] = "\xEF\xBB\xBFrollick-replay 1\r\n# mine\r\nlevel yard ; here\r\n\r\n"
                            "  70 right # run\r\nexpect player.x > 5\r\n5\r\njoin 2\r\n"
                            "level yard\r\nset run.speed 50\r\n30 left | right\r\n# the end";

/* To the end, or cut at a tick. */
static Text revise(const char *text, const char *settings, int last_tick) {
    Text copy = {""};
    FILE *file = fmemopen(copy.text, sizeof copy.text, "w");
    ReplayFixture fixture;
    Rewriter rewriter;
    replay_fixture_open(&fixture, text, settings);
    Tuning usual = rig_tuning(&TOY_GAME, "");
    rewriter_open(&rewriter, &fixture.playback, (Bytes){(char *)text, strlen(text)}, file, &usual);
    PlaybackStatus status;
    do rewriter_follow(&rewriter, status = playback_step(&fixture.playback));
    while (status < PLAYBACK_ENDED && fixture.playback.tick < last_tick);
    assert_int_not_equal(status, PLAYBACK_BROKEN);
    if (status != PLAYBACK_ENDED) rewriter_cut(&rewriter);
    rewriter_close(&rewriter);
    replay_fixture_close(&fixture);
    fclose(file);
    return copy;
}

static Text without_generated_lines(const char *text) {
    static const char *const WORDS[] = {"checkpoint ", "tuning ", "digest "};
    Text kept = {""};
    for (size_t length; *text; text += length) {
        length = strcspn(text, "\n") + 1;
        bool is_generated = false;
        for (int i = 0; i < COUNT_OF(WORDS); i++) is_generated |= text_starts_with(text, WORDS[i]);
        assert_that(text[length - 2] == '\r', "a line does not end as the others do");
        if (!is_generated) strncat(kept.text, text, length);
    }
    return kept;
}

TEST(every_typed_byte_is_kept_and_the_new_checkpoints_hold) {
    Text revised = revise(TYPED, "", MAX_TICKS);
    assert_string_equal(without_generated_lines(revised.text).text,
                        text_with(TYPED, "# the end", "# the end\r\n").text);
    Outcome outcome = replay_fixture_play(revised.text, "");
    assert_no_problems(&outcome.problems);
    assert_int_equal(outcome.held, 3); /* after the first second, and at the end of each level */
    assert_string_equal(revise(revised.text, "", MAX_TICKS).text, revised.text);
}

TEST(a_recording_that_still_holds_comes_out_as_it_was) {
    Text recording = replay_fixture_record((const int[]){0, TOY_JUMP, BUTTON_RIGHT, -1});
    assert_string_equal(revise(recording.text, "", MAX_TICKS).text, recording.text);
}

TEST(one_that_has_drifted_holds_afterwards_and_keeps_a_comment_on_a_checkpoint) {
    Text recording = replay_fixture_record((const int[]){BUTTON_RIGHT, BUTTON_LEFT, -1});
    recording = text_with(recording.text, "\n60 left", " garbled # by the crate\n60 left");
    Text revised = revise(recording.text, "run.speed=60", MAX_TICKS);
    assert_non_null(strstr(revised.text, "\n# by the crate\n60 left"));
    assert_non_null(strstr(revised.text, "tuning run speed=60 "));
    assert_int_equal(replay_fixture_play(revised.text, "run.speed=60").held, 2);
}

TEST(revised_under_other_tuning_it_plays_the_same_with_or_without_that) {
    Text revised = revise(TYPED, "run.speed=60", MAX_TICKS); /* which the file itself sets to 50 */
    Outcome plain = replay_fixture_play(revised.text, ""),
            pinned = replay_fixture_play(revised.text, "run.speed=60");
    assert_no_problems(&plain.problems);
    assert_true(plain.held == 3 && pinned.held == 3 && plain.hash == pinned.hash);
    assert_non_null(strstr(revised.text, "set run.speed 60\r\n"));
    assert_string_equal(revise(revised.text, "run.speed=60", MAX_TICKS).text, revised.text);
    assert_non_null(strstr(revise(TYPED, "run.speed=60", 0).text, "set run.speed 60"));
}

TEST(cut_at_any_tick_it_plays_to_the_state_of_that_tick) {
    ReplayFixture whole;
    uint64_t hashes[106] = {0};
    replay_fixture_open(&whole, TYPED, "");
    while (playback_step(&whole.playback) < PLAYBACK_ENDED)
        hashes[whole.playback.tick] = world_hash(whole.playback.world);
    replay_fixture_close(&whole);
    for (int tick = 0; tick < COUNT_OF(hashes); tick += 5) {
        Outcome outcome = replay_fixture_play(revise(TYPED, "", tick).text, "");
        assert_no_problems(&outcome.problems);
        assert_that(outcome.ticks == tick && outcome.hash == hashes[tick], "cut at tick %d", tick);
    }
}
