#include "venue.h"

#include <enet/enet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "config.h"
#include "content/tiled/tiled.h"
#include "sim/snapshot.h"

#define LONGEST_MATCH                                                                              \
    "7200" /* ticks, so that a server stops by itself whatever becomes of the test */
static const double STEP_SECONDS = 0.002;
enum { MOST_ARGUMENTS = 40 };

static Venue *open_venue;

static void require(bool is_so, const char *what) {
    if (is_so) return;
    fprintf(stderr, "the test's venue could not %s\n", what);
    exit(2);
}

static double real_time(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* ---- Files ---- */

Path venue_path(const Venue *venue, const char *name) {
    return path_join(venue->folder.text, name);
}

static FILE *create(const Venue *venue, const char *name) {
    FILE *file = fopen(venue_path(venue, name).text, "w");
    require(file, "write a file");
    return file;
}

void venue_write(const Venue *venue, const char *name, const char *text) {
    FILE *file = create(venue, name);
    fputs(text, file);
    fclose(file);
}

void venue_write_level(const Venue *venue, const char *name, const char *objects) {
    FILE *file = create(venue, name);
    fprintf(file,
            "<map width='150' height='17' tilewidth='16' tileheight='16'><objectgroup>"
            "<object id='1' type='solid' y='256' width='2400' height='16'/>"
            "<object id='2' type='player' x='100' y='256'/>%s</objectgroup></map>",
            objects ? objects : "");
    fclose(file);
}

const char *venue_read(Venue *venue, const char *name) {
    FILE *file = fopen(venue_path(venue, name).text, "r");
    venue->text[file ? fread(venue->text, 1, sizeof venue->text - 1, file) : 0] = '\0';
    if (file) fclose(file);
    return venue->text;
}

static Level *load_level(void *venue, const char *name, Problems *problems) {
    return tiled_load(venue_path(venue, text_is(name, "next.tmx") ? "next.tmx" : "level.tmx").text,
                      NO_LOCATION, problems);
}

/* ---- Processes ---- */

static int start_child(Venue *venue, const char *const *given) {
    const char *program = getenv("GAME_PROGRAM"),
               *arguments[MOST_ARGUMENTS] = {program ? program : "build/" GAME_NAME};
    int count = 1, child = venue->child_count++;
    for (; *given; given++) arguments[count++] = *given;
    ShortText settings = text_format("%s", venue->setup.settings);
    for (char *rest = settings.text, *setting; (setting = text_next_word(&rest));) {
        arguments[count++] = "--set";
        arguments[count++] = setting;
    }
    FILE *log = create(venue, text_format("log%d", child).text);
    require((venue->children[child] = fork()) >= 0, "start a process");
    if (venue->children[child] == 0) {
        dup2(fileno(log), STDOUT_FILENO);
        dup2(fileno(log), STDERR_FILENO);
        execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    fclose(log);
    return child;
}

int venue_spawn(Venue *venue, const char *input) {
    ShortText name = text_format("input%d.replay", venue->child_count),
              where = text_format("127.0.0.1:%d", venue->relay.port);
    Path path = venue_path(venue, name.text);
    venue_write(venue, name.text, input);
    return start_child(venue,
                       (const char *[]){"join", where.text, "--code", VENUE_CODE, "--headless",
                                        "--input", path.text, "--level", venue->folder.text, NULL});
}

int venue_wait(Venue *venue, int child, double most_seconds) {
    int status;
    for (double end = venue->now + most_seconds;
         waitpid(venue->children[child], &status, WNOHANG) <= 0; venue_run(venue, 0.01))
        if (venue->now > end) return -1;
    venue->children[child] = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128;
}

void venue_kill(Venue *venue, int child) {
    if (venue->children[child] <= 0) return;
    kill(venue->children[child], SIGKILL);
    waitpid(venue->children[child], NULL, 0);
    venue->children[child] = 0;
}

/* ---- The server ---- */

static void tell(void *venue, const char *text) {
    fprintf(((Venue *)venue)->log, "%s\n", text);
    fflush(((Venue *)venue)->log);
}

static int serve_here(Venue *venue) {
    Problems problems = {0};
    venue->child_count = 1;
    venue->log = create(venue, "log0");
    venue->recording = create(venue, "match.replay");
    venue->link = link_listen("127.0.0.1", 0, VENUE_CODE, &problems);
    require(venue->link, "listen");
    venue->server =
        server_new((ServerSetup){&GAME, &venue->tuning.values, venue->link, venue->recording,
                                 &venue->default_tuning, tell, venue});
    require(server_start_level(venue->server, load_level(venue, "", &problems), "level.tmx",
                               venue->now, &problems),
            "start its level");
    return link_port(venue->link);
}

static int serve_in_a_process(Venue *venue) {
    Path level = venue_path(venue, "level.tmx"), recording = venue_path(venue, "match.replay");
    start_child(venue, (const char *[]){"serve", level.text, "--bind", "127.0.0.1", "--port", "0",
                                        "--code", VENUE_CODE, "--ticks", LONGEST_MATCH, "--record",
                                        recording.text, NULL});
    for (int tries = 0; !strstr(venue_read(venue, "log0"), "with the code"); tries++) {
        require(tries < 3000, text_format("start the server: %.300s", venue->text).text);
        usleep(10000);
    }
    venue->now = real_time();
    return (int)strtol(venue->text + strlen("serving on port "), NULL, 10);
}

const char *venue_stop(Venue *venue) {
    if (venue->server) {
        ShortText last =
            text_format("state %016llx", (unsigned long long)world_hash(venue->server->world));
        server_free(venue->server, FAREWELL_CLOSED);
        venue->server = NULL;
        tell(venue, last.text);
        fclose(venue->recording);
        fclose(venue->log);
        venue_run(venue, 1);
    } else if (venue->children[0]) {
        kill(venue->children[0], SIGTERM);
        require(venue_wait(venue, 0, 20) == 0, "stop the server cleanly");
    }
    return venue_read(venue, "log0");
}

int venue_count(Venue *venue, int player, const char *what) {
    venue_read(venue, "log0");
    for (char *line = strtok(venue->text, "\n"); line; line = strtok(NULL, "\n")) {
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

Bot *venue_dial(Venue *venue, const char *code, const Tuning *tuning) {
    Bot *bot = &venue->bots[venue->bot_count++];
    bot->link = link_dial("127.0.0.1", venue->relay.port, code, &(Problems){0});
    require(bot->link, "dial");
    bot->client =
        client_new((ClientSetup){&GAME, tuning, bot->link, load_level, venue}, venue->now);
    return bot;
}

Bot *venue_join(Venue *venue) {
    Bot *bot = venue_dial(venue, VENUE_CODE, &venue->tuning.values);
    for (int tries = 0; bot->ticks == 0 && bot->client->state != CLIENT_FAILED && tries < 3000;
         tries++)
        venue_run(venue, 0.01);
    return bot;
}

/* It says goodbye once, and does not wait, since the relay runs in this process. */
void venue_leave(Bot *bot) {
    if (bot->link) link_drop(bot->link, 0);
    link_close(bot->link);
    client_free(bot->client);
    *bot = (Bot){0};
}

static void run_bot(Bot *bot, double now) {
    client_listen(bot->client, now);
    for (; client_is_due(bot->client); bot->ticks++) {
        if (bot->before_tick) bot->before_tick(bot);
        client_tick(bot->client, (Input){(uint16_t)bot->buttons});
        if (bot->after_tick) bot->after_tick(bot);
    }
    if (bot->before_speaking) bot->before_speaking(bot);
    client_speak(bot->client);
}

static void run_server(Venue *venue) {
    server_update(venue->server, venue->now, MAX_TICKS);
    Problems problems = {0};
    if (server_is_level_over(venue->server))
        require(server_start_level(venue->server, load_level(venue, "next.tmx", &problems),
                                   "next.tmx", venue->now, &problems),
                "go on");
}

/* ENet's clock runs on in real time, and hashing a code takes a while, so this is called often. */
static void set_enet_clock(const Venue *venue) {
    if (!venue->setup.is_in_real_time) enet_time_set((enet_uint32)(1000 * venue->now));
}

void venue_run(Venue *venue, double seconds) {
    for (double end = venue->now + seconds; venue->now < end;) {
        if (venue->setup.is_in_real_time) usleep(1000);
        venue->now = venue->setup.is_in_real_time ? real_time() : venue->now + STEP_SECONDS;
        set_enet_clock(venue);
        relay_pump(&venue->relay, venue->now);
        if (venue->server) run_server(venue);
        else link_poll(venue->link, venue->now, &(LinkEvent){0});
        for (Bot *bot = venue->bots; bot < venue->bots + venue->bot_count; bot++) {
            set_enet_clock(venue);
            if (bot->client) run_bot(bot, venue->now);
        }
    }
}

/* ---- Opening and closing ---- */

static void remove_file(void *context, const char *path) { remove(path); }

void venue_close(Venue *venue) {
    if (!venue) return;
    open_venue = NULL;
    for (int i = 0; i < venue->child_count; i++) venue_kill(venue, i);
    for (int i = 0; i < venue->bot_count; i++) venue_leave(&venue->bots[i]);
    if (venue->server) venue_stop(venue);
    for (int peer = 0; peer < MAX_PEERS; peer++) link_drop(venue->link, peer);
    link_close(venue->link);
    relay_close(&venue->relay);
    os_each_file(venue->folder.text, remove_file, NULL, &(Problems){0});
    rmdir(venue->folder.text);
    free(venue);
}

/* A test that fails leaves its venue open. */
static void close_abandoned(void) { venue_close(open_venue); }

static void read_tuning(Venue *venue) {
    Problems problems = {0};
    tuning_begin(&venue->tuning, &GAME.tuning);
    tuning_read(&venue->tuning, "assets/tuning.ini", &problems);
    tuning_read(&venue->tuning, "assets/shots.ini", &problems);
    venue->default_tuning = venue->tuning.values;
    ShortText settings = text_format("%s", venue->setup.settings);
    for (char *rest = settings.text, *setting; (setting = text_next_word(&rest));)
        tuning_pin(&venue->tuning, setting, location_in("settings", 0), &problems);
    require(problems.errors == 0, "read the tuning");
}

Venue *venue_open(VenueSetup setup) {
    static bool is_registered;
    if (!is_registered) atexit(close_abandoned);
    is_registered = true;
    close_abandoned();
    Venue *venue = open_venue = calloc(1, sizeof *venue);
    const char *temporary = getenv("TMPDIR");
    venue->setup = setup;
    venue->setup.settings = setup.settings ? setup.settings : "";
    venue->now = 1;
    venue->relay.socket = -1;
    venue->folder = path_join(temporary ? temporary : "/tmp", "venue-XXXXXX");
    require(mkdtemp(venue->folder.text), "make a folder");
    venue_write_level(venue, "level.tmx", setup.objects);
    read_tuning(venue);
    venue->relay = relay_open(setup.is_in_real_time ? serve_in_a_process(venue) : serve_here(venue),
                              setup.weather);
    return venue;
}
