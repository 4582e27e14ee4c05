#undef _XOPEN_SOURCE      // a library's flags may have set a lower one
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for nftw

#include "support/test.h"

#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "physics/physics.h"
#include "physics/rigid/probe.h"
#include "platform/terminal.h"
#include "support/child.h"

static struct CMUnitTest tests[256];
static size_t test_count, started_count;
static Path folder;

static int count_start(void **state) {
    started_count++;
    return 0;
}

void test_register(const char *name, CMUnitTestFunction function) {
    if (test_count == COUNT_OF(tests)) abort();
    tests[test_count++] =
        (struct CMUnitTest){.name = name, .test_func = function, .setup_func = count_start};
}

bool test_is_long(void) { return getenv("TEST_LONG") != NULL; }

void test_fail(const char *file, int line, const char *message) {
    _assert_true(0, message, file, line);
    abort();
}

void test_in_range(intmax_t actual, intmax_t least, intmax_t most, const char *what,
                   const char *file, int line) {
    if (actual < least || actual > most)
        test_fail(file, line,
                  text_format("%s is %jd, not from %jd to %jd", what, actual, least, most).text);
}

void test_near(double actual, double expected, double tolerance, const char *what, const char *file,
               int line) {
    if (!(fabs(actual - expected) <= tolerance))
        test_fail(file, line,
                  text_format("%s is %.12g, not %.12g within %g", what, actual, expected, tolerance)
                      .text);
}

void test_problem(const Problems *problems, const char *text, const char *file, int line) {
    char said[2048] = "nothing";
    for (int i = 0; i < problems->list.count; i++) {
        problem_describe(&problems->list.items[i], said, sizeof said);
        if (text && strstr(said, text)) return;
    }
    if (text || problems->list.count)
        test_fail(
            file, line,
            text_format("expected %s, but the last word was: %s", text ? text : "no problem", said)
                .text);
}

Path test_bytes(const char *name, const void *bytes, size_t size) {
    Path path = path_join(folder.text, name);
    os_make_folder(path_beside(path.text, ".").text, &(Problems){0});
    FILE *file = fopen(path.text, "wb");
    assert_that(file, "cannot write %s", path.text);
    fwrite(bytes, 1, size, file);
    fclose(file);
    return path;
}

Path test_file(const char *name, const char *text) { return test_bytes(name, text, strlen(text)); }

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return kind == FTW_DP ? rmdir(path) : remove(path); /* on Windows, remove takes only files */
}

static bool make_folder(void) {
#ifdef _WIN32
    /* Not the process id, which Wine soon gives out again, while a killed test's folder stays. */
    unsigned long long name;
    if (!os_random(&name, sizeof name)) return false;
    folder = path_join(getenv("TEMP"), text_format("rollick-test-%llx", name).text);
    return os_make_one_folder(folder.text);
#else
    const char *temporary = getenv("TMPDIR");
    folder = path_join(temporary ? temporary : "/tmp", "rollick-test-XXXXXX");
    return mkdtemp(folder.text);
#endif
}

int main(int count, char **arguments) {
    child_run_if_asked(count, arguments);
    terminal_open();
    os_run_silenced(physics_warm_up);
    const char *fault = probe_chipmunk();
    if (fault) {
        printf("Bail out! The Chipmunk library in use %s.\n", fault);
        return 1;
    }
    if (!make_folder()) {
        printf("Bail out! Cannot make the folder %s.\n", folder.text);
        return 1;
    }
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    int failed = _cmocka_run_group_tests(path_name(arguments[0]), tests, test_count, NULL, NULL);
    nftw(folder.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    if (started_count == 0) puts("Bail out! No test ran.");
    return failed != 0 || started_count == 0;
}
