/* Starts the game for a test of the hero's first moves.
 *
 * The tuning is the tables' initial values, so editing assets/tuning.ini fails no test. Any move
 * that is not named below is locked, so that adding one, such as a ledge grab, fails none either.
 * To test a new move, start the game with rig_start, which locks nothing. */
#pragma once

#include "game/entities/player.h"
#include "support/rig.h"

#define TESTED_MOVES "knockback, dash, run, jump, wall_jump, air_jump, wall_slide, fall, fire"

typedef struct SettingsText {
    char text[MOST_SETTINGS_BYTES];
} SettingsText;

/* These settings, after one that locks every other move. */
static inline SettingsText with_other_moves_locked(const char *settings) {
    ShortText others = {""};
    for (int i = 0; player_move_name(i); i++)
        if (!text_lists(TESTED_MOVES, player_move_name(i)))
            others = text_format("%s%s%s", others.text,
                                 *others.text ? "," : "player.locked=", player_move_name(i));
    SettingsText all;
    assert_true(snprintf(all.text, sizeof all.text, "%s %s", others.text, settings) <
                (int)sizeof all.text);
    return all;
}

/* As rig_start. `settings` is "jump.height=48 run.speed=90". */
static inline Rig hero_start(Level *level, const char *settings) {
    return rig_start(&GAME, level, with_other_moves_locked(settings).text);
}

/* As rig_tuning. */
static inline Tuning hero_tuning(const char *settings) {
    return rig_tuning(&GAME, with_other_moves_locked(settings).text);
}
