/* The mixer of sound effects, measured on its output. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/maths.h"
#include "platform/audio_voices.h"
#include "support/test.h"

enum { HERTZ = 440, PEAK = 10000, TONE_FRAMES = AUDIO_RATE / 5, STEP_FRAMES = AUDIO_RATE / 20 };

static int16_t output[AUDIO_RATE][2];

/* A whole number of waves. It starts at its peak, so that a cut at either end would be a click. */
static Waveform tone(void) {
    static int16_t samples[TONE_FRAMES][2];
    for (int i = 0; i < TONE_FRAMES; i++)
        samples[i][0] = samples[i][1] =
            (int16_t)(PEAK * maths_cos(2 * PI * HERTZ * i / AUDIO_RATE));
    return (Waveform){samples[0], TONE_FRAMES};
}

static void play_alone(SoundStyle style) {
    Voices voices = {.volume = 1};
    memset(output, 0, sizeof output);
    voices_play(&voices, tone(), style);
    voices_mix(&voices, output[0], AUDIO_RATE);
}

/* Of the left side, from the times at which it rises through zero. */
static double hertz_between(int from, int to) {
    int first = 0, last = 0, waves = -1;
    for (int i = from + 1; i < to; i++) {
        if (output[i - 1][0] >= 0 || output[i][0] < 0) continue;
        if (++waves == 0) first = i;
        last = i;
    }
    return (double)waves * AUDIO_RATE / (last - first);
}

static int peak_between(int from, int to, int side) {
    int peak = 0;
    for (int i = from; i < to; i++) peak = greater_int(peak, abs(output[i][side]));
    return peak;
}

TEST(a_plain_sound_comes_out_as_it_is_and_then_ends) {
    play_alone((SoundStyle){.volume = 1});
    assert_true(memcmp(output, tone().samples, TONE_FRAMES * sizeof *output) == 0);
    assert_int_equal(peak_between(TONE_FRAMES, AUDIO_RATE, 0), 0);
}

TEST(pitch_is_in_semitones_and_changes_the_length) {
    for (int pitch = -24; pitch <= 12; pitch += 3) {
        play_alone((SoundStyle){.volume = 1, .pitch = pitch});
        double ratio = maths_exp2(pitch / 12.0);
        int frames = (int)(TONE_FRAMES / ratio);
        assert_near(hertz_between(0, frames) / HERTZ, ratio, 0.001);
        assert_in_range(peak_between(frames - 400, frames, 0), 0.99 * PEAK, PEAK);
        assert_int_equal(peak_between(frames + 2, AUDIO_RATE, 0), 0);
    }
}

TEST(volume_and_pan_scale_each_side) {
    play_alone((SoundStyle){.volume = 0.5, .pan = 0.6});
    assert_near(peak_between(0, TONE_FRAMES, 0), 0.2 * PEAK, 1);
    assert_near(peak_between(0, TONE_FRAMES, 1), 0.5 * PEAK, 1);
}

TEST(a_loop_speeds_up_and_stops_by_itself_with_no_click) {
    enum { STEPS = 14, PLAYED = (STEPS - 1) * STEP_FRAMES };
    Voices voices = {.volume = 1};
    memset(output, 0, sizeof output);
    for (int step = 0; step < AUDIO_RATE / STEP_FRAMES; step++) {
        bool is_fast = step >= STEPS / 2;
        if (step < STEPS)
            voices_play(&voices, tone(),
                        (SoundStyle){is_fast ? 1 : 0.3, .pitch = 7 * is_fast, .loop = 1});
        voices_mix(&voices, output[(size_t)step * STEP_FRAMES], STEP_FRAMES);
    }
    assert_near(hertz_between(STEP_FRAMES, 7 * STEP_FRAMES), HERTZ, 1);
    assert_near(hertz_between(PLAYED - STEP_FRAMES, PLAYED + STEP_FRAMES), 1.498 * HERTZ, 2);
    assert_in_range(peak_between(0, AUDIO_RATE, 0), 0.99 * PEAK, PEAK);
    assert_true(peak_between(PLAYED + 4 * STEP_FRAMES, AUDIO_RATE, 0) < PEAK / 100);
    assert_true(!voices.items[0].waveform.samples);
    double steepest_wave = PEAK * 2 * PI * 1.5 * HERTZ / AUDIO_RATE;
    for (int i = 0; i < AUDIO_RATE; i++)
        assert_that(abs(output[i][0] - (i ? output[i - 1][0] : 0)) <= steepest_wave + 2,
                    "a click at frame %d", i);
}

TEST(loops_with_different_numbers_sound_together) {
    Voices voices = {.volume = 1};
    memset(output, 0, sizeof output);
    for (int i = 0; i < 6; i++) voices_play(&voices, tone(), (SoundStyle){1, .loop = 1 + i % 2});
    voices_mix(&voices, output[0], AUDIO_RATE);
    assert_near(peak_between(0, AUDIO_RATE, 0), 2 * PEAK, 10);
}

TEST(too_many_sounds_replace_the_oldest_and_clip_without_wrapping) {
    Voices voices = {.volume = 1};
    memset(output, 0, sizeof output);
    voices_play(&voices, tone(), (SoundStyle){.volume = 1, .pan = -1});
    voices_mix(&voices, output[0], 100);
    for (int i = 0; i < MAX_VOICES; i++) voices_play(&voices, tone(), (SoundStyle){1, .pan = 1});
    voices_mix(&voices, output[100], 1000);
    assert_int_equal(peak_between(100, 1100, 0), 0);
    assert_true(output[100][1] == INT16_MAX && output[150][1] == INT16_MIN);
}
