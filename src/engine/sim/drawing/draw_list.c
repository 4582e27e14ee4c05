#include "sim/drawing/draw_list.h"

#include <stdlib.h>
#include <string.h>

/* How far a sprite or a sign's text may reach beyond its body, in pixels. */
static const double OVERHANG = 160;

static const double AT_REST = 0.01; /* pixels in a tick */

static const double SHOT_OVERHANG = 32;
static const double PIECE_WIDTH = 16;

void draw_add(DrawList *list, DrawItem item) {
    item.order = list->count;
    if (list->count < MAX_DRAW_ITEMS) list->items[list->count++] = item;
}

const char *draw_keep(DrawList *list, const char *text) {
    int size = (int)strlen(text) + 1;
    if (size > MAX_DRAW_TEXT_BYTES - list->text_size) return "";
    list->text_size += size;
    return memcpy(list->texts + list->text_size - size, text, (size_t)size);
}

Vec2 draw_text_size(const DrawList *list, const char *text, double width) {
    return list->measure_text ? list->measure_text(list->renderer, text, width) : vec(0, 0);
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

static double draw_angle(const Entity *entity, double blend) {
    return entity->body.angle + entity->body.turned * (blend - 1);
}

Vec2 draw_point_on(const Entity *entity, double blend, Vec2 offset) {
    Vec2 centre = vec_sub(draw_position(entity, blend), vec(0, entity->body.size.y / 2));
    return vec_add(centre, vec_rotate(offset, vec_rotation(draw_angle(entity, blend))));
}

void draw_pieces(DrawList *list, DrawItem sprite, Vec2 size) {
    int count = (int)clamp(round(size.x / PIECE_WIDTH), 2, 256);
    Vec2 middle = sprite.position, along = vec_rotation(sprite.angle);
    sprite.mirrored = false;
    sprite.stretch = vec(size.x / count, size.y);
    for (int i = 0; i < count; i++) {
        sprite.clip = i == 0 ? "left" : i == count - 1 ? "right" : "middle";
        sprite.position = vec_along(middle, along, (i + 0.5) * sprite.stretch.x - size.x / 2);
        draw_add(list, sprite);
    }
}

DrawItem draw_sprite_at(const Entity *entity, const World *world, double blend) {
    const EntityType *type = entity_type(world, entity);
    const Object *object = entity_object(world, entity);
    const Property *sheet = object ? object_property(object, SHEET_PROPERTY) : NULL;
    return (DrawItem){
        .layer = type->layer,
        .position = draw_point_on(entity, blend, vec(0, entity->body.size.y / 2)),
        .angle = draw_angle(entity, blend),
        .owner = entity->handle,
        /* A hit only shoves a crate or the like, and a flash would say that it did harm. */
        .never_flashes = entity->body.kind == BODY_LOOSE && entity->health <= 0,
        .sheet = sheet && *sheet->value ? sheet->value : type->sheet,
        .clip = "idle",
        .table = type->animator,
        .animator = entity->animator,
        .seconds = draw_seconds_since(world, blend, entity->animator.since),
        .mirrored = entity->side < 0,
        .colour = COLOUR_WHITE,
    };
}

DrawItem draw_sprite_of(const Entity *entity, const World *world, const DrawList *list) {
    return draw_sprite_at(entity, world, list->blend);
}

/* Each side has a triangle from the centre, which is lighter the more that side faces up. */
void draw_outline(DrawList *list, const Entity *entity, int layer, Colour fill, Colour edge) {
    const Outline *outline = &entity->body.outline;
    Vec2 centre = draw_point_on(entity, list->blend, vec(0, 0));
    for (int i = 0; i < 2 * outline->count; i++) {
        DrawItem item = {
            DRAW_LINE,
            layer,
            .position = draw_point_on(entity, list->blend, outline->points[i % outline->count]),
            .end = draw_point_on(entity, list->blend, outline->points[(i + 1) % outline->count]),
            .third = centre,
            .colour = edge};
        if (i < outline->count) {
            uint8_t light = (uint8_t)(205 + 50 * vec_unit(vec_sub(item.end, item.position)).x);
            item.kind = DRAW_TRIANGLE;
            item.colour = colour_multiply(fill, (Colour){light, light, light, 255});
        }
        draw_add(list, item);
    }
}

static void add_entities(DrawList *list, const World *world) {
    for (int i = 0; i < world->capacity; i++) {
        const Entity *entity = &world->entities[i];
        if (!entity->alive) continue;
        const EntityType *type = entity_type(world, entity);
        double turning = entity->body.angle != 0 ? vec_length(entity->body.size) / 2 : 0;
        Box area = box_grow(body_box(&entity->body), turning);
        if (type->draw_area) area = box_union(area, type->draw_area(entity, world));
        if (!box_meets(box_grow(area, OVERHANG), list->view)) continue;
        if (type->draw) type->draw(entity, world, list);
        else if (type->sheet) draw_add(list, draw_sprite_of(entity, world, list));
    }
}

bool draw_pose_shot(const Projectile *shot, const World *world, const DrawList *list,
                    ShotPose *pose) {
    double time = draw_seconds_since(world, list->blend, shot->flight_tick);
    pose->centre = flight_position(&shot->flight, time);
    if (time > shot->end_time || !box_holds(box_grow(list->view, SHOT_OVERHANG), pose->centre))
        return false;
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    Vec2 velocity = flight_velocity(&shot->flight, time);
    pose->heading = kind->points_ahead && !vec_is_zero(velocity) ? vec_unit(velocity) : vec(1, 0);
    pose->seconds = draw_seconds_since(world, list->blend, shot->launch_tick);
    return true;
}

static int by_layer(const void *first, const void *second) {
    const DrawItem *a = first, *b = second;
    return a->layer != b->layer ? a->layer - b->layer : a->order - b->order;
}

void draw_list_fill(DrawList *list, const World *world, Box view, double blend) {
    list->view = view;
    list->blend = blend;
    list->count = list->text_size = 0;
    add_entities(list, world);
    if (world->game->draw_hud) world->game->draw_hud(world, list);
    qsort(list->items, (size_t)list->count, sizeof(DrawItem), by_layer);
}
