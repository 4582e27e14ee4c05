/* Slows down guessing of the join code. After a wrong guess, all guesses from that IP address
 * are blocked for a while, right or wrong. So guessing on many connections at once is no faster. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { REMEMBERED_ADDRESSES = 64 };
#define LONGEST_BLOCK_SECONDS 8.0

typedef struct RateLimitEntry {
    uint32_t address;
    /* The length of the latest block in seconds, and the time at which it ends. */
    double pause, until;
} RateLimitEntry;

/* A zeroed RateLimiter is ready to use. */
typedef struct RateLimiter {
    RateLimitEntry entries[REMEMBERED_ADDRESSES]; /* any further addresses share the last */
} RateLimiter;

/* Whether guesses from this address must be ignored at the time `now`. */
bool rate_limiter_is_blocked(RateLimiter *limiter, uint32_t address, double now);

/* Blocks the address for twice as long as the last time, up to LONGEST_BLOCK_SECONDS. */
void rate_limiter_note_wrong_guess(RateLimiter *limiter, uint32_t address, double now);
