#include "replay/checks/checkpoint.h"

#include <string.h>

#define RUNNING_WORD "running"

static const Entity NOTHING;

/* A digest sums its hashes in any order, so each is mixed with a `salt` that stands for its tick.
 * The salt is 0 for the state at the checkpoint itself. */
static void add_part(Digest *digest, const char *name, uint64_t hash, int salt) {
    digest_add(digest, name, salt ? hash_int(hash, salt) : hash);
}

static void add_entity(Digest *digest, const World *world, int index, int salt) {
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
    /* Placed entities are told apart by where they began, which survives a cut and paste in Tiled,
     * unlike their ids. */
    Vec2 which = is_placed ? before->body.position : vec(index < MAX_PLAYERS ? index : -1, 0);
    add_part(digest, known->body.kind == BODY_LOOSE ? "loose" : type->name,
             hash_real(hash_real(changes, which.x), which.y), salt);
}

static uint64_t hash_shot(const World *world, const Projectile *shot) {
    return fields_hash(hash_text(0, world->tuning.kinds[shot->kind].name), PROJECTILE_FIELDS, shot,
                       NOT_GAMEPLAY);
}

static void add_level(Digest *digest, const World *world, int salt) {
    WorldState fresh = {.tick = world->state.tick};
    uint64_t changes = fields_hash_changes(WORLD_FIELDS, &world->state, &fresh, NOT_GAMEPLAY);
    if (changes) add_part(digest, "level", changes, salt);
    changes = world_hash_lasting(world, NOT_GAMEPLAY);
    if (changes) add_part(digest, "lasting", changes, salt);
}

/* A shot is a formula of its flight, so a tick needs only the flights that began in it, and how
 * many shots are left. */
static void add_new_flights(Digest *digest, const World *world, int salt) {
    const Projectiles *list = &world->projectiles;
    uint64_t sum = hash_int(0, list->count);
    for (const Projectile *shot = list->items; shot < list->items + list->count; shot++)
        if (shot->flight_tick >= world->state.tick - 1) sum += hash_shot(world, shot);
    if (list->count) add_part(digest, "shots", sum, salt);
}

void checkpoint_note_tick(Digest *so_far, const World *world) {
    int salt = world->state.tick;
    for (int i = 0; i < world->active_count; i++)
        add_entity(so_far, world, (int)(world->active[i] - world->entities), salt);
    add_new_flights(so_far, world, salt);
    add_level(so_far, world, salt);
}

ReplayCheckpoint checkpoint_take(const World *world, int tick, const Digest *so_far) {
    ReplayCheckpoint checkpoint = {tick, so_far != NULL};
    if (so_far) checkpoint.state = *so_far;
    const Bitset *changed = &world->changed;
    for (int index = bitset_next(changed, 0); index >= 0; index = bitset_next(changed, index + 1))
        add_entity(&checkpoint.state, world, index, 0);
    const Projectiles *list = &world->projectiles;
    for (const Projectile *shot = list->items; shot < list->items + list->count; shot++)
        add_part(&checkpoint.state, "shots", hash_shot(world, shot), 0);
    add_level(&checkpoint.state, world, 0);
    return checkpoint;
}

/* ---- As text ---- */

void checkpoint_write(const ReplayCheckpoint *checkpoint, FILE *file, const char *ending) {
    fprintf(file, "checkpoint %d%s", checkpoint->tick,
            checkpoint->is_running ? " " RUNNING_WORD : "");
    digest_write(&checkpoint->state, file);
    fputs(ending, file);
}

bool checkpoint_parse(ReplayCheckpoint *checkpoint, char *text, FileLocation location,
                      Problems *problems) {
    const char *word = text_next_word(&text);
    double tick;
    if (!word || !text_to_number(word, &tick) || tick < 0 || tick > MAX_TICKS)
        return fail(problems, location, "expected 'checkpoint TICK PART=HASH...'");
    text = text_trim(text);
    ShortText mark = text_format("%.*s", (int)strcspn(text, " \t"), text);
    checkpoint->tick = (int)tick;
    checkpoint->is_running = text_is(mark.text, RUNNING_WORD);
    /* Recordings of 0.1 may have "touched" in that place. It has no effect. */
    if (checkpoint->is_running || text_is(mark.text, "touched")) text += strlen(mark.text);
    return digest_parse(&checkpoint->state, text, location, problems);
}
