/* Which letters the font has, how they look, and where lines are broken. */
#include "core/hash.h"
#include "platform/text/wrap.h"
#include "support/texts.h"

enum { WIDTH = 120, HEIGHT = 40, PEN_X = 8, PEN_Y = 24 };

typedef struct Page {
    Theme theme;
    Canvas canvas;
    Font font;
} Page;

static Page *page_open(const char *outline_font) {
    static Page page;
    Problems problems = {0};
    page = (Page){{.font = "font.png", .outline_font = outline_font}};
    canvas_open_in_memory(&page.canvas, WIDTH, HEIGHT, &problems);
    font_load(&page.font, &page.canvas, &page.theme, TOY_FONT_FOLDER, &problems);
    assert_no_problems(&problems);
    return &page;
}

static void page_close(Page *page) {
    font_free(&page->font);
    canvas_close_in_memory(&page->canvas);
}

static const uint32_t *draw(Page *page, const char *text) {
    canvas_clear(&page->canvas, (Colour){0, 0, 0, 255});
    font_draw(&page->font, &page->canvas, text, vec(PEN_X, PEN_Y), COLOUR_WHITE);
    SDL_RenderFlush(page->canvas.renderer);
    return page->canvas.surface->pixels;
}

static uint64_t picture_of(Page *page, const char *text) {
    const uint32_t *pixels = draw(page, text);
    uint64_t hash = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) hash = hash_bits(hash, pixels[i]);
    return hash;
}

/* For a letter below U+0800. */
static ShortText encode(Letter letter) {
    return text_format("%c%c", (char)(0xc0 | letter >> 6), (char)(0x80 | (letter & 0x3f)));
}

/* Each letter must differ from every other of the range, from a question mark and from a blank. */
static void assert_all_differ(Page *page, Letter first, Letter last) {
    HashMap seen = {0};
    *hash_map_at(&seen, picture_of(page, "?")) = '?';
    *hash_map_at(&seen, picture_of(page, " ")) = ' ';
    for (Letter letter = first; letter <= last; letter++) {
        if (letter == 0xad) continue; /* the soft hyphen */
        int *twin = hash_map_at(&seen, picture_of(page, encode(letter).text));
        assert_that(!*twin || letter == U'Đ', "U+%04X looks like U+%04X", letter, *twin);
        *twin = (int)letter;
    }
    hash_map_free(&seen);
}

TEST(every_latin_and_cyrillic_letter_has_a_picture_of_its_own) {
    Page *page = page_open(NULL);
    assert_all_differ(page, 0xa1, 0x17f);
    assert_all_differ(page, U'Ș', U'ț');
    assert_all_differ(page, 0x400, 0x45f);
    assert_all_differ(page, U'Ґ', U'ґ');
    assert_string_equal(font_list_missing(&page->font, "‘’‚“”„«»‹›–—…•€™№\u00a0\u202f\u00ad").text,
                        "");
    assert_string_equal(font_list_missing(&page->font, "aあéあλ").text,
                        "'あ' (U+3042), 'λ' (U+03BB)");
    assert_int_equal(picture_of(page, "aあ\xe9z"), picture_of(page, "a??z"));
    page_close(page);
}

TEST(an_accent_is_added_to_the_fonts_own_letter) {
    Page *page = page_open(NULL);
    static uint32_t plain[WIDTH * HEIGHT];
    memcpy(plain, draw(page, "e"), sizeof plain);
    const uint32_t *accented = draw(page, "é");
    int top_of_e = 0;
    while (plain[top_of_e] != UINT32_MAX) top_of_e++;
    size_t above = (size_t)(top_of_e / WIDTH) * WIDTH * sizeof *plain;
    assert_memory_not_equal(plain, accented, above);
    assert_memory_equal((char *)plain + above, (const char *)accented + above,
                        sizeof plain - above);
    page_close(page);
}

TEST(combining_accents_look_like_precomposed_ones) {
    Page *page = page_open(NULL);
    assert_int_equal(picture_of(page, "e\u0301 I\u0302 c\u0327 s\u0326 и\u0306 і\u0308 d\u030c"),
                     picture_of(page, "é Î ç ș й ї ď"));
    page_close(page);
}

/* `room` is a text that just fits on a line. */
static void assert_wraps(Page *page, const char *text, const char *room, const char *expected) {
    Arena arena = {0};
    double width = font_measure(&page->font, room).x;
    const char *wrapped = font_wrap(&page->font, text, width, &arena);
    assert_string_equal(wrapped, expected);
    assert_true(font_measure(&page->font, wrapped).x <= width);
    arena_free(&arena);
}

TEST(lines_break_at_spaces_but_not_at_no_break_spaces_and_inside_a_word_that_is_too_long) {
    Page *page = page_open(NULL);
    assert_wraps(page, "aa aa aa\n\naa", "aa aa", "aa aa\naa\n\naa");
    assert_wraps(page, "aa aa\u00a0!", "aa aa", "aa\naa\u00a0!");
    assert_wraps(page, "a жжжжжжж", "жжж", "a\nжжж\nжжж\nж");
    assert_wraps(page, "e\u0301e\u0301e\u0301", "éé", "e\u0301e\u0301\ne\u0301");
    assert_wraps(page, "aa\u200baaa", "aaaa", "aa\u200b\naaa");
    Arena arena = {0};
    assert_string_equal(font_wrap(&page->font, "WW", 1, &arena), "W\nW");
    arena_free(&arena);
    assert_string_equal(font_shorten(&page->font, "жжжжж", font_measure(&page->font, "жж…").x).text,
                        "жж…");
    page_close(page);
}

TEST(japanese_comes_from_the_outline_font_and_breaks_by_its_own_rules) {
    need_japanese_font();
    Page *page = page_open(NULL);
    uint64_t latin = picture_of(page, "Café Жук");
    page_close(page);

    page = page_open(JAPANESE_FONT);
    assert_int_equal(picture_of(page, "Café Жук"), latin);
    assert_int_not_equal(picture_of(page, "あ"), picture_of(page, "い"));
    assert_int_equal(picture_of(page, "か\u3099"), picture_of(page, "が"));
    assert_string_equal(font_list_missing(&page->font, "日本語、한").text, "'한' (U+D55C)");
    assert_true(font_measure(&page->font, "日本").y >= DEFAULT_FONT_SIZE);
    assert_wraps(page, "あいうえおかき", "あいう", "あいう\nえおか\nき");
    assert_wraps(page, "あいう。えお、", "あいう", "あい\nう。え\nお、");
    assert_wraps(page, "あい「う」ちょ", "あいう", "あい\n「う」\nちょ");
    assert_wraps(page, "あいSpaceう", "あいう", "あい\nSpace\nう");
    page_close(page);
}
