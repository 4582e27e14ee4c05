#include "game/screens/widgets.h"

void draw_heading(Shell *shell, const char *text, Vec2 centre, double width, Colour colour) {
    ui_large_text(shell, text, centre, 2 * ui_text_width(shell, text) <= width ? 2 : 1, colour);
}

double draw_labelled_icon(Shell *shell, const char *icon, const char *text, Vec2 left,
                          Colour colour) {
    ui_sprite(shell, "hud", icon, vec(left.x + 4.5, left.y + 0.5));
    ui_text(shell, text, vec(left.x + 12, left.y + 7), ALIGN_LEFT, colour);
    return left.x + 12 + ui_text_width(shell, text);
}

double eased(const char *curve, double seconds, double duration) {
    return ease_value(text_index(curve, EASE_NAMES), clamp(seconds / duration, 0, 1));
}
