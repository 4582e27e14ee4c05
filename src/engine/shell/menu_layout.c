#include "shell/menu_layout.h"

#include "config.h"

enum { ROW = 13, HEADING = 20, MOST_ROWS = 14 };

static const double SCREEN_MARGIN = 2; /* that a menu keeps from the screen's edges */

ShortText menu_value_text(const MenuItem *item, bool is_selected) {
    if (!item->value) return (ShortText){""};
    return text_format(is_selected && item->has_steps ? "< %s >" : "%s", item->value);
}

static Vec2 measure(const Font *font, const char *text) {
    return font_measure(font, text ? text : "");
}

/* The width that an item needs while it is selected, and the height of its text. */
static Vec2 measure_item(const Font *font, const MenuItem *item) {
    Vec2 label = measure(font, item->label),
         value = measure(font, menu_value_text(item, true).text);
    if (item->has_meter) value.x = MENU_METER;
    double width = MENU_LEFT_INDENT + label.x + (item->value ? MENU_GAP + value.x : 0);
    for (int i = 0; i < COUNT_OF(item->icons); i++) width += item->icons[i] ? MENU_ICON : 0;
    return vec(width + MENU_RIGHT_INDENT, greater(label.y, value.y));
}

/* The size of a row that suits all the menu's texts. */
static Vec2 measure_row(const Font *font, const Menu *menu) {
    Vec2 size = vec(greater(measure(font, menu->title).x, measure(font, menu->footer).x), 0);
    for (int i = 0; i < menu->items.count; i++) {
        Vec2 item = measure_item(font, &menu->items.items[i]);
        size = vec(greater(size.x, item.x), greater(size.y, item.y));
    }
    return vec(size.x, ROW + menu->row_gap + greater(0, size.y - font->cell_height));
}

/* Where a side of this length begins: at `asked`, or centred if that is 0, and on the screen. */
static double place(double asked, double length, double screen) {
    double start = asked > 0 ? asked : floor((screen - length) / 2);
    return greater(0, lesser(start, screen - SCREEN_MARGIN - length));
}

MenuLayout menu_lay_out(const Menu *menu, const Font *font, int selected) {
    Vec2 row_size = measure_row(font, menu);
    double frame = 2 * MENU_PADDING + (menu->title ? HEADING : 0) + (menu->footer ? HEADING : 0);
    int most = (int)clamp((SCREEN_HEIGHT - 2 * SCREEN_MARGIN - frame) / row_size.y, 1, MOST_ROWS);
    int rows = lesser_int(menu->items.count, most);
    int first = (int)clamp(selected - most / 2.0, 0, menu->items.count - rows);
    Vec2 size = vec(lesser(greater(menu->width, row_size.x + 2 * MENU_PADDING),
                           SCREEN_WIDTH - 2 * SCREEN_MARGIN),
                    rows * row_size.y + frame);
    Vec2 corner =
        vec(place(menu->left, size.x, SCREEN_WIDTH), place(menu->top, size.y, SCREEN_HEIGHT));
    Box panel = {corner, vec_add(corner, size)}, row = box_grow(panel, -MENU_PADDING);
    row.min.y += menu->title ? HEADING : 0;
    row.max.y = row.min.y + row_size.y;
    return (MenuLayout){panel, row, first, rows};
}

Box menu_row_box(const MenuLayout *layout, int row) {
    return box_shift(layout->top_row, vec(0, row * box_size(layout->top_row).y));
}
