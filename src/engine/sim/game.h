/* What a game tells the engine, which knows no entity, button or move of its own.
 *
 * A Game is one constant table: entity types, buttons and tuning. The game fills it, and each
 * World points at it. The first type is the player, the first four buttons are the directions, and
 * the tuning begins with a WorldTuning. */
#pragma once

#include "content/level.h"
#include "content/tuning/tuning.h"
#include "physics/surface_type.h"
#include "sim/entity.h"
#include "sim/input.h"

/* An object of this class is a hint for the solver, and no part of the game. Its `order` property
 * says when to visit it. */
#define WAYPOINT_CLASS "waypoint"
#define WAYPOINT_ORDER "order"

/* An object of this class tells `audit` that what it finds there is meant. Its `kind` property
 * limits that to one kind of finding. */
#define INTENDED_CLASS "intended"
#define INTENDED_KIND "kind"

/* The values of that property: "any", and then each kind of finding. Ends with NULL. */
extern const char *const INTENDED_KINDS[];

/* The property of an exit that names the next level. */
#define EXIT_NEXT "next"

/* The properties of a passage: the level that it leads to, and the object there to arrive at. */
#define PASSAGE_TO "to"
#define PASSAGE_AT "at"

/* The property of any entity's object that overrides EntityType.lasts. */
#define LASTS_PROPERTY "lasts"

/* In `world.without`: all loose bodies and joints. */
#define WITHOUT_BODIES "bodies"

/* The bool property of an entity's object that has it start as if it had been taken or defeated. */
#define GONE_PROPERTY "gone"

/* The property of an entity's object that names another sheet to draw it from. */
#define SHEET_PROPERTY "sheet"

/* What a death or Restart goes back to: nothing is undone, or all since entering the room, or all
 * since the last save. */
typedef enum { RETRY_KEEP, RETRY_ROOM, RETRY_SAVE } RetryRule;

/* The [world] section of the tuning. A game's tuning struct must begin with it. docs/tuning.md
 * explains each key. */
typedef struct WorldTuning {
    int tick_rate;
    double gravity, push_time, wake_distance, sleep_time, impact_speed;
    int impact_damage;
    char solid_layers[128];
    bool claims;
    RetryRule on_death, on_restart;
    bool carry_over;
    char without[128];
    char upgrades[UPGRADE_LIST_BYTES];
    char aliases[384], start[32];
    double scale;
} WorldTuning;

enum { MOST_WORLD_SCALE = 64 };

/* The field table of WorldTuning. */
extern const Field WORLD_TUNING_FIELDS[];

/* A path that the F1 overlay draws: where the player would go if it pressed this button now. */
typedef struct MovePreview {
    unsigned button;      /* a mask, such as 1 << FIRST_GAME_BUTTON */
    double least_seconds; /* the path ends at the first landing after this long */
    Colour colour;
    double held_seconds; /* the button is let go after this long; with 0 it stays down */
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

    const SurfaceType *surfaces; /* ice, water and the like; ends with {0} */

    /* The game's one struct of lasting state; see world_lasting. Set these with LASTING. */
    size_t lasting_size;
    const Field *lasting_fields;

    /* The upgrades that have been found, such as "glider, spring_heels". Keep the list in the
     * lasting state. One that is added in a tick takes effect at the end of it. */
    const char *(*found_upgrades)(const World *world);

    /* Called for each player who has come from another room, or is trying one again. `before` is
     * that player as they were. With `keeps_speed` they have crossed a map's edge. */
    void (*arrive)(Entity *player, World *world, const Entity *before, bool keeps_speed);
    /* Sets where a player respawns: the first ground that is stood on in a new room. */
    void (*set_checkpoint)(Entity *player, Vec2 feet);

    /* For `world.without`: the name of the move with this index, or NULL after the last. */
    const char *(*move_name)(int index);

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

/* In a Game: LASTING(Lasting, LASTING_FIELDS). A struct that is too large does not compile. */
#define LASTING(Struct, table)                                                                     \
    .lasting_size = sizeof(char[sizeof(Struct) <= LASTING_BYTES ? (int)sizeof(Struct) : -1]),      \
    .lasting_fields = (table)

/* Reports a game that has more buttons or tuning than the engine holds, and returns false if so.
 * The engine calls it at start-up, before it uses the game's tables. */
bool game_check_limits(const Game *game, Problems *problems);

/* The index in game->types of the type with this name, or -1. */
int game_type_named(const Game *game, const char *name);

/* The type with this name, or NULL. */
const EntityType *game_type_of(const Game *game, const char *class);

/* The first type that is an exit, or NULL. */
const EntityType *game_first_exit(const Game *game);

/* The property by which an exit names a level to follow, or NULL. */
const Property *game_exit_next(const Game *game, const Object *object);

/* The property by which a passage names its level, or NULL if the object is no passage or has none.
 */
const Property *game_passage_to(const Game *game, const Object *object);

/* Whether a level has a neighbour or a passage, and so is one room among several. */
bool game_level_leads_on(const Game *game, const Level *level);

/* Reports each name in a list such as `world.without` that is no class or move of the game. */
bool game_check_without(const Game *game, const char *list, FileLocation location,
                        Problems *problems);

/* The button with this bit number, counting from 0; NULL after the last. */
const Button *game_button(const Game *game, int bit);

/* The bit number of the button with this name, or -1. */
int game_button_named(const Game *game, const char *name);

/* The [world] section of a tuning. */
static inline const WorldTuning *world_tuning_of(const Tuning *tuning) {
    return (const WorldTuning *)(const void *)tuning;
}
