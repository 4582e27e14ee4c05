/* An unseen timer. With an `input` it follows that, but turns on late and stays on for longer. With
 * none it goes on and off for ever. */
#include "game/entities.h"

typedef struct WiredTimer {
    int input;
    double delay, time;
    bool on;
    int rose_tick, fell_tick; /* when it was set going, and when its input was last on */
    int seconds_left; /* until it changes; as progress, it tells the solver that waiting gets
                         somewhere */
} WiredTimer;

static const Field FIELDS[] = {
    {FIELD(WiredTimer, input), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "The switch or the like that starts it; with none, it repeats"},
    {FIELD(WiredTimer, delay), SETTING("0", 0, 3600, "s"), .meaning = "Before it turns on"},
    {FIELD(WiredTimer, time), SETTING("2", 0, 3600, "s"),
     .meaning = "How long it is on, after its input has gone off"},
    {FIELD(WiredTimer, on), .flags = FIELD_PROGRESS},
    {FIELD(WiredTimer, seconds_left), .flags = FIELD_PROGRESS},
    {FIELD(WiredTimer, rose_tick)},
    {FIELD(WiredTimer, fell_tick)},
    {0},
};

static void spawn(Entity *self, World *world) {
    WiredTimer *timer = entity_state(self);
    timer->rose_tick = timer->fell_tick = NEVER;
}

/* This and `follow` return the ticks until it next changes, or 0 if that is not known. */
static int repeat(WiredTimer *timer, Clock clock, int delay, int time) {
    int off = delay ? delay : time, tick = time ? clock.tick % (off + time) : 0;
    timer->on = time && tick >= off;
    return time ? (timer->on ? off + time : off) - tick : 0;
}

static int follow(WiredTimer *timer, const World *world, int delay, int time) {
    int now = world->state.tick;
    /* It runs on for `time` after its input was last on, or after the delay if that ends later. So
     * a short press counts in full. */
    int left = greater_int(timer->fell_tick, timer->rose_tick + delay - 1) + time + 1 - now;
    bool has_input = world_signal(world, timer->input);
    if (has_input && left <= 0 && timer->fell_tick != now - 1) timer->rose_tick = now;
    if (has_input) timer->fell_tick = now;
    int wait = timer->rose_tick + delay - now;
    timer->on = (has_input || left > 0) && wait <= 0;
    return wait > 0 ? wait : has_input ? 0 : greater_int(0, left);
}

static void react(Entity *self, World *world) {
    WiredTimer *timer = entity_state(self);
    Clock clock = world_clock(world);
    int delay = clock_ticks(clock, timer->delay), time = clock_ticks(clock, timer->time);
    int ticks =
        timer->input ? follow(timer, world, delay, time) : repeat(timer, clock, delay, time);
    timer->seconds_left = ticks / clock.rate;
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
