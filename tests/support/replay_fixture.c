#include "support/replay_fixture.h"

#include "replay/recorder.h"

Level *replay_fixture_level(const char *name) {
    Level *level = SKETCH("P                   ", "####################");
    sketch_point(level, "crate", 120, 16);
    sketch_point(level, "walker", 250, 16)->name = "Old Bob";
    sketch_set(level, "speed", strstr(name, "+slower") ? "5" : "10");
    if (strstr(name, "+wall")) sketch_tile(level, 2, 0, '#');
    if (strstr(name, "+drone")) sketch_point(level, "drone", 300, -50);
    if (strstr(name, "+repainted")) sketch_tile(level, 1, 1, '=');
    if (strstr(name, "+renumbered")) level->layers.items[1]->objects.items[2].id = 500;
    level_finish(level);
    return level;
}

static Level *load_level(const void *context, LevelRequest request, Problems *problems) {
    if (text_starts_with(request.name, "yard")) return replay_fixture_level(request.name);
    fail(problems, request.named_at, "no level '%s'", request.name);
    return NULL;
}

void replay_fixture_open(ReplayFixture *fixture, const char *text, const char *settings) {
    fixture->problems = (Problems){0};
    tuning_begin(&fixture->tuning, &TOY_GAME.tuning);
    ShortText copy = text_format("%s", settings);
    for (char *rest = copy.text, *word; (word = text_next_word(&rest));)
        tuning_pin(&fixture->tuning, word, location_in("test", 0), &fixture->problems);
    fixture->setup = (PlaybackSetup){&TOY_GAME, &fixture->tuning, load_level, NULL};
    fixture->file = fopen(test_file("r.replay", text).text, "rb");
    playback_open(&fixture->playback, fixture->setup, fixture->file, "r", &fixture->problems);
}

void replay_fixture_close(ReplayFixture *fixture) {
    playback_close(&fixture->playback);
    fclose(fixture->file);
    problems_clear(&fixture->problems);
}

Outcome replay_fixture_play(const char *text, const char *settings) {
    ReplayFixture fixture;
    replay_fixture_open(&fixture, text, settings);
    const Playback *playback = &fixture.playback;
    PlaybackStatus status;
    while ((status = playback_step(&fixture.playback)) < PLAYBACK_ENDED) continue;
    Outcome outcome = {status,
                       playback->tick,
                       playback->expectations,
                       playback->failures,
                       playback->drift.held,
                       playback->drift.has_drifted,
                       playback->world ? world_hash(playback->world) : 0,
                       fixture.problems};
    fixture.problems = (Problems){0};
    replay_fixture_close(&fixture);
    return outcome;
}

Text replay_fixture_record(const int *buttons) {
    Text recording = {""};
    FILE *file = fmemopen(recording.text, sizeof recording.text, "w");
    Problems problems = {0};
    Tuning tuning = rig_tuning(&TOY_GAME, "");
    Level *level = replay_fixture_level("yard");
    World *world = world_new((WorldSetup){&TOY_GAME, level, &tuning, .players = 1}, &problems);
    Recorder recorder = recorder_begin(file, world, "yard", &tuning);
    for (int tick = 0; buttons[tick / 60] >= 0; tick++) {
        world_tick(world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons[tick / 60]}}, NULL);
        recorder_tick(&recorder, world);
    }
    fclose(file);
    world_free(world);
    level_free(level);
    return recording;
}

Text text_with(const char *text, const char *old, const char *new) {
    Text result;
    const char *at = strstr(text, old);
    assert_that(at, "the text has no '%s'", old);
    snprintf(result.text, sizeof result.text, "%.*s%s%s", (int)(at - text), text, new,
             at + strlen(old));
    return result;
}
