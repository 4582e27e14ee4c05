/* The dungeon in the shell: the hub, saving, coming back, dying and winning. */
#include "dungeon/layout/save.h"
#include "dungeon/level/build.h"
#include "dungeon_console.h"
#include "game/entities/player.h"
#include "sim/snapshot.h"

static Path save_path(const Console *console) {
    return console_path(console, "user/dungeon/1-west.wing");
}

static Console *open_west(const char *name, const Screen *expected) {
    Console *console = console_open_small(name);
    open_seed_1(console);
    enter_wing(console, "west", expected);
    return console;
}

static Wing saved(const Console *console) {
    Wing wing;
    assert_true(save_read(&wing, save_path(console).text, &(Problems){0}));
    return wing;
}

static uint64_t hash_layout(const Wing *wing) {
    uint64_t hash = 0;
    for (const WingRoom *room = wing->rooms.items; room < wing->rooms.items + wing->rooms.count;
         room++)
        hash = hash_int(hash_int(hash_int(hash_bits(hash, room->open), room->name.id), room->at.x),
                        room->at.y);
    return hash;
}

TEST(a_wing_comes_back_from_its_save_though_its_seed_now_grows_another) {
    Console *console = open_west("return", &DUNGEON_SCREEN);
    Entity *coin = find(console, "coin", "");
    int id = entity_object(world_of(console), coin)->id, room = id / IDS_PER_ROOM - 1;
    uint64_t layout = hash_layout(wing_of(console));
    go_to(console, coin);
    assert_false(coin->alive);
    console_write(console, "assets/dungeon/dungeon.ini", "[west]\nroom_count = 3\nrooms = ruin\n");
    console_close(console);

    console = open_west("return", &DUNGEON_SCREEN);
    assert_int_equal(hash_layout(wing_of(console)), layout);
    assert_true(wing_of(console)->rooms.items[room].is_visited);
    assert_false(wing_of(console)->rooms.items[wing_of(console)->rooms.count - 1].is_visited);
    assert_null(world_placed(world_of(console), id));

    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_choose(console, "Back to the hub");
    enter_wing(console, "west", &DUNGEON_SCREEN);
    assert_int_equal(hash_layout(wing_of(console)), layout);
    assert_string_equal(console->shell->notice.text.text, "");
    console_close(console);
}

TEST(the_map_fills_in_as_rooms_are_visited) {
    Console *console = open_west("map", &DUNGEON_SCREEN);
    console_tap(console, SDL_SCANCODE_F5);
    uint64_t before = console_picture(console);
    assert_int_equal(console_picture(console), before);
    wing_of(console)->rooms.items[1].is_visited = true;
    assert_int_not_equal(console_picture(console), before);
    console_close(console);
}

TEST(a_wing_that_is_built_again_keeps_its_title) {
    Console *console = open_west("title", &DUNGEON_SCREEN);
    const Level *before = console->shell->play.session.level;
    tuning_pin(&console->app.tuning, "world.tick_rate=120", NO_LOCATION, &console->app.problems);
    reload_apply_tuning(console->shell);
    assert_ptr_not_equal(console->shell->play.session.level, before);
    assert_string_equal(console->shell->play.title.text, "The Old Mine");
    console_close(console);
}

TEST(dying_makes_the_wing_anew_at_once) {
    Console *console = open_west("death", &DUNGEON_SCREEN);
    uint64_t layout = hash_layout(wing_of(console));
    player_kill(world_player(world_of(console), 0), world_of(console));
    console_wait(console, 2);
    Wing next = saved(console);
    assert_true(hash_layout(&next) != layout && next.wins == 0 && !next.rooms.items[0].is_visited);

    console_key(SDL_SCANCODE_F8, true); /* too late to rewind */
    console_wait(console, 20);
    console_key(SDL_SCANCODE_F8, false);
    assert_true(player_is_dead(world_player(world_of(console), 0)));
    console_wait_for(console, &WING_END_SCREEN);
    assert_true(player_is_dead(world_player(world_of(console), 0)));
    console_choose(console, "Enter the new wing");
    console_wait_for(console, &DUNGEON_SCREEN);
    assert_int_equal(hash_layout(wing_of(console)), hash_layout(&next));
    wing_free(&next);
    console_close(console);
}

TEST(the_boss_room_has_its_own_tune_and_the_hub_counts_a_win) {
    Console *console = open_west("win", &DUNGEON_SCREEN);
    assert_string_equal(console->shell->play.music.text, "mine");
    go_to(console, find(console, "exit", ""));
    assert_string_equal(console->shell->play.music.text, "boss");
    console_wait_for(console, &WING_END_SCREEN);
    console_choose(console, "Back to the hub");
    console_wait_for(console, &DUNGEON_SCREEN);
    WingSummary summary = dungeon_mode_of(console->shell)->run.wings[SIDE_WEST];
    assert_true(summary.wins == 1 && summary.visited == 0);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_choose(console, "Back to the title");
    console_wait_for(console, &TITLE_SCREEN);
    assert_int_equal(console->shell->screens.open.count, 1);
    console_close(console);
}

static void assert_left_alone(const char *name, const char *why) {
    Console *console = console_open_small(name);
    Path path = save_path(console);
    uint64_t stamp = os_stamp(path.text);
    open_seed_1(console);
    if (strstr(why, "damaged")) {
        console_wait_for(console, &DAMAGED_RUN_SCREEN);
        console_choose(console, "Go on");
    }
    enter_wing(console, "west", &WING_ERROR_SCREEN);
    assert_non_null(strstr(dungeon_mode_of(console->shell)->load_error.text, why));
    console_choose(console, "Back to the hub");
    enter_wing(console, "west", &WING_ERROR_SCREEN);
    assert_int_equal(os_stamp(path.text), stamp);

    console_choose(console, "grow a new one");
    console_wait_for(console, &DUNGEON_SCREEN);
    assert_true(os_is_file(console_path(console, "user/dungeon/1-west.wing.kept-1").text));
    console_close(console);
}

TEST(a_damaged_save_is_left_alone_until_the_player_sets_it_aside) {
    Console *console = console_open_small("damaged");
    console_write(console, "user/dungeon/1-west.wing", "WING and then nonsense");
    console_close(console);
    assert_left_alone("damaged", "1-west.wing: the saved wing is damaged");
}

TEST(a_save_whose_room_is_gone_says_so_and_is_kept) {
    Console *console = open_west("gone", &DUNGEON_SCREEN);
    Path room = path_join("", build_map_of(world_of(console)->level, 1)->path);
    assert_true(text_starts_with(room.text, os_real_path(console->folder.text).text) ||
                text_starts_with(room.text, console->folder.text));
    console_close(console);
    assert_int_equal(remove(room.text), 0);
    assert_left_alone("gone", "which is no longer in");
}

TEST(a_restart_with_new_code_stays_in_the_wing_and_does_not_count_a_death_twice) {
    Console *console = open_west("restart", &DUNGEON_SCREEN);
    int tick = world_of(console)->state.tick;
    CONSOLE_RESTART(console, "restart");
    assert_true(world_of(console)->state.tick == tick && wing_of(console)->rooms.count > 0);
    player_kill(world_player(world_of(console), 0), world_of(console));
    console_wait(console, 2);
    CONSOLE_RESTART(console, "restart");
    console_wait(console, 5);
    Wing next = saved(console);
    assert_true(next.seed == wing_of(console)->seed && next.seed != 1);
    wing_free(&next);
    console_close(console);
}

TEST(leaving_a_wing_and_going_back_in_heals_no_one) {
    Console *console = open_west("hurt", &DUNGEON_SCREEN);
    Entity *player = world_player(world_of(console), 0);
    int full = player->health;
    hit_apply(world_of(console), &(Hit){.target = player->handle, .damage = 1});
    console_wait(console, 2);
    console_close(console);

    console = open_west("hurt", &DUNGEON_SCREEN);
    assert_int_equal(world_player(world_of(console), 0)->health, full - 1);
    console_close(console);
}

TEST(two_copies_in_one_wing_merge_what_they_have_done) {
    Console *console = open_west("twice", &DUNGEON_SCREEN);
    Wing other = saved(console);
    int last = other.rooms.count - 1;
    wing_empty_room(&other, world_of(console), last);
    int enemies = other.rooms.items[last].gone.count - wing_count_left(world_of(console), last);
    Bytes bytes = save_encode(&other, &other.arena);
    test_bytes("twice/user/dungeon/1-west.wing", bytes.data, bytes.size);
    Entity *coin = find(console, "coin", "");
    int room = wing_room_at(wing_of(console), world_of(console), coin->body.position);
    go_to(console, coin);

    Wing both = saved(console);
    assert_true(both.rooms.items[room].is_visited && both.rooms.items[last].is_cleared);
    assert_int_equal(both.rooms.items[last].gone.count, enemies);
    assert_false(os_is_file(console_path(console, "user/dungeon/1-west.wing.kept-1").text));
    wing_free(&other);
    wing_free(&both);
    console_close(console);
}

TEST(a_coin_that_a_rewind_puts_back_is_in_the_save_again) {
    Console *console = open_west("rewound", &DUNGEON_SCREEN);
    World *world = world_of(console);
    Entity *coin = find(console, "coin", "");
    int room = wing_room_at(wing_of(console), world, coin->body.position);
    Snapshot before = {0};
    snapshot_save(&before, world);
    go_to(console, coin);
    assert_true(wing_of(console)->rooms.items[room].gone.count > 0);
    snapshot_restore(&before, world);
    snapshot_free(&before);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    Wing wing = saved(console);
    assert_int_equal(wing.rooms.items[room].gone.count, 0);
    wing_free(&wing);
    console_close(console);
}
