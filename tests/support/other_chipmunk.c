/* Preloaded, this stands in for a build of Chipmunk that rounds differently: every contact and
 * joint is solved with a step that is one bit too long. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): asks for RTLD_NEXT

#include <chipmunk/chipmunk.h>
#include <dlfcn.h>

void cpSpaceStep(cpSpace *space, cpFloat dt) {
    static void (*real)(cpSpace *, cpFloat);
    if (!real) *(void **)&real = dlsym(RTLD_NEXT, "cpSpaceStep");
    real(space, nextafter(dt, 1));
}
