/* cmocka, with tests that list themselves:
 *
 *     TEST(a_press_moves_on_the_same_tick) { assert_true(...); }
 *
 * Each test file is a program. Give it a pattern, such as '*coyote*', to run only some. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#undef fail /* the project's own reports a problem; tests use fail_msg */

#include "core/os.h"
#include "core/text.h"

void test_register(const char *name, CMUnitTestFunction function);

#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void register_##name(void) { test_register(#name, name); } \
    static void name(void **state)

/* Whether this run is part of `./dev test --long`, where a test may do much more of the same. */
bool test_is_long(void);

_Noreturn void test_fail(const char *file, int line, const char *message);

#undef fail_msg
#define fail_msg(...) test_fail(__FILE__, __LINE__, text_format(__VA_ARGS__).text)

/* An assertion that says which case of a loop failed. */
#define assert_that(condition, ...) ((condition) ? (void)0 : fail_msg(__VA_ARGS__))

/* cmocka 2 deprecates its own, and cmocka 1 lacks the replacement. */
#undef assert_in_range
#define assert_in_range(actual, least, most)                                                       \
    test_in_range((intmax_t)(actual), (intmax_t)(least), (intmax_t)(most), #actual, __FILE__,      \
                  __LINE__)
void test_in_range(intmax_t actual, intmax_t least, intmax_t most, const char *what,
                   const char *file, int line);

#define assert_near(actual, expected, tolerance)                                                   \
    test_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
void test_near(double actual, double expected, double tolerance, const char *what, const char *file,
               int line);

/* Some problem, as it would be printed, holds this text. */
#define assert_problem(problems, text) test_problem(problems, text, __FILE__, __LINE__)
void test_problem(const Problems *problems, const char *text, const char *file, int line);

#define assert_no_problems(problems) test_problem(problems, NULL, __FILE__, __LINE__)

/* Writes a file in a folder that is removed when the program ends, and returns its path. */
Path test_file(const char *name, const char *text);
Path test_bytes(const char *name, const void *bytes, size_t size);
