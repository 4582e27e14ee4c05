#include "sim/foreign/foreign_levels.h"

#include <string.h>

#include "content/aliases.h"
#include "sim/foreign/renaming.h"

/* ---- The aliases in the tuning ---- */

static bool apply_alias(const Renaming *renaming, const char *name, const char **class) {
    ShortText ours;
    if (!aliases_find(world_tuning_of(renaming->tuning)->aliases, name, &ours)) return false;
    *class = arena_text(&renaming->level->arena, ours.text);
    return true;
}

static void alias_tile(const Renaming *renaming, Tile *tile) {
    apply_alias(renaming, tile->class, &tile->class);
    for (int i = 0; i < tile->shapes.count; i++)
        apply_alias(renaming, tile->shapes.items[i].class, &tile->shapes.items[i].class);
}

/* A layer whose alias is an entity's class gives that to its objects that have none. */
static void alias_layer(const Renaming *renaming, Layer *layer) {
    const Game *game = renaming->game;
    const char *class = NULL;
    if (!apply_alias(renaming, layer->class, &class)) apply_alias(renaming, layer->name, &class);
    bool is_of_entities = class && layer->kind == LAYER_OBJECTS && game_type_of(game, class);
    if (class && !is_of_entities) layer->class = class;
    if (class && !*class) layer->name = "";
    for (int i = 0; i < layer->objects.count; i++) {
        Object *object = &layer->objects.items[i];
        if (apply_alias(renaming, object->class, &object->class)) {
            if (!*object->class) object->name = "";
        } else if (!game_knows_class(game, object->class) &&
                   !apply_alias(renaming, object->name, &object->class) && is_of_entities &&
                   !*object->class) {
            object->class = class;
        }
    }
}

/* ---- What follows from an object's class ---- */

/* A passage that refers to an object leads there. */
static void follow_reference(Level *level, Object *passage) {
    const Property *reference = object_reference(passage);
    if (!reference || text_is(reference->value, "0")) return;
    const char *value = reference->value, *colon = strchr(value, ':');
    ShortText to = colon                 ? text_format("%.*s", (int)(colon - value), value)
                   : level->is_from_ldtk ? level_own_name(level)
                                         : text_format("%s", path_name(level->path));
    level_add_property(level, &passage->properties, PASSAGE_TO, to.text);
    level_add_property(level, &passage->properties, PASSAGE_AT,
                       colon ? colon + 1 : text_format("@%s", value).text);
}

/* An LDtk entity's picture has its class, so that the game's own sprite replaces it. */
static void name_scenery(const Layer *layer) {
    for (int i = 0, k = 0; i < layer->scenery.count && layer->objects.count; i++) {
        Object *picture = &layer->scenery.items[i];
        while (k + 1 < layer->objects.count && layer->objects.items[k].id != picture->id) k++;
        picture->class = layer->objects.items[k].class;
    }
}

static void apply_aliases(const Game *game, const Tuning *tuning, Level *level, OpenWorld *world) {
    Renaming renaming = {game, tuning, level, world};
    bool has_aliases = *world_tuning_of(tuning)->aliases;
    if (has_aliases) renaming_each_tile(&renaming, alias_tile);
    for (int i = 0; i < level->layers.count && has_aliases; i++)
        alias_layer(&renaming, level->layers.items[i]);
    level->is_foreign = renaming_apply_usual_names(&renaming);
    for (int i = 0; i < level->objects.count; i++) {
        Object *object = renaming_object(&renaming, i);
        const EntityType *type =
            object_reference(object) ? game_type_of(game, object->class) : NULL;
        if (type && type->is_passage) follow_reference(level, object);
    }
    for (int i = 0; i < level->layers.count; i++) name_scenery(level->layers.items[i]);
    if (has_aliases || level->is_foreign) level_finish(level); /* to list new camera zones */
}

/* ---- The settings ---- */

static bool read_start(const char *text, Vec2 *start) {
    ShortText x = text_next_item(&text), y = text_next_item(&text);
    return !*text && text_to_number(x.text, &start->x) && text_to_number(y.text, &start->y) &&
           vec_length(*start) <= MAX_COORDINATE;
}

MapLoader game_map_loader(const Game *game, const Tuning *tuning, OpenWorld *kept) {
    const WorldTuning *settings = world_tuning_of(tuning);
    MapLoader loader = {game->types[0]->name, kept, apply_aliases, game, tuning, settings->scale};
    loader.has_start = read_start(settings->start, &loader.start);
    return loader;
}

bool game_check_foreign_settings(const Tuning *tuning, FileLocation location, Problems *problems) {
    const WorldTuning *settings = world_tuning_of(tuning);
    if (*settings->start && !read_start(settings->start, &(Vec2){0}))
        return fail(problems, location, "expected world.start to be such as 40,128, not '%s'",
                    settings->start);
    return aliases_check(settings->aliases, location, problems);
}
