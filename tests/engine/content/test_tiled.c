#include "content/placing.h"
#include "support/maps.h"

#define BASE64 "AAAAAAEAAADC////AwAAgA=="
#define ZLIB "eJxjYGBgYATiQ////2dmYGgAABimBEQ="
#define GZIP "H4sIAAAAAAACA2NgYGBgBOJD////Z2ZgaAAAzk0GDBAAAAA="
#define ZSTD "KLUv/SAQgQAAAAAAAAEAAADC////AwAAgA=="

/* 20,000 tiles each. */
#define LARGE_ZLIB                                                                                 \
    "eNrtw0ENAAAMA6Grf9P7TwMkrJqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq" \
    "qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqr4HqD1OIQ=="
#define LARGE_ZSTD "KLUv/aCAOAEAZQAAIAEAAAABAHk48ksE"

#define XML_LAYER(attributes, data)                                                                \
    XML_MAP(2, 2, "<layer name='a'><data " attributes ">" data "</data></layer>")
#define JSON_LAYER(members) JSON_MAP(2, 2, "'layers':[{'type':'tilelayer','name':'a'," members "}]")
#define PACKED(compression) "encoding='base64' compression='" compression "'"

TEST(every_encoding_gives_the_same_tiles) {
    static const char *const MAPS[] = {
        XML_LAYER("encoding='csv'", "\r\n0,1,\r\n4294967234,2147483651\r\n"),
        XML_LAYER("",
                  "<tile/>\n<tile gid='1'/><tile gid='4294967234'></tile><tile gid='2147483651'/>"),
        XML_LAYER("encoding='base64'", "\n   " BASE64 "\n  "),
        XML_LAYER(PACKED("zlib"), ZLIB),
        XML_LAYER(PACKED("gzip"), GZIP),
#ifdef HAVE_ZSTD
        XML_LAYER(PACKED("zstd"), ZSTD),
#endif
        "\xEF\xBB\xBF<?xml version='1.0'?><!DOCTYPE map SYSTEM "
        "'http://127.0.0.1:9/map.dtd'>" XML_LAYER(PACKED(""), BASE64),
        JSON_LAYER("'data' : [0, 1,\n 4294967234, 2147483651]"),
        "\xEF\xBB\xBF\n" JSON_LAYER(
            "'encoding':'base64','compression':'','data':'AAAAAAEAAADC\\/\\/\\/\\/AwAAgA=='"),
        JSON_LAYER("'data':'" GZIP "','encoding':'base64','compression':'gzip'")};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Level *level = load_map(MAPS[i]);
        const Cells *cells = &level->layers.items[0]->cells;
        assert_that(cells_get(cells, 0, 0) == 0 && cells_get(cells, 1, 0) == 1 &&
                        cells_get(cells, 0, 1) == 0xffffffc2 &&
                        cells_get(cells, 1, 1) == 0x80000003,
                    "map %d", i);
        level_free(level);
    }
}

TEST(compressed_data_of_many_pieces_arrives_whole) {
    static const char *const MAPS[] = {
#ifdef HAVE_ZSTD
        XML_MAP(200, 100, "<layer><data " PACKED("zstd") ">" LARGE_ZSTD "</data></layer>"),
#endif
        XML_MAP(200, 100, "<layer><data " PACKED("zlib") ">" LARGE_ZLIB "</data></layer>")};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Level *level = load_map(MAPS[i]);
        assert_int_equal(cells_get(&level->layers.items[0]->cells, 199, 99), 1);
        level_free(level);
    }
}

TEST(an_infinite_map_is_as_large_as_what_is_painted) {
    static const char *const MAPS[] = {
        MAP_START(
            5, 5) " infinite='1'><layer><data encoding='csv'>\n<chunk x='-40' y='-3' width='2' "
                  "height='1'>0,7</chunk>\n"
                  "<chunk x='32' y='0' width='1' height='2'>0,8</chunk></data></layer><layer><data "
                  "encoding='csv'/></layer></map>",
        JSON_MAP(5, 5,
                 "'infinite':true,'layers':[{'type':'tilelayer','chunks':[{'x':-40,'y':-3,'width':"
                 "2,'height':1,'data':[0,7]},"
                 "{'x':32,'y':0,'width':1,'height':2,'data':[0,8]}]},{'type':'tilelayer','chunks':["
                 "]}]")};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Level *level = load_map(MAPS[i]);
        assert_int_equal(cells_get(&level->layers.items[0]->cells, -39, -3), 7);
        assert_memory_equal(&level->extent, &((CellRange){-39, -3, 33, 2}), sizeof(CellRange));
        level_free(level);
    }
}

TEST(groups_add_offsets_and_multiply_opacity_tint_and_parallax) {
    Level *level = load_map(
        XML_MAP(1, 1,
                "<group offsetx='3' opacity='0.5' tintcolor='#80ff00ff' parallaxx='-2' visible='0'>"
                "<objectgroup offsetx='4' opacity='0.5' tintcolor='#336699' parallaxx='0.25'>"
                "<object id='1' x='10'/></objectgroup></group><imagelayer x='5' repeaty='1'/>"));
    const Layer *inner = level->layers.items[1], *image = level->layers.items[2];
    assert_true(inner->hidden && inner->opacity == 0.25 && inner->parallax.x == -0.5 &&
                inner->parallax.y == 1);
    assert_memory_equal(&inner->tint, &((Colour){0x33, 0, 0x99, 0x80}), sizeof(Colour));
    assert_near(level_object(level, 1)->position.x, 17, 0);
    assert_true(image->offset.x == 5 && image->repeats_y && !image->repeats_x && !image->hidden);
    level_free(level);
}

TEST(a_template_of_either_format_brings_its_own_tileset_and_is_overridden_by_its_instance) {
    quoted_file(
        "parts/set.json",
        "{'type':'tileset','tilewidth':8,'tileheight':8,'image':'..\\/art\\/a.png',"
        "'tiles':[{'id':9},{'id':2,'class':'coin','properties':[{'name':'a','value':'tile'},"
        "{'name':'b','value':'tile'},{'name':'c','value':true}]}]}");
    quoted_file(
        "parts/t.tx",
        "<template><tileset firstgid='5' source='set.json'/><object gid='7' width='24' height='8'>"
        "<properties><property name='a' value='template'/><property name='b'>two\n&amp; "
        "lines</property>"
        "</properties></object></template>");
    Level *level = load_map(JSON_MAP(
        1, 1,
        "'layers':[{'type':'objectgroup','objects':[{'id':4,'template':'parts\\/t.tx','x':1,'y':50,"
        "'height':16,'properties':[{'name':'A','value':1.5}]}]}]"));
    const Object *object = level_object(level, 4);
    assert_string_equal(object->class, "coin");
    assert_string_equal(object_property(object, "a")->value, "1.5");
    assert_string_equal(object_property(object, "b")->value, "two\n& lines");
    assert_string_equal(object_property(object, "c")->value, "true");
    assert_true(object->tile.id == 2 &&
                text_ends_with(object->tile.tileset->image.path, "/parts/../art/a.png"));
    assert_true(object_feet(level, object).x == 13 && object_bounds(level, object).min.y == 34);
    level_free(level);
}

TEST(json_from_before_tiled_1_2_has_its_tiles_and_properties) {
    Level *level = load_map("{'version':1,'width':1,'height':1,'tilewidth':16,'tileheight':16,'"
                            "properties':{'music':'slow'},'layers':[],"
                            "'tilesets':[{'firstgid':3,'tiles':{'1':{'type':'hazard'}},'"
                            "tileproperties':{'1':{'a':1},'0':{'b':2}}}]}");
    assert_string_equal(property_find(&level->properties, "music")->value, "slow");
    assert_string_equal(tile_details(level_tile(level, 4))->class, "hazard");
    assert_string_equal(property_find(&tile_details(level_tile(level, 4))->properties, "a")->value,
                        "1");
    assert_string_equal(
        property_find(&tile_details(level_tile(level, 0x10000003))->properties, "b")->value, "2");
    assert_null(level_tile(level, 2).tileset);
    level_free(level);
}

TEST(an_animated_tile_loops_through_its_frames) {
    Level *level = load_map(
        XML_MAP(1, 1,
                "<tileset firstgid='1'><tile id='0'><animation><frame tileid='5' duration='100'/>"
                "<frame tileid='6' duration='300'/></animation></tile></tileset>"));
    static const double TIMES[] = {0, 0.09, 0.11, 0.39, 0.41};
    for (int i = 0; i < COUNT_OF(TIMES); i++)
        assert_int_equal(tile_at_time(level_tile(level, 1), TIMES[i]).id, i == 2 || i == 3 ? 6 : 5);
    level_free(level);
}

TEST(a_skipped_feature_gets_one_warning) {
    Problems problems = {0};
    Path path = quoted_file(
        "map",
        XML_MAP(
            1, 1,
            "<objectgroup mode='add'><object id='1'><text/></object><object id='2'><text/></object>"
            "</objectgroup><group mode='multiply' novelty='1'><novelty/></group>"));
    level_free(tiled_load(path.text, NO_LOCATION, &problems));
    assert_problem(&problems, "warning: blend modes are skipped");
    assert_true(problems.errors == 0 && problems.warnings == 2);
    problems_clear(&problems);
}

TEST(what_cannot_be_loaded_is_refused_by_name) {
    quoted_file("self.tx", "<template><object template='self.tx'/></template>");
    quoted_file("self.tsx", "<tileset source='self.tsx'/>");
    static const char *const CASES[][2] = {
        {"", "the file is empty"},
        {"<map>\n<layer>\n</map>", "map:3: not valid XML"},
        {"{'layers':[{'data':[1,\n2,\n3]}\n,,", "map:4: not valid JSON"},
        {"<tileset/>", "expected a Tiled map, but found 'tileset'"},
        {"<map orientation='isometric'/>", "the map is isometric"},
        {"{'orientation':'oblique','layers':[]}", "the map is oblique"},
        {XML_MAP(1, 1, "<properties><property name='rollick_version' value='2'/></properties>"),
         "level version 2"},
        {XML_LAYER("encoding='csv'", "\n1,2,\n3,x"),
         "map:3: layer 'a': expected a tile number, not 'x'"},
        {XML_LAYER("encoding='csv'", "1,2,3,4294967296"), "expected a tile number"},
        {XML_LAYER("encoding='csv'", "1,2,3"), "holds 3 tiles, but its size of 2 x 2 needs 4"},
        {JSON_LAYER("'data':[1,2,3,-4]"), "expected a tile number"},
        {XML_LAYER("encoding='hex'", "1"), "the encoding 'hex'"},
        {XML_LAYER(PACKED("lzma"), BASE64), "the compression 'lzma'"},
        {XML_LAYER(PACKED("zlib"), BASE64), "damaged"},
        {XML_LAYER(PACKED("zlib"), "*"), "not base64"},
        {XML_MAP(1, 1, "\n<tileset source='absent.tsx'/>"), "map:2: cannot read '"},
        {XML_MAP(1, 1, "<tileset source='/dev/null'/>"), "it is not a file"},
        {XML_MAP(1, 1, "<tileset source='http://127.0.0.1:9/a.tsx'/>"),
         "only local files are read"},
        {XML_MAP(1, 1, "<tileset><image format='png'><data/></image></tileset>"),
         "embedded images are not supported"},
        {XML_MAP(1, 1, "<tileset source='self.tsx'/>"), "cannot name another"},
        {XML_MAP(1, 1, "<objectgroup><object template='self.tx'/></objectgroup>"),
         "self.tx:1: a template cannot name a template"},
        {JSON_MAP(1, 1, "'layers':[{'type':'objectgroup','objects':[{'id':7,'x':1e300}]}]"),
         "map: object 7: x of the object is 1e+300"},
        {XML_MAP(
             1, 1,
             "<objectgroup><object id='7'><polygon points='0,0 nan,1'/></object></objectgroup>"),
         "object 7: expected a point"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) assert_refused(CASES[i][0], CASES[i][1]);
}

#define FULL_LAYER "<layer><data encoding='csv'>x</data></layer>"

TEST(what_is_past_a_limit_is_refused_before_its_data_is_read) {
    assert_refused(XML_MAP(2000000000, 1, ""), "outside the limits of 0 to 32768");
    assert_refused(XML_MAP(30000, 30000, FULL_LAYER), "tiles in a layer");
    assert_refused(XML_MAP(8192, 4096,
                           FULL_LAYER FULL_LAYER FULL_LAYER "<group>" FULL_LAYER FULL_LAYER
                                                            "</group>"),
                   "tiles in all layers");
    assert_refused(XML_LAYER(PACKED("zlib"), LARGE_ZLIB), "more than the 4 tiles of its size");
    assert_refused("<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" XML_MAP(
                       1, 1, "<layer name='&b;'/>"),
                   "entity declarations are not allowed");
    assert_refused(
        "<!DOCTYPE map [<!ENTITY % a SYSTEM 'http://127.0.0.1:9/'>%a;]>" XML_MAP(1, 1, ""),
        "entity declarations are not allowed");
}

static void append(char **end, const char *text, int times) {
    for (int i = 0; i < times; i++) *end = stpcpy(*end, text);
}

TEST(groups_nest_up_to_their_limit_in_both_formats) {
    static char text[40000];
    static const int DEPTHS[] = {MAX_GROUP_DEPTH, MAX_GROUP_DEPTH + 1, 900};
    for (int i = 0; i < 2 * COUNT_OF(DEPTHS); i++) {
        bool is_xml = i % 2;
        char *end = text;
        append(&end,
               is_xml ? MAP_START(1, 1) ">"
                      : "{'width':1,'height':1,'tilewidth':1,'tileheight':1,'layers':[",
               1);
        append(&end, is_xml ? "<group>" : "{'type':'group','layers':[", DEPTHS[i / 2]);
        append(&end, is_xml ? "</group>" : "]}", DEPTHS[i / 2]);
        append(&end, is_xml ? "</map>" : "]}", 1);
        if (DEPTHS[i / 2] == MAX_GROUP_DEPTH) level_free(load_map(text));
        else assert_refused(text, "nested too deep");
    }
}

TEST(a_layer_of_4096_by_4096_loads) {
    const int side = 4096;
    Arena arena = {0};
    char *text = ARENA_NEW(&arena, char, 2 * side * side + 200), *end = text;
    append(&end,
           "{'width':4096,'height':4096,'tilewidth':16,'tileheight':16,'layers':[{'type':'"
           "tilelayer','data':[",
           1);
    append(&end, "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,", side * side / 16 - 1);
    append(&end, "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,9]}]}", 1);
    Level *level = load_map(text);
    assert_int_equal(cells_get(&level->layers.items[0]->cells, side - 1, side - 1), 9);
    level_free(level);
    arena_free(&arena);
}
