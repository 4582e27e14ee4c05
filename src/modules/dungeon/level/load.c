#include "dungeon/level/load.h"

#include "dungeon/layout/recipe.h"
#include "dungeon/layout/seeder.h"
#include "dungeon/level/build.h"

Path dungeon_path(const App *app, const char *name) {
    Path folder = path_join(app->assets.text, "dungeon");
    return *name ? path_join(folder.text, name) : folder;
}

/* Loads the library, and grows the wing if it has no rooms. Call library_free even if this
 * fails. */
static bool prepare(const App *app, RoomLibrary *library, Wing *wing, int room_count,
                    Problems *problems) {
    if (!library_load(library, dungeon_path(app, "").text, app->game, problems)) return false;
    if (wing->rooms.count) return true;
    Plans plans;
    if (!plans_read(&plans, dungeon_path(app, PLANS_FILE).text, problems)) return false;
    if (room_count) plans.of[wing->side].room_count = room_count;
    return seeder_grow(wing, &plans.of[wing->side], library, problems);
}

bool dungeon_grow(const App *app, Wing *wing, Problems *problems) {
    RoomLibrary library;
    bool is_grown = prepare(app, &library, wing, 0, problems);
    library_free(&library);
    return is_grown;
}

Level *dungeon_build_level(const App *app, Wing *wing, int room_count, FileLocation location,
                           Problems *problems) {
    RoomLibrary library;
    Level *level = prepare(app, &library, wing, room_count, problems)
                       ? build_wing(wing, &library, location, problems)
                       : NULL;
    if (level) library_give_maps_to(&library, level);
    else library_free(&library);
    return level;
}

Level *dungeon_level_from_recipe(const void *app, const char *recipe, FileLocation location,
                                 Problems *problems) {
    WingRequest request;
    Wing wing;
    Level *level = NULL;
    if (recipe_read(recipe, &request, &wing, location, problems)) {
        wing.seed = request.seed;
        wing.side = request.side;
        if (!wing.rooms.count) wing.wings_won = request.wings_won;
        level = dungeon_build_level(app, &wing, request.room_count, location, problems);
    }
    wing_free(&wing);
    return level;
}
