#include "content/worlds/world_file.h"
#include "fuzz/fuzz.h"

/* Its patterns are tried on the names of the maps beside this path. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problems problems = {0};
    Arena *arena = &problems.arena;
    WorldMaps maps = world_file_parse(arena, fuzz_bytes(arena, data, size),
                                      "tests/fuzz/seeds/xml_map/input", &problems);
    for (int i = 0; i < maps.count; i++)
        world_map_may_touch(&maps, &maps.items[i], (Box){{0, 0}, {320, 160}}, &(int){0});
    problems_clear(&problems);
    return 0;
}
