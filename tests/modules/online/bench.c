/* What a client is sent in a brawl, as the relay counts it. The server and seven clients are
 * processes. */
#include "bench/bench.h"
#include "venue.h"

/* The kind and round of a message of news, and ENet's header for a reliable one. */
enum { LONE_MESSAGE_BYTES = 2 + 6 };

void bench_net(void) {
    if (!is_wanted("net")) return;
    Brawl brawl = brawl_play((VenueSetup){true, BAD_WEATHER}, 15);
    const Tallies *tallies = &brawl.bot->client->tallies;
    double launch = (double)tallies->launch_bytes / tallies->launches;
    report("net_down", brawl.bytes_a_second / 1000, "kB/s");
    report("net_straight_shot", launch, "bytes");
    report("net_straight_shot_sent_alone", launch + LONE_MESSAGE_BYTES, "bytes");
    venue_close(brawl.venue);
}
