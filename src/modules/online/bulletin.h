/* All of a snapshot but its entities: the clock, receipts, events, and the shots that the server
 * steers. */
#pragma once

#include "online/protocol.h"

enum { MOST_TOLD_EVENTS = 40, MOST_STEERED = 20, MOST_OWN_JOINTS = 4 };

/* Events go by number. A name is repeated until the client says that it has it. */
enum { MOST_EVENT_NAMES = 127, MOST_NEW_NAMES = 12, EVENT_NAME_BYTES = 32 };

typedef struct ToldEvent {
    int name, tick, source;
} ToldEvent;

typedef struct Steered {
    int owner, number, kind, launch_tick;
    Vec2 position, velocity;
} Steered;

typedef struct Bulletin {
    int round, tick;
    int base_tick; /* of the tableau that the entities are told against; 0 for none */
    bool is_complete;

    /* Milliseconds: the level's clock as the slowest message since the last snapshot came, less its
     * stamp. */
    bool has_offset;
    int64_t offset;

    /* Lately, much of the client's input came too late to be used, or a hit too late to count. */
    bool is_client_late;

    int inputs_until, claims_until; /* all before these have come */
    Input input;                    /* that the client's player was given in the last tick */

    int first_name, name_count;
    char names[MOST_NEW_NAMES][EVENT_NAME_BYTES];
    int joint_count, event_count, steered_count;
    Joint joints[MOST_OWN_JOINTS]; /* on that player */
    ToldEvent events[MOST_TOLD_EVENTS];
    Steered steered[MOST_STEERED];
} Bulletin;

/* The heading comes before the client's own player, and the lists after, so they can never crowd it
 * out. */
void bulletin_write_heading(Writer *writer, const Bulletin *bulletin);
void bulletin_write_lists(Writer *writer, const Bulletin *bulletin);
void bulletin_read_heading(Reader *reader, Bulletin *bulletin, const World *world);
void bulletin_read_lists(Reader *reader, Bulletin *bulletin, const World *world);
