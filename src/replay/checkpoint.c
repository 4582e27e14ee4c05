#include "replay/checkpoint.h"

#include <string.h>

/* In pixels: further than any move feels for a wall or for the ground. */
static const double FEELING_DISTANCE = 16;

static const Entity NOTHING;

static void add_entity(Digest *digest, const World *world, int index) {
    bool is_placed = index >= MAX_PLAYERS && index < world->first_spare;
    const Entity *now = &world->entities[index],
                 *before = is_placed ? &world->as_placed[index] : &NOTHING;
    if (!now->alive && !before->alive) return;
    const Entity *known = now->alive ? now : before;
    const EntityType *type = entity_type(world, known);

    uint64_t changes = 1; /* it has gone */
    if (now->alive)
        changes = fields_hash_changes(ENTITY_FIELDS, now, before, NOT_GAMEPLAY) +
                  3 * fields_hash_changes(type->fields, now->state, before->state, NOT_GAMEPLAY);
    if (!changes) return;
    /* Placed ones are told apart by where they began, which outlasts a cut and paste in Tiled. */
    Vec2 which = is_placed ? before->body.position : vec(index < MAX_PLAYERS ? index : -1, 0);
    digest_add(digest, known->body.kind == BODY_LOOSE ? LOOSE_PART : type->name,
               hash_real(hash_real(changes, which.x), which.y));
}

static void add_shots(Digest *digest, const World *world) {
    const Projectiles *list = &world->projectiles;
    for (const Projectile *shot = list->items; shot < list->items + list->count; shot++)
        digest_add(digest, "shots",
                   fields_hash(hash_text(0, world->tuning.kinds[shot->kind].name),
                               PROJECTILE_FIELDS, shot, NOT_GAMEPLAY));
}

Checkpoint checkpoint_take(const World *world, int tick, bool touched) {
    Checkpoint checkpoint = {tick, touched};
    const Bitset *changed = &world->changed;
    for (int index = bitset_next(changed, 0); index >= 0; index = bitset_next(changed, index + 1))
        add_entity(&checkpoint.state, world, index);
    add_shots(&checkpoint.state, world);
    WorldState fresh = {.tick = world->state.tick};
    uint64_t changes = fields_hash_changes(WORLD_FIELDS, &world->state, &fresh, NOT_GAMEPLAY);
    if (changes) digest_add(&checkpoint.state, "level", changes);
    return checkpoint;
}

/* ---- Loose bodies ---- */

static bool is_near_loose(const Scene *scene, const Body *body) {
    Box area = box_grow(box_swept(body_box(body), vec_scale(body->moved, -1)), FEELING_DISTANCE);
    for (int i = grid_find(&scene->obstacle_grid, area, scene->found) - 1; i >= 0; i--)
        if (scene->obstacles[scene->found[i]].solid.loose) return true;
    return false;
}

static bool feels_loose(const World *world, const Entity *entity) {
    const EntityType *type = entity_type(world, entity);
    if (entity->body.kind == BODY_LOOSE) return !entity->alive; /* a door may wait for that */
    return (entity->body.kind == BODY_CHARACTER || type->think || type->react) &&
           is_near_loose(&world->physics.scene, &entity->body);
}

static bool was_loose_shot(const World *world) {
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (world->entities[event->source.index].body.kind == BODY_LOOSE) return true;
    return world->event_count >= MAX_EVENTS_PER_TICK / 2; /* a hit may have been left out */
}

static bool is_character(const World *world, int body) {
    return body != NO_BODY && world->entities[body].body.kind == BODY_CHARACTER;
}

bool checkpoint_is_touched(const World *world) {
    const Links *links = &world->physics.links;
    for (const Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++)
        if (is_character(world, joint->body) || is_character(world, joint->other)) return true;
    if (world->projectiles.balls_in_use) return true;
    if (world->physics.scene.loose_count == 0) return false;
    for (int i = 0; i < world->awake_count; i++)
        if (feels_loose(world, world->awake[i])) return true;
    return was_loose_shot(world);
}

/* ---- As text ---- */

void checkpoint_write(const Checkpoint *checkpoint, FILE *file, const char *ending) {
    fprintf(file, "checkpoint %d%s", checkpoint->tick, checkpoint->touched ? " touched" : "");
    digest_write(&checkpoint->state, file);
    fputs(ending, file);
}

bool checkpoint_parse(Checkpoint *checkpoint, char *text, Place place, Problems *problems) {
    const char *word = text_next_word(&text);
    double tick;
    if (!word || !text_to_number(word, &tick) || tick < 0 || tick > MAX_TICKS)
        return fail(problems, place, "expected 'checkpoint TICK PART=HASH...'");
    text = text_trim(text);
    int length = (int)strcspn(text, " \t");
    checkpoint->tick = (int)tick;
    checkpoint->touched = text_is(words("%.*s", length, text).text, "touched");
    return digest_parse(&checkpoint->state, text + (checkpoint->touched ? length : 0), place,
                        problems);
}
