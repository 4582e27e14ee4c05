/* The stack of screens, with screens that note each call that they get. */
#include "toy/toy_console.h"

static ShortText calls;

static void note(const char *call) { calls = text_format("%s%s ", calls.text, call); }

/* Checks the calls since the last check. */
static void assert_calls(const char *expected) {
    assert_string_equal(calls.text, expected);
    calls = (ShortText){""};
}

static Console *open_console(void) {
    calls = (ShortText){""};
    return console_open_small("screens");
}

static void enter_map(Shell *shell) { note("+map"); }
static void leave_map(Shell *shell) { note("-map"); }
static void enter_shop(Shell *shell) { note("+shop"); }
static void leave_shop(Shell *shell) { note("-shop"); }
static void update_map(Shell *shell, double seconds) { note("update-map"); }
static void draw_map(Shell *shell) { note("map"); }
static void draw_map_backdrop(Shell *shell) { note("backdrop"); }
static void draw_cover(Shell *shell) { note("cover"); }

static const Screen MAP = {"map", .state_size = sizeof(int), .enter = enter_map,
                           .leave = leave_map};
static const Screen SHOP = {"shop",
                            .state_size = sizeof(int),
                            .keeps_state = true,
                            .enter = enter_shop,
                            .leave = leave_shop,
                            .back = screen_pop};

TEST(screens_are_pushed_and_popped_in_order_and_the_first_stays) {
    Console *console = open_console();
    Shell *shell = console->shell;
    screen_push(shell, &MAP);
    screen_push(shell, &SHOP);
    assert_ptr_equal(screen_top(shell), &SHOP);
    screen_pop(shell);
    assert_ptr_equal(screen_top(shell), &MAP);
    assert_calls("+map +shop -shop ");
    screen_push(shell, &SHOP);
    screen_pop_to_first(shell);
    screen_pop(shell);
    assert_ptr_equal(screen_top(shell), &TITLE_SCREEN);
    assert_calls("+shop -shop -map ");
    screen_push(shell, &MAP);
    console_close(console);
    assert_calls("+map -map ");
}

TEST(going_to_a_screen_pops_back_to_it_or_else_replaces_all_but_the_first) {
    Console *console = open_console();
    Shell *shell = console->shell;
    int *number = screen_push(shell, &MAP);
    *number = 7;
    screen_push(shell, &SHOP);
    screen_go(shell, &MAP);
    assert_calls("+map +shop -shop ");
    assert_int_equal(*(int *)screen_state(shell, &MAP), 7);
    screen_go(shell, &SHOP);
    assert_calls("-map +shop ");
    screen_pop(shell);
    assert_ptr_equal(screen_top(shell), &TITLE_SCREEN);
    console_close(console);
}

TEST(a_screens_state_is_its_own_and_starts_zeroed_unless_it_keeps_it) {
    Console *console = open_console();
    Shell *shell = console->shell;
    assert_null(screen_state(shell, &MAP));
    for (int visit = 0; visit < 3; visit++) {
        int *map = screen_push(shell, &MAP), *shop = screen_push(shell, &SHOP);
        assert_true(screen_state(shell, &MAP) == map && screen_state(shell, &SHOP) == shop);
        assert_true(*map == 0 && *shop == visit);
        *map = 99;
        ++*shop;
        screen_pop_to_first(shell);
        assert_true(!screen_state(shell, &MAP) && !screen_state(shell, &SHOP));
        console_wait(console, 2);
    }
    console_close(console);
}

TEST(only_the_top_screen_runs_and_an_overlay_has_the_nearest_backdrop_behind_it) {
    static const Screen BELOW = {"below", .update = update_map, .draw = draw_map,
                                 .draw_backdrop = draw_map_backdrop};
    static const Screen OVERLAY = {"overlay", .is_overlay = true, .draw = draw_cover};
    static const Screen OPAQUE = {"opaque", .draw = draw_cover};
    static const struct {
        const Screen *pushed;
        const char *calls;
    } STEPS[] = {{&BELOW, "update-map map "},
                 {&OVERLAY, "backdrop cover "},
                 {&OVERLAY, "backdrop cover "},
                 {&OPAQUE, "cover "}};
    Console *console = open_console();
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        screen_push(console->shell, STEPS[i].pushed);
        shell_update(console->shell, 1.0 / 60);
        shell_draw(console->shell);
        assert_calls(STEPS[i].calls);
    }
    console_close(console);
}

static const Screen FLEETING;

static void pop_and_read_state(Shell *shell, double seconds) {
    const ShortText *own = screen_state(shell, &FLEETING);
    screen_pop(shell);
    note(own->text);
}

static const Screen FLEETING = {"fleeting", .state_size = sizeof(ShortText),
                                .update = pop_and_read_state, .draw = draw_cover};

TEST(a_screen_that_pops_itself_can_use_its_state_until_its_callback_returns) {
    Console *console = open_console();
    *(ShortText *)screen_push(console->shell, &FLEETING) = text_format("intact");
    console_wait(console, 40);
    assert_calls("intact ");
    assert_ptr_equal(screen_top(console->shell), &TITLE_SCREEN);
    console_close(console);
}

static void fill_doors(const Shell *shell, Menu *menu) {
    menu_add(menu, (MenuItem){"Map", .opens = &MAP});
    menu_add(menu, (MenuItem){"Shop", .opens = &SHOP});
}

TEST(a_menu_item_pushes_the_screen_that_it_opens_and_escape_calls_back) {
    static const Screen DOORS = {"doors", .fill_menu = fill_doors};
    Console *console = open_console();
    screen_push(console->shell, &DOORS);
    console_wait(console, 60);
    console_choose(console, "Shop");
    assert_ptr_equal(screen_top(console->shell), &SHOP);
    assert_true(screen_seconds(console->shell) < 0.1);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(screen_top(console->shell), &DOORS);
    assert_calls("+shop -shop ");
    console_close(console);
}

static void open_map(Shell *shell) { screen_push(shell, &MAP); }
static void open_shop(Shell *shell) { screen_push(shell, &SHOP); }

TEST(a_click_on_a_row_chooses_it_and_one_beside_the_menu_does_nothing) {
    Console *console = console_open_small("click");
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_click(console, vec(5, SCREEN_CENTRE.y));
    assert_ptr_equal(screen_top(console->shell), &PAUSE_SCREEN);
    console_click(console, vec(SCREEN_CENTRE.x, SCREEN_CENTRE.y + 10)); /* the third of five rows */
    assert_ptr_equal(screen_top(console->shell), &SETTINGS_SCREEN);
    console_close(console);
}

TEST(a_menu_is_on_the_same_row_after_a_screen_has_covered_it) {
    Console *console = open_console();
    console_choose(console, "Settings");
    assert_int_equal(menu_selected(console->shell), 0);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_tap(console, SDL_SCANCODE_RETURN);
    assert_ptr_equal(screen_top(console->shell), &SETTINGS_SCREEN);
    console_close(console);
}

static void note_key(Shell *shell, MenuKey key) { note(key == MENU_LEFT ? "left" : "other"); }
static void note_click(Shell *shell, Vec2 point) {
    note(text_format("%.0f,%.0f", point.x, point.y).text);
}

TEST(a_screen_with_no_menu_gets_the_menu_keys_and_clicks) {
    static const Screen BOARD = {"board", .press = note_key, .click = note_click};
    Console *console = open_console();
    screen_push(console->shell, &BOARD);
    console_tap(console, SDL_SCANCODE_A);
    console_tap(console, SDL_SCANCODE_X);
    console_click(console, vec(30, 40));
    assert_calls("left 30,40 ");
    console_close(console);
}

static void draw_own_panel(Shell *shell, const Menu *menu, Box panel) { note("panel"); }
static void draw_own_cursor(Shell *shell, Box row) { note("cursor"); }
static void draw_other_cursor(Shell *shell, Box row) { note("other"); }

TEST(a_menu_has_the_style_that_names_its_screen_and_is_idle_once_it_has_stopped_moving) {
    static const MenuStyle STYLES[] = {{"pause, settings", draw_own_panel, NULL, draw_own_cursor},
                                       {NULL, draw_own_panel, NULL, draw_other_cursor}};
    Console *console = open_console();
    Shell *shell = console->shell;
    GameApp styled = APP;
    styled.menu_styles = STYLES;
    console->app.game_app = &styled;
    shell_draw(shell);
    screen_push(shell, &SETTINGS_SCREEN);
    shell_draw(shell);
    assert_calls("panel other panel cursor ");
    assert_false(shell_is_idle(shell));
    console_wait(console, 30);
    assert_true(shell_is_idle(shell));
    console_tap(console, SDL_SCANCODE_DOWN);
    assert_false(shell_is_idle(shell));
    console_wait(console, 30);
    assert_true(shell_is_idle(shell));
    console_close(console);
}

TEST(a_wipe_acts_once_when_it_has_closed_and_ignores_a_second_meanwhile) {
    Console *console = open_console();
    screen_wipe(console->shell, open_map);
    console_wait(console, 5);
    screen_wipe(console->shell, open_shop);
    assert_calls("");
    console_wait(console, 90);
    assert_calls("+map ");
    console_close(console);
}
