/* Ambient colour, and lights from tiles and objects. */
#include "platform/rendering/lights.h"
#include "support/maps.h"
#include "support/toy_game.h"

enum { SIDE = 128 };

static const Colour GREY = {80, 80, 80, 255};

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define RED_LIGHT PROPERTY("light", "#ffff0000") PROPERTY("light_radius", "24")
#define LAMP_TILESET(list)                                                                         \
    "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'>" PROPERTIES(               \
        list) "</tile></tileset>"
#define POINT(attributes, list)                                                                    \
    "<objectgroup><object id='1' x='64' y='64' " attributes                                        \
    "><point/>" PROPERTIES(list) "</object></objectgroup>"

typedef struct Lit {
    uint32_t pixels[SIDE][SIDE];
} Lit;

/* Lights a picture of one colour, whose top left is at `corner` of the map. */
static Lit light_at(const char *map, Colour colour, Vec2 corner, double seconds) {
    Problems problems = {0};
    Level *level = load_map(map);
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
    canvas.view = box_shift(canvas.view, corner);
    canvas_clear(&canvas, colour);
    Lights lights = {0};
    lights_begin(&lights, level, &TOY_GAME);
    lights_draw(&lights, &canvas, seconds);
    SDL_RenderFlush(canvas.renderer);
    Lit lit;
    SDL_memcpy(&lit, canvas.surface->pixels, sizeof lit);
    lights_free(&lights);
    canvas_close_in_memory(&canvas);
    level_free(level);
    return lit;
}

static Lit light(const char *map) { return light_at(map, GREY, vec(0, 0), 0); }
static int red(const Lit *lit, int x, int y) { return (int)(lit->pixels[y][x] >> 16 & 255); }
static int green(const Lit *lit, int x, int y) { return (int)(lit->pixels[y][x] >> 8 & 255); }

static bool is_unlit(const Lit *lit) {
    for (int i = 0; i < SIDE * SIDE; i++)
        if (lit->pixels[i / SIDE][i % SIDE] != 0xff505050) return false;
    return true;
}

TEST(the_ambient_colour_multiplies_the_picture_and_a_map_with_none_is_untouched) {
    Lit plain = light(XML_MAP(1, 1, ""));
    Lit dim = light(XML_MAP(1, 1, PROPERTIES(PROPERTY("ambient", "#80ffff"))));
    assert_true(is_unlit(&plain));
    assert_near(red(&dim, 5, 120), 40, 1);
    assert_int_equal(green(&dim, 5, 120), 80);
}

TEST(a_light_brightens_its_own_colour_in_a_few_bands_that_end_at_its_radius) {
    Lit lit = light(XML_MAP(8, 8, POINT("", RED_LIGHT)));
    assert_true(red(&lit, 64, 64) >= 160);
    assert_int_equal(green(&lit, 64, 64), 80);
    int steps = 0;
    for (int x = 66; x < SIDE; x += 2) { /* every other pixel has the same place in the dither */
        assert_true(red(&lit, x, 64) <= red(&lit, x - 2, 64));
        steps += red(&lit, x, 64) < red(&lit, x - 2, 64);
    }
    assert_in_range(steps, 4, 10);
    assert_int_equal(red(&lit, 64 + 24, 64), 80);
    assert_int_equal(lit.pixels[64 + 22][64 + 22], 0xff505050);
}

TEST(a_dark_outline_gains_less_from_a_light_than_what_it_surrounds) {
    const char *map = XML_MAP(8, 8, POINT("", RED_LIGHT));
    Lit grey = light(map), black = light_at(map, (Colour){0, 0, 0, 255}, vec(0, 0), 0);
    assert_true(red(&grey, 64 + 8, 64) - red(&black, 64 + 8, 64) > 80 + 30);
}

TEST(a_tile_shines_from_its_offset_which_flips_with_it) {
#define LAMP_MAP(gid)                                                                              \
    XML_MAP(4, 1,                                                                                  \
            LAMP_TILESET(RED_LIGHT PROPERTY(                                                       \
                "light_x", "30")) "<layer><data encoding='csv'>0,0,0," gid "</data></layer>")
    Lit plain = light(LAMP_MAP("1")), flipped = light(LAMP_MAP("2147483649"));
    assert_true(red(&plain, 56 + 30, 8) >= 160 && red(&plain, 56 - 30, 8) == 80);
    assert_true(red(&flipped, 56 - 30, 8) >= 160 && red(&flipped, 56 + 30, 8) == 80);
    Lit beyond = light_at(LAMP_MAP("1"), GREY, vec(92, 0), 0); /* the tile is out of view */
    assert_true(red(&beyond, 0, 8) > 120);
}

TEST(a_tile_object_has_the_light_of_its_tile_unless_it_gives_its_own) {
#define OBJECT_MAP(inside)                                                                         \
    XML_MAP(8, 8,                                                                                  \
            LAMP_TILESET(RED_LIGHT) "<objectgroup><object id='1' gid='1' x='56' y='72' "           \
                                    "width='16' height='16'>" inside "</object></objectgroup>")
    Lit tile = light(OBJECT_MAP("")),
        own = light(OBJECT_MAP(PROPERTIES(PROPERTY("light", "#00ff00"))));
    assert_true(red(&tile, 64, 64) >= 160 && green(&tile, 64, 64) == 80);
    assert_true(green(&own, 64, 64) >= 160 && red(&own, 64, 64) == 80);
}

TEST(hidden_things_entities_and_other_uses_of_the_name_give_no_light) {
    static const char *const MAPS[] = {
        XML_MAP(8, 8, POINT("visible='0'", RED_LIGHT)),
        XML_MAP(8, 8, POINT("type='crate'", RED_LIGHT)),
        XML_MAP(8, 8, POINT("", PROPERTY("light", "true") PROPERTY("light_radius", "far"))),
        XML_MAP(8, 8, PROPERTIES(PROPERTY("ambient", "wind.ogg"))),
        XML_MAP(
            1, 1,
            LAMP_TILESET(RED_LIGHT) "<layer visible='0'><data encoding='csv'>1</data></layer>")};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Lit lit = light(MAPS[i]);
        assert_that(is_unlit(&lit), "map %d", i);
    }
}

TEST(only_a_light_that_asks_to_flickers_and_then_gently) {
    static const char *const MAPS[] = {
        XML_MAP(8, 8, POINT("", RED_LIGHT)),
        XML_MAP(8, 8, POINT("", RED_LIGHT PROPERTY("light_flicker", "1")))};
    for (int flickers = 0; flickers < 2; flickers++) {
        int least = 255, most = 0;
        for (int frame = 0; frame < 40; frame++) {
            Lit lit = light_at(MAPS[flickers], (Colour){40, 40, 40, 255}, vec(0, 0), frame / 20.0);
            least = lesser_int(least, red(&lit, 64, 64));
            most = greater_int(most, red(&lit, 64, 64));
        }
        assert_in_range(most - least, flickers * 5, flickers * most / 4);
    }
}

TEST(a_bad_value_is_refused_by_name) {
    assert_refused(XML_MAP(1, 1, POINT("", PROPERTY("light", "#red"))), "light must be #RRGGBB");
    assert_refused(XML_MAP(1, 1, PROPERTIES(PROPERTY("ambient", "#12"))),
                   "ambient must be #RRGGBB");
    assert_refused(XML_MAP(1, 1, LAMP_TILESET(RED_LIGHT PROPERTY("light_flicker", "2"))),
                   "light_flicker must be a number from 0 to 1, not '2'");
    assert_refused(XML_MAP(1, 1, POINT("", RED_LIGHT PROPERTY("light_radius", "999"))),
                   "light_radius must be a number from 1 to 256");
}
