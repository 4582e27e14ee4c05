#include "replay/checks/expect.h"

#include <string.h>

#include "core/path.h"
#include "replay/format/target_name.h"

typedef struct Value {
    ShortText text;
    double number;
    bool is_number, is_flag;
    bool is_absent;             /* it belongs to an entity that is not there now */
    ShortText choices;          /* for a value that has names: "idle, walk, ..." */
    int choice_count;           /* if those, or false and true, are also the numbers from 0 */
    const AnimatorTable *clips; /* for the name of a clip, of which there are too many to list */
    bool names_a_kind_of_shot;
    const char *object_name; /* if that is how its entity was found */
} Value;

static Value number_value(double number) {
    return (Value){.text = text_from_number(number), .number = number, .is_number = true};
}

static Value flag_value(bool flag) {
    return (Value){.text = text_format("%s", flag ? "true" : "false"),
                   .number = flag,
                   .is_number = true,
                   .is_flag = true,
                   .choice_count = 2};
}

static Value name_value(const Level *level) {
    return (Value){.text = text_format("%.255s", level_own_name(level).text)};
}

static bool find_field(const Field *table, const void *owner, const char *name, Value *value) {
    FieldLeaf leaf;
    if (!field_find(table, name, &leaf)) return false;
    *value = (Value){.text = field_text(&leaf, owner),
                     .number = field_number(&leaf, owner),
                     .is_number = leaf.field->type != FIELD_TEXT,
                     .is_flag = leaf.field->type == FIELD_BOOL,
                     .choice_count = leaf.field->type == FIELD_BOOL ? 2 : 0,
                     .names_a_kind_of_shot = leaf.flags & FIELD_KIND};
    for (const char *const *choice = leaf.field->choices; choice && *choice; choice++) {
        text_add_item(&value->choices, *choice);
        value->choice_count++;
    }
    return true;
}

static Value animation_value(const Animator *animator, const AnimatorTable *table) {
    Value value = {.text = text_format("%s", table->states[animator->state].name)};
    const AnimatorState *state = table->states;
    for (; state->flags || state->min_move > 0; state++) text_add_item(&value.choices, state->name);
    text_add_item(&value.choices, state->name);
    return value;
}

static bool find_in_entity(const Entity *entity, const EntityType *type, const char *name,
                           Value *value) {
    if (type->animator && text_is(name, "animation"))
        *value = animation_value(&entity->animator, type->animator);
    else if (type->animator && text_is(name, "clip"))
        *value = (Value){.text = animator_clip_name(&entity->animator, type->animator),
                         .clips = type->animator};
    else if (!find_field(type->fields, entity->state, name, value) &&
             !find_field(ENTITY_FIELDS, entity, name, value))
        return false;
    value->is_absent = !entity->alive && !text_is(name, "alive");
    return true;
}

/* What comes before the dot in its values' names; "" if it has none. */
static ShortText prefix_of(const World *world, int index) {
    if (index < MAX_PLAYERS)
        return index ? text_format("player%d", index + 1) : text_format("player");
    return text_format("%s", world->objects[index]->name);
}

static const char *after_prefix(const char *name, const char *prefix) {
    size_t length = strlen(prefix);
    return length && text_starts_with(name, prefix) && name[length] == '.' ? name + length + 1
                                                                           : NULL;
}

static const EntityType *type_in_slot(const World *world, int index) {
    return world->game->types[index < MAX_PLAYERS ? 0 : world->as_placed[index].type];
}

static bool find_value(const World *world, int tick, const char *name, Value *value) {
    if (text_is(name, "tick")) *value = number_value(tick);
    else if (text_is(name, "level.tick")) *value = number_value(world->state.tick);
    else if (text_is(name, "level.complete")) *value = flag_value(world->state.complete);
    else if (text_is(name, "projectiles.count")) *value = number_value(world->projectiles.count);
    else if (text_is(name, "projectiles.refused"))
        *value = number_value(world->state.shots_refused);
    else if (text_is(name, "level.name")) *value = name_value(world->level);
    if (*value->text.text) return true;
    const char *lasting = after_prefix(name, "lasting");
    if (lasting && find_field(world->game->lasting_fields, world->lasting, lasting, value))
        return true;

    for (int i = 0; i < world->first_spare; i++) {
        const char *field = after_prefix(name, prefix_of(world, i).text);
        if (i == 0 && !field) field = after_prefix(name, "player1");
        bool is_by_name = field && i >= MAX_PLAYERS;
        if (!field && i >= MAX_PLAYERS && *name == '@')
            field = after_prefix(name, target_name(world, i).text);
        if (!field || !find_in_entity(&world->entities[i], type_in_slot(world, i), field, value))
            continue;
        if (is_by_name) value->object_name = world->objects[i]->name;
        return true;
    }
    return false;
}

static void offer_fields(NameSuggestion *nearest, const char *prefix, const Field *table) {
    for (FieldWalk walk = field_walk(table); field_next(&walk);)
        suggestion_consider(nearest, text_format("%s.%s", prefix, walk.leaf.name).text);
}

/* The entity whose name is most like what comes before the dot. */
static int nearest_owner(const World *world, const char *name) {
    ShortText typed = text_format("%.*s", (int)strcspn(name, "."), name);
    NameSuggestion nearest = suggestion_for(typed.text);
    int owner = 0;
    for (int i = 0; i < world->first_spare; i++) {
        ShortText prefix = prefix_of(world, i);
        int before = nearest.distance;
        if (*prefix.text) suggestion_consider(&nearest, prefix.text);
        if (nearest.distance < before) owner = i;
    }
    return owner;
}

static ShortText hint_for(const World *world, const char *name) {
    static const char *const GENERAL[] = {"tick",
                                          "level.tick",
                                          "level.name",
                                          "level.complete",
                                          "projectiles.count",
                                          "projectiles.refused",
                                          NULL};
    NameSuggestion nearest = suggestion_for(name);
    suggestion_consider_all(&nearest, GENERAL);
    offer_fields(&nearest, "lasting", world->game->lasting_fields);
    int owner = nearest_owner(world, name);
    ShortText prefix = prefix_of(world, owner);
    offer_fields(&nearest, prefix.text, ENTITY_FIELDS);
    offer_fields(&nearest, prefix.text, type_in_slot(world, owner)->fields);
    suggestion_consider(&nearest, text_format("%s.animation", prefix.text).text);
    return suggestion_hint(&nearest);
}

static bool compare_numbers(const ScriptLine *line, double actual, double expected) {
    bool is_equal = fabs(actual - expected) <= line->tolerance;
    switch (line->comparison) {
    case IS_EQUAL: return is_equal;
    case IS_NOT_EQUAL: return !is_equal;
    case IS_AT_MOST: return is_equal || actual < expected;
    case IS_AT_LEAST: return is_equal || actual > expected;
    case IS_LESS: return actual < expected;
    default: return actual > expected;
    }
}

/* A name that the value can never have is a mistake, or `!= wlak` would hold for ever. */
static bool check_name(const ScriptLine *line, const Value *value, const Tuning *tuning,
                       FileLocation location, Problems *problems) {
    const char *choices = value->is_flag ? "true, false" : value->choices.text;
    if (*choices)
        return text_lists(choices, line->value) ||
               fail(problems, location, "%s is never '%s'; it is one of: %s", line->name,
                    line->value, choices);
    NameSuggestion nearest = suggestion_for(line->value);
    bool is_possible = true;
    if (value->clips) is_possible = animator_has_clip_name(value->clips, line->value, &nearest);
    if (value->names_a_kind_of_shot) {
        is_possible = tuning_kind_named(tuning, line->value) != NO_KIND;
        for (int i = 0; i < tuning->kind_count; i++)
            suggestion_consider(&nearest, tuning->kinds[i].name);
    }
    return is_possible || fail(problems, location, "%s is never '%s'%s", line->name, line->value,
                               suggestion_hint(&nearest).text);
}

static bool compare_names(const ScriptLine *line, const Value *value, bool *holds,
                          FileLocation location, Problems *problems) {
    if (line->comparison > IS_NOT_EQUAL)
        return fail(problems, location, "'%s' is a name, so only == and != can compare it",
                    line->value);
    *holds = text_is(value->text.text, line->value) == (line->comparison == IS_EQUAL);
    return true;
}

static bool compare(const ScriptLine *line, const Value *value, const Tuning *tuning, bool *holds,
                    FileLocation location, Problems *problems) {
    double expected;
    bool has_names = !value->is_number || value->is_flag || *value->choices.text;
    if (has_names && !(value->is_number && text_to_number(line->value, &expected)))
        return check_name(line, value, tuning, location, problems) &&
               compare_names(line, value, holds, location, problems);
    if (!text_read_number(line->value, &expected, line->name, location, problems)) return false;
    if (value->choice_count && line->comparison <= IS_NOT_EQUAL &&
        expected != floor(clamp(expected, 0, value->choice_count - 1)))
        return fail(problems, location, "%s is never %s; it is a whole number from 0 to %d",
                    line->name, line->value, value->choice_count - 1);
    *holds = compare_numbers(line, value->number, expected);
    return true;
}

ExpectResult expect_check(const ScriptLine *line, const World *world, int tick,
                          FileLocation location, Problems *problems) {
    Value value = {0};
    bool holds = false;
    if (!find_value(world, tick, line->name, &value)) {
        fail(problems, location, "unknown value '%s'%s", line->name,
             hint_for(world, line->name).text);
        return EXPECT_MALFORMED;
    }
    if (value.object_name && !target_is_unique(world, value.object_name, location, problems))
        return EXPECT_MALFORMED;
    if (!compare(line, &value, &world->tuning, &holds, location, problems)) return EXPECT_MALFORMED;
    if (holds && !value.is_absent) return EXPECT_HELD;

    ShortText actual = value.is_number && *value.choices.text
                           ? text_format("%g (%s)", value.number, value.text.text)
                           : value.text;
    fail(problems, location, "at tick %d, expected %s %s %s%s, but it is %s", tick, line->name,
         COMPARISON_SIGNS[line->comparison], line->value,
         line->tolerance > DEFAULT_TOLERANCE ? text_format(" within %g", line->tolerance).text : "",
         value.is_absent ? "not in the world" : actual.text);
    return EXPECT_FAILED;
}
