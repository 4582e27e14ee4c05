/* Runs a function in another process, as a second copy of the game would be. It works on Windows
 * too, which has no `fork`, so the function may use nothing but its arguments. */
#pragma once

#include <stdint.h>

/* Returns the process's exit status. */
typedef int ChildJob(const char *folder, int number);

/* Returns a handle for child_wait. */
intptr_t child_start(ChildJob *job, const char *folder, int number);

/* Stops the process at once, as a crash would. It must still be waited for. */
void child_kill(intptr_t child);

/* Returns the exit status, which is not 0 if the process was killed. */
int child_wait(intptr_t child);

/* For `main`. If this process is a child, it runs its job and never returns. */
void child_run_if_asked(int count, char **arguments);
