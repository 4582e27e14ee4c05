#include "content/sprites/sheet.h"

#include <ctype.h>

void sheet_free(Sheet *sheet) {
    if (sheet) arena_free(&sheet->arena);
}

static int plain(char letter) {
    return letter == ' ' || letter == '-' ? '_' : tolower((unsigned char)letter);
}

static bool is_same_name(const char *a, const char *b) {
    for (; plain(*a) == plain(*b); a++, b++)
        if (!*a) return true;
    return false;
}

const Clip *sheet_clip(const Sheet *sheet, const char *name) {
    for (int i = 0; i < sheet->clips.count; i++)
        if (is_same_name(sheet->clips.items[i].name, name)) return &sheet->clips.items[i];
    return NULL;
}

/* A clip is a sequence of steps. One that bounces goes there and back without showing either end
 * twice, so over frames 0 to 3 its cycle is 0 1 2 3 2 1. */
static const Frame *frame_of_step(const Sheet *sheet, const Clip *clip, int step, int cycle) {
    int length = clip->to - clip->from + 1, along = step % cycle;
    if (along >= length) along = cycle - along;
    return &sheet->frames.items[clip->reversed ? clip->to - along : clip->from + along];
}

static bool is_bouncing(const Clip *clip) { return clip->bounces && clip->to > clip->from; }

static int cycle_steps(const Clip *clip) {
    int length = clip->to - clip->from + 1;
    return is_bouncing(clip) ? 2 * length - 2 : length;
}

/* The step on which that many passes end. In a bounce, each direction counts as one pass. */
static double last_step(const Clip *clip, double passes) {
    int length = clip->to - clip->from + 1;
    return is_bouncing(clip) ? passes * (length - 1) : passes * length - 1;
}

static double milliseconds_of_first_steps(const Sheet *sheet, const Clip *clip, int count) {
    double milliseconds = 0;
    for (int step = 0; step < count; step++)
        milliseconds += frame_of_step(sheet, clip, step, cycle_steps(clip))->milliseconds;
    return milliseconds;
}

const Frame *sheet_frame(const Sheet *sheet, const Clip *clip, double seconds) {
    int cycle = cycle_steps(clip);
    double cycle_time = milliseconds_of_first_steps(sheet, clip, cycle);
    double now = greater(0, seconds * 1000), cycles = floor(now / cycle_time);
    double time = now - cycles * cycle_time;
    int step = 0;
    while (step < cycle - 1 && (time -= frame_of_step(sheet, clip, step, cycle)->milliseconds) >= 0)
        step++;

    double last = last_step(clip, clip->repeat);
    if (clip->repeat && cycles * cycle + step > last) step = (int)fmod(last, cycle);
    return frame_of_step(sheet, clip, step, cycle);
}

double sheet_clip_seconds(const Sheet *sheet, const Clip *clip) {
    int cycle = cycle_steps(clip), once = is_bouncing(clip) ? 2 : 1;
    double steps = last_step(clip, clip->repeat ? clip->repeat : once) + 1;
    return (floor(steps / cycle) * milliseconds_of_first_steps(sheet, clip, cycle) +
            milliseconds_of_first_steps(sheet, clip, (int)fmod(steps, cycle))) /
           1000;
}
