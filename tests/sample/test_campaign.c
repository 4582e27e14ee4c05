/* The sample's list of levels, its world map and its side levels. */
#include "game/entities/player.h"
#include "game/screens/level_select.h"
#include "game/screens/opening.h"
#include "game/screens/results.h"
#include "support/console.h"

/* ---- Small campaigns ---- */

static ShortText property(const char *name, const char *value) {
    return text_format("<property name='%s' value='%s'/>", name, value);
}

static ShortText exit_to(int x, const char *next) {
    return text_format("<object type='exit' x='%d' y='200'><properties>%s</properties></object>", x,
                       next ? property("next", next).text : "");
}

/* Running right collects a gem and a coin, and reaches an exit to `next`, which may be NULL. */
static void write_level(const Console *console, const char *name, const char *properties,
                        const char *next) {
    char map[1024];
    snprintf(map, sizeof map,
             "<map width='40' height='17' tilewidth='16' tileheight='16'><properties>%.300s"
             "</properties><objectgroup><object type='solid' y='200' width='400' height='16'/>"
             "<object type='player' x='100' y='200'/><object type='gem' x='140' y='200'/>"
             "<object type='coin' x='160' y='200'/>%.200s</objectgroup></map>",
             properties, exit_to(200, next).text);
    console_write(console, text_format("assets/levels/%s", name).text, map);
}

static Console *reopen(Console *console, const char *name) {
    console_close(console);
    return console_open_small(name);
}

enum { FIRST, SECOND, HARD, LAST }; /* the order in which open_with_side_level's are found */

/* Three levels in a row. The second has a side level that wants `gems`. */
static Console *open_with_side_level(const char *name, const char *gems, const char *records) {
    Console *console = console_open_small(name);
    write_level(console, GAME.first_level, "", "second.tmx");
    write_level(console, "second.tmx", property("side_level", "hard.tmx").text, "last.tmx");
    write_level(console, "hard.tmx", property("gems_to_open", gems).text, NULL);
    write_level(console, "last.tmx", "", NULL);
    console_write(console, "user/progress.json",
                  text_format("{\"version\": 1, \"levels\": {%s}}", records).text);
    return reopen(console, name);
}

/* An entry of progress.json, as release 0.1 wrote it. */
#define RECORD(file, gems) "\"" file "\": {\"seconds\": 9.5, \"coins\": 0, \"gems\": " #gems "}"

static void finish(Console *console) {
    console_wait_for(console, &LEVEL_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait_for(console, &RESULTS_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, false);
}

static void assert_playing(Console *console, const char *file) {
    console_wait_for(console, &LEVEL_SCREEN);
    assert_string_equal(path_name(play_level_address(console->shell)), file);
}

static const WorldMap *open_map(Console *console) {
    console_choose(console, "World map");
    console_wait_for(console, &LEVEL_SELECT_SCREEN);
    return screen_state(console->shell, &LEVEL_SELECT_SCREEN);
}

static bool has_row(const Console *console, const char *label) {
    Menu menu = menu_current(console->shell);
    bool is_there = false;
    for (int i = 0; i < menu.items.count; i++)
        is_there |= text_is(menu.items.items[i].label, label);
    arena_free(&menu.arena);
    return is_there;
}

/* ---- The list ---- */

TEST(the_levels_behind_each_of_two_exits_are_on_the_map_and_open) {
    Console *console = console_open_small("fork");
    write_level(console, "a.tmx", "", "c.tmx");
    write_level(console, "b.tmx", "", NULL);
    write_level(console, "c.tmx", "", NULL);
    ShortText exits = text_format("%s%s", exit_to(20, "a.tmx").text, exit_to(280, "b.tmx").text);
    console_write(console, text_format("assets/levels/%s", GAME.first_level).text,
                  console_small_level(exits.text).text);
    console = reopen(console, "fork");
    assert_int_equal(campaign_of(console->shell)->levels.count, 4);
    assert_true(campaign_record(console->shell, 0).seconds == 0);
    console_start_new_game(console);
    finish(console);
    LevelRecord record = campaign_record(console->shell, 0);
    assert_true(record.seconds > 0 && record.counts[COINS] == 1);
    open_map(console);
    for (int i = 0; i < 3; i++) console_tap(console, SDL_SCANCODE_RIGHT); /* c.tmx is still shut */
    console_tap(console, SDL_SCANCODE_RETURN);
    assert_playing(console, "b.tmx");
    console_close(console);
}

TEST(the_invulnerable_assist_changes_the_tuning_and_the_time_does_not_count) {
    Console *console = console_open_small("assist");
    console_choose(console, "Settings");
    console_choose(console, "invulnerable");
    assert_true(console_start_level(console, app_first_level(&console->app).text));
    assert_true(game_tuning(play_world(console->shell))->player.invulnerable);
    finish(console);
    LevelRecord record = campaign_record(console->shell, 0);
    assert_true(record.is_finished && record.seconds == 0);
    console_close(console);
}

/* ---- Side levels ---- */

TEST(the_gem_that_opens_a_side_level_is_announced_once_and_the_level_leads_back_to_the_map) {
    Console *console =
        open_with_side_level("announced", "2", RECORD("meadow.tmx", 0) "," RECORD("second.tmx", 1));
    Shell *shell = console->shell;
    assert_false(campaign_is_unlocked(shell, HARD));
    level_select_start(shell, FIRST, 0);
    finish(console);
    assert_int_equal(results_opened_level(shell), HARD);
    console_choose(console, "Play again");
    finish(console);
    assert_int_equal(results_opened_level(shell), -1);

    const WorldMap *map = open_map(console);
    console_tap(console, SDL_SCANCODE_RIGHT);
    console_tap(console, SDL_SCANCODE_UP);
    console_wait(console, 240);
    assert_true(vec_length(vec_sub(map_hero_place(map), map->stops.items[HARD].place)) < 0.01);
    console_tap(console, SDL_SCANCODE_RETURN);
    assert_playing(console, "hard.tmx");
    finish(console);
    assert_false(has_row(console, ENDING_LABEL) || has_row(console, "Next level"));
    assert_true(campaign_record(shell, HARD).seconds > 0);
    console_tap(console, SDL_SCANCODE_RETURN);
    console_wait_for(console, &LEVEL_SELECT_SCREEN);
    assert_string_equal(shell->notice.text.text, "");
    console_close(console);
}

TEST(a_side_level_waits_for_its_parent_and_is_announced_when_that_is_finished) {
    Console *console = open_with_side_level("parent", "1", RECORD("meadow.tmx", 1));
    assert_false(campaign_is_unlocked(console->shell, HARD));
    console_choose(console, "Continue");
    finish(console);
    assert_int_equal(results_opened_level(console->shell), HARD);
    console_close(console);
}

TEST(a_shut_side_level_can_be_looked_at_and_not_played) {
    Console *console = open_with_side_level("shut", "3", RECORD("meadow.tmx", 1));
    const WorldMap *map = open_map(console);
    console_tap(console, SDL_SCANCODE_UP);
    assert_int_equal(map->selected, HARD);
    console_tap(console, SDL_SCANCODE_RETURN);
    console_wait(console, 60);
    assert_ptr_equal(screen_top(console->shell), &LEVEL_SELECT_SCREEN);
    console_close(console);
}

TEST(old_gems_open_a_side_level_which_counts_for_neither_continue_nor_the_ending) {
    Console *console =
        open_with_side_level("old", "2", RECORD("meadow.tmx", 1) "," RECORD("second.tmx", 1));
    Shell *shell = console->shell;
    const Campaign *campaign = campaign_of(shell);
    assert_true(campaign_is_unlocked(shell, HARD) && campaign_record(shell, SECOND).seconds == 9.5);
    ending_show_if_earned(shell, campaign->levels.items[HARD].path.text);
    assert_ptr_equal(screen_top(shell), &TITLE_SCREEN);
    console_choose(console, "Continue");
    assert_playing(console, "last.tmx");
    finish(console);
    assert_int_equal(campaign_first_unfinished(shell), campaign->levels.count);
    console_choose(console, ENDING_LABEL);
    console_wait_for(console, &ENDING_SCREEN);
    console_close(console);
}

TEST(a_side_level_that_leads_back_to_the_main_way_changes_neither_its_levels_nor_their_order) {
    Console *console = console_open_small("shortcut");
    write_level(console, GAME.first_level, property("side_level", "hard.tmx").text, "a.tmx");
    write_level(console, "hard.tmx", "", "c.tmx");
    write_level(console, "a.tmx", "", "b.tmx");
    write_level(console, "b.tmx", "", "c.tmx");
    write_level(console, "c.tmx", "", NULL);
    console = reopen(console, "shortcut");
    const Campaign *campaign = campaign_of(console->shell);
    ShortText main_way = {""};
    for (int i = 0; i < campaign->levels.count; i++)
        if (campaign_parent(campaign, i) < 0)
            text_add_item(&main_way, path_stem(campaign->levels.items[i].path.text).text);
    assert_string_equal(main_way.text, "meadow, a, b, c");
    console_close(console);
}

TEST(neither_next_level_nor_continue_starts_a_level_that_wants_more_gems) {
    Console *console = open_with_side_level("toll", "2", "");
    write_level(console, "second.tmx", property("gems_to_open", "2").text, NULL);
    console = reopen(console, "toll");
    console_start_new_game(console);
    finish(console);
    for (int way = 0; way < 2; way++) {
        if (way) console = reopen(console, "toll");
        console_choose(console, way ? "Continue" : "Next level");
        console_wait_for(console, &LEVEL_SELECT_SCREEN);
        console_tap(console, SDL_SCANCODE_RETURN);
        console_wait(console, 240);
        assert_ptr_equal(screen_top(console->shell), &LEVEL_SELECT_SCREEN);
    }
    console_close(console);
}

static ShortText levels_to_host(const Console *console) {
    ShortText list = {""};
    LevelChoice choice;
    for (int i = 0; APP.unlocked_level(console->shell, i, &choice); i++)
        text_add_item(&list, path_stem(choice.path.text).text);
    return list;
}

TEST(a_host_is_offered_a_side_level_only_once_it_is_open) {
    const char *records = RECORD("meadow.tmx", 1) "," RECORD("second.tmx", 1);
    Console *console = open_with_side_level("hosting", "3", records);
    assert_string_equal(levels_to_host(console).text, "meadow, second, last");
    console_close(console);
    console = open_with_side_level("hosting", "2", records);
    assert_string_equal(levels_to_host(console).text, "meadow, second, hard, last");
    console_close(console);
}

/* ---- The map ---- */

TEST(a_click_selects_a_stop_and_a_second_plays_it_unless_it_is_shut) {
    Console *console = open_with_side_level("click", "2", RECORD("meadow.tmx", 1));
    const WorldMap *map = open_map(console);
    console_click(console, map->stops.items[LAST].place);
    assert_int_equal(map->selected, SECOND);
    console_click(console, box_centre(MAP_BACK_BUTTON));
    console_wait_for(console, &TITLE_SCREEN);
    map = open_map(console);
    console_click(console, map->stops.items[FIRST].place);
    assert_true(map->selected == FIRST && !wipe_is_closing(console->shell));
    console_click(console, map->stops.items[FIRST].place);
    assert_playing(console, GAME.first_level);
    console_close(console);
}

TEST(
    the_hero_rolls_over_the_map_to_a_new_level_with_his_coins_and_goes_straight_to_a_finished_one) {
    Console *console = open_with_side_level("travel", "2", "");
    console_write(console, "assets/tuning.ini", "[world]\ncarry_over = true\n");
    console = reopen(console, "travel");
    console_start_new_game(console);
    console_wait_for(console, &LEVEL_SCREEN);
    player_kill(world_player(play_world(console->shell), 0), play_world(console->shell));
    finish(console);
    console_choose(console, "Next level");
    console_wait_for(console, &LEVEL_SELECT_SCREEN);
    assert_playing(console, "second.tmx");
    assert_int_equal(player_deaths(world_player(play_world(console->shell), 0)), 0);
    assert_int_equal(player_belongings(world_player(play_world(console->shell), 0))->coins, 1);
    finish(console);
    level_select_start(console->shell, FIRST, 0);
    finish(console);
    console_choose(console, "Next level");
    console_wait(console, 25);
    assert_ptr_equal(screen_top(console->shell), &LEVEL_SCREEN);
    console_close(console);
}

static void assert_stops_are_apart_and_in_view(Console *console, int count) {
    const WorldMap *map = open_map(console);
    assert_int_equal(map->stops.count, count);
    for (int i = 0; i < count; i++) {
        Vec2 place = map->stops.items[i].place;
        assert_true(box_holds((Box){{8, 30}, {SCREEN_WIDTH - 8, MAP_BACK_BUTTON.min.y}}, place));
        assert_false(box_holds(MAP_CARD, place));
        for (int k = 0; k < i; k++)
            assert_that(vec_length(vec_sub(place, map->stops.items[k].place)) > 10,
                        "stops %d and %d of %d overlap", k, i, count);
    }
}

/* The landmarks of the first, the second and the last of the sample's levels stay in use. */
TEST(levels_that_are_added_anywhere_get_stops_of_their_own) {
    static const int ADDED[] = {1, 3, 20};
    for (int i = 0; i < 2 * COUNT_OF(ADDED); i++) {
        ShortText name = text_format("added%d", i);
        Console *console = console_open_small(name.text);
        int added = ADDED[i / 2];
        bool is_at_end = i % 2;
        write_level(console, GAME.first_level, "", is_at_end ? "grove.tmx" : "0.tmx");
        write_level(console, "grove.tmx", "", "roost.tmx");
        write_level(console, "roost.tmx", "", is_at_end ? "0.tmx" : NULL);
        for (int k = 0; k < added; k++)
            write_level(console, text_format("%d.tmx", k).text, "",
                        k + 1 < added ? text_format("%d.tmx", k + 1).text
                        : is_at_end   ? NULL
                                      : "grove.tmx");
        console = reopen(console, name.text);
        assert_stops_are_apart_and_in_view(console, added + 3);
        console_close(console);
    }
}

TEST(the_samples_own_stops_are_apart) {
    Console *console = console_open("own stops");
    assert_stops_are_apart_and_in_view(console, campaign_of(console->shell)->levels.count);
    console_close(console);
}

/* ---- The opening ---- */

TEST(the_opening_leads_to_the_first_level_within_fifteen_seconds_and_continue_has_none) {
    Console *console = open_with_side_level("opening", "2", "");
    console_choose(console, "Play");
    console_wait_for(console, &OPENING_SCREEN);
    console_wait(console, 10 * 60);
    assert_ptr_equal(screen_top(console->shell), &OPENING_SCREEN);
    console_wait(console, 5 * 60);
    assert_ptr_equal(screen_top(console->shell), &LEVEL_SCREEN);
    finish(console);
    assert_string_equal(console->shell->notice.text.text, ""); /* no sheet or sound is missing */
    console = reopen(console, "opening");
    console_choose(console, "Continue");
    console_wait(console, 25);
    assert_ptr_equal(screen_top(console->shell), &LEVEL_SCREEN);
    console_close(console);
}

TEST(escape_a_pad_or_a_click_skips_the_opening) {
    for (int way = 0; way < 3; way++) {
        Console *console = console_open_small("skip");
        if (way == 1) console_plug_in(console);
        console_choose(console, "Play");
        console_wait_for(console, &OPENING_SCREEN);
        if (way == 0) console_tap(console, SDL_SCANCODE_ESCAPE);
        if (way == 1) console_press(console, SDL_CONTROLLER_BUTTON_A);
        if (way == 2) console_click(console, SCREEN_CENTRE);
        console_wait(console, 40);
        assert_ptr_equal(screen_top(console->shell), &LEVEL_SCREEN);
        console_close(console);
    }
}
