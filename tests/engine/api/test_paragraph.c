/* DRAW_PARAGRAPH and draw_text_size, used as a box of dialogue uses them. With TEST_PICTURES set to
 * a folder, each language's picture is saved there. */
#include "api_game.h"
#include "platform/rendering/renderer.h"
#include "support/texts.h"

#define SPEECH "It is dark below, and the old lifts still run. Will you take my lamp? Take care!"

static const Vec2 CORNER = {40, 30};
static const double WIDTH = 180, PADDING = 3;
static const Colour BOX = {0, 0, 128, 255};

static Vec2 measured;

/* The box is added last, and must still be drawn behind the text. */
static void draw_speech(const World *world, DrawList *list) {
    measured = draw_text_size(list, SPEECH, WIDTH);
    Box box = box_grow((Box){CORNER, vec_add(CORNER, measured)}, PADDING);
    draw_add(list,
             (DrawItem){DRAW_PARAGRAPH, .layer = 2, .fixed = true, .position = CORNER,
                        .end = vec(CORNER.x + WIDTH, 0), .text = SPEECH, .colour = COLOUR_WHITE});
    draw_add(list, (DrawItem){DRAW_BOX, .layer = 1, .fixed = true, .position = box.min,
                              .end = box.max, .colour = BOX});
}

/* The box around the pixels that have red in them, which only the text has. */
static Box find_ink(const Canvas *canvas) {
    SDL_RenderFlush(canvas->renderer);
    const uint32_t *pixels = canvas->surface->pixels;
    Box ink = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            if ((pixels[y * SCREEN_WIDTH + x] >> 16 & 0xff) > 128)
                ink = box_union(ink, api_box(x, y, 1, 1));
    return ink;
}

static void save_picture(const Canvas *canvas, const char *language) {
    const char *folder = getenv("TEST_PICTURES");
    if (!folder) return;
    FILE *file =
        fopen(path_join(folder, text_format("paragraph-%s.png", language).text).text, "wb");
    assert_true(file && canvas_write_png(canvas, file));
    fclose(file);
}

static void assert_fills_its_box(const char *language, const char *header, const char *translation,
                                 int lines, int line_height) {
    static Renderer renderer;
    Problems problems = {0};
    Game game = API_GAME;
    game.draw_hud = draw_speech;
    Level *level = api_level();
    level->background = (Colour){0, 0, 0, 255};
    World *world = api_start(level, "");
    world->game = &game;
    Theme theme = {.font = "font.png"};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SCREEN_WIDTH, SCREEN_HEIGHT, &problems));
    assert_true(renderer_open(&renderer, &canvas, &game, &theme, TOY_FONT_FOLDER, &problems));
    Catalog catalog = {0};
    ShortText po = text_format("msgid \"\"\nmsgstr \"%s\"\nmsgid \"" SPEECH "\"\nmsgstr \"%s\"\n",
                               header, translation);
    catalog_load(&catalog, test_file("xx.po", po.text).text, &problems);
    renderer_set_catalog(&renderer, catalog);
    renderer_begin_level(&renderer, world);
    renderer_draw(&renderer, world, 1);
    assert_no_problems(&problems);
    save_picture(&canvas, language);

    Box ink = find_ink(&canvas);
    assert_true(measured.x <= WIDTH && measured.x > WIDTH * 0.75);
    assert_near(measured.y, lines * (line_height + 1) - 1, 0);
    assert_near(ink.min.x, CORNER.x, 1);
    assert_near(ink.max.x, CORNER.x + measured.x, 2);
    assert_near(ink.min.y, CORNER.y, PADDING);
    assert_near(ink.max.y, CORNER.y + measured.y, PADDING);
    assert_true(draw_text_size(renderer.list, SPEECH, 0).x > WIDTH * (lines - 1.5));
    renderer_close(&renderer);
    canvas_close_in_memory(&canvas);
    api_free(world);
}

TEST(a_paragraph_is_translated_and_wrapped_and_has_the_size_that_was_measured) {
    assert_fills_its_box("en", "", "", 2, 10);
    assert_fills_its_box("fr", "",
                         "Il fait très sombre là-dessous, et les vieux ascenseurs marchent encore. "
                         "Êtes-vous sûr de vouloir ma lampe\u00a0? «\u00a0Ça brûle\u00a0!\u00a0»",
                         4, 10);
    assert_fills_its_box(
        "ru", "",
        "Внизу темно, а старые подъёмники ещё ходят. Возьмёшь мой фонарь? Будь осторожен!", 3, 10);
}

TEST(so_is_a_paragraph_of_japanese) {
    need_japanese_font();
    assert_fills_its_box(
        "ja", "X-Font: " JAPANESE_FONT,
        "下は暗いが、古い昇降機は動いた。私のランプを持っていくかい？「気をつけて！」", 3, 13);
}
