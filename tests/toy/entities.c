/* What the toy's hero can meet. */
#include "toy/toy.h"

static void set_checkpoint(Entity *self, World *world, Entity *player) {
    Hero *hero = entity_state(player);
    hero->checkpoint = self->body.position;
}

const EntityType CHECKPOINT_TYPE = {
    .name = "checkpoint", .size = {16, 64}, .sheet = "toy", .touch = set_checkpoint};

static void collect(Entity *self, World *world, Entity *player) {
    Hero *hero = entity_state(player);
    hero->coins++;
    world_emit(world, "collected", self);
    entity_remove(self);
}

const EntityType COIN_TYPE = {
    .name = "coin", .size = {10, 10}, .is_collectable = true, .sheet = "coin", .touch = collect};

static void complete(Entity *self, World *world, Entity *player) { world_complete(world, self); }

static const char *const EXIT_TEXTS[] = {EXIT_NEXT, NULL}, *const SIGN_TEXTS[] = {"text", NULL};

const EntityType EXIT_TYPE = {.name = "exit",
                              .texts = EXIT_TEXTS,
                              .size = {12, 28},
                              .is_exit = true,
                              .sheet = "toy",
                              .touch = complete};

const EntityType SIGN_TYPE = {
    .name = "sign", .texts = SIGN_TEXTS, .size = {16, 16}, .sheet = "toy"};

typedef struct Spring {
    double height;
} Spring;

static const Field SPRING_FIELDS[] = {{FIELD(Spring, height), SETTING("112", 1, 10000, "px")}, {0}};

/* The height counts from the spring's base, wherever on the spring the feet are. */
static void throw_up(Entity *self, World *world, Entity *player) {
    const Spring *spring = entity_state(self);
    Hero *hero = entity_state(player);
    if (hero->jump.velocity < 0) return;
    double rise = greater(1, spring->height - (self->body.position.y - player->body.position.y));
    jump_launch(&hero->jump, JUMP_THROWN, jump_arc_to(&game_tuning(world)->jump, rise), 0,
                world_clock(world));
}

const EntityType SPRING_TYPE = {.name = "spring",
                                STATE(Spring, SPRING_FIELDS),
                                .size = {14, 8},
                                .sheet = "toy",
                                .touch = throw_up};

static void spawn_walker(Entity *self, World *world) {
    self->team = TEAM_ENEMIES;
    self->body.kind = BODY_CHARACTER;
}

static void walk_left(Entity *self, World *world) { self->body.drive = vec(-30, 100); }

static void hurt(Entity *self, World *world, Entity *player) {
    hit_apply(world, &(Hit){.target = player->handle, .damage = 1});
}

const EntityType WALKER_TYPE = {.name = "walker",
                                .size = {12, 12},
                                .sheet = "toy",
                                .spawn = spawn_walker,
                                .think = walk_left,
                                .touch = hurt};
