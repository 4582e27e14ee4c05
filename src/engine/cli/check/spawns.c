/* Finds starts and checkpoints that kill or hurt whoever appears there, by having a player appear
 * and stand still. So it needs no list of the ways to die. */
#include "cli/check/check.h"
#include "sim/snapshot.h"

/* A player who is unharmed for this long, and has ground underfoot, has had time to move. */
static const double SAFE_SECONDS = 3;
static const double LONGEST_SECONDS = 20;
static const double FLOOR_WATCH_SECONDS = 120; /* how long a floor has to move away */

/* The limit on ticks times awake entities in one level. It keeps the check of a huge level to
 * seconds. */
enum { WORK_BUDGET = 20000000 };

typedef struct SpawnTest {
    World *world;
    Snapshot start;
    int64_t work;
} SpawnTest;

typedef struct SpawnResult {
    bool is_hurt, is_dead;
    double seconds;    /* until the death, or else the first hit */
    const Body *floor; /* what the player first landed on; NULL for the level itself */
} SpawnResult;

static void step(SpawnTest *test) {
    world_tick(test->world, (Input[MAX_PLAYERS]){0}, NULL);
    test->work += test->world->awake_count;
}

/* Enemies would come for an idle player anywhere, so all are removed but those that already overlap
 * the player. */
static void remove_distant_enemies(World *world, const Entity *player) {
    for (int i = 0; i < world->awake_count; i++) {
        Entity *entity = world->awake[i];
        if (entity->team && entity->team != player->team &&
            !box_meets(body_box(&entity->body), body_box(&player->body)))
            entity_remove(entity);
    }
}

/* Makes a player appear at a start or a checkpoint. At a checkpoint, the player touches it and
 * respawns, so that the game's own rules are used. */
static Entity *appear_at(SpawnTest *test, const Object *object) {
    World *world = test->world;
    snapshot_restore(&test->start, world);
    world->objects[0] = object; /* where the first player joins */
    world_command(world, (Command){COMMAND_JOIN, 0, NULL});
    Entity *player = world_player(world, 0);
    remove_distant_enemies(world, player);
    int index = world->entity_of_object[object->order];
    if (index) {
        Entity *checkpoint = &world->entities[index];
        entity_type(world, checkpoint)->touch(checkpoint, world, player);
        world->game->respawn(player, world);
    }
    return player;
}

static SpawnResult stand_still(SpawnTest *test, const Entity *player) {
    const World *world = test->world;
    const double dt = clock_dt(world_clock(world));
    int health = player->health;
    bool has_landed = false;
    double safe_until = SAFE_SECONDS;
    SpawnResult result = {0};
    for (int tick = 1; tick * dt < LONGEST_SECONDS && (tick * dt < safe_until || !has_landed);
         tick++) {
        step(test);
        if (player_is_dead(player)) return (SpawnResult){.is_dead = true, .seconds = tick * dt};
        if (!has_landed && player->body.contacts.grounded)
            result.floor = collision_find_body(&world->physics.scene, player->body.contacts.ground);

        has_landed |= player->body.contacts.grounded;
        if (player->health < health && !result.is_hurt)
            result = (SpawnResult){.is_hurt = true, .seconds = tick * dt, .floor = result.floor};
        /* A hit may throw the player into a pit, or be the first of several. */
        if (player->health < health) safe_until = tick * dt + SAFE_SECONDS;
        health = player->health;
    }
    return result;
}

/* A player may respawn at any time, so this respawns one whenever the moving `floor` is not under
 * `spot`. */
static SpawnResult return_without_floor(SpawnTest *test, Entity *player, Vec2 spot,
                                        const Body *floor) {
    World *world = test->world;
    Box below = box_swept(box_on_feet(spot, player->body.size), vec(0, MAX_COORDINATE));
    SpawnResult result = {0};
    while (!result.is_dead && world->state.tick < FLOOR_WATCH_SECONDS * world_clock(world).rate &&
           test->work <= WORK_BUDGET && !world->state.complete) {
        step(test);
        if (box_meets(body_box(floor), below)) continue;
        remove_distant_enemies(world, player);
        world->game->respawn(player, world);
        entity_place(world, player, spot);
        result = stand_still(test, player);
    }
    return result;
}

static bool has_fallen_out(const World *world, const Entity *player) {
    return body_box(&player->body).min.y > level_bounds(world->level).max.y;
}

static const char *describe_death(const World *world, const Entity *player) {
    if (player->body.contacts.hazard) return "meets a hazard";
    if (player->body.contacts.crushed) return "is crushed";
    return has_fallen_out(world, player) ? "falls out of the level" : "is hit";
}

/* Tests one start or checkpoint. Returns whether it kills the player. */
static bool try_spawn(SpawnTest *test, const Object *object, const char *what, bool is_room,
                      Problems *problems) {
    Entity *player = appear_at(test, object);
    Vec2 spot = player->body.position;
    SpawnResult result = stand_still(test, player);
    if (result.is_hurt)
        warn(problems, object->location,
             "this %s hurts: a player who appears here is hit within %.1f s", what,
             ceil(result.seconds * 10) / 10);
    const Body *floor = test->world->game->respawn ? result.floor : NULL;
    if (floor) result = return_without_floor(test, player, spot, floor);
    if (!result.is_dead || (is_room && has_fallen_out(test->world, player))) return false;
    fail(problems, object->location,
         "this %s kills: a player who appears here %s%s, and is dead within %.1f s", what,
         floor ? "while its floor is away " : "", describe_death(test->world, player),
         ceil(result.seconds * 10) / 10);
    return true;
}

/* "start", "checkpoint", or NULL for any other object. */
static const char *spawn_kind(const Game *game, const Object *object) {
    const EntityType *type = game_type_of(game, object->class);
    if (type == game->types[0]) return "start";
    return game->respawn && type && type->touch && text_is(type->name, "checkpoint") ? type->name
                                                                                     : NULL;
}

int check_spawns(App *app, const Level *level, bool is_room) {
    Problems ignored = {0}; /* errors in building the world have been reported already */
    SpawnTest test = {.world =
                          world_new((WorldSetup){app->game, level, &app->tuning.values}, &ignored)};
    problems_clear(&ignored);
    if (!test.world) return 0;
    snapshot_save(&test.start, test.world);
    int deadly = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        const char *what = spawn_kind(app->game, object);
        if (what && test.work > WORK_BUDGET) {
            warn(&app->problems, object->location,
                 "this %s and those after it were not tried: too many entities are awake; put them "
                 "in zones",
                 what);
            break;
        }
        if (what) deadly += try_spawn(&test, object, what, is_room, &app->problems);
    }
    snapshot_free(&test.start);
    world_free(test.world);
    return deadly;
}
