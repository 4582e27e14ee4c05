/* Clients that lie, each in one way. In the long suite the server is a process, and time is real.
 */
#include "support/test.h"
#include "venue.h"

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

/* The first claim is kept back for the test to change. */
static void withhold(Bot *bot) {
    Mirror *mirror = bot->client->mirror;
    if (mirror->claims.count) honest = mirror->claims.items[0];
    mirror->claims.count = 0;
}

static void fire_once(Bot *bot) {
    bot->buttons = bot->ticks == 30 ? BUTTON_FIRE : bot->ticks == 20 ? (unsigned)bot->notes[0] : 0;
}

static Venue *after_a_shot(const char *objects, unsigned turn) {
    Venue *venue = venue_open((VenueSetup){test_is_long(), CLEAR_WEATHER, objects});
    Bot *bot = venue_join(venue);
    bot->ticks = 0;
    bot->notes[0] = (int)turn;
    bot->before_tick = fire_once;
    bot->after_tick = withhold;
    for (int tries = 0; tries < 1000 && bot->ticks < 55; tries++) venue_run(venue, 0.005);
    bot->after_tick = NULL;
    return venue;
}

static void send_claim(Bot *bot, Claim claim) {
    *LIST_PUSH(&bot->client->mirror->arena, &bot->client->mirror->claims) = claim;
}

/* That the shot, at the time at which it would have got there, met this entity. */
static Claim claim_on(const Bot *bot, int target) {
    const World *world = bot_world(bot);
    double distance =
        fabs(world->entities[target].body.position.x - bot_player(bot)->body.position.x);
    return (Claim){0,
                   bot->client->mirror->own_shots[0].launch_tick,
                   0,
                   world->entities[target].handle,
                   distance / PEBBLE_SPEED,
                   world->state.tick,
                   bot->client->mirror->seen_tick,
                   .origin = body_centre(&bot_player(bot)->body),
                   .direction = {bot_player(bot)->side, 0}};
}

static void assert_verdict(Venue *venue, int player, Verdict verdict, int accepted) {
    venue_run(venue, 0.8);
    int damage = 0;
    const World *world = bot_world(venue->bots);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        damage += world->as_placed[i].health - world->entities[i].health;
    venue_stop(venue);
    assert_that(venue_count(venue, player, VERDICT_NAMES[verdict]) == 1, "%.400s",
                venue_read(venue, "log0"));
    assert_int_equal(venue_count(venue, player, "accepted"), accepted);
    assert_int_equal(damage, accepted);
    venue_close(venue);
}

TEST(an_honest_claim_does_its_damage_once_and_the_server_adds_none_of_its_own) {
    Venue *venue = after_a_shot(RANGE, 0);
    send_claim(venue->bots, honest);
    assert_verdict(venue, 1, CLAIM_ACCEPTED, 1);
}

TEST(a_claim_that_is_too_far_off_is_refused) {
    Venue *venue = after_a_shot(RANGE, 0);
    send_claim(venue->bots, claim_on(venue->bots, ABOVE));
    assert_verdict(venue, 1, CLAIM_TOO_FAR, 0);
}

TEST(a_claim_through_a_wall_is_refused) {
    Venue *venue = after_a_shot(RANGE, BUTTON_LEFT);
    send_claim(venue->bots, claim_on(venue->bots, BEHIND_WALL));
    assert_verdict(venue, 1, CLAIM_THROUGH_WALL, 0);
}

TEST(the_tolerance_does_not_reach_through_a_thin_wall) {
    Venue *venue = after_a_shot(RANGE, BUTTON_LEFT);
    Claim claim = claim_on(venue->bots, BEHIND_WALL);
    claim.time -= 12 / PEBBLE_SPEED;
    send_claim(venue->bots, claim);
    assert_verdict(venue, 1, CLAIM_THROUGH_WALL, 0);
}

TEST(a_claim_through_a_shut_door_is_refused) {
    Venue *venue = after_a_shot(DOOR_RANGE, 0);
    send_claim(venue->bots, claim_on(venue->bots, NEAR));
    assert_verdict(venue, 1, CLAIM_THROUGH_WALL, 0);
}

TEST(a_repeated_claim_is_refused) {
    Venue *venue = after_a_shot(RANGE, 0);
    send_claim(venue->bots, honest);
    send_claim(venue->bots, honest);
    assert_verdict(venue, 1, CLAIM_REPEATED, 1);
}

TEST(a_shot_that_does_not_pierce_cannot_be_claimed_on_a_second_target) {
    Venue *venue = after_a_shot(RANGE, 0);
    send_claim(venue->bots, honest);
    send_claim(venue->bots, claim_on(venue->bots, BEHIND_NEAR));
    assert_verdict(venue, 1, CLAIM_REPEATED, 1);
}

TEST(a_claim_that_is_too_old_is_refused) {
    Venue *venue = after_a_shot(RANGE, 0);
    venue_run(venue, 1.2);
    send_claim(venue->bots, honest);
    assert_verdict(venue, 1, CLAIM_TOO_OLD, 0);
}

TEST(a_claim_for_a_shot_that_was_never_fired_is_refused) {
    Venue *venue = after_a_shot(RANGE, 0);
    honest.launch_tick++;
    send_claim(venue->bots, honest);
    assert_verdict(venue, 1, CLAIM_NEVER_FIRED, 0);
}

TEST(a_claim_of_a_burst_that_the_shot_does_not_have_is_refused) {
    Venue *venue = after_a_shot(RANGE, 0);
    honest.is_burst = true;
    send_claim(venue->bots, honest);
    assert_verdict(venue, 1, CLAIM_TOO_FAR, 0);
}

TEST(a_claim_for_anothers_shot_is_refused) {
    Venue *venue = venue_open((VenueSetup){test_is_long(), CLEAR_WEATHER, RANGE});
    Bot *shooter = venue_join(venue), *thief = venue_join(venue);
    shooter->ticks = 0;
    shooter->before_tick = fire_once;
    shooter->after_tick = withhold;
    venue_run(venue, 0.95);
    assert_int_equal(shooter->client->tallies.claims, 1);
    send_claim(thief, honest);
    assert_verdict(venue, 2, CLAIM_ANOTHERS, 0);
}

/* Its own prediction reloads at once, so it fires in every tick. */
static void forget_to_reload(Bot *bot) {
    FieldLeaf leaf;
    assert_true(field_find(GAME.types[0]->fields, "loaded_tick", &leaf));
    memset(bot_player(bot)->state + leaf.offset, 0, leaf.field->size);
    bot->buttons = bot->ticks < 48 ? BUTTON_FIRE : 0;
}

TEST(a_client_that_fires_too_fast_hits_only_at_the_weapons_rate) {
    Venue *venue = venue_open((VenueSetup){test_is_long(), CLEAR_WEATHER, TOUGH(10, 116, 256)});
    Bot *bot = venue_join(venue);
    bot->ticks = 0;
    bot->before_tick = forget_to_reload;
    venue_run(venue, 2);
    venue_stop(venue);
    assert_in_range(venue_count(venue, 1, "accepted"), 1, 4);
    assert_in_range(venue_count(venue, 1, "never fired"), 20, 100);
    venue_close(venue);
}

/* On the fake clock, so that the test can strike the server's player. The client then claims a shot
 * in each of the next 24 ticks, none of which the server has fired. */
static int believed_after_a_blow(const char *kind, Vec2 astray, int damage) {
    Venue *venue = venue_open((VenueSetup){false, CLEAR_WEATHER, TOUGH(10, 180, 256)});
    Bot *bot = venue_join(venue);
    World *served = venue->server->world;
    venue_run(venue, 0.5);
    int blow = served->state.tick;
    served->entities[0].health -= damage;
    venue_run(venue, 0.55);
    for (int tick = blow; tick < blow + 24; tick++) {
        Claim claim = claim_on(bot, NEAR);
        claim.launch_tick = tick;
        claim.kind = tuning_kind_named(&served->tuning, kind);
        claim.origin = vec_add(claim.origin, astray);
        claim.time = (180 - claim.origin.x) / shot_kind_at(&served->tuning, claim.kind)->speed;
        send_claim(bot, claim);
    }
    venue_run(venue, 1);
    venue_stop(venue);
    int accepted = venue_count(venue, 1, "accepted");
    venue_close(venue);
    return accepted;
}

TEST(just_after_a_blow_a_clients_word_counts_but_for_rate_ammunition_and_place) {
    assert_int_equal(believed_after_a_blow("pebble", vec(20, 0), 1), 2);
    assert_int_equal(believed_after_a_blow("pebble", vec(20, 0), 0), 0);
    assert_int_equal(believed_after_a_blow("wave", vec(20, 0), 1), 0);
    assert_int_equal(believed_after_a_blow("pebble", vec(70, 0), 1), 0);
}

TEST(a_client_that_is_where_the_server_has_it_cannot_change_its_aim_afterwards) {
    Venue *venue = after_a_shot(RANGE, 0);
    Claim claim = claim_on(venue->bots, ABOVE);
    claim.origin.y = 195;
    send_claim(venue->bots, claim);
    assert_verdict(venue, 1, CLAIM_TOO_FAR, 0);
}

static void dash_too_far(Bot *bot) {
    bot->buttons = bot->ticks == 20 ? BUTTON_DASH_RIGHT : 0;
    if (bot->ticks == 31) bot_player(bot)->body.position.x += 50;
}

TEST(a_dash_that_ends_elsewhere_is_corrected_and_counted) {
    Venue *venue = venue_open((VenueSetup){test_is_long(), CLEAR_WEATHER});
    Bot *bot = venue_join(venue);
    bot->ticks = 0;
    bot->before_tick = dash_too_far;
    venue_run(venue, 1.8);
    assert_near(client_view(bot->client)->entities[0].body.position.x, 100 + 64, 0.01);
    assert_non_null(strstr(venue_stop(venue), "at 164.000, 256.000"));
    assert_in_range(venue_count(venue, 1, "disputed"), 1, 3);
    venue_close(venue);
}

/* It sends eight ticks of running for each that passes. */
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
    Venue *venue = venue_open((VenueSetup){test_is_long(), CLEAR_WEATHER});
    Bot *bot = venue_join(venue);
    bot->notes[0] = bot_world(bot)->state.tick;
    bot->ticks = 0;
    bot->buttons = BUTTON_RIGHT;
    bot->after_tick = hurry;
    venue_run(venue, 1.5);
    const Mirror *mirror = bot->client->mirror;
    double run = tableau_entity(mirror_latest(mirror), mirror->view, 0)->body.position.x - 100;
    assert_true(run > 60 && run <= (mirror->heard_tick - bot->notes[0]) * 120.0 / 60);
    venue_stop(venue);
    assert_true(venue_count(venue, 1, "early inputs") > 0);
    venue_close(venue);
}
