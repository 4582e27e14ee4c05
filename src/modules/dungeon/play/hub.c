#include "dungeon/play/hub.h"

static const double CAPTION_REACH = 90;

ShortText hub_describe_wing(const Shell *shell, WingSummary summary) {
    if (summary.is_unreadable) return ui_format(shell, "Its save is damaged");
    if (summary.wins == 1 && !summary.visited) return ui_format(shell, "Won");
    const char *rooms = ui_plural(shell, "{1} of {2} room", "{1} of {2} rooms", summary.rooms);
    ShortText found = summary.visited ? ui_format(shell, rooms, summary.visited, summary.rooms)
                                      : ui_format(shell, "Unexplored");
    return summary.wins ? ui_format(shell, "{1}. Wins: {2}", found, summary.wins) : found;
}

void hub_draw_captions(const DungeonMode *mode, Shell *shell) {
    const World *world = shell->play.session.world;
    const Canvas *canvas = &shell->window.canvas;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Entity *exit = &world->entities[i];
        int side = text_index(entity_object(world, exit)->name, SIDE_NAMES);
        if (side < 0 || !player_nearest(world, exit->body.position, CAPTION_REACH)) continue;
        Vec2 above = vec(exit->body.position.x, body_box(&exit->body).min.y - 8);
        ShortText caption = text_format("%s\n%s", ui_translate(shell, mode->plans.of[side].title),
                                        hub_describe_wing(shell, mode->run.wings[side]).text);
        ui_caption(shell, caption.text,
                   vec_scale(vec_sub(above, canvas->view.min), canvas_zoom(canvas)));
    }
}
