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
        {96, 226, 240, 255},  {255, 92, 140, 255}, {140, 236, 84, 255}, {186, 132, 255, 255},
        {250, 250, 250, 255}, {84, 128, 255, 255}, {255, 72, 56, 255},  {255, 240, 90, 255}};
    return COLOURS[slot % COUNT_OF(COLOURS)];
}
