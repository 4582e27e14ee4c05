#include "content/sprites/slices.h"

#include "core/text.h"

bool slice_has_meaning(const Slice *slice) {
    bool needs_colours = text_is(slice->name, "ribbon") || text_is(slice->name, "light");
    return needs_colours ? *slice->user_data == '#' : text_is(slice->name, "feet");
}

/* The first slice with this name, or NULL if there is none, or it has no keys or no meaning. */
static const Slice *find_slice(Slices slices, const char *name) {
    for (int i = 0; i < slices.count; i++) {
        const Slice *slice = &slices.items[i];
        if (text_is(slice->name, name))
            return slice->keys.count && slice_has_meaning(slice) ? slice : NULL;
    }
    return NULL;
}

/* The key that holds in a frame of the sprite. The first key also holds before its own frame. */
static const SliceKey *key_in_frame(const Slice *slice, int number) {
    int low = 0, high = slice->keys.count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (slice->keys.items[middle].frame <= number) low = middle;
        else high = middle;
    }
    return &slice->keys.items[low];
}

/* The colours that a slice's user data lists, with spaces between them. */
static Colours read_colours(const Slice *slice, Arena *arena, FileLocation location,
                            Problems *problems) {
    Colours colours = {0};
    char *rest = arena_text(arena, slice->user_data);
    for (const char *word; (word = text_next_word(&rest)) && *word;)
        if (!colour_from_text(word, LIST_PUSH(arena, &colours)))
            fail(problems, location,
                 "slice '%s': its user data must be colours such as #ffc94f, not '%s'", slice->name,
                 word);
    return colours;
}

/* The slice's pivot, or else its bottom centre. */
static Vec2 feet_of(const SliceKey *key) {
    Vec2 within = key->has_pivot ? key->pivot : vec(key->bounds.width / 2.0, key->bounds.height);
    return vec_add(vec(key->bounds.x, key->bounds.y), within);
}

static Box box_from(Vec2 feet, const SliceKey *key) {
    Vec2 corner = vec_sub(vec(key->bounds.x, key->bounds.y), feet);
    return (Box){corner, vec_add(corner, vec(key->bounds.width, key->bounds.height))};
}

void slices_apply(Slices slices, Sheet *sheet, const int *numbers, FileLocation location,
                  Problems *problems) {
    const Slice *feet = find_slice(slices, "feet"), *ribbon = find_slice(slices, "ribbon"),
                *light = find_slice(slices, "light");
    if (ribbon) sheet->dyed = read_colours(ribbon, &sheet->arena, location, problems);
    Colours lit = light ? read_colours(light, &sheet->arena, location, problems) : (Colours){0};
    if (lit.count) sheet->light = lit.items[0];

    for (int i = 0; i < sheet->frames.count; i++) {
        Frame *frame = &sheet->frames.items[i];
        Vec2 usual = vec(frame->canvas.x / 2, frame->canvas.y);
        Vec2 anchor = feet ? feet_of(key_in_frame(feet, numbers[i])) : usual;
        frame->corner = vec_add(frame->corner, vec_sub(usual, anchor));
        if (ribbon) frame->ribbon = box_from(anchor, key_in_frame(ribbon, numbers[i]));
        if (light) frame->light = box_from(anchor, key_in_frame(light, numbers[i]));
    }
}
