#include "solver/audit/roadmap/runner.h"

#include "sim/queries.h"

/* A change of room takes about as long as this many ticks, and is charged to the budget as such. */
enum { TICKS_FOR_A_ROOM = 400 };

enum { TICKS_BETWEEN_COSTS = 16 };

/* Above this many times its walking speed, a player can do what one who stands there cannot. */
static const double FAST = 1.3;

static const double FALLING_SPEED = 200;  /* px/s: faster than a lift goes down */
static const double LONGEST_RUN_UP = 0.5; /* seconds */

static void close_world(Runner *runner) {
    if (runner->world) variant_reader_free(&runner->reader);
    world_free(runner->world);
    level_free(runner->level);
    runner->world = NULL;
    runner->level = NULL;
}

void runner_free(Runner *runner) {
    close_world(runner);
    problems_clear(&runner->problems);
    arena_free(&runner->scratch);
}

static void open_world(Runner *runner, const WorldOrigin *origin) {
    const World *start = runner->setup->request.world;
    const Journey *journey = &origin->journey;
    close_world(runner);
    Problems repeated = {0}; /* a world has been made from the same, so there are only warnings */
    runner->world = world_new(
        (WorldSetup){start->game, origin->level, &start->base_tuning, start->state.seed,
                     .players = 1, .tick = journey->first_tick, .lasting = &journey->entered},
        &repeated);
    problems_clear(&repeated);
    journey_free(&runner->world->journey);
    runner->world->journey = journey_copy(journey);
    runner->reader = variant_reader_new(runner->world, runner->setup->unit);
    runner->origin = origin;
}

static Sweep sweep_from_here(const Runner *runner) {
    return (Sweep){runner->reader.room, runner->reader.bounds,
                   body_box(&runner_player(runner)->body)};
}

void runner_go_to(Runner *runner, const SavedState *state) {
    if (runner->origin != state->origin) open_world(runner, state->origin);
    snapshot_restore(&state->snapshot, runner->world);
    runner->first = runner->last = sweep_from_here(runner);
    runner->deaths = runner->wounds = 0;
    runner->is_at_goal = false;
}

static void follow(Runner *runner) {
    LoadedRoom room =
        journey_follow(runner->world, runner->setup->request.source, &runner->problems);
    runner->origin = NULL;
    if (!room.world) return;
    variant_reader_free(&runner->reader);
    journey_move(&runner->world, &runner->level, room);
    runner->reader = variant_reader_new(runner->world, runner->setup->unit);
    runner->last = sweep_from_here(runner);
    runner->ticks += TICKS_FOR_A_ROOM;
}

bool request_is_at_goal(const AuditRequest *request, const World *world) {
    const Entity *player = &world->entities[0];
    return request->goal
               ? !player_is_dead(player) && box_holds(*request->goal, player->body.position)
               : world->state.complete;
}

void runner_tick(Runner *runner, unsigned buttons) {
    const Entity *player = runner_player(runner);
    bool was_dead = player_is_dead(player);
    int health = player->health;
    world_tick(runner->world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons}}, NULL);
    runner->ticks++;
    if (runner->world->state.tick % TICKS_BETWEEN_COSTS == 1)
        tick_costs_add(&runner->costs, runner->world);
    runner->deaths += !was_dead && player_is_dead(player);
    if (!player_is_dead(player)) runner->wounds += greater_int(0, health - player->health);
    runner->is_at_goal |= request_is_at_goal(&runner->setup->request, runner->world);
    Box box = body_box(&player->body);
    runner->last.area = box_union(runner->last.area, box);
    if (runner->first.room == runner->last.room)
        runner->first.area = box_union(runner->first.area, box);
    const Requests *requests = &runner->world->requests;
    if (requests->departure != STAYS || requests->save_point) follow(runner);
}

void runner_play(Runner *runner, const Plan *plan) {
    for (int i = 0; i < plan->count; i++)
        for (int tick = 0; tick < plan->items[i].ticks && !runner_has_ended(runner); tick++)
            runner_tick(runner, plan->items[i].buttons);
}

int runner_walk_to_edge(Runner *runner, unsigned way) {
    int ticks = 0, limit = runner_ticks_in(runner, LONGEST_RUN_UP);
    for (; ticks < limit && footing_of(runner->world) == FOOTING_FIRM; ticks++)
        runner_tick(runner, way);
    return ticks < limit ? ticks : 0;
}

Vec2 runner_peek_respawn(Runner *runner) {
    World *world = runner->world;
    if (!world->game->respawn) return world->as_placed[0].body.position;
    world->game->respawn(runner_player(runner), world);
    return runner_player(runner)->body.position;
}

Footing footing_of(const World *world) {
    const Entity *player = &world->entities[0];
    const Body *body = &player->body;
    if (player_is_dead(player) || world->state.complete) return FOOTING_NONE;
    /* A crate that is falling down a pit is no foothold, though one can stand on it. */
    if (body->contacts.grounded && body->contacts.ground_velocity.y > FALLING_SPEED)
        return FOOTING_NONE;
    /* One who is off the ground and does not move is hanging on to a ladder or the like. */
    if (body->contacts.grounded || vec_is_zero(body->moved) ||
        world_volume(world, body_box(body), SURFACE_LIQUID, NULL))
        return FOOTING_FIRM;
    return body->contacts.wall ? FOOTING_WALL : FOOTING_NONE;
}

Foothold foothold_of(const RunnerSetup *setup, const VariantReader *reader, const World *world) {
    const Body *body = &world->entities[0].body;
    const Contacts *contacts = &body->contacts;
    Footing footing = footing_of(world);
    double speed = body->velocity.x - (contacts->grounded ? contacts->ground_velocity.x : 0);
    /* Off the ground there are far more places to be, and they differ less. */
    Vec2 size = contacts->grounded ? setup->cell_size
                                   : vec(setup->cell_size.x * (footing == FOOTING_WALL ? 1 : 2),
                                         setup->cell_size.y * 4);
    uint64_t cell = hash_int(hash_int(reader->room, (int)footing), contacts->grounded);
    cell = hash_real(cell, floor(body->position.x / size.x));
    cell = hash_real(cell, floor(body->position.y / size.y + 0.5));
    cell = hash_int(cell, contacts->grounded ? contacts->ground != NO_BODY : body->velocity.y < 0);
    /* Each further step of that much speed takes the player further, as up a ramp. */
    cell = hash_real(cell, trunc(speed / (FAST * greater(1, setup->uses.walking_speed))) + 0.0);
    return (Foothold){footing,
                      reader->room,
                      cell,
                      body->position,
                      variant_guard_health(reader, world),
                      .is_grounded = contacts->grounded,
                      .is_still = contacts->grounded && fabs(speed) < 1};
}
