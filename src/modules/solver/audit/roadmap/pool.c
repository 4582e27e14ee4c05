#include "solver/audit/roadmap/pool.h"

#include <stdatomic.h>
#include <stdlib.h>

static Level *load_in_turn(const void *context, LevelRequest request, Problems *problems) {
    const Pool *pool = context;
    mutex_lock(pool->loading);
    Level *level = pool->source.load(pool->source.context, request, problems);
    mutex_unlock(pool->loading);
    return level;
}

void pool_open(Pool *pool, RunnerSetup *setup) {
    int count = setup->request.threads;
    *pool = (Pool){memory_zeroed((size_t)count * sizeof(Runner)), count, setup->request.source,
                   mutex_new()};
    setup->request.source = (RoomSource){load_in_turn, pool};
    for (int i = 0; i < count; i++) pool->runners[i].setup = setup;
}

void pool_close(Pool *pool, Problems *problems) {
    for (int i = 0; i < pool->count; i++) {
        const Problems *own = &pool->runners[i].problems;
        for (int k = 0; k < own->list.count && !problems->errors; k++)
            if (own->list.items[k].is_error)
                fail(problems, own->list.items[k].location, "%s", own->list.items[k].text);
        runner_free(&pool->runners[i]);
    }
    free(pool->runners);
    mutex_free(pool->loading);
}

typedef struct Batch {
    Runner *runners;
    PoolJob *job;
    void *context;
    int count;
    atomic_int next;
} Batch;

static void work(void *context, int thread) {
    Batch *batch = context;
    Runner *runner = &batch->runners[thread];
    for (int index; (index = atomic_fetch_add(&batch->next, 1)) < batch->count;) {
        batch->job(batch->context, index, runner);
        arena_free(&runner->scratch);
    }
}

void pool_run(Pool *pool, int count, int most_threads, PoolJob *job, void *context) {
    Batch batch = {pool->runners, job, context, count};
    threads_run(greater_int(1, lesser_int(lesser_int(count, most_threads), pool->count)), work,
                &batch);
}

int64_t pool_ticks(const Pool *pool) {
    int64_t ticks = 0;
    for (int i = 0; i < pool->count; i++) ticks += pool->runners[i].ticks;
    return ticks;
}

TickCosts pool_costs(const Pool *pool) {
    TickCosts costs = {0};
    for (int i = 0; i < pool->count; i++) {
        costs.sum += pool->runners[i].costs.sum;
        costs.count += pool->runners[i].costs.count;
    }
    return costs;
}
