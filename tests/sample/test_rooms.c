/* Going from room to room, and what lasts. */
#include "game/entities/player_state.h"
#include "rooms_fixture.h"

#define PASSAGE(id, x, name, to, at)                                                               \
    THING(id, "passage", x, "name='" name "'" PROPERTIES(SET("to", to) SET("at", at)))

static int coins_of(const Console *console) { return player_belongings(hero_of(console))->coins; }

static const Lasting *lasting_of(const Console *console) {
    return world_lasting(world_of(console));
}

TEST(a_jump_and_a_dash_over_an_edge_go_exactly_as_in_one_room) {
    Console *console = console_open_small("edge");
    write_room(console, "a", FLOOR START);
    write_room(console, "b", FLOOR);
    write_world(console, "ab");
    console_write(console, "assets/levels/wide.tmx",
                  "<map width='40' height='10' tilewidth='16' tileheight='16'><objectgroup>" START
                  "<object type='solid' y='144' width='640' height='16'/></objectgroup></map>");
    for (int run_up = 80; run_up < 115; run_up += 5) {
        Vec2 ends[2];
        for (int is_split = 0; is_split < 2; is_split++) {
            start(console, is_split ? "w.world" : "wide.tmx");
            for (int tick = 0; tick < run_up + 45; tick++) {
                unsigned buttons = BUTTON_RIGHT | (tick > run_up ? BUTTON_JUMP : 0) |
                                   (tick > run_up + 15 ? BUTTON_DASH : 0);
                session_tick(&console->shell->play.session,
                             (Input[MAX_PLAYERS]){{(uint16_t)buttons}});
            }
            ends[is_split] = hero_of(console)->body.position;
        }
        assert_true(is_in(console, "b"));
        assert_near(ends[1].x + 320, ends[0].x, 1e-9);
        assert_near(ends[1].y, ends[0].y, 1e-9);
    }
    console_close(console);
}

TEST(a_swing_over_an_edge_leaves_the_sword_ready_for_the_next) {
    Console *console = console_open_small("swing");
    write_room(console, "a", FLOOR START);
    write_room(console, "b", FLOOR);
    write_world(console, "ab");
    set_tuning(console, "shot.cut.detect=swing");
    set_tuning(console, "melee.attack=cut");
    Session *session = &console->shell->play.session;
    for (int run_up = 70; run_up < 115; run_up += 3) {
        start(console, "w.world");
        for (int tick = 0; tick <= 200; tick++) {
            unsigned buttons = BUTTON_RIGHT | (tick == run_up || tick == 200 ? BUTTON_FIRE : 0);
            session_tick(session, (Input[MAX_PLAYERS]){{(uint16_t)buttons}});
        }
        const Player *player = entity_view(hero_of(console));
        assert_true(is_in(console, "b"));
        assert_int_equal(player->melee.timer.phase, MELEE_WIND_UP);
        assert_true(player->melee.kind && !player->melee.queued_kind);
    }
    console_close(console);
}

TEST(the_next_rooms_wall_stops_a_player_and_so_does_an_edge_with_no_room) {
    Console *console = console_open_small("wall");
    write_room(console, "a", FLOOR START);
    write_room(console, "b", FLOOR "<object type='solid' width='16' height='160'/>");
    write_room(console, "c", FLOOR);
    write_world(console, " ab/c");
    start(console, "w.world");
    hold_for(console, BUTTON_RIGHT, 200);
    assert_true(is_in(console, "a"));
    assert_near(hero_of(console)->body.position.x, 314, 0.01);
    hold_for(console, BUTTON_LEFT, 250);
    assert_near(hero_of(console)->body.position.x, 6, 0.01);
    console_close(console);
}

TEST(a_fall_goes_on_below_and_a_death_before_landing_goes_back_a_room) {
    Console *console = console_open_small("fall");
    write_room(console, "a",
               START
               "<object type='solid' y='144' width='150' height='16'/>" THING(1, "coin", 130, ">"));
    write_room(console, "b", "<object type='hazard' y='150' width='320' height='10'/>");
    write_world(console, "a/b");
    start(console, "w.world");
    go_to(console, BUTTON_RIGHT, "b");
    assert_true(hero_of(console)->body.velocity.y > 100 && !player_is_dead(hero_of(console)));
    go_to(console, 0, "a");
    assert_true(hero_of(console)->body.position.x == 100 && coins_of(console) == 1 &&
                player_deaths(hero_of(console)) == 1);
    assert_attempt_replays(console);
    console_close(console);
}

TEST(a_passage_leads_both_ways_and_appearing_on_it_does_not_trigger_it) {
    Console *console = console_open_small("passage");
    write_room(console, "a",
               FLOOR START THING(1, "coin", 130, ">") PASSAGE(2, 200, "front", "house.tmx", "mat"));
    write_room(console, "b", FLOOR);
    write_room(console, "house", FLOOR PASSAGE(1, 50, "mat", "a.tmx", "front") SPIKES(100));
    write_world(console, "ab");
    start(console, "w.world");
    go_to(console, BUTTON_RIGHT, "house");
    hold_for(console, 0, 60);
    assert_true(is_in(console, "house") && hero_of(console)->body.position.x == 50);
    assert_true(screen_top(console->shell) == &LEVEL_SCREEN);
    assert_string_equal(console->shell->play.music.text, "meadow");
    hold_for(console, BUTTON_RIGHT, 40);
    hold_for(console, 0, 90); /* it dies, and respawns on the passage */
    assert_true(is_in(console, "house") && player_deaths(hero_of(console)) == 1);
    hold_for(console, BUTTON_RIGHT, 14);
    go_to(console, BUTTON_LEFT, "a");
    assert_true(coins_of(console) == 1 && !world_placed(world_of(console), 1)->alive);
    go_to(console, BUTTON_RIGHT, "b"); /* the house has led back into the world */
    assert_attempt_replays(console);
    console_close(console);
}

TEST(a_key_opens_a_door_in_another_room_which_stays_open_and_an_ability_stays_found) {
    Console *console = console_open_small("key");
    write_room(console, "a",
               FLOOR START THING(1, "key", 150, ">") THING(2, "ability", 200, ">")
                   THING(3, "heart", 120, PROPERTIES(SET("lasts", "true")))
                       THING(4, "coin", 130, PROPERTIES(SET("lasts", "false"))));
    write_room(console, "b", FLOOR THING(1, "door", 100, ">") THING(2, "door", 200, ">"));
    write_world(console, "ab");
    set_tuning(console, "player.locked=dash");
    start(console, "w.world");
    hero_of(console)->health = 1;
    go_to(console, BUTTON_RIGHT, "b");
    assert_true(lasting_of(console)->keys == 1 && lasting_of(console)->abilities[MOVE_DASH] &&
                hero_of(console)->health == 2);
    hold_for(console, BUTTON_RIGHT, 200);
    assert_true(lasting_of(console)->keys == 0);
    assert_near(hero_of(console)->body.position.x, 186, 0.01);
    go_to(console, BUTTON_LEFT, "a");
    for (int id = 1; id <= 4; id++)
        assert_int_equal(world_placed(world_of(console), id)->alive, id == 4);
    go_to(console, BUTTON_RIGHT, "b");
    restart(console);
    hold_for(console, BUTTON_DASH_RIGHT, 3);
    assert_true(player_dash_velocity(hero_of(console)).x > 0);
    hold_for(console, BUTTON_RIGHT, 200);
    assert_near(hero_of(console)->body.position.x, 186, 0.01);
    console_close(console);
}

/* A coin and a save point; a coin; and a coin before spikes. */
static Console *open_three_rooms(const char *name, const char *setting) {
    Console *console = console_open_small(name);
    write_room(console, "a",
               FLOOR START THING(1, "coin", 130, ">") THING(2, "save_point", 200, ">"));
    write_room(console, "b", FLOOR THING(1, "coin", 130, ">"));
    write_room(console, "c", FLOOR THING(1, "coin", 60, ">") SPIKES(200));
    write_world(console, "abc");
    set_tuning(console, setting);
    start(console, "w.world");
    go_to(console, BUTTON_RIGHT, "c");
    return console;
}

TEST(a_death_and_restart_each_follow_their_rule) {
    static const char *const RULES[] = {"keep", "room", "save"};
    for (int i = 0; i < 6; i++) {
        bool dies = i < 3;
        ShortText setting = text_format("world.on_%s=%s", dies ? "death" : "restart", RULES[i % 3]);
        Console *console = open_three_rooms(text_format("rule%d", i).text, setting.text);
        hold_for(console, BUTTON_RIGHT, dies ? 105 : 50);
        if (dies) hold_for(console, 0, 60);
        else restart(console);
        assert_that(coins_of(console) == 3 - i % 3 && is_in(console, i % 3 == 2 ? "a" : "c") &&
                        world_placed(world_of(console), 1)->alive == (i % 3 == 1) &&
                        fabs(hero_of(console)->body.position.x - (i % 3 == 2 ? 200 : 0)) < 5,
                    "%s", setting.text);
        console_wait(console, 5);
        assert_attempt_replays(console);
        console_close(console);
    }
}

TEST(the_party_goes_together_and_each_keeps_what_is_their_own) {
    Console *console = console_open_small("party");
    write_room(console, "a", FLOOR START THING(1, "coin", 130, ">"));
    write_room(console, "b", FLOOR);
    write_world(console, "ab");
    console->shell->play.players = 2;
    start(console, "w.world");
    player_kill(hero_of(console), world_of(console));
    while (is_in(console, "a") && world_of(console)->state.tick < 600)
        session_tick(&console->shell->play.session, (Input[MAX_PLAYERS]){{0}, {BUTTON_RIGHT}});
    Entity *second = world_player(world_of(console), 1);
    assert_true(is_in(console, "b") &&
                vec_is_same(second->body.position, hero_of(console)->body.position));
    assert_true(coins_of(console) == 0 && player_belongings(second)->coins == 1);
    assert_true(player_deaths(hero_of(console)) == 1 && player_deaths(second) == 0);
    console_close(console);
}

TEST(an_exit_keeps_the_lasting_struct_and_with_carry_over_the_belongings_too) {
    for (int carries = 0; carries < 2; carries++) {
        Console *console = console_open_small(carries ? "carry" : "plain");
        write_room(console, "a",
                   FLOOR START THING(1, "coin", 130, ">") THING(2, "ability", 150, ">")
                       THING(3, "exit", 200, PROPERTIES(SET("next", "b.tmx"))));
        write_room(console, "b", FLOOR START);
        set_tuning(console, carries ? "world.carry_over=true" : "world.carry_over=false");
        start(console, "a.tmx");
        hold_for(console, BUTTON_RIGHT, 60);
        console_wait_for(console, &RESULTS_SCREEN);
        console_choose(console, "Next level");
        console_wait_for(console, &LEVEL_SCREEN);
        assert_true(is_in(console, "b") && lasting_of(console)->abilities[MOVE_DASH]);
        assert_int_equal(coins_of(console), carries);
        assert_attempt_replays(console);
        console_close(console);
    }
}

TEST(the_results_of_a_world_count_all_its_rooms_and_its_record_is_kept) {
    Console *console = console_open_small("results");
    write_room(console, "a", FLOOR START THING(1, "coin", 130, ">") THING(2, "coin", 30, ">"));
    write_room(console, "b", FLOOR THING(1, "coin", 60, ">") THING(2, "exit", 100, ">"));
    write_world(console, "ab");
    start(console, "w.world");
    go_to(console, BUTTON_RIGHT, "b");
    console_wait_for(console, &RESULTS_SCREEN);
    const Results *results = console_results(console);
    assert_true(results->info.coins == 3 && results->run.counts[COINS] == 2 &&
                results->seconds > 2);
    assert_string_equal(results->info.id.name.text, "w.world");
    console_choose(console, "Play again");
    console_wait_for(console, &LEVEL_SCREEN);
    assert_true(is_in(console, "a") && coins_of(console) == 0);
    console_close(console);
}

TEST(a_room_that_cannot_be_played_is_reported_and_the_game_goes_on) {
    Console *console = console_open_small("broken");
    write_room(console, "a",
               FLOOR START THING(1, "coin", 130, ">") PASSAGE(2, 200, "", "lost.tmx", ""));
    start(console, "a.tmx");
    hold_for(console, BUTTON_RIGHT, 60);
    assert_non_null(strstr(console->shell->notice.text.text, "lost.tmx"));
    assert_true(hero_of(console)->body.position.x < 190 && coins_of(console) == 1);
    console_close(console);
}

TEST(the_map_fills_in_as_rooms_are_visited) {
    Console *console = open_three_rooms("map", "world.on_restart=save");
    uint64_t pictures[2];
    for (int i = 0; i < 2; i++) {
        console_hold(console, 0);
        console_press(console, SDL_CONTROLLER_BUTTON_START);
        console_choose(console, "Map");
        assert_true(screen_top(console->shell) == &MAP_SCREEN);
        pictures[i] = console_picture(console);
        console_press(console, SDL_CONTROLLER_BUTTON_B);
        console_choose(console, "Restart");
        console_wait_for(console, &LEVEL_SCREEN);
        const LastingState *state = &world_of(console)->journey.entered;
        assert_true(lasting_get(state, "levels/a.tmx:map") &&
                    !lasting_get(state, "levels/c.tmx:map"));
    }
    assert_true(pictures[0] != pictures[1]);
    console_close(console);
}

TEST(rewinding_undoes_a_change_to_the_lasting_state) {
    Console *console = console_open_small("rewind");
    write_room(console, "a", FLOOR START THING(1, "ability", 130, ">"));
    start(console, "a.tmx");
    hold_for(console, BUTTON_RIGHT, 30);
    assert_true(lasting_of(console)->abilities[MOVE_DASH]);
    console_key(SDL_SCANCODE_F8, true);
    console_wait(console, 30);
    assert_false(lasting_of(console)->abilities[MOVE_DASH]);
    console_close(console);
}

TEST(new_code_goes_on_in_the_same_room_with_what_was_done_in_the_others) {
    Console *console = open_three_rooms("code", "world.on_death=keep");
    CONSOLE_RESTART(console, "code");
    console_plug_in(console);
    assert_true(is_in(console, "c") && coins_of(console) == 2 &&
                console->shell->slots.current == 0);
    go_to(console, BUTTON_LEFT, "b");
    assert_false(world_placed(world_of(console), 1)->alive);
    console_close(console);
}

TEST(a_key_opens_every_door_that_names_it) {
#define DOOR(id, x) THING(id, "door", x, PROPERTIES(SET("opener", "1")))
    Console *console = console_open_small("doors");
    write_room(console, "a", FLOOR START THING(1, "key", 130, ">") DOOR(2, 180) DOOR(3, 250));
    start(console, "a.tmx");
    hold_for(console, BUTTON_RIGHT, 140);
    assert_true(hero_of(console)->body.position.x > 280);
    console_close(console);
}

TEST(the_sky_above_two_rooms_is_open_but_not_above_one_that_only_meets_a_corner) {
    Console *console = console_open_small("sky");
    const char *high = "<object type='solid' width='320' height='16'/>";
    write_room(console, "a", text_format("%s<object type='player' x='250' y='0'/>", high).text);
    write_room(console, "b", high);
    write_room(console, "c", FLOOR);
    write_world(console, "ab/  c");
    start(console, "w.world");
    go_to(console, BUTTON_RIGHT, "b");
    hold_for(console, BUTTON_RIGHT, 250);
    assert_true(is_in(console, "b"));
    assert_near(hero_of(console)->body.position.x, 314, 0.01);
    console_close(console);
}
