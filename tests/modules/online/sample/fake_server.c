#include "fake_server.h"

#include <stdlib.h>
#include <string.h>

#include "game/game.h"
#include "online/protocol/level_handshake.h"
#include "sim/drawing/draw_list.h"
#include "support/sketch.h"

enum { SPARES_USED = 4, LARGEST_MESSAGE = MAX_LEVEL_HANDSHAKE_BYTES };

/* A level with every type of entity, all within the player's reach. With the bridge's logs,
 * there are enough bodies for the broad phase to build a grid. */
static Level *make_level(void *context, const char *name, Problems *problems) {
    Level *level = SKETCH("            ", "            ", " Pcc    /#  ", "############");
    int held = sketch_point(level, "plank", 100, 12)->id;
    int attack = sketch_point(level, "boss_attack", 100, 12)->id;
    sketch_set(level, "kind", "dive");
    sketch_set(level, "rest", "1");
    int stage = sketch_box(level, "boss_stage", 0, 0, 160, 48)->id;
    sketch_set(level, "first_attack", text_from_number(attack).text);
    for (int i = 1; GAME.types[i]; i++) {
        if (text_is(GAME.types[i]->name, "boss_attack") ||
            text_is(GAME.types[i]->name, "boss_stage"))
            continue;
        if (!GAME.types[i]->is_exit) sketch_point(level, GAME.types[i]->name, 60 + 4 * i, 48);
        if (text_is(GAME.types[i]->name, "joint"))
            sketch_set(level, "body", text_format("%d", held).text);
        if (text_is(GAME.types[i]->name, "armoured_boss"))
            sketch_set(level, "first_stage", text_from_number(stage).text);
    }
    sketch_point(level, "exit", 180, 48);
    sketch_box(level, "ladder", 16, 0, 16, 48);
    sketch_box(level, "water", 30, 30, 30, 18);
    sketch_box(level, "conveyor", 0, 47, 16, 4);
    sketch_lift(level, 0, 0, vec(40, 0), 30, false);
    level_finish(level);
    return level;
}

static void deliver(FakeServer *fake, const Writer *message) {
    Reader reader = {message->bytes, message->bytes + message->size};
    client_handle_event(fake->client, (LinkEvent){LINK_MESSAGE, .message = reader});
    free(message->bytes);
}

void fake_server_send_level_handshake(FakeServer *fake) {
    Writer message = {memory_resize(NULL, LARGEST_MESSAGE), LARGEST_MESSAGE};
    level_handshake_write(&message, 0, 0, fake->world);
    deliver(fake, &message);
}

bool fake_server_send(FakeServer *fake) {
    World *world = fake->world;
    ClientWorld *client_world = fake->client->world;
    Writer message = {memory_resize(NULL, LARGEST_MESSAGE), LARGEST_MESSAGE};
    NetSnapshot sent = {0}, now = {0};
    for (int i = 0; i < world->capacity; i++) bitset_put(&world->changed, i, true);
    net_snapshot_assign(&sent, &now, world);
    net_snapshot_capture(&now, world);
    fake->header.tick = greater_int(fake->header.tick, client_world->snapshot_tick + 1);
    net_snapshot_header_write(&message, &fake->header);
    net_snapshot_write_own(&message, &fake->schema, &sent, &now, 0);
    net_snapshot_write_lasting(&message, &fake->schema, &sent, &now);
    net_snapshot_header_write_lists(&message, &fake->header);
    net_snapshot_write_others(&message, &fake->schema, &sent, &now, 0, &(int){0});
    net_snapshot_clear(&sent);
    net_snapshot_clear(&now);
    deliver(fake, &message);
    return client_world->snapshot_tick == fake->header.tick;
}

void fake_server_play(FakeServer *fake, int ticks, unsigned buttons) {
    Client *client = fake->client;
    for (int i = 0; i < ticks && client->world->prediction->state.tick < MAX_TICKS - 1; i++) {
        client_tick(client, (Input){(uint16_t)buttons});
        draw_list_fill(fake->list, client_view(client), level_bounds(fake->level), 0.5);
    }
}

FakeServer *fake_server_open(void) {
    static const char *const SETTINGS[] = {
        "shot.scatter.detect=ray", "shot.scatter.splash=9",     "shot.spit.detect=body",
        "player.weapon=scatter",   "shot.cut.detect=swing",     "melee.attack=cut",
        "ledge_grab.enabled=true", "ground_pound.enabled=true", "crouch.enabled=true"};
    FakeServer *fake = memory_zeroed(sizeof *fake);
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        tuning_pin(&draft, SETTINGS[i], location_in("", 0), &problems);
    fake->tuning = tuning_with_claims(&draft.values, true);
    fake->level = make_level(NULL, "", &problems);
    fake->world =
        world_new((WorldSetup){&GAME, fake->level, &fake->tuning, .players = 3}, &problems);
    if (!fake->world) abort();
    fake->schema = schema_new(fake->world);
    fake->list = memory_resize(NULL, sizeof(DrawList));
    fake->list->is_calm = false;
    fake->client = client_new((ClientSetup){&GAME, &fake->tuning, NULL, make_level}, 0);
    fake_server_send_level_handshake(fake);
    if (!fake->client->world || !fake_server_send(fake)) abort();
    prediction_rebuild(fake->client->world, 1);
    problems_clear(&problems);
    return fake;
}

void fake_server_close(FakeServer *fake) {
    client_free(fake->client);
    arena_free(&fake->schema.arena);
    world_free(fake->world);
    level_free(fake->level);
    free(fake->list);
    free(fake);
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

static void change_entity(FakeServer *fake, Entity *entity, const unsigned char bytes[4]) {
    const FieldLeaves *leaves = &fake->schema.of_type[entity->type];
    Entity before = *entity;
    set_leaf(entity, &leaves->items[bytes[2] % leaves->count], bytes[3]);
    /* delta_write indexes arrays with these two, so they must stay valid. */
    entity->type = before.type;
    entity->handle.index = before.handle.index;
}

static void copy_to_spare(World *world, const Entity *entity, int nth) {
    int index = world->first_spare + nth % SPARES_USED;
    Entity *spare = &world->entities[index];
    *spare = *entity;
    spare->handle = (Handle){index, ++world->state.generations};
}

static void add_joint(NetSnapshotHeader *header, int other, const unsigned char bytes[4]) {
    Joint joint = {(JointKind)(bytes[2] >> 5 & 3), 0, bytes[2] >> 7 ? NO_BODY : other,
                   .length = extreme(bytes[3] >> 3)};
    Vec2 *vectors[] = {&joint.anchor, &joint.other_anchor, &joint.impulse};
    for (int i = 0; i < COUNT_OF(vectors); i++)
        if (bytes[3] >> i & 1)
            *vectors[i] = vec(extreme(bytes[2]), extreme(bytes[2] + (unsigned)i));
    header->joint_count %= MOST_OWN_JOINTS;
    header->joints[header->joint_count++] = joint;
}

/* Makes one change. Many are to the client's own player, since the client runs the most code on
 * it. */
static void change(FakeServer *fake, const unsigned char bytes[4]) {
    World *world = fake->world;
    int index = bytes[1] % (world->first_spare + SPARES_USED), way = bytes[0] % 16;
    Entity *entity = &world->entities[index];
    if (way == 0) copy_to_spare(world, entity, bytes[2]);
    else if (way == 1) add_joint(&fake->header, index, bytes);
    else if (way == 2) entity->body.kind = (BodyKind)(bytes[2] % BODY_BALL);
    else if (way == 3) entity->body.size = vec(extreme(bytes[2] % 16), extreme(bytes[3] % 16));
    else if (way == 4) entity->body.position = vec(extreme(bytes[2]), extreme(bytes[3]));
    else change_entity(fake, way < 10 ? world->entities : entity, bytes);
}

int fake_server_apply_changes(FakeServer *fake, const unsigned char *bytes, size_t size) {
    static const unsigned BUTTONS[] = {0, BUTTON_RIGHT | BUTTON_FIRE, BUTTON_LEFT | BUTTON_JUMP,
                                       BUTTON_DASH | BUTTON_SWAP};
    World *world = fake->world;
    size_t saved_size = (size_t)(world->first_spare + SPARES_USED) * sizeof(Entity);
    Entity *saved = memory_resize(NULL, saved_size);
    int taken = 0;
    for (; size >= 4; bytes += 4, size -= 4) {
        memcpy(saved, world->entities, saved_size);
        NetSnapshotHeader header = fake->header;
        change(fake, bytes);
        fake->header.tick = fake->client->world->prediction->state.tick;
        if (fake_server_send(fake)) {
            fake_server_play(fake, bytes[0] >> 7 ? 6 : 2, BUTTONS[bytes[0] >> 4 & 3]);
            taken++;
        } else {
            memcpy(world->entities, saved, saved_size);
            fake->header = header;
        }
    }
    free(saved);
    return taken;
}
