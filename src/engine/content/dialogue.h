/* A dialogue file, which docs/dialogue.md describes:
 *
 *     dialogue 1
 *     -> again @if has_lamp
 *     Elder: It is dark below. Will you take my lamp?
 *     * Yes -> yes
 *     * Not yet
 *     == yes
 *     @set has_lamp = true
 *
 * It is read with the level whose object names it. sim/conversation.h plays it. */
#pragma once

#include "core/limits.h"
#include "core/os.h"

#define DIALOGUE_PROPERTY "dialogue"
#define DIALOGUE_ENDING ".dialogue"

enum { DIALOGUE_VERSION = 1 };

/* A field's name, a sign and a number: a condition such as `keys >= 2`, or a change such as
 * `keys += 1`. True and false are 1 and 0. */
typedef struct DialogueTerm {
    const char *field; /* NULL if there is no term */
    const char *sign;
    double number;
} DialogueTerm;

typedef enum { DIALOGUE_PAGE, DIALOGUE_CHOICE, DIALOGUE_SET, DIALOGUE_JUMP } DialogueStepKind;

typedef struct DialogueStep {
    DialogueStepKind kind;
    int line;
    DialogueTerm condition; /* the step is passed over unless this holds */
    DialogueTerm change;
    const char *speaker, *text; /* of a page or a choice; the speaker may be "" */
    const char *label;          /* that it leads to, or NULL */
    int target;                 /* the index of the step there */
} DialogueStep;

typedef struct Dialogue {
    const char *path;
    LIST(DialogueStep) steps;
    bool has_changes; /* it has an @set */
} Dialogue;

/* Parses a file's bytes, which were read from `path`. NULL after an error. */
const Dialogue *dialogue_parse(Arena *arena, Bytes bytes, const char *path, Problems *problems);

/* A hash of what a dialogue does. Its words are left out, since they change no play. */
uint64_t dialogue_hash(const Dialogue *dialogue);

/* A text that is typed straight into Tiled has pages with a blank line between them. Copies the
 * first into `page`, and returns the rest; or returns NULL if there is none. */
const char *dialogue_split_page(const char *text, char page[MAX_LINE_BYTES + 1]);
