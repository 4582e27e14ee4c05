/* What the hub says over the door to each wing. */
#include "dungeon/play/expedition.h"

static const double CAPTION_REACH = 90;

static ShortText describe(Standing standing) {
    if (standing.is_unreadable) return text_format("Its save is damaged");
    ShortText found = standing.visited
                          ? text_format("%d of %d rooms", standing.visited, standing.rooms)
                          : text_format("Unexplored");
    return standing.wins ? text_format("%s. Wins: %d", found.text, standing.wins) : found;
}

void hub_draw_captions(Shell *shell) {
    const Expedition *expedition = expedition_of(shell);
    const World *world = shell->play.session.world;
    Box view = shell->window.canvas.view;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Entity *exit = &world->entities[i];
        int side = text_index(entity_object(world, exit)->name, SIDE_NAMES);
        if (side < 0 || !player_nearest(world, exit->body.position, CAPTION_REACH)) continue;
        Vec2 above = vec(exit->body.position.x, body_box(&exit->body).min.y - 8);
        ui_caption(shell,
                   text_format("%s\n%s", expedition->plans.of[side].title,
                               describe(expedition->standings[side]).text)
                       .text,
                   vec_sub(above, view.min));
    }
}
