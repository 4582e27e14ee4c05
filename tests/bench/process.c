#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench.h"

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

Cost cost_of(void (*job)(const char *argument), const char *argument, int rounds) {
    Cost best = {INFINITY, INFINITY};
    fflush(stdout);
    for (int round = 0; round < rounds; round++) {
        double start = now();
        pid_t child = fork();
        if (child == 0) job(argument);
        int status;
        struct rusage usage;
        if (wait4(child, &status, 0, &usage) < 0 || status != 0) return (Cost){0};
        best = (Cost){lesser(best.milliseconds, now() - start),
                      lesser(best.megabytes, (double)usage.ru_maxrss / 1024)};
    }
    return best;
}
