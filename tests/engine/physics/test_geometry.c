#include "core/random.h"
#include "physics/collision/geometry.h"
#include "physics/collision/vertex_count.h"
#include "support/maps.h"
#include "support/sketch.h"

/* It lives in the level's arena. */
static Geometry build(Level *level) {
    Geometry geometry;
    Problems problems = {0};
    assert_true(geometry_build(&geometry, &level->arena, level, (GeometryRules){"solid, ground"},
                               &problems));
    problems_clear(&problems);
    return geometry;
}

static int count_of(const Geometry *geometry) { return geometry->solids.count - EDGE_WALL_COUNT; }

/* The kind of solid at a point, or -1. */
static int kind_at(const Geometry *geometry, double x, double y) {
    for (int i = 0; i < count_of(geometry); i++)
        if (solid_overlaps(&geometry->solids.items[i], box_around(vec(x, y), vec(0.01, 0.01))))
            return geometry->solids.items[i].kind;
    return -1;
}

TEST(boxes_merge_along_rows_and_down_columns_but_one_way_rows_stay_apart) {
    Level *level = SKETCH("--- ##", "--- ==", "^^  ##", "######", "##==##");
    Geometry geometry = build(level);
    assert_int_equal(count_of(&geometry), 5);
    level_free(level);
}

TEST(merging_changes_no_point_of_the_map) {
    Random random = 9;
    char letters[20][40];
    Level *level = sketch_flat(40, 21, ' ');
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 40; x++)
            sketch_tile(level, x, y, letters[y][x] = "####=-^ "[random_below(&random, 8)]);
    Geometry geometry = build(level);
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 40; x++) {
            char letter = letters[y][x];
            int kind = letter == ' '   ? -1
                       : letter == '-' ? SOLID_ONE_WAY
                       : letter == '^' ? SOLID_HAZARD
                                       : SOLID_BLOCK;
            assert_int_equal(kind_at(&geometry, x * 16 + 8, y * 16 + 8), kind);
        }
    }
    level_free(level);
}

TEST(names_classes_and_properties_say_what_is_solid_and_the_most_specific_wins) {
    static const struct {
        const char *layer;
        int gid, kind;
    } CASES[] = {{"name='GROUND' visible='0'", 1, SOLID_BLOCK},
                 {"class='Solid'", 1, SOLID_BLOCK},
                 {"name='One_Way'", 1, SOLID_ONE_WAY},
                 {"name='hazard'", 3, SOLID_HAZARD},
                 {"name='sky'", 1, -1},
                 {"name='sky'", 2, SOLID_BLOCK},
                 {"name='sky'", 3, SOLID_BLOCK},
                 {"name='sky'", 4, -1},
                 {"name='solid'", 5, SOLID_HAZARD}};
    quoted_file(
        "t.tsx",
        "<tileset tilewidth='16' tileheight='16'><tile id='1' class='SOLID'/>"
        "<tile id='2'><properties><property name='Collides' value='true'/></properties></tile>"
        "<tile id='3'><properties><property name='solid' value='false'/></properties></tile>"
        "<tile id='4' type='solid'><properties><property name='hazard' "
        "value='true'/></properties></tile></tileset>");
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) { /* on the layer, then on its group */
        const char *words_on = CASES[i / 2].layer;
        Level *level =
            load_map(text_format(XML_MAP(1, 1,
                                         "<tileset source='t.tsx'/><group %s><layer %s><data "
                                         "encoding='csv'>%d</data></layer></group>"),
                                 i % 2 ? words_on : "", i % 2 ? "" : words_on, CASES[i / 2].gid)
                         .text);
        Geometry geometry = build(level);
        assert_that(kind_at(&geometry, 8, 8) == CASES[i / 2].kind, "case %d", i);
        level_free(level);
    }
}

TEST(a_rectangle_and_a_tile_object_that_coincide_in_tiled_coincide_in_the_game) {
    Level *level =
        load_map(XML_MAP(9, 9,
                         "<tileset tilewidth='16' tileheight='16'/><tileset firstgid='9' "
                         "tilewidth='16' tileheight='16' objectalignment='center'/>"
                         "<objectgroup name='solid'><object x='10' y='20' width='40' "
                         "height='30'/><object gid='1' x='10' y='50' width='40' height='30'/>"
                         "<object gid='2147483657' x='30' y='35' width='40' height='30'/><object "
                         "x='50' y='20' width='30' height='40' rotation='90'/></objectgroup>"));
    Geometry geometry = build(level);
    assert_int_equal(count_of(&geometry), 1);
    assert_memory_equal(&geometry.solids.items[0].bounds, &((Box){{10, 20}, {50, 50}}),
                        sizeof(Box));
    level_free(level);
}

TEST(ellipses_and_capsules_are_one_round_piece_and_turn_about_their_corner) {
    Level *level =
        load_map(XML_MAP(20, 20,
                         "<objectgroup name='solid'><object x='100' y='0' width='80' height='40' "
                         "rotation='90'><ellipse/></object>"
                         "<object x='200' y='0' width='80' height='40'><capsule/></object><object "
                         "x='5' y='5'><point/></object></objectgroup>"));
    Geometry geometry = build(level);
    assert_int_equal(count_of(&geometry), 2);
    assert_true(kind_at(&geometry, 80, 1) == SOLID_BLOCK &&
                kind_at(&geometry, 61, 40) == SOLID_BLOCK && kind_at(&geometry, 62, 20) == -1);
    assert_true(kind_at(&geometry, 220, 1) == SOLID_BLOCK &&
                kind_at(&geometry, 201, 20) == SOLID_BLOCK && kind_at(&geometry, 204, 4) == -1);
    level_free(level);
}

static bool polygon_holds(const Vec2 *points, int count, Vec2 point) {
    bool inside = false;
    for (int i = 0; i < count; i++) {
        Vec2 a = points[i], b = points[(i + 1) % count];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

/* A star of either winding, or a skyline on whole tiles, which has points in line and on top of
 * each other. */
static int random_polygon(Random *random, int round, Vec2 *points) {
    int count = 0, corners = 4 + random_below(random, 60);
    if (round % 2) {
        for (; count < corners; count++)
            points[count] =
                vec_along(vec(80, 80), vec_rotation((round % 4 - 2) * 2 * PI * count / corners),
                          round % 10 == 1 ? 70 : random_between(random, 10, 80));
        return count;
    }
    for (int column = 0; column < 10; column++) {
        double top = 16 * random_below(random, 4);
        points[count++] = vec(16 * column, top);
        points[count++] = vec(16 * column + 16, top);
    }
    points[count++] = vec(160, 160);
    points[count++] = vec(0, 160);
    return count;
}

TEST(a_concave_polygon_is_covered_exactly_by_its_pieces) {
    Random random = 10;
    for (int round = 0; round < 300; round++) {
        Vec2 points[64];
        int count = random_polygon(&random, round, points), wrong = 0;
        Level *level = sketch_flat(20, 20, ' ');
        sketch_line(level, "solid", SHAPE_POLYGON, points, count);
        Geometry geometry = build(level);
        assert_true(count_of(&geometry) <= count - 2);
        for (int probe = 0; probe < 300; probe++) {
            Vec2 point = vec(random_between(&random, 0, 160), random_between(&random, 0, 160));
            wrong += polygon_holds(points, count, point) !=
                     (kind_at(&geometry, point.x, point.y) == SOLID_BLOCK);
        }
        assert_that(wrong <= 3, "polygon %d is wrong at %d points", round,
                    wrong); /* a probe has a width */
        level_free(level);
    }
}

TEST(a_polygon_that_crosses_itself_collides_by_its_outline) {
    Level *level = sketch_flat(20, 20, ' ');
    SKETCH_LINE(level, "solid", SHAPE_POLYGON, {0, 0}, {100, 100}, {100, 0}, {0, 100});
    Geometry geometry = build(level);
    assert_true(count_of(&geometry) == 4 && kind_at(&geometry, 30, 30) == SOLID_BLOCK &&
                kind_at(&geometry, 10, 50) == -1);
    level_free(level);
}

TEST(an_intricate_tile_that_is_used_too_often_is_refused_before_any_shape_is_built) {
    Level *level = sketch_flat(200, 200, ' ');
    Object *shape = &level->ranges.items[0].tileset->tiles.items[1].shapes.items[0];
    while (shape->points.count < MAX_POLYGON_POINTS)
        *LIST_PUSH(&level->arena, &shape->points) = vec(0, 0);
    sketch_tile(level, 0, 0, '#');
    sketch_tile(level, 1, 0, '=');
    sketch_box(level, "solid", 0, 0, 5, 5);
    assert_int_equal(level_count_vertices(level, "solid", NULL, MAX_CORNERS),
                     4 + MAX_POLYGON_POINTS + 4);
    assert_int_equal(level_count_vertices(level, "other", NULL, MAX_CORNERS), 4);

    for (int i = 0; i < 200 * 200; i++) sketch_tile(level, i % 200, i / 200, '=');
    Geometry geometry;
    Problems problems = {0};
    assert_false(
        geometry_build(&geometry, &level->arena, level, (GeometryRules){"solid"}, &problems));
    assert_problem(&problems, "over the limit of 140000000 corners");
    assert_int_equal(geometry.solids.count, 0);
    problems_clear(&problems);
    level_free(level);
}
