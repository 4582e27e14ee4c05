#include "support/child.h"

#include <stdlib.h>

#ifdef _WIN32

#include <windows.h>

#include <process.h>

#include "core/os.h"
#include "core/text.h"

/* The child is this program again. It may be loaded at another address, so the job is passed as its
 * distance from this function. */
intptr_t child_start(ChildJob *job, const char *folder, int number) {
    intptr_t child =
        _spawnl(_P_NOWAIT, os_program_path().text, "child", "--child",
                text_format("%jd", (intptr_t)job - (intptr_t)child_start).text,
                text_format("\"%s\"", folder).text, text_format("%d", number).text, NULL);
    if (child == -1) abort(); /* which is also this process's handle, so child_kill would end it */
    return child;
}

void child_run_if_asked(int count, char **arguments) {
    if (count != 5 || !text_is(arguments[1], "--child")) return;
    ChildJob *job = (ChildJob *)((intptr_t)child_start + atoll(arguments[2]));
    exit(job(arguments[3], atoi(arguments[4])));
}

void child_kill(intptr_t child) { TerminateProcess((HANDLE)child, 1); }

int child_wait(intptr_t child) {
    int status;
    return _cwait(&status, child, 0) == -1 ? -1 : status;
}

#else

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

intptr_t child_start(ChildJob *job, const char *folder, int number) {
    pid_t child = fork();
    if (child < 0) abort(); /* or child_kill would signal every process */
    if (child == 0) _exit(job(folder, number));
    return child;
}

void child_run_if_asked(int count, char **arguments) {}

void child_kill(intptr_t child) { kill((pid_t)child, SIGKILL); }

int child_wait(intptr_t child) {
    int status;
    return waitpid((pid_t)child, &status, 0) > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

#endif
