/* Rooms and the lasting state, online. */
#include "content/worlds/map_loader.h"
#include "game/entities/player.h"
#include "replay/playback.h"
#include "server_fixture.h"
#include "sim/snapshot.h"
#include "support/test.h"

/* Five rooms in a row: an ability, a key, a save point, a door, and spikes. */
static Path write_world(void) {
    static const char *const OBJECTS[] = {
        "<object type='player' x='20' y='144'/><object id='1' type='ability' x='100' y='144'/>",
        "<object id='1' type='key' x='80' y='144'/><object id='2' type='coin' x='50' y='144'/>",
        "<object id='1' type='save_point' x='80' y='144'/>",
        "<object id='1' type='door' x='80' y='144'/>",
        "<object type='hazard' x='100' y='140' width='16' height='4'/>"};
    for (int i = 0; i < COUNT_OF(OBJECTS); i++)
        test_file(
            text_format("r_%d_0.tmx", i).text,
            text_format(
                "<map width='10' height='10' tilewidth='16' tileheight='16'><objectgroup>"
                "<object type='solid' y='144' width='160' height='16'/>%s</objectgroup></map>",
                OBJECTS[i])
                .text);
    return os_real_path(
        test_file("w.world",
                  "{\"patterns\": [{\"regexp\": \"r_(\\\\d)_(\\\\d)\", \"multiplierX\": 160}]}")
            .text);
}

static Level *load(const void *context, LevelRequest request, Problems *problems) {
    return map_loader_load(&(MapLoader){"player"}, request.name, request.world, request.named_at,
                           problems);
}

static bool is_in(const World *world, const char *room) {
    return text_is(path_stem(world->level->path).text, room);
}

static void run_until_in(TestServer *fixture, const char *room) {
    for (int i = 0; i < 1000 && !is_in(fixture->server->world, room); i++)
        test_server_run(fixture, 0.02);
    assert_that(is_in(fixture->server->world, room), "it never got to %s", room);
}

static void assert_recording_gives(TestServer *fixture, uint64_t hash) {
    Problems problems = {0};
    Playback playback;
    FILE *file = fopen(test_server_path(fixture, "match.replay").text, "rb");
    playback_open(&playback, (PlaybackSetup){&GAME, &fixture->tuning, load}, file, "match",
                  &problems);
    while (playback_step(&playback) < PLAYBACK_ENDED) continue;
    assert_no_problems(&problems);
    assert_true(playback.worlds == 6 && world_hash(playback.world) == hash);
    playback_close(&playback);
    fclose(file);
}

TEST(a_party_goes_through_five_rooms_a_save_a_death_and_a_load_and_the_recording_agrees) {
    Path world = write_world();
    TestServer *fixture =
        test_server_open((TestServerSetup){.conditions = {0.04, 0.01, 0.03},
                                           .settings = "player.locked=dash world.on_death=save",
                                           .address = world.text});
    Bot *first = test_server_join(fixture), *second = test_server_join(fixture);
    first->buttons = BUTTON_RIGHT;
    run_until_in(fixture, "r_3_0");
    test_server_run(fixture, 1.1);
    const Lasting *seen = world_lasting(client_view(second->client));
    assert_true(seen->keys == 0 &&
                seen->abilities[MOVE_DASH]); /* changed in this room, and before */
    second->buttons = BUTTON_RIGHT;
    run_until_in(fixture, "r_4_0");
    run_until_in(fixture, "r_2_0");
    first->buttons = second->buttons = 0;
    test_server_run(fixture, 1.5);

    Bot *late = test_server_join(fixture);
    test_server_run(fixture, 1);
    Server *server = fixture->server;
    assert_true(player_belongings(bot_player(first))->coins == 1);
    for (Bot *bot = first; bot <= late; bot++) {
        const ClientWorld *own = bot->client->world;
        seen = world_lasting(bot_world(bot));
        assert_true(is_in(bot_world(bot), "r_2_0") && seen->keys == 1 &&
                    seen->abilities[MOVE_DASH]);
        assert_true(vec_is_same(bot_player(bot)->body.position,
                                server->world->entities[own->slot].body.position));
    }
    uint64_t hash = world_hash(server->world);
    test_server_stop(fixture);
    assert_recording_gives(fixture, hash);
    test_server_close(fixture);
}
