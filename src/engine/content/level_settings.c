/* Checks and reads what a level's properties say, whichever editor it is from. */
#include "content/camera_settings.h"
#include "content/dialogue.h"
#include "content/light_settings.h"
#include "core/hash.h"
#include "core/hash_map.h"

bool level_check_version(const Level *level, Problems *problems) {
    const Property *version = property_find(&level->properties, "rollick_version");
    return !version || text_is(version->value, text_format("%d", LEVEL_VERSION).text) ||
           fail(problems, version->location,
                "this is level version %s, and this build reads version %d", version->value,
                LEVEL_VERSION);
}

static const Dialogue *load_dialogue(Level *level, const char *path, FileLocation named_at,
                                     Arena *scratch, Problems *problems) {
    Bytes bytes = os_read(scratch, path, named_at, problems);
    if (!bytes.data) return NULL;
    *LIST_PUSH(&level->arena, &level->other_files) = arena_text(&level->arena, path);
    return dialogue_parse(&level->arena, bytes, path, problems);
}

static void read_dialogues(Level *level, Problems *problems) {
    Arena scratch = {0};
    HashMap number_of = {0}; /* by the hash of a path: its place in `loaded`, from 1 */
    LIST(const Dialogue *) loaded = {0};
    for (int i = 0; i < level->layers.count; i++) {
        const Objects *objects = &level->layers.items[i]->objects;
        for (int k = 0; k < objects->count; k++) {
            Object *object = &objects->items[k];
            const Property *file = object_property(object, DIALOGUE_PROPERTY);
            /* An older level may have a property of this name for some purpose of its own. */
            if (!file || !text_ends_with(file->value, DIALOGUE_ENDING)) continue;
            Path path =
                path_beside(file->location.file ? file->location.file : level->path, file->value);
            int *number = hash_map_at(&number_of, hash_text(0, path.text));
            if (!*number) {
                const Dialogue *dialogue =
                    load_dialogue(level, path.text, file->location, &scratch, problems);
                *LIST_PUSH(&scratch, &loaded) = dialogue;
                *number = loaded.count;
            }
            object->dialogue = loaded.items ? loaded.items[*number - 1] : NULL;
        }
    }
    hash_map_free(&number_of);
    arena_free(&scratch);
}

void level_read_settings(Level *level, Problems *problems) {
    read_dialogues(level, problems);
    camera_settings_check(level, problems);
    light_settings_check(level, problems);
}
