/* Small worlds for tests, written into a console's own assets. Each room is 320 by 160 px, and has
 * a floor at y = 144 unless it is bare. */
#pragma once

#include "game/entities/player.h"
#include "support/console.h"

#define FLOOR "<object id='90' type='solid' y='144' width='320' height='16'/>"
#define START "<object id='91' type='player' x='100' y='144'/>"
#define THING(id, class, x, rest)                                                                  \
    "<object id='" #id "' type='" class "' x='" #x "' y='144' " rest "</object>"
#define PROPERTIES(list) "><properties>" list "</properties>"
#define SET(name, value) "<property name='" name "' value='" value "'/>"
#define SPIKES(x) "<object type='hazard' x='" #x "' y='140' width='16' height='4'/>"

static inline void write_room(const Console *console, const char *name, const char *objects) {
    char text[2048];
    snprintf(text, sizeof text,
             "<map width='20' height='10' tilewidth='16' "
             "tileheight='16'>%s<objectgroup>%s</objectgroup></map>",
             text_is(name, "a") ? "<properties>" SET("music", "meadow") "</properties>" : "",
             objects);
    console_write(console, text_format("assets/levels/%s.tmx", name).text, text);
}

/* `places` has a letter for each room, a space for none, and a slash between rows. */
static inline void write_world(const Console *console, const char *places) {
    ShortText maps = {""};
    for (int x = 0, y = 0; *places; places++, x++) {
        if (*places == '/') x = -1, y++;
        else if (*places != ' ')
            text_add_item(&maps, text_format("{\"fileName\":\"%c.tmx\",\"x\":%d,\"y\":%d}", *places,
                                             320 * x, 160 * y)
                                     .text);
    }
    console_write(console, "assets/levels/w.world", text_format("{\"maps\":[%s]}", maps.text).text);
}

static inline World *world_of(const Console *console) { return play_world(console->shell); }

static inline Entity *hero_of(const Console *console) { return &world_of(console)->entities[0]; }

static inline bool is_in(const Console *console, const char *room) {
    return text_is(path_stem(world_of(console)->level->path).text, room);
}

static inline void set_tuning(Console *console, const char *assignment) {
    assert_true(tuning_pin(&console->app.tuning, assignment, location_in("test", 0),
                           &console->app.problems));
}

static inline void start(Console *console, const char *name) {
    if (!console->pad) console_plug_in(console);
    assert_true(console_start_level(console, app_level_in_assets(&console->app, name).text));
}

static inline void hold_for(Console *console, unsigned buttons, int frames) {
    console_hold(console, buttons);
    console_wait(console, frames);
    console_hold(console, 0);
}

static inline void go_to(Console *console, unsigned buttons, const char *room) {
    console_hold(console, buttons);
    for (int frame = 0; frame < 900 && !is_in(console, room); frame++) console_wait(console, 1);
    assert_that(is_in(console, room), "it is in %.99s, not %s",
                path_name(world_of(console)->level->path), room);
}

static inline void restart(Console *console) {
    console_hold(console, 0);
    console_press(console, SDL_CONTROLLER_BUTTON_START);
    console_choose(console, "Restart");
    console_wait_for(console, &LEVEL_SCREEN);
}

/* Plays the recording of the level so far, and winds it back and forth. */
static inline void assert_attempt_replays(Console *console) {
    Session *session = &console->shell->play.session;
    Path path = console_path(console, "attempt.replay");
    FILE *copy = fopen(path.text, "wb");
    assert_true(session_flush_attempt(session));
    session_copy_attempt(session, copy);
    fclose(copy);
    Problems problems = {0};
    Timeline timeline;
    app_load_timeline(&console->app, &timeline, path.text, &problems);
    assert_no_problems(&problems);
    for (int i = timeline.chapters.count - 1; i >= 0; i--)
        assert_true(timeline_seek(&timeline, timeline_chapter_end(&timeline, i), &problems));
    assert_true(timeline_seek(&timeline, timeline.length, &problems));
    assert_true(world_hash_all(timeline.world) == world_hash_all(session->world));
    timeline_free(&timeline);
}
