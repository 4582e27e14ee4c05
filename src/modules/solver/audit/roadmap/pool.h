/* Runs jobs on several threads. A job may change only its own result, and the runner that it is
 * given, so the results do not depend on how many threads there are. */
#pragma once

#include "platform/threads.h"
#include "solver/audit/roadmap/runner.h"

typedef struct Pool {
    Runner *runners; /* the first is the calling thread's, which may also use it between jobs */
    int count;
    RoomSource source; /* the request's own */
    Mutex *loading;
} Pool;

typedef void PoolJob(void *context, int index, Runner *runner);

/* Changes the setup's source of rooms to one that threads may share. `pool` must not move. */
void pool_open(Pool *pool, RunnerSetup *setup);

/* Moves the first error of any runner to `problems`. */
void pool_close(Pool *pool, Problems *problems);

/* Calls `job` for each index below `count`, on at most `most_threads` threads, and waits. */
void pool_run(Pool *pool, int count, int most_threads, PoolJob *job, void *context);

/* How many ticks the runners have simulated in all. */
int64_t pool_ticks(const Pool *pool);

TickCosts pool_costs(const Pool *pool);
