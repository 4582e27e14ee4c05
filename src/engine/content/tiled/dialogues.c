/* Reads the dialogue files that a map's objects name. */
#include "content/dialogue.h"
#include "content/tiled/reader.h"
#include "core/hash.h"
#include "core/hash_map.h"

static const Dialogue *load(TiledReader *reader, const char *path, FileLocation named_at) {
    Bytes bytes = os_read(&reader->scratch, path, named_at, reader->problems);
    if (!bytes.data) return NULL;
    *LIST_PUSH(reader->arena, &reader->level->other_files) = arena_text(reader->arena, path);
    return dialogue_parse(reader->arena, bytes, path, reader->problems);
}

void read_dialogues(TiledReader *reader) {
    const Level *level = reader->level;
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
                const Dialogue *dialogue = load(reader, path.text, file->location);
                *LIST_PUSH(&reader->scratch, &loaded) = dialogue;
                *number = loaded.count;
            }
            object->dialogue = loaded.items ? loaded.items[*number - 1] : NULL;
        }
    }
    hash_map_free(&number_of);
}
