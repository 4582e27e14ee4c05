/* The player's sword. Its times, box and combo are data, in assets/shots.ini; the engine's
 * sim/shots/melee.c carries them out. */
#include "game/moves/move.h"

typedef struct MeleeTuning {
    char attack[KIND_NAME_BYTES], button[KIND_NAME_BYTES];
} MeleeTuning;

static const char *button_name(int index) {
    const Button *button = game_button(&GAME, index);
    return button ? button->name : NULL;
}

static const Field TUNING_FIELDS[] = {
    {FIELD(MeleeTuning, attack), .initial = "", .flags = FIELD_KIND,
     .meaning = "The kind of swing that the player begins with; empty for none"},
    {FIELD(MeleeTuning, button), .initial = "fire", .item_name = button_name,
     .meaning = "The button that swings"},
    {0},
};

static unsigned button_of(const MeleeTuning *tuning) {
    int bit = game_button_named(&GAME, tuning->button);
    return bit < 0 ? 0 : 1U << bit;
}

static void start(Turn *turn) {
    const MeleeTuning *tuning = move_tuning(turn);
    if (!*tuning->attack || !(turn->controls.pressed & button_of(tuning))) return;
    int aim = (holds(turn, BUTTON_DOWN) && !is_standing(turn)) - holds(turn, BUTTON_UP);
    melee_start(&turn->player->melee, turn->world, turn->self, tuning->attack, aim);
}

static void react(Turn *turn) {
    Melee *melee = &turn->player->melee;
    if (!melee->kind) return;
    if (is_stunned(turn)) *melee = (Melee){0};
    double bounce = melee_step(melee, turn->world, turn->self);
    if (bounce > 0) player_throw(turn->self, turn->world, bounce);
}

static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const Player *player = entity_view(self);
    melee_draw(&player->melee, world, self, sprite, list);
}

static void measure(const Tuning *tuning, Measurements *results) {
    const MeleeTuning *melee = move_tuning_in(tuning, MOVE_MELEE);
    int index = tuning_kind_named(tuning, melee->attack);
    if (index == NO_KIND) return;
    TestCourse course = course_open(&GAME, tuning, &COURSE_FLOOR, 1);
    const Player *player = entity_view(world_player(course.world, 0));
    double seconds[MELEE_RECOVER + 1] = {0};
    for (course_step(&course, button_of(melee)); player->melee.timer.phase; course_step(&course, 0))
        seconds[player->melee.timer.phase] += course.dt;
    const ShotKind *kind = shot_kind_at(tuning, index);
    measurements_add(results, "melee.wind_up", "s", kind->wind_up, seconds[MELEE_WIND_UP]);
    measurements_add(results, "melee.active_time", "s", kind->active_time, seconds[MELEE_STRIKE]);
    measurements_add(results, "melee.recovery", "s", kind->recovery, seconds[MELEE_RECOVER]);
    course_close(&course);
}

const Move MELEE_MOVE = {
    .name = "melee",
    MOVE_TUNING("melee", MeleeTuning, TUNING_FIELDS),
    .start = start,
    .react = react,
    .draw = draw,
    .measure = measure,
};
