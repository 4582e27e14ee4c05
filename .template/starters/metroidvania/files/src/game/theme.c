/* The colours of the menus, and how the camera moves. engine/platform/theme.h explains each. */
#include "game/game.h"

const Theme THEME = {
    .text = {236, 246, 250, 255},
    .caption = {236, 246, 250, 255},
    .dim = {150, 184, 200, 255},
    .disabled = {92, 120, 142, 255},
    .accent = {255, 208, 72, 255},
    .panel = {12, 22, 38, 255},
    .edge = {62, 128, 132, 255},
    .highlight = {30, 72, 88, 255},
    .font = "font.png",
    .menu_sheet = "hud",
    .camera = {.lead = 36,
               .raise = 24,
               .across_time = 0.08,
               .down_time = 0.14,
               .lead_time = 0.45,
               .edge_margin = 48,
               .fall = {.distance = 64, .delay = 0.4},
               .look = {.distance = 72, .delay = 0.6}},
};

Colour player_colour(int slot) {
    static const Colour COLOURS[] = {
        {255, 208, 72, 255}, {120, 226, 190, 255}, {255, 128, 112, 255}, {150, 190, 255, 255}};
    return COLOURS[slot % COUNT_OF(COLOURS)];
}
