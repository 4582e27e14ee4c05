/* A solid block that hits break. */
#include "game/entities.h"

typedef enum { BY_ANYTHING, BY_IMPACT } BrokenBy;

typedef struct Breakable {
    int max_health;
    BrokenBy broken_by;
    double least_mass;
    bool resisted; /* the last hit did it no harm */
} Breakable;

static const char *const BROKEN_BY_NAMES[] = {"anything", "impact", NULL};

static const Field FIELDS[] = {
    {FIELD(Breakable, max_health), SETTING("1", 1, 1000000, ""),
     .meaning = "The damage that breaks it"},
    {FIELD(Breakable, broken_by), .initial = "anything", .choices = BROKEN_BY_NAMES,
     .meaning = "An impact is a ground pound, or a fast loose body"},
    {FIELD(Breakable, least_mass), SETTING("0", 0, 1000, ""), .flags = FIELD_OMIT_ZERO,
     .meaning = "Above 0, only a loose body of this mass or more breaks it"},
    {FIELD(Breakable, resisted), .flags = FIELD_COSMETIC | FIELD_OMIT_ZERO},
    {0},
};

static void spawn(Entity *self, World *world) {
    const Breakable *breakable = entity_state(self);
    self->body.kind = BODY_PLATFORM;
    self->health = breakable->max_health;
}

static int count_blocks(double length) {
    return (int)clamp(round(length / BREAKABLE_TYPE.size.x), 1, 32);
}

static bool is_heavy_enough(const Breakable *breakable, const World *world, const Hit *hit) {
    const Entity *hitter = world_entity(world, hit->shot.owner);
    return breakable->least_mass == 0 || (hitter && hitter->body.kind == BODY_LOOSE &&
                                          hitter->body.mass >= breakable->least_mass);
}

/* A wall is too tall for one puff of rubble, so it throws one from each block of its height. */
static void shatter(const Entity *self, World *world) {
    Box box = body_box(&self->body);
    int rows = count_blocks(self->body.size.y);
    world_emit(world, "smashed", self);
    for (int row = 0; row < rows; row++) {
        Vec2 place = vec(self->body.position.x, box.min.y + (row + 0.5) * self->body.size.y / rows);
        world_emit_minor(world, (Event){"shattered", .source = self->handle, .position = place});
    }
}

static void hit(Entity *self, World *world, const Hit *hit) {
    Breakable *breakable = entity_state(self);
    breakable->resisted = (breakable->broken_by == BY_IMPACT && !hit->is_impact) ||
                          !is_heavy_enough(breakable, world, hit);
    if (breakable->resisted) return;
    self->health -= hit->damage;
    world_emit(world, self->health > 0 ? "cracked" : "broke", self);
    if (self->health > 0) return;
    if (breakable->least_mass > 0) shatter(self, world);
    entity_remove(self);
}

/* The sprite is repeated to fill the box. */
static void draw(const Entity *self, const World *world, DrawList *list) {
    const Breakable *breakable = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.never_flashes = breakable->resisted;
    if (breakable->broken_by == BY_IMPACT) sprite.preferred_clip = "impact";
    if (breakable->least_mass > 0) sprite.sheet = "breakable_heavy";
    Box box = body_box(&self->body);
    int columns = count_blocks(self->body.size.x), rows = count_blocks(self->body.size.y);
    sprite.stretch = vec(self->body.size.x / columns, self->body.size.y / rows);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            sprite.position = vec(box.min.x + (column + 0.5) * sprite.stretch.x,
                                  box.min.y + (row + 1) * sprite.stretch.y);
            draw_add(list, sprite);
        }
    }
}

const EntityType BREAKABLE_TYPE = {
    .name = "breakable",
    STATE(Breakable, FIELDS),
    .size = {16, 16},
    .lasts = true,
    .sheet = "breakable",
    .layer = LAYER_SCENERY,
    .spawn = spawn,
    .hit = hit,
    .draw = draw,
};
