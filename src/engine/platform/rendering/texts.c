/* The renderer's texts: translating them, naming the player's keys in them, and laying them out. */
#include "content/languages/placeholders.h"
#include "core/message.h"
#include "platform/rendering/renderer.h"
#include "platform/text/wrap.h"

static const double WRAP_MARGIN = 8; /* px; at each side of a text that is too wide for one line */

void renderer_set_catalog(Renderer *renderer, Catalog catalog) {
    catalog_free(&renderer->catalog);
    renderer->catalog = catalog;
    glyphs_set_language_font(renderer->font.glyphs, catalog.font, renderer->problems);
}

const char *renderer_translate(const Renderer *renderer, const char *text) {
    return catalog_translate(&renderer->catalog, text);
}

ShortText renderer_prompt_text(const Renderer *renderer, const Prompt *prompt) {
    ShortText label = text_format("key" CONTEXT_END "%s", prompt->label);
    return symbols_text(&renderer->font.symbols, prompt, renderer_translate(renderer, label.text));
}

static bool name_key(const void *context, const char *button, ShortText *value) {
    const Renderer *renderer = context;
    int bit = game_button_named(renderer->game, button);
    if (bit >= 0) *value = renderer_prompt_text(renderer, &renderer->prompts[bit]);
    return bit >= 0;
}

char *renderer_fill_in_keys(const Renderer *renderer, const char *text, Arena *arena) {
    return placeholders_fill(arena, text, name_key, renderer);
}

static const char *lay_out(const Renderer *renderer, const char *text, double width, Arena *arena) {
    const char *filled = renderer_fill_in_keys(renderer, renderer_translate(renderer, text), arena);
    return font_wrap(&renderer->font, filled, width, arena);
}

Vec2 renderer_measure_text(const void *renderer, const char *text, double width) {
    Arena arena = {0};
    Vec2 size =
        font_measure(&((const Renderer *)renderer)->font, lay_out(renderer, text, width, &arena));
    arena_free(&arena);
    return vec(greater(0, size.x), size.y);
}

void renderer_draw_text(const Renderer *renderer, const Canvas *canvas, const DrawItem *item) {
    const Font *font = &renderer->font;
    Canvas plain = canvas_unzoomed(canvas); /* text keeps its size on the screen */
    Vec2 pen = vec_scale(item->position, canvas_zoom(canvas));
    Arena arena = {0};
    if (item->kind == DRAW_LABEL) {
        font_draw(font, &plain, renderer_translate(renderer, item->text), pen, item->colour);
    } else if (item->kind == DRAW_PARAGRAPH) {
        /* Rounding must not take the last word off a line that was measured to fit exactly. */
        double width = (item->end.x - item->position.x) * canvas_zoom(canvas);
        const char *text = lay_out(renderer, item->text, width > 0 ? width + 1e-6 : 0, &arena);
        font_draw_paragraph(font, &plain, text, pen, item->colour);
    } else {
        const char *text = lay_out(renderer, item->text, 0, &arena);
        double width = box_size(plain.view).x;
        if (font_measure(font, text).x > width)
            text = font_wrap(font, text, width - 2 * WRAP_MARGIN - 1, &arena);
        font_draw_panel(font, &plain, text, pen, item->colour);
    }
    arena_free(&arena);
}
