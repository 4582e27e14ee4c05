/* How the armoured boss looks. Red means that it is about to attack, and marks where. Pale blue
 * means that its armour can be opened. Nothing here is state: it all follows from the phase's age.
 */
#include "game/entities/boss_armoured.h"

static const char *const CLIPS[] = {
    [ARMOURED_ASLEEP] = "sleep",   [ARMOURED_WAKING] = "wake",   [ARMOURED_RETURNING] = "fly",
    [ARMOURED_ROARING] = "roar",   [ARMOURED_GLIDING] = "fly",   [ARMOURED_WINDING_UP] = "aim",
    [ARMOURED_ATTACKING] = "fire", [ARMOURED_RESTING] = "rest",  [ARMOURED_OPEN] = "open",
    [ARMOURED_BREAKING] = "break", [ARMOURED_PLUNGING] = "fall", [ARMOURED_WRECKED] = "wreck"};

static const char *const WARNING_SHEET = "boss_parts";
static const Colour DANGER = {255, 70, 90, 255}, ROAR = {255, 246, 227, 255};
static const double LAST_CHANCE_SECONDS = 0.7; /* it shivers for this long before it recovers */
static const double HINT_DELAY = 1.5;          /* s */
static const Vec2 HINT_OFFSET = {0, 22};       /* from the middle of the stage's floor */
static const double GRAVITY = 420;             /* of the scrap, in px/s^2 */

static Colour faded(Colour colour, double strength) {
    colour.alpha = (uint8_t)(255 * clamp(strength, 0.01, 1));
    return colour;
}

static void add_part(DrawList *list, const char *sheet, const char *clip, Vec2 centre,
                     double seconds, Colour colour) {
    draw_add(list, (DrawItem){.layer = LAYER_ENEMIES,
                              .position = centre,
                              .centred = true,
                              .sheet = sheet,
                              .clip = clip,
                              .seconds = seconds,
                              .colour = colour});
}

/* ---- Warnings ---- */

/* A strip that is about to be struck. It brightens as `part` goes from 0 to 1. */
static void draw_lane(DrawList *list, Box lane, double part) {
    for (int step = 0; step < 2; step++) {
        Box box = box_grow(lane, -2 * step);
        draw_add(list, (DrawItem){DRAW_BOX, LAYER_SCENERY, .position = box.min, .end = box.max,
                                  .colour = faded(DANGER, 0.08 + 0.17 * part)});
    }
}

static void draw_rain_warning(const Entity *self, const World *world, DrawList *list, double part) {
    Vec2 drops[MOST_RAINDROPS];
    double floor_y = armoured_stage(entity_view(self), world)->body.position.y;
    for (int i = armoured_raindrops(self, world, drops); i-- > 0;) {
        draw_lane(list, (Box){{drops[i].x - 6, drops[i].y}, {drops[i].x + 6, floor_y}}, part);
        add_part(list, WARNING_SHEET, "warning", vec(drops[i].x, floor_y - 9), part, COLOUR_WHITE);
    }
}

static void draw_warning(const Entity *self, const World *world, DrawList *list,
                         const BossAttack *attack, double age) {
    const ArmouredBoss *boss = entity_view(self);
    Vec2 feet = draw_position(self, list->blend), size = self->body.size;
    double part = clamp(age / attack->wind_up, 0, 1);
    if (attack->kind == ATTACK_RAIN) {
        draw_rain_warning(self, world, list, part);
    } else if (attack->kind == ATTACK_VOLLEY) {
        for (int i = 0; i < 8; i++) /* sparks gather in its chest */
            add_part(list, WARNING_SHEET, "ember",
                     vec_along(vec(feet.x, feet.y - size.y / 2), vec_rotation(i * PI / 4 + part),
                               52 * (1 - part * part)),
                     age, faded(COLOUR_WHITE, 4 * part));
    } else {
        Vec2 end = attack->kind == ATTACK_DIVE ? vec(feet.x, boss->to.y) : boss->to;
        draw_lane(list, box_union(box_on_feet(feet, size), box_on_feet(end, size)), part);
        add_part(list, WARNING_SHEET, "warning", vec(end.x, end.y - 9), part, COLOUR_WHITE);
    }
}

static void draw_roar(DrawList *list, Vec2 beak, double age) {
    const int rings = 3, sides = 24;
    for (int ring = 0; ring < rings; ring++) {
        double part = (age - 0.2 * ring) / 0.7, radius = 16 + 220 * part;
        for (int i = 0; i < sides && part > 0 && part < 1; i++)
            draw_add(
                list,
                (DrawItem){DRAW_LINE, LAYER_SCENERY,
                           .position = vec_along(beak, vec_rotation(2 * PI * i / sides), radius),
                           .end = vec_along(beak, vec_rotation(2 * PI * (i + 1) / sides), radius),
                           .colour = faded(ROAR, 0.8 * (1 - part))});
    }
}

/* A hint is shown only to players who have let a chance go by. It is under the floor, where it
 * hides none of the fight. */
static void draw_hint(const ArmouredBoss *boss, const World *world, DrawList *list, double age) {
    const char *property = NULL;
    if (boss->tutorial == TUTORIAL_MISSED_A_REST) property = "armour_text";
    if (boss->timer.phase == ARMOURED_OPEN && boss->tutorial == TUTORIAL_OPENED && age > HINT_DELAY)
        property = "open_text";
    const Entity *stage = armoured_stage(boss, world);
    const char *text = property ? entity_text(world, stage, property) : "";
    if (*text)
        draw_add(list, (DrawItem){DRAW_TEXT, .position = vec_add(stage->body.position, HINT_OFFSET),
                                  .text = text, .colour = COLOUR_WHITE});
}

/* ---- Wreckage ---- */

/* Plates and cogs that were thrown from a point `age` seconds ago. They are tags of the boss's own
 * sheet, so that they match its armour. */
static void draw_scrap(DrawList *list, const char *sheet, Vec2 from, double floor_y, double age,
                       int count, int seed) {
    static const char *const SCRAP[] = {"plate", "nut", "quill"};
    const double lifetime = 1.6;
    Random random = random_stream((uint64_t)seed, 0);
    for (int i = 0; i < count && age >= 0 && age < lifetime; i++) {
        double speed_x = random_between(&random, -130, 130),
               rise = random_between(&random, 70, 250), rest_y = floor_y - 3;
        double lands =
            (rise + sqrt(rise * rise + 2 * GRAVITY * greater(0, rest_y - from.y))) / GRAVITY;
        double time = lesser(age, lands);
        add_part(list, sheet, SCRAP[i % COUNT_OF(SCRAP)],
                 vec_add(from, vec(speed_x * time, (GRAVITY * time / 2 - rise) * time)), time,
                 faded(COLOUR_WHITE, 4 * (lifetime - age)));
    }
}

static void draw_blasts(const Entity *self, DrawList *list, const char *sheet, double floor_y,
                        double age) {
    const ArmouredBoss *boss = entity_view(self);
    const int blasts = 10;
    for (int i = 0; i < blasts; i++) {
        double part = (double)i / blasts, since = age - part * BREAKING_SECONDS;
        Vec2 feet = boss_glide_point(boss->from, boss->to, part, 0);
        Vec2 place =
            vec_along(vec(feet.x, feet.y - self->body.size.y / 2), vec_rotation(i * 2.4), 22);
        draw_scrap(list, sheet, place, floor_y, since, 3, i);
        if (since >= 0 && since < 0.38)
            draw_add(list, (DrawItem){.layer = LAYER_ENEMIES,
                                      .position = place,
                                      .centred = true,
                                      .sheet = "effects",
                                      .clip = "burst",
                                      .seconds = since});
    }
}

/* The small owl that was inside comes round, and flies off. */
static void draw_freed_owl(DrawList *list, Vec2 feet, double age) {
    double flight = greater(0, age - WRECKED_SECONDS / 2);
    draw_add(list,
             (DrawItem){.layer = LAYER_ENEMIES,
                        .position = vec_add(feet, vec(12 * flight * flight, -6 - 55 * flight)),
                        .sheet = "boss",
                        .clip = flight > 0 ? "idle" : "sleep",
                        .seconds = age,
                        .colour = faded(COLOUR_WHITE, 3 * (WRECKED_SECONDS - age))});
}

/* ---- The boss itself ---- */

static const char *clip_of(int phase, AttackKind kind, double age) {
    if (phase == ARMOURED_ATTACKING && kind == ATTACK_DIVE) return "dive";
    if (phase == ARMOURED_ATTACKING && kind == ATTACK_SWOOP) return "swoop";
    if (phase == ARMOURED_RESTING && kind == ATTACK_DIVE) return "stuck";
    return phase == ARMOURED_OPEN && age < TUMBLING_SECONDS ? "fall" : CLIPS[phase];
}

static DrawItem pose(const Entity *self, const World *world, const DrawList *list,
                     const BossAttack *attack, double age) {
    const ArmouredBoss *boss = entity_view(self);
    const BossStage *stage = entity_view(armoured_stage(boss, world));
    int phase = boss->timer.phase;
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = clip_of(phase, attack ? attack->kind : ATTACK_VOLLEY, age);
    sprite.seconds = age;
    sprite.mirrored = self->side < 0;
    sprite.never_flashes = phase != ARMOURED_OPEN;
    if (phase == ARMOURED_WAKING) sprite.duration = WAKING_SECONDS;
    if (phase == ARMOURED_WRECKED) sprite.colour = faded(COLOUR_WHITE, 2 * (WRECKED_SECONDS - age));
    double lasts = phase == ARMOURED_OPEN                ? stage->open_time
                   : phase == ARMOURED_RESTING && attack ? attack->rest
                                                         : INFINITY;
    if (age > lasts - LAST_CHANCE_SECONDS || phase == ARMOURED_BREAKING)
        sprite.position.x += world->state.tick / 2 % 3 - 1;
    return sprite;
}

void armoured_draw(const Entity *self, const World *world, DrawList *list) {
    const ArmouredBoss *boss = entity_view(self);
    const Entity *stage = armoured_stage(boss, world), *place = armoured_attack(boss, world);
    if (!stage) return;
    const BossAttack *attack = place ? entity_view(place) : NULL;
    int phase = boss->timer.phase;
    double age = greater(0, draw_seconds_since(world, list->blend, boss->timer.since));
    Vec2 feet = draw_position(self, list->blend), chest = vec(0, -self->body.size.y / 2);
    if (phase == ARMOURED_WRECKED) draw_freed_owl(list, feet, age);
    DrawItem sprite = pose(self, world, list, attack, age);
    const char *sheet = sprite.sheet;
    draw_add(list, sprite);

    if (phase == ARMOURED_WINDING_UP && attack) draw_warning(self, world, list, attack, age);
    if (phase == ARMOURED_ROARING) draw_roar(list, vec_along(feet, chest, 1.6), age);
    if (phase == ARMOURED_OPEN)
        draw_scrap(list, sheet, vec_add(boss->from, chest), boss->to.y, age, 6, self->side);
    if (phase == ARMOURED_BREAKING) draw_blasts(self, list, sheet, stage->body.position.y, age);
    if (phase == ARMOURED_WRECKED)
        draw_scrap(list, sheet, vec_add(feet, chest), feet.y, age, 30, 0);
    draw_hint(boss, world, list, age);
    if (phase == ARMOURED_WAKING) hud_draw_bar(list, lesser(1, age / WAKING_SECONDS));
    else if (phase != ARMOURED_ASLEEP && self->health > 0)
        hud_draw_bar(list, (double)self->health / greater_int(self->health, boss->max_health));
}

/* Its warnings and its health bar must be seen from anywhere in its stage. */
Box armoured_draw_area(const Entity *self, const World *world) {
    const Entity *stage = armoured_stage(entity_view(self), world);
    return body_box(stage ? &stage->body : &self->body);
}
