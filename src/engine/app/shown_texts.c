#include "app/shown_texts.h"

#include <ctype.h>
#include <string.h>

#include "app/module.h"
#include "content/dialogue.h"
#include "content/tiled/tiled.h"
#include "content/worlds/map_loader.h"
#include "saves/settings.h"

typedef struct Search {
    App *app;
    TextVisitor visitor;
} Search;

static void offer(TextVisitor visitor, const char *text, const char *what, FileLocation location) {
    if (*text) visitor.visit(visitor.context, text, what, location);
}

/* Others of a type's `texts` are names of files or objects, such as an exit's `next`. */
static bool is_shown(const char *property) {
    return text_is(property, "text") || text_ends_with(property, "_text");
}

static void visit_dialogue(const Dialogue *dialogue, TextVisitor visitor) {
    for (int i = 0; i < dialogue->steps.count; i++) {
        const DialogueStep *step = &dialogue->steps.items[i];
        FileLocation location = location_in(dialogue->path, step->line);
        if (step->kind == DIALOGUE_CHOICE) offer(visitor, step->text, "choice", location);
        if (step->kind != DIALOGUE_PAGE) continue;
        offer(visitor, step->speaker, "speaker's name", location);
        offer(visitor, step->text, "dialogue", location);
    }
}

/* An entity that can hold a conversation shows its text a page at a time, so each page is looked up
 * by itself. */
static void visit_property(const EntityType *type, const Object *object, const char *text,
                           TextVisitor visitor) {
    char page[MAX_LINE_BYTES + 1];
    if (text_index(DIALOGUE_PROPERTY, type->texts) < 0)
        offer(visitor, text, type->name, object->location);
    else
        while ((text = dialogue_split_page(text, page)))
            offer(visitor, page, type->name, object->location);
}

void shown_texts_of_level(const App *app, const Level *level, TextVisitor visitor) {
    const Property *title = property_find(&level->properties, "title");
    if (title) offer(visitor, title->value, "title", title->location);
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        const EntityType *type = game_type_of(app->game, object->class);
        for (const char *const *name = type ? type->texts : NULL; name && *name; name++) {
            const Property *property = is_shown(*name) ? object_property(object, *name) : NULL;
            if (property) visit_property(type, object, property->value, visitor);
        }
        if (object->dialogue) visit_dialogue(object->dialogue, visitor);
    }
}

static void visit_project(App *app, const char *path, TextVisitor visitor) {
    OpenWorld world = {0};
    open_world_read(&world, path, NO_LOCATION, &app->problems);
    for (int i = 0; i < world.maps.count; i++) {
        Level *level = open_world_load(&world, &world.maps.items[i], &app->problems);
        if (level) shown_texts_of_level(app, level, visitor);
        level_free(level);
    }
    open_world_close(&world);
}

void shown_texts_of_file(App *app, const char *path, TextVisitor visitor) {
    if (text_ends_with(path, LDTK_ENDING)) visit_project(app, path, visitor);
    if (text_ends_with(path, ".tmx") || text_ends_with(path, ".tmj")) {
        Level *level = tiled_load(path, NO_LOCATION, &app->problems);
        if (level) shown_texts_of_level(app, level, visitor);
        level_free(level);
    }
    for (int i = 0; text_is(path_name(path), UPGRADES_FILE) && i < app->upgrades.count; i++) {
        const Upgrade *upgrade = &app->upgrades.items[i];
        offer(visitor, upgrade->title, "upgrade's title", location_in(path, upgrade->line));
        offer(visitor, upgrade->text, "upgrade", location_in(path, upgrade->line));
    }
    for (EACH_MODULE(app, module))
        if ((*module)->visit_texts) (*module)->visit_texts(app, path, &visitor);
}

static void visit_asset(void *context, const char *path) {
    const Search *search = context;
    shown_texts_of_file(search->app, path, search->visitor);
}

ShortText button_label(const Button *button) {
    ShortText label =
        text_format("%c%s", toupper((unsigned char)button->name[0]), button->name + 1);
    for (char *gap = strchr(label.text, '_'); gap; gap = strchr(gap, '_')) *gap = ' ';
    return label;
}

void shown_texts_of_game(App *app, TextVisitor visitor) {
    for (int bit = 0; game_button(app->game, bit); bit++)
        offer(visitor, button_label(game_button(app->game, bit)).text, "button", NO_LOCATION);
    Settings settings = settings_default(app->game, app->game_app->settings);
    for (FieldWalk walk = field_walk(settings.fields); field_next(&walk);) {
        const Field *field = walk.leaf.field;
        offer(visitor, field->meaning ? field->meaning : field->name, "setting", NO_LOCATION);
        for (const char *const *choice = field->choices; choice && *choice; choice++)
            offer(visitor, *choice, "setting's value", NO_LOCATION);
    }
    os_each_file(app->assets.text, visit_asset, &(Search){app, visitor}, &app->problems);
}
