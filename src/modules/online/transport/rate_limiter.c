#include "online/transport/rate_limiter.h"

#include "core/maths.h"

static const double FIRST_PAUSE = 0.5, FORGIVING_SECONDS = 60;

static RateLimitEntry *entry_for(RateLimiter *limiter, uint32_t address, double now) {
    RateLimitEntry *spare = &limiter->entries[REMEMBERED_ADDRESSES - 1];
    for (int i = REMEMBERED_ADDRESSES - 1; i >= 0; i--) {
        RateLimitEntry *entry = &limiter->entries[i];
        if (now > entry->until + FORGIVING_SECONDS) entry->pause = 0;
        if (entry->pause == 0) spare = entry;
        else if (entry->address == address) return entry;
    }
    return spare;
}

bool rate_limiter_is_blocked(RateLimiter *limiter, uint32_t address, double now) {
    return now < entry_for(limiter, address, now)->until;
}

void rate_limiter_note_wrong_guess(RateLimiter *limiter, uint32_t address, double now) {
    RateLimitEntry *entry = entry_for(limiter, address, now);
    double pause = clamp(2 * entry->pause, FIRST_PAUSE, LONGEST_BLOCK_SECONDS);
    *entry = (RateLimitEntry){address, pause, now + pause};
}
