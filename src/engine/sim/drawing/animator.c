#include "sim/drawing/animator.h"

#include <ctype.h>
#include <string.h>

#include "content/aliases.h"

static const char *const HEADING_NAMES[] = {"forward", "back", "up", "down", NULL};

const Field ANIMATOR_FIELDS[] = {
    {FIELD(Animator, move), .flags = FIELD_UNSEEN},
    {FIELD(Animator, flags), .flags = FIELD_UNSEEN},
    {FIELD(Animator, heading), .flags = FIELD_UNSEEN},
    {FIELD(Animator, state)},
    {FIELD(Animator, facing), .choices = FACING_NAMES},
    {FIELD(Animator, side)},
    {FIELD(Animator, relative), .choices = HEADING_NAMES},
    {FIELD(Animator, since)},
    {0},
};

static int first_state_that_fits(const Animator *animator, const AnimatorState *states) {
    int index = 0;
    while ((animator->flags & states[index].flags) != states[index].flags ||
           animator->move < states[index].min_move)
        index++;
    return index;
}

static Heading relative_heading(Vec2 heading, int side) {
    if (fabs(heading.y) > fabs(heading.x)) return heading.y < 0 ? HEADING_UP : HEADING_DOWN;
    return heading.x * side < 0 ? HEADING_BACK : HEADING_FORWARD;
}

void animator_follow(Animator *animator, const AnimatorTable *table, Facing facing, int side,
                     int tick) {
    int state = first_state_that_fits(animator, table->states);
    bool by_heading = table->states[state].by_heading;
    Heading relative = by_heading ? relative_heading(animator->heading, side) : HEADING_FORWARD;
    /* The table may have fewer directions than the entity can aim in. */
    if (facing != facing_of_side(side) && table->directions < FACING_COUNT)
        facing = facing_closest(facing_vector(facing), table->directions, facing_of_side(side));

    if (state != animator->state || facing != animator->facing || relative != animator->relative)
        animator->since = tick;
    animator->state = state;
    animator->facing = facing;
    animator->side = side;
    animator->relative = relative;
}

ShortText animator_clip_name(const Animator *animator, const AnimatorTable *table) {
    const AnimatorState *state = &table->states[animator->state];
    return text_format("%s_%s", state->name,
                       state->by_heading ? HEADING_NAMES[animator->relative]
                                         : FACING_NAMES[animator->facing]);
}

bool animator_has_clip_name(const AnimatorTable *table, const char *name, NameSuggestion *nearest) {
    bool is_found = false, is_last = false;
    for (int index = 0; !is_last; index++) {
        const AnimatorState *state = &table->states[index];
        is_last = !state->flags && state->min_move <= 0;
        for (Facing facing = 0; facing < FACING_COUNT; facing++) {
            Animator animator = {
                .state = index,
                .facing = facing_closest(facing_vector(facing), table->directions, FACING_EAST),
                .relative = (Heading)(facing % (HEADING_DOWN + 1))};
            ShortText clip = animator_clip_name(&animator, table);
            suggestion_consider(nearest, clip.text);
            is_found |= text_is(clip.text, name);
        }
    }
    return is_found;
}

/* A sheet, and how its tags are matched. */
typedef struct TagSearch {
    const Sheet *sheet;
    const char *aliases; /* NULL to match only the game's own names */
} TagSearch;

/* Whether a tag is another way to write a name, as "RunRight" is of "run_east". */
static bool tag_stands_for(const char *tag, const char *name, const char *aliases) {
    static const char *const WAYS[][2] = {
        {"", ""}, {"right", "east"}, {"left", "west"}, {"up", "north"}, {"down", "south"}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (!text_ends_with(tag, WAYS[i][0]) || !text_ends_with(name, WAYS[i][1])) continue;
        ShortText state = text_format("%.*s", (int)(strlen(tag) - strlen(WAYS[i][0])), tag);
        aliases_find(aliases, state.text, &state);
        if (names_are_alike(text_format("%s%s", state.text, WAYS[i][1]).text, name)) return true;
    }
    return false;
}

static const Clip *find_tag(TagSearch search, const char *name) {
    const Sheet *sheet = search.sheet;
    if (!search.aliases) return sheet_clip(sheet, name);
    for (const Clip *clip = sheet->clips.items; clip < sheet->clips.items + sheet->clips.count;
         clip++)
        if ((*search.aliases || tolower((unsigned char)*clip->name) == *name) &&
            tag_stands_for(clip->name, name, search.aliases))
            return clip;
    return NULL;
}

const Clip *animator_find_tag(const Sheet *sheet, const char *name, const char *aliases) {
    const Clip *clip = sheet_clip(sheet, name);
    return clip ? clip : find_tag((TagSearch){sheet, aliases}, name);
}

static const Clip *find(TagSearch sheet, const char *name, const char *suffix) {
    return find_tag(sheet, text_format("%s_%s", name, suffix).text);
}

/* A clip drawn for that facing, or for its mirror image. Those that have no side of their own are
 * taken to be drawn facing east. */
static ClipChoice find_facing(TagSearch sheet, const char *name, Facing facing, int side) {
    Facing mirrored = facing_mirrored(facing);
    const Clip *clip = find(sheet, name, FACING_NAMES[facing]);
    if (clip || mirrored == facing) return (ClipChoice){clip, mirrored == facing && side < 0};
    return (ClipChoice){find(sheet, name, FACING_NAMES[mirrored]), true};
}

static ClipChoice find_in(const Animator *animator, bool by_heading, TagSearch sheet,
                          const char *name) {
    int side = animator->side;
    ClipChoice choice = {NULL, side < 0};
    if (by_heading) choice.clip = find(sheet, name, HEADING_NAMES[animator->relative]);
    if (by_heading && !choice.clip) choice.clip = find(sheet, name, HEADING_NAMES[HEADING_FORWARD]);
    if (!choice.clip) choice = find_facing(sheet, name, animator->facing, side);
    if (!choice.clip) choice = find_facing(sheet, name, facing_of_side(side), side);
    if (!choice.clip) choice = (ClipChoice){find_tag(sheet, name), side < 0};
    return choice;
}

/* The game's own names come first, so an alias never replaces a tag that has one. */
static ClipChoice find_named(const Animator *animator, bool by_heading, TagSearch search,
                             const char *name) {
    ClipChoice choice = find_in(animator, by_heading, (TagSearch){search.sheet}, name);
    return choice.clip ? choice : find_in(animator, by_heading, search, name);
}

ClipChoice animator_choose_clip(const Animator *animator, const AnimatorTable *table,
                                const Sheet *sheet, const char *aliases) {
    const AnimatorState *state = &table->states[animator->state];
    TagSearch search = {sheet, aliases};
    ClipChoice choice = find_named(animator, state->by_heading, search, state->name);
    for (int i = 0; !choice.clip && i < COUNT_OF(state->otherwise) && state->otherwise[i]; i++)
        choice = find_named(animator, state->by_heading, search, state->otherwise[i]);
    if (!choice.clip) choice = find_named(animator, false, search, "idle");
    if (!choice.clip) choice.clip = &sheet->clips.items[0];
    return choice;
}
