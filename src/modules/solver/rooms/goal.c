#include "solver/rooms/goal.h"

#include <string.h>

#include "content/placing.h"
#include "content/worlds/address.h"
#include "core/os.h"

static bool is_complete(const void *context, const World *world) { return world->state.complete; }

static bool is_never(const void *context, const World *world) { return false; }

static bool is_touching(const void *area, const World *world) {
    const Entity *player = &world->entities[0];
    return !player_is_dead(player) && box_meets(*(const Box *)area, body_box(&player->body));
}

static Box area_of(const World *world, int order) {
    int index = world->entity_of_object[order];
    const Object *const *object = world->level->objects.items;
    while ((*object)->order != order) object++;
    /* A player is stopped just short of a solid one. */
    Box box =
        index ? body_box(&world->as_placed[index].body) : object_bounds(world->level, *object);
    return box_grow(box, index && world->as_placed[index].body.kind != BODY_NONE ? 1 : SKIN);
}

void search_goal_apply(SearchGoal goal, SolverRequest *request, Arena *arena) {
    const World *world = request->world;
    Boxes areas = goal.room ? (Boxes){0} : solver_find_exits(world, arena);
    request->is_goal = goal.room ? is_never : is_complete;
    if (goal.room && strcmp(address_real(world->level->path).text, goal.room) == 0) {
        *LIST_PUSH(arena, &areas) = area_of(world, goal.order);
        request->is_goal = is_touching;
    }
    request->context = request->goal_areas = areas.items;
    request->goal_area_count = areas.count;
    if (!goal.custom.is_met) return;
    request->is_goal = goal.custom.is_met;
    request->context = goal.custom.context;
    if (goal.custom.begin_room) goal.custom.begin_room(goal.custom.context, world);
}
