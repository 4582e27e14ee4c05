/* The aliases that need no setting.
 *
 * They apply only to what a map lacks, so one that can be played and finished without them stays as
 * it is. A map that needs one for its start or its ground was made for another game, and then all
 * of its names are looked up. */
#include "content/aliases.h"
#include "physics/collision/material.h"
#include "sim/foreign/renaming.h"
#include "sim/inspect.h"

/* Of the starts and the exits in a map, only those with the earliest name count,
 * since a Spawn beside a PlayerStart is likely to be an enemy's. */
static const char START_NAMES[] =
    "player, player_start, player_spawn, start_point, start_position, "
    "hero, spawn_point, start, spawn";
static const char EXIT_NAMES[] = "exit, level_exit, level_end, goal, finish, finish_line";
static const char *const SURFACE_NAMES[SOLID_KIND_COUNT] = {
    [SOLID_BLOCK] = "solid, solids, terrain, walls, wall, floor, floors, blocks, block, obstacles, "
                    "collider, colliders, collidable, blocking_sprites",
    [SOLID_ONE_WAY] = "one_way, one_way_platform, one_way_platforms, jump_through, semi_solid",
    [SOLID_HAZARD] =
        "hazard, hazards, spikes, spike, lava, death, deadly, danger, kill, kill_zone, "
        "death_zone, player_death_zones, dont_touch"};

/* In an IntGrid, which seldom holds anything but what collides. */
static const char MORE_SOLID_NAMES[] = "dirt, earth, grass, sand, stone, rock, brick, wood, metal";
static const char PLAIN_INT_GRID_NAMES[] = "int_grid, int_grid_layer";
static const char MORE_ONE_WAY_NAMES[] = "platform";

static const char *const MARKER_CLASSES[] = {ZONE_CLASS,        WAYPOINT_CLASS, INTENDED_CLASS,
                                             CAMERA_ZONE_CLASS, COVER_CLASS,    NULL};

/* ---- What a name means ---- */

static bool is_surface(const Game *game, const char *class) {
    return text_index(class, SURFACE_CLASSES) >= 0 || surface_type_named(game->surfaces, class);
}

bool game_knows_class(const Game *game, const char *class) {
    return game_type_of(game, class) || is_surface(game, class) ||
           text_index(class, MARKER_CLASSES) >= 0;
}

/* The surface that a name usually stands for, or NULL. */
static const char *usual_surface(const Game *game, const char *name) {
    for (int kind = 0; kind < SOLID_KIND_COUNT; kind++)
        if (names_rank(SURFACE_NAMES[kind], name)) return SURFACE_CLASSES[kind];
    for (const SurfaceType *type = game->surfaces; type && type->name; type++)
        if (names_are_alike(type->name, name) || names_rank(type->aliases, name)) return type->name;
    return NULL;
}

/* Any class but the start and the exits that a name usually stands for, or NULL. */
static const char *usual_class(const Game *game, const char *name) {
    for (const EntityType *const *type = game->types + 1; *type; type++)
        if (!(*type)->is_exit &&
            (names_are_alike((*type)->name, name) || names_rank((*type)->aliases, name)))
            return (*type)->name;
    for (const char *const *class = MARKER_CLASSES; *class; class ++)
        if (names_are_alike(*class, name)) return *class;
    return usual_surface(game, name);
}

static const char *usual_class_of_layer(const Game *game, const Layer *layer) {
    const char *name = *layer->class ? layer->class : layer->name;
    if (is_surface(game, layer->class) || text_is(layer->class, COVER_CLASS)) return NULL;
    if (names_are_alike(name, COVER_CLASS)) return COVER_CLASS;
    if (layer->is_int_grid && names_rank(MORE_ONE_WAY_NAMES, name))
        return SURFACE_CLASSES[SOLID_ONE_WAY];
    return usual_surface(game, name);
}

/* ---- The start and the exit ---- */

/* How early in the list an object's class or name is, from 1; or 0. */
static int rank_of(const Renaming *renaming, const Object *object, const char *names) {
    if (game_knows_class(renaming->game, object->class)) return 0;
    int rank = names_rank(names, object->class);
    return !rank && renaming->heeds_names ? names_rank(names, object->name) : rank;
}

static bool has_class(const Level *level, const void *class) {
    return level_has_class(level, class);
}

/* Whether a room of the world has an object of this very class. */
static bool world_has(const Renaming *renaming, const char *class) {
    return renaming->world &&
           open_world_has_map(renaming->world, &(MapTest){class, class, has_class, class});
}

/* Unless the map or its world has an object of the type, gives its class to those with the earliest
 * of `names`. Returns whether there were any. */
static bool supply(const Renaming *renaming, const EntityType *type, const char *names) {
    int best = 0, count = renaming->level->objects.count;
    if (level_has_class(renaming->level, type->name)) return false;
    for (int i = 0; i < count; i++) {
        int rank = rank_of(renaming, renaming_object(renaming, i), names);
        if (rank && (!best || rank < best)) best = rank;
    }
    if (!best || world_has(renaming, type->name)) return false;
    for (int i = 0; i < count; i++)
        if (rank_of(renaming, renaming_object(renaming, i), names) == best)
            renaming_object(renaming, i)->class = type->name;
    return true;
}

/* ---- The ground ---- */

static bool is_usually_solid(const Game *game, const Layer *layer) {
    const char *class = usual_class_of_layer(game, layer);
    return class && text_is(class, SURFACE_CLASSES[SOLID_BLOCK]);
}

/* The usual kind of ground, which can be seen without the cost of building the level's world. */
static bool has_solid_tiles(const Renaming *renaming, const Level *level) {
    const char *solid_layers = world_tuning_of(renaming->tuning)->solid_layers;
    for (int i = 0; i < level->layers.count; i++) {
        const Layer *layer = level->layers.items[i];
        bool is_empty = layer->cells.used.left == layer->cells.used.right;
        if (!is_empty && surface_of_layer(layer, solid_layers) == SOLID_BLOCK) return true;
    }
    return false;
}

static bool has_ground(const Level *level, const void *context) {
    const Renaming *renaming = context;
    return has_solid_tiles(renaming, level) ||
           inspect_has_ground(renaming->game, level, renaming->tuning);
}

static bool lacks_usual_ground(const Renaming *renaming) {
    const Level *level = renaming->level;
    if (has_solid_tiles(renaming, level)) return false;
    bool has_name = false;
    for (int i = 0; i < level->layers.count; i++)
        has_name |= is_usually_solid(renaming->game, level->layers.items[i]);
    for (int i = 0; i < level->objects.count; i++)
        has_name |= rank_of(renaming, level->objects.items[i], SURFACE_NAMES[SOLID_BLOCK]) > 0;
    if (!has_name || has_ground(level, renaming)) return false;
    /* A room may be all air, as a shaft is. What counts then is whether any room has ground. */
    if (!renaming->world)
        return level_has_class(level, renaming->game->types[0]->name) ||
               !game_level_leads_on(renaming->game, level);
    ShortText name = text_format("ground: %s", world_tuning_of(renaming->tuning)->solid_layers);
    return !open_world_has_map(renaming->world, &(MapTest){name.text, NULL, has_ground, renaming});
}

static const Layer *outermost(const Layer *layer) {
    while (layer->group) layer = layer->group;
    return layer;
}

/* Whether a layer is solid, and is there only to say so. Those within `except` do not count. */
static bool has_collision_layer(const Renaming *renaming, const Layer *except) {
    const Level *level = renaming->level;
    for (int i = 0; i < level->layers.count; i++) {
        const Layer *layer = level->layers.items[i];
        bool is_for_collision = layer->is_int_grid
                                    ? layer->kind == LAYER_TILES
                                    : layer->hidden || text_starts_with(layer->name, "colli");
        if (is_for_collision && outermost(layer) != except &&
            surface_of_layer(layer, world_tuning_of(renaming->tuning)->solid_layers) == SOLID_BLOCK)
            return true;
    }
    return false;
}

/* Unless another layer says what is solid, a value that is named after a material is solid, and so
 * is one with no name in an IntGrid that has kept LDtk's first name for it. */
static void name_materials(const Renaming *renaming, int first) {
    const Level *level = renaming->level;
    const Layer *grid = level->layers.items[first];
    bool is_plain = names_rank(PLAIN_INT_GRID_NAMES, grid->name);
    if (has_collision_layer(renaming, grid)) return;
    for (int i = first + 1; i < level->layers.count && outermost(level->layers.items[i]) == grid;
         i++) {
        Layer *value = level->layers.items[i];
        if (!*value->class && !*value->group->class &&
            (*value->name ? names_rank(MORE_SOLID_NAMES, value->name) : is_plain))
            value->class = SURFACE_CLASSES[SOLID_BLOCK];
    }
}

/* Where an IntGrid or a layer of its own says what is solid, one named Walls is only a picture. */
static void name_layers(const Renaming *renaming) {
    const Level *level = renaming->level;
    Layer *const *layers = level->layers.items;
    for (int i = 0; i < level->layers.count; i++) {
        const char *class = usual_class_of_layer(renaming->game, layers[i]);
        if (layers[i]->is_int_grid && class) layers[i]->class = class;
    }
    for (int i = 0; i < level->layers.count; i++)
        if (layers[i]->is_int_grid && !layers[i]->group) name_materials(renaming, i);
    bool has_collision = has_collision_layer(renaming, NULL);
    for (int i = 0; i < level->layers.count; i++) {
        const char *class = usual_class_of_layer(renaming->game, layers[i]);
        if (class && !(has_collision && is_usually_solid(renaming->game, layers[i])))
            layers[i]->class = class;
    }
}

/* ---- The rest ---- */

static void name_tile(const Renaming *renaming, Tile *tile) {
    const char *class = usual_surface(renaming->game, tile->class);
    if (class && !game_knows_class(renaming->game, tile->class)) tile->class = class;
}

/* A door that is not `locked` opens for anyone, and here that is no door at all. */
static void name_object(const Renaming *renaming, Object *object) {
    const Game *game = renaming->game;
    const Property *locked = object_property(object, "locked");
    if (game_knows_class(game, object->class)) {
        if (locked && text_is(locked->value, "false"))
            level_add_property(renaming->level, &object->properties, GONE_PROPERTY, "true");
        return;
    }
    const char *class = usual_class(game, *object->class ? object->class : object->name);
    const EntityType *type = class ? game_type_of(game, class) : NULL;
    if (class && !(type && type->is_passage && !object_reference(object))) object->class = class;
}

/* A room needs no start or exit, and may name a spot "start" or "goal" for a passage or the solver.
 * So there, an object's name is no sign of another game. */
bool renaming_apply_usual_names(Renaming *renaming) {
    const Game *game = renaming->game;
    const Level *level = renaming->level;
    bool is_room = level->world || game_level_leads_on(game, level),
         had_exit = inspect_has_exit(game, level);
    bool is_foreign = level->is_from_ldtk || lacks_usual_ground(renaming);
    is_foreign |= supply(renaming, game->types[0], START_NAMES) && !is_room;
    renaming->heeds_names = true;
    is_foreign |= supply(renaming, game->types[0], START_NAMES) && !is_room && !had_exit;
    renaming->heeds_names = is_foreign || !is_room;
    bool may_lead_to_exit = is_room && !renaming->world;
    if (!had_exit && !may_lead_to_exit && game_first_exit(game))
        supply(renaming, game_first_exit(game), EXIT_NAMES);
    if (!is_foreign) return false;
    name_layers(renaming);
    renaming_each_tile(renaming, name_tile);
    for (int i = 0; i < level->objects.count; i++)
        name_object(renaming, renaming_object(renaming, i));
    return true;
}
