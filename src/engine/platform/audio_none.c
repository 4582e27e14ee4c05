/* In place of audio.c, in a build without SDL2_mixer. */
#include "platform/audio.h"

void audio_open(Audio *audio, const char *assets, Problems *problems) { *audio = (Audio){0}; }
void audio_close(Audio *audio) {}
void audio_set_volumes(Audio *audio, double music, double sounds) {}
void audio_play(Audio *audio, const char *name, SoundStyle style) {}
void audio_play_music(Audio *audio, const char *name) {}
void audio_open_silent(Audio *audio, Problems *problems) { *audio = (Audio){0}; }
void audio_verify_sound(const Audio *audio, const char *path) {}
void audio_verify_music(const Audio *audio, const char *path) {}
