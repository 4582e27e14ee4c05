#include "content/sheet.h"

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

const Frame *sheet_frame(const Sheet *sheet, const Clip *clip, double seconds) {
    int length = clip->to - clip->from + 1;
    bool bounces = clip->bounces && length > 1;
    int cycle = bounces ? 2 * length - 2 : length;
    double cycle_time = 0;
    for (int step = 0; step < cycle; step++)
        cycle_time += frame_of_step(sheet, clip, step, cycle)->milliseconds;

    double now = greater(0, seconds * 1000), cycles = floor(now / cycle_time);
    double time = now - cycles * cycle_time;
    int step = 0;
    while (step < cycle - 1 && (time -= frame_of_step(sheet, clip, step, cycle)->milliseconds) >= 0)
        step++;

    /* In a bounce, each direction counts as one pass. */
    double last_step =
        bounces ? (double)clip->repeat * (length - 1) : (double)clip->repeat * length - 1;
    if (clip->repeat && cycles * cycle + step > last_step) step = (int)fmod(last_step, cycle);
    return frame_of_step(sheet, clip, step, cycle);
}

double sheet_clip_seconds(const Sheet *sheet, const Clip *clip) {
    double milliseconds = 0;
    for (int i = clip->from; i <= clip->to; i++)
        milliseconds += sheet->frames.items[i].milliseconds;
    return milliseconds / 1000;
}
