/* Finds starts and checkpoints that kill or hurt whoever appears there, by having a player appear
 * and stand still. So it needs no list of the ways to die. */
#include "app/check.h"
#include "game/entities/player.h"
#include "sim/snapshot.h"

/* A player who is unharmed for this long, and has ground underfoot, has had time to move. */
static const double SAFE_SECONDS = 3;
static const double LONGEST_SECONDS = 20;
static const double FLOOR_WATCH_SECONDS = 120; /* how long a floor has to move away */

/* Ticks times awake entities, over one level. It keeps the check of a huge level to seconds. */
enum { WORK_BUDGET = 20000000 };

typedef struct SpawnTest {
    World *world;
    Snapshot start;
    int64_t work;
} SpawnTest;

typedef struct Fate {
    bool is_hurt, is_dead;
    double seconds;    /* until the death, or else the first hit */
    const Body *floor; /* what it first landed on, unless that is the level itself */
} Fate;

static void step(SpawnTest *test) {
    world_tick(test->world, (Input[MAX_PLAYERS]){0}, NULL);
    test->work += test->world->awake_count;
}

/* Enemies come for an idle player wherever it stands, so only those that are already on it stay. */
static void remove_distant_enemies(World *world, const Entity *player) {
    for (int i = 0; i < world->awake_count; i++) {
        Entity *entity = world->awake[i];
        if (entity->team == TEAM_ENEMIES &&
            !box_meets(body_box(&entity->body), body_box(&player->body)))
            entity_remove(entity);
    }
}

/* At a checkpoint the player touches it and dies, so that the game's own rules bring it back. */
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
        player_kill(player, world);
    }
    return player;
}

static Fate stand_still(SpawnTest *test, const Entity *player) {
    const World *world = test->world;
    const double dt = clock_dt(world_clock(world));
    int deaths = player_deaths(player), health = game_tuning(world)->player.health;
    bool has_landed = false;
    double safe_until = SAFE_SECONDS;
    Fate fate = {0};
    for (int tick = 1; tick * dt < LONGEST_SECONDS && (tick * dt < safe_until || !has_landed);
         tick++) {
        step(test);
        if (player_deaths(player) > deaths) return (Fate){.is_dead = true, .seconds = tick * dt};
        if (player_is_dead(player)) continue; /* it has yet to come back */
        if (!has_landed && player->body.contacts.grounded)
            fate.floor = scene_body(&world->physics.scene, player->body.contacts.ground);
        has_landed |= player->body.contacts.grounded;
        if (player->health < health && !fate.is_hurt)
            fate = (Fate){.is_hurt = true, .seconds = tick * dt, .floor = fate.floor};
        /* A hit may throw it into a pit, or be the first of several. */
        if (player->health < health) safe_until = tick * dt + SAFE_SECONDS;
        health = player->health;
    }
    return fate;
}

/* A player comes back at any time, so it appears again whenever `floor` is not under `spot`. */
static Fate return_without_floor(SpawnTest *test, Entity *player, Vec2 spot, const Body *floor) {
    World *world = test->world;
    Box below = box_swept(box_on_feet(spot, player->body.size), vec(0, MAX_COORDINATE));
    Fate fate = {0};
    while (!fate.is_dead && world->state.tick < FLOOR_WATCH_SECONDS * world_clock(world).rate &&
           test->work <= WORK_BUDGET && !world->state.complete) {
        step(test);
        if (box_meets(body_box(floor), below)) continue;
        remove_distant_enemies(world, player);
        player_set_checkpoint(player, spot);
        player_kill(player, world);
        fate = stand_still(test, player);
    }
    return fate;
}

static bool has_fallen_out(const World *world, const Entity *player) {
    return body_box(&player->body).min.y > level_bounds(world->level).max.y;
}

static const char *describe_death(const World *world, const Entity *player) {
    if (player->body.contacts.hazard) return "meets a hazard";
    if (player->body.contacts.crushed) return "is crushed";
    return has_fallen_out(world, player) ? "falls out of the level" : "is hit";
}

/* Returns whether it kills. */
static bool try_spawn(SpawnTest *test, const Object *object, const char *what, bool is_room,
                      Problems *problems) {
    Entity *player = appear_at(test, object);
    Vec2 spot = player->body.position;
    Fate fate = stand_still(test, player);
    if (fate.is_hurt)
        warn(problems, object->place,
             "this %s hurts: a player who appears here is hit within %.1f s", what,
             ceil(fate.seconds * 10) / 10);
    const Body *floor = fate.floor;
    if (floor) fate = return_without_floor(test, player, spot, floor);
    if (!fate.is_dead || (is_room && has_fallen_out(test->world, player))) return false;
    fail(problems, object->place,
         "this %s kills: a player who appears here %s%s, and is dead within %.1f s", what,
         floor ? "while its floor is away " : "", describe_death(test->world, player),
         ceil(fate.seconds * 10) / 10);
    return true;
}

/* "start", "checkpoint", or NULL for any other object. */
static const char *spawn_kind(const Object *object) {
    const EntityType *type = game_type_of(&GAME, object->class);
    if (type == GAME.types[0]) return "start";
    return type && type->touch && text_is(type->name, "checkpoint") ? type->name : NULL;
}

int check_spawns(App *app, const Level *level, bool is_room) {
    Tuning tuning = app->tuning.values;
    ((GameTuning *)(void *)&tuning)->player.respawn_time = 0;
    Problems unheard = {0}; /* building the world has been reported on already */
    SpawnTest test = {.world = world_new((WorldSetup){&GAME, level, &tuning}, &unheard)};
    problems_clear(&unheard);
    if (!test.world) return 0;
    snapshot_save(&test.start, test.world);
    int deadly = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        const char *what = spawn_kind(object);
        if (what && test.work > WORK_BUDGET) {
            warn(&app->problems, object->place,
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
