#include "support/rig.h"

Tuning rig_tuning(const Game *game, const char *settings) {
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &game->tuning);
    char copy[MOST_SETTINGS_BYTES];
    assert_true(snprintf(copy, sizeof copy, "%s", settings) < (int)sizeof copy);
    for (char *rest = copy, *word; (word = text_next_word(&rest));)
        tuning_pin(&draft, word, location_in("test", 0), &problems);
    tuning_check(&draft, &problems);
    assert_no_problems(&problems);
    return draft.values;
}

Rig rig_start(const Game *game, Level *level, const char *settings) {
    Problems problems = {0};
    Tuning tuning = rig_tuning(game, settings);
    level_finish(level);
    World *world = world_new((WorldSetup){game, level, &tuning, .players = 1}, &problems);
    assert_no_problems(&problems);
    return (Rig){level, world, &world->entities[0], &world->entities[0].body};
}

Problems rig_refusal(const Game *game, Level *level, const char *settings) {
    Problems problems = {0};
    Tuning tuning = rig_tuning(game, settings);
    level_finish(level);
    assert_null(world_new((WorldSetup){game, level, &tuning}, &problems));
    return problems;
}

void rig_free(Rig *rig) {
    world_free(rig->world);
    level_free(rig->level);
}

Vec2 rig_run(Rig *rig, int ticks, unsigned buttons) {
    Vec2 from = rig->body->position;
    for (int i = 0; i < ticks; i++)
        world_tick(rig->world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons}}, NULL);
    return vec_sub(rig->body->position, from);
}

void rig_tick(Rig *rig, const Input inputs[MAX_PLAYERS]) { world_tick(rig->world, inputs, NULL); }

void rig_join(Rig *rig, int slot) {
    assert_null(world_command(rig->world, (Command){COMMAND_JOIN, slot, NULL}));
}

void rig_leave(Rig *rig, int slot) {
    assert_null(world_command(rig->world, (Command){COMMAND_LEAVE, slot, NULL}));
}

Entity *rig_entity(const Rig *rig, const char *type, int nth) {
    for (int i = MAX_PLAYERS; i < rig->world->first_spare; i++)
        if (text_is(rig->world->objects[i]->class, type) && nth-- == 0)
            return &rig->world->entities[i];
    fail_msg("the level has no such %s", type);
}

double rig_value(const Rig *rig, const char *name) {
    FieldLeaf leaf;
    assert_that(field_find(entity_type(rig->world, rig->player)->fields, name, &leaf),
                "no field %s", name);
    return field_number(&leaf, rig->player->state);
}

Input rig_random_input(Random *random, Input last, unsigned buttons) {
    for (unsigned bit = 1; bit <= buttons; bit <<= 1) {
        int one_in = bit <= BUTTON_RIGHT ? 40 : last.buttons & bit ? 8 : 25;
        if (buttons & bit && random_below(random, one_in) == 0) last.buttons ^= (uint16_t)bit;
    }
    if (random_below(random, 100) == 0)
        last.move =
            (int16_t)(last.move ? 0 : random_below(random, 2 * STICK_FULL + 1) - STICK_FULL);
    return last;
}

void assert_setting_refused(const Game *game, const char *setting, const char *why) {
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &game->tuning);
    assert_false(tuning_pin(&draft, setting, location_in("test", 0), &problems) &&
                 tuning_check(&draft, &problems));
    assert_problem(&problems, why);
    problems_clear(&problems);
}

void assert_tuning_is_complete(const Game *game, const char *path, const char *shots_path) {
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &game->tuning);
    tuning_read(&draft, path, &problems);
    if (os_is_file(shots_path)) tuning_read(&draft, shots_path, &problems);
    tuning_check(&draft, &problems);
    assert_no_problems(&problems);
    for (FieldWalk walk = field_walk(game->tuning.fields); field_next(&walk);)
        assert_that(draft.origins[walk.leaf.index].turn, "%s lacks %s", path, walk.leaf.name);
}
