/* An LDtk project in the running game: its saved files are taken in, and it keeps best times. */
#include "toy/toy_console.h"

enum { SECOND = 60 };

#define START "{'__identifier': 'player', 'px': [40, 200]},"
#define EXIT "{'__identifier': 'exit', 'px': [120, 200]},"
#define SPRING "{'__identifier': 'spring', 'px': [10, 200]},"

/* Writes JSON that is given with single quotes, and waits until it has been noticed. */
static void save(Console *console, const char *name, ShortText json) {
    for (char *quote = json.text; (quote = strchr(quote, '\''));) *quote = '"';
    console_write(console, text_format("assets/levels/%s", name).text, json.text);
    console_wait(console, SECOND / 2);
}

/* The floor is an entity, and the last in the list. */
static void save_level(Console *console, const char *name, const char *entities) {
    save(console, name,
         text_format("{'layerInstances': [{'__type': 'Entities', 'entityInstances': [%s"
                     "{'__identifier': 'solid', 'px': [0, 200], 'width': 160, 'height': 16}]}]}",
                     entities));
}

/* Two levels, each in its own file. They touch if the second is at x = 160. */
static void save_project(Console *console, int second_x) {
    save(console, "p.ldtk",
         text_format("{'jsonVersion': '1.5.3', 'defs': {}, 'levels': ["
                     "{'identifier': 'West', 'pxWid': 160, 'pxHei': 240,"
                     " 'externalRelPath': 'p/West.ldtkl'},"
                     "{'identifier': 'East', 'pxWid': 160, 'pxHei': 240, 'worldX': %d,"
                     " 'externalRelPath': 'p/East.ldtkl'}]}",
                     second_x));
}

static void start(Console *console, const char *address) {
    assert_true(console_start_level(console, console_path(console, address).text));
    console_wait(console, SECOND / 2);
}

static Console *open_project(const char *name, int second_x) {
    Console *console = console_open_small(name);
    save_project(console, second_x);
    save_level(console, "p/West.ldtkl", START);
    save_level(console, "p/East.ldtkl", EXIT);
    return console;
}

static const Level *level_of(const Console *console) { return play_world(console->shell)->level; }

static void hold_right(Console *console, int frames) {
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait(console, frames);
    console_key(SDL_SCANCODE_RIGHT, false);
    console_wait(console, SECOND);
}

TEST(a_saved_level_file_is_taken_in_and_a_broken_one_is_shown_until_it_is_mended) {
    Console *console = open_project("ldtk_level", 160);
    const char *trouble = console->shell->notice.lasting.text;
    start(console, "assets/levels/p.ldtk");
    hold_right(console, 10);
    double x = console_body(console, 0)->position.x;

    save(console, "p/West.ldtkl", text_format("{'layerInstances': ["));
    assert_non_null(strstr(trouble, "West.ldtkl"));
    save_level(console, "p/West.ldtkl", START SPRING);
    assert_true(!*trouble && level_has_class(level_of(console), "spring"));
    assert_near(console_body(console, 0)->position.x, x, 0);
    console_close(console);
}

TEST(a_neighbour_that_is_moved_and_edited_can_be_entered_as_it_was_saved) {
    Console *console = open_project("ldtk_neighbour", 900);
    start(console, "assets/levels/p.ldtk");
    hold_right(console, 2 * SECOND);
    assert_string_equal(level_own_name(level_of(console)).text, "West");

    save_project(console, 160);
    save_level(console, "p/East.ldtkl", EXIT "{'__identifier': 'coin', 'px': [80, 20]},");
    hold_right(console, SECOND / 3);
    assert_string_equal(level_own_name(level_of(console)).text, "East");
    assert_true(level_has_class(level_of(console), "coin"));
    console_close(console);
}

static Results finish(Console *console, const char *address, int delay) {
    start(console, address);
    console_wait(console, delay);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait_for(console, &RESULTS_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, false);
    return *console_results(console);
}

static void assert_best_time_is_kept(const char *name, const char *address) {
    Console *console = open_project(name, 160);
    assert_true(finish(console, address, 0).is_best);
    console_close(console);

    console = console_open_small(name);
    Results slower = finish(console, address, SECOND);
    assert_false(slower.is_best);
    assert_non_null(strstr(slower.against_ghost.text, "behind"));
    console_close(console);

    console = console_open_small(name);
    save_level(console, "p/East.ldtkl", "{'__identifier': 'exit', 'px': [140, 200]},");
    assert_true(finish(console, address, SECOND).is_best);
    console_close(console);
}

TEST(a_projects_best_time_and_ghost_are_kept_until_one_of_its_levels_changes) {
    assert_best_time_is_kept("ldtk_best", "assets/levels/p.ldtk");
    assert_best_time_is_kept("ldtk_best_of_level", "assets/levels/p.ldtk:West");
}
