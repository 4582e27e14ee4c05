#include "sim/conversation.h"

#include <string.h>

#include "sim/journey/remember.h"

#define PLAYER_PREFIX "player."

/* A dialogue that goes round and round with no page is ended after this many steps. */
enum { MOST_STEPS_WITHOUT_A_PAGE = 10000 };

const Field CONVERSATION_FIELDS[] = {
    {FIELD(Conversation, page)},
    {FIELD(Conversation, choice)},
    {FIELD(Conversation, progress), .flags = FIELD_STEP},
    {FIELD(Conversation, has_set), .flags = FIELD_PROGRESS | FIELD_OMIT_ZERO},
    {0},
};

static const Dialogue *dialogue_of(const World *world, const Entity *self) {
    const Object *object = entity_object(world, self);
    return object ? object->dialogue : NULL;
}

/* ---- Conditions and changes ---- */

static bool is_players(const DialogueTerm *term) {
    return text_starts_with(term->field, PLAYER_PREFIX);
}

static ShortText full_name(const DialogueTerm *term) {
    bool has_prefix = is_players(term) || text_starts_with(term->field, LASTING_PREFIX);
    return text_format("%s%s", has_prefix ? "" : LASTING_PREFIX, term->field);
}

static bool find_field(const Game *game, const DialogueTerm *term, FieldLeaf *leaf) {
    ShortText name = full_name(term);
    const Field *fields = is_players(term) ? game->types[0]->fields : game->lasting_fields;
    return field_find(fields, strchr(name.text, '.') + 1, leaf) &&
           (!is_players(term) || leaf->flags & FIELD_LASTING) && !leaf->field->choices &&
           leaf->field->type != FIELD_TEXT && leaf->field->type != FIELD_BITS;
}

static bool holds(const DialogueTerm *condition, const World *world, const Entity *player) {
    FieldLeaf leaf;
    if (!condition->field || !find_field(world->game, condition, &leaf)) return !condition->field;
    double value = field_number(&leaf, is_players(condition) ? player->state : world->lasting);
    if (*condition->sign == '!') return value != condition->number;
    return strchr(condition->sign, value < condition->number   ? '<'
                                   : value > condition->number ? '>'
                                                               : '=');
}

static void apply(const DialogueTerm *change, World *world, Entity *player) {
    FieldLeaf leaf;
    if (!find_field(world->game, change, &leaf)) return;
    unsigned char *owner = is_players(change) ? player->state : world->lasting;
    double value = *change->sign == '='   ? change->number
                   : *change->sign == '+' ? field_number(&leaf, owner) + change->number
                                          : field_number(&leaf, owner) - change->number;
    void *member = owner + leaf.offset;
    if (leaf.field->type == FIELD_BOOL) *(bool *)member = value != 0;
    else if (leaf.field->type == FIELD_INT)
        *(int *)member = (int)clamp(value, -MAX_TICKS, MAX_TICKS);
    else *(double *)member = clamp(value, -1e15, 1e15);
}

const char *conversation_check(World *world, const Entity *self) {
    const Dialogue *dialogue = dialogue_of(world, self);
    if (!dialogue && *entity_text(world, self, DIALOGUE_PROPERTY))
        return "its '" DIALOGUE_PROPERTY "' must name a file that ends in " DIALOGUE_ENDING;
    for (int i = 0; dialogue && i < 2 * dialogue->steps.count; i++) {
        const DialogueStep *step = &dialogue->steps.items[i / 2];
        const DialogueTerm *term = i % 2 ? &step->change : &step->condition;
        FieldLeaf leaf;
        if (!term->field || find_field(world->game, term, &leaf)) continue;
        ShortText name = full_name(term);
        NameSuggestion nearest = remember_find_field(world->game, name.text);
        ShortText fault = text_format("%.200s:%d: '%.99s' is no lasting number or flag%s",
                                      path_name(dialogue->path), step->line, term->field,
                                      nearest.distance ? suggestion_hint(&nearest).text : "");
        return arena_text(&world->arena, fault.text);
    }
    return NULL;
}

/* ---- Pages ---- */

/* Lists the choices after a page whose conditions hold. Returns the index of the step after them.
 */
static int list_choices(const Dialogue *dialogue, int page, const World *world,
                        const Entity *player, const DialogueStep **choices, int *count) {
    int index = page;
    *count = 0;
    /* Other wordings of the page, for other conditions, may come between it and its choices. */
    while (index < dialogue->steps.count && dialogue->steps.items[index].kind == DIALOGUE_PAGE &&
           !holds(&dialogue->steps.items[index].condition, world, player))
        index++;
    for (; index < dialogue->steps.count && dialogue->steps.items[index].kind == DIALOGUE_CHOICE;
         index++)
        if (holds(&dialogue->steps.items[index].condition, world, player))
            choices[(*count)++] = &dialogue->steps.items[index];
    return index;
}

static bool is_at_a_page(const Conversation *talk, const Dialogue *dialogue) {
    return talk->page > 0 && talk->page <= dialogue->steps.count &&
           dialogue->steps.items[talk->page - 1].kind == DIALOGUE_PAGE;
}

/* Carries out the steps from `index` up to a page, and returns its number; or 0 at the end. */
static int run_to_page(Conversation *talk, const Dialogue *dialogue, int index, World *world,
                       Entity *player) {
    for (int i = 0; i < MOST_STEPS_WITHOUT_A_PAGE && index < dialogue->steps.count; i++) {
        const DialogueStep *step = &dialogue->steps.items[index++];
        if (!holds(&step->condition, world, player)) continue;
        if (step->kind == DIALOGUE_PAGE) return index;
        if (step->kind == DIALOGUE_SET) apply(&step->change, world, player);
        talk->has_set |= step->kind == DIALOGUE_SET;
        if (step->kind == DIALOGUE_JUMP) index = step->target;
    }
    return 0;
}

static bool find_typed_page(const World *world, const Entity *self, int number, char *page) {
    const char *rest = entity_text(world, self, "text");
    for (int i = 0; i < number && rest; i++) rest = dialogue_split_page(rest, page);
    return rest && number > 0;
}

void conversation_advance(Conversation *talk, World *world, const Entity *self, Entity *player) {
    const Dialogue *dialogue = dialogue_of(world, self);
    if (!dialogue) {
        char page[MAX_LINE_BYTES + 1];
        int next = (int)clamp(talk->page + 1.0, 1, MAX_TICKS);
        *talk = (Conversation){find_typed_page(world, self, next, page) ? next : 0};
        return;
    }
    const DialogueStep *choices[MAX_CHOICES];
    int count = 0, next = 0;
    if (is_at_a_page(talk, dialogue))
        next = list_choices(dialogue, talk->page, world, player, choices, &count);
    const DialogueStep *chosen = count ? choices[(int)clamp(talk->choice, 0, count - 1)] : NULL;
    int page =
        run_to_page(talk, dialogue, chosen && chosen->label ? chosen->target : next, world, player);
    *talk = (Conversation){page, .progress = dialogue->has_changes ? page : 0, talk->has_set};
}

bool conversation_select_next(Conversation *talk, const World *world, const Entity *self,
                              const Entity *player) {
    ConversationPage page;
    if (!conversation_page(talk, world, self, player, &page) || !page.choice_count) return false;
    talk->choice = talk->choice >= 0 && talk->choice < page.choice_count - 1 ? talk->choice + 1 : 0;
    if (talk->progress) talk->progress = talk->page + talk->choice * MAX_DIALOGUE_BYTES;
    return true;
}

bool conversation_page(const Conversation *talk, const World *world, const Entity *self,
                       const Entity *player, ConversationPage *page) {
    const Dialogue *dialogue = dialogue_of(world, self);
    page->speaker = "";
    page->choice_count = 0;
    if (!dialogue) return find_typed_page(world, self, talk->page, page->text);
    if (!is_at_a_page(talk, dialogue)) return false;
    const DialogueStep *step = &dialogue->steps.items[talk->page - 1], *choices[MAX_CHOICES];
    page->speaker = step->speaker;
    snprintf(page->text, sizeof page->text, "%s", step->text);
    list_choices(dialogue, talk->page, world, player, choices, &page->choice_count);
    for (int i = 0; i < page->choice_count; i++) page->choices[i] = choices[i]->text;
    return true;
}
