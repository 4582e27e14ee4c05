#include "platform/rendering/trail.h"

static const Colour SHADOW = {26, 18, 40, 200};

static const Colour COLOURS[] = {
    {255, 200, 40, 255}, {70, 200, 255, 255}, {255, 110, 200, 255}, {120, 240, 110, 255}};

void trail_follow(Trail *trail, const World *world) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || vec_is_zero(player->body.moved)) continue;
        /* By its own move, so that no line leads from a death to the checkpoint. */
        Vec2 centre = body_centre(&player->body);
        *LIST_PUSH(&trail->arena, &trail->segments) = (TrailSegment){
            vec_sub(centre, player->body.moved), centre, slot, !player->body.contacts.grounded};
    }
}

static Colour colour_of(const TrailSegment *segment) {
    Colour colour = COLOURS[segment->slot % COUNT_OF(COLOURS)];
    if (!segment->is_airborne) return colour;
    return (Colour){(uint8_t)((colour.red + 510) / 3), (uint8_t)((colour.green + 510) / 3),
                    (uint8_t)((colour.blue + 510) / 3), 255};
}

void trail_draw(const Trail *trail, const Canvas *canvas) {
    Vec2 shadow = vec_scale(vec(1, 1), 1 / canvas_zoom(canvas));
    for (int i = 0; i < trail->segments.count; i++) {
        const TrailSegment *segment = &trail->segments.items[i];
        canvas_line(canvas, vec_add(segment->from, shadow), vec_add(segment->to, shadow), SHADOW);
    }
    for (int i = 0; i < trail->segments.count; i++) {
        const TrailSegment *segment = &trail->segments.items[i];
        canvas_line(canvas, segment->from, segment->to, colour_of(segment));
    }
}

void trail_clear(Trail *trail) {
    arena_free(&trail->arena);
    *trail = (Trail){0};
}
