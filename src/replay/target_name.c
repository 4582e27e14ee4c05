#include "replay/target_name.h"

#include <string.h>

#define BY_OBJECT "@"
#define BY_INDEX "entity:"

/* -1 if the text is not the prefix and a number. */
static int number_after(const char *text, const char *prefix) {
    double number;
    return text_starts_with(text, prefix) && text_to_number(text + strlen(prefix), &number)
               ? (int)clamp(number, -1, INT32_MAX)
               : -1;
}

int target_find(const World *world, const char *name) {
    int index = number_after(name, BY_INDEX);
    const Entity *placed = world_placed(world, greater_int(0, number_after(name, BY_OBJECT)));
    if (placed) return (int)(placed - world->entities);
    for (int i = MAX_PLAYERS; i < world->first_spare && index < 0; i++)
        if (text_is(world->objects[i]->name, name)) index = i;
    return index < world->capacity ? index : -1;
}

bool target_is_unique(const World *world, const char *name, Place place, Problems *problems) {
    const Object *first = NULL;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Object *object = world->objects[i];
        if (object == first || !text_is(object->name, name)) continue;
        if (first)
            return fail(problems, place,
                        "objects %d and %d are both named '%s'; use the id, as in '" BY_OBJECT
                        "%d', or rename one",
                        first->id, object->id, name, first->id);
        first = object;
    }
    return true;
}

Words target_name(const World *world, int index) {
    const Object *object = world->objects[index];
    bool has_id = object && world_placed(world, object->id) == &world->entities[index];
    return has_id ? words(BY_OBJECT "%d", object->id) : words(BY_INDEX "%d", index);
}
