#include "replay/timeline.h"
#include "support/replay_fixture.h"

static const char SCRIPT[] = "rollick-replay 1\nlevel yard\nseed 3\n200 right\n1 drop\njoin 2\n"
                             "99 left | right jump\nset run.speed 30\n200 right\nexpect tick == 0\n"
                             "level yard+wall\n100 right | left\nleave 1\n200 | right\n";

TEST(any_seek_gives_the_state_that_straight_play_has_at_that_tick) {
    ReplayFixture fixture;
    uint64_t hashes[801] = {0};
    replay_fixture_open(&fixture, SCRIPT, "");
    for (PlaybackStatus status; (status = playback_step(&fixture.playback)) < PLAYBACK_ENDED;)
        if (status != PLAYBACK_FAILED)
            hashes[fixture.playback.tick] = world_hash_all(fixture.playback.world);
    rewind(fixture.file);
    Timeline timeline;
    assert_true(timeline_load(&timeline, fixture.setup, fixture.file, "r", &fixture.problems));
    assert_true(timeline.length == 800 && timeline.failed_tick == 500 &&
                timeline.chapters.count == 2);
    assert_int_equal(timeline_chapter_end(&timeline, 0), 500);

    Random random = 1;
    for (int turn = 0; turn < 1100; turn++) {
        int tick = turn <= 800 ? turn
                   : turn % 2  ? random_below(&random, 801)
                               : greater_int(0, timeline.tick - 1);
        assert_true(timeline_seek(&timeline, tick, &fixture.problems));
        assert_that(world_hash_all(timeline.world) == hashes[tick], "at tick %d, in turn %d", tick,
                    turn);
    }
    timeline_free(&timeline);
    replay_fixture_close(&fixture);
}

TEST(one_that_is_too_long_is_refused_without_being_played) {
    ReplayFixture fixture;
    replay_fixture_open(&fixture, "rollick-replay 1\nlevel yard\n4000000\n1\n", "");
    Timeline timeline;
    assert_false(timeline_load(&timeline, fixture.setup, fixture.file, "r", &fixture.problems));
    assert_problem(&fixture.problems, "over the limit of 4000000 ticks");
    assert_int_equal(timeline.inputs.count, 0);
    timeline_free(&timeline);
    replay_fixture_close(&fixture);
}
