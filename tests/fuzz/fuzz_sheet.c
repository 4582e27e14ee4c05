#include <stdlib.h>

#include "content/sprites/sheet.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Problems problems = {0};
    Sheet *sheet =
        sheet_parse(fuzz_bytes(&arena, data, size), "tests/fuzz/seeds/sheet/input", &problems);
    for (int i = 0; sheet && i < sheet->clips.count; i++) {
        const Clip *clip = &sheet->clips.items[i];
        for (int step = 0; step < 9; step++) {
            ptrdiff_t index = sheet_frame(sheet, clip, step * step * 0.07) - sheet->frames.items;
            if (index < clip->from || index > clip->to) abort();
        }
    }
    sheet_free(sheet);
    problems_clear(&problems);
    arena_free(&arena);
    return 0;
}
