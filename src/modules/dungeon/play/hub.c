#include "dungeon/play/hub.h"

static const double CAPTION_REACH = 90;

static ShortText describe(WingSummary summary) {
    if (summary.is_unreadable) return text_format("Its save is damaged");
    ShortText found = summary.visited
                          ? text_format("%d of %d rooms", summary.visited, summary.rooms)
                          : text_format("Unexplored");
    return summary.wins ? text_format("%s. Wins: %d", found.text, summary.wins) : found;
}

void hub_draw_captions(const DungeonMode *mode, Shell *shell) {
    const World *world = shell->play.session.world;
    const Canvas *canvas = &shell->window.canvas;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Entity *exit = &world->entities[i];
        int side = text_index(entity_object(world, exit)->name, SIDE_NAMES);
        if (side < 0 || !player_nearest(world, exit->body.position, CAPTION_REACH)) continue;
        Vec2 above = vec(exit->body.position.x, body_box(&exit->body).min.y - 8);
        ui_caption(
            shell,
            text_format("%s\n%s", mode->plans.of[side].title, describe(mode->summaries[side]).text)
                .text,
            vec_scale(vec_sub(above, canvas->view.min), canvas_zoom(canvas)));
    }
}
