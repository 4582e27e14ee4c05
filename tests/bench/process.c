#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench.h"
#include "config.h"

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

void run_program(const char *arguments) {
    ShortText text = text_format("build/" GAME_NAME " %s", arguments);
    char *values[16] = {0}, *rest = text.text;
    for (int i = 0; i + 1 < COUNT_OF(values); i++) values[i] = text_next_word(&rest);
    if (freopen("/dev/null", "w", stdout)) execv(values[0], values);
    _exit(1);
}
