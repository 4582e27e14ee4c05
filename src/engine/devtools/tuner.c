#include "devtools/tuner.h"
#include "platform/text/wrap.h"

static const Box PANEL = {{SCREEN_WIDTH - 196, 24}, {SCREEN_WIDTH - 4, SCREEN_HEIGHT - 4}};

enum { ROW = 11, ROWS = 15, MARGIN = 4 };

static int count_keys(const TuningDraft *draft) {
    int count = 0;
    for (TuningWalk walk = tuning_walk(draft->rules, &draft->values); tuning_next(&walk);) count++;
    return count;
}

static FieldLeaf leaf_at(const TuningDraft *draft, int row) {
    TuningWalk walk = tuning_walk(draft->rules, &draft->values);
    for (int i = 0; i <= row && tuning_next(&walk); i++) continue;
    return walk.leaf;
}

/* Steps the second significant figure, or with `is_fine` the third: 56 goes to 57, and 0.35 to
 * 0.36. */
static double next_number(const Field *field, double value, int way, bool is_fine) {
    double step = field->type == FIELD_INT ? 1 : 0.01,
           size = fabs(value) * (way * value < 0 ? 0.999 : 1.001);
    while (step * 100 <= size) step *= 10;
    if (is_fine) step = field->type == FIELD_INT ? 1 : step / 10;
    return clamp(round(value / step + way) * step, field->min, field->max);
}

static ShortText next_value(const FieldLeaf *leaf, const Tuning *tuning, int way, bool is_fine) {
    const Field *field = leaf->field;
    double value = field_number(leaf, tuning);
    if (field->type == FIELD_TEXT) return field_text(leaf, tuning);
    if (field->type == FIELD_BOOL) return text_format(value != 0 ? "false" : "true");
    if (!field->choices) return text_format("%.10g", next_number(field, value, way, is_fine));
    int count = 1;
    while (field->choices[count]) count++;
    return text_format("%s", field->choices[((int)value + count + way) % count]);
}

static TunerAnswer change(const Tuner *tuner, TuningDraft *draft, int way, bool is_fine,
                          Problems *problems) {
    FieldLeaf leaf = leaf_at(draft, tuner->row);
    TuningDraft tried = *draft;
    tried.origins[leaf.index].pinned = false;
    if (!tuning_set(&tried, leaf.name, next_value(&leaf, &draft->values, way, is_fine).text,
                    location_in(TUNER_LOCATION, 0), problems) ||
        !tuning_check(&tried, problems) ||
        tuning_is_same(draft->rules, &tried.values, &draft->values))
        return TUNER_MOVED;
    *draft = tried;
    return TUNER_CHANGED;
}

TunerAnswer tuner_press(Tuner *tuner, TuningDraft *draft, const SDL_Keysym *key,
                        Problems *problems) {
    int count = count_keys(draft), rows = 0;
    bool is_fine = key->mod & KMOD_CTRL;
    switch (key->scancode) {
    case SDL_SCANCODE_LEFT: return change(tuner, draft, -1, is_fine, problems);
    case SDL_SCANCODE_RIGHT: return change(tuner, draft, 1, is_fine, problems);
    case SDL_SCANCODE_RETURN: return TUNER_SAVE;
    case SDL_SCANCODE_UP: rows = -1; break;
    case SDL_SCANCODE_DOWN: rows = 1; break;
    case SDL_SCANCODE_PAGEUP: rows = -ROWS; break;
    case SDL_SCANCODE_PAGEDOWN: rows = ROWS; break;
    default: return TUNER_IGNORED;
    }
    tuner->row = (int)clamp(tuner->row + rows, 0, count - 1);
    return TUNER_MOVED;
}

bool tuner_has_changed(const TuningDraft *draft, const FieldLeaf *leaf) {
    const char *file = draft->origins[leaf->index].location.file;
    return file && strcmp(file, TUNER_LOCATION) == 0;
}

/* The key's value as text; "" if the tuning has no such key. The key is found by name, since kinds
 * of shot may have been added or removed. */
static ShortText value_in(const TuningRules *rules, const Tuning *tuning, const char *key) {
    FieldLeaf leaf;
    return tuning_find(rules, tuning, key, &leaf) ? field_text(&leaf, tuning) : (ShortText){""};
}

void tuner_keep_edits(TuningDraft *fresh, const TuningDraft *edited, const Tuning *as_read,
                      Problems *problems) {
    const TuningRules *rules = edited->rules;
    for (TuningWalk walk = tuning_walk(rules, &edited->values); tuning_next(&walk);) {
        const char *key = walk.leaf.name;
        FieldLeaf leaf;
        if (!tuner_has_changed(edited, &walk.leaf) ||
            !tuning_find(rules, &fresh->values, key, &leaf) ||
            strcmp(field_text(&leaf, &fresh->values).text, value_in(rules, as_read, key).text) != 0)
            continue;
        fresh->origins[leaf.index].pinned = false;
        tuning_set(fresh, key, field_text(&walk.leaf, &edited->values).text,
                   location_in(TUNER_LOCATION, 0), problems);
    }
}

static void draw_row(const TuningDraft *draft, const Tuning *in_use, const FieldLeaf *leaf,
                     const Font *font, const Canvas *screen, double y) {
    ShortText value = text_format("%.10s", value_in(draft->rules, in_use, leaf->name).text);
    Colour colour = tuner_has_changed(draft, leaf) ? font->theme->accent : font->theme->text;
    font_draw(font, screen, leaf->name, vec(PANEL.min.x + MARGIN, y), colour);
    font_draw(font, screen, value.text,
              vec(PANEL.max.x - MARGIN - font_measure(font, value.text).x, y), colour);
}

void tuner_draw(const Tuner *tuner, const TuningDraft *draft, const Tuning *in_use,
                const Renderer *renderer) {
    const Font *font = &renderer->font;
    Canvas screen = renderer_screen_canvas(renderer);
    int first = (int)clamp(tuner->row - ROWS / 2.0, 0, greater_int(0, count_keys(draft) - ROWS)),
        row = 0;
    canvas_fill(&screen, PANEL, colour_with_alpha(renderer->theme->panel, 220));
    for (TuningWalk walk = tuning_walk(draft->rules, &draft->values);
         tuning_next(&walk) && row < first + ROWS; row++) {
        double y = PANEL.min.y + MARGIN + (row - first + 1) * ROW;
        if (row == tuner->row)
            canvas_fill(&screen, (Box){{PANEL.min.x, y - ROW - 1}, {PANEL.max.x, y - 1}},
                        renderer->theme->highlight);
        if (row >= first) draw_row(draft, in_use, &walk.leaf, font, &screen, y);
    }
    const Field *field = leaf_at(draft, tuner->row).field;
    ShortText help =
        text_format("%s%s%s", field->meaning ? field->meaning : "",
                    field->unit && *field->unit ? ", in " : "", field->unit ? field->unit : "");
    double middle = box_centre(PANEL).x;
    Arena arena = {0};
    font_draw_panel(font, &screen,
                    font_wrap(font, help.text, box_size(PANEL).x - 4 * MARGIN - 1, &arena),
                    vec(middle, PANEL.max.y - 18), renderer->theme->text);
    arena_free(&arena);
    font_draw_panel(font, &screen, "Arrows edit, Enter saves", vec(middle, PANEL.max.y - 2),
                    renderer->theme->dim);
}
