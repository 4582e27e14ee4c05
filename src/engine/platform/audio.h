/* Sounds from assets/sounds/ and tunes from assets/music/, through SDL2_mixer. With no audio
 * device, or in a build without the mixer, every call does nothing. */
#pragma once

#include "core/path.h"
#include "core/text.h"

typedef struct Sound {
    const char *name;
    void *chunk; /* NULL if it could not be loaded */
} Sound;

typedef struct Audio {
    bool is_open;
    Path assets;
    Problems *problems;
    Arena arena;
    LIST(Sound) sounds;
    ShortText tune;
    void *music;
} Audio;

void audio_open(Audio *audio, const char *assets, Problems *problems);
void audio_close(Audio *audio);

/* Each from 0 to 1. */
void audio_set_volumes(const Audio *audio, double music, double sounds);

/* `pan` is from -1 at the left to 1. A sound is loaded when it is first named. */
void audio_play(Audio *audio, const char *name, double pan);

/* Loops a tune, unless that one is playing already. "" is silence. */
void audio_play_music(Audio *audio, const char *name);

/* For checking files: opens the mixer with no device, and loads a file as playing it would. */
void audio_open_silent(Audio *audio, Problems *problems);
void audio_verify_sound(const Audio *audio, const char *path);
void audio_verify_music(const Audio *audio, const char *path);
