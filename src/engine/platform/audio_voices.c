#include "platform/audio_voices.h"

#include <math.h>
#include <stddef.h>

#include "core/maths.h"

enum { BLOCK_FRAMES = 256 };

/* The part of the way to its wanted value that a gain, and a pitch, glide in each frame. */
static const double GAIN_GLIDE = 1 / (0.012 * AUDIO_RATE), PITCH_GLIDE = 1 / (0.04 * AUDIO_RATE);
static const double INAUDIBLE_GAIN = 1e-4;

static Voice *find_loop(Voices *voices, Waveform waveform, int loop) {
    for (Voice *voice = voices->items; loop && voice < voices->items + MAX_VOICES; voice++)
        if (voice->loop == loop && voice->waveform.samples == waveform.samples) return voice;
    return NULL;
}

static Voice *free_or_oldest(Voices *voices) {
    Voice *oldest = voices->items;
    for (Voice *voice = voices->items; voice < voices->items + MAX_VOICES; voice++) {
        if (!voice->waveform.samples) return voice;
        if (voice->age > oldest->age) oldest = voice;
    }
    return oldest;
}

void voices_play(Voices *voices, Waveform waveform, SoundStyle style) {
    if (waveform.frame_count < 1) return;
    double step = maths_exp2(style.pitch / 12);
    Voice *voice = find_loop(voices, waveform, style.loop);
    if (!voice) {
        voice = free_or_oldest(voices);
        *voice = (Voice){waveform, style.loop, .step = step};
    }
    voice->age = 0;
    voice->wanted_step = step;
    for (int side = 0; side < 2; side++) {
        voice->wanted_gains[side] = style.volume * clamp(1 + (side ? 1 : -1) * style.pan, 0, 1);
        if (!style.loop) voice->gains[side] = voice->wanted_gains[side]; /* a loop fades in */
    }
}

/* Adds one frame to `sum`, by linear interpolation. Returns false once the voice has ended. */
static bool add_frame(Voice *voice, double sum[2]) {
    const Waveform *waveform = &voice->waveform;
    bool is_released = ++voice->age > LOOP_HOLD_SECONDS * AUDIO_RATE && voice->loop;
    int frame = (int)voice->position, next = frame + 1;
    if (next == waveform->frame_count) next = voice->loop ? 0 : frame;
    for (int side = 0; side < 2; side++) {
        double from = waveform->samples[2 * frame + side], to = waveform->samples[2 * next + side];
        sum[side] += voice->gains[side] * (from + (to - from) * (voice->position - frame));
        double wanted = is_released ? 0 : voice->wanted_gains[side];
        voice->gains[side] += (wanted - voice->gains[side]) * GAIN_GLIDE;
    }
    voice->step += (voice->wanted_step - voice->step) * PITCH_GLIDE;
    voice->position += voice->step;
    if (voice->position >= waveform->frame_count) {
        if (!voice->loop) return false;
        voice->position = fmod(voice->position, waveform->frame_count);
    }
    return !is_released || voice->gains[0] + voice->gains[1] > INAUDIBLE_GAIN;
}

static void mix_block(Voices *voices, int16_t *output, int frame_count) {
    double sums[BLOCK_FRAMES][2] = {{0}};
    for (Voice *voice = voices->items; voice < voices->items + MAX_VOICES; voice++)
        for (int frame = 0; frame < frame_count && voice->waveform.samples; frame++)
            if (!add_frame(voice, sums[frame])) *voice = (Voice){0};
    for (int i = 0; i < 2 * frame_count; i++)
        output[i] =
            (int16_t)clamp(output[i] + voices->volume * sums[i / 2][i % 2], INT16_MIN, INT16_MAX);
}

void voices_mix(Voices *voices, int16_t *output, int frame_count) {
    for (int left = frame_count; left > 0; left -= BLOCK_FRAMES) {
        int frames = lesser_int(left, BLOCK_FRAMES);
        mix_block(voices, output, frames);
        output += 2 * (ptrdiff_t)frames;
    }
}
