/* A conversation with an entity. What it says is the file that its object's `dialogue` property
 * names (content/dialogue.h), or else the pages of its `text` property.
 *
 * Only the place in the dialogue is state. The words are looked up when they are drawn, so editing
 * or translating them changes no replay. */
#pragma once

#include "content/dialogue.h"
#include "sim/world.h"

/* A zeroed Conversation has not begun. */
typedef struct Conversation {
    int page;   /* which is being shown, from 1; 0 for none */
    int choice; /* which of those that are offered is selected, from 0 */
    /* The same as `page` in a dialogue that can change the game, so that the solver reads it to the
     * end. Otherwise 0, so that the solver ignores it. */
    int progress;
    bool has_set; /* an @set has been carried out, in this or an earlier conversation */
} Conversation;

extern const Field CONVERSATION_FIELDS[];

/* What to show. The texts are in the language that the level was written in. */
typedef struct ConversationPage {
    const char *speaker; /* may be "" */
    char text[MAX_LINE_BYTES + 1];
    const char *choices[MAX_CHOICES];
    int choice_count;
} ConversationPage;

/* For the entity's `connect`: NULL, or which field its dialogue names that the game lacks. */
const char *conversation_check(World *world, const Entity *self);

/* Begins the conversation, or takes the selected choice and goes on to the next page. `player` is
 * the one whose fields a name such as `player.coins` means. */
void conversation_advance(Conversation *talk, World *world, const Entity *self, Entity *player);

/* Selects the next choice, or after the last the first. Returns false if there are none. */
bool conversation_select_next(Conversation *talk, const World *world, const Entity *self,
                              const Entity *player);

/* Fills in the page that is being shown. Returns false if there is none. */
bool conversation_page(const Conversation *talk, const World *world, const Entity *self,
                       const Entity *player, ConversationPage *page);
