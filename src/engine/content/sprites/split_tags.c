#include "content/sprites/split_tags.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ADVICE                                                                                     \
    "tags keep the sprite's frame numbers, so export all frames of one sprite, without Ignore "    \
    "Empty or Split Layers"

static int length_of(const Clip *clip) { return clip->to - clip->from + 1; }

static bool has_word(const char *name, const char *word) {
    for (const char *at = *word ? strstr(name, word) : NULL; at; at = strstr(at + 1, word))
        if ((at == name || !isalnum((unsigned char)at[-1])) &&
            !isalpha((unsigned char)at[strlen(word)]))
            return true;
    return false;
}

/* The 3 of "hero #Run 3.aseprite"; -1 if the name has no number. */
static long last_number(const char *name) {
    const char *at = name + strlen(name);
    while (at > name && !isdigit((unsigned char)at[-1])) at--;
    if (at == name) return -1;
    while (at > name && isdigit((unsigned char)at[-1])) at--;
    return strtol(at, NULL, 10);
}

/* The user may choose the form of the names. One that says anything has the tag's name, or a number
 * that starts again with each tag. */
static bool is_split(const Sheet *sheet, const char *const *names) {
    bool has_tag_names = true, has_restarts = sheet->clips.count > 1 && last_number(names[0]) >= 0;
    int frame = 0;
    for (int i = 0; i < sheet->clips.count; i++) {
        const Clip *clip = &sheet->clips.items[i];
        if (i > 0 && clip->from < clip[-1].from) return false; /* Aseprite lists tags in order */
        if (length_of(clip) > sheet->frames.count - frame) return false;
        for (int step = 0; step < length_of(clip); step++, frame++) {
            has_tag_names = has_tag_names && has_word(names[frame], clip->name);
            has_restarts =
                has_restarts && last_number(names[frame]) - step == last_number(names[0]);
        }
    }
    return frame == sheet->frames.count && (has_tag_names || has_restarts);
}

/* Whether a name has Aseprite's usual form for a frame of this tag: "TITLE #TAG NUMBER.aseprite".
 */
static bool is_named_after(const char *name, const Clip *clip) {
    const char *mark = strstr(name, " #");
    size_t length = strlen(clip->name);
    if (!mark || length == 0 || strncmp(mark + 2, clip->name, length) != 0) return false;
    const char *rest = mark + 2 + length;
    return *rest == ' ' && rest[1 + strspn(rest + 1, "0123456789")] == '.';
}

/* Split Tags together with an option that adds or drops frames may leave every tag in range, and
 * on the wrong frames. Then some frame lies outside the tag that it is named after. */
static void check_names(const Sheet *sheet, const char *const *names, FileLocation location,
                        Problems *problems) {
    for (int frame = 0; frame < sheet->frames.count; frame++) {
        if (!strstr(names[frame], " #")) continue;
        bool is_named = false, is_inside = false;
        for (int i = 0; i < sheet->clips.count && !is_inside; i++) {
            const Clip *clip = &sheet->clips.items[i];
            if (!is_named_after(names[frame], clip)) continue;
            is_named = true;
            is_inside = frame >= clip->from && frame <= clip->to;
        }
        if (!is_named || is_inside) continue;
        fail(problems, location,
             "frame %d, '%s', lies outside the tag that it is named after; " ADVICE, frame,
             names[frame]);
        return;
    }
}

static bool check_ranges(const Sheet *sheet, FileLocation location, Problems *problems) {
    bool fine = true;
    for (int i = 0; i < sheet->clips.count; i++) {
        const Clip *clip = &sheet->clips.items[i];
        if (clip->to >= sheet->frames.count)
            fine = fail(problems, location,
                        "tag '%s' runs to frame %d, but the last frame is %d; " ADVICE, clip->name,
                        clip->to, sheet->frames.count - 1);
    }
    return fine;
}

const int *split_tags_resolve(Sheet *sheet, const char *const *names, Arena *arena,
                              FileLocation location, Problems *problems) {
    int *numbers = ARENA_NEW(arena, int, sheet->frames.count);
    if (!is_split(sheet, names)) {
        for (int frame = 0; frame < sheet->frames.count; frame++) numbers[frame] = frame;
        if (check_ranges(sheet, location, problems)) check_names(sheet, names, location, problems);
        return numbers;
    }
    for (int i = 0, frame = 0; i < sheet->clips.count; i++) {
        Clip *clip = &sheet->clips.items[i];
        int first = frame;
        for (int number = clip->from; number <= clip->to; number++) numbers[frame++] = number;
        clip->from = first;
        clip->to = frame - 1;
    }
    return numbers;
}
