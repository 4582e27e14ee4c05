/* Clients that lie, each in one way. In the long suite the server is a process, and time is real.
 */
#include "server_fixture.h"
#include "support/test.h"

#define TOUGH(id, x, y)                                                                            \
    "<object id='" #id "' type='turret' x='" #x "' y='" #y                                         \
    "'><properties><property name='range' value='0'/>"                                             \
    "<property name='max_health' value='100'/></properties></object>"

/* To the right of the start are two turrets in a row, and one on a ledge. To the left is one behind
 * a wall. */
enum { NEAR = MAX_PLAYERS, BEHIND_NEAR, ABOVE, BEHIND_WALL };
static const char RANGE[] = TOUGH(10, 180, 256) TOUGH(11, 220, 256) TOUGH(12, 180, 200)
    TOUGH(13, 52, 256) "<object id='20' type='solid' x='160' y='200' width='40' height='4'/>"
                       "<object id='21' type='solid' x='60' y='200' width='1' height='56'/>";
static const char DOOR_RANGE[] =
    TOUGH(10, 180, 256) "<object id='21' type='door' x='140' y='256'/>";

static const double PEBBLE_SPEED = 360;
static Claim honest;

/* Keeps the bot's claim from being sent, and stores it in `honest` for the test to change. */
static void withhold(Bot *bot) {
    ClientWorld *client_world = bot->client->world;
    if (client_world->claims.count) honest = client_world->claims.items[0];
    client_world->claims.count = 0;
}

static void fire_once(Bot *bot) {
    bot->buttons = bot->ticks == 30 ? BUTTON_FIRE : bot->ticks == 20 ? (unsigned)bot->notes[0] : 0;
}

static TestServer *after_a_shot(const char *objects, unsigned turn) {
    TestServer *fixture =
        test_server_open((TestServerSetup){test_is_long(), LOSSLESS_NETWORK, objects});
    Bot *bot = test_server_join(fixture);
    bot->ticks = 0;
    bot->notes[0] = (int)turn;
    bot->before_tick = fire_once;
    bot->after_tick = withhold;
    for (int tries = 0; tries < 1000 && bot->ticks < 55; tries++) test_server_run(fixture, 0.005);
    bot->after_tick = NULL;
    return fixture;
}

static void send_claim(Bot *bot, Claim claim) {
    *LIST_PUSH(&bot->client->world->arena, &bot->client->world->claims) = claim;
}

/* Makes a claim that the bot's first shot hit this entity, at the time that it would have got
 * there. */
static Claim claim_on(const Bot *bot, int target) {
    const World *world = bot_world(bot);
    double distance =
        fabs(world->entities[target].body.position.x - bot_player(bot)->body.position.x);
    return (Claim){0,
                   bot->client->world->own_shots[0].launch_tick,
                   0,
                   world->entities[target].handle,
                   distance / PEBBLE_SPEED,
                   world->state.tick,
                   bot->client->world->seen_tick,
                   .origin = body_centre(&bot_player(bot)->body),
                   .direction = {bot_player(bot)->side, 0}};
}

static void assert_verdict(TestServer *fixture, int player, Verdict verdict, int accepted) {
    test_server_run(fixture, 0.8);
    int damage = 0;
    const World *world = bot_world(fixture->bots);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        damage += world->as_placed[i].health - world->entities[i].health;
    test_server_stop(fixture);
    assert_that(test_server_count(fixture, player, VERDICT_NAMES[verdict]) == 1, "%.400s",
                test_server_read(fixture, "log0"));
    assert_int_equal(test_server_count(fixture, player, "accepted"), accepted);
    assert_int_equal(damage, accepted);
    test_server_close(fixture);
}

TEST(an_honest_claim_does_its_damage_once_and_the_server_adds_none_of_its_own) {
    TestServer *fixture = after_a_shot(RANGE, 0);
    send_claim(fixture->bots, honest);
    assert_verdict(fixture, 1, CLAIM_ACCEPTED, 1);
}

TEST(a_claim_that_is_too_far_off_is_refused) {
    TestServer *fixture = after_a_shot(RANGE, 0);
    send_claim(fixture->bots, claim_on(fixture->bots, ABOVE));
    assert_verdict(fixture, 1, CLAIM_TOO_FAR, 0);
}

TEST(a_claim_through_a_wall_is_refused) {
    TestServer *fixture = after_a_shot(RANGE, BUTTON_LEFT);
    send_claim(fixture->bots, claim_on(fixture->bots, BEHIND_WALL));
    assert_verdict(fixture, 1, CLAIM_THROUGH_WALL, 0);
}

TEST(the_tolerance_does_not_reach_through_a_thin_wall) {
    TestServer *fixture = after_a_shot(RANGE, BUTTON_LEFT);
    Claim claim = claim_on(fixture->bots, BEHIND_WALL);
    claim.time -= 12 / PEBBLE_SPEED;
    send_claim(fixture->bots, claim);
    assert_verdict(fixture, 1, CLAIM_THROUGH_WALL, 0);
}

TEST(a_claim_through_a_shut_door_is_refused) {
    TestServer *fixture = after_a_shot(DOOR_RANGE, 0);
    send_claim(fixture->bots, claim_on(fixture->bots, NEAR));
    assert_verdict(fixture, 1, CLAIM_THROUGH_WALL, 0);
}

TEST(a_repeated_claim_is_refused) {
    TestServer *fixture = after_a_shot(RANGE, 0);
    send_claim(fixture->bots, honest);
    send_claim(fixture->bots, honest);
    assert_verdict(fixture, 1, CLAIM_REPEATED, 1);
}

TEST(a_shot_that_does_not_pierce_cannot_be_claimed_on_a_second_target) {
    TestServer *fixture = after_a_shot(RANGE, 0);
    send_claim(fixture->bots, honest);
    send_claim(fixture->bots, claim_on(fixture->bots, BEHIND_NEAR));
    assert_verdict(fixture, 1, CLAIM_REPEATED, 1);
}

TEST(a_claim_that_is_too_old_is_refused) {
    TestServer *fixture = after_a_shot(RANGE, 0);
    test_server_run(fixture, 1.2);
    send_claim(fixture->bots, honest);
    assert_verdict(fixture, 1, CLAIM_TOO_OLD, 0);
}

TEST(a_claim_for_a_shot_that_was_never_fired_is_refused) {
    TestServer *fixture = after_a_shot(RANGE, 0);
    honest.launch_tick++;
    send_claim(fixture->bots, honest);
    assert_verdict(fixture, 1, CLAIM_NEVER_FIRED, 0);
}

TEST(a_claim_of_a_burst_that_the_shot_does_not_have_is_refused) {
    TestServer *fixture = after_a_shot(RANGE, 0);
    honest.is_burst = true;
    send_claim(fixture->bots, honest);
    assert_verdict(fixture, 1, CLAIM_TOO_FAR, 0);
}

TEST(a_claim_for_anothers_shot_is_refused) {
    TestServer *fixture =
        test_server_open((TestServerSetup){test_is_long(), LOSSLESS_NETWORK, RANGE});
    Bot *shooter = test_server_join(fixture), *thief = test_server_join(fixture);
    shooter->ticks = 0;
    shooter->before_tick = fire_once;
    shooter->after_tick = withhold;
    test_server_run(fixture, 0.95);
    assert_int_equal(shooter->client->stats.claims, 1);
    send_claim(thief, honest);
    assert_verdict(fixture, 2, CLAIM_ANOTHERS, 0);
}

/* Makes the bot's predicted player reload at once, so that it fires in every tick. */
static void forget_to_reload(Bot *bot) {
    FieldLeaf leaf;
    assert_true(field_find(GAME.types[0]->fields, "loaded_tick", &leaf));
    memset(bot_player(bot)->state + leaf.offset, 0, leaf.field->size);
    bot->buttons = bot->ticks < 48 ? BUTTON_FIRE : 0;
}

TEST(a_client_that_fires_too_fast_hits_only_at_the_weapons_rate) {
    TestServer *fixture =
        test_server_open((TestServerSetup){test_is_long(), LOSSLESS_NETWORK, TOUGH(10, 116, 256)});
    Bot *bot = test_server_join(fixture);
    bot->ticks = 0;
    bot->before_tick = forget_to_reload;
    test_server_run(fixture, 2);
    test_server_stop(fixture);
    assert_in_range(test_server_count(fixture, 1, "accepted"), 1, 4);
    assert_in_range(test_server_count(fixture, 1, "never fired"), 20, 100);
    test_server_close(fixture);
}

/* Hurts the player on the server, and then has the client claim a shot in each of the next 24
 * ticks, none of which the server fired. Returns how many were accepted. It uses the fake clock,
 * so that the test can reach into the server's world. */
static int accepted_after_damage(const char *kind, Vec2 origin_error, int damage) {
    TestServer *fixture =
        test_server_open((TestServerSetup){false, LOSSLESS_NETWORK, TOUGH(10, 180, 256)});
    Bot *bot = test_server_join(fixture);
    World *served = fixture->server->world;
    test_server_run(fixture, 0.5);
    int blow = served->state.tick;
    served->entities[0].health -= damage;
    test_server_run(fixture, 0.55);
    for (int tick = blow; tick < blow + 24; tick++) {
        Claim claim = claim_on(bot, NEAR);
        claim.launch_tick = tick;
        claim.kind = tuning_kind_named(&served->tuning, kind);
        claim.origin = vec_add(claim.origin, origin_error);
        claim.time = (180 - claim.origin.x) / shot_kind_at(&served->tuning, claim.kind)->speed;
        send_claim(bot, claim);
    }
    test_server_run(fixture, 1);
    test_server_stop(fixture);
    int accepted = test_server_count(fixture, 1, "accepted");
    test_server_close(fixture);
    return accepted;
}

TEST(just_after_a_blow_a_clients_word_counts_but_for_rate_ammunition_and_place) {
    assert_int_equal(accepted_after_damage("pebble", vec(20, 0), 1), 2);
    assert_int_equal(accepted_after_damage("pebble", vec(20, 0), 0), 0);
    assert_int_equal(accepted_after_damage("wave", vec(20, 0), 1), 0);
    assert_int_equal(accepted_after_damage("pebble", vec(70, 0), 1), 0);
}

TEST(a_client_that_is_where_the_server_has_it_cannot_change_its_aim_afterwards) {
    TestServer *fixture = after_a_shot(RANGE, 0);
    Claim claim = claim_on(fixture->bots, ABOVE);
    claim.origin.y = 195;
    send_claim(fixture->bots, claim);
    assert_verdict(fixture, 1, CLAIM_TOO_FAR, 0);
}

/* The lie lasts many ticks, since the server compares no position whose message comes late. */
static void dash_too_far(Bot *bot) {
    bot->buttons = bot->ticks == 20 ? BUTTON_DASH_RIGHT : 0;
    if (bot->ticks >= 31 && bot->ticks < 51) bot_player(bot)->body.position.x = 100 + 64 + 50;
}

TEST(a_dash_that_ends_elsewhere_is_corrected_and_counted) {
    TestServer *fixture = test_server_open((TestServerSetup){test_is_long(), LOSSLESS_NETWORK});
    Bot *bot = test_server_join(fixture);
    bot->ticks = 0;
    bot->before_tick = dash_too_far;
    test_server_run(fixture, 1.8);
    assert_near(client_view(bot->client)->entities[0].body.position.x, 100 + 64, 0.01);
    assert_non_null(strstr(test_server_stop(fixture), "at 164.000, 256.000"));
    assert_in_range(test_server_count(fixture, 1, "disputed"), 1, 3);
    test_server_close(fixture);
}

/* Sends eight ticks of running input for each tick that passes. */
static void hurry(Bot *bot) {
    InputsMessage inputs = client_inputs(bot->client);
    inputs.first_tick = bot->notes[0] + 8 * bot->ticks;
    inputs.input_count = 16;
    for (int i = 0; i < inputs.input_count; i++) inputs.inputs[i] = (Input){BUTTON_RIGHT};
    Writer message = WRITER(MAX_MESSAGE_BYTES);
    inputs_write(&message, &inputs);
    link_send(bot->link, 0, &message, false);
}

TEST(inputs_that_come_faster_than_the_clock_gain_nothing) {
    TestServer *fixture = test_server_open((TestServerSetup){test_is_long(), LOSSLESS_NETWORK});
    Bot *bot = test_server_join(fixture);
    bot->notes[0] = bot_world(bot)->state.tick;
    bot->ticks = 0;
    bot->buttons = BUTTON_RIGHT;
    bot->after_tick = hurry;
    test_server_run(fixture, 1.5);
    const ClientWorld *client_world = bot->client->world;
    double run = net_snapshot_entity(client_world_latest(client_world), client_world->view, 0)
                     ->body.position.x -
                 100;
    assert_true(run > 60 && run <= (client_world->snapshot_tick - bot->notes[0]) * 120.0 / 60);
    test_server_stop(fixture);
    assert_true(test_server_count(fixture, 1, "early inputs") > 0);
    test_server_close(fixture);
}
