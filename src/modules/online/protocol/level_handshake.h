/* The message that begins each level. It lets a client check that it has the same entity types,
 * tuning and level as the server. Files are never sent. The level's name is only compared with
 * the names of the client's own files, and is never opened as a path. */
#pragma once

#include "online/protocol/protocol.h"
#include "replay/checks/digest.h"

typedef struct LevelHandshake {
    int round, slot; /* the round number (see protocol.h), and the client's player index */
    uint64_t seed;
    char level_name[256], world_name[256]; /* files' names; "" for a level that is in no world */
    Digest level;

    /* What the server's world was made from, so that the client's entities begin the same. */
    int first_tick;
    LastingState lasting;
    bool is_room; /* play goes straight on from the last round */
} LevelHandshake;

/* Writes the whole message, for the client that is to play in `slot`. */
void level_handshake_write(Writer *writer, int round, int slot, const World *world);

/* Reads the rest of the message after its MessageKind, and compares the server's game and tuning
 * with the client's. If they differ, it reports how and returns false. Free
 * `handshake->lasting` either way. */
bool level_handshake_read(Reader *reader, LevelHandshake *handshake, const Game *game,
                          const Tuning *tuning, Problems *problems);

/* Compares the server's level with the one that the client loaded. If they differ, it reports
 * how and returns false. */
bool level_handshake_check_level(const LevelHandshake *handshake, const World *world,
                                 Problems *problems);

/* A copy of the tuning with `world.claims` set or cleared. When that is set, shots whose hits a
 * client detects hit nothing in the simulation. They do damage only when the client reports a hit
 * (a Claim) and the server accepts it. */
Tuning tuning_with_claims(const Tuning *tuning, bool claims);
