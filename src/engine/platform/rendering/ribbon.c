#include "platform/rendering/ribbon.h"

/* Sizes are in widths of the wearer's body, which a crouch or a roll does not change, and speeds in
 * those a second. Each pair is at rest, and at STREAMING_SPEED. */
static const double STREAMING_SPEED = 10, WIDTH = 0.25;
static const double LENGTH[] = {0.6, 1.6};
static const double FLUTTER[] = {3, 26}; /* radians a second */
static const double SWING[] = {0.04, 0.2};
static const double TOP_SPEED = 45, TOP_LENGTH = 3.2;

static const double SETTLE_HALF_LIFE = 0.05, WIND_HALF_LIFE = 0.1; /* s */
static const double WAVE_PER_LINK = 0.95;                          /* radians */

static double between(const double pair[2], double part) {
    return pair[0] + (pair[1] - pair[0]) * part;
}

/* At rest it hangs down the back. The wind of a run lifts it clear of the shoulders. */
static Vec2 resting_way(int link, int side, double wind) {
    double along = (double)link / (RIBBON_LINKS - 1);
    return vec_unit(vec(-side * (1 - 0.8 * along * (1 - wind)),
                        (1 - wind) * (0.3 + along) - wind * 2.6 * (1 - along) * (1 - along)));
}

static void follow(Ribbon *ribbon, const Entity *wearer, double dt) {
    if (!wearer || wearer->body.kind == BODY_NONE || wearer->body.size.x <= 0) {
        *ribbon = (Ribbon){0};
        return;
    }
    const Body *body = &wearer->body;
    double speed = lesser(vec_length(body->moved) / dt / body->size.x, TOP_SPEED);
    ribbon->speed = speed + (ribbon->speed - speed) * maths_exp2(-dt / WIND_HALF_LIFE);
    double wind = lesser(ribbon->speed / STREAMING_SPEED, 1);
    double rush = greater(0, ribbon->speed - STREAMING_SPEED) / (TOP_SPEED - STREAMING_SPEED);
    double link_length =
        (between(LENGTH, wind) + rush * (TOP_LENGTH - LENGTH[1])) * body->size.x / RIBBON_LINKS;
    bool is_new = ribbon->width == 0;
    double settling = is_new ? 1 : 1 - maths_exp2(-dt / SETTLE_HALF_LIFE);
    Vec2 leader = vec(0, 0);
    for (int i = 0; i < RIBBON_LINKS; i++) {
        Vec2 left_behind = vec_sub(vec_sub(ribbon->points[i], body->moved), leader);
        Vec2 rest = vec_scale(resting_way(i, wearer->side, wind), link_length);
        Vec2 link = vec_along(left_behind, vec_sub(rest, left_behind), settling);
        if (vec_length(link) > link_length) link = vec_scale(vec_unit(link), link_length);
        leader = vec_add(leader, link);
        ribbon->previous[i] = is_new ? leader : ribbon->points[i];
        ribbon->points[i] = leader;
    }
    ribbon->width = greater(1, round(WIDTH * body->size.x));
    ribbon->phase += between(FLUTTER, wind) * dt;
    ribbon->swing = between(SWING, wind) * body->size.x;
}

void ribbons_follow(Ribbons *ribbons, const World *world) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        follow(&ribbons->of[slot], world_player(world, slot), clock_dt(world_clock(world)));
}

Ribbons ribbons_new(const World *world) {
    Ribbons ribbons = {0};
    ribbons_follow(&ribbons, world);
    return ribbons;
}

/* ---- Drawing ---- */

typedef struct Stroke {
    const Ribbon *ribbon;
    const Canvas *canvas;
    Box knot;
    double blend;
} Stroke;

/* The end of a link in this frame, with the wave. */
static Vec2 point_of(const Stroke *stroke, int link) {
    if (link < 0) return vec(0, 0);
    const Ribbon *ribbon = stroke->ribbon;
    Vec2 from = ribbon->previous[link];
    Vec2 point = vec_along(from, vec_sub(ribbon->points[link], from), stroke->blend);
    Vec2 way = vec_is_zero(point) ? point : vec_unit(point);
    double wave = maths_sin(ribbon->phase - link * WAVE_PER_LINK) * (link + 1) / RIBBON_LINKS;
    return vec_along(point, vec(-way.y, way.x), wave * ribbon->swing);
}

/* Stamps a square at each step along a link. `margin` grows the squares on every side. The ribbon
 * is narrow at the knot and wide at its end, as a scarf is and a tail is not. */
static void draw_link(const Stroke *stroke, int link, Colour colour, double margin) {
    Vec2 from = point_of(stroke, link - 1), way = vec_sub(point_of(stroke, link), from);
    double side = ceil(stroke->ribbon->width * (link < RIBBON_LINKS * 3 / 4 ? 0.6 : 1));
    int steps = (int)clamp(ceil(vec_length(way) * 2 / side), 1, 16);
    for (int step = 1; step <= steps; step++) {
        Vec2 at = vec_along(from, way, (double)step / steps);
        if (vec_length(at) < box_size(stroke->knot).x / 2 - 1) continue;
        Vec2 corner =
            vec_add(box_centre(stroke->knot), vec(round(at.x - side / 2), round(at.y - side / 2)));
        canvas_fill(stroke->canvas,
                    box_grow((Box){corner, vec_add(corner, vec(side, side))}, margin), colour);
    }
}

void ribbon_draw(const Ribbon *ribbon, RibbonPart part, const Canvas *canvas, Box knot,
                 Colour colour, double blend) {
    if (ribbon->width == 0) return;
    Stroke stroke = {ribbon, canvas, knot, blend};
    Colour outline = colour_multiply(colour, (Colour){50, 45, 70, 255});
    Colour fold = colour_multiply(colour, (Colour){185, 185, 215, 255});
    for (int link = RIBBON_LINKS - 1; link >= 0; link--) {
        bool is_turned_away = maths_cos(ribbon->phase - link * WAVE_PER_LINK) < -0.4;
        if (part == RIBBON_OUTLINE) draw_link(&stroke, link, outline, 1);
        else draw_link(&stroke, link, is_turned_away ? fold : colour, 0);
    }
}
