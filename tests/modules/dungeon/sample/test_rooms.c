/* A maker's own rooms: their mistakes, and what becomes of their layers and objects in a wing. */
#include "dungeon/layout/seeder.h"
#include "dungeon/level/build.h"
#include "dungeon/level/tmx.h"
#include "game/game.h"
#include "replay/checks/level_digest.h"
#include "sim/snapshot.h"
#include "support/maps.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define WITH(properties) "<properties>" properties "</properties>"
#define DOORWAY(id, side, x, y)                                                                    \
    "<object id='" #id "' type='doorway' x='" #x "' y='" #y                                        \
    "'>" WITH(PROPERTY("side", side)) "</object>"
#define THROUGH DOORWAY(90, "west", 0, 64) DOORWAY(91, "East", 128, 64)
// NOLINTBEGIN(bugprone-macro-parentheses): these join string literals
#define ROOM(id, role, inside)                                                                     \
    XML_MAP(8, 8, WITH(PROPERTY("room_id", #id) PROPERTY("room_role", role)) inside)
// NOLINTEND(bugprone-macro-parentheses)
#define OBJECTS(inside) "<objectgroup name='things'>" inside "</objectgroup>"
// NOLINTNEXTLINE(bugprone-macro-parentheses): it joins string literals
#define LAYER(properties, inside) "<objectgroup>" WITH(properties) inside "</objectgroup>"
#define PIECE(name, width, height)                                                                 \
    "<object type='piece' name='" name "' width='" #width "' height='" #height "'/>"
#define ROW "1,1,1,1,1,1,1,1,"
#define AIR "0,0,0,0,0,0,0,0,"
#define TUNNEL "<data encoding='csv'>" ROW ROW AIR AIR AIR AIR ROW ROW "</data>"
#define TILES "<tileset firstgid='1' source='t.tsx'/><layer name='solid'>" TUNNEL "</layer>"

static const char KIT[] = XML_MAP(
    8, 8,
    TILES OBJECTS(PIECE("hallway", 128, 128) PIECE("shaft", 128, 128) PIECE("rock", 128, 128)
                      PIECE("seal_north", 128, 32) PIECE("seal_south", 128, 32)
                          PIECE("seal_west", 32, 128) PIECE("seal_east", 32, 128))
        LAYER(PROPERTY("danger", "3"), "<object id='50' type='coin' x='64' y='90'/>")
            LAYER(PROPERTY("replaces", "walker") PROPERTY("danger", "3"),
                  "<object id='51' type='charger'>" WITH(PROPERTY("speed", "5")) "</object>")
                LAYER(PROPERTY("replaces", "walker") PROPERTY("danger", "7"),
                      "<object id='52' type='flyer'/>"));

/* Two variants, a layer of danger, and a door that opens when all of their enemies have gone. */
static const char VARIED_ROOM[] = ROOM(
    3, "fight",
    TILES OBJECTS(THROUGH "<object id='1' type='walker' x='20' y='96'>" WITH(PROPERTY(
        "range", "9")) "</object>"
                       "<object id='2' type='logic'>" WITH(
                           PROPERTY("a", "1") PROPERTY("b", "4") PROPERTY(
                               "c", "5")) "</object>"
                                          "<object id='3' type='door' x='120' y='96'>" WITH(
                                              PROPERTY("opener", "2")) "</object>")
        LAYER(PROPERTY("variant", "2"),
              "<object id='4' type='flyer' x='50' y='60'/>") "<group>" WITH(PROPERTY("danger", "5"))
            OBJECTS("<object id='5' type='flyer' x='70' y='60'/>") "</group>");

/* An embedded tileset with a shape, a group that collides, a template, a tile object and a path. */
static const char BUSY_ROOM[] = ROOM(
    3, "",
    "<tileset firstgid='5' name='own' tilewidth='16' tileheight='16'><image source='own.png' "
    "trans='ff00ff'/>"
    "<tile id='1' type='one_way'><objectgroup><object id='1'><polygon points='0,16 16,0 "
    "16,16'/></object></objectgroup>"
    "<animation><frame tileid='0' duration='9'/></animation></tile></tileset>"
    "<group name='ground' offsetx='2'><layer name='floor' opacity='0.5'><data encoding='csv'>" AIR
        AIR AIR AIR AIR "0,0,0,2147483654,0,0,0,0,"
    "5,5,5,5,5,5,5,5," AIR "</data></layer></group>" OBJECTS(
        THROUGH
        "<object id='1' type='key' x='20' y='96'/><object id='2' type='door' x='40' y='96'>" WITH(
            PROPERTY("opener",
                     "1")) "</object>"
                           "<object id='3' template='lift.tx' x='60' y='60'/><object id='4' x='60' "
                           "y='60'><polyline points='0,0 20.5,0'/></object>"
                           "<object id='5' type='coin' gid='5' x='70' y='50'/><object id='6' "
                           "type='key' x='80' y='96'/>"
                           "<object id='7' type='sign' x='90' y='96'>" WITH(PROPERTY(
                               "text",
                               "a &lt;b&gt; &amp; %s&#10;c")) "</object>"
                                                              "<object id='8' type='walker' "
                                                              "x='100' y='96'/><object id='9' "
                                                              "type='player'/><object id='10' "
                                                              "type='exit'/>"));

typedef struct RoomsFixture {
    RoomLibrary library;
    Wing wing;
    Problems problems;
    Level *level;
    World *world;
} RoomsFixture;

static Path write_folder(const char *name, const char *room) {
    const char *files[][2] = {
        {"t.tsx", "<tileset tilewidth='16' tileheight='16'><image source='t.png'/></tileset>"},
        {"lift.tx", "<template><object type='platform'>" WITH(
                        PROPERTY("path", "4") PROPERTY("speed", "7")) "</object></template>"},
        {"start.tmx",
         ROOM(1, "start", TILES OBJECTS(THROUGH "<object id='1' type='player' x='64' y='96'/>"))},
        {"boss.tmx",
         ROOM(2, "boss", TILES OBJECTS(THROUGH "<object id='1' type='exit' x='64' y='96'/>"))},
        {"room.tmx", room},
        {"kit.tmx", KIT}};
    Path path;
    for (int i = 0; i < COUNT_OF(files); i++)
        path = quoted_file(text_format("%s/%s", name, files[i][0]).text, files[i][1]);
    return path_beside(path.text, ".");
}

static World *world_of(const Level *level) {
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    World *world = world_new((WorldSetup){&GAME, level, &draft.values, .players = 1}, &problems);
    assert_no_problems(&problems);
    return world;
}

static void build(RoomsFixture *fixture) {
    world_free(fixture->world);
    level_free(fixture->level);
    fixture->level =
        build_wing(&fixture->wing, &fixture->library, location_in("w", 0), &fixture->problems);
    assert_no_problems(&fixture->problems);
    fixture->world = world_of(fixture->level);
}

static void fixture_open_with(RoomsFixture *fixture, const char *room) {
    *fixture = (RoomsFixture){0};
    library_load(&fixture->library, write_folder("busy", room).text, &GAME, &fixture->problems);
    seeder_grow(&fixture->wing, &(WingPlan){"", 2, SIDE_EAST, ".", 1}, &fixture->library,
                &fixture->problems);
    assert_no_problems(&fixture->problems);
    build(fixture);
}

static void fixture_open(RoomsFixture *fixture) { fixture_open_with(fixture, BUSY_ROOM); }

static void fixture_close(RoomsFixture *fixture) {
    world_free(fixture->world);
    level_free(fixture->level);
    wing_free(&fixture->wing);
    library_free(&fixture->library);
    problems_clear(&fixture->problems);
}

static Entity *placed(const RoomsFixture *fixture, int room, int id) {
    return world_placed(fixture->world, wing_object_id(room, id));
}

TEST(each_copy_of_a_room_keeps_its_own_links_and_only_the_ends_keep_a_start_and_an_exit) {
    RoomsFixture fixture;
    fixture_open(&fixture);
    for (int room = 1; room <= 2; room++) {
        const Object *door = entity_object(fixture.world, placed(&fixture, room, 2)),
                     *lift = entity_object(fixture.world, placed(&fixture, room, 3));
        assert_string_equal(object_property(door, "opener")->value,
                            text_format("%d", wing_object_id(room, 1)).text);
        assert_string_equal(object_property(lift, "path")->value,
                            text_format("%d", wing_object_id(room, 4)).text);
        assert_near(door->position.x, 256 * room + 40, 0);
        assert_null(level_object(fixture.level, wing_object_id(room, 9)));
        assert_null(level_object(fixture.level, wing_object_id(room, 10)));
    }
    assert_int_equal(fixture.level->ranges.count, 2);
    fixture_close(&fixture);
}

TEST(the_written_map_plays_as_the_wing_does_from_any_folder) {
    RoomsFixture fixture;
    fixture_open(&fixture);
    Path path = test_file("a & b/wing.tmx", "");
    FILE *file = fopen(path.text, "wb");
    tmx_write(fixture.level, file, path.text);
    fclose(file);
    Level *copy = tiled_load(path.text, NO_LOCATION, &fixture.problems);
    assert_no_problems(&fixture.problems);
    World *world = world_of(copy);
    Digest written = level_digest(world), built = level_digest(fixture.world);
    assert_string_equal(digest_differences(&written, &built).text, "");
    assert_int_equal(world_hash(world), world_hash(fixture.world));
    assert_string_equal(entity_text(world, world_placed(world, wing_object_id(1, 7)), "text"),
                        "a <b> & %s\nc");
    const Tileset *own = copy->ranges.items[1].tileset;
    assert_true(own->image.key.red == 255 && own->image.key.green == 0 &&
                own->tiles.items[0].frames.count == 1);
    assert_string_equal(path_name(copy->ranges.items[0].tileset->source), "t.tsx");
    world_free(world);
    level_free(copy);
    fixture_close(&fixture);
}

TEST(what_was_taken_or_defeated_stays_gone_and_no_door_is_left_without_its_key) {
    RoomsFixture fixture;
    fixture_open(&fixture);
    const WingRoom *room = &fixture.wing.rooms.items[1];
    placed(&fixture, 1, 1)->alive = placed(&fixture, 1, 5)->alive = placed(&fixture, 1, 6)->alive =
        false;
    wing_note_room(&fixture.wing, fixture.world, 1);
    assert_true(room->is_visited && !room->is_cleared);
    placed(&fixture, 1, 8)->alive = placed(&fixture, 1, 7)->alive = false;
    wing_note_room(&fixture.wing, fixture.world, 1);
    assert_true(room->is_cleared);

    build(&fixture);
    assert_true(!placed(&fixture, 1, 1) && !placed(&fixture, 1, 2) && !placed(&fixture, 1, 5) &&
                !placed(&fixture, 1, 8));
    assert_true(placed(&fixture, 1, 6) && placed(&fixture, 1, 7) && placed(&fixture, 2, 1) &&
                placed(&fixture, 2, 8));
    assert_int_equal(wing_count_left(fixture.world, 1), 1);
    fixture_close(&fixture);
}

static bool is_there(const RoomsFixture *fixture, int room, int id) {
    return placed(fixture, room, id) && placed(fixture, room, id)->alive;
}

TEST(a_variant_and_the_danger_choose_the_layers_and_a_fight_waits_only_for_those_who_are_there) {
    RoomsFixture fixture;
    fixture_open_with(&fixture, VARIED_ROOM);
    fixture.wing.rooms.items[1].variant = 1;
    fixture.wing.rooms.items[2].variant = 2;
    build(&fixture);
    assert_true(!is_there(&fixture, 1, 4) && is_there(&fixture, 2, 4) && !is_there(&fixture, 2, 5));
    for (int room = 1; room <= 2; room++) {
        placed(&fixture, room, 1)->alive = false;
        wing_note_room(&fixture.wing, fixture.world, room);
    }
    build(&fixture);
    assert_true(placed(&fixture, 1, 3)->body.kind == BODY_NONE &&
                placed(&fixture, 2, 3)->body.kind != BODY_NONE);
    fixture.wing.wings_won = 2;
    fixture.wing.rooms.items[2].gone.count = 0;
    build(&fixture);
    assert_true(is_there(&fixture, 2, 5));
    fixture_close(&fixture);
}

TEST(the_kit_has_worse_stand_ins_and_fuller_hallways_as_the_danger_rises) {
    RoomsFixture fixture;
    fixture_open_with(&fixture, VARIED_ROOM);
    const char *const classes[] = {"walker", "charger", "charger", "flyer"};
    for (int won = 0; won < SIDE_COUNT; won++) {
        fixture.wing.wings_won = won;
        build(&fixture);
        const Object *enemy = entity_object(fixture.world, placed(&fixture, 1, 1));
        assert_string_equal(enemy->class, classes[won]);
        assert_string_equal(object_property(enemy, "range")->value, "9");
        assert_int_equal(object_property(enemy, "speed") != NULL, won == 1 || won == 2);
        assert_int_equal(is_there(&fixture, 1, hallway_object_id(0, 0)), won > 0);
    }
    Entity *coin = placed(&fixture, 1, hallway_object_id(0, 0));
    assert_near(coin->body.position.x, 128 + 64, 0);
    coin->alive = false;
    wing_note_room(&fixture.wing, fixture.world, 0);
    wing_note_hallways(&fixture.wing, fixture.world);
    build(&fixture);
    assert_true(!is_there(&fixture, 1, hallway_object_id(0, 0)) &&
                is_there(&fixture, 2, hallway_object_id(0, 0)));

    fixture.wing.rooms.items[2].variant = 0; /* as in a save of version 1 */
    build(&fixture);
    assert_string_equal(entity_object(fixture.world, placed(&fixture, 2, 1))->class, "walker");
    assert_false(is_there(&fixture, 2, hallway_object_id(0, 0)) || is_there(&fixture, 2, 5));
    fixture_close(&fixture);
}

TEST(a_mirrored_room_is_the_mirror_image_of_its_tiles_objects_and_paths) {
    RoomsFixture fixture;
    fixture_open(&fixture);
    fixture.wing.rooms.items[2].is_mirrored = true;
    build(&fixture);
    const Level *level = fixture.level;
    double axis = (256 + 512 + 128) / 2.0; /* halfway between the two copies */
    for (int id = 1; id <= 8; id++) {
        Box plain = object_bounds(level, level_object(level, wing_object_id(1, id))),
            mirrored = object_bounds(level, level_object(level, wing_object_id(2, id)));
        assert_near(mirrored.min.x, 2 * axis - plain.max.x, 1e-9);
        assert_true(vec_is_same(box_size(mirrored), box_size(plain)) &&
                    mirrored.min.y == plain.min.y);
    }
    int slopes = 0;
    for (int i = 0; i < level->layers.count; i++) {
        const Cells *cells = &level->layers.items[i]->cells;
        if (!text_is(level->layers.items[i]->name, "floor")) continue;
        TileUse plain = level_tile(level, cells_get(cells, 16 + 3, 5)),
                mirrored = level_tile(level, cells_get(cells, 32 + 4, 5));
        slopes += plain.id == 1 && mirrored.id == 1 && plain.flips == FLIP_HORIZONTAL &&
                  mirrored.flips == 0;
    }
    assert_int_equal(slopes, 1);
    fixture_close(&fixture);
}

TEST(a_wing_says_which_room_or_door_has_gone) {
    RoomsFixture fixture;
    fixture_open(&fixture);
    fixture.wing.rooms.items[1].open |= doors_of(door_at(SIDE_SOUTH, 0));
    assert_null(
        build_wing(&fixture.wing, &fixture.library, location_in("w", 0), &fixture.problems));
    assert_problem(&fixture.problems, "w: the wing uses a door on the south side that");
    fixture.wing.rooms.items[1].name.id = 77;
    assert_null(
        build_wing(&fixture.wing, &fixture.library, location_in("w", 0), &fixture.problems));
    assert_problem(&fixture.problems,
                   "w: the wing has room 77 of 8 x 8 tiles, which is no longer in");
    fixture_close(&fixture);
}

static void assert_bad_room(const char *room, const char *why) {
    RoomLibrary library;
    Problems problems = {0};
    assert_false(library_load(&library, write_folder("bad", room).text, &GAME, &problems));
    assert_problem(&problems, why);
    library_free(&library);
    problems_clear(&problems);
}

TEST(each_mistake_in_a_room_is_named) {
    assert_bad_room(XML_MAP(8, 8, OBJECTS(THROUGH)), "needs the map property room_id");
    assert_bad_room(XML_MAP(8, 9, OBJECTS(THROUGH)),
                    "multiples of 8 tiles, up to 64; this is 8 x 9");
    assert_bad_room(XML_MAP(72, 8, OBJECTS(THROUGH)), "this is 72 x 8");
    assert_bad_room(ROOM(1, "", OBJECTS(THROUGH)),
                    "are both room 1 of 8 x 8 tiles; give the newer one the room_id 3");
    assert_bad_room(ROOM(3, "", ""), "a room needs a door");
    assert_bad_room(ROOM(3, "inn", OBJECTS(THROUGH)), "not 'inn'");
    assert_bad_room(ROOM(3, "", LAYER(PROPERTY("danger", "10"), THROUGH)), "from 0 to 9");
    assert_bad_room(ROOM(3, "boss", OBJECTS(THROUGH)), "needs one exit, and this has 0");
    assert_bad_room(ROOM(3, "start", OBJECTS(THROUGH)), "whose class is 'player'");
    assert_bad_room(ROOM(3, "", OBJECTS(DOORWAY(1, "left", 0, 64))), "north, east, south or west");
    assert_bad_room(ROOM(3, "", OBJECTS(THROUGH DOORWAY(92, "west", 0, 70))),
                    "object 90 marks the same door");
    assert_bad_room(ROOM(3, "", OBJECTS(DOORWAY(10000, "west", 0, 64))), "an id from 1 to 9999");
    assert_bad_room(XML_MAP(16, 8, OBJECTS(DOORWAY(1, "east", 0, 64))),
                    "not at the map's east edge");
}
