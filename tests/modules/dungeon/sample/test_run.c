/* A run in the shell: its seed, what is carried through it, and its results. */
#include <time.h>

#include "dungeon_console.h"
#include "game/entities/player.h"

static Entity *hero_of(const Console *console) { return world_player(world_of(console), 0); }
static uint64_t seed_of(const Console *console) {
    return dungeon_mode_of(console->shell)->run.seed;
}

static void go_to_hub(Console *console) {
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_choose(console, "Back to the hub");
    console_wait_for(console, &DUNGEON_SCREEN);
}

static void go_to_title(Console *console) {
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_choose(console, "Back to the title");
    console_wait_for(console, &TITLE_SCREEN);
}

static void choose_run(Console *console, const char *label) {
    console_choose(console, "Dungeon");
    console_choose(console, label);
    console_wait_for(console, &DUNGEON_SCREEN);
}

TEST(a_new_run_has_a_new_seed_and_the_days_is_its_date) {
    Console *console = console_open_small("seeds");
    choose_run(console, "New run");
    uint64_t first = seed_of(console);
    go_to_title(console);
    choose_run(console, "New run");
    assert_true(seed_of(console) != first && seed_of(console) < 1000000000);
    go_to_title(console);
    char before[16], after[16];
    strftime(before, sizeof before, "%Y%m%d", gmtime(&(time_t){time(NULL)}));
    choose_run(console, "Seed of the day");
    strftime(after, sizeof after, "%Y%m%d", gmtime(&(time_t){time(NULL)}));
    assert_true(text_is(seed_text(seed_of(console)).text, before) ||
                text_is(seed_text(seed_of(console)).text, after));
    console_close(console);
}

TEST(a_seed_is_typed_with_keys_or_with_a_pad) {
    Console *console = console_open_small("typing");
    console_choose(console, "Dungeon");
    console_choose(console, "Type a seed");
    const SDL_Scancode keys[] = {SDL_SCANCODE_4,         SDL_SCANCODE_0,    SDL_SCANCODE_7,
                                 SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_KP_9, SDL_SCANCODE_KP_0,
                                 SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++) console_tap(console, keys[i]);
    console_wait_for(console, &DUNGEON_SCREEN);
    assert_int_equal(seed_of(console), 4090);
    go_to_title(console);

    console_plug_in(console);
    console_choose(console, "Dungeon");
    console_choose(console, "Type a seed");
    console_press(console, SDL_CONTROLLER_BUTTON_B);
    assert_ptr_equal(screen_top(console->shell), &RUN_MENU_SCREEN);
    console_choose(console, "Type a seed");
    console_press(console, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    console_press(console, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    console_press(console, SDL_CONTROLLER_BUTTON_DPAD_UP);
    console_press(console, SDL_CONTROLLER_BUTTON_A);
    console_wait_for(console, &DUNGEON_SCREEN);
    assert_int_equal(seed_of(console), 19);
    console_close(console);
}

/* Takes an upgrade, and gets 7 coins, a weapon and a wound. Returns the upgrades that it then has.
 */
static ShortText gather(Console *console) {
    player_belongings(hero_of(console))->coins = 100;
    go_to(console, find(console, "upgrade", ""));
    console_tap(console, SDL_SCANCODE_UP);
    *player_belongings(hero_of(console)) = (Belongings){.coins = 7, .weapon = "rocket", .ammo = 3};
    hero_of(console)->health = 1;
    const Lasting *lasting = world_lasting(world_of(console));
    assert_string_not_equal(lasting->upgrades, "");
    return text_format("%s", lasting->upgrades);
}

static void assert_has(const Console *console, ShortText upgrade, int coins, bool is_hurt) {
    const Belongings *has = player_belongings(hero_of(console));
    assert_true(world_has_upgrade(world_of(console), upgrade.text));
    assert_true(has->coins == coins && text_is(has->weapon, "rocket") && has->ammo == 3);
    assert_int_equal(hero_of(console)->health, is_hurt ? 1 : GAME.full_health(world_of(console)));
}

TEST(what_is_carried_goes_to_the_hub_to_another_wing_and_through_quitting) {
    Console *console = console_open_small("carried");
    open_seed_1(console);
    enter_wing(console, "west", &DUNGEON_SCREEN);
    ShortText upgrade = gather(console);
    go_to_hub(console);
    assert_has(console, upgrade, 7, true);
    enter_wing(console, "north", &DUNGEON_SCREEN);
    assert_has(console, upgrade, 7, true);
    player_belongings(hero_of(console))->coins = 8;
    console_close(console);

    console = console_open_small("carried");
    choose_run(console, "Continue");
    enter_wing(console, "west", &DUNGEON_SCREEN);
    assert_has(console, upgrade, 8, true);
    console_close(console);
}

TEST(a_death_costs_the_coins_and_nothing_else) {
    Console *console = console_open_small("loss");
    open_seed_1(console);
    enter_wing(console, "east", &DUNGEON_SCREEN);
    ShortText upgrade = gather(console);
    player_kill(hero_of(console), world_of(console));
    console_wait_for(console, &WING_END_SCREEN);
    console_choose(console, "Enter the new wing");
    console_wait_for(console, &DUNGEON_SCREEN);
    assert_has(console, upgrade, 0, false);
    assert_int_equal(run_totals(&dungeon_mode_of(console->shell)->run).deaths, 1);
    console_close(console);
}

TEST(a_run_whose_saves_cannot_be_written_goes_on_in_memory) {
    Console *console = console_open_small("unwritable");
    console_write(console, "user/dungeon", "a file where the folder should be");
    open_seed_1(console);
    enter_wing(console, "east", &DUNGEON_SCREEN);
    go_to(console, find(console, "exit", ""));
    console_wait_for(console, &WING_END_SCREEN);
    console_choose(console, "Enter the new wing");
    console_wait_for(console, &DUNGEON_SCREEN);
    assert_true(wing_of(console)->wins == 1 && wing_of(console)->seed != 1);
    go_to_hub(console);
    assert_int_equal(run_totals(&dungeon_mode_of(console->shell)->run).wins, 1);
    console_close(console);
}

/* Wins each wing after waiting in it. Returns the run's time. */
static double win_run(Console *console, int frames) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        enter_wing(console, SIDE_NAMES[side], &DUNGEON_SCREEN);
        assert_int_equal(wing_room_variant(wing_of(console), 1).danger, 1 + 2 * side);
        console_wait(console, frames);
        go_to(console, find(console, "exit", ""));
        console_wait_for(console, side < SIDE_COUNT - 1 ? &WING_END_SCREEN : &RUN_RESULTS_SCREEN);
        if (side < SIDE_COUNT - 1) console_choose(console, "Back to the hub");
    }
    return run_totals(&dungeon_mode_of(console->shell)->run).seconds;
}

TEST(the_fourth_win_ends_the_run_and_only_a_faster_one_is_a_new_best) {
    Console *console = console_open_small("results");
    Shell *shell = console->shell;
    open_seed_1(console);
    double first = win_run(console, 0);
    assert_true(first > 2 && dungeon_mode_of(shell)->is_best_run);
    console_choose(console, "Another run");
    console_wait_for(console, &RUN_MENU_SCREEN);
    Menu menu = menu_current(shell);
    assert_string_equal(menu.items.items[0].label, "New run");
    arena_free(&menu.arena);
    console_choose(console, "Type a seed");
    console_tap(console, SDL_SCANCODE_1);
    console_tap(console, SDL_SCANCODE_RETURN);
    console_choose(console, "Start it again");
    assert_near(win_run(console, 15), first + 1, 0.1);
    assert_false(dungeon_mode_of(shell)->is_best_run);
    assert_true(os_is_file(console_path(console, "user/dungeon/1-west.wing.kept-1").text));
    Plans plans = dungeon_mode_of(shell)->plans;
    console_close(console);

    console = console_open_small("results");
    assert_near(dungeon_best_time(console->shell, &plans, NULL), first, 0.001);
    assert_near(dungeon_best_time(console->shell, &plans, &(uint64_t){1}), first, 0.001);
    assert_near(dungeon_best_time(console->shell, &plans, &(uint64_t){2}), 0, 0);
    plans.of[SIDE_EAST].room_count++;
    assert_near(dungeon_best_time(console->shell, &plans, NULL), 0, 0);
    console_close(console);
}
