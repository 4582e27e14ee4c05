/* The encoding of messages and snapshots, and event de-duplication, with the toy game and no
 * sockets. */
#include "online/client/event_dedup.h"
#include "online/protocol/net_snapshot.h"
#include "support/rig.h"
#include "support/toy_game.h"

static Reader reader_of(const Writer *writer) {
    return (Reader){writer->bytes, writer->bytes + writer->size};
}

TEST(numbers_and_text_come_back_and_what_cannot_be_is_refused) {
    Writer writer = WRITER(100);
    put_int(&writer, INT64_MIN + 1);
    put_count(&writer, UINT64_MAX);
    put_real(&writer, -0.1);
    put_point(&writer, vec(-3.14, 1e8));
    put_text(&writer, "%s\033[2J");
    put_real(&writer, NAN);
    Reader reader = reader_of(&writer);
    assert_true(take_int(&reader, INT64_MAX) == INT64_MIN + 1 && take_bits(&reader) == UINT64_MAX &&
                take_real(&reader) == -0.1);
    Vec2 point = take_point(&reader);
    char text[8];
    take_text(&reader, text, sizeof text);
    assert_true(point.x == -3.125 && point.y == 1e8 && !reader.is_bad);
    assert_string_equal(text, "%s?[2J");
    assert_true(take_real(&reader) == 0 && reader.is_bad);
}

TEST(every_truncation_of_an_inputs_message_is_refused) {
    InputsMessage sent = {5,
                          1234,
                          300,
                          7,
                          310,
                          2,
                          {{3, -1000}, {16}},
                          {0.1, -7},
                          4,
                          1,
                          {{1, 290, 2, {9, 10}, 0.25, 311, 295, true}}},
                  received = {0};
    Writer writer = WRITER(200);
    inputs_write(&writer, &sent);
    for (int size = 1; size <= writer.size; size++)
        assert_int_equal(
            inputs_read(&(Reader){writer.bytes + 1, writer.bytes + size}, &received, &TOY_GAME),
            size == writer.size);
    assert_true(received.inputs[0].move == -1000 && received.position.x == 0.1 &&
                received.claims[0].seen_tick == 295 && received.claims[0].is_burst);
}

static Rig crowd(int walkers) {
    Level *level = sketch_flat(300, 10, '#');
    sketch_point(level, "player", 40, 144);
    for (int i = 0; i < walkers; i++) {
        sketch_point(level, i % 9 ? "walker" : "crate", 100 + 15 * i, 140);
        if (i % 9) sketch_set(level, "speed", "30");
    }
    return rig_start(&TOY_GAME, level, "");
}

/* Writes one message of changes, reads it into `received`, and returns its size in bytes. */
static int deliver(const Schema *schema, NetSnapshot *sent, const NetSnapshot *now,
                   NetSnapshot *received, int *next_entity) {
    Writer writer = WRITER(MAX_MESSAGE_BYTES);
    net_snapshot_write_own(&writer, schema, sent, now, 0);
    net_snapshot_write_others(&writer, schema, sent, now, 0, next_entity);
    Reader reader = reader_of(&writer);
    net_snapshot_read_own(&reader, schema, received, 0);
    net_snapshot_read_others(&reader, schema, received, 0);
    assert_true(reader_is_done(&reader) && !writer.is_full);
    return writer.size;
}

TEST(the_own_player_is_exact_and_a_crowd_too_large_for_a_message_takes_turns) {
    Rig rig = crowd(250);
    Schema schema = schema_new(rig.world);
    NetSnapshot now = {0}, sent = {0}, received = {0};
    net_snapshot_assign(&sent, &now, rig.world);
    net_snapshot_assign(&received, &now, rig.world);
    Random random = 1;
    Input input = {0};
    int next_entity = 0, messages = 1;
    for (int round = 0; round < 30; round++) {
        input = rig_random_input(&random, input, TOY_ALL);
        rig_run(&rig, 3, input.buttons | BUTTON_RIGHT);
        net_snapshot_capture(&now, rig.world);
        deliver(&schema, &sent, &now, &received, &next_entity);
        const Entity *own = net_snapshot_entity(&received, rig.world, 0);
        assert_int_equal(fields_hash(0, ENTITY_FIELDS, own, 0),
                         fields_hash(0, ENTITY_FIELDS, rig.player, 0));
        assert_int_equal(fields_hash(0, TOY_GAME.types[0]->fields, own->state, 0),
                         fields_hash(0, TOY_GAME.types[0]->fields, rig.player->state, 0));
    }
    assert_int_not_equal(net_snapshot_hash(&received, &schema), net_snapshot_hash(&now, &schema));
    while (deliver(&schema, &sent, &now, &received, &next_entity) > 1)
        assert_in_range(++messages, 2, 5);
    assert_int_equal(net_snapshot_hash(&received, &schema), net_snapshot_hash(&now, &schema));
    assert_near(net_snapshot_entity(&received, rig.world, 50)->body.position.x,
                rig.world->entities[50].body.position.x, 1.0 / 32);
    net_snapshot_clear(&now);
    net_snapshot_clear(&sent);
    net_snapshot_clear(&received);
    arena_free(&schema.arena);
    rig_free(&rig);
}

static void spoil(Entity *entity, int way) {
    if (way == 1) entity->body.mass = 0;
    if (way == 2) entity->body.contacts.ground = 100000;
    if (way == 3) entity->animator.state = 8;
    if (way == 4) entity->facing = FACING_COUNT;
    if (way == 5) entity->zone = 3;
    if (way == 6) entity->body.size.x = -1;
    if (way == 7) entity->handle.index++;
}

TEST(an_entity_that_no_world_could_hold_is_refused) {
    Rig rig = crowd(2);
    Schema schema = schema_new(rig.world);
    for (int way = 0; way < 8; way++) {
        Entity before = *rig_entity(&rig, "walker", 0), now = before;
        now.health++;
        spoil(&now, way);
        Writer writer = WRITER(100);
        assert_true(delta_write(&writer, &schema, &before, &now, false));
        Reader reader = reader_of(&writer);
        delta_read(&reader, &schema, before.handle.index, &before, false);
        assert_int_equal(reader.is_bad, way > 0);
    }
    arena_free(&schema.arena);
    rig_free(&rig);
}

TEST(an_event_that_a_correction_moves_is_not_new_but_the_next_of_its_kind_is) {
    EventDedup dedup = {0};
    assert_true(event_dedup_predict(&dedup, &(Event){"landed", 100}, 9));
    event_dedup_rollback(&dedup);
    assert_false(event_dedup_predict(&dedup, &(Event){"landed", 104}, 9));
    assert_true(event_dedup_predict(&dedup, &(Event){"landed", 108}, 9));
    assert_true(event_dedup_confirm(&dedup, &(Event){"landed", 104, {1}}, 9));
    assert_false(event_dedup_confirm(&dedup, &(Event){"landed", 105}, 9));
    assert_false(event_dedup_confirm(&dedup, &(Event){"landed", 108}, 9));
    assert_true(event_dedup_confirm(&dedup, &(Event){"landed", 108}, 9));
}
