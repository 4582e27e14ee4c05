/* The seeds are files that tests/engine/content/test_aseprite.c builds. To write them again, run
 * that test with ASEPRITE_SEEDS=tests/fuzz/seeds/aseprite. */
#include <stdlib.h>

#include "content/aseprite/ase_picture.h"
#include "fuzz/fuzz.h"

/* Larger pictures are within the limits, but would only slow the search. */
enum { MOST_PIXELS = 1 << 17 };

static void draw(Bytes bytes, const Sheet *sheet, Problems *problems) {
    AsePicture picture;
    if (ase_picture_plan(&picture, bytes, "input.ase", sheet != NULL, problems)) {
        for (int i = 0; sheet && i < sheet->frames.count; i++) {
            PixelRect source = sheet->frames.items[i].source;
            if (source.x + source.width > picture.width ||
                source.y + source.height > picture.height)
                abort();
        }
        int pixels = picture.width * picture.height;
        if (greater(pixels, picture.drawn_pixels) <= MOST_PIXELS &&
            picture.unpacked_bytes <= MOST_PIXELS * 16 && ase_picture_unpack(&picture, problems)) {
            Colour *colours = memory_zeroed((size_t)pixels * sizeof *colours);
            ase_picture_draw(&picture, colours);
            free(colours);
        }
    }
    arena_free(&picture.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Problems problems = {0};
    Bytes bytes = fuzz_bytes(&arena, data, size);
    Sheet *sheet = sheet_parse(bytes, "input.ase", &problems);
    for (int i = 0; sheet && i < sheet->clips.count; i++) {
        ptrdiff_t index = sheet_frame(sheet, &sheet->clips.items[i], 0.7) - sheet->frames.items;
        if (index < 0 || index >= sheet->frames.count) abort();
    }
    if (sheet) draw(bytes, sheet, &problems);
    draw(bytes, NULL, &problems);
    sheet_free(sheet);
    problems_clear(&problems);
    arena_free(&arena);
    return 0;
}
