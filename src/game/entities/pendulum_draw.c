/* How a pendulum looks. */
#include "game/entities/pendulum.h"

static const double LINK = 8;                          /* px of chain in one sprite */
static const double MOST_LINKS = 64;                   /* a longer chain has gaps */
static const double LARGE_FROM = 40;                   /* px across */
static const double DOT_SPACING = 12, WIDEST_ARC = 70; /* px and degrees */
static const Colour DOT_COLOUR = {138, 232, 228, 200};

static void draw_arc(const Pendulum *pendulum, const World *world, DrawList *list) {
    double turn = greater(DOT_SPACING / pendulum->length, radians_of(1));
    for (int side = -1; side <= 1; side += 2) {
        for (int dot = 2; dot * turn < radians_of(WIDEST_ARC); dot++) {
            Vec2 chain = vec_rotate(vec(0, pendulum->length), vec_rotation(side * dot * turn));
            Vec2 point = vec_add(pendulum->hook, chain),
                 near_hook = vec_along(pendulum->hook, chain, 0.1);
            if (!flight_is_clear(&world->physics.scene, near_hook, point)) break;
            draw_add(list, (DrawItem){DRAW_BOX, .position = vec_sub(point, vec(1, 1)),
                                      .end = vec_add(point, vec(1, 1)), .colour = DOT_COLOUR});
        }
    }
}

void pendulum_draw(const Entity *self, const World *world, DrawList *list) {
    const Pendulum *pendulum = entity_view(self);
    Vec2 centre = draw_point_on(self, list->blend, vec(0, 0));
    Vec2 chain = vec_sub(centre, pendulum->hook);
    if (pendulum->shows_arc && !self->intangible) draw_arc(pendulum, world, list);
    DrawItem piece = {.centred = true, .sheet = "chain", .clip = "link"};
    piece.angle = -maths_atan2(chain.x, chain.y);
    int links = (int)clamp(ceil((self->intangible ? vec_length(chain) : pendulum->length) / LINK),
                           1, MOST_LINKS);
    for (int i = 0; i < links; i++) {
        piece.position = vec_along(pendulum->hook, chain, (i + 0.5) / links);
        draw_add(list, piece);
    }
    draw_add(
        list,
        (DrawItem){.position = pendulum->hook, .centred = true, .sheet = "chain", .clip = "hook"});

    /* The weight is drawn upright, so that its light stays where the rest of the level's is. */
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.position = centre;
    sprite.centred = true;
    sprite.angle = 0;
    sprite.stretch = self->body.size;
    if (self->body.size.x >= LARGE_FROM) sprite.sheet = "pendulum_large";
    if (pendulum->damage) sprite.preferred_clip = "spiked";
    draw_add(list, sprite);
}

Box pendulum_draw_area(const Entity *self, const World *world) {
    const Pendulum *pendulum = entity_view(self);
    return box_grow((Box){pendulum->hook, pendulum->hook},
                    pendulum->shows_arc ? pendulum->length : 0);
}
