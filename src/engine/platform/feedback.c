#include "platform/feedback.h"

static const double EARSHOT = 64; /* pixels beyond the view */
static const double WIDEST_PAN = 0.6;

/* A dozen shots that end together should not be a dozen times as loud. */
static bool is_repeat(const World *world, int index, Box heard) {
    for (int i = 0; i < index; i++)
        if (text_is(world->events[i].name, world->events[index].name) &&
            box_holds(heard, world->events[i].position))
            return true;
    return false;
}

static void rumble(const Renderer *renderer, const Devices *devices, int source, double strength) {
    if (source >= MAX_PLAYERS || source + 1 == renderer->own_player)
        devices_rumble(devices, EVERY_SEAT, strength);
    else if (!renderer->own_player) devices_rumble(devices, source, strength);
}

double feedback_play(const Renderer *renderer, const World *world, Audio *audio, Devices *devices) {
    Box view = camera_view(&renderer->camera, 1), heard = box_grow(view, EARSHOT);
    double stop = 0;
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (!box_holds(heard, event->position)) continue;
        const Cue *cue = cues_find(&renderer->cues, event->name);
        double across = (event->position.x - box_centre(view).x) / box_size(view).x;
        if (!is_repeat(world, i, heard)) audio_play(audio, cue->sound, 2 * across * WIDEST_PAN);
        if (cue->rumble > 0) rumble(renderer, devices, event->source.index, cue->rumble);
        stop = greater(stop, cue->hit_stop);
    }
    return stop;
}
