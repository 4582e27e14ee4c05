/* What `check` does with texts: reads translations, and finds the letters that the font lacks. */
#include "app/shown_texts.h"
#include "cli/check/check.h"
#include "platform/graphics/font.h"
#include "platform/text/outline_font.h"

typedef struct LetterCheck {
    App *app;
    FontChoice language_font;
    const char *advice; /* on where to name a font */
    bool has_tried_font, has_font;
    Canvas canvas;
    Font font;
} LetterCheck;

/* The font's PNG is checked as a file of its own, so its errors are not repeated here. */
static void open_font(LetterCheck *check) {
    App *app = check->app;
    Problems ignored = {0};
    check->has_tried_font = true;
    check->has_font =
        canvas_open_in_memory(&check->canvas, 1, 1, &app->problems) &&
        font_load(&check->font, &check->canvas, app->game_app->theme, app->assets.text, &ignored);
    problems_clear(&ignored);
    int errors = app->problems.errors;
    if (check->has_font)
        glyphs_set_language_font(check->font.glyphs, check->language_font, &app->problems);
    check->has_font &= app->problems.errors == errors;
}

static void close_font(LetterCheck *check) {
    font_free(&check->font);
    canvas_close_in_memory(&check->canvas);
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < ASCII_END) text++;
    return !*text;
}

/* A TextVisitor's `visit`: warns of the letters in a text that would be drawn as question marks. */
static void check_letters(void *context, const char *text, const char *what,
                          FileLocation location) {
    LetterCheck *check = context;
    if (is_ascii(text)) return;
    if (!check->has_tried_font) open_font(check);
    ShortText missing = check->has_font ? font_list_missing(&check->font, text) : (ShortText){""};
    if (*missing.text)
        warn(&check->app->problems, location,
             "the font lacks %s, so this %s will have question marks; name a font for it %s",
             missing.text, what, check->advice);
}

void check_texts(App *app, const char *path, const Level *level) {
    LetterCheck check = {app, .advice = "in the theme's outline_font"};
    TextVisitor visitor = {check_letters, &check};
    if (level) shown_texts_of_level(app, level, visitor);
    else shown_texts_of_file(app, path, visitor);
    close_font(&check);
}

void check_translation(App *app, const char *path) {
    Catalog catalog = {0};
    catalog_load(&catalog, path, &app->problems);
    LetterCheck check = {app, catalog.font, "in the header's X-Font"};
    if (catalog.font.file) open_font(&check);
    for (int i = 0; i < catalog.translations.count; i++) {
        const Translation *each = &catalog.translations.items[i];
        for (int form = 0; each->is_used && form < each->entry.form_count; form++)
            check_letters(&check, each->entry.forms[form], "translation", each->entry.location);
    }
    close_font(&check);
    catalog_free(&catalog);
}

void check_outline_font(App *app, const char *path) {
    outline_font_close(outline_font_open(path, DEFAULT_FONT_SIZE, NO_LOCATION, &app->problems));
}
