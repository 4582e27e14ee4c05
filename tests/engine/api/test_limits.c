#include "api_game.h"

TEST(more_buttons_follow_the_first_and_skip_the_nameless) {
    static const Button NAMELESS = {0}, POUND = {"pound"};
    Game game = API_GAME;
    game.more_buttons = (const Button *const[]){&NAMELESS, &POUND, NULL};
    assert_int_equal(game_button_named(&game, "jump"), 4);
    assert_int_equal(game_button_named(&game, "pound"), 5);
    assert_null(game_button(&game, 6));
}

TEST(one_button_too_many_is_named_in_an_error) {
    static const Button SPARE = {"spare"}, LAST = {"last"};
    const Button *more[MAX_BUTTONS] = {0};
    Problems problems = {0};
    Game game = API_GAME;
    game.more_buttons = more;
    int count = 0;
    while (!game_button(&game, MAX_BUTTONS - 1)) more[count++] = &SPARE;
    assert_true(game_check_limits(&game, &problems));
    more[count] = &LAST;
    assert_false(game_check_limits(&game, &problems));
    assert_problem(&problems, "the button 'last' is over the limit of 16 buttons");
    assert_null(game_button(&game, MAX_BUTTONS));
    problems_clear(&problems);
}

TEST(each_item_of_an_array_counts_towards_the_limit_on_tuning_keys) {
    Field fields[] = {
        {.name = "n", .type = FIELD_INT, .size = sizeof(int), .count = MAX_TUNING_KEYS}, {0}};
    Problems problems = {0};
    Game game = API_GAME;
    game.tuning = (TuningRules){fields, TUNING_BYTES};
    assert_true(game_check_limits(&game, &problems));
    fields[0].count++;
    assert_false(game_check_limits(&game, &problems));
    assert_problem(&problems, text_format("keys, over the limit of %d", MAX_TUNING_KEYS).text);
    game.tuning.size++;
    game_check_limits(&game, &problems);
    assert_problem(&problems, text_format("bytes, over the limit of %d", TUNING_BYTES).text);
    problems_clear(&problems);
}
