/* Where a menu and its rows are on the screen. A menu is as wide as its screen asks, and wider if
 * its texts need that, as translations often do. */
#pragma once

#include "platform/graphics/font.h"
#include "shell/screen.h"

/* In pixels. The two indents are from the ends of a row, and GAP is the least between a label and
 * its value. */
enum {
    MENU_PADDING = 8,
    MENU_LEFT_INDENT = 15,
    MENU_RIGHT_INDENT = 4,
    MENU_ICON = 12,
    MENU_GAP = 4,
    MENU_METER = 84 /* a meter and its value */
};

typedef struct MenuLayout {
    Box panel, top_row;
    int first, rows; /* a long menu shows only the rows around the selected one */
} MenuLayout;

/* Whether choosing an item does anything. */
static inline bool menu_item_is_enabled(const MenuItem *item) { return item->act || item->opens; }

/* Lays out a menu whose texts have been translated. */
MenuLayout menu_lay_out(const Menu *menu, const Font *font, int selected);

/* The box of a row, counting from the first that is shown. */
Box menu_row_box(const MenuLayout *layout, int row);

/* An item's value as it is drawn; "" if it has none. */
ShortText menu_value_text(const MenuItem *item, bool is_selected);
