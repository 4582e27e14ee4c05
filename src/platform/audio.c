#include "platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <string.h>

#include "core/maths.h"

enum { RATE = 44100, BUFFER_SAMPLES = 512, CHANNELS = 24, FADE_MILLISECONDS = 400 };

void audio_open(Audio *audio, const char *assets, Problems *problems) {
    *audio = (Audio){.assets = path_join("", assets), .problems = problems};
    audio->is_open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                     Mix_OpenAudio(RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES) == 0;
    if (audio->is_open) Mix_AllocateChannels(CHANNELS);
}

void audio_close(Audio *audio) {
    if (!audio->is_open) return;
    audio_play_tune(audio, "");
    for (int i = 0; i < audio->sounds.count; i++) Mix_FreeChunk(audio->sounds.items[i].chunk);
    arena_free(&audio->arena);
    Mix_CloseAudio();
    Mix_Quit();
}

void audio_set_volumes(const Audio *audio, double music, double sounds) {
    if (!audio->is_open) return;
    /* Squared, so that equal steps sound about equal. */
    Mix_VolumeMusic((int)(music * music * MIX_MAX_VOLUME));
    Mix_Volume(-1, (int)(sounds * sounds * MIX_MAX_VOLUME));
}

static Mix_Chunk *chunk_named(Audio *audio, const char *name) {
    for (int i = 0; i < audio->sounds.count; i++)
        if (strcmp(audio->sounds.items[i].name, name) == 0) return audio->sounds.items[i].chunk;
    Path path = path_join(audio->assets.text, words("sounds/%s.wav", name).text);
    Sound sound = {arena_text(&audio->arena, name), Mix_LoadWAV(path.text)};
    if (!sound.chunk)
        fail(audio->problems, place_in(path.text, 0), "cannot play it: %s", Mix_GetError());
    return (*LIST_PUSH(&audio->arena, &audio->sounds) = sound).chunk;
}

void audio_play(Audio *audio, const char *name, double pan) {
    Mix_Chunk *chunk = audio->is_open && *name ? chunk_named(audio, name) : NULL;
    if (!chunk) return;
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0) channel = Mix_GroupOldest(-1);
    if (channel < 0) return;
    Mix_HaltChannel(channel); /* which clears its panning */
    Mix_SetPanning(channel, (Uint8)(255 * clamp(1 - pan, 0, 1)),
                   (Uint8)(255 * clamp(1 + pan, 0, 1)));
    Mix_PlayChannel(channel, chunk, 0);
}

void audio_play_tune(Audio *audio, const char *name) {
    if (!audio->is_open || strcmp(audio->tune.text, name) == 0) return;
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    audio->tune = words("%s", name);
    Path path = path_join(audio->assets.text, words("music/%s.ogg", name).text);
    audio->music = *name ? Mix_LoadMUS(path.text) : NULL;
    if (audio->music) Mix_FadeInMusic(audio->music, -1, FADE_MILLISECONDS);
    else if (*name)
        fail(audio->problems, place_in(path.text, 0), "cannot play it: %s", Mix_GetError());
}
