/* The terms are what a client must have the same of to play a level: the game's field tables, the
 * tuning and the level. Files are never sent. The level's name is only compared with the names of
 * the client's own, and never opened. */
#pragma once

#include "online/protocol.h"
#include "replay/checks/digest.h"

typedef struct Terms {
    int round, slot;
    uint64_t seed;
    char level_name[256];
    Digest level;
} Terms;

void terms_write(Writer *writer, int round, int slot, const World *world);

/* These name what differs. The first holds the server's game and tuning against the client's. */
bool terms_read(Reader *reader, Terms *terms, const Game *game, const Tuning *tuning,
                Problems *problems);
bool terms_check_level(const Terms *terms, const World *world, Problems *problems);

/* With world.claims set or cleared. */
Tuning terms_tuning(const Tuning *tuning, bool claims);
