/* From a seed or a saved wing to a level. */
#include "dungeon/build.h"
#include "dungeon/dungeon.h"
#include "dungeon/seeder.h"

Path dungeon_path(const App *app, const char *name) {
    Path folder = path_join(app->assets.text, "dungeon");
    return *name ? path_join(folder.text, name) : folder;
}

/* Free the library even if this fails. */
static bool prepare(const App *app, Library *library, Wing *wing, int room_count,
                    Problems *problems) {
    if (!library_load(library, dungeon_path(app, "").text, app->game, problems)) return false;
    if (wing->rooms.count) return true;
    Plans plans;
    if (!plans_read(&plans, dungeon_path(app, PLANS_FILE).text, problems)) return false;
    if (room_count) plans.of[wing->side].room_count = room_count;
    return seeder_grow(wing, &plans.of[wing->side], library, problems);
}

bool dungeon_grow(const App *app, Wing *wing, Problems *problems) {
    Library library;
    bool is_grown = prepare(app, &library, wing, 0, problems);
    library_free(&library);
    return is_grown;
}

Level *dungeon_make(const App *app, Wing *wing, int room_count, FileLocation location,
                    Problems *problems) {
    Library library;
    Level *level = prepare(app, &library, wing, room_count, problems)
                       ? build_wing(wing, &library, location, problems)
                       : NULL;
    if (level) library_leave_to(&library, level);
    else library_free(&library);
    return level;
}

Level *dungeon_follow_recipe(const void *app, const char *recipe, FileLocation location,
                             Problems *problems) {
    WingRequest request;
    Wing wing;
    Level *level = NULL;
    if (recipe_read(recipe, &request, &wing, location, problems)) {
        wing.seed = request.seed;
        wing.side = request.side;
        level = dungeon_make(app, &wing, request.room_count, location, problems);
    }
    wing_free(&wing);
    return level;
}
