/* Preloaded, this stands in for a build of Chipmunk that the game must refuse. CHIPMUNK_FAULT in
 * the environment says which:
 *
 *   unset      it rounds differently: each step is one bit too long
 *   types      every body counts as dynamic, as with -ffast-math in GCC 14 and Clang 19
 *   floats     it was compiled for floats, so it returns nonsense for doubles
 *
 * A real library with one of the last two hangs or crashes in a step. This one aborts there. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): asks for RTLD_NEXT

#include <chipmunk/chipmunk.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>

static bool has_fault(const char *name) {
    const char *fault = getenv("CHIPMUNK_FAULT");
    return fault && strcmp(fault, name) == 0;
}

cpBodyType cpBodyGetType(cpBody *body) {
    static cpBodyType (*real)(cpBody *);
    if (!real) *(void **)&real = dlsym(RTLD_NEXT, "cpBodyGetType");
    return has_fault("types") ? CP_BODY_TYPE_DYNAMIC : real(body);
}

cpFloat cpMomentForBox(cpFloat mass, cpFloat width, cpFloat height) {
    static cpFloat (*real)(cpFloat, cpFloat, cpFloat);
    if (!real) *(void **)&real = dlsym(RTLD_NEXT, "cpMomentForBox");
    return has_fault("floats") ? 0 : real(mass, width, height);
}

void cpSpaceStep(cpSpace *space, cpFloat dt) {
    static void (*real)(cpSpace *, cpFloat);
    if (!real) *(void **)&real = dlsym(RTLD_NEXT, "cpSpaceStep");
    if (has_fault("types") || has_fault("floats")) abort();
    real(space, nextafter(dt, 1));
}
