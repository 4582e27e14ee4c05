#include "online/bulletin.h"

#include "online/validate.h"

enum { IS_COMPLETE = 1, HAS_OFFSET = 2, IS_CLIENT_LATE = 4 };

void bulletin_write_heading(Writer *writer, const Bulletin *bulletin) {
    const int counts[] = {MESSAGE_SNAPSHOT,
                          bulletin->round,
                          bulletin->tick,
                          bulletin->tick - bulletin->base_tick,
                          bulletin->is_complete * IS_COMPLETE | bulletin->has_offset * HAS_OFFSET |
                              bulletin->is_client_late * IS_CLIENT_LATE,
                          bulletin->claims_until};
    for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, (uint64_t)counts[i]);
    put_int(writer, bulletin->offset);
    put_int(writer, bulletin->inputs_until - bulletin->tick);
    put_input(writer, bulletin->input);
}

/* Ticks are sent as how long ago they were. */
static int take_past_tick(Reader *reader, int now) { return now - take_count(reader, now); }

void bulletin_read_heading(Reader *reader, Bulletin *bulletin, const World *world) {
    bulletin->round = take_count(reader, ROUND_COUNT - 1);
    bulletin->tick = take_count(reader, MAX_TICKS - 1);
    bulletin->base_tick = take_past_tick(reader, bulletin->tick);
    int flags = take_count(reader, IS_COMPLETE | HAS_OFFSET | IS_CLIENT_LATE);
    bulletin->is_complete = flags & IS_COMPLETE;
    bulletin->has_offset = flags & HAS_OFFSET;
    bulletin->is_client_late = flags & IS_CLIENT_LATE;
    bulletin->claims_until = take_count(reader, MAX_TICKS);
    bulletin->offset = take_int(reader, (int64_t)1 << 40);
    bulletin->inputs_until = bulletin->tick + (int)take_int(reader, MAX_TICKS);
    bulletin->input = take_input(reader, world->game);
}

static void put_joint(Writer *writer, const Joint *joint) {
    const double numbers[] = {joint->anchor.x,       joint->anchor.y, joint->other_anchor.x,
                              joint->other_anchor.y, joint->length,   joint->impulse.x,
                              joint->impulse.y};
    put_count(writer, joint->kind);
    put_count(writer, (uint64_t)joint->body);
    put_count(writer, (uint64_t)(joint->other - NO_BODY));
    for (int i = 0; i < COUNT_OF(numbers); i++) put_real(writer, numbers[i]);
}

static Joint take_joint(Reader *reader, const World *world) {
    Joint joint = {(JointKind)take_count(reader, JOINT_TILT)};
    double *numbers[] = {&joint.anchor.x,       &joint.anchor.y, &joint.other_anchor.x,
                         &joint.other_anchor.y, &joint.length,   &joint.impulse.x,
                         &joint.impulse.y};
    joint.body = take_count(reader, world->capacity - 1);
    joint.other = take_count(reader, world->capacity) + NO_BODY;
    for (int i = 0; i < COUNT_OF(numbers); i++) *numbers[i] = take_real(reader);
    reader_require(reader, joint_is_valid(&joint));
    return joint;
}

void bulletin_write_lists(Writer *writer, const Bulletin *bulletin) {
    put_count(writer, (uint64_t)bulletin->name_count);
    if (bulletin->name_count) put_count(writer, (uint64_t)bulletin->first_name);
    for (int i = 0; i < bulletin->name_count; i++) put_text(writer, bulletin->names[i]);
    put_count(writer, (uint64_t)bulletin->joint_count);
    put_count(writer, (uint64_t)bulletin->event_count);
    put_count(writer, (uint64_t)bulletin->steered_count);
    for (int i = 0; i < bulletin->joint_count; i++) put_joint(writer, &bulletin->joints[i]);
    for (const ToldEvent *event = bulletin->events;
         event < bulletin->events + bulletin->event_count; event++) {
        const int counts[] = {event->name, bulletin->tick - event->tick, event->source};
        for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, (uint64_t)counts[i]);
    }
    for (const Steered *shot = bulletin->steered;
         shot < bulletin->steered + bulletin->steered_count; shot++) {
        const int counts[] = {shot->owner, shot->number, shot->kind,
                              bulletin->tick - shot->launch_tick};
        for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, (uint64_t)counts[i]);
        put_point(writer, shot->position);
        put_point(writer, shot->velocity);
    }
}

void bulletin_read_lists(Reader *reader, Bulletin *bulletin, const World *world) {
    bulletin->name_count = take_count(reader, MOST_NEW_NAMES);
    bulletin->first_name =
        bulletin->name_count ? take_count(reader, MOST_EVENT_NAMES - bulletin->name_count) : 0;
    for (int i = 0; i < bulletin->name_count; i++)
        take_text(reader, bulletin->names[i], EVENT_NAME_BYTES);
    bulletin->joint_count = take_count(reader, MOST_OWN_JOINTS);
    bulletin->event_count = take_count(reader, MOST_TOLD_EVENTS);
    bulletin->steered_count = take_count(reader, MOST_STEERED);
    for (int i = 0; i < bulletin->joint_count; i++) bulletin->joints[i] = take_joint(reader, world);
    for (ToldEvent *event = bulletin->events; event < bulletin->events + bulletin->event_count;
         event++) {
        event->name = take_count(reader, MOST_EVENT_NAMES - 1);
        event->tick = take_past_tick(reader, bulletin->tick);
        event->source = take_count(reader, world->capacity - 1);
    }
    for (Steered *shot = bulletin->steered; shot < bulletin->steered + bulletin->steered_count;
         shot++) {
        shot->owner = take_count(reader, world->capacity - 1);
        shot->number = take_count(reader, INT32_MAX);
        shot->kind = take_count(reader, world->tuning.kind_count - 1);
        shot->launch_tick = take_past_tick(reader, bulletin->tick);
        shot->position = take_point(reader);
        shot->velocity = take_point(reader);
    }
}
