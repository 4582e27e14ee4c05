/* Online play in the window. It runs in real time, so the tests wait for things to happen and do
 * not time them. */
#include "game/game.h"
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
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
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
