/* Online play in the shell. It runs in real time, so it waits for things and does not time them. */
#include "game/game.h"
#include "online/app/online.h"
#include "support/console.h"
#include "venue.h"

static void pump(Console *console, Venue *venue) {
    if (venue) venue_run(venue, 0.004);
    SDL_Delay(3);
    console_wait(console, 1);
}

#define AWAIT(condition, console, venue)                                                           \
    for (int tries = 0; !(condition); tries++, pump(console, venue))                               \
    assert_that(tries < 5000, "never: %s", #condition)

static void type(Console *console, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    snprintf(event.text.text, sizeof event.text.text, "%.30s", text);
    screen_top(console->shell)
        ->handle_event(console->shell, &event); /* sdl2-compat cannot queue text */
    console_tap(console, SDL_SCANCODE_S);       /* which would move down on any other row */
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
    assert_string_equal(screen_top(console->shell)->name, "party");
}

TEST(a_guest_types_where_to_go_and_is_told_why_it_cannot_get_in) {
    Venue *venue = venue_open((VenueSetup){0});
    Console *console = console_open("guest");
    Shell *shell = console->shell;
    join_by_menu(console, venue->relay.port, "wrong");
    AWAIT(screen_top(shell) == &TITLE_SCREEN, console, venue);
    assert_string_equal(shell->notice.text.text, "the join code is wrong");

    /* The server's level is in a folder that the guest has not named. */
    join_by_menu(console, venue->relay.port, VENUE_CODE);
    AWAIT(screen_top(shell) == &TITLE_SCREEN, console, venue);
    assert_non_null(strstr(shell->notice.text.text, "'level.tmx', which is not among yours"));
    assert_int_equal(shell->exit_status, STATUS_CHECK_FAILED);
    console_close(console);
    venue_close(venue);
}

TEST(the_host_plays_on_behind_its_menu_and_the_last_exit_leads_to_the_ending) {
    Console *console = console_open_small("host");
    Shell *shell = console->shell;
    assert_true(party_host(shell, &(HostOptions){app_first_level(&console->app), "127.0.0.1"}));
    AWAIT(shell->renderer.own_player == 1, console, NULL);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    assert_string_equal(screen_top(shell)->name, "party pause");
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
    assert_true(
        party_host(shell, &(HostOptions){console_path(console, "online.tmx"), "127.0.0.1"}));
    AWAIT(shell->renderer.own_player == 1, console, NULL);
    console_write(console, text_format("assets/levels/%s", GAME.first_level).text,
                  console_small_level("<object type='coin'/>").text);
    console_wait(console, 60);
    assert_string_equal(shell->play.title.text, "online");
    console_close(console);
}
