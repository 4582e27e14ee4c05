#include "sim/inspect.h"

#include "content/camera_settings.h"
#include "content/light_settings.h"
#include "content/placing.h"
#include "physics/collision/material.h"
#include "sim/entity_pool.h"

static const char *const COMMON_ENTITY_PROPERTIES[] = {LASTS_PROPERTY, GONE_PROPERTY,
                                                       SHEET_PROPERTY, NULL};

bool inspect_has_start(const Game *game, const Level *level) {
    for (int i = 0; i < level->objects.count; i++)
        if (game_type_of(game, level->objects.items[i]->class) == game->types[0]) return true;
    return false;
}

bool inspect_has_exit(const Game *game, const Level *level) {
    for (int i = 0; i < level->objects.count; i++) {
        const EntityType *type = game_type_of(game, level->objects.items[i]->class);
        if (type && type->is_exit) return true;
    }
    return false;
}

void inspect_exit(const Game *game, const Level *level, Problems *problems) {
    if (!inspect_has_exit(game, level))
        warn(problems, location_in(level->path, 0), "no exit, so the level cannot be finished");
}

void inspect_essentials(const Game *game, const Level *level, Problems *problems) {
    if (!inspect_has_start(game, level))
        warn(problems, location_in(level->path, 0), NO_START_MESSAGE, game->types[0]->name);
    inspect_exit(game, level, problems);
}

/* ---- Sheets ---- */

/* Whether the sheet has a sideways clip under any of the state's names. */
static bool has_clip_for(const Sheet *sheet, const char *aliases, const AnimatorState *state) {
    static const char *const SUFFIXES[] = {"", "_east", "_west", "_forward"};
    for (int i = -1; i < COUNT_OF(state->otherwise); i++) {
        const char *name = i < 0 ? state->name : state->otherwise[i];
        for (int k = 0; name && k < COUNT_OF(SUFFIXES); k++)
            if (animator_find_tag(sheet, text_format("%s%s", name, SUFFIXES[k]).text, aliases))
                return true;
    }
    return false;
}

static ShortText describe_tags(const Sheet *sheet) {
    ShortText tags = {""};
    for (int i = 0; i < sheet->clips.count; i++) text_add_item(&tags, sheet->clips.items[i].name);
    return *tags.text ? text_format("its tags are %.200s", tags.text)
                      : text_format("it has no tags; export it with Tags turned on");
}

/* The player needs the states that ask for no flag, standing and walking, as the others fall back
 * on those. */
static void inspect_player_tags(const AnimatorTable *table, const Sheet *sheet, const char *aliases,
                                Problems *problems) {
    for (const AnimatorState *state = table->states;; state++) {
        const char *other = state->otherwise[0];
        if (!state->flags && !has_clip_for(sheet, aliases, state))
            warn(problems, sheet->image.named_at,
                 "no tag is named '%s'%s%s%s, so the player shows another clip in its place (%s)",
                 state->name, other ? " or '" : "", other ? other : "", other ? "'" : "",
                 describe_tags(sheet).text);
        if (!state->flags && state->min_move == 0) return;
    }
}

static void inspect_other_tags(const EntityType *type, const Sheet *sheet, const char *aliases,
                               Problems *problems) {
    if (sheet->clips.count == 1) return;
    const AnimatorState *state = type->animator->states;
    for (; !has_clip_for(sheet, aliases, state); state++) {
        if (state->flags || state->min_move != 0) continue;
        warn(problems, sheet->image.named_at,
             "no tag is named after a state of the %s, such as '%s', so it shows only the first "
             "clip (%s)",
             type->name, state->name, describe_tags(sheet).text);
        return;
    }
}

void inspect_sheet_tags(const Game *game, const char *name, const Sheet *sheet, const char *aliases,
                        Problems *problems) {
    if (sheet->frames.count == 1) return; /* a stand-in, with nothing to choose from */
    for (const EntityType *const *type = game->types; *type; type++) {
        if (!(*type)->animator || !(*type)->sheet || !text_is((*type)->sheet, name)) continue;
        if (type == game->types) inspect_player_tags((*type)->animator, sheet, aliases, problems);
        else inspect_other_tags(*type, sheet, aliases, problems);
    }
}

/* ---- Names ---- */

static bool is_unknown(const NameSuggestion *nearest) {
    return *nearest->typed && !text_is(nearest->name, nearest->typed);
}

static void consider_surfaces(NameSuggestion *nearest, const Game *game) {
    suggestion_consider_all(nearest, SURFACE_CLASSES);
    for (const SurfaceType *type = game->surfaces; type && type->name; type++)
        suggestion_consider(nearest, type->name);
}

/* A tile or an object with no class may still have the settings of its layer's surface. */
static void consider_surface_settings(NameSuggestion *nearest, const Game *game,
                                      const char *class) {
    const SurfaceType *own = surface_type_named(game->surfaces, class);
    suggestion_consider_all(nearest, SURFACE_PROPERTIES);
    for (const SurfaceType *type = game->surfaces; type && type->name; type++)
        for (FieldWalk walk = field_walk(type->fields); (!own || own == type) && field_next(&walk);)
            suggestion_consider(nearest, walk.leaf.name);
}

static void inspect_class(const Game *game, const char *class, FileLocation location,
                          Problems *problems) {
    NameSuggestion nearest = suggestion_for(class);
    consider_surfaces(&nearest, game);
    suggestion_consider(&nearest, ZONE_CLASS);
    suggestion_consider(&nearest, WAYPOINT_CLASS);
    suggestion_consider(&nearest, INTENDED_CLASS);
    suggestion_consider(&nearest, CAMERA_ZONE_CLASS);
    suggestion_consider(&nearest, COVER_CLASS);
    for (const EntityType *const *type = game->types; *type; type++)
        suggestion_consider(&nearest, (*type)->name);
    if (is_unknown(&nearest))
        warn(problems, location, "unknown class '%s'%s", class, suggestion_hint(&nearest).text);
}

/* A level that was made for another game is full of that game's properties, so in one of those only
 * a likely typo is reported. */
static void inspect_property(const Game *game, const Level *level, const char *class,
                             const Property *property, Problems *problems) {
    const EntityType *type = game_type_of(game, class);
    NameSuggestion nearest = suggestion_for(property->name);
    if (!type) consider_surface_settings(&nearest, game, class);
    if (!type) suggestion_consider_all(&nearest, LIGHT_PROPERTIES);
    if (type) suggestion_consider_all(&nearest, COMMON_ENTITY_PROPERTIES);
    if (type && type->texts) suggestion_consider_all(&nearest, type->texts);
    for (FieldWalk walk = field_walk(type ? type->fields : NULL); field_next(&walk);)
        if (walk.leaf.field->initial) suggestion_consider(&nearest, walk.leaf.name);
    if (level->is_foreign && !*suggestion_hint(&nearest).text) return;
    /* Once for each name, since a template's or a tileset's would come up again and again. */
    if (is_unknown(&nearest))
        warn_once(problems, property->location, "unknown property '%s'%s%s%s", property->name,
                  type ? " for the class " : "", type ? type->name : "",
                  suggestion_hint(&nearest).text);
}

static void inspect_properties(const Game *game, const Level *level, const char *class,
                               const Properties *properties, Problems *problems) {
    for (int i = 0; properties && i < properties->count; i++)
        inspect_property(game, level, class, &properties->items[i], problems);
}

static void inspect_waypoint(const Object *object, Problems *problems) {
    const Property *order = object_property(object, WAYPOINT_ORDER);
    if (order)
        text_read_number(order->value, &(double){0}, WAYPOINT_ORDER, order->location, problems);
    for (int i = 0; i < object->properties.count; i++)
        if (!text_is(object->properties.items[i].name, WAYPOINT_ORDER))
            warn_once(problems, object->properties.items[i].location,
                      "unknown property '%s'; a waypoint has only '" WAYPOINT_ORDER "'",
                      object->properties.items[i].name);
}

static void inspect_intended(const Object *object, Problems *problems) {
    for (int i = 0; i < object->properties.count; i++) {
        const Property *property = &object->properties.items[i];
        NameSuggestion nearest = suggestion_for(property->value);
        suggestion_consider_all(&nearest, INTENDED_KINDS);
        if (!text_is(property->name, INTENDED_KIND))
            warn_once(problems, property->location,
                      "unknown property '%s'; the class " INTENDED_CLASS " has only '" INTENDED_KIND
                      "'",
                      property->name);
        else if (*property->value && text_index(property->value, INTENDED_KINDS) < 0)
            warn(problems, property->location, "'%s' is no kind of finding, so this marks none%s",
                 property->value, suggestion_hint(&nearest).text);
    }
}

static void inspect_camera_zone(const Object *object, Problems *problems) {
    for (int i = 0; i < object->properties.count; i++)
        if (!text_is(object->properties.items[i].name, ZOOM_PROPERTY))
            warn_once(problems, object->properties.items[i].location,
                      "unknown property '%s'; a camera_zone has only '" ZOOM_PROPERTY "'",
                      object->properties.items[i].name);
}

static void inspect_object(const Game *game, const Level *level, const Object *object,
                           Problems *problems) {
    if (text_is(object->class, WAYPOINT_CLASS)) {
        inspect_waypoint(object, problems);
        return;
    }
    if (text_is(object->class, INTENDED_CLASS)) {
        inspect_intended(object, problems);
        return;
    }
    if (text_is(object->class, CAMERA_ZONE_CLASS)) {
        inspect_camera_zone(object, problems);
        return;
    }
    if (text_is(object->class, COVER_CLASS) && object->shape != SHAPE_TILE)
        warn(problems, object->location,
             "this cover has no picture; give the class to a layer, a group or a tile object");
    const Tile *tile = tile_details(object->tile);
    if (!tile || object->class != tile->class)
        inspect_class(game, object->class, object->location, problems);
    if (!*object->class && game_type_named(game, object->name) >= 0)
        warn(problems, object->location,
             "it is named '%s' but has no class; the class is what makes an entity", object->name);
    inspect_properties(game, level, object->class, &object->properties, problems);
    inspect_properties(game, level, object->class, object->inherited, problems);
}

static void inspect_tileset(const Game *game, const Level *level, const Tileset *tileset,
                            Problems *problems) {
    for (int i = 0; i < tileset->tiles.count; i++) {
        const Tile *tile = &tileset->tiles.items[i];
        if (i == 0 || !text_is(tile->class, tile[-1].class))
            inspect_class(game, tile->class, tile->location, problems);
        inspect_properties(game, level, tile->class, &tile->properties, problems);
        for (int k = 0; k < tile->shapes.count; k++)
            inspect_object(game, level, &tile->shapes.items[k], problems);
    }
}

void inspect_names(const Game *game, const Level *level, const char *other,
                   const char *const *layer_properties, Problems *problems) {
    for (int i = 0; i < level->tilesets.count; i++)
        inspect_tileset(game, level, level->tilesets.items[i], problems);
    for (int i = 0; i < level->layers.count; i++) {
        const Layer *layer = level->layers.items[i];
        for (int k = 0; k < layer->properties.count; k++)
            if (!layer_properties ||
                text_index(layer->properties.items[k].name, layer_properties) < 0)
                inspect_property(game, level, layer->class, &layer->properties.items[k], problems);
    }
    for (int i = 0; i < level->objects.count; i++)
        if (!other || !text_is(level->objects.items[i]->class, other))
            inspect_object(game, level, level->objects.items[i], problems);
}

/* ---- The world ---- */

static void inspect_layer_names(const World *world, Problems *problems) {
    const char *solid_layers = world_tuning_of(&world->tuning)->solid_layers;
    for (int i = 0; i < world->level->layers.count; i++) {
        const Layer *layer = world->level->layers.items[i];
        NameSuggestion nearest = suggestion_for(layer->class);
        consider_surfaces(&nearest, world->game);
        suggestion_consider(&nearest, COVER_CLASS);
        if (is_unknown(&nearest) && !text_lists(solid_layers, layer->class))
            warn(problems, layer->location, "unknown class '%s' on layer '%s'%s", layer->class,
                 layer->name, suggestion_hint(&nearest).text);
    }
}

/* The level's edge walls, and what it has borrowed from its neighbours, do not count. */
static bool has_own_solid(const World *world) {
    const Solids *solids = &world->physics.scene.geometry.solids;
    Box inside = box_grow(level_bounds(world->level), -1);
    for (const Solid *solid = solids->items; solid < solids->items + solids->count; solid++)
        if (solid->kind != SOLID_HAZARD && !solid->is_edge &&
            (!world->level->neighbours.count || box_meets(solid->bounds, inside)))
            return true;
    return false;
}

/* A room may well be all air, as a shaft is. */
static bool has_ground(const World *world) {
    const CollisionWorld *scene = &world->physics.scene;
    return has_own_solid(world) || scene->obstacle_count > scene->loose_count ||
           (world->level->neighbours.count && !inspect_has_start(world->game, world->level));
}

bool inspect_has_ground(const Game *game, const Level *level, const Tuning *tuning) {
    Problems ignored = {0};
    World *world =
        world_new((WorldSetup){game, level, tuning, .projectile_capacity = 1, .keeps_flawed = true},
                  &ignored);
    problems_clear(&ignored);
    if (!world) return true;
    bool is_found = has_own_solid(world);
    bool has_start = !world_command(world, (Command){COMMAND_JOIN, 0, NULL});
    for (int i = MAX_PLAYERS; i < world->first_spare && has_start; i++) {
        Box start = body_box(&world->entities[0].body), box = body_box(&world->entities[i].body);
        is_found |= world->entities[i].body.kind == BODY_PLATFORM && box.max.y > start.max.y &&
                    box.min.x < start.max.x && box.max.x > start.min.x;
    }
    world_free(world);
    return is_found;
}

static bool is_in_a_wall(World *world, Vec2 feet, Vec2 size) {
    /* Objects are placed by eye, so a little way into the floor is usual, and put right. */
    const double slack = 1;
    Box box = box_grow(box_on_feet(feet, size), -lesser(slack, lesser(size.x, size.y) / 4));
    collision_query(&world->physics.scene, box);
    return collision_overlap(&world->physics.scene, box);
}

/* A character that could be moved out of a wall has been already, so any still inside one will be
 * crushed at once. */
static void inspect_characters(World *world, Problems *problems) {
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Body *body = &world->entities[i].body;
        if (body->kind == BODY_CHARACTER && is_in_a_wall(world, body->position, body->size))
            warn(problems, world->objects[i]->location, "the %s starts inside a wall",
                 entity_type(world, &world->entities[i])->name);
    }
}

static void inspect_starts(World *world, Problems *problems) {
    if (world_add_player(world, 0)) return;
    Vec2 size = world_player(world, 0)->body.size;
    for (int slot = 0;
         slot < MAX_PLAYERS && (slot == 0 || world->objects[slot] != world->objects[0]); slot++) {
        const Object *start = world->objects[slot];
        if (is_in_a_wall(world, object_feet(world->level, start), size))
            warn(problems, start->location, "the player starts inside a wall");
    }
}

void inspect_world(const Game *game, const Level *level, const Tuning *tuning, Problems *problems) {
    World *world = world_new((WorldSetup){game, level, tuning, .keeps_flawed = true}, problems);
    if (!world) return;
    inspect_layer_names(world, problems);
    if (!has_ground(world))
        warn(problems, location_in(level->path, 0),
             "nothing is solid: give a layer one of the names %s",
             world_tuning_of(tuning)->solid_layers);
    inspect_starts(world, problems);
    inspect_characters(world, problems);
    world_free(world);
}
