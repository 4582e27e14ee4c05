#include "replay/checks/trace.h"
#include "support/replay_fixture.h"

#define START "rollick-replay 1\nlevel yard\n"

static Outcome play(const char *text) { return replay_fixture_play(text, ""); }

TEST(expectations_see_the_world_players_named_objects_and_their_own_fields) {
    Outcome outcome = play(
        START
        "players 2\nset run.speed 60\nexpect tick == 0\nexpect player.grounded == true\n"
        "30 right | move=0.5 fire\n"
        "expect player.x == 38\nexpect player2.x == 23.001 within 0.01\nexpect player1.vx >= 60\n"
        "expect player.facing == 1\nexpect player.facing == East\nexpect player.grounded != 0\n"
        "expect player.animation == walk\nexpect player.clip == walk_east\nexpect player.deaths < "
        "1\n"
        "expect old bob.health <= 3\nexpect level.complete == false\nexpect player3.alive == "
        "false\n"
        "set run.speed 6\nleave 2\njoin 3\n10 right\nexpect player.x == 39\n"
        "level yard\n1\nexpect tick == 41\nexpect level.tick == 1\nexpect player3.x == 8\n");
    assert_no_problems(&outcome.problems);
    assert_int_equal(outcome.status, PLAYBACK_ENDED);
    assert_int_equal(outcome.expectations, 18);
}

TEST(a_failed_expectation_gives_line_tick_expected_and_actual_and_play_goes_on) {
    Outcome outcome = play(START "5 right\nexpect player.x > 18.5\nexpect player2.x != 1\nexpect "
                                 "player.animation == idle\n2\n");
    assert_problem(&outcome.problems, "r:4: at tick 5, expected player.x > 18.5, but it is 18");
    assert_problem(&outcome.problems,
                   "r:5: at tick 5, expected player2.x != 1, but it is not in the world");
    assert_problem(&outcome.problems,
                   "r:6: at tick 5, expected player.animation == idle, but it is walk");
    assert_true(outcome.status == PLAYBACK_ENDED && outcome.failures == 3 && outcome.ticks == 7);
    problems_clear(&outcome.problems);
}

TEST(a_bad_line_gives_its_number_and_cause) {
    static const char *const CASES[][2] = {
        {"", "r:1: expected 'rollick-replay 1'"},
        {"rollick-replay 2\n", "r:1: this is replay version 2"},
        {"rollick-replay 1\n5 right\n", "r:2: expected 'level FILE'"},
        {"rollick-replay 1\nlevel cave\n", "r:2: no level 'cave'"},
        {START "5 rihgt\n", "r:3: unknown button 'rihgt'; did you mean 'right'?"},
        {START "right 5\n", "r:3: the number of ticks comes first"},
        {START "-5\n", "r:3: the number of ticks must be a whole number"},
        {START "99999999999 right\n",
         "r:3: the number of ticks must be a whole number from 0 to 10000000"},
        {START "5 move=2\n", "r:3: move must be from -1 to 1"},
        {START "5 move=0,5\n", "write 0.5"},
        {START "5 | left\n", "r:3: input for player 2, who has not joined"},
        {START "5 ||||||||\n", "r:3: input for more than 8 players"},
        {START "expcet tick == 0\n", "did you mean 'expect'?"},
        {START "expect tick = 0\n", "r:3: expected 'expect NAME SIGN VALUE'"},
        {START "expect tick == 0 near 1\n", "r:3: expected 'within'"},
        {START "expect player.helth == 0\n",
         "r:3: unknown value 'player.helth'; did you mean 'player.health'?"},
        {START "expect player.x == 9,8\n", "write 9.8"},
        {START "expect player.animation != wlak\n", "never 'wlak'; it is one of: walk, idle"},
        {START "expect player.clip != wlak_east\n", "never 'wlak_east'; did you mean 'walk_east'?"},
        {START "expect player.clip != walk\n", "r:3: player.clip is never 'walk'"},
        {START "expect player.facing != 8\n", "never 8; it is a whole number from 0 to 7"},
        {START "expect player.grounded != 2\n", "never 2; it is a whole number from 0 to 1"},
        {START "reload yard\n", "r:3: expected nothing after 'reload'"},
        {START "expect player.animation < idle\n", "only == and !="},
        {START "set run.sped 1\n", "r:3: unknown tuning key"},
        {START "set run.top_speed 1\n\n1\n", "r:3: run.speed (120) must be less than"},
        {START "1\nset world.tick_rate 30\n1\n",
         "r:4: world.tick_rate and world.solid_layers can change only"},
        {START "1\nplayers 2\n", "r:4: 'seed' and 'players' must come before the first tick"},
        {START "seed -1\n", "r:3: the seed must be a whole number"},
        {START "checkpoint soon\n", "r:3: expected 'checkpoint TICK PART=HASH...'"},
        {START "checkpoint 0 player=12\n",
         "r:3: expected a part such as 'player=3fa2c1', not 'player=12'"},
        {START "tuning run.speed 5\n", "to change a value, write 'set section.key value'"},
        {START "seen 1 pad 4 5\n", "r:3: expected 'seen PLAYER TARGET X Y DX DY'"},
        {START "seen 1 pad 4 5 0 1e30\n", "r:3: expected 'seen PLAYER TARGET X Y DX DY'"},
        {START "seen 9 pad 4 5 0 0\n", "r:3: the player"},
        {START "leave 2\n", "r:3: that player has not joined"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Outcome outcome = play(CASES[i][0]);
        assert_problem(&outcome.problems, CASES[i][1]);
        assert_int_equal(outcome.status, PLAYBACK_BROKEN);
        problems_clear(&outcome.problems);
    }
}

TEST(however_it_is_typed_or_saved_a_replay_plays_the_same) {
    Outcome clean = play(START "set run.speed 90\n20 move=0.5 jump\n9 left\nexpect player.x > 1\n");
    Outcome messy = play("\xEF\xBB\xBF# mine\r\nROLLICK-REPLAY\t1 # v\r\n\r\n\tSET Run.Speed = "
                         "90\r\n Level  \"yard #2\"\r\n"
                         "20\tMOVE = .5\tJump|# hop\r\n0 up\r\n9 LEFT;back\r\nEXPECT Player.X>1");
    assert_no_problems(&messy.problems);
    assert_true(messy.hash == clean.hash && messy.ticks == 29 && messy.expectations == 1);
}

TEST(reload_starts_the_level_afresh_and_keeps_the_players_and_the_clock) {
    Outcome outcome =
        play(START "10 right\nreload\nset world.tick_rate 30\nexpect level.tick == 10\n"
                   "expect player.x == 28\nexpect Old Bob.x == 250\nreload\nreload\n"
                   "1 right\nexpect player.x == 32\n");
    assert_no_problems(&outcome.problems);
    assert_int_equal(outcome.expectations, 4);
}

TEST(the_seed_reaches_the_entities_streams) {
    assert_true(play(START "seed 1\n1 drop\n").hash != play(START "seed 2\n1 drop\n").hash);
}

TEST(the_trace_has_a_row_per_player_per_tick_from_tick_0) {
    char text[512] = "";
    FILE *trace = fmemopen(text, sizeof text, "w");
    ReplayFixture fixture;
    replay_fixture_open(&fixture, START "players 2\n1 right\n", "");
    while (playback_step(&fixture.playback) < PLAYBACK_ENDED)
        trace_rows(trace, fixture.playback.world, fixture.playback.tick);
    replay_fixture_close(&fixture);
    fclose(trace);
    assert_string_equal(
        text, "0,1,8,16,0,0,1,1,idle,idle_east,1,3\n0,2,8,16,0,0,1,1,idle,idle_east,1,3\n"
              "1,1,10,16,120,0,1,1,walk,walk_east,1,3\n1,2,8,16,0,0,1,1,idle,idle_east,1,3\n");
}
