#include "sim/draw_list.h"

#include <stdlib.h>

/* How far a sprite or a sign's text may reach beyond its body, in pixels. */
static const double OVERHANG = 160;

static const double AT_REST = 0.01; /* pixels in a tick */

enum { SHOT_LAYER = 100 };

void draw_add(DrawList *list, DrawItem item) {
    item.order = list->count;
    if (list->count < MAX_DRAW_ITEMS) list->items[list->count++] = item;
}

Vec2 draw_position(const Entity *entity, double blend) {
    Vec2 moved = entity->body.moved, position = vec_along(entity->body.position, moved, blend - 1);
    /* At rest it keeps to the level's pixels, or it would wobble as the camera glides. */
    return vec(fabs(moved.x) < AT_REST ? round(position.x) : position.x,
               fabs(moved.y) < AT_REST ? round(position.y) : position.y);
}

double draw_seconds_since(const World *world, double blend, int tick) {
    Clock clock = world_clock(world);
    return greater(0, clock.tick - 1 + blend - tick) * clock_dt(clock);
}

DrawItem draw_sprite_of(const Entity *entity, const World *world, const DrawList *list) {
    const EntityType *type = entity_type(world, entity);
    double angle = entity->body.angle + entity->body.turned * (list->blend - 1);
    Vec2 to_feet = vec(0, entity->body.size.y / 2);
    Vec2 centre = vec_sub(draw_position(entity, list->blend), to_feet);
    return (DrawItem){
        .layer = type->layer,
        .position = vec_add(centre, vec_rotate(to_feet, vec_rotation(angle))),
        .angle = angle,
        .sheet = type->sheet,
        .clip = "idle",
        .table = type->animator,
        .animator = entity->animator,
        .seconds = draw_seconds_since(world, list->blend, entity->animator.since),
        .mirrored = entity->side < 0,
    };
}

static void add_entities(DrawList *list, const World *world) {
    for (int i = 0; i < world->capacity; i++) {
        const Entity *entity = &world->entities[i];
        if (!entity->alive) continue;
        double turning = entity->body.angle != 0 ? vec_length(entity->body.size) / 2 : 0;
        if (!box_meets(box_grow(body_box(&entity->body), OVERHANG + turning), list->view)) continue;
        const EntityType *type = entity_type(world, entity);
        if (type->draw) type->draw(entity, world, list);
        else if (type->sheet) draw_add(list, draw_sprite_of(entity, world, list));
    }
}

static void add_projectiles(DrawList *list, const World *world) {
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world->projectiles.items[i];
        double age = draw_seconds_since(world, list->blend, shot->launch_tick);
        Vec2 position = projectile_position(shot, age);
        if (box_holds(box_grow(list->view, shot->radius + 16), position))
            draw_add(list, (DrawItem){.layer = SHOT_LAYER,
                                      .position = position,
                                      .centred = true,
                                      .sheet = world->game->shot_sheet,
                                      .clip = "idle",
                                      .seconds = age});
    }
}

static int by_layer(const void *first, const void *second) {
    const DrawItem *a = first, *b = second;
    return a->layer != b->layer ? a->layer - b->layer : a->order - b->order;
}

void draw_list_fill(DrawList *list, const World *world, Box view, double blend) {
    list->view = view;
    list->blend = blend;
    list->count = 0;
    add_entities(list, world);
    add_projectiles(list, world);
    qsort(list->items, (size_t)list->count, sizeof(DrawItem), by_layer);
}
