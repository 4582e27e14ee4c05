/* Maths that gives the same bits on every machine.
 *
 * IEEE 754 fixes the results of + - * / and sqrt, but not of sin, exp or atan: C libraries differ
 * in the last bit, and one library can differ between two processors. One bit is enough to make a
 * replay drift, so whatever reaches the state goes through these, which use only the fixed
 * operations. They are good to about 1e-15. */
#pragma once

#define PI 3.14159265358979323846
#define LN_2 0.69314718055994530942

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

double maths_sin(double radians);
double maths_cos(double radians);
double maths_exp2(double power);
double maths_atan2(double y, double x);

static inline double radians_of(double degrees) { return degrees / 180 * PI; }
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }
static inline int lesser_int(int a, int b) { return a < b ? a : b; }
static inline int greater_int(int a, int b) { return a > b ? a : b; }
static inline int sign_of(double value) { return (value > 0) - (value < 0); }

static inline double clamp(double value, double low, double high) {
    return greater(low, lesser(value, high));
}

/* `limit` may have either sign. */
static inline double between_zero_and(double limit, double value) {
    return clamp(value, lesser(0, limit), greater(0, limit));
}
