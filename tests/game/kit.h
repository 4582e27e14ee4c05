/* Starts the game for a test of the kit, with no move locked. */
#pragma once

#include "game/entities/player_state.h"
#include "support/rig.h"

enum { GROUND = 19 * TILE };

static const int RATES[] = {30, 60, 144, 240};

/* A floor at GROUND, and the player on it. */
static inline Level *kit_level(double player_x) {
    Level *level = sketch_flat(120, 20, '#');
    sketch_point(level, "player", player_x, GROUND);
    return level;
}

static inline Rig kit_start(Level *level, int rate, const char *settings) {
    return rig_start(&GAME, level, text_format("world.tick_rate=%d %s", rate, settings).text);
}

/* Holds these buttons, and returns how far the player went. */
static inline Vec2 hold(Rig *rig, double seconds, unsigned buttons) {
    return rig_run(rig, clock_ticks(world_clock(rig->world), seconds), buttons);
}

/* Holds the buttons for up to ten seconds, until the player's field of this name has this value. */
static inline void hold_until(Rig *rig, unsigned buttons, const char *name, double value) {
    for (int left = clock_ticks(world_clock(rig->world), 10); rig_value(rig, name) != value;
         left--) {
        assert_that(left > 0, "%s never became %g; the player is at %g, %g", name, value,
                    rig->body->position.x, rig->body->position.y);
        rig_run(rig, 1, buttons);
    }
}

/* Gives the last object a property that names the object with this id. */
static inline void wire(Level *level, const char *property, int id) {
    sketch_set(level, property, text_from_number(id).text);
}
