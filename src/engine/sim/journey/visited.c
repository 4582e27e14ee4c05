#include "sim/journey/visited.h"

#include <string.h>

#include "content/worlds/address.h"
#include "core/os.h"

#define MAP_ENTRY "map"

static const double GAP = 32; /* px between rooms that only a passage joins */

static ShortText room_name(const Level *level) {
    if (level->recipe) return text_format("/%.255s", path_name(level->path));
    Path path = address_real(level->path);
    const char *in_assets = NULL;
    for (const char *at = path.text; (at = strstr(at, "/assets/levels/")); at++) in_assets = at;
    if (in_assets) return text_format("%.355s", in_assets + strlen("/assets/"));
    Path base = level->world ? os_real_path(level->world) : path;
    Path folder = os_real_path(path_beside(base.text, ".").text);
    return text_format("%.100s/%.255s", path_name(folder.text),
                       path_between(base.text, path.text).text);
}

ShortText visited_room_prefix(const Level *level) {
    ShortText name = room_name(level);
    for (char *colon = name.text; (colon = strchr(colon, ':'));) *colon = '@';
    return text_format("%.356s:", name.text);
}

ShortText visited_name(const Level *level) {
    return text_format("%s" MAP_ENTRY, visited_room_prefix(level).text);
}

bool visited_read(const LastingEntry *entry, Box *box) {
    if (!entry->value || !text_ends_with(entry->name, ":" MAP_ENTRY)) return false;
    ShortText copy = text_format("%s", entry->value);
    char *rest = copy.text;
    double numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const char *word = text_next_word(&rest);
        if (!word || !text_to_number(word, &numbers[i]) || fabs(numbers[i]) > 4.0 * MAX_COORDINATE)
            return false;
    }
    *box = (Box){{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
    return true;
}

static void write_box(LastingState *state, const Level *level, Box box) {
    Vec2 size = box_size(box);
    lasting_set(state, visited_name(level).text,
                text_format("%.0f %.0f %.0f %.0f", box.min.x, box.min.y, size.x, size.y).text);
}

static bool find_box(const LastingState *state, const Level *level, Box *box) {
    int index = lasting_find(state, visited_name(level).text);
    *box = box_shift(level_bounds(level), level->origin);
    return level->is_listed || (index >= 0 && visited_read(&state->entries.items[index], box));
}

Box visited_add_current(LastingState *state, const World *world) {
    Box box;
    find_box(state, world->level, &box);
    write_box(state, world->level, box);
    return box;
}

/* Moves a box along `way` until it is clear of every visited room. */
static Box make_room(const LastingState *state, Box box, Vec2 way) {
    for (int i = 0; i < state->entries.count; i++) {
        Box other;
        if (!visited_read(&state->entries.items[i], &other) || !box_meets(other, box)) continue;
        double distance = way.x > 0   ? other.max.x - box.min.x
                          : way.x < 0 ? box.max.x - other.min.x
                                      : box.max.y - other.min.y;
        box = box_shift(box, vec_scale(way, distance + GAP));
        i = -1; /* it may now meet one that it had cleared */
    }
    return box;
}

void visited_add(LastingState *state, const Level *level, Box from, Vec2 door) {
    Box box;
    if (!find_box(state, level, &box)) {
        double across = (door.x - from.min.x) / box_size(from).x;
        Vec2 way = across < 0.25 ? vec(-1, 0) : across > 0.75 ? vec(1, 0) : vec(0, -1);
        box = make_room(state, box_shift(box, vec_sub(door, box_centre(box))), way);
    }
    write_box(state, level, box);
}
