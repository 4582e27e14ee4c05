/* Draws the top screen's menu: in a plain panel, or in the style that the game gives it. */
#include "platform/text/wrap.h"
#include "shell/menu_layout.h"
#include "shell/shell.h"

static const double SLIDE_SECONDS = 0.3, CURSOR_HALF_LIFE = 0.025;

enum { TITLE_BASELINE = 12 }; /* below the top of the padding */
enum { METER_CELLS = 10, METER_CELL = 4 };

/* ---- The style ---- */

/* Draws a text between `left` and `right`, cut short if it does not fit. Returns its width. */
static double draw_text(Shell *shell, const char *text, double left, double right, double baseline,
                        Alignment alignment, Colour colour) {
    const Font *font = &shell->renderer.font;
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    ShortText shown = font_shorten(font, text, right - left);
    double width = font_measure(font, shown.text).x;
    double x = left + (right - left) * alignment / 2 - floor(width * alignment / 2);
    font_draw(font, &screen, shown.text, vec(x, baseline), colour);
    return width;
}

static void draw_plain_panel(Shell *shell, const Menu *menu, Box panel) {
    Box inside = box_grow(panel, -MENU_PADDING);
    ui_panel(shell, panel);
    if (menu->title)
        draw_text(shell, menu->title, inside.min.x, inside.max.x, inside.min.y + TITLE_BASELINE,
                  ALIGN_CENTRE, shell_theme(shell)->accent);
}

static void draw_plain_cursor(Shell *shell, Box row) {
    const Theme *theme = shell_theme(shell);
    ui_fill(shell, row, theme->highlight);
    ui_sprite(shell, theme->menu_sheet, "arrow", vec(row.min.x + 6.5, box_centre(row).y));
}

static const MenuStyle PLAIN = {.draw_panel = draw_plain_panel, .draw_cursor = draw_plain_cursor};

static const MenuStyle *style_by_name(const Shell *shell) {
    const MenuStyle *style = shell->app->game_app->menu_styles;
    if (!style) return &PLAIN;
    while (style->screens && !text_lists(style->screens, screen_top(shell)->name)) style++;
    return style;
}

static const MenuStyle *style_of(const Shell *shell) {
    return screen_top(shell)->fill_menu ? style_by_name(shell) : &PLAIN;
}

void menu_draw_panel(Shell *shell, const Menu *menu, Box panel) {
    style_by_name(shell)->draw_panel(shell, menu, panel);
}

/* ---- Motion ---- */

void menu_update(Shell *shell, double seconds) {
    double *lag = &shell->screens.cursor_lag;
    *lag *= maths_exp2(-seconds / CURSOR_HALF_LIFE);
    if (fabs(*lag) < 0.03 || style_of(shell) == &PLAIN) *lag = 0;
}

bool menu_is_moving(const Shell *shell) {
    return style_of(shell) != &PLAIN &&
           (screen_seconds(shell) < SLIDE_SECONDS || shell->screens.cursor_lag != 0);
}

static Vec2 slide_offset(const Shell *shell) {
    double done = ease_value(text_index("back_out", EASE_NAMES),
                             lesser(1, screen_seconds(shell) / SLIDE_SECONDS));
    Vec2 offset = vec_scale(style_of(shell)->slides_from, 1 - done);
    return vec(round(offset.x), round(offset.y));
}

/* ---- The rows ---- */

static void draw_meter(Shell *shell, double meter, Vec2 left, bool is_selected) {
    const Theme *theme = shell_theme(shell);
    for (int i = 0; i < METER_CELLS; i++) {
        Vec2 corner = vec(left.x + i * METER_CELL, floor(left.y) - 3);
        ui_fill(shell, (Box){corner, vec_add(corner, vec(METER_CELL - 1, 7))},
                i >= round(meter * METER_CELLS) ? colour_with_alpha(theme->disabled, 90)
                : is_selected                   ? theme->accent
                                                : theme->dim);
    }
}

static void draw_item(Shell *shell, const Menu *menu, int index, Box row, bool is_selected) {
    const MenuItem *item = &menu->items.items[index];
    const Theme *theme = shell_theme(shell);
    const Font *font = &shell->renderer.font;
    double middle = box_centre(row).y, baseline = row.max.y - 1 - floor(menu->row_gap / 2);
    double left = row.min.x + MENU_LEFT_INDENT, right = row.max.x - MENU_RIGHT_INDENT;
    for (int i = COUNT_OF(item->icons) - 1; i >= 0; i--) {
        if (!item->icons[i]) continue;
        ui_sprite(shell, theme->menu_sheet, item->icons[i], vec(right - 4.5, middle));
        right -= MENU_ICON;
    }
    if (item->has_meter)
        draw_meter(shell, item->meter, vec(right - MENU_METER, middle), is_selected);
    if (item->value) {
        /* If the two do not both fit, the label keeps up to half of the row. */
        double label = lesser(font_measure(font, item->label).x, (right - left) / 2);
        right -= MENU_GAP + draw_text(shell, menu_value_text(item, is_selected).text,
                                      left + label + MENU_GAP, right, baseline, ALIGN_RIGHT,
                                      is_selected ? theme->text : theme->dim);
    }
    draw_text(shell, item->label, left, right, baseline, ALIGN_LEFT,
              !menu_item_is_enabled(item) ? theme->disabled
              : is_selected               ? theme->accent
                                          : theme->text);
}

static void draw_rows(Shell *shell, const Menu *menu, const MenuLayout *layout) {
    int selected = lesser_int(menu_selected(shell), menu->items.count - 1);
    double row = clamp(selected - layout->first + shell->screens.cursor_lag, 0, layout->rows - 1);
    const MenuStyle *style = style_of(shell);
    for (int i = 0; i < layout->rows && style->draw_row; i++)
        style->draw_row(shell, menu_row_box(layout, i), i);
    style->draw_cursor(
        shell, box_shift(layout->top_row, vec(0, round(row * box_size(layout->top_row).y))));
    for (int i = 0; i < layout->rows; i++)
        draw_item(shell, menu, layout->first + i, menu_row_box(layout, i),
                  layout->first + i == selected);
}

void menu_draw(Shell *shell) {
    Menu menu = menu_current(shell);
    MenuLayout layout = menu_lay_out(&menu, &shell->renderer.font, menu_selected(shell));
    layout.panel = box_shift(layout.panel, slide_offset(shell));
    layout.top_row = box_shift(layout.top_row, slide_offset(shell));
    Box inside = box_grow(layout.panel, -MENU_PADDING);
    if (layout.rows || menu.title) style_of(shell)->draw_panel(shell, &menu, layout.panel);
    if (layout.rows) draw_rows(shell, &menu, &layout);
    if (menu.footer)
        draw_text(shell, menu.footer, inside.min.x, inside.max.x, inside.max.y, ALIGN_CENTRE,
                  shell_theme(shell)->dim);
    arena_free(&menu.arena);
}
