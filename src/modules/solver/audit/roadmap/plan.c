#include "solver/audit/roadmap/plan.h"

#include "sim/test_course.h"

enum { PLAIN_PLANS = 9, MOST_PRESSES = 4, MOST_REPEATS = 7 };

/* Where the player is soon after pressing the buttons on the run. */
static Vec2 place_after(TestCourse *course, unsigned buttons, double *highest) {
    course_restart(course);
    *highest = 0;
    for (int tick = 0; tick * course->dt < 0.5; tick++) {
        course_step(course, BUTTON_RIGHT | buttons);
        *highest = greater(*highest, -course->body->position.y);
    }
    return course->body->position;
}

/* Whether holding a button for a second takes the player further than letting go half way. */
static bool is_sustained(TestCourse *course, unsigned button) {
    double ends[2];
    for (int held = 0; held < 2; held++) {
        course_restart(course);
        for (int tick = 0; tick * course->dt < 1; tick++)
            course_step(course, BUTTON_RIGHT | (held || tick * course->dt < 0.5 ? button : 0));
        ends[held] = course->body->position.x;
    }
    return ends[1] > ends[0] + 1;
}

ButtonUses button_uses_of(const World *world) {
    TestCourse course = course_open(world->game, &world->tuning, &COURSE_FLOOR, 1);
    ButtonUses uses = {world_clock(world), course_measure_velocity(&course, BUTTON_RIGHT, 1).x};
    course_mark_start(&course);
    double highest;
    Vec2 plain = place_after(&course, 0, &highest);
    for (int bit = __builtin_ctz(BUTTON_UP); game_button(world->game, bit); bit++) {
        Vec2 place = place_after(&course, 1U << bit, &highest);
        uses.all |= 1U << bit;
        if (highest > 1) uses.rising |= 1U << bit;
        else if (!vec_is_same(place, plain)) uses.moving |= 1U << bit;
        if (uses.moving >> bit & 1 && is_sustained(&course, 1U << bit)) uses.sustained |= 1U << bit;
    }
    course_close(&course);
    return uses;
}

void plan_add(Arena *arena, Plan *plan, unsigned buttons, int ticks) {
    if (ticks <= 0) return;
    if (plan->count && plan->items[plan->count - 1].buttons == buttons)
        plan->items[plan->count - 1].ticks += ticks;
    else *LIST_PUSH(arena, plan) = (Hold){buttons, ticks};
}

Plan plan_copy(Arena *arena, const Plan *plan) {
    Plan copy = {ARENA_NEW(arena, Hold, plan->count), 0, plan->count};
    for (int i = 0; i < plan->count; i++)
        plan_add(arena, &copy, plan->items[i].buttons, plan->items[i].ticks);
    return copy;
}

int plan_ticks(const Plan *plan) {
    int ticks = 0;
    for (int i = 0; i < plan->count; i++) ticks += plan->items[i].ticks;
    return ticks;
}

void plan_append_to(Arena *arena, Route *route, const Plan *plan) {
    for (int i = 0; i < plan->count; i++)
        for (int tick = 0; tick < plan->items[i].ticks; tick++)
            LIST_PUSH(arena, route)->buttons = (uint16_t)plan->items[i].buttons;
}

unsigned button_among(unsigned buttons, Random *random) {
    for (int skipped = random_below(random, __builtin_popcount(buttons)); skipped > 0; skipped--)
        buttons &= buttons - 1;
    return buttons & -buttons;
}

/* Mostly a button that is known to move the player. Any other may still do something here, such as
 * climb a ladder, throw a switch or use a move that was locked at the start. */
static unsigned random_press(const ButtonUses *uses, Random *random) {
    int roll = random_below(random, 100);
    unsigned buttons = button_among(roll < 55 && uses->rising   ? uses->rising
                                    : roll < 72 && uses->moving ? uses->moving
                                                                : uses->all,
                                    random);
    return buttons | (random_below(random, 8) ? 0 : button_among(BUTTON_UP | BUTTON_DOWN, random));
}

static int random_ticks(const ButtonUses *uses, double least, double most, Random *random) {
    return clock_ticks(uses->clock, random_between(random, least, most));
}

/* Holds a sustained button, as for a roll or a sprint, with perhaps a jump or two on the way. */
static Plan plan_sustain(Arena *arena, const ButtonUses *uses, unsigned way, Random *random) {
    Plan plan = {0};
    unsigned held = way | (uses->sustained & -uses->sustained);
    for (int jumps = uses->rising ? random_below(random, 3) : 0; jumps > 0; jumps--) {
        plan_add(arena, &plan, held, random_ticks(uses, 0.1, 1.2, random));
        plan_add(arena, &plan, held | button_among(uses->rising, random),
                 random_ticks(uses, 0.2, 0.45, random));
    }
    plan_add(arena, &plan, held, random_ticks(uses, 0.3, 2.5, random));
    return plan;
}

/* Jumps in a steady rhythm, as up a wall or a line of things that give a jump back, and then
 * steers. */
static Plan plan_repeat(Arena *arena, const ButtonUses *uses, unsigned way, Random *random) {
    Plan plan = {0};
    unsigned jump = button_among(uses->rising, random);
    int down = random_ticks(uses, 0.2, 0.4, random), up = random_ticks(uses, 0.05, 0.12, random);
    if (random_below(random, 2)) way = 0;
    for (int left = 3 + random_below(random, MOST_REPEATS - 2); left > 0; left--) {
        plan_add(arena, &plan, way, up);
        plan_add(arena, &plan, way | jump, down);
        if (left == 2 && !way) way = button_among(SIDEWAYS, random);
    }
    return plan;
}

Plan plan_random(Arena *arena, const ButtonUses *uses, unsigned way, Random *random) {
    int kind = random_below(random, 12);
    if (kind < 2 && way && uses->sustained) return plan_sustain(arena, uses, way, random);
    if (kind == 2 && uses->rising) return plan_repeat(arena, uses, way, random);
    Plan plan = {0};
    int presses = random_below(random, MOST_PRESSES + 1);
    double longest_walk = presses ? 0.4 : 3;
    if (random_below(random, 12) == 0) plan_add(arena, &plan, 0, random_ticks(uses, 0, 2, random));
    if (!presses || random_below(random, 3))
        plan_add(arena, &plan, way, random_ticks(uses, 0.05, longest_walk, random));
    for (int i = 0; i < presses; i++) {
        plan_add(arena, &plan, way | random_press(uses, random),
                 random_ticks(uses, 0.08, 0.45, random));
        if (random_below(random, 5) == 0)
            way = random_below(random, 3) ? button_among(SIDEWAYS, random) : 0;
        plan_add(arena, &plan, way, random_ticks(uses, 0.03, 0.22, random));
    }
    if (random_below(random, 3) == 0) plan_add(arena, &plan, 0, 1);
    return plan;
}

Plan plan_leap(Arena *arena, const ButtonUses *uses, unsigned way, int ticks_to_edge,
               Random *random) {
    Plan plan = {0};
    plan_add(arena, &plan, way,
             ticks_to_edge + random_ticks(uses, 0, 0.24, random) - clock_ticks(uses->clock, 0.12));
    for (int left = 1 + random_below(random, MOST_PRESSES), nth = 0; left > 0; left--, nth++) {
        unsigned press =
            nth || !uses->rising ? random_press(uses, random) : button_among(uses->rising, random);
        plan_add(arena, &plan, way | press,
                 random_ticks(uses, press & uses->rising ? 0.3 : 0.1, 0.5, random));
        plan_add(arena, &plan, way, random_ticks(uses, 0.03, 0.3, random));
    }
    return plan;
}

Plan plan_make(Arena *arena, const ButtonUses *uses, int nth, Random *random) {
    if (nth >= PLAIN_PLANS)
        return plan_random(arena, uses,
                           random_below(random, 8) ? button_among(SIDEWAYS, random) : 0, random);
    static const double SECONDS[PLAIN_PLANS] = {0.12, 0.12, 0.6, 0.6, 0.4, 0.4, 0.4, 0.4, 0.7};
    unsigned way = nth % 2 ? BUTTON_LEFT : BUTTON_RIGHT,
             jump = uses->rising ? button_among(uses->rising, random) : 0;
    unsigned buttons = nth < 4    ? way
                       : nth < 6  ? way | jump
                       : nth == 6 ? BUTTON_UP
                       : nth == 7 ? BUTTON_DOWN | jump
                                  : 0;
    Plan plan = {0};
    plan_add(arena, &plan, buttons, clock_ticks(uses->clock, SECONDS[nth]));
    return plan;
}
