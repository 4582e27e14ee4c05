#include "forger.h"

#include <stdlib.h>
#include <string.h>

#include "game/game.h"
#include "online/terms.h"
#include "sim/drawing/draw_list.h"
#include "support/sketch.h"

enum { SPARES_USED = 4, LARGEST_MESSAGE = MAX_TERMS_BYTES };

/* All are within the player's reach. With the bridge's logs, there are enough for the broad phase
 * to build a grid. */
static Level *make_level(void *context, const char *name, Problems *problems) {
    Level *level = SKETCH("            ", "            ", " Pcc    /#  ", "############");
    for (int i = 1; GAME.types[i]; i++)
        if (!GAME.types[i]->is_exit) sketch_point(level, GAME.types[i]->name, 30 + 5 * i, 48);
    sketch_point(level, "exit", 180, 48);
    sketch_lift(level, 0, 0, vec(40, 0), 30, false);
    level_finish(level);
    return level;
}

static void deliver(Forger *forger, const Writer *message) {
    Reader reader = {message->bytes, message->bytes + message->size};
    client_notice(forger->client, (LinkEvent){LINK_MESSAGE, .message = reader});
    free(message->bytes);
}

void forger_send_terms(Forger *forger) {
    Writer message = {memory_resize(NULL, LARGEST_MESSAGE), LARGEST_MESSAGE};
    terms_write(&message, 0, 0, forger->world);
    deliver(forger, &message);
}

bool forger_send(Forger *forger) {
    World *world = forger->world;
    Mirror *mirror = forger->client->mirror;
    Writer message = {memory_resize(NULL, LARGEST_MESSAGE), LARGEST_MESSAGE};
    Tableau sent = {0}, now = {0};
    for (int i = 0; i < world->capacity; i++) bitset_put(&world->changed, i, true);
    tableau_assign(&sent, &now, world);
    tableau_follow(&now, world);
    forger->bulletin.tick = greater_int(forger->bulletin.tick, mirror->heard_tick + 1);
    bulletin_write_heading(&message, &forger->bulletin);
    tableau_write_own(&message, &forger->schema, &sent, &now, 0);
    bulletin_write_lists(&message, &forger->bulletin);
    tableau_write_others(&message, &forger->schema, &sent, &now, 0, &(int){0});
    tableau_clear(&sent);
    tableau_clear(&now);
    deliver(forger, &message);
    return mirror->heard_tick == forger->bulletin.tick;
}

void forger_play(Forger *forger, int ticks, unsigned buttons) {
    Client *client = forger->client;
    for (int i = 0; i < ticks && client->mirror->prediction->state.tick < MAX_TICKS - 1; i++) {
        client_tick(client, (Input){(uint16_t)buttons});
        draw_list_fill(forger->list, client_view(client), level_bounds(forger->level), 0.5);
    }
}

Forger *forger_open(void) {
    static const char *const SETTINGS[] = {"shot.scatter.detect=ray", "shot.scatter.splash=9",
                                           "shot.spit.detect=body", "player.weapon=scatter"};
    Forger *forger = memory_zeroed(sizeof *forger);
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        tuning_pin(&draft, SETTINGS[i], location_in("", 0), &problems);
    forger->tuning = terms_tuning(&draft.values, true);
    forger->level = make_level(NULL, "", &problems);
    forger->world =
        world_new((WorldSetup){&GAME, forger->level, &forger->tuning, .players = 3}, &problems);
    if (!forger->world) abort();
    forger->schema = schema_new(forger->world);
    forger->list = memory_resize(NULL, sizeof(DrawList));
    forger->list->is_calm = false;
    forger->client = client_new((ClientSetup){&GAME, &forger->tuning, NULL, make_level}, 0);
    forger_send_terms(forger);
    if (!forger->client->mirror || !forger_send(forger)) abort();
    prediction_rebuild(forger->client->mirror, 1);
    problems_clear(&problems);
    return forger;
}

void forger_close(Forger *forger) {
    client_free(forger->client);
    arena_free(&forger->schema.arena);
    world_free(forger->world);
    level_free(forger->level);
    free(forger->list);
    free(forger);
}

/* ---- Changes made from bytes ---- */

static double extreme(unsigned byte) {
    static const double VALUES[] = {0,  1, 2,   3,    4,   0.5, 1.0 / 256, 1e-300,
                                    48, 9, 100, 1023, 1e4, 9e4, 1e7,       1e9};
    return (byte & 16 ? -1 : 1) * VALUES[byte % 16];
}

static void set_leaf(Entity *entity, const FieldLeaf *leaf, unsigned byte) {
    void *value = (char *)entity + leaf->offset;
    switch (leaf->field->type) {
    case FIELD_BOOL: *(bool *)value = byte % 2; break;
    case FIELD_INT: *(int *)value = (int)extreme(byte); break;
    case FIELD_BITS: *(uint64_t *)value = byte; break;
    case FIELD_REAL: *(double *)value = extreme(byte); break;
    default: snprintf(value, leaf->field->size, "%s", byte % 2 ? "spit" : "%n\xff");
    }
}

static void change_entity(Forger *forger, Entity *entity, const unsigned char bytes[4]) {
    const Leaves *leaves = &forger->schema.of_type[entity->type];
    Entity before = *entity;
    set_leaf(entity, &leaves->items[bytes[2] % leaves->count], bytes[3]);
    /* The writer needs these to be true. */
    entity->type = before.type;
    entity->handle.index = before.handle.index;
}

static void copy_to_spare(World *world, const Entity *entity, int nth) {
    int index = world->first_spare + nth % SPARES_USED;
    Entity *spare = &world->entities[index];
    *spare = *entity;
    spare->handle = (Handle){index, ++world->state.generations};
}

static void add_joint(Bulletin *bulletin, int other, const unsigned char bytes[4]) {
    Joint joint = {(JointKind)(bytes[2] >> 5 & 3), 0, bytes[2] >> 7 ? NO_BODY : other,
                   .length = extreme(bytes[3] >> 3)};
    Vec2 *vectors[] = {&joint.anchor, &joint.other_anchor, &joint.impulse};
    for (int i = 0; i < COUNT_OF(vectors); i++)
        if (bytes[3] >> i & 1)
            *vectors[i] = vec(extreme(bytes[2]), extreme(bytes[2] + (unsigned)i));
    bulletin->joint_count %= MOST_OWN_JOINTS;
    bulletin->joints[bulletin->joint_count++] = joint;
}

/* Many of the changes are to the own player, since the client runs the most code on that. */
static void change(Forger *forger, const unsigned char bytes[4]) {
    World *world = forger->world;
    int index = bytes[1] % (world->first_spare + SPARES_USED), way = bytes[0] % 16;
    Entity *entity = &world->entities[index];
    if (way == 0) copy_to_spare(world, entity, bytes[2]);
    else if (way == 1) add_joint(&forger->bulletin, index, bytes);
    else if (way == 2) entity->body.kind = (BodyKind)(bytes[2] % BODY_BALL);
    else if (way == 3) entity->body.size = vec(extreme(bytes[2] % 16), extreme(bytes[3] % 16));
    else if (way == 4) entity->body.position = vec(extreme(bytes[2]), extreme(bytes[3]));
    else change_entity(forger, way < 10 ? world->entities : entity, bytes);
}

int forger_follow(Forger *forger, const unsigned char *bytes, size_t size) {
    static const unsigned BUTTONS[] = {0, BUTTON_RIGHT | BUTTON_FIRE, BUTTON_LEFT | BUTTON_JUMP,
                                       BUTTON_DASH | BUTTON_SWAP};
    World *world = forger->world;
    size_t saved_size = (size_t)(world->first_spare + SPARES_USED) * sizeof(Entity);
    Entity *saved = memory_resize(NULL, saved_size);
    int taken = 0;
    for (; size >= 4; bytes += 4, size -= 4) {
        memcpy(saved, world->entities, saved_size);
        Bulletin bulletin = forger->bulletin;
        change(forger, bytes);
        forger->bulletin.tick = forger->client->mirror->prediction->state.tick;
        if (forger_send(forger)) {
            forger_play(forger, bytes[0] >> 7 ? 6 : 2, BUTTONS[bytes[0] >> 4 & 3]);
            taken++;
        } else {
            memcpy(world->entities, saved, saved_size);
            forger->bulletin = bulletin;
        }
    }
    free(saved);
    return taken;
}
