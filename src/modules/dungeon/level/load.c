#include "dungeon/level/load.h"

#include "dungeon/layout/recipe.h"
#include "dungeon/layout/seeder.h"
#include "dungeon/level/build.h"

Path dungeon_path(const App *app, const char *name) {
    Path folder = path_join(app->assets.text, "dungeon");
    return *name ? path_join(folder.text, name) : folder;
}

static bool grow(const App *app, const RoomLibrary *library, Wing *wing, int room_count,
                 Problems *problems) {
    Plans plans;
    if (!plans_read(&plans, dungeon_path(app, PLANS_FILE).text, problems)) return false;
    if (room_count) plans.of[wing->side].room_count = room_count;
    return seeder_grow(wing, &plans.of[wing->side], library, problems);
}

bool dungeon_grow_after(const App *app, const Level *before, Wing *wing, Problems *problems) {
    RoomLibrary library = library_rooms_of(before, dungeon_path(app, "").text, app->game);
    bool is_grown = grow(app, &library, wing, 0, problems);
    library_free(&library);
    return is_grown;
}

Level *dungeon_build_level(const App *app, Wing *wing, int room_count, FileLocation location,
                           Problems *problems) {
    RoomLibrary library;
    bool has_rooms = library_load(&library, dungeon_path(app, "").text, app->game, problems) &&
                     (wing->rooms.count || grow(app, &library, wing, room_count, problems));
    Level *level = has_rooms ? build_wing(wing, &library, location, problems) : NULL;
    if (level) library_give_maps_to(&library, level);
    else library_free(&library);
    return level;
}

Level *dungeon_level_from_recipe(const void *app, LevelRequest asked, Problems *problems) {
    const char *recipe = asked.name;
    FileLocation location = asked.named_at;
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
