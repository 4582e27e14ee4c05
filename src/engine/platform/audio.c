#include "platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <string.h>

#include "platform/host.h"

enum { FRAME_BYTES = 2 * sizeof(int16_t), FADE_MILLISECONDS = 400 };

/* A browser mixes between frames, on the same thread, so its buffer must outlast a frame. */
enum { BUFFER_SAMPLES = IN_BROWSER ? 1024 : 512 };

/* SDL2_mixer calls this with the music that it has mixed. */
static void add_sounds(void *context, Uint8 *stream, int size) {
    Audio *audio = context;
    SDL_LockMutex(audio->lock);
    voices_mix(&audio->voices, (void *)stream, size / FRAME_BYTES);
    SDL_UnlockMutex(audio->lock);
}

void audio_open(Audio *audio, const char *assets, Problems *problems) {
    *audio = (Audio){.assets = path_join("", assets), .problems = problems, .voices.volume = 1};
    /* The voices take the mix to be 16-bit stereo. With no changes allowed it is, and SDL converts
     * it for the device. */
    const int stereo = 2, allowed_changes = 0;
    audio->is_open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                     Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_S16SYS, stereo, BUFFER_SAMPLES, NULL,
                                         allowed_changes) == 0;
    if (!audio->is_open) return;
    audio->lock = SDL_CreateMutex();
    Mix_SetPostMix(add_sounds, audio);
}

void audio_open_silent(Audio *audio, Problems *problems) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* no event loop would see a Ctrl-C */
    audio_open(audio, "", problems);
    if (!audio->is_open) fail(problems, NO_LOCATION, "cannot check sounds: %s", SDL_GetError());
}

void audio_close(Audio *audio) {
    if (!audio->is_open) return;
    audio_play_music(audio, "");
    Mix_SetPostMix(NULL, NULL);
    SDL_DestroyMutex(audio->lock);
    for (int i = 0; i < audio->sounds.count; i++) Mix_FreeChunk(audio->sounds.items[i].chunk);
    arena_free(&audio->arena);
    Mix_CloseAudio();
    Mix_Quit();
}

void audio_set_volumes(Audio *audio, double music, double sounds) {
    if (!audio->is_open) return;
    /* Squared, so that equal steps sound about equal. */
    Mix_VolumeMusic((int)(music * music * MIX_MAX_VOLUME));
    SDL_LockMutex(audio->lock);
    audio->voices.volume = sounds * sounds;
    SDL_UnlockMutex(audio->lock);
}

/* The file is opened and closed here, since Mix_LoadWAV of SDL2_mixer 2.6 leaves it open when it
 * cannot tell the format. */
static Mix_Chunk *load_sound(const Audio *audio, const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    Mix_Chunk *chunk = file ? Mix_LoadWAV_RW(file, SDL_FALSE) : NULL;
    if (!chunk) fail(audio->problems, location_in(path, 0), "cannot play it: %s", Mix_GetError());
    if (file) SDL_RWclose(file);
    return chunk;
}

static Mix_Music *load_tune(const Audio *audio, const char *path) {
    Mix_Music *music = Mix_LoadMUS(path);
    if (!music) fail(audio->problems, location_in(path, 0), "cannot play it: %s", Mix_GetError());
    return music;
}

void audio_verify_sound(const Audio *audio, const char *path) {
    if (audio->is_open) Mix_FreeChunk(load_sound(audio, path));
}

void audio_verify_music(const Audio *audio, const char *path) {
    if (audio->is_open) Mix_FreeMusic(load_tune(audio, path));
}

static Mix_Chunk *chunk_named(Audio *audio, const char *name) {
    for (int i = 0; i < audio->sounds.count; i++)
        if (strcmp(audio->sounds.items[i].name, name) == 0) return audio->sounds.items[i].chunk;
    Path path = path_join(audio->assets.text, text_format("sounds/%s.wav", name).text);
    if (host_is_downloading(path.text)) return NULL;
    Sound sound = {arena_text(&audio->arena, name), load_sound(audio, path.text)};
    return (*LIST_PUSH(&audio->arena, &audio->sounds) = sound).chunk;
}

void audio_play(Audio *audio, const char *name, SoundStyle style) {
    Mix_Chunk *chunk = audio->is_open && *name ? chunk_named(audio, name) : NULL;
    if (!chunk) return;
    Waveform waveform = {(const void *)chunk->abuf, (int)(chunk->alen / FRAME_BYTES)};
    SDL_LockMutex(audio->lock);
    voices_play(&audio->voices, waveform, style);
    SDL_UnlockMutex(audio->lock);
}

void audio_play_music(Audio *audio, const char *name) {
    if (!audio->is_open || strcmp(audio->tune.text, name) == 0) return;
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    Path path = path_join(audio->assets.text, text_format("music/%s.ogg", name).text);
    if (host_is_downloading(path.text)) name = "";
    audio->tune = text_format("%s", name);
    audio->music = *name ? load_tune(audio, path.text) : NULL;
    if (audio->music) Mix_FadeInMusic(audio->music, -1, FADE_MILLISECONDS);
}
