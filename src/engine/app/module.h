/* A module is an optional part of the program, such as the solver. The game lists the ones that it
 * wants, and the engine reaches them only through this table. Modules do not include each other.
 * Every member may be left out. */
#pragma once

#include "app/app.h"

typedef struct Menu Menu;
typedef struct TextVisitor TextVisitor;

/* An option that a module adds to one of the engine's commands. */
typedef struct ModuleOption {
    const char *command;
    CliOption option;
} ModuleOption;

/* A kind of file that `check` hands to the module. */
typedef struct FileCheck {
    const char *name; /* the whole file name, or an extension such as ".wing" */
    void (*check)(App *app, const char *path);
    const char *needed_in; /* a folder of the assets that, if it exists, must hold this file */
} FileCheck;

/* A class of Tiled object that marks something in a map, and is no entity. */
typedef struct MarkerClass {
    const char *name, *colour;
    const char *property;       /* its one property, or NULL */
    const char *const *choices; /* that property's values; ends with NULL */
} MarkerClass;

typedef struct CrossingAudit {
    bool has_route;
    const char *fault; /* the kind of the first fault that was found, or NULL */
    Vec2 place;
    ShortText sentence;
} CrossingAudit;

typedef struct FoundRoute {
    const Input *inputs; /* the first player's, for each tick */
    int ticks;           /* 0 if none was found */
} FoundRoute;

typedef enum { MODULE_NOT_ASKED, MODULE_STARTED, MODULE_FAILED } ModuleStart;

struct Module {
    const CliCommand *const *commands; /* ends with NULL */
    const ModuleOption *options;       /* ends with {0} */

    /* Called by `play`. If the module's options were given, it pushes its own screen. */
    ModuleStart (*start_play)(Shell *shell);

    /* Adds to the menu in which the game calls menu_add_module_items. */
    void (*add_menu_items)(const Shell *shell, Menu *menu);

    /* Called before restarting with new code. Returns text that says how far the player is in the
     * module's own kind of game, or "" if that kind of game is not being played. */
    ShortText (*describe_position)(const Shell *shell);
    /* Whether its level is over, so that `resume` would start another, in which this world has no
     * place. */
    bool (*has_ended_level)(const Shell *shell);
    /* Called after the restart, to go back to the position that `describe_position` gave. */
    bool (*resume)(Shell *shell, const char *position);

    /* Builds a generated level, which has no file, from its recipe. The context argument is the
     * App. */
    LevelSource *make_level;

    const FileCheck *file_checks;      /* ends with {0} */
    const MarkerClass *marker_classes; /* ends with {0} */

    /* If this file of the assets is the module's own, visits the texts in it that players read. */
    void (*visit_texts)(App *app, const char *path, const TextVisitor *visitor);

    /* Some maps are only parts of a level, and so need no start or exit. Returns the name of the
     * marker class that makes this map such a part, or NULL if the map is not one. */
    const char *(*marker_of_part)(const Level *map);
    const char *const *part_layer_properties; /* that a part's layers may have; ends with NULL */
    /* Checks a map that is a part of a level. Returns how many errors were found by playing the
     * map. */
    int (*check_part)(App *app, Level *map);

    /* Looks for a way for the first player into `goal`, with no death; or to an exit, if that is
     * NULL. If it `explores`, it also looks for faults, such as a trap, which takes far longer. */
    CrossingAudit (*audit_crossing)(World *world, const Box *goal, bool explores,
                                    Problems *problems);
    /* Looks for a way for the first player to complete the level with no death: at this exit, or at
     * any if it is NULL. The route is allocated in `arena`. */
    FoundRoute (*find_route)(World *world, const Object *exit, int64_t budget, Arena *arena);
};

/* for (EACH_MODULE(app, module)) if ((*module)->resume) ... */
#define EACH_MODULE(app, each)                                                                     \
    const Module *const *(each) = (app)->game_app->modules;                                        \
    *(each);                                                                                       \
    (each)++
