/* LDtk projects as levels. */
#include <string.h>

#include "content/placing.h"
#include "content/worlds/map_loader.h"
#include "physics/collision/surface.h"
#include "support/maps.h"

// NOLINTBEGIN(bugprone-macro-parentheses): these join string literals
#define DEFINITIONS                                                                                \
    "'defs':{'layers':[{'uid':1,'intGridValues':[{'value':1,'identifier':'dirt','groupUid':7,"     \
    "'color':'#102030'},{'value':3,'identifier':'one_way'}],'intGridValuesGroups':[{'uid':7,"      \
    "'identifier':'ground'}]},{'uid':2,'parallaxFactorX':0.25,'parallaxFactorY':-0.5,"             \
    "'tilePivotY':1}],'tilesets':[{'uid':9,'relPath':'art/t.png','pxWid':60,'pxHei':40,"           \
    "'tileGridSize':16,'spacing':2,'padding':1,'enumTags':[{'enumValueId':'Wet','tileIds':[5]},"   \
    "{'enumValueId':'Hazard','tileIds':[5]}]},{'uid':10,'relPath':null}],'entities':[{'uid':4,"    \
    "'renderMode':'Ellipse','tileRenderMode':'FitInside','fieldDefs':[{'uid':6,"                   \
    "'editorDisplayMode':'PointPathLoop'}]}]}"
#define PROJECT(inside) "{'jsonVersion':'1.5.3'," DEFINITIONS "," inside "}"
#define LEVEL(name, x, more, layers)                                                               \
    "{'identifier':'" name "','iid':'" name "-iid','pxWid':70,'pxHei':32,'worldX':" #x "," more    \
    "'layerInstances':" layers "}"
#define ONE_LEVEL(layers) PROJECT("'levels':[" LEVEL("A", 0, "", "[" layers "]") "]")
#define LAYER(name, type, inside) "{'__identifier':'" name "','__type':'" type "'," inside "}"
#define TILES(more, tiles)                                                                         \
    LAYER("T", "Tiles", "'__tilesetDefUid':9," more "'gridTiles':[" tiles "]")
#define ENTITIES(entities) LAYER("E", "Entities", "'entityInstances':[" entities "]")
#define ENTITY(class, iid, more) "{'__identifier':'" class "','iid':'" iid "'" more "}"
#define FIELD_OF(name, value) "{'__identifier':'" name "','defUid':6,'__value':" value "}"
#define START "[" ENTITIES(ENTITY("Player", "p", "")) "]"
// NOLINTEND(bugprone-macro-parentheses)

static Level *try_load(const char *text, const char *suffix, Problems *problems) {
    return map_loader_load(&(MapLoader){"player"},
                           text_format("%.400s%s", quoted_file("p.ldtk", text).text, suffix).text,
                           NULL, NO_LOCATION, problems);
}

static Level *load(const char *text, const char *suffix) {
    Problems problems = {0};
    Level *level = try_load(text, suffix, &problems);
    assert_no_problems(&problems);
    return level;
}

static void assert_project_refused(const char *text, const char *suffix, const char *why) {
    Problems problems = {0};
    assert_null(try_load(text, suffix, &problems));
    assert_problem(&problems, why);
    problems_clear(&problems);
}

static const Layer *nth_of_kind(const Level *level, LayerKind kind, int nth) {
    for (int i = 0; i < level->layers.count; i++)
        if (level->layers.items[i]->kind == kind && nth-- == 0) return level->layers.items[i];
    return NULL;
}

static const Object *of_class(const Level *level, const char *class) {
    for (int i = 0; i < level->objects.count; i++)
        if (text_is(level->objects.items[i]->class, class)) return level->objects.items[i];
    fail_msg("there is no %s", class);
}

static void assert_box(Box box, double left, double top, double right, double bottom) {
    assert_near(box.min.x, left, 1e-9);
    assert_near(box.min.y, top, 1e-9);
    assert_near(box.max.x, right, 1e-9);
    assert_near(box.max.y, bottom, 1e-9);
}

TEST(an_int_grid_value_collides_by_its_name_or_its_groups_or_its_layers_on_its_own_grid) {
    Level *level = load(ONE_LEVEL(LAYER("Hazard", "IntGrid",
                                        "'layerDefUid':1,'__gridSize':8,'__cWid':2,'__cHei':2,"
                                        "'__pxTotalOffsetX':3,'intGridCsv':[1,0,3,4]")),
                        "");
    const int kinds[] = {SOLID_BLOCK, SOLID_ONE_WAY, SOLID_HAZARD};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_int_equal(surface_of_layer(nth_of_kind(level, LAYER_TILES, i), "ground"), kinds[i]);
    const Layer *last = nth_of_kind(level, LAYER_TILES, 2);
    assert_true(cells_get(&last->cells, 1, 1) && !cells_get(&last->cells, 0, 1));
    assert_box(cell_box(level, last, 1, 1), 11, 8, 19, 16);
    assert_box(level_bounds(level), 0, 0, 70, 32);
    assert_true(!last->hidden && nth_of_kind(level, LAYER_TILES, 0)->fill.green == 0x20);
    level_free(level);
}

TEST(the_tiles_of_an_int_grid_are_only_a_picture_and_hide_its_colours) {
    Level *level =
        load(ONE_LEVEL(LAYER("Solid", "IntGrid",
                             "'__cWid':1,'__cHei':1,'intGridCsv':[2],'__tilesetDefUid':9,"
                             "'autoLayerTiles':[{'px':[16,0],'src':[1,1]}]")),
             "");
    const Layer *values = nth_of_kind(level, LAYER_TILES, 0),
                *art = nth_of_kind(level, LAYER_TILES, 1);
    assert_true(values->hidden && surface_of_layer(values, "solid") == SOLID_BLOCK);
    assert_true(!art->hidden && surface_of_layer(art, "solid") == NOT_SOLID);
    level_free(level);
}

TEST(stacked_tiles_keep_their_order_flips_tags_and_their_layers_look) {
    Level *level = load(
        ONE_LEVEL(TILES("'layerDefUid':2,'__opacity':0.5,", "{'px':[16,16],'src':[55,1],'f':1},"
                                                            "{'px':[16,16],'src':[19,19],'f':2}")),
        "");
    const Layer *under = nth_of_kind(level, LAYER_TILES, 0),
                *over = nth_of_kind(level, LAYER_TILES, 1);
    TileUse first = level_tile(level, cells_get(&under->cells, 1, 1)),
            second = level_tile(level, cells_get(&over->cells, 1, 1));
    assert_true(first.flips == FLIP_HORIZONTAL && second.flips == FLIP_VERTICAL);
    PixelRect cut = tile_part_of_sheet(first, 60, 40), whole = tile_part_of_sheet(second, 60, 40);
    assert_true(cut.x == 55 && cut.y == 1 && cut.width == 5 && whole.x == 19 && whole.y == 19);
    assert_true(text_ends_with(first.tileset->image.path, "/art/t.png"));
    assert_int_equal(surface_of_tile(second, NOT_SOLID), SOLID_HAZARD);
    assert_true(over->opacity == 0.5 && vec_is_same(over->parallax, vec(0.75, 1.5)));
    assert_true(over->scales_with_parallax && !over->hidden);
    level_free(level);
}

TEST(tiles_that_are_faded_off_the_grid_or_larger_than_it_are_drawn_one_by_one) {
    Level *level =
        load(ONE_LEVEL(TILES("'layerDefUid':2,'__gridSize':8,'__pxTotalOffsetX':100,",
                             "{'px':[9,8],'src':[1,1],'a':0.25},{'px':[0,0],'src':[3,2]}")),
             "");
    const Layer *layer = nth_of_kind(level, LAYER_OBJECTS, 0);
    assert_true(nth_of_kind(level, LAYER_TILES, 0)->hidden && level->objects.count == 0);
    assert_int_equal(layer->drawn.count, 2);
    assert_box(object_bounds(level, layer->drawn.items[0]), 109, 0, 125, 16);
    assert_true(layer->drawn.items[0]->opacity == 0.25);
    assert_int_equal(tile_details(layer->drawn.items[1]->tile)->part.x, 3);
    level_free(level);
}

TEST(a_background_is_cropped_and_scaled_or_else_repeated) {
    Level *level =
        load(PROJECT("'levels':[" LEVEL(
                 "A", 0,
                 "'bgRelPath':'b.png','__bgPos':{'topLeftPx':[4,0],'scale':[2,2],"
                 "'cropRect':[0,1.5,10,8]},",
                 "[]") "," LEVEL("B", 70, "'bgRelPath':'b.png','bgPos':'Repeat',", "[]") "]"),
             ":a");
    const Object *picture = level->layers.items[0]->drawn.items[0];
    assert_box(object_bounds(level, picture), 4, -1, 24, 17);
    assert_int_equal(tile_details(picture->tile)->part.height, 9);
    assert_true(level->neighbours.items[0].level->layers.items[0]->repeats_y);
    level_free(level);
}

TEST(an_entity_stands_by_its_pivot_and_its_fields_are_properties) {
    Level *level = load(
        ONE_LEVEL(ENTITIES(ENTITY(
            "Chest", "c",
            ",'defUid':4,'px':[40,32],'__pivot':[0.5,1],'width':20,'height':10,'__tile':{'"
            "tilesetUid'"
            ":9,'x':0,'y':0,'w':5,'h':5},'fieldInstances':[" FIELD_OF("name", "'gold'") "," FIELD_OF(
                "mass",
                "2.5") "," FIELD_OF("on",
                                    "true") "," FIELD_OF("none",
                                                         "null") "," FIELD_OF("keys",
                                                                              "['a',7]") "]"))),
        "");
    const Object *chest = level_object_named(level, "gold");
    assert_true(chest->shape == SHAPE_ELLIPSE && chest->properties.count == 4);
    assert_box(object_bounds(level, chest), 30, 22, 50, 32);
    assert_box(object_bounds(level, level->layers.items[0]->drawn.items[0]), 35, 22, 45, 32);
    assert_string_equal(object_property(chest, "mass")->value, "2.5");
    assert_string_equal(object_property(chest, "on")->value, "true");
    assert_string_equal(object_property(chest, "keys[1]")->value, "7");
    level_free(level);
}

#define LIFT                                                                                       \
    ENTITY("lift", "l",                                                                            \
           ",'__grid':[1,1],'fieldInstances':[" FIELD_OF(                                          \
               "path",                                                                             \
               "[{'cx':3,'cy':1},{'cx':3,'cy':"                                                    \
               "0}]") "," FIELD_OF("power",                                                        \
                                   "{'entityIid':'s'}") "," FIELD_OF("far",                        \
                                                                     "{'entityIid':'p','levelIid'" \
                                                                     ":'B-iid'}") "]")

TEST(points_are_a_path_and_a_reference_is_an_id_that_other_edits_leave_alone) {
    Level *level = load(
        PROJECT("'levels':[" LEVEL(
            "A", 0, "", "[" ENTITIES(LIFT "," ENTITY("switch", "s", "")) "]") "," LEVEL("B", 70, "",
                                                                                        START) "]"),
        ":A");
    const Object *lift = of_class(level, "lift"), *path = of_class(level, "");
    int id = of_class(level, "switch")->id;
    assert_string_equal(object_property(lift, "power")->value, text_format("%d", id).text);
    assert_string_equal(object_property(lift, "path")->value, text_format("%d", path->id).text);
    assert_true(path->shape == SHAPE_POLYGON && path->points.count == 3);
    assert_true(vec_is_same(object_point(path, 0), vec(24, 24)) &&
                vec_is_same(object_point(path, 2), vec(56, 8)));
    assert_string_equal(
        object_property(lift, "far")->value,
        text_format("B:@%d", of_class(level->neighbours.items[0].level, "player")->id).text);
    level_free(level);
    level = load(ONE_LEVEL(ENTITIES(ENTITY("coin", "new", "") "," ENTITY("switch", "s", ""))), "");
    assert_int_equal(of_class(level, "switch")->id, id);
    level_free(level);
}

TEST(levels_touch_only_in_one_world_and_at_one_depth_and_play_starts_where_the_player_is) {
    const char *text =
        PROJECT("'levels':[],'worlds':[{'identifier':'Up','worldLayout':'GridVania','"
                "levels':[" LEVEL("A", 0, "", "[]") "," LEVEL("B", 70, "", START) "," LEVEL(
                    "C", 140, "'worldDepth':1,",
                    "[]") "]},{'identifier':'Down','worldLayout':'LinearVertical','levels':"
                          "[" LEVEL("A", -1, "", "[]") "," LEVEL("D", -1, "", "[]") "]}]");
    Level *level = load(text, "");
    assert_string_equal(level_own_name(level).text, "B");
    assert_true(level->neighbours.count == 1 && level->neighbours.items[0].offset.x == -70);
    assert_true(text_ends_with(address_of_room(level).text, "p.ldtk:B"));
    level_free(level);
    level = load(text, ":down.d");
    assert_true(level->neighbours.count == 1 &&
                vec_is_same(level->neighbours.items[0].offset, vec(0, -32)));
    assert_string_equal(level_own_name(level->neighbours.items[0].level).text, "Down.A");
    level_free(level);
    assert_project_refused(text, ":Dwn.A", "has no level named 'Dwn.A'; did you mean 'Down.A'");
}

TEST(a_level_in_its_own_file_is_read_again_once_that_has_changed) {
    OpenWorld kept = {0};
    Path path = quoted_file("q.ldtk", PROJECT("'levels':[" LEVEL(
                                          "A", 0, "'externalRelPath':'q/A.ldtkl',", "null") "]"));
    const char *const texts[] = {LEVEL("A", 0, "", "[]"), LEVEL("A", 0, "", START)};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Path own = quoted_file("q/A.ldtkl", texts[i]);
        Level *level = map_loader_load(&(MapLoader){"player", &kept}, path.text, NULL, NO_LOCATION,
                                       &(Problems){0});
        assert_int_equal(level->objects.count, i);
        assert_string_equal(level->other_files.items[1], own.text);
        level_free(level);
    }
    open_world_close(&kept);
}

TEST(a_project_is_refused_wherever_it_is_cut_short) {
    ShortText whole =
        text_format("%s", "{'jsonVersion':'1.5.3','defs':{},'levels':[" LEVEL(
                              "A", 0, "", "[" TILES("", "{'px':[0,0],'x':'\\\\]'}") "]") "]}");
    for (int length = 1; whole.text[length]; length++)
        assert_project_refused(text_format("%.*s", length, whole.text).text, "", "cut short");
}

TEST(each_mistake_is_named_with_its_line_or_its_place) {
    assert_project_refused("{'levels':[]}", "", "expected an LDtk project");
    assert_project_refused("{'jsonVersion':'0.7.2','defs':{}}", "", "saved by LDtk 0.7.2");
    assert_project_refused(PROJECT("'levels':[]"), "", "it has no levels");
    assert_project_refused(ONE_LEVEL("\n\n{,}"), "", "p.ldtk:3: not valid JSON");
    assert_project_refused(PROJECT("'levels':[" LEVEL("A", 0, "", "[\n\n]") "\n,,]"), "",
                           "p.ldtk:4: not valid JSON");
    assert_project_refused(PROJECT("'levels':[" LEVEL("../A", 0, "", "[]") "]"), "", "no slash");
    assert_project_refused(
        PROJECT("'levels':[" LEVEL("A", 0, "'externalRelPath':'no.ldtkl',", "null") "]"), "",
        "no.ldtkl");
    assert_project_refused(
        ONE_LEVEL(LAYER("G", "IntGrid", "'__cWid':2,'__cHei':2,'intGridCsv':[1]")), "",
        "the IntGrid 'G' has 1 values, for 2 x 2 cells");
    assert_project_refused(ONE_LEVEL(ENTITIES(ENTITY("a", "a", ",'px':[5,6],'width':-1"))), "",
                           "p.ldtk:A: at 5, 6: expected 'width' to be a number");
    assert_project_refused(ONE_LEVEL(TILES("", "{'px':[9000000,0],'src':[1,1]}")), "",
                           "past the limit");
    assert_project_refused(ONE_LEVEL(""), "l", "only a part of an LDtk project");
}

TEST(a_level_with_too_many_values_is_refused_before_it_is_parsed) {
    Arena arena = {0};
    LIST(char) text = {0};
    const char start[] = "{'levels':[{'layerInstances':[", end[] = "]}]}";
    LIST_APPEND(&arena, &text, start, strlen(start));
    for (int i = 0; i <= MAX_LDTK_LEVEL_VALUES; i++) LIST_APPEND(&arena, &text, ",", 1);
    LIST_APPEND(&arena, &text, end, sizeof end);
    assert_project_refused(text.items, "", "over the limit of 2700000 values");
    arena_free(&arena);
}
