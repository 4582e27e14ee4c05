#include "server_fixture.h"

#include <enet/enet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "config.h"
#include "content/tiled/tiled.h"
#include "content/tuning/upgrades.h"
#include "content/worlds/map_loader.h"
#include "sim/snapshot.h"

#define LONGEST_MATCH                                                                              \
    "7200" /* ticks, so that a server stops by itself whatever becomes of the test */
static const double STEP_SECONDS = 0.002;
enum { MOST_ARGUMENTS = 40 };

static TestServer *current_fixture;

static void require(bool is_so, const char *what) {
    if (is_so) return;
    fprintf(stderr, "the test server could not %s\n", what);
    exit(2);
}

static double real_time(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* ---- Files ---- */

Path test_server_path(const TestServer *fixture, const char *name) {
    return path_join(fixture->folder.text, name);
}

static FILE *create(const TestServer *fixture, const char *name) {
    FILE *file = fopen(test_server_path(fixture, name).text, "w");
    require(file, "write a file");
    return file;
}

void test_server_write(const TestServer *fixture, const char *name, const char *text) {
    FILE *file = create(fixture, name);
    fputs(text, file);
    fclose(file);
}

void test_server_write_level(const TestServer *fixture, const char *name, const char *objects) {
    FILE *file = create(fixture, name);
    fprintf(file,
            "<map width='150' height='17' tilewidth='16' tileheight='16'><objectgroup>"
            "<object id='1' type='solid' y='256' width='2400' height='16'/>"
            "<object id='2' type='player' x='100' y='256'/>%s</objectgroup></map>",
            objects ? objects : "");
    fclose(file);
}

const char *test_server_read(TestServer *fixture, const char *name) {
    FILE *file = fopen(test_server_path(fixture, name).text, "r");
    fixture->text[file ? fread(fixture->text, 1, sizeof fixture->text - 1, file) : 0] = '\0';
    if (file) fclose(file);
    return fixture->text;
}

static Level *load_level(void *fixture, const char *name, Problems *problems) {
    return tiled_load(
        test_server_path(fixture, text_is(name, "next.tmx") ? "next.tmx" : "level.tmx").text,
        NO_LOCATION, problems);
}

static Level *load_room(const void *context, LevelRequest request, Problems *problems) {
    return map_loader_load(
        &(MapLoader){"player"},
        path_beside(request.named_at.file ? request.named_at.file : "", request.name).text,
        request.world, request.named_at, problems);
}

static Level *find_room(void *context, const char *world, const char *name, Problems *problems) {
    const TestServer *fixture = context;
    return load_room(NULL, (LevelRequest){text_format("%s:%s", fixture->setup.address, name).text},
                     problems);
}

/* ---- Processes ---- */

static int start_child(TestServer *fixture, const char *const *given) {
    const char *program = getenv("GAME_PROGRAM"),
               *arguments[MOST_ARGUMENTS] = {program ? program : "build/" GAME_NAME};
    int count = 1, child = fixture->child_count++;
    for (; *given; given++) arguments[count++] = *given;
    ShortText settings = text_format("%s", fixture->setup.settings);
    for (char *rest = settings.text, *setting; (setting = text_next_word(&rest));) {
        arguments[count++] = "--set";
        arguments[count++] = setting;
    }
    FILE *log = create(fixture, text_format("log%d", child).text);
    require((fixture->children[child] = fork()) >= 0, "start a process");
    if (fixture->children[child] == 0) {
        dup2(fileno(log), STDOUT_FILENO);
        dup2(fileno(log), STDERR_FILENO);
        execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    fclose(log);
    return child;
}

int test_server_spawn(TestServer *fixture, const char *input) {
    ShortText name = text_format("input%d.replay", fixture->child_count),
              where = text_format("127.0.0.1:%d", fixture->relay.port);
    Path path = test_server_path(fixture, name.text);
    test_server_write(fixture, name.text, input);
    return start_child(fixture, (const char *[]){"join", where.text, "--code", TEST_SERVER_CODE,
                                                 "--headless", "--input", path.text, "--level",
                                                 fixture->folder.text, NULL});
}

int test_server_wait(TestServer *fixture, int child, double most_seconds) {
    int status;
    for (double end = fixture->now + most_seconds;
         waitpid(fixture->children[child], &status, WNOHANG) <= 0; test_server_run(fixture, 0.01))
        if (fixture->now > end) return -1;
    fixture->children[child] = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128;
}

void test_server_kill(TestServer *fixture, int child) {
    if (fixture->children[child] <= 0) return;
    kill(fixture->children[child], SIGKILL);
    waitpid(fixture->children[child], NULL, 0);
    fixture->children[child] = 0;
}

/* ---- The server ---- */

static void log_line(void *fixture, const char *text) {
    fprintf(((TestServer *)fixture)->log, "%s\n", text);
    fflush(((TestServer *)fixture)->log);
}

static int serve_here(TestServer *fixture) {
    Problems problems = {0};
    fixture->child_count = 1;
    fixture->log = create(fixture, "log0");
    fixture->recording = create(fixture, "match.replay");
    fixture->link = link_listen("127.0.0.1", 0, TEST_SERVER_CODE, &problems);
    require(fixture->link, "listen");
    fixture->server = server_new((ServerSetup){&GAME,
                                               &fixture->tuning.values,
                                               fixture->link,
                                               fixture->recording,
                                               &fixture->default_tuning,
                                               log_line,
                                               NULL,
                                               fixture,
                                               {load_room}});
    const char *address = fixture->setup.address;
    Level *level = address ? load_room(NULL, (LevelRequest){address}, &problems)
                           : load_level(fixture, "", &problems);
    require(server_start_level(fixture->server, level, address ? address : "level.tmx",
                               fixture->now, &problems),
            "start its level");
    return link_port(fixture->link);
}

static int serve_in_a_process(TestServer *fixture) {
    Path level = test_server_path(fixture, "level.tmx"),
         recording = test_server_path(fixture, "match.replay");
    start_child(fixture, (const char *[]){"serve", level.text, "--bind", "127.0.0.1", "--port", "0",
                                          "--code", TEST_SERVER_CODE, "--ticks", LONGEST_MATCH,
                                          "--record", recording.text, NULL});
    for (int tries = 0; !strstr(test_server_read(fixture, "log0"), "with the code"); tries++) {
        require(tries < 3000, text_format("start the server: %.300s", fixture->text).text);
        usleep(10000);
    }
    fixture->now = real_time();
    return (int)strtol(fixture->text + strlen("serving on port "), NULL, 10);
}

const char *test_server_stop(TestServer *fixture) {
    if (fixture->server) {
        ShortText last =
            text_format("state %016llx", (unsigned long long)world_hash(fixture->server->world));
        server_free(fixture->server, DISCONNECT_CLOSED);
        fixture->server = NULL;
        log_line(fixture, last.text);
        fclose(fixture->recording);
        fclose(fixture->log);
        test_server_run(fixture, 1);
    } else if (fixture->children[0]) {
        kill(fixture->children[0], SIGTERM);
        require(test_server_wait(fixture, 0, 20) == 0, "stop the server cleanly");
    }
    return test_server_read(fixture, "log0");
}

int test_server_count(TestServer *fixture, int player, const char *what) {
    test_server_read(fixture, "log0");
    for (char *line = strtok(fixture->text, "\n"); line; line = strtok(NULL, "\n")) {
        const char *found = text_starts_with(line, text_format("player %d ", player).text)
                                ? strstr(line, text_format(" %s", what).text)
                                : NULL;
        if (!found) continue;
        while (found[-1] != ' ') found--;
        return (int)strtol(found, NULL, 10);
    }
    return 0;
}

/* ---- Bots ---- */

Bot *test_server_connect(TestServer *fixture, const char *code, const Tuning *tuning) {
    Bot *bot = &fixture->bots[fixture->bot_count++];
    bot->link = link_connect("127.0.0.1", fixture->relay.port, code, &(Problems){0});
    require(bot->link, "dial");
    bot->client = client_new(
        (ClientSetup){&GAME, tuning, bot->link, load_level, fixture, .find_room = find_room},
        fixture->now);
    return bot;
}

Bot *test_server_join(TestServer *fixture) {
    Bot *bot = test_server_connect(fixture, TEST_SERVER_CODE, &fixture->tuning.values);
    for (int tries = 0; bot->ticks == 0 && bot->client->state != CLIENT_FAILED && tries < 3000;
         tries++)
        test_server_run(fixture, 0.01);
    return bot;
}

/* The bot does not wait for the server to answer, since the relay runs in this process and could
 * not forward the answer meanwhile. */
void test_server_leave(Bot *bot) {
    if (bot->link) link_drop(bot->link, 0);
    link_close(bot->link);
    client_free(bot->client);
    *bot = (Bot){0};
}

static void run_bot(Bot *bot, double now) {
    client_receive(bot->client, now);
    for (; client_is_due(bot->client); bot->ticks++) {
        if (bot->before_tick) bot->before_tick(bot);
        client_tick(bot->client, (Input){(uint16_t)bot->buttons});
        if (bot->after_tick) bot->after_tick(bot);
    }
    if (bot->before_sending) bot->before_sending(bot);
    client_send(bot->client);
}

static void run_server(TestServer *fixture) {
    server_update(fixture->server, fixture->now, MAX_TICKS);
    Problems problems = {0};
    if (server_is_level_over(fixture->server))
        require(server_start_level(fixture->server, load_level(fixture, "next.tmx", &problems),
                                   "next.tmx", fixture->now, &problems),
                "go on");
}

/* ENet's clock is `enet_seconds` while it is held, and otherwise runs on from there. */
static double enet_seconds, enet_set_at;
static bool is_enet_clock_held;

/* Replaces the library's own function, whose clock cannot be stopped. On a busy machine that would
 * run ahead of the fake time, and ENet would send again or give up at random. */
enet_uint32 enet_time_get(void) {
    double since = is_enet_clock_held ? 0 : real_time() - enet_set_at;
    return (enet_uint32)(uint64_t)(1000 * (enet_seconds + since));
}

static void set_enet_clock(const TestServer *fixture, bool is_held) {
    if (fixture->setup.is_in_real_time) return;
    enet_seconds = fixture->now;
    enet_set_at = real_time();
    is_enet_clock_held = is_held;
}

void test_server_run(TestServer *fixture, double seconds) {
    for (double end = fixture->now + seconds; fixture->now < end;) {
        if (fixture->setup.is_in_real_time) usleep(1000);
        fixture->now = fixture->setup.is_in_real_time ? real_time() : fixture->now + STEP_SECONDS;
        set_enet_clock(fixture, true);
        relay_pump(&fixture->relay, fixture->now);
        if (fixture->server) run_server(fixture);
        else link_poll(fixture->link, fixture->now, &(LinkEvent){0});
        for (Bot *bot = fixture->bots; bot < fixture->bots + fixture->bot_count; bot++)
            if (bot->client) run_bot(bot, fixture->now);
    }
    set_enet_clock(fixture, false);
}

/* ---- Opening and closing ---- */

static void remove_file(void *context, const char *path) { remove(path); }

void test_server_close(TestServer *fixture) {
    if (!fixture) return;
    current_fixture = NULL;
    is_enet_clock_held = false; /* a test may have failed in test_server_run */
    for (int i = 0; i < fixture->child_count; i++) test_server_kill(fixture, i);
    for (int i = 0; i < fixture->bot_count; i++) test_server_leave(&fixture->bots[i]);
    if (fixture->server) test_server_stop(fixture);
    for (int peer = 0; peer < MAX_PEERS; peer++) link_drop(fixture->link, peer);
    link_close(fixture->link);
    relay_close(&fixture->relay);
    os_each_file(fixture->folder.text, remove_file, NULL, &(Problems){0});
    rmdir(fixture->folder.text);
    free(fixture);
}

/* Closes a fixture that a failed test left open. */
static void close_abandoned(void) { test_server_close(current_fixture); }

static void read_tuning(TestServer *fixture) {
    Problems problems = {0};
    tuning_begin(&fixture->tuning, &GAME.tuning);
    tuning_read(&fixture->tuning, "assets/tuning.ini", &problems);
    tuning_read(&fixture->tuning, "assets/shots.ini", &problems);
    static Upgrades upgrades; /* a server in a process has these, and a client must have the same */
    Tuning *tuning = &fixture->tuning.values;
    upgrades_read(&upgrades, "assets/" UPGRADES_FILE, &GAME.tuning, tuning, false, &problems);
    tuning->upgrades = &upgrades;
    tuning->upgrades_hash = upgrades_hash(&upgrades);
    fixture->default_tuning = fixture->tuning.values;
    ShortText settings = text_format("%s", fixture->setup.settings);
    for (char *rest = settings.text, *setting; (setting = text_next_word(&rest));)
        tuning_pin(&fixture->tuning, setting, location_in("settings", 0), &problems);
    require(problems.errors == 0, "read the tuning");
}

TestServer *test_server_open(TestServerSetup setup) {
    static bool is_registered;
    if (!is_registered) atexit(close_abandoned);
    is_registered = true;
    close_abandoned();
    TestServer *fixture = current_fixture = calloc(1, sizeof *fixture);
    const char *temporary = getenv("TMPDIR");
    fixture->setup = setup;
    fixture->setup.settings = setup.settings ? setup.settings : "";
    fixture->now = 1;
    fixture->relay.socket = -1;
    fixture->folder = path_join(temporary ? temporary : "/tmp", "test-server-XXXXXX");
    require(mkdtemp(fixture->folder.text), "make a folder");
    test_server_write_level(fixture, "level.tmx", setup.objects);
    read_tuning(fixture);
    fixture->relay =
        relay_open(setup.is_in_real_time ? serve_in_a_process(fixture) : serve_here(fixture),
                   setup.conditions);
    return fixture;
}
