#include "motion/dash.h"

static const char *const NEUTRAL_NAMES[] = {"backward", "forward", NULL};
static const char *const DIRECTIONS_NAMES[] = {"2", "8", NULL};
static const char *const PHASE_NAMES[] = {"ready", "speeding_up", "braking", "cooling_down", NULL};

const Field DASH_TUNING_FIELDS[] = {
    {FIELD(DashTuning, distance), SETTING("64", 0.1, 100000, "px"),
     .meaning = "How far a dash goes"},
    {FIELD(DashTuning, duration), SETTING("0.2", 0.01, 10, "s"), .meaning = "How long it takes"},
    {FIELD(DashTuning, accel_time), SETTING("0.03", 0, 10, "s"),
     .meaning = "The part of that spent speeding up; shorter than the duration"},
    {FIELD(DashTuning, cooldown), SETTING("0.3", 0, 60, "s"),
     .meaning = "From the end of one dash to the start of the next"},
    {FIELD(DashTuning, buffer_time), SETTING("0.07", 0, 2, "s"),
     .meaning = "A press this long before a dash is possible still counts"},
    {FIELD(DashTuning, air_count), SETTING("1", 0, 1000, ""),
     .meaning = "Dashes in the air between landings"},
    {FIELD(DashTuning, cancel_on_opposite), .initial = "true",
     .meaning = "Pressing the opposite direction ends the dash"},
    {FIELD(DashTuning, neutral), .initial = "backward", .choices = NEUTRAL_NAMES,
     .meaning = "Where it goes with no direction held"},
    {FIELD(DashTuning, directions), .initial = "2", .choices = DIRECTIONS_NAMES,
     .meaning = "2 goes sideways only; 8 can be aimed"},
    {FIELD(DashTuning, air_gravity), .initial = "true",
     .meaning = "If false, a dash in the air holds its height"},
    {0},
};

const Field DASH_FIELDS[] = {
    {FIELD_AS("phase", Dash, timer.phase), .choices = PHASE_NAMES, .flags = FIELD_MOVES_LEFT},
    {FIELD_AS("since", Dash, timer.since)},
    {FIELD(Dash, press)},
    {FIELD(Dash, press_tick)},
    {FIELD(Dash, air_used), .flags = FIELD_MOVES_LEFT},
    {FIELD(Dash, start_tick)},
    {FIELD(Dash, direction)},
    {FIELD_GROUP_AS("", Dash, burst, BURST_FIELDS)},
    {FIELD(Dash, opposed)},
    {FIELD(Dash, hovers)},
    {0},
};

static Vec2 choose_direction(DashPress press, const DashTuning *tuning, const DashControls *held) {
    if (press != DASH_PRESS) return vec(press == DASH_PRESS_LEFT ? -1 : 1, 0);

    Vec2 aim = vec(held->right - held->left, held->down - held->up);
    if (tuning->directions == DASH_SIDEWAYS || (held->grounded && aim.y > 0)) aim.y = 0;
    if (!vec_is_zero(aim)) return vec_unit(aim);
    return vec(tuning->neutral == DASH_NEUTRAL_FORWARD ? held->side : -held->side, 0);
}

static bool is_opposed(const Dash *dash, const DashControls *held) {
    Vec2 way = dash->direction;
    return (way.x > 0 && held->left) || (way.x < 0 && held->right) || (way.y > 0 && held->up) ||
           (way.y < 0 && held->down);
}

static Burst plan_burst(Vec2 direction, const DashTuning *tuning, const DashControls *controls) {
    /* Above distance / duration, the curve would have to dip in the middle instead of peaking. */
    double cap = lesser(controls->top_run_speed, tuning->distance / tuning->duration);
    bool is_held = (controls->right - controls->left) * direction.x > 0;
    return (Burst){
        .distance = tuning->distance,
        .duration = tuning->duration,
        .accel_time = tuning->accel_time,
        .entry_speed = clamp(vec_dot(controls->velocity, direction), 0, cap),
        .exit_speed = is_held ? lesser(controls->run_speed, cap) : 0,
    };
}

static bool try_to_begin(Dash *dash, const DashTuning *tuning, const DashControls *controls,
                         Clock clock) {
    if (dash->press == DASH_NO_PRESS) return false;
    if (!controls->grounded && dash->air_used >= tuning->air_count) return false;

    dash->direction = choose_direction(dash->press, tuning, controls);
    dash->burst = plan_burst(dash->direction, tuning, controls);
    dash->opposed = is_opposed(dash, controls);
    dash->hovers = !tuning->air_gravity || dash->direction.y != 0;
    dash->start_tick = clock.tick;
    dash->press = DASH_NO_PRESS;
    if (!controls->grounded || dash->direction.y < 0) dash->air_used++;
    timer_enter(&dash->timer, DASH_SPEEDING_UP, clock);
    return true;
}

/* Only a direction that *becomes* held cancels, or there could be no back dash. */
static bool is_cancelled(Dash *dash, const DashTuning *tuning, const DashControls *controls) {
    bool was_opposed = dash->opposed;
    dash->opposed = is_opposed(dash, controls);
    return tuning->cancel_on_opposite && dash->opposed && !was_opposed;
}

static void remember_press(Dash *dash, const DashTuning *tuning, DashPress press, Clock clock) {
    if (press != DASH_NO_PRESS) {
        dash->press = press;
        dash->press_tick = clock.tick;
    } else if (dash->press && !clock_within(clock, dash->press_tick, tuning->buffer_time)) {
        dash->press = DASH_NO_PRESS;
    }
}

DashStep dash_step(Dash *dash, const DashTuning *tuning, const DashControls *controls,
                   Clock clock) {
    DashStep step = {0};
    Timer *timer = &dash->timer;
    remember_press(dash, tuning, controls->press, clock);
    if (controls->grounded) dash->air_used = 0;

    /* Wait for the last dash to cool down, and then for a press. */
    if (timer->phase == DASH_COOLING_DOWN && clock_passed(clock, timer->since, tuning->cooldown))
        timer_enter(timer, DASH_READY, clock);
    if (timer->phase == DASH_READY) step.began = try_to_begin(dash, tuning, controls, clock);
    if (!dash_is_moving(dash)) return step;

    /* Speed up, and then brake. */
    double from = burst_time_at(&dash->burst, clock.tick - dash->start_tick, clock),
           to = burst_time_at(&dash->burst, clock.tick + 1 - dash->start_tick, clock);
    if (timer->phase == DASH_SPEEDING_UP && from >= dash->burst.accel_time)
        timer_enter(timer, DASH_BRAKING, clock);

    /* Go on until cancelled... */
    if (is_cancelled(dash, tuning, controls)) {
        dash_cancel(dash, clock);
        return step;
    }
    double length = burst_distance_at(&dash->burst, to) - burst_distance_at(&dash->burst, from);
    step.moving = true;
    step.distance = vec_scale(dash->direction, length);

    /* ...or done. Either way, cool down. */
    step.finished = to == dash->burst.duration;
    if (step.finished) *timer = (Timer){DASH_COOLING_DOWN, clock.tick + 1};
    return step;
}

void dash_cancel(Dash *dash, Clock clock) {
    if (dash_is_moving(dash)) timer_enter(&dash->timer, DASH_COOLING_DOWN, clock);
}
