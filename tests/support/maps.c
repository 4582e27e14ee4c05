#include "support/maps.h"

Path quoted_file(const char *name, const char *text) {
    Arena arena = {0};
    char *copy = arena_text(&arena, text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    Path path = test_file(name, copy);
    arena_free(&arena);
    return path;
}

Level *load_map(const char *text) {
    Problems problems = {0};
    Level *level = tiled_load(quoted_file("map", text).text, NO_LOCATION, &problems);
    if (!level) assert_no_problems(&problems);
    problems_clear(&problems);
    return level;
}

void assert_refused(const char *text, const char *why) {
    Problems problems = {0};
    Level *level = tiled_load(quoted_file("map", text).text, NO_LOCATION, &problems);
    assert_problem(&problems, why);
    assert_null(level);
    problems_clear(&problems);
}
