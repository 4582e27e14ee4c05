/* What a game tells the engine, which knows no entity, button or move of its own.
 *
 * A Game is one constant table: entity types, buttons and tuning. The game fills it, and each
 * World points at it. The first type is the player, the first four buttons are the directions, and
 * the tuning begins with a WorldTuning. */
#pragma once

#include "content/level.h"
#include "content/tuning/tuning.h"
#include "sim/entity.h"
#include "sim/input.h"

/* An object of this class is a hint for the solver, and no part of the game. Its `order` property
 * says when to visit it. */
#define WAYPOINT_CLASS "waypoint"
#define WAYPOINT_ORDER "order"

/* The property of an exit that names the next level. */
#define EXIT_NEXT "next"

/* A property of a map: the health that each player starts without, such as "1 0 2". */
#define START_DAMAGE "start_damage"

/* The [world] section of the tuning. A game's tuning struct must begin with it. docs/tuning.md
 * explains each key. */
typedef struct WorldTuning {
    int tick_rate;
    double gravity, push_time, wake_distance, sleep_time, impact_speed;
    int impact_damage;
    char solid_layers[128];
    bool claims;
} WorldTuning;

/* The field table of WorldTuning. */
extern const Field WORLD_TUNING_FIELDS[];

/* A path that the F1 overlay draws: where the player would go if it pressed this button now. */
typedef struct MovePreview {
    unsigned button;      /* a mask, such as 1 << FIRST_GAME_BUTTON */
    double least_seconds; /* the path ends at the first landing after this long */
    Colour colour;
} MovePreview;

enum { MAX_MOVE_PREVIEWS = 8 };

/* The members after `event_sheet` may be left out. */
typedef struct Game {
    const EntityType *const *types; /* the first is the player; ends with NULL */
    const Button *buttons;          /* ends with {0} */
    TuningRules tuning;             /* the field table and size of the game's tuning struct */
    const char *first_level;        /* in assets/levels/ */
    const char *shot_sheet;         /* has a tag for each kind of shot */
    const char *event_sheet; /* has the tags that assets/effects.ini plays where events happen */

    /* Further buttons, such as those that moves define in their own files. Their bits follow those
     * of `buttons`, up to MAX_BUTTONS in all. One with no name is skipped. Ends with NULL. */
    const Button *const *more_buttons;

    /* Draws the HUD: adds items that have `fixed` set. */
    void (*draw_hud)(const World *world, DrawList *list);

    /* For a server: whether a player has a shot of this kind to fire. */
    bool (*has_ammunition)(const World *world, const Entity *player, const char *kind);

    /* For modules: a player's health at the start of a life, and the seconds that a dead player
     * waits to respawn. */
    int (*full_health)(const World *world);
    double (*respawn_time)(const World *world);

    /* For `check`: starts a new life for a player at once, wherever it would after a death. */
    void (*respawn)(Entity *player, World *world);

    /* For the F1 overlay: lists the moves whose paths it draws, and returns how many. */
    int (*list_previews)(const World *world, MovePreview previews[MAX_MOVE_PREVIEWS]);

} Game;

/* Reports a game that has more buttons or tuning than the engine holds, and returns false if so.
 * The engine calls it at start-up, before it uses the game's tables. */
bool game_check_limits(const Game *game, Problems *problems);

/* The index in game->types of the type with this name, or -1. */
int game_type_named(const Game *game, const char *name);

/* The type with this name, or NULL. */
const EntityType *game_type_of(const Game *game, const char *class);

/* The property by which an exit names a level to follow, or NULL. */
const Property *game_exit_next(const Game *game, const Object *object);

/* The health that the player in this slot starts the level without, by its START_DAMAGE. */
int level_start_damage(const Level *level, int slot);

/* The button with this bit number, counting from 0; NULL after the last. */
const Button *game_button(const Game *game, int bit);

/* The bit number of the button with this name, or -1. */
int game_button_named(const Game *game, const char *name);

/* The [world] section of a tuning. */
static inline const WorldTuning *world_tuning_of(const Tuning *tuning) {
    return (const WorldTuning *)(const void *)tuning;
}
