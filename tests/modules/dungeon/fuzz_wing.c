/* Fuzzes the wing readers. The input is read as a recipe, and then as a save. A correct checksum is
 * appended first, so that the decoder gets past that check. */
#include <stdlib.h>
#include <zlib.h>

#include "dungeon/layout/recipe.h"
#include "dungeon/layout/save.h"
#include "fuzz/fuzz.h"

static void check_round_trip(Wing *wing) {
    Bytes written = save_encode(wing, &wing->arena);
    Wing copy;
    if (!save_decode(&copy, written, NO_LOCATION, &(Problems){0}) ||
        memcmp(save_encode(&copy, &copy.arena).data, written.data, written.size) != 0)
        abort();
    wing_free(&copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problems problems = {0};
    Bytes bytes = {memcpy(arena_alloc(&problems.arena, size + 4, 1), data, size), size + 4};
    Wing wing;
    recipe_read(bytes.data, &(WingRequest){0}, &wing, location_in("input", 0), &problems);
    wing_free(&wing);

    unsigned long checksum = crc32_z(0, data, size);
    for (size_t i = 0; i < 4; i++) bytes.data[size + i] = (char)(checksum >> 8 * i & 0xff);
    if (save_decode(&wing, bytes, location_in("input", 0), &problems)) check_round_trip(&wing);
    wing_free(&wing);
    problems_clear(&problems);
    return 0;
}
