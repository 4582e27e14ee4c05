/* An unseen logic gate, which combines up to four switches, plates, enemies or other gates. */
#include "game/entities.h"

typedef enum { NEEDS_ALL, NEEDS_ANY, NEEDS_NONE } Needs;

typedef struct Logic {
    Needs needs;
    int inputs[4];
    bool on;
} Logic;

static const char *const NEEDS_NAMES[] = {"all", "any", "none", NULL};

#define INPUT(name, index)                                                                         \
    {                                                                                              \
        FIELD_AS(name, Logic, inputs[index]), SETTING("0", 0, INT32_MAX, ""),                      \
            .flags = FIELD_OBJECT | FIELD_ENTITY, .meaning = "An input"                            \
    }

static const Field FIELDS[] = {
    {FIELD(Logic, needs), .initial = "all", .choices = NEEDS_NAMES,
     .meaning = "How many of its inputs must be on"},
    INPUT("a", 0),
    INPUT("b", 1),
    INPUT("c", 2),
    INPUT("d", 3),
    {FIELD(Logic, on), .flags = FIELD_PROGRESS},
    {0},
};

static void react(Entity *self, World *world) {
    Logic *logic = entity_state(self);
    int wired = 0, on = 0;
    for (int i = 0; i < COUNT_OF(logic->inputs); i++) {
        wired += logic->inputs[i] != 0;
        on += logic->inputs[i] && world_signal(world, logic->inputs[i]);
    }
    logic->on = logic->needs == NEEDS_ALL ? on == wired : (on > 0) == (logic->needs == NEEDS_ANY);
}

static bool is_on(const Entity *self) { return ((const Logic *)entity_view(self))->on; }

const EntityType LOGIC_TYPE = {
    .name = "logic",
    STATE(Logic, FIELDS),
    .size = {8, 8},
    .react = react,
    .is_on = is_on,
    .settle = react,
};
