/* Fuzzes the wing readers. The input is read as a recipe, and then as a save. A correct checksum is
 * appended first, so that the decoder gets past that check. */
#include <stdlib.h>
#include <zlib.h>

#include "dungeon/layout/recipe.h"
#include "dungeon/layout/save.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problems problems = {0};
    Bytes bytes = {memcpy(arena_alloc(&problems.arena, size + 4, 1), data, size), size + 4};
    Wing wing;
    recipe_read(bytes.data, &(WingRequest){0}, &wing, location_in("input", 0), &problems);
    wing_free(&wing);

    unsigned long checksum = crc32_z(0, data, size);
    for (size_t i = 0; i < 4; i++) bytes.data[size + i] = (char)(checksum >> 8 * i & 0xff);
    if (save_decode(&wing, bytes, location_in("input", 0), &problems) &&
        memcmp(save_encode(&wing, &wing.arena).data, bytes.data, bytes.size) != 0)
        abort();
    wing_free(&wing);
    problems_clear(&problems);
    return 0;
}
