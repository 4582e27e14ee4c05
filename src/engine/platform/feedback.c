#include "platform/feedback.h"

static const double EARSHOT = 64; /* pixels beyond the view */
static const double WIDEST_PAN = 0.6;
static const double CLIMB_SECONDS = 0.9; /* a longer pause starts a climb again */

/* Semitones up a pentatonic scale, on which any run of notes is in tune. */
static const int SCALE[] = {0, 2, 5, 7, 9};

/* A dozen shots that end together should not be a dozen times as loud, so of the events that share
 * a name only the strongest is heard. */
static bool is_drowned_out(const World *world, const Event *event, Box heard) {
    for (const Event *other = world->events; other < world->events + world->event_count; other++)
        if ((other->strength == event->strength ? other < event
                                                : other->strength > event->strength) &&
            text_is(other->name, event->name) && box_holds(heard, other->position))
            return true;
    return false;
}

/* The cue's own climb, or else the one that has been idle for longest. */
static PitchClimb *find_climb(Feedback *feedback, const Cue *cue) {
    PitchClimb *oldest = feedback->climbs;
    for (PitchClimb *climb = feedback->climbs; climb < feedback->climbs + MAX_CLIMBS; climb++) {
        if (climb->cue == cue) return climb;
        if (climb->last_tick < oldest->last_tick) oldest = climb;
    }
    return oldest;
}

/* Goes up a note if the cue was played a moment ago, and returns the semitones. */
static int climb_pitch(Feedback *feedback, const Cue *cue, Clock clock) {
    if (!cue->pitch_climb) return 0;
    PitchClimb *climb = find_climb(feedback, cue);
    bool goes_on = climb->cue == cue && climb->last_tick <= clock.tick &&
                   clock_within(clock, climb->last_tick, CLIMB_SECONDS);
    int note = goes_on ? lesser_int(climb->note + 1, cue->pitch_climb) : 0;
    *climb = (PitchClimb){cue, clock.tick, note};
    return 12 * (note / COUNT_OF(SCALE)) + SCALE[note % COUNT_OF(SCALE)];
}

static SoundStyle style_of(Feedback *feedback, const Cue *cue, const Event *event, Clock clock) {
    double weakness = 1 - event->strength;
    return (SoundStyle){
        .volume = 1 - weakness * (1 - cue->weak_volume),
        .pitch = weakness * cue->weak_pitch + climb_pitch(feedback, cue, clock) +
                 random_between(&feedback->random, -cue->pitch_spread, cue->pitch_spread),
        .loop = cue->loop ? event->source.index + 1 : 0};
}

static void rumble(const Renderer *renderer, const Devices *devices, int source, double strength) {
    if (source >= MAX_PLAYERS || source + 1 == renderer->own_player)
        devices_rumble(devices, EVERY_SEAT, strength);
    else if (!renderer->own_player) devices_rumble(devices, source, strength);
}

double feedback_play(Feedback *feedback, const Renderer *renderer, const World *world, Audio *audio,
                     Devices *devices) {
    Box view = camera_view(&renderer->camera, 1), heard = box_grow(view, EARSHOT);
    double stop = 0;
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (!box_holds(heard, event->position)) continue;
        const Cue *cue = cues_find(&renderer->cues, event->name);
        double across = (event->position.x - box_centre(view).x) / box_size(view).x;
        if (*cue->sound && (cue->loop || !is_drowned_out(world, event, heard))) {
            SoundStyle style = style_of(feedback, cue, event, world_clock(world));
            style.pan = 2 * across * WIDEST_PAN;
            audio_play(audio, cue->sound, style);
        }
        if (cue->rumble > 0) rumble(renderer, devices, event->source.index, cue->rumble);
        stop = greater(stop, cue->hit_stop);
    }
    return stop;
}

void feedback_choose_music(const Cues *cues, const World *world, ShortText *tune) {
    for (int i = 0; i < world->event_count; i++) {
        const char *music = cues_find(cues, world->events[i].name)->music;
        if (*music) *tune = text_format("%s", text_is(music, NO_MUSIC) ? "" : music);
    }
}
