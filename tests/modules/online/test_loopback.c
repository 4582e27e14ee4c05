/* A server and a client play the toy game over UDP on 127.0.0.1, on a fake clock. */
#include "online/client/client.h"
#include "online/server/server.h"
#include "support/rig.h"
#include "support/toy_game.h"

static const double STEP_SECONDS = 0.004;

typedef struct Loopback {
    Tuning tuning;
    Link *server_link, *client_link;
    Server *server;
    Client *client;
    double now;
} Loopback;

static Level *make_level(void *context, const char *name, Problems *problems) {
    Level *level = sketch_flat(100, 10, '#');
    sketch_point(level, "player", 40, 144);
    level_finish(level);
    return level;
}

/* The server's join code is always "right". The client tries `code`. */
static void open_loopback(Loopback *game, const char *code) {
    Problems problems = {0};
    *game = (Loopback){rig_tuning(&TOY_GAME, "")};
    game->server_link = link_listen("127.0.0.1", 0, "right", &problems);
    assert_no_problems(&problems);
    game->server = server_new((ServerSetup){&TOY_GAME, &game->tuning, game->server_link});
    assert_true(server_start_level(game->server, make_level(NULL, "", NULL), "", 0, &problems));
    game->client_link = link_connect("127.0.0.1", link_port(game->server_link), code, &problems);
    assert_no_problems(&problems);
    game->client =
        client_new((ClientSetup){&TOY_GAME, &game->tuning, game->client_link, make_level}, 0);
}

static void run(Loopback *game, double seconds, uint16_t buttons) {
    for (double end = game->now + seconds; game->now < end;) {
        game->now += STEP_SECONDS;
        server_update(game->server, game->now, MAX_TICKS);
        client_receive(game->client, game->now);
        while (client_is_due(game->client)) client_tick(game->client, (Input){buttons});
        client_send(game->client);
    }
}

static void close_loopback(Loopback *game) {
    link_drop(game->client_link, 0);
    client_free(game->client);
    link_close(game->client_link);
    server_free(game->server, DISCONNECT_CLOSED);
    link_close(game->server_link);
}

TEST(a_clients_input_moves_its_player_on_the_server_to_where_it_predicted) {
    Loopback game;
    open_loopback(&game, "right");
    run(&game, 2, 0);
    assert_int_equal(game.client->state, CLIENT_PLAYING);
    run(&game, 1, BUTTON_RIGHT);
    run(&game, 2, 0);
    double served = game.server->world->entities[0].body.position.x;
    assert_true(served > 60);
    assert_near(client_view(game.client)->entities[0].body.position.x, served, 0);
    close_loopback(&game);
}

TEST(a_client_with_the_wrong_code_is_refused_and_gets_no_player) {
    Loopback game;
    open_loopback(&game, "wrong");
    run(&game, 2, 0);
    assert_problem(&game.client->problems, "the join code is wrong");
    assert_int_equal(world_players(game.server->world), 0);
    close_loopback(&game);
}
