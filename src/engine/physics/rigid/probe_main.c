/* The probe as a program, for the build. It exits with 0 if the Chipmunk library is right. */
#include <unistd.h>

#include "physics/rigid/probe.h"

enum { TIME_LIMIT_SECONDS = 10 };

int main(void) {
#ifndef _WIN32
    alarm(TIME_LIMIT_SECONDS); /* ends the program if the library hangs */
#endif
    return probe_chipmunk() != NULL;
}
