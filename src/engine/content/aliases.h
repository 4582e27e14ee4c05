/* Other people's names for classes and tags. A list of aliases is a text such as
 * "Mob=walker, Lava=hazard". docs/aliases.md is the manual. */
#pragma once

#include "core/text.h"

/* Whether two names are the same but for their case, spaces and punctuation, as "PlayerStart" and
 * "player_start" are. A name with no letter or digit is like no other. */
bool names_are_alike(const char *one, const char *other);

/* The place, from 1, of the first item that is like `name` in a comma-separated list; or 0. The
 * list may be NULL. */
int names_rank(const char *list, const char *name);

/* A name that is like this one, and needs no quoting in a list of aliases or in a shell. */
ShortText name_for_typing(const char *name);

/* Looks a name up in a list of aliases. Returns whether it is there. `ours` may then be empty, for
 * a name that is to mean nothing. */
bool aliases_find(const char *aliases, const char *name, ShortText *ours);

/* Reports an item of the list that is no THEIRS=OURS. */
bool aliases_check(const char *aliases, FileLocation location, Problems *problems);
