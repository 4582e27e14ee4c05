/* Online play in the window. It runs in real time, so the tests wait for things to happen and do
 * not time them. */
#include "game/entities/player.h"
#include "online/app/online.h"
#include "server_fixture.h"
#include "support/console.h"

static void pump(Console *console, TestServer *fixture) {
    if (fixture) test_server_run(fixture, 0.004);
    SDL_Delay(3);
    console_wait(console, 1);
}

#define AWAIT(condition, console, fixture)                                                         \
    for (int tries = 0; !(condition); tries++, pump(console, fixture))                             \
    assert_that(tries < 5000, "never: %s", #condition)

static void type(Console *console, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    snprintf(event.text.text, sizeof event.text.text, "%.30s", text);
    screen_top(console->shell)
        ->handle_event(console->shell, &event); /* sdl2-compat cannot queue text */
    /* On any other row, this key would move the selection down. */
    console_tap(console, SDL_SCANCODE_S);
}

static void join_by_menu(Console *console, int port, const char *code) {
    console_choose(console, "Online");
    console_tap(console, SDL_SCANCODE_DOWN);
    console_tap(console, SDL_SCANCODE_DOWN);
    *(OnlineMenu *)screen_state(console->shell, &ONLINE_SCREEN) = (OnlineMenu){0};
    type(console, text_format("127.0.0.1:%d9", port).text);
    console_tap(console, SDL_SCANCODE_BACKSPACE);
    console_tap(console, SDL_SCANCODE_RETURN);
    type(console, code);
    console_choose(console, "Join");
    assert_string_equal(screen_top(console->shell)->name, "online session");
}

TEST(a_player_types_an_address_and_is_told_why_joining_failed) {
    TestServer *fixture = test_server_open((TestServerSetup){0});
    Console *console = console_open("joining");
    Shell *shell = console->shell;
    join_by_menu(console, fixture->relay.port, "wrong");
    AWAIT(screen_top(shell) == &TITLE_SCREEN, console, fixture);
    assert_string_equal(shell->notice.text.text, "the join code is wrong");

    /* The server's level is in a folder that the joining player has not named. */
    join_by_menu(console, fixture->relay.port, TEST_SERVER_CODE);
    AWAIT(screen_top(shell) == &TITLE_SCREEN, console, fixture);
    assert_non_null(strstr(shell->notice.text.text, "'level.tmx', which is not among yours"));
    assert_int_equal(shell->exit_status, STATUS_CHECK_FAILED);
    console_close(console);
    test_server_close(fixture);
}

static ShortText footer_of(const Shell *shell) {
    Menu menu = menu_current(shell);
    ShortText footer = text_format("%s", menu.footer);
    arena_free(&menu.arena);
    return footer;
}

TEST(a_host_is_shown_the_address_that_the_others_must_type) {
    Console *console = console_open_small("address");
    Shell *shell = console->shell;
    ShortText own = own_addresses(MOST_ADDRESSES_SHOWN);
    assert_false(text_starts_with(own.text, "127.") || strstr(own.text, " 127."));
    assert_string_equal(own_addresses(0).text, "");
    console_choose(console, "Online");
    assert_non_null(strstr(footer_of(shell).text, *own.text ? own.text : "no network"));
    assert_true(online_session_host(
        shell, &(HostOptions){app_first_level(&console->app), "127.0.0.1", "CODE"}));
    console_tap(console, SDL_SCANCODE_ESCAPE);
    assert_true(text_starts_with(footer_of(shell).text, "Code CODE, port "));
    assert_true(text_ends_with(footer_of(shell).text, ", address 127.0.0.1"));
    console_close(console);
}

TEST(the_host_plays_on_behind_its_menu_and_the_last_exit_leads_to_the_ending) {
    Console *console = console_open_small("host");
    Shell *shell = console->shell;
    assert_true(
        online_session_host(shell, &(HostOptions){app_first_level(&console->app), "127.0.0.1"}));
    AWAIT(shell->renderer.own_player == 1, console, NULL);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    assert_string_equal(screen_top(shell)->name, "online pause");
    assert_false(shell_is_idle(shell));
    console_choose(console, "Settings");
    console_picture(console);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_choose(console, "Resume");
    console_key(SDL_SCANCODE_RIGHT, true);
    AWAIT(screen_top(shell) == &ENDING_SCREEN, console, NULL);
    assert_false(screens_cannot_pause(shell));
    assert_string_equal(shell->notice.text.text, "");
    console_close(console);
}

TEST(saving_a_level_that_was_played_before_leaves_an_online_game_alone) {
    Console *console = console_open_small("saved");
    Shell *shell = console->shell;
    console_start_new_game(console);
    console_write(console, "online.tmx", console_small_level("").text);
    assert_true(online_session_host(
        shell, &(HostOptions){console_path(console, "online.tmx"), "127.0.0.1"}));
    AWAIT(shell->renderer.own_player == 1, console, NULL);
    console_write(console, text_format("assets/levels/%s", GAME.first_level).text,
                  console_small_level("<object type='coin'/>").text);
    console_wait(console, 60);
    assert_string_equal(shell->play.title.text, "online");
    console_close(console);
}

static void write_level_with_a_save_point(const Console *console) {
    console_write(console, "assets/levels/shrine.tmx",
                  "<map width='40' height='10' tilewidth='16' tileheight='16'><objectgroup>"
                  "<object id='1' type='solid' y='144' width='640' height='16'/>"
                  "<object id='2' type='player' x='30' y='144'/>"
                  "<object id='3' type='coin' x='60' y='144'/>"
                  "<object id='4' type='save_point' x='100' y='144'/></objectgroup></map>");
}

static void host_and_run_right(Console *console) {
    Path level = app_level_in_assets(&console->app, "shrine.tmx");
    assert_true(online_session_host(console->shell, &(HostOptions){level, "127.0.0.1"}));
    AWAIT(console->shell->renderer.own_player == 1, console, NULL);
    console_key(SDL_SCANCODE_RIGHT, true);
}

TEST(a_hosted_game_saves_and_goes_on_from_its_save_online_or_alone) {
    Console *console = console_open_small("host saves");
    write_level_with_a_save_point(console);
    host_and_run_right(console);
    AWAIT(console->shell->slots.items[0].is_used, console, NULL);
    console_close(console);

    console = console_open_small("host saves");
    Shell *shell = console->shell;
    Hosting hosting;
    assert_true(
        hosting_open(&hosting, &shell->slots, &(HostOptions){.address = "127.0.0.1", .slot = 1}));
    Joining joining;
    assert_true(joining_open(&joining, &console->app,
                             text_format("127.0.0.1:%d", link_port(hosting.link)).text,
                             hosting.code.text, &hosting));
    Client *client = joining.client;
    for (int tries = 0; !client_view(client) || !world_player(client_view(client), 0); tries++) {
        assert_true(tries < 5000 && hosting_update(&hosting, MAX_TICKS));
        client_receive(client, window_seconds());
        while (client_is_due(client)) client_tick(client, (Input){0});
        client_send(client);
        SDL_Delay(3);
    }
    Entity *hero = world_player(client_view(client), 0);
    assert_true(hero->body.position.x == 100 && player_belongings(hero)->coins == 1);
    assert_int_equal(shell->slots.current, 0);
    link_drop(joining.link, 0);
    joining_close(&joining);
    hosting_close(&hosting);

    assert_true(slots_start(shell, 0));
    hero = world_player(play_world(shell), 0);
    assert_true(hero->body.position.x == 100 && player_belongings(hero)->coins == 1);
    console_close(console);
}

TEST(a_host_whose_slots_are_full_is_asked_which_to_replace) {
    Console *console = console_open_small("host is full");
    Shell *shell = console->shell;
    write_level_with_a_save_point(console);
    for (int slot = 0; slot < SAVE_SLOTS; slot++)
        console_write(
            console, text_format("user/%s", saved_game_name(slot).text).text,
            "{\"version\": 1, \"level\": \"shrine.tmx\", \"title\": \"Old\", \"state\": {}}");
    host_and_run_right(console);
    AWAIT(screen_top(shell) == &REPLACE_SLOT_SCREEN, console, NULL);
    console_key(SDL_SCANCODE_RIGHT, false);
    console_choose(console, "2  Old");
    assert_string_equal(screen_top(shell)->name, "online session");
    assert_string_equal(shell->slots.items[1].title.text, "shrine");
    console_close(console);
}

/* What "Host a game" would start: the text of the row below it, and the number that it is given. */
static ShortText hosted_choice(const Shell *shell) {
    Menu menu = menu_current(shell);
    ShortText choice = text_format("%s #%d", menu.items.items[1].value, menu.items.items[0].number);
    arena_free(&menu.arena);
    return choice;
}

TEST(the_menu_offers_the_saved_games_from_the_latest_and_then_the_levels) {
    Console *console = console_open_small("choices");
    Shell *shell = console->shell;
    for (int slot = 0; slot < SAVE_SLOTS; slot += 2)
        console_write(console, text_format("user/%s", saved_game_name(slot).text).text,
                      text_format("{\"version\": 1, \"level\": \"a.tmx\", \"time\": %d, "
                                  "\"state\": {}}",
                                  slot)
                          .text);
    save_slots_refresh(&shell->slots);
    console_choose(console, "Online");
    assert_string_equal(hosted_choice(shell).text, "Saved game 3 #2");
    console_tap(console, SDL_SCANCODE_DOWN);
    console_tap(console, SDL_SCANCODE_RIGHT);
    assert_string_equal(hosted_choice(shell).text, "Saved game 1 #0");
    console_tap(console, SDL_SCANCODE_RIGHT);
    assert_string_equal(hosted_choice(shell).text, "meadow #0");

    console_tap(console, SDL_SCANCODE_ESCAPE);
    save_slots_erase(&shell->slots, 2);
    console_choose(console, "Online");
    assert_string_equal(hosted_choice(shell).text, "Saved game 1 #0");
    console_close(console);
}
