/* Measures the bytes that a client is sent in the load test, as the relay counts them. The
 * server and seven of the clients are separate processes. */
#include "bench/bench.h"
#include "server_fixture.h"

/* The cost of sending a reliable event by itself: the message's kind and round, and ENet's
 * header. */
enum { LONE_MESSAGE_BYTES = 2 + 6 };

void bench_net(void) {
    if (!is_wanted("net")) return;
    LoadTest load_test = load_test_play((TestServerSetup){true, LOSSY_NETWORK}, 15);
    const ClientStats *stats = &load_test.bot->client->stats;
    double launch = (double)stats->launch_bytes / stats->launches;
    report("net_down", load_test.bytes_a_second / 1000, "kB/s");
    report("net_straight_shot", launch, "bytes");
    report("net_straight_shot_sent_alone", launch + LONE_MESSAGE_BYTES, "bytes");
    test_server_close(load_test.fixture);
}
