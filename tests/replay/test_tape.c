#include "replay/tape.h"
#include "support/reel.h"

static const char SCRIPT[] = "rollick-replay 1\nlevel yard\nseed 3\n200 right\n1 drop\njoin 2\n"
                             "99 left | right jump\nset run.speed 30\n200 right\nexpect tick == 0\n"
                             "level yard+wall\n100 right | left\nleave 1\n200 | right\n";

TEST(any_seek_gives_the_state_that_straight_play_has_at_that_tick) {
    Reel reel;
    uint64_t hashes[801] = {0};
    reel_open(&reel, SCRIPT, "");
    for (PlaybackStatus status; (status = playback_step(&reel.playback)) < PLAYBACK_ENDED;)
        if (status != PLAYBACK_FAILED)
            hashes[reel.playback.tick] = world_hash_all(reel.playback.world);
    rewind(reel.file);
    Tape tape;
    assert_true(tape_load(&tape, reel.setup, reel.file, "r", &reel.problems));
    assert_true(tape.length == 800 && tape.failed_tick == 500 && tape.chapters.count == 2);
    assert_int_equal(tape_chapter_end(&tape, 0), 500);

    Random random = 1;
    for (int turn = 0; turn < 1100; turn++) {
        int tick = turn <= 800 ? turn
                   : turn % 2  ? random_below(&random, 801)
                               : greater_int(0, tape.tick - 1);
        assert_true(tape_seek(&tape, tick, &reel.problems));
        assert_that(world_hash_all(tape.world) == hashes[tick], "at tick %d, in turn %d", tick,
                    turn);
    }
    tape_free(&tape);
    reel_close(&reel);
}

TEST(one_that_is_too_long_is_refused_without_being_played) {
    Reel reel;
    reel_open(&reel, "rollick-replay 1\nlevel yard\n4000000\n1\n", "");
    Tape tape;
    assert_false(tape_load(&tape, reel.setup, reel.file, "r", &reel.problems));
    assert_problem(&reel.problems, "over the limit of 4000000 ticks");
    assert_int_equal(tape.inputs.count, 0);
    tape_free(&tape);
    reel_close(&reel);
}
