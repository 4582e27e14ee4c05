#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench.h"
#include "config.h"

static const char *wanted = "";

bool is_wanted(const char *start) {
    return text_starts_with(start, wanted) || text_starts_with(wanted, start);
}

void report(const char *name, double value, const char *unit) {
    if (!text_starts_with(name, wanted)) return;
    printf(value >= 1000 ? "%s %.0f %s\n" : "%s %.4g %s\n", name, value, unit);
    fflush(stdout);
}

double cpu_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

double love_figure(const char *variables) {
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        // NOLINTNEXTLINE(cert-env33-c): the command is made of this program's own literals
        FILE *output =
            popen(text_format("%s love tests/bench/love 2>/dev/null", variables).text, "r");
        if (!output) return 0;
        for (char line[256]; fgets(line, sizeof line, output);) {
            if (!text_starts_with(line, "love_")) continue;
            double figure = strtod(line + strcspn(line, " "), NULL);
            bool is_a_time = strstr(line, " ns/");
            if (best == 0 || (figure < best) == is_a_time) best = figure;
        }
        pclose(output);
    }
    return best;
}

int main(int count, char **arguments) {
    if (count > 1) wanted = arguments[1];
    os_run_silenced(physics_warm_up);
    bench_loading(); /* first, while this process is small: it measures the memory of a fork */
    bench_ldtk();
    bench_replays();
    bench_rooms();
    bench_running();
    bench_crates();
    bench_bullets();
    bench_frames();
#ifdef BENCH_DUNGEON
    bench_dungeon();
#endif
#ifdef BENCH_ONLINE
    bench_net();
#endif
    return 0;
}
