#include "online/protocol/net_snapshot_header.h"

#include "online/protocol/validate.h"

enum { IS_COMPLETE = 1, HAS_OFFSET = 2, IS_CLIENT_LATE = 4 };

void net_snapshot_header_write(Writer *writer, const NetSnapshotHeader *header) {
    const int counts[] = {MESSAGE_SNAPSHOT,
                          header->round,
                          header->tick,
                          header->tick - header->base_tick,
                          header->is_complete * IS_COMPLETE | header->has_offset * HAS_OFFSET |
                              header->is_client_late * IS_CLIENT_LATE,
                          header->claims_until};
    for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, (uint64_t)counts[i]);
    put_int(writer, header->offset);
    put_int(writer, header->inputs_until - header->tick);
    put_input(writer, header->input);
}

/* Ticks are sent as how long ago they were. */
static int take_past_tick(Reader *reader, int now) { return now - take_count(reader, now); }

void net_snapshot_header_read(Reader *reader, NetSnapshotHeader *header, const World *world) {
    header->round = take_count(reader, ROUND_COUNT - 1);
    header->tick = take_count(reader, MAX_TICKS - 1);
    header->base_tick = take_past_tick(reader, header->tick);
    int flags = take_count(reader, IS_COMPLETE | HAS_OFFSET | IS_CLIENT_LATE);
    header->is_complete = flags & IS_COMPLETE;
    header->has_offset = flags & HAS_OFFSET;
    header->is_client_late = flags & IS_CLIENT_LATE;
    header->claims_until = take_count(reader, MAX_TICKS);
    header->offset = take_int(reader, (int64_t)1 << 40);
    header->inputs_until = header->tick + (int)take_int(reader, MAX_TICKS);
    header->input = take_input(reader, world->game);
}

/* The owner and the strength are left out, since a joint on a player has no owner. */
#define JOINT_NUMBERS(joint)                                                                       \
    {                                                                                              \
        &(joint)->anchor.x, &(joint)->anchor.y, &(joint)->other_anchor.x,                          \
            &(joint)->other_anchor.y, &(joint)->length, &(joint)->impulse.x, &(joint)->impulse.y,  \
            &(joint)->track_end.x, &(joint)->track_end.y, &(joint)->period, &(joint)->damping      \
    }

static void put_joint(Writer *writer, const Joint *joint) {
    const double *numbers[] = JOINT_NUMBERS(joint);
    put_count(writer, joint->kind);
    put_count(writer, (uint64_t)joint->body);
    put_count(writer, (uint64_t)(joint->other - NO_BODY));
    for (int i = 0; i < COUNT_OF(numbers); i++) put_real(writer, *numbers[i]);
}

static Joint take_joint(Reader *reader, const World *world) {
    Joint joint = {(JointKind)take_count(reader, JOINT_MOTOR)};
    double *numbers[] = JOINT_NUMBERS(&joint);
    joint.body = take_count(reader, world->capacity - 1);
    joint.other = take_count(reader, world->capacity) + NO_BODY;
    for (int i = 0; i < COUNT_OF(numbers); i++) *numbers[i] = take_real(reader);
    reader_require(reader, joint_is_valid(&joint));
    return joint;
}

void net_snapshot_header_write_lists(Writer *writer, const NetSnapshotHeader *header) {
    put_count(writer, (uint64_t)header->name_count);
    if (header->name_count) put_count(writer, (uint64_t)header->first_name);
    for (int i = 0; i < header->name_count; i++) put_text(writer, header->names[i]);
    put_count(writer, (uint64_t)header->joint_count);
    put_count(writer, (uint64_t)header->event_count);
    put_count(writer, (uint64_t)header->server_shot_count);
    for (int i = 0; i < header->joint_count; i++) put_joint(writer, &header->joints[i]);
    for (const NetEvent *event = header->events; event < header->events + header->event_count;
         event++) {
        const int counts[] = {event->name, header->tick - event->tick, event->source,
                              event->strength};
        for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, (uint64_t)counts[i]);
    }
    for (const ServerShot *shot = header->server_shots;
         shot < header->server_shots + header->server_shot_count; shot++) {
        const int counts[] = {shot->owner, shot->number, shot->kind,
                              header->tick - shot->launch_tick};
        for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, (uint64_t)counts[i]);
        put_point(writer, shot->position);
        put_point(writer, shot->velocity);
    }
}

void net_snapshot_header_read_lists(Reader *reader, NetSnapshotHeader *header, const World *world) {
    header->name_count = take_count(reader, MOST_NEW_NAMES);
    header->first_name =
        header->name_count ? take_count(reader, MOST_EVENT_NAMES - header->name_count) : 0;
    for (int i = 0; i < header->name_count; i++)
        take_text(reader, header->names[i], EVENT_NAME_BYTES);
    header->joint_count = take_count(reader, MOST_OWN_JOINTS);
    header->event_count = take_count(reader, MOST_NET_EVENTS);
    header->server_shot_count = take_count(reader, MOST_SERVER_SHOTS);
    for (int i = 0; i < header->joint_count; i++) header->joints[i] = take_joint(reader, world);
    for (NetEvent *event = header->events; event < header->events + header->event_count; event++) {
        event->name = take_count(reader, MOST_EVENT_NAMES - 1);
        event->tick = take_past_tick(reader, header->tick);
        event->source = take_count(reader, world->capacity - 1);
        event->strength = take_count(reader, FULL_NET_STRENGTH);
    }
    for (ServerShot *shot = header->server_shots;
         shot < header->server_shots + header->server_shot_count; shot++) {
        shot->owner = take_count(reader, world->capacity - 1);
        shot->number = take_count(reader, INT32_MAX);
        shot->kind = take_count(reader, world->tuning.kind_count - 1);
        shot->launch_tick = take_past_tick(reader, header->tick);
        shot->position = take_point(reader);
        shot->velocity = take_point(reader);
    }
}
