/* An unseen timer. With an `input` it follows that, but turns on late and stays on for longer. With
 * none it goes on and off for ever. */
#include "game/entities.h"

typedef struct WiredTimer {
    int input;
    double delay, time;
    bool on;
    int rose_tick, fell_tick; /* when it was set going, and when its input was last on */
} WiredTimer;

static const Field FIELDS[] = {
    {FIELD(WiredTimer, input), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "The switch or the like that starts it; with none, it repeats"},
    {FIELD(WiredTimer, delay), SETTING("0", 0, 3600, "s"), .meaning = "Before it turns on"},
    {FIELD(WiredTimer, time), SETTING("2", 0, 3600, "s"),
     .meaning = "How long it is on, after its input has gone off"},
    {FIELD(WiredTimer, on), .flags = FIELD_PROGRESS},
    {FIELD(WiredTimer, rose_tick)},
    {FIELD(WiredTimer, fell_tick)},
    {0},
};

static void spawn(Entity *self, World *world) {
    WiredTimer *timer = entity_state(self);
    timer->rose_tick = timer->fell_tick = NEVER;
}

static void react(Entity *self, World *world) {
    WiredTimer *timer = entity_state(self);
    Clock clock = world_clock(world);
    int delay = clock_ticks(clock, timer->delay), time = clock_ticks(clock, timer->time);
    if (!timer->input) {
        int off = delay ? delay : time;
        timer->on = time && clock.tick % (off + time) >= off;
        return;
    }
    /* A short press counts in full, even if it is over before the delay is. */
    bool is_running =
        clock.tick - greater_int(timer->fell_tick, timer->rose_tick + delay - 1) <= time;
    if (world_signal(world, timer->input)) {
        if (!is_running && timer->fell_tick != clock.tick - 1) timer->rose_tick = clock.tick;
        timer->fell_tick = clock.tick;
        is_running = true;
    }
    timer->on = is_running && clock.tick - timer->rose_tick >= delay;
}

static bool is_on(const Entity *self) { return ((const WiredTimer *)entity_view(self))->on; }

const EntityType TIMER_TYPE = {
    .name = "timer",
    STATE(WiredTimer, FIELDS),
    .size = {8, 8},
    .spawn = spawn,
    .react = react,
    .is_on = is_on,
};
