#include "dungeon/layout/recipe.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "dungeon/layout/save.h"

static const char DIGITS[] = "0123456789abcdef";
enum { BYTES_PER_LINE = 44 };

bool recipe_read_request(WingRequest *request, const char *seed, const char *side,
                         const char *rooms, const char *won, FileLocation location,
                         Problems *problems) {
    *request = (WingRequest){0};
    if (!text_read_seed(seed, &request->seed, location, problems)) return false;
    int index = side ? text_index(side, SIDE_NAMES) : DEFAULT_WING;
    if (index < 0)
        return fail(problems, location, "the wing must be north, east, south or west, not '%s'",
                    side);
    request->side = (Side)index;
    if (won && !text_read_count(won, &request->wings_won, 0, SIDE_COUNT - 1,
                                "the number of wings won", location, problems))
        return false;
    return !rooms || text_read_count(rooms, &request->room_count, 1, MAX_WING_ROOMS,
                                     "the number of rooms", location, problems);
}

static bool read_heading(char *text, WingRequest *request, FileLocation location,
                         Problems *problems) {
    text_next_word(&text);
    const char *seed = text_next_word(&text), *side = text_next_word(&text),
               *rooms = text_next_word(&text), *won = text_next_word(&text);
    if (!seed || text_next_word(&text))
        return fail(problems, location, "expected 'dungeon SEED [WING] [ROOMS] [WON]'");
    return recipe_read_request(request, seed, side, rooms, won, location, problems);
}

/* Decodes the hexadecimal in place, over `text`, and reads the wing from the result. */
static bool read_layout(char *text, Wing *wing, FileLocation location, Problems *problems) {
    Bytes bytes = {text};
    size_t digits = 0;
    for (char *word; (word = text_next_word(&text));) {
        if (text_is(word, "layout")) continue;
        for (; *word; word++, digits++) {
            const char *digit = strchr(DIGITS, tolower((unsigned char)*word));
            if (!digit)
                return fail(problems, location, "the layout must be hexadecimal, not '%.20s'",
                            word);
            int high = digits % 2 ? (unsigned char)bytes.data[digits / 2] << 4 : 0;
            bytes.data[digits / 2] = (char)(high | (int)(digit - DIGITS));
        }
    }
    bytes.size = (digits + 1) / 2;
    return save_decode(wing, bytes, location, problems);
}

bool recipe_read(const char *recipe, WingRequest *request, Wing *wing, FileLocation location,
                 Problems *problems) {
    *wing = (Wing){0};
    Arena arena = {0};
    size_t length = strcspn(recipe, "\n");
    char *layout = text_trim(arena_text(&arena, recipe + length));
    bool has_layout = *layout;
    bool is_read =
        read_heading(arena_text_part(&arena, recipe, length), request, location, problems) &&
        (!has_layout || read_layout(layout, wing, location, problems));
    arena_free(&arena);
    if (!is_read || !has_layout) return is_read;
    return (wing->seed == request->seed && wing->side == request->side &&
            (!request->room_count || request->room_count == wing->rooms.count - 2) &&
            (!request->wings_won || request->wings_won == wing->wings_won)) ||
           fail(problems, location,
                "the layout below is of '%s %d'; remove its lines to grow another wing",
                recipe_heading(wing).text, wing->rooms.count - 2);
}

ShortText recipe_heading(const Wing *wing) {
    return text_format("dungeon %" PRIu64 " %s", wing->seed, SIDE_NAMES[wing->side]);
}

const char *recipe_write(const Wing *wing, Arena *arena) {
    static const char LINE_START[] = "\nlayout ";
    Wing layout = *wing;
    layout.run = (WingRun){0}; /* a recording has `lasting` lines for what is carried */
    Bytes bytes = save_encode(&layout, arena);
    ShortText heading = recipe_heading(wing);
    LIST(char) text = {0};
    LIST_APPEND(arena, &text, heading.text, strlen(heading.text));
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (i % BYTES_PER_LINE == 0) LIST_APPEND(arena, &text, LINE_START, strlen(LINE_START));
        LIST_APPEND(arena, &text, ((char[]){DIGITS[byte >> 4], DIGITS[byte & 15]}), 2);
    }
    return LIST_APPEND(arena, &text, "\n", 2);
}
