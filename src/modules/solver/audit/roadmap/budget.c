#include "solver/audit/roadmap/budget.h"

/* In nanoseconds of a slow server core, roughly, as measured on the sample game. */
enum {
    TICK_COST = 1500,
    AWAKE_COST = 70,
    OBSTACLE_COST = 60,
    THINKER_COST = 700,
    LOOSE_COST = 2200
};

/* A level of up to this many squares gets this much work, and a larger one more in proportion. */
static const double USUAL_SQUARES = 42000, USUAL_WORK = 45e9;

void tick_costs_add(TickCosts *costs, const World *world) {
    const CollisionWorld *scene = &world->physics.scene;
    costs->count++;
    costs->sum += TICK_COST + AWAKE_COST * world->awake_count +
                  OBSTACLE_COST * scene->obstacle_count + LOOSE_COST * scene->loose_count;
    for (int i = 0; i < world->active_count; i++)
        if (entity_type(world, world->active[i])->think &&
            world->active[i]->body.kind != BODY_PLATFORM)
            costs->sum += THINKER_COST;
}

int64_t usual_budget(TickCosts costs, double squares) {
    const int64_t rounding = 10000;
    double ticks =
        USUAL_WORK * greater(1, squares / USUAL_SQUARES) * (double)costs.count / (double)costs.sum;
    return (1 + (int64_t)lesser(ticks, 1e12) / rounding) * rounding;
}
