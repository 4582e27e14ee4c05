/* A long sign, from the map's file to the pixels. */
#include "api_game.h"
#include "content/tiled/tiled.h"
#include "platform/rendering/renderer.h"

enum { SIGN_BYTES = 2000, PICTURE_WIDTH = 480, PICTURE_HEIGHT = 320, CELL = 4 };

#define MAP_SIZE "width='30' height='20' tilewidth='16' tileheight='16'"
static const char *const XML[] = {
    "<map orientation='orthogonal' " MAP_SIZE
    "><objectgroup><object id='1' type='player' x='8' y='8'/>"
    "<object id='2' type='sign' x='240' y='300'><properties><property name='text' value='",
    "'/></properties></object></objectgroup></map>"};
static const char *const JSON[] = {
    "{'type':'map','orientation':'orthogonal','width':30,'height':20,'tilewidth':16,'tileheight':"
    "16,"
    "'layers':[{'type':'objectgroup','objects':[{'id':1,'type':'player','x':8,'y':8},"
    "{'id':2,'type':'sign','x':240,'y':300,'properties':[{'name':'text','type':'string','value':'",
    "'}]}]}]}"};

/* The sign is "abc abc ...", on one line. */
static Level *load_sign(const char *const around[2], Problems *problems) {
    char text[SIGN_BYTES + 1] = "", map[2 * SIGN_BYTES];
    for (int i = 0; i < SIGN_BYTES; i++) text[i] = "abc "[i % 4];
    snprintf(map, sizeof map, "%s%s%s", around[0], text, around[1]);
    for (char *quote = strchr(map, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    return tiled_load(test_file("sign.map", map).text, NO_LOCATION, problems);
}

/* A font in which each letter is one white pixel, so that the letters on screen can be counted. */
static Path write_font(Problems *problems) {
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, FONT_COLUMNS * CELL, FONT_ROWS * CELL, problems));
    for (int glyph = 1; glyph < FONT_COLUMNS * FONT_ROWS; glyph++) {
        int column = glyph % FONT_COLUMNS, row = glyph / FONT_COLUMNS;
        canvas_fill(&canvas, api_box(column * CELL, row * CELL, 1, 1), COLOUR_WHITE);
    }
    Path path = test_file("font.png", "");
    FILE *file = fopen(path.text, "wb");
    assert_true(canvas_write_png(&canvas, file));
    fclose(file);
    canvas_close_in_memory(&canvas);
    return path;
}

static int count_white_pixels(const Canvas *canvas) {
    SDL_RenderFlush(canvas->renderer);
    const uint32_t *pixels = canvas->surface->pixels;
    int count = 0;
    for (int i = 0; i < PICTURE_WIDTH * PICTURE_HEIGHT; i++) count += pixels[i] == UINT32_MAX;
    return count;
}

static int letters_drawn(const char *const around[2], double zoom) {
    static Renderer renderer;
    Problems problems = {0};
    Level *level = load_sign(around, &problems);
    assert_no_problems(&problems);
    TuningDraft draft;
    tuning_begin(&draft, &API_GAME.tuning);
    World *world =
        world_new((WorldSetup){&API_GAME, level, &draft.values, .players = 1}, &problems);
    Path assets = path_beside(write_font(&problems).text, ".");
    Theme theme = {.font = "font.png", .camera.zoom = zoom};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, PICTURE_WIDTH, PICTURE_HEIGHT, &problems));
    assert_true(renderer_open(&renderer, &canvas, &API_GAME, &theme, assets.text, &problems));
    renderer_begin_level(&renderer, world);
    renderer.camera = camera_new(&theme.camera, world, vec(PICTURE_WIDTH, PICTURE_HEIGHT), 0);
    renderer_draw(&renderer, world, 1);
    int count = count_white_pixels(&canvas);
    renderer_close(&renderer);
    canvas_close_in_memory(&canvas);
    api_free(world);
    return count;
}

TEST(every_letter_of_a_long_sign_reaches_the_screen) {
    assert_int_equal(letters_drawn(XML, 1), SIGN_BYTES / 4 * 3);
    assert_int_equal(letters_drawn(JSON, 1), SIGN_BYTES / 4 * 3);
}

TEST(a_sign_keeps_its_size_on_the_screen_at_any_zoom) {
    assert_int_equal(letters_drawn(XML, 0.25), SIGN_BYTES / 4 * 3);
    assert_int_equal(letters_drawn(XML, 0.7), SIGN_BYTES / 4 * 3);
}
