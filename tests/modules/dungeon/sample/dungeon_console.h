/* Gets about the dungeon in a Console, by putting the player where they would have gone. */
#pragma once

#include "dungeon/play/screens.h"
#include "support/console.h"

static inline World *world_of(const Console *console) { return console->shell->play.session.world; }
static inline Wing *wing_of(const Console *console) {
    return &dungeon_mode_of(console->shell)->wing;
}

/* The first living entity of a type whose object's name begins with `name`. */
static inline Entity *find(const Console *console, const char *type, const char *name) {
    World *world = world_of(console);
    for (Entity *entity = world->entities + MAX_PLAYERS;
         entity < world->entities + world->first_spare; entity++)
        if (entity->alive && text_is(entity_type(world, entity)->name, type) &&
            text_starts_with(entity_object(world, entity)->name, name))
            return entity;
    fail_msg("there is no %s", type);
}

static inline void go_to(Console *console, const Entity *entity) {
    entity_place(world_of(console), world_player(world_of(console), 0), entity->body.position);
    console_wait(console, 2);
}

/* From the title to the hub of seed 1: its saved run if there is one. */
static inline void open_seed_1(Console *console) {
    console_choose(console, "Dungeon");
    console_choose(console, "Type a seed");
    console_tap(console, SDL_SCANCODE_1);
    console_tap(console, SDL_SCANCODE_RETURN);
    if (text_is(screen_top(console->shell)->name, "played seed")) console_choose(console, "Go on");
}

static inline void enter_wing(Console *console, const char *side, const Screen *expected) {
    console_wait_for(console, &DUNGEON_SCREEN);
    assert_int_equal(wing_of(console)->rooms.count, 0);
    go_to(console, find(console, "exit", side));
    console_wait_for(console, expected);
    console_wait(console, 30);
}
