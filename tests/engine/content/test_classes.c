/* What a map takes from Tiled itself and from its Tiled project. */
#include "physics/collision/surface.h"
#include "support/maps.h"

static const char PROJECT[] =
    "{'propertyTypes':[{'type':'enum','name':'spring','values':[]},"
    "{'type':'class','name':'Spring','members':[{'name':'height','type':'float','value':20.5},"
    "{'name':'label','type':'string','value':'hi'},{'name':'on','type':'bool','value':true}]},"
    "{'type':'class','name':'lava','members':[{'name':'hazard','type':'bool','value':true}]},"
    "{'type':'class','name':'cave','members':[{'name':'music','type':'string','value':'drips'}]}]}";

#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"

static Level *load_at(const char *name, const char *text) {
    Problems problems = {0};
    Level *level = tiled_load(quoted_file(name, text).text, NO_LOCATION, &problems);
    assert_no_problems(&problems);
    return level;
}

TEST(a_class_default_counts_after_the_object_its_template_and_its_tile) {
    quoted_file("a/" TILED_PROJECT_FILE, PROJECT);
    quoted_file("a/t.tx",
                "<template><object type='spring'>" PROPERTY("height", "2") "</object></template>");
    Level *level =
        load_at("a/m.tmx",
                XML_MAP(1, 1,
                        "<tileset firstgid='1'><tile id='0' type='spring'>" PROPERTY(
                            "height",
                            "3") "</tile><tile id='1' type='spring'/></tileset>"
                                 "<objectgroup><object id='1' type='spring'>" PROPERTY(
                                     "height",
                                     "1") "</object><object id='2' template='t.tx'/>"
                                          "<object id='3' gid='1'/><object id='4' gid='2'/><object "
                                          "id='5' type='spring'/><object id='6'/></objectgroup>"));
    static const char *const HEIGHTS[] = {"1", "2", "3", "20.5", "20.5"};
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++) {
        const Object *object = level_object(level, i + 1);
        assert_string_equal(object_property(object, "height")->value, HEIGHTS[i]);
        assert_string_equal(object_property(object, "label")->value, "hi");
        assert_string_equal(object_property(object, "on")->value, "true");
    }
    assert_null(object_property(level_object(level, 6), "height"));
    level_free(level);
}

TEST(the_project_is_found_above_a_map_or_in_assets_beside_a_folder_above_it) {
    static const char *const MAPS[] = {"b/assets/m.tmx", "b/assets/levels/deep/m.tmx",
                                       "b/tests/m.tmx", "b/m.tmx"};
    Path deepest = path_beside(test_file("b/made", "").text, "assets/levels/deep");
    assert_true(os_make_folder(deepest.text, &(Problems){0}));
    quoted_file("b/assets/" TILED_PROJECT_FILE, PROJECT);
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Level *level = load_at(MAPS[i], MAP_START(1, 1) " class='cave'/>");
        assert_string_equal(level_text(level, "music", ""), "drips");
        level_free(level);
    }
}

TEST(a_class_default_makes_layers_tiles_and_objects_collide) {
    quoted_file("c/" TILED_PROJECT_FILE, PROJECT);
    Level *level = load_at(
        "c/m.tmx", XML_MAP(1, 1,
                           "<tileset firstgid='1'><tile id='0' type='lava'/></tileset><objectgroup "
                           "class='lava'><object id='1' type='lava'/>"
                           "<object id='2' type='lava'>" PROPERTY(
                               "hazard", "false") "</object></objectgroup>"));
    assert_int_equal(surface_of("", &level->layers.items[0]->properties, NOT_SOLID), SOLID_HAZARD);
    assert_int_equal(surface_of("", &tile_details(level_tile(level, 1))->properties, NOT_SOLID),
                     SOLID_HAZARD);
    assert_int_equal(surface_of("", &level_object(level, 1)->properties, NOT_SOLID), SOLID_HAZARD);
    assert_int_equal(surface_of("", &level_object(level, 2)->properties, NOT_SOLID), NOT_SOLID);
    level_free(level);
}

TEST(a_map_whose_project_is_broken_is_refused) {
    Problems problems = {0};
    quoted_file("d/" TILED_PROJECT_FILE, "{\n'propertyTypes':[");
    assert_null(tiled_load(quoted_file("d/m.tmx", XML_MAP(1, 1, "")).text, NO_LOCATION, &problems));
    assert_problem(&problems, TILED_PROJECT_FILE ":2: not valid JSON");
    problems_clear(&problems);
}

TEST(a_tileset_that_is_built_into_tiled_is_no_file_and_takes_its_own_gids) {
    static const char *const MAPS[] = {
        XML_MAP(1, 1,
                "<tileset firstgid='1'/><tileset firstgid='9' source=':/automap-tiles.tsx'/>"),
        JSON_MAP(1, 1,
                 "'tilesets':[{'firstgid':1},{'firstgid':9,'source':'qrc:/automap-tiles.tsx'}]")};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Level *level = load_map(MAPS[i]);
        assert_non_null(level_tile(level, 8).tileset);
        assert_null(level_tile(level, 9).tileset);
        level_free(level);
    }
}
