/* Mixes the sound effects, each at its own pitch, which SDL2_mixer cannot do. A voice is one sound
 * that is playing. This file knows no device and no thread: audio.c calls it under a lock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { AUDIO_RATE = 44100, MAX_VOICES = 24 };

/* A loop fades out once it has not been played again for this long. So it needs no call to stop
 * it, and it stops by itself when the game is paused or left. */
#define LOOP_HOLD_SECONDS 0.125

/* Stereo frames at AUDIO_RATE, with the left sample first. */
typedef struct Waveform {
    const int16_t *samples;
    int frame_count;
} Waveform;

/* How to play a sound. */
typedef struct SoundStyle {
    double volume; /* 1 is as it was recorded */
    double pan;    /* from -1 at the left to 1 at the right */
    double pitch;  /* in semitones; a higher sound is shorter too */
    /* 0 plays it once. Otherwise it loops, and playing it again with the same number changes that
     * loop smoothly, and keeps it going. */
    int loop;
} SoundStyle;

typedef struct Voice {
    Waveform waveform; /* zeroed while the voice is free */
    int loop;
    int age;         /* frames since it was last played */
    double position; /* in the waveform's frames */
    /* The waveform's frames for each frame of output, and the left and right gains. Each glides to
     * the wanted value, since a jump would click. */
    double step, gains[2], wanted_step, wanted_gains[2];
} Voice;

typedef struct Voices {
    double volume; /* of them all */
    Voice items[MAX_VOICES];
} Voices;

/* Starts a sound, in place of the oldest if every voice is in use. The samples must outlive it. */
void voices_play(Voices *voices, Waveform waveform, SoundStyle style);

/* Adds the next frames of every voice to `output`, which is stereo. */
void voices_mix(Voices *voices, int16_t *output, int frame_count);
