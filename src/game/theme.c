/* The colours of the menus, and how the camera moves. engine/platform/theme.h explains each. */
#include "game/game.h"

const Theme THEME = {
    .text = {255, 246, 227, 255},
    .caption = {255, 236, 200, 255},
    .dim = {180, 180, 204, 255},
    .disabled = {121, 124, 158, 255},
    .accent = {255, 201, 79, 255},
    .panel = {26, 18, 40, 255},
    .edge = {112, 75, 134, 255},
    .highlight = {78, 59, 115, 255},
    .font = "font.png",
    .menu_sheet = "hud",
    .camera = {.lead = 40,
               .raise = 68,
               .ground = 76,
               .across_time = 0.07,
               .down_time = 0.16,
               .lead_time = 0.3,
               .edge_margin = 36,
               .pull = 0.45,
               .fall = {.distance = 112, .delay = 0.35},
               .look = {.distance = 72, .delay = 0.6},
               .fast = 130,
               .fast_lead = 0.35},
};

Colour player_colour(int slot) {
    static const Colour COLOURS[] = {
        {255, 201, 79, 255}, {138, 232, 228, 255}, {242, 130, 190, 255}, {184, 217, 108, 255},
        {255, 140, 90, 255}, {130, 160, 255, 255}, {200, 150, 255, 255}, {245, 245, 245, 255}};
    return COLOURS[slot % COUNT_OF(COLOURS)];
}
