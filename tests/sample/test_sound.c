/* The sample's effects.ini and sounds, as they come out of the mixer while a level is played. */
#include "support/console.h"

#if HAS_MIXER
#include <SDL_mixer.h>

enum { FRAME_SAMPLES = AUDIO_RATE / 60 };

/* A floor at y = 400, with the player at x = 100. The test mixes, in place of the device. */
static Console *open_level(const char *objects) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Console *console = console_open("sound");
    assert_true(console->shell->audio.is_open);
    Mix_SetPostMix(NULL, NULL);
    char map[2048];
    snprintf(map, sizeof map,
             "<map width='300' height='26' tilewidth='16' tileheight='16'><objectgroup>"
             "<object type='solid' y='400' width='4800' height='16'/>"
             "<object type='player' x='100' y='400'/>%s</objectgroup></map>",
             objects);
    console_write(console, "level.tmx", map);
    console_plug_in(console);
    assert_true(console_start_level(console, console_path(console, "level.tmx").text));
    play_show_level_screen(console->shell);
    console->shell->audio.voices = (Voices){.volume = 1};
    return console;
}

/* Plays this many frames, and returns the root mean square of their sound. */
static double listen(Console *console, int frames, unsigned buttons) {
    double energy = 0;
    console_hold(console, buttons);
    for (int frame = 0; frame < frames; frame++) {
        int16_t samples[2 * FRAME_SAMPLES] = {0};
        console_wait(console, 1);
        voices_mix(&console->shell->audio.voices, samples, FRAME_SAMPLES);
        for (int i = 0; i < COUNT_OF(samples); i++) energy += (double)samples[i] * samples[i];
    }
    return sqrt(energy / (2.0 * frames * FRAME_SAMPLES));
}

/* The voice that played this sound most lately, or NULL if none is playing it. */
static const Voice *voice_of(const Console *console, const char *name) {
    const Audio *audio = &console->shell->audio;
    const Voice *newest = NULL;
    for (int i = 0; i < audio->sounds.count; i++) {
        if (!text_is(audio->sounds.items[i].name, name)) continue;
        const Mix_Chunk *chunk = audio->sounds.items[i].chunk;
        for (const Voice *voice = audio->voices.items; voice < audio->voices.items + MAX_VOICES;
             voice++)
            if (voice->waveform.samples == (const void *)chunk->abuf &&
                (!newest || voice->age < newest->age))
                newest = voice;
    }
    return newest;
}

/* Holds the buttons until that sound starts. */
static Voice next_voice(Console *console, const char *name, unsigned buttons) {
    for (int frame = 0; frame < 600; frame++) {
        listen(console, 1, buttons);
        const Voice *voice = voice_of(console, name);
        if (voice && voice->age == FRAME_SAMPLES) return *voice;
    }
    fail_msg("%s was never played", name);
}

static double semitones(Voice voice) { return 12 * log2(voice.step); }

TEST(the_roll_rumbles_higher_and_louder_with_speed_and_not_in_the_air_or_on_pause) {
    const unsigned roll = BUTTON_RIGHT | BUTTON_DASH;
    Console *console =
        open_level("<object type='flywheels' x='900' y='392' width='32' height='8'/>");
    listen(console, 45, roll);
    double slow = listen(console, 30, roll), slow_pitch = semitones(*voice_of(console, "rolled"));
    listen(console, 14, roll | BUTTON_JUMP);
    assert_true(listen(console, 15, roll | BUTTON_JUMP) < slow / 100);
    while (console_body(console, 0)->position.x < 1300) listen(console, 1, roll);
    double fast = listen(console, 30, roll);
    assert_in_range(fast / slow, 1.7, 2.4);
    assert_near(semitones(*voice_of(console, "rolled")) - slow_pitch, 10.2, 0.1);
    play_pause(console->shell);
    listen(console, 20, 0);
    assert_true(listen(console, 30, 0) == 0);
    console_close(console);
}

TEST(the_rumble_has_no_step_at_its_seam) {
    Console *console = open_level("");
    Waveform loop = next_voice(console, "rolled", BUTTON_RIGHT | BUTTON_DASH).waveform;
    const int16_t(*frames)[2] = (const void *)loop.samples;
    int seam = abs(frames[0][0] - frames[loop.frame_count - 1][0]), larger = 0;
    for (int i = 1; i < loop.frame_count; i++)
        larger += abs(frames[i][0] - frames[i - 1][0]) >= seam;
    assert_that(larger > loop.frame_count / 100, "only %d steps are as large as the seam", larger);
    console_close(console);
}

#define COIN(x) "<object type='coin' x='" #x "' y='400'/>"

TEST(a_run_of_coins_climbs_a_scale_and_starts_again_after_a_gap) {
    static const double NOTES[] = {0, 2, 5, 7, 9, 12, 14, 17, 17, 0};
    Console *console = open_level(COIN(130) COIN(160) COIN(190) COIN(220) COIN(250) COIN(280)
                                      COIN(310) COIN(340) COIN(370) COIN(600));
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        assert_near(semitones(next_voice(console, "collected", BUTTON_RIGHT)), NOTES[i], 1e-6);
    console_close(console);
}

TEST(shots_vary_in_pitch_within_their_spread) {
    Console *console = open_level("");
    double lowest = 0, highest = 0;
    for (int i = 0; i < 30; i++) {
        double pitch = semitones(next_voice(console, "fired", BUTTON_FIRE));
        lowest = lesser(lowest, pitch);
        highest = greater(highest, pitch);
    }
    assert_in_range(lowest, -1, -0.5);
    assert_in_range(highest, 0.5, 1);
    console_close(console);
}

static Voice first_voice(const char *objects, const char *name, unsigned buttons) {
    Console *console = open_level(objects);
    Voice voice = next_voice(console, name, buttons);
    console_close(console);
    return voice;
}

static double loudness(Voice voice) { return greater(voice.gains[0], voice.gains[1]); }

#define WHEELS "<object type='flywheels' x='200' y='392' width='32' height='8'/>"
#define WALL "<object type='solid' x='300' y='300' width='16' height='100'/>"
#define WALKER "<object type='walker' x='300' y='400'/>"
#define CRATE(y, mass)                                                                             \
    "<object type='crate' x='200' y='" #y "'><properties><property name='mass' value='" #mass      \
    "'/></properties></object>"

TEST(bounces_bowling_and_falling_bodies_sound_by_their_strength) {
    const unsigned roll = BUTTON_RIGHT | BUTTON_DASH;
    assert_true(loudness(first_voice(WHEELS WALL, "bounced", roll)) >
                1.4 * loudness(first_voice(WALL, "bounced", roll)));
    assert_true(loudness(first_voice(WHEELS WALKER, "bowled", roll)) >
                1.4 * loudness(first_voice(WALKER, "bowled", roll)));
    Voice low = first_voice(CRATE(390, 1), "thudded", BUTTON_UP),
          high = first_voice(CRATE(320, 1), "thudded", BUTTON_UP),
          heavy = first_voice(CRATE(320, 6), "thudded", BUTTON_UP);
    assert_true(loudness(high) > 2 * loudness(low) && loudness(heavy) > 2 * loudness(high));
    assert_true(semitones(heavy) < semitones(low) - 3);
}

TEST(the_owl_brings_its_own_music_and_a_restart_takes_it_away) {
    Console *console = open_level("");
    assert_true(console_start_level(console, "assets/levels/roost.tmx"));
    assert_string_equal(console->shell->play.music.text, "ruin");
    World *world = play_world(console->shell);
    entity_place(world, world_player(world, 0), vec(600, 272));
    listen(console, 10, BUTTON_UP);
    assert_string_equal(console->shell->play.music.text, "");
    next_voice(console, "owl_roared", BUTTON_UP);
    assert_string_equal(console->shell->play.music.text, "boss");
    play_restart(console->shell);
    listen(console, 90, 0);
    assert_string_equal(console->shell->play.music.text, "ruin");
    console_close(console);
}
#endif
