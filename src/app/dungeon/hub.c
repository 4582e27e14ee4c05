/* What the hub says over the door to each wing. */
#include "app/dungeon/expedition.h"
#include "game/entities/player.h"

static const double CAPTION_REACH = 90;

static Words describe(Standing standing) {
    if (standing.is_unreadable) return words("Its save is damaged");
    Words found = standing.visited ? words("%d of %d rooms", standing.visited, standing.rooms)
                                   : words("Unexplored");
    return standing.wins ? words("%s. Wins: %d", found.text, standing.wins) : found;
}

void hub_draw_captions(Shell *shell) {
    const Expedition *expedition = expedition_of(shell);
    const World *world = shell->session.world;
    Box view = shell->window.canvas.view;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Entity *exit = &world->entities[i];
        int side = text_index(entity_object(world, exit)->name, SIDE_NAMES);
        if (side < 0 || !player_nearest(world, exit->body.position, CAPTION_REACH)) continue;
        Vec2 above = vec(exit->body.position.x, body_box(&exit->body).min.y - 8);
        stage_caption(&shell->stage,
                      words("%s\n%s", expedition->plans.of[side].title,
                            describe(expedition->standings[side]).text)
                          .text,
                      vec_sub(above, view.min));
    }
}
