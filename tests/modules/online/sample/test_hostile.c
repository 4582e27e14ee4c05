/* A client survives whatever its server sends. */
#include <stdlib.h>

#include "fake_server.h"
#include "game/game.h"
#include "support/console.h"

static Entity *first_of(const FakeServer *fake, const char *type) {
    Entity *entity = fake->world->entities;
    while (!entity->alive || entity->type != game_type_named(&GAME, type)) entity++;
    return entity;
}

static void set(Entity *entity, const char *name, double number) {
    FieldLeaf leaf;
    bool is_common = field_find(ENTITY_FIELDS, name, &leaf);
    assert_that(is_common || field_find(GAME.types[entity->type]->fields, name, &leaf), "%s", name);
    void *value = (is_common ? (unsigned char *)entity : entity->state) + leaf.offset;
    if (leaf.field->type == FIELD_REAL) *(double *)value = number;
    else *(int *)value = (int)number;
}

static void assert_all_finite(const FakeServer *fake) {
    const World *view = client_view(fake->client);
    for (const Entity *entity = view->entities; entity < view->entities + view->capacity;
         entity++) {
        const FieldLeaves *leaves = &fake->schema.of_type[entity->type];
        for (const FieldLeaf *leaf = leaves->items; leaf < leaves->items + leaves->count; leaf++)
            assert_that(!entity->alive || isfinite(field_number(leaf, entity)), "%s.%s",
                        entity_type(view, entity)->name, leaf->name);
    }
}

TEST(a_value_that_breaks_a_rule_is_refused_and_the_nearest_that_keeps_it_is_not) {
    static const struct {
        const char *type, *field;
        double good, bad;
    } CASES[] = {
        {"boss", "max_health", 1, 0},           {"boss", "phase", 3, 4},
        {"crumble", "rest", 3600, 3601},        {"swing", "sway", -60, -61},
        {"door", "opener", 0, 12345},           {"platform", "path", 0, 12345},
        {"crate", "body.size.x", 0.5, 0.25},    {"crate", "body.size.y", 1024, 1025},
        {"player", "body.mass", 0.001, 0},      {"player", "vx", 1e9, INFINITY},
        {"player", "jump.velocity", -1e9, NAN}, {"player", "ground", 9, 100000},
    };
    FakeServer *fake = fake_server_open();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Entity *entity = first_of(fake, CASES[i].type);
        set(entity, CASES[i].field, CASES[i].bad);
        assert_that(!fake_server_send(fake), "%s.%s was taken", CASES[i].type, CASES[i].field);
        assert_non_null(strstr(client_describe_problem(fake->client).text, "break the rules"));
        set(entity, CASES[i].field, CASES[i].good);
        assert_that(fake_server_send(fake), "%s.%s was refused", CASES[i].type, CASES[i].field);
        fake_server_play(fake, 2, BUTTON_RIGHT);
    }
    fake_server_close(fake);
}

TEST(an_enemy_that_the_server_calls_a_crate_is_still_not_run) {
    FakeServer *fake = fake_server_open();
    Entity *boss = first_of(fake, "boss");
    boss->body.kind = BODY_LOOSE;
    set(boss, "phase", 3);
    set(boss, "stage", 900000000); /* an index into its table of attacks */
    assert_true(fake_server_send(fake));
    fake_server_play(fake, 5, BUTTON_FIRE);
    assert_true(fake->client->world->prediction->entities[boss->handle.index].body.posed);
    fake_server_close(fake);
}

TEST(what_a_tick_takes_outside_the_rules_is_undone) {
    FakeServer *fake = fake_server_open();
    Body *crate = &first_of(fake, "crate")->body;
    crate->position = vec(LARGEST_REAL, 0);
    crate->velocity = vec(1000, 0);
    assert_true(fake_server_send(fake));
    fake_server_play(fake, 5, 0);
    assert_true(fake->client->world->prediction->entities[crate->id].body.position.x ==
                LARGEST_REAL);
    fake_server_close(fake);
}

TEST(joints_that_chipmunk_cannot_solve_are_refused_or_left_out) {
    FakeServer *fake = fake_server_open();
    int crate = first_of(fake, "crate")->handle.index;
    fake->header.joint_count = 1;
    fake->header.joints[0] = (Joint){JOINT_PIVOT, 0, crate, .other_anchor = {1e9, 1e9}};
    assert_false(fake_server_send(fake));
    fake->header.joints[0] = (Joint){JOINT_TILT, 0, NO_BODY};
    fake->header.joints[1] = (Joint){JOINT_PIVOT, 0, crate, {1, 1}}; /* would pass a NaN on */
    fake->header.joint_count = 2;
    first_of(fake, "player")->body.angle = 1;
    assert_true(fake_server_send(fake));
    fake_server_play(fake, 1, BUTTON_RIGHT);
    assert_all_finite(fake);
    const Constraints *links = &fake->client->world->prediction->physics.links;
    int on_player = 0;
    for (int i = 0; i < links->joint_count; i++) on_player += links->joints[i].body == 0;
    assert_int_equal(on_player, 1);
    fake_server_close(fake);
}

static int clock_readings;
static double slow_clock(void) { return 0.1 * clock_readings++; }

TEST(a_frame_stops_running_ticks_once_they_have_taken_too_long) {
    FakeServer *fake = fake_server_open();
    Client *client = fake->client;
    const World *prediction = client->world->prediction;
    fake_server_play(fake, 50, BUTTON_LEFT);
    client->deadline.real_time = slow_clock;
    client_receive(client, 0);
    assert_true(fake_server_send(fake)); /* a snapshot makes the client replay those ticks */
    assert_int_equal(prediction->state.tick, 51);
    /* Five ticks fit in the half second, and the player runs at most 2 px in each. */
    assert_near(prediction->entities[0].body.position.x,
                fake->world->entities[0].body.position.x - 5, 4.9);
    fake_server_close(fake);
}

TEST(a_server_that_only_ever_starts_levels_is_given_up) {
    FakeServer *fake = fake_server_open();
    Client *client = fake->client;
    client_handle_event(client, (LinkEvent){LINK_CONNECTED});
    for (int second = 1; second < 20; second++) {
        fake_server_send_level_handshake(fake);
        client_receive(client, second);
    }
    assert_int_equal(client->state, CLIENT_FAILED);
    assert_problem(&client->problems, "too slow to play on");
    fake_server_close(fake);
}

TEST(random_extreme_states_are_refused_or_played_with_finite_results) {
    Random random = 1;
    for (int round = 0; round < 25; round++) {
        unsigned char bytes[4 * 120];
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (unsigned char)random_bits(&random);
        FakeServer *fake = fake_server_open();
        assert_in_range(fake_server_apply_changes(fake, bytes, sizeof bytes), 40, 119);
        assert_all_finite(fake);
        fake_server_close(fake);
    }
}

TEST(random_extreme_states_can_be_drawn) {
    Console *console = console_open("hostile");
    Renderer *renderer = &console->shell->renderer;
    FakeServer *fake = fake_server_open();
    Random random = 2;
    fake_server_play(fake, 1, 0);
    renderer_begin_level(renderer, client_view(fake->client));
    for (int frame = 0; frame < 100; frame++) {
        unsigned char bytes[4 * 8];
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (unsigned char)random_bits(&random);
        fake_server_apply_changes(fake, bytes, sizeof bytes);
        renderer_after_tick(renderer, client_view(fake->client));
        renderer_draw(renderer, client_view(fake->client), 0.5);
        SDL_RenderFlush(renderer->canvas->renderer);
        assert_true(isfinite(vec_length(renderer->camera.centre)));
    }
    console_close(console);
    fake_server_close(fake);
}
