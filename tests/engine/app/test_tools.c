/* The maker's tools in the running game. */
#include "support/ase_builder.h"
#include "toy/toy_console.h"

enum { SECOND = 60 };

static Console *at_work(const char *name) {
    Console *console = console_open_small(name);
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait(console, 20);
    console_key(SDL_SCANCODE_RIGHT, false);
    console_wait(console, 4 * SECOND);
    return console;
}

static World *world_of(const Console *console) { return console->shell->play.session.world; }
static const char *trouble_of(const Console *console) {
    return console->shell->notice.lasting.text;
}

static void save(Console *console, const char *name, const char *text) {
    Vec2 before = console_body(console, 0)->position;
    console_write(console, name, text);
    console_wait(console, SECOND / 2);
    assert_true(vec_is_zero(vec_sub(console_body(console, 0)->position, before)));
}

TEST(saved_tuning_is_taken_in_and_a_broken_file_is_shown_until_it_is_mended) {
    Console *console = at_work("tuning");
    save(console, "assets/tuning.ini", "[jump]\nheight = 70\n");
    assert_near(game_tuning(world_of(console))->jump.arc.height, 70, 0);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    save(console, "assets/tuning.ini", "[run]\nspeed = 5\n[jump]\nheight = 9,8\n");
    console_wait(console, 20 * SECOND);
    assert_non_null(strstr(trouble_of(console), "tuning.ini:4: jump.height is '9,8'"));
    assert_near(game_tuning(world_of(console))->run.speed, 120, 0);
    uint64_t with_error = console_picture(console);
    console->shell->notice.lasting.text[0] = '\0';
    assert_true(console_picture(console) != with_error);

    save(console, "assets/tuning.ini", "[world]\ntick_rate = 120\n");
    assert_true(!*trouble_of(console) && world_clock(world_of(console)).rate == 120);
    console_close(console);
}

TEST(a_saved_level_or_template_is_taken_in_with_the_player_in_place) {
    Console *console = at_work("level");
    ShortText name = text_format("assets/levels/%s", GAME.first_level);
    int placed = world_of(console)->first_spare;
    save(console, name.text, "<map width=");
    assert_true(*trouble_of(console) && world_of(console)->first_spare == placed);
    console_write(console, "assets/levels/thing.tx", "<template><object");
    save(console, name.text,
         console_small_level("<object template='thing.tx' x='20' y='200'/>").text);
    assert_non_null(strstr(trouble_of(console), "thing.tx"));

    save(console, "assets/levels/thing.tx", "<template><object type='spring'/></template>");
    assert_true(!*trouble_of(console) && world_of(console)->first_spare == placed + 1);
    save(console, "assets/levels/thing.tx", "<template><object type='sign'/></template>");
    assert_string_equal(entity_type(world_of(console), &world_of(console)->entities[placed])->name,
                        "sign");
    console_close(console);
}

TEST(a_saved_sheet_is_drawn_and_a_broken_one_leaves_the_last_good) {
    Console *console = at_work("sheet");
    console_tap(console, SDL_SCANCODE_F5);
    uint64_t before = console_picture(console);
    save(console, "assets/sprites/coin.json",
         "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 20, \"h\": 9}}]}");
    uint64_t after = console_picture(console);
    assert_true(after != before && !*trouble_of(console));
    save(console, "assets/sprites/coin.json",
         "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 900, \"h\": 9}}]}");
    assert_non_null(strstr(trouble_of(console), "lies outside"));
    save(console, "assets/sprites/coin.json", "{\"frames\": [");
    assert_non_null(strstr(trouble_of(console), "coin.json"));
    console->shell->notice.lasting.text[0] = '\0';
    assert_true(console_picture(console) == after);
    console_close(console);
}

/* Saves a new coin, and returns what the screen then shows. */
static uint64_t save_aseprite_coin(Console *console, const char *pixels, int bytes_lost) {
    AseBuilder ase = ase_begin(8, 8, 32, 0);
    ase_layer(&ase, (TestLayer){0});
    ase_cel(&ase, (TestCel){0}, pixels);
    ase.out.size -= bytes_lost;
    assert_true(os_rename(ase_save(&ase, "coin.aseprite").text,
                          console_path(console, "assets/sprites/coin.aseprite").text));
    console_wait(console, SECOND / 2);
    assert_int_equal(strstr(trouble_of(console), "coin.aseprite") != NULL, bytes_lost > 0);
    console->shell->notice.lasting.text[0] = '\0';
    return console_picture(console);
}

TEST(a_saved_aseprite_file_replaces_the_export_and_is_drawn_after_each_save) {
    Console *console = at_work("aseprite");
    console_tap(console, SDL_SCANCODE_F5);
    uint64_t exported = console_picture(console), red = save_aseprite_coin(console, "rr rr", 0);
    assert_true(red != exported && save_aseprite_coin(console, "bb bb", 0) != red);
    assert_true(save_aseprite_coin(console, "rr rr", 0) == red);
    assert_true(save_aseprite_coin(console, "gg gg", 3) == red);
    console_close(console);
}

static void paint(const Console *console, const char *name, Colour colour) {
    Problems problems = {0};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, 400, 200, &problems));
    canvas_clear(&canvas, colour);
    FILE *file = fopen(console_path(console, name).text, "wb");
    assert_true(canvas_write_png(&canvas, file));
    fclose(file);
    canvas_close_in_memory(&canvas);
}

TEST(a_levels_saved_picture_is_drawn_and_the_world_goes_on) {
    Console *console = at_work("picture");
    paint(console, "assets/levels/sky.png", (Colour){255, 0, 0, 255});
    save(console, text_format("assets/levels/%s", GAME.first_level).text,
         console_small_level("</objectgroup><imagelayer><image source='sky.png'/></imagelayer>"
                             "<objectgroup>")
             .text);
    console_tap(console, SDL_SCANCODE_F5);
    console_wait(console, SECOND / 2);
    uint64_t before = console_picture(console);
    int remembered = devtools_of(console->shell)->history.count;
    paint(console, "assets/levels/sky.png", (Colour){0, 0, 255, 255});
    console_wait(console, SECOND / 2);
    assert_true(console_picture(console) != before && !*trouble_of(console));
    assert_true(remembered > 0 && devtools_of(console->shell)->history.count == remembered);
    console_close(console);
}

static void go_to_key(Console *console, const char *key) {
    int row = 0;
    for (TuningWalk walk = tuning_walk(&GAME.tuning, &console->app.tuning.values);
         tuning_next(&walk) && !text_is(walk.leaf.name, key);)
        row++;
    while (devtools_of(console->shell)->tuner.row < row) console_tap(console, SDL_SCANCODE_DOWN);
}

TEST(the_tuner_changes_the_game_at_once_and_saves_with_the_comments_kept) {
    Console *console = at_work("tuner");
    Vec2 before = console_body(console, 0)->position;
    console_tap(console, SDL_SCANCODE_F2);
    go_to_key(console, "jump.height");
    console_tap(console, SDL_SCANCODE_RIGHT);
    go_to_key(console, "jump.time_to_apex");
    console_tap(console, SDL_SCANCODE_LEFT);
    assert_near(game_tuning(world_of(console))->jump.arc.height, 57, 0);
    assert_near(console_body(console, 0)->position.x, before.x, 0);
    console_tap(console, SDL_SCANCODE_RETURN);
    console_wait(console, SECOND);

    Problems problems = {0};
    Bytes saved = os_read(&problems.arena, console->app.tuning_path.text, NO_LOCATION, &problems);
    assert_string_equal(saved.data,
                        "[jump]\nheight = 57   ; mine\n\n[jump]\ntime_to_apex = 0.34\n");
    assert_near(game_tuning(world_of(console))->jump.arc.time_to_apex, 0.34, 0);
    problems_clear(&problems);
    console_close(console);
}

TEST(the_tuners_unsaved_edits_outlast_a_reload_unless_the_file_changes_that_key) {
    Console *console = at_work("edits");
    console_tap(console, SDL_SCANCODE_F2);
    go_to_key(console, "run.speed");
    console_tap(console, SDL_SCANCODE_RIGHT);
    go_to_key(console, "jump.height");
    console_tap(console, SDL_SCANCODE_RIGHT);
    for (int saves = 0; saves < 2; saves++) {
        save(console, "assets/tuning.ini",
             text_format("[jump]\nheight = 70\nmin_height = %d", saves).text);
        const GameTuning *tuning = game_tuning(world_of(console));
        assert_true(tuning->run.speed == 130 && tuning->jump.arc.height == 70 &&
                    tuning->jump.min_height == saves);
    }
    console_close(console);
}

TEST(the_tuner_shows_what_the_assist_has_turned_on) {
    Console *console = at_work("assist");
    console_tap(console, SDL_SCANCODE_F5);
    console_tap(console, SDL_SCANCODE_F2);
    go_to_key(console, "player.invulnerable");
    uint64_t before = console_picture(console);
    ((GameSettings *)(void *)console->shell->settings.options.game)->invulnerable = true;
    reload_apply_tuning(console->shell);
    assert_true(console_picture(console) != before);
    console_close(console);
}

static void begin_recording(Console *console, const char *path) {
    Session *session = &console->shell->play.session;
    session->recording_path = path;
    assert_true(console_start_level(console, session->level->path) &&
                session_begin_recording(session));
}

static void assert_recording_holds(Console *console) {
    Session *session = &console->shell->play.session;
    recorder_check(&session->recorder, session->world);
    Race race = {0};
    assert_true(race_open(&race, &console->app, session->recording_path, &console->app.problems) &&
                timeline_seek(&race.timeline, MAX_TICKS, &console->app.problems));
    assert_true(race.timeline.failed_tick < 0 && race.timeline.length == session->recorder.tick &&
                world_hash(race.timeline.world) == world_hash(session->world));
    race_close(&race);
}

TEST(a_recording_goes_on_through_a_saved_level_and_a_new_tick_rate) {
    Console *console = at_work("reloaded");
    Path path = console_path(console, "run.replay");
    begin_recording(console, path.text);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait(console, 65); /* past the coin, which each reload brings back */
    console_key(SDL_SCANCODE_RIGHT, false);
    console_wait(console, 20);
    save(console, text_format("assets/levels/%s", GAME.first_level).text,
         console_small_level(" ").text);
    console_key(SDL_SCANCODE_LEFT, true);
    console_wait(console, SECOND);
    tuning_set(&console->app.tuning, "world.tick_rate", "120", NO_LOCATION, &console->app.problems);
    reload_apply_tuning(console->shell);
    console->app.tuning.values = devtools_of(console->shell)->tuning_as_read;
    console_wait(console, SECOND / 2);
    assert_int_equal(hero_in(world_of(console), 0)->coins, 2);
    assert_true(console->shell->play.session.recorder.tick > 3 * SECOND + SECOND / 2);
    assert_recording_holds(console);
    console_close(console);
}

TEST(time_is_paused_stepped_and_rewound_and_the_recording_goes_back_with_it) {
    Console *console = at_work("time");
    Session *session = &console->shell->play.session;
    Path path = console_path(console, "run.replay");
    begin_recording(console, path.text);
    console_key(SDL_SCANCODE_LEFT, true);
    console_wait(console, 30);
    console_tap(console, SDL_SCANCODE_F5);
    uint64_t paused = world_hash(session->world);
    int tick = session->world->state.tick;
    for (int step = 0; step < 100; step++) console_tap(console, SDL_SCANCODE_F7);
    console_wait(console, 10);
    assert_int_equal(session->world->state.tick, tick + 100);
    console_tap(console, SDL_SCANCODE_F6);
    console_key(SDL_SCANCODE_F8, true);
    while (session->world->state.tick > tick) shell_update(console->shell, 1.0 / 240);
    assert_true(world_hash(session->world) == paused && session->is_disqualified);

    console_key(SDL_SCANCODE_F8, false);
    console_tap(console, SDL_SCANCODE_F1); /* the overlay's predictions must leave no trace */
    console_tap(console, SDL_SCANCODE_F5);
    console_tap(console, SDL_SCANCODE_SPACE);
    console_wait(console, 70);
    assert_recording_holds(console);
    console_close(console);
}

TEST(rewinding_ends_though_its_key_is_let_go_in_a_menu) {
    Console *console = at_work("let go");
    console_key(SDL_SCANCODE_F8, true);
    console_tap(console, SDL_SCANCODE_ESCAPE);
    console_key(SDL_SCANCODE_F8, false);
    console_choose(console, "Resume");
    int tick = world_of(console)->state.tick;
    console_wait(console, SECOND);
    assert_true(world_of(console)->state.tick > tick);
    console_close(console);
}

TEST(a_restart_with_new_code_goes_on_in_the_same_place_but_starts_a_finished_level_afresh) {
    Console *console = console_open_small("restart");
    console_choose(console, "Play");
    console_wait_for(console, &LEVEL_SCREEN);
    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait(console, 20);
    Vec2 before = console_body(console, 0)->position;
    CONSOLE_RESTART(console, "restart");
    assert_true(console_body(console, 0)->position.x == before.x && before.x > 110);
    assert_true(screen_top(console->shell) == &LEVEL_SCREEN && !play_time_counts(console->shell));

    console_key(SDL_SCANCODE_RIGHT, true);
    console_wait(console, 150);
    assert_true(world_of(console)->state.complete);
    CONSOLE_RESTART(console, "restart");
    assert_true(world_of(console)->state.tick == 0 && !world_of(console)->state.complete);
    console_close(console);
}
