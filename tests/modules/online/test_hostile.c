/* A client survives whatever its server sends. */
#include <stdlib.h>

#include "forger.h"
#include "game/game.h"
#include "support/console.h"

static Entity *first_of(const Forger *forger, const char *type) {
    Entity *entity = forger->world->entities;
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

static void assert_all_finite(const Forger *forger) {
    const World *view = client_view(forger->client);
    for (const Entity *entity = view->entities; entity < view->entities + view->capacity;
         entity++) {
        const Leaves *leaves = &forger->schema.of_type[entity->type];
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
    Forger *forger = forger_open();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Entity *entity = first_of(forger, CASES[i].type);
        set(entity, CASES[i].field, CASES[i].bad);
        assert_that(!forger_send(forger), "%s.%s was taken", CASES[i].type, CASES[i].field);
        assert_non_null(strstr(client_complaint(forger->client).text, "break the rules"));
        set(entity, CASES[i].field, CASES[i].good);
        assert_that(forger_send(forger), "%s.%s was refused", CASES[i].type, CASES[i].field);
        forger_play(forger, 2, BUTTON_RIGHT);
    }
    forger_close(forger);
}

TEST(an_enemy_that_the_server_calls_a_crate_is_still_not_run) {
    Forger *forger = forger_open();
    Entity *boss = first_of(forger, "boss");
    boss->body.kind = BODY_LOOSE;
    set(boss, "phase", 3);
    set(boss, "stage", 900000000); /* an index into its table of attacks */
    assert_true(forger_send(forger));
    forger_play(forger, 5, BUTTON_FIRE);
    assert_true(forger->client->mirror->prediction->entities[boss->handle.index].body.posed);
    forger_close(forger);
}

TEST(what_a_tick_takes_outside_the_rules_is_undone) {
    Forger *forger = forger_open();
    Body *crate = &first_of(forger, "crate")->body;
    crate->position = vec(LARGEST_REAL, 0);
    crate->velocity = vec(1000, 0);
    assert_true(forger_send(forger));
    forger_play(forger, 5, 0);
    assert_true(forger->client->mirror->prediction->entities[crate->id].body.position.x ==
                LARGEST_REAL);
    forger_close(forger);
}

TEST(joints_that_chipmunk_cannot_solve_are_refused_or_left_out) {
    Forger *forger = forger_open();
    int crate = first_of(forger, "crate")->handle.index;
    forger->bulletin.joint_count = 1;
    forger->bulletin.joints[0] = (Joint){JOINT_PIVOT, 0, crate, .other_anchor = {1e9, 1e9}};
    assert_false(forger_send(forger));
    forger->bulletin.joints[0] = (Joint){JOINT_TILT, 0, NO_BODY};
    forger->bulletin.joints[1] = (Joint){JOINT_PIVOT, 0, crate, {1, 1}}; /* would pass a NaN on */
    forger->bulletin.joint_count = 2;
    first_of(forger, "player")->body.angle = 1;
    assert_true(forger_send(forger));
    forger_play(forger, 1, BUTTON_RIGHT);
    assert_all_finite(forger);
    const Constraints *links = &forger->client->mirror->prediction->physics.links;
    int on_player = 0;
    for (int i = 0; i < links->joint_count; i++) on_player += links->joints[i].body == 0;
    assert_int_equal(on_player, 1);
    forger_close(forger);
}

static int clock_readings;
static double slow_clock(void) { return 0.1 * clock_readings++; }

TEST(a_frame_stops_running_ticks_once_they_have_taken_too_long) {
    Forger *forger = forger_open();
    Client *client = forger->client;
    const World *prediction = client->mirror->prediction;
    forger_play(forger, 50, BUTTON_LEFT);
    client->deadline.real_time = slow_clock;
    client_listen(client, 0);
    assert_true(forger_send(forger)); /* which has those ticks played again */
    assert_int_equal(prediction->state.tick, 51);
    /* Five ticks fit in the half second, and the player runs at most 2 px in each. */
    assert_near(prediction->entities[0].body.position.x,
                forger->world->entities[0].body.position.x - 5, 4.9);
    forger_close(forger);
}

TEST(a_server_that_only_ever_starts_levels_is_given_up) {
    Forger *forger = forger_open();
    Client *client = forger->client;
    client_notice(client, (LinkEvent){LINK_CONNECTED});
    for (int second = 1; second < 20; second++) {
        forger_send_terms(forger);
        client_listen(client, second);
    }
    assert_int_equal(client->state, CLIENT_FAILED);
    assert_problem(&client->problems, "too slow to play on");
    forger_close(forger);
}

TEST(random_extreme_states_are_refused_or_played_with_finite_results) {
    Random random = 1;
    for (int round = 0; round < 25; round++) {
        unsigned char bytes[4 * 120];
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (unsigned char)random_bits(&random);
        Forger *forger = forger_open();
        assert_in_range(forger_follow(forger, bytes, sizeof bytes), 40, 119);
        assert_all_finite(forger);
        forger_close(forger);
    }
}

TEST(random_extreme_states_can_be_drawn) {
    Console *console = console_open("hostile");
    Renderer *renderer = &console->shell->renderer;
    Forger *forger = forger_open();
    Random random = 2;
    forger_play(forger, 1, 0);
    renderer_begin_level(renderer, client_view(forger->client));
    for (int frame = 0; frame < 100; frame++) {
        unsigned char bytes[4 * 8];
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (unsigned char)random_bits(&random);
        forger_follow(forger, bytes, sizeof bytes);
        renderer_after_tick(renderer, client_view(forger->client));
        renderer_draw(renderer, client_view(forger->client), 0.5);
        SDL_RenderFlush(renderer->canvas->renderer);
        assert_true(isfinite(vec_length(renderer->camera.centre)));
    }
    console_close(console);
    forger_close(forger);
}
