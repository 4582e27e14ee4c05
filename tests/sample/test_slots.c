/* Save points, Continue and the three slots. */
#include "rooms_fixture.h"

#define SHRINE(x) THING(5, "save_point", x, "name='shrine'>")

static void write_game(const Console *console) {
    write_room(console, "a", FLOOR START THING(1, "coin", 130, ">") THING(2, "ability", 150, ">"));
    write_room(console, "b",
               FLOOR THING(1, "key", 40, ">") SHRINE(100) THING(2, "coin", 150, ">")
                   THING(3, "door", 250, ">"));
    write_world(console, "ab");
}

/* Saves in room b with a coin, an ability and a key, and then takes a coin that is not saved. */
static void play_and_save(Console *console) {
    start(console, "w.world");
    go_to(console, BUTTON_RIGHT, "b");
    hold_for(console, BUTTON_RIGHT, 85);
}

static Console *open_saved(const char *name) {
    Console *console = console_open_small(name);
    write_game(console);
    play_and_save(console);
    assert_int_equal(player_belongings(hero_of(console))->coins, 2);
    console_close(console);
    console = console_open_small(name);
    console_plug_in(console);
    return console;
}

static void go_on(Console *console) {
    console_choose(console, "Continue");
    console_wait_for(console, &LEVEL_SCREEN);
}

static bool has_file(const Console *console, const char *name) {
    return os_is_file(path_join(console->shell->user_folder.text, name).text);
}

static ShortText read_save(const Console *console, const char *name) {
    Problems problems = {0};
    SavedGame game;
    assert_true(saved_game_read(&game, console->shell->slots.items[0].file.path.text, &problems));
    const char *value = lasting_get(&game.state, name);
    ShortText text = text_format("%s", value ? value : "none");
    saved_game_free(&game);
    return text;
}

TEST(continue_starts_at_the_save_point_with_what_was_saved_and_its_recording_carries_that) {
    Console *console = open_saved("continue");
    go_on(console);
    const Lasting *lasting = world_lasting(world_of(console));
    assert_true(is_in(console, "b") && hero_of(console)->body.position.x == 100);
    assert_true(player_belongings(hero_of(console))->coins == 1 && lasting->abilities[MOVE_DASH]);
    assert_true(world_placed(world_of(console), 2)->alive && !play_time_counts(console->shell));
    assert_string_equal(console->shell->notice.text.text, "");
    hold_for(console, BUTTON_RIGHT, 100);
    assert_true(hero_of(console)->body.position.x > 270); /* the key has opened the door */
    go_to(console, BUTTON_LEFT, "a");
    assert_false(world_placed(world_of(console), 1)->alive);
    assert_true(console->shell->slots.items[0].seconds > 4 && !has_file(console, "save-2.json"));
    assert_attempt_replays(console);
    console_close(console);
}

TEST(the_timer_and_the_count_of_deaths_go_on_from_a_save) {
    Console *console = console_open_small("timer");
    write_room(console, "a", FLOOR START SPIKES(60) SHRINE(200));
    start(console, "a.tmx");
    hold_for(console, BUTTON_LEFT, 30);
    console_wait(console, 180);
    hold_for(console, BUTTON_RIGHT, 90);
    double saved_at = console->shell->slots.items[0].seconds;
    assert_true(saved_at > 3.5 && player_deaths(hero_of(console)) == 1);
    console_close(console);

    console = console_open_small("timer");
    assert_true(slots_start(console->shell, 0));
    assert_true(play_seconds(console->shell) == saved_at && player_deaths(hero_of(console)) == 1);
    start(console, "a.tmx");
    assert_true(play_seconds(console->shell) < 1 && player_deaths(hero_of(console)) == 0);
    console_close(console);
}

TEST(a_time_belongs_to_every_room_of_its_level) {
    Console *console = console_open_small("record");
    const char *const before = FLOOR THING(1, "exit", 100, ">");
    write_room(console, "a", FLOOR START);
    write_room(console, "b", before);
    write_world(console, "ab");
    start(console, "w.world");
    console_hold(console, BUTTON_RIGHT);
    console_wait_for(console, &RESULTS_SCREEN);
    Shell *shell = console->shell;
    records_save(shell, (LevelRecord){true, play_seconds(shell)});
    console_hold(console, 0);
    start(console, "w.world");
    const char *const edits[] = {before, FLOOR THING(1, "exit", 50, ">"), before};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        write_room(console, "b", edits[i]);
        LevelId id = records_level_id(shell, world_of(console)->level);
        assert_int_equal(records_get(shell, &id).seconds > 0, edits[i] == before);
    }
    console_close(console);
}

TEST(a_save_fits_a_game_that_has_changed_and_keeps_what_has_no_place) {
    Console *console = open_saved("changed");
    write_room(console, "a", FLOOR START THING(7, "coin", 200, ">"));
    write_room(console, "b", FLOOR THING(9, "gem", 10, ">") SHRINE(180) THING(1, "key", 40, ">"));
    go_on(console);
    assert_true(hero_of(console)->body.position.x == 180);
    assert_non_null(strstr(console->shell->notice.text.text,
                           "no place for levels/a.tmx:coin@1.alive = false, and 1 more"));
    console_wait(console, 5); /* it saves again */
    assert_string_equal(read_save(console, "start.x").text, "180");
    assert_string_equal(read_save(console, "levels/a.tmx:coin@1.alive").text, "false");
    console_close(console);
}

TEST(a_save_whose_room_has_gone_goes_on_from_the_start_and_a_broken_room_is_an_error) {
    Console *console = open_saved("gone");
    console_write(console, "assets/levels/b.tmx", "<map");
    console_choose(console, "Continue");
    console_wait(console, 60);
    assert_true(!world_of(console) && strstr(console->shell->notice.text.text, "b.tmx"));
    remove(console_path(console, "assets/levels/b.tmx").text);
    write_world(console, "a");
    go_on(console);
    assert_true(is_in(console, "a") && player_belongings(hero_of(console))->coins == 1);
    assert_non_null(strstr(console->shell->notice.text.text, "has gone"));
    console_close(console);
}

TEST(a_field_that_has_gone_or_a_value_that_does_not_fit_is_reported_and_the_rest_is_loaded) {
    Console *console = open_saved("fields");
    console_write(
        console, "user/save-1.json",
        "{\"version\": 1, \"level\": \"w.world:b.tmx\", \"state\": {\"lasting.wings\": 1, "
        "\"lasting.keys\": \"many\", \"player.weapon\": \"lost\", \"player.gems\": 4, "
        "\"levels/b.tmx:map\": \"0 0 1 1\", \"start.at\": \"shrine\"}}");
    go_on(console);
    assert_non_null(strstr(console->shell->notice.text.text, "lasting.wings = 1, and 2 more"));
    assert_int_equal(player_belongings(hero_of(console))->gems, 4);
    console_close(console);
}

TEST(new_games_take_the_empty_slots_and_a_fourth_asks_which_to_replace) {
    Console *console = open_saved("slots");
    play_and_save(console);
    play_and_save(console);
    assert_true(has_file(console, "save-3.json") && save_slots_latest(&console->shell->slots) == 2);
    play_and_save(console);
    assert_true(screen_top(console->shell) == &REPLACE_SLOT_SCREEN);
    console_choose(console, "2  b");
    assert_true(has_file(console, "save-2.json.kept-1") && has_file(console, "save-2.json"));
    assert_true(screen_top(console->shell) == &LEVEL_SCREEN &&
                save_slots_latest(&console->shell->slots) == 1);

    screen_pop_to_first(console->shell);
    console_choose(console, "Saved games");
    console_choose(console, "Erase one");
    console_choose(console, "1  b");
    assert_true(has_file(console, "save-1.json.kept-1") && !has_file(console, "save-1.json"));
    console_choose(console, "1  New game");
    console_wait_for(console, &LEVEL_SCREEN);
    assert_true(console->shell->slots.current == 0 &&
                world_of(console)->journey.entered.entries.count == 0);
    console_close(console);
}

TEST(a_damaged_save_and_one_that_another_copy_has_written_are_kept) {
    Console *console = open_saved("kept");
    go_on(console);
    console_wait(console, 5);
    console_write(console, "user/save-1.json",
                  "{\"version\": 1, \"level\": \"a.tmx\", \"state\": {}}");
    hold_for(console, BUTTON_LEFT, 45);
    hold_for(console, BUTTON_RIGHT, 50);
    assert_true(has_file(console, "save-1.json.kept-1"));
    console_write(console, "user/save-1.json", "{\"version\": 2}");
    console_close(console);
    console = console_open_small("kept");
    assert_true(has_file(console, "save-1.json.kept-2") &&
                save_slots_latest(&console->shell->slots) == NO_SLOT);
    assert_non_null(strstr(console->shell->notice.text.text, "save version 2"));
    console_close(console);
}

TEST(restart_never_goes_back_past_a_save) {
    for (int has_new_code = 0; has_new_code < 2; has_new_code++) {
        const char *name = has_new_code ? "past-code" : "past";
        Console *console = open_saved(name);
        go_on(console);
        hold_for(console, BUTTON_RIGHT, 50); /* a second coin */
        hold_for(console, BUTTON_LEFT, 60);
        assert_string_equal(read_save(console, "player.coins").text, "2");
        if (has_new_code) {
            CONSOLE_RESTART(console, name);
            console_plug_in(console);
        }
        restart(console);
        console_wait(console, 5);
        assert_int_equal(player_belongings(hero_of(console))->coins, 2);
        assert_string_equal(read_save(console, "player.coins").text, "2");
        console_close(console);
    }
}

TEST(a_save_in_the_first_room_stays_there_when_the_start_is_moved) {
    Console *console = console_open_small("moved");
    write_room(console, "a", FLOOR START SHRINE(150));
    write_room(console, "b", FLOOR);
    write_world(console, "ab");
    start(console, "w.world");
    hold_for(console, BUTTON_RIGHT, 40);
    write_room(console, "a", FLOOR SHRINE(150));
    write_room(console, "b", FLOOR START);
    assert_true(slots_start(console->shell, 0) && is_in(console, "a"));
    console_close(console);
}

TEST(play_again_has_what_the_level_began_with_and_leaves_the_old_save_alone) {
    for (int is_loaded = 0; is_loaded < 2; is_loaded++) {
        Console *console = console_open_small(is_loaded ? "again-loaded" : "again");
        write_room(console, "a",
                   FLOOR START THING(2, "ability", 150, ">")
                       THING(3, "exit", 200, PROPERTIES(SET("next", "b.tmx"))));
        write_room(console, "b",
                   FLOOR START THING(2, "ability", 130, PROPERTIES(SET("gives", "air_jump")))
                       SHRINE(160) THING(3, "exit", 250, ">"));
        start(console, "a.tmx");
        hold_for(console, BUTTON_RIGHT, 60);
        console_wait_for(console, &RESULTS_SCREEN);
        console_choose(console, "Next level");
        console_wait_for(console, &LEVEL_SCREEN);
        hold_for(console, BUTTON_RIGHT, 45);
        if (is_loaded) assert_true(slots_start(console->shell, 0));
        hold_for(console, BUTTON_RIGHT, 60);
        console_wait_for(console, &RESULTS_SCREEN);
        console_choose(console, "Play again");
        console_wait_for(console, &LEVEL_SCREEN);
        const Lasting *lasting = world_lasting(world_of(console));
        assert_true(lasting->abilities[MOVE_DASH] && !lasting->abilities[MOVE_AIR_JUMP]);
        assert_true(hero_of(console)->body.position.x == 100 &&
                    console->shell->slots.current == NO_SLOT);
        console_close(console);
    }
}
