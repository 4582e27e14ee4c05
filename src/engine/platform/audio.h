/* Sounds from assets/sounds/ and tunes from assets/music/, through SDL2_mixer. With no audio
 * device, or in a build without the mixer, every call does nothing. */
#pragma once

#include "core/path.h"
#include "core/text.h"
#include "platform/audio_voices.h"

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
    Voices voices;
    void *lock; /* guards `voices`, which the device's thread mixes */
} Audio;

/* Opens the audio device, if there is one. `audio` must stay where it is until it is closed. */
void audio_open(Audio *audio, const char *assets, Problems *problems);

/* Stops all sound, and frees what was loaded. */
void audio_close(Audio *audio);

/* Sets the volumes, each from 0 to 1. */
void audio_set_volumes(Audio *audio, double music, double sounds);

/* Plays a sound, loading it the first time. */
void audio_play(Audio *audio, const char *name, SoundStyle style);

/* Loops a tune, unless that one is playing already. "" is silence. So is a tune that is
 * still being downloaded, until a later call finds that it has arrived. */
void audio_play_music(Audio *audio, const char *name);

/* Opens the mixer with no device, for checking files. */
void audio_open_silent(Audio *audio, Problems *problems);

/* Reports a sound file that cannot be decoded. */
void audio_verify_sound(const Audio *audio, const char *path);

/* Reports a music file that cannot be decoded. */
void audio_verify_music(const Audio *audio, const char *path);
