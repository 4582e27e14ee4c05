/* Tiled's `.world` files, and the rooms that are loaded from them. */
#include "content/worlds/map_loader.h"
#include "content/worlds/pattern.h"
#include "support/test.h"

static void write_map(const char *name, int columns, int rows, const char *objects) {
    test_file(name, text_format("<map width='%d' height='%d' tilewidth='10' tileheight='10'>"
                                "<objectgroup>%s</objectgroup></map>",
                                columns, rows, objects)
                        .text);
}

/* The room's name, and each neighbour's with its offset. */
static ShortText describe(Path world, const char *suffix) {
    Problems problems = {0};
    Level *level =
        map_loader_load(&(MapLoader){"player"}, text_format("%.400s%s", world.text, suffix).text,
                        NULL, NO_LOCATION, &problems);
    assert_no_problems(&problems);
    ShortText text = text_format("%.99s", path_stem(level->path).text);
    for (int i = 0; i < level->neighbours.count; i++) {
        const Neighbour *each = &level->neighbours.items[i];
        text_add_item(&text, text_format("%.99s %g %g", path_stem(each->level->path).text,
                                         each->offset.x, each->offset.y)
                                 .text);
    }
    level_free(level);
    return text;
}

static void assert_refused(const char *text, const char *message) {
    Problems problems = {0};
    assert_null(map_loader_load(&(MapLoader){"player"}, test_file("bad.world", text).text, NULL,
                                NO_LOCATION, &problems));
    assert_problem(&problems, message);
    problems_clear(&problems);
}

TEST(patterns_match_as_tileds_do) {
    static const struct {
        const char *pattern, *name;
        double x, y;
    } MATCHES[] = {{"ow-p0*(\\d+)-n0*(\\d+)-o0000\\.tmx", "ow-p0012-n0000-o0000.tmx", 12, 0},
                   {"map_(-?\\d+)_(-?\\d+)\\.tmx", "old_map_-3_40.tmx", -3, 40},
                   {"^r(\\d{2})(\\d{1,2})\\.(?:tmx|tmj)$", "r01234.tmx", NAN},
                   {"^r(\\d{2})(\\d{1,2})\\.(?:tmx|tmj)$", "r0123.tmj", 1, 23},
                   {".*x([0-9-]+)y([^.]+)(?:_old)?\\.tmx", "axbx7y-8.tmx", 7, -8},
                   {"(\\w+)-(\\d+)", "hall-2.tmx", 0, 2},
                   {"a(\\d)b(\\d)\\.tmx", "a1b2_tmx", NAN}};
    for (int i = 0; i < COUNT_OF(MATCHES); i++) {
        double found[2];
        assert_null(pattern_check(MATCHES[i].pattern));
        PatternResult result = pattern_match(MATCHES[i].pattern, MATCHES[i].name, found);
        assert_that(isnan(MATCHES[i].x) ? result == PATTERN_NO_MATCH
                                        : result == PATTERN_MATCH && found[0] == MATCHES[i].x &&
                                              found[1] == MATCHES[i].y,
                    "%s", MATCHES[i].name);
    }
}

TEST(a_bad_pattern_is_refused_and_a_slow_one_gives_up) {
    const char *const BAD[] = {"(a)",     "(a)(b",     "(a))(b",      "(a)([b)",   "(a)(b)\\",
                               "(a)+(b)", "(a)(b)\\b", "(a{3,1})(b)", "(?<x>a)(b)"};
    for (int i = 0; i < COUNT_OF(BAD); i++) assert_that(pattern_check(BAD[i]), "%s", BAD[i]);
    assert_int_equal(pattern_match("(a*a*a*a*a*a*a*a*a*)(b)",
                                   "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", (double[2]){0}),
                     PATTERN_TOO_SLOW);
}

TEST(a_world_starts_at_the_player_and_loads_only_the_maps_that_touch) {
    write_map("a.tmx", 20, 10, "<object name='not the player'/>");
    write_map("b.tmx", 10, 30, "<object type='Player'/>");
    write_map("c.tmx", 10, 10, "");
    test_file("far.tmx", "this would be an error, if it were read");
    write_map("house.tmx", 5, 5, "");
    Path world = test_file(
        "w.world",
        "\xEF\xBB\xBF{\"maps\": ["
        "{\"fileName\": \"a.tmx\", \"x\": -200, \"y\": 50, \"width\": 200, \"height\": 100},"
        "{\"fileName\": \"./b.tmx\", \"width\": 100, \"height\": 300},"
        "{\"fileName\": \"c.tmx\", \"x\": 100, \"y\": 200, \"width\": 100, \"height\": 100},"
        "{\"fileName\": \"far.tmx\", \"x\": 900, \"width\": 100, \"height\": 100}]}");
    assert_string_equal(describe(world, "").text, "b, a -200 50, c 100 200");
    assert_string_equal(describe(world, ":a").text, "a, b 200 -50");
    assert_string_equal(describe(world, ":c.tmx").text, "c, b -100 -200");
    assert_string_equal(describe(world, ":house.tmx").text, "house");
}

TEST(a_pattern_places_maps_of_unknown_sizes_and_skips_backups) {
    test_file("m_0_0.tmx", "too far to be read");
    test_file("m_3_1.tmx.bak", "no map");
    write_map("m_1_0.tmx", 10, 10, "");
    write_map("m_2_0.tmx", 20, 10, "");
    write_map("m_4_0.tmx", 10, 10, "");
    write_map("m_3_1.tmx", 10, 10, "<object type='player'/>");
    Path world =
        test_file("p.world", "{\"patterns\": [{\"regexp\": \"m_(\\\\d+)_(\\\\d+)\\\\.tmx\", "
                             "\"multiplierX\": 100, \"multiplierY\": 100, \"offsetX\": -50}]}");
    assert_string_equal(describe(world, "").text, "m_3_1, m_2_0 -100 -100, m_4_0 100 -100");
}

TEST(a_bad_world_is_refused_with_its_cause) {
    write_map("empty.tmx", 1, 1, "");
    assert_refused("{}", "it has no maps");
    assert_refused("{\"maps\": [{\"x\": 0}]}", "to have a 'fileName'");
    assert_refused("{\"maps\": [{\"fileName\": \"empty.tmx\", \"x\": \"3\"}]}",
                   "expected 'x' to be a number");
    assert_refused("{\"maps\": [{\"fileName\": \"empty.tmx\"}]}", "none of its maps has a start");
    assert_refused("{\"maps\": [{\"fileName\": \"lost.tmx\"}]}", "lost.tmx");
    assert_refused("{\"patterns\": [{\"regexp\": \"(a)\"}]}", "two groups");
}
