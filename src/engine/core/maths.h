/* Maths that gives the same bits on every machine.
 *
 * IEEE 754 fixes the results of + - * / and sqrt, but not of sin, exp or atan: C libraries differ
 * in the last bit, and one library can differ between two processors. One bit is enough to make a
 * replay drift, so the simulation must call these in place of the C library's. They use only the
 * exact operations, and are accurate to about 1e-15. */
#pragma once

#define PI 3.14159265358979323846
#define LN_2 0.69314718055994530942

/* The number of items in an array (not a pointer). */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The sine of an angle. */
double maths_sin(double radians);

/* The cosine of an angle. */
double maths_cos(double radians);

/* 2 to this power. */
double maths_exp2(double power);

/* The angle of the vector (x, y) in radians, from -PI to PI. */
double maths_atan2(double y, double x);

/* Converts degrees to radians. */
static inline double radians_of(double degrees) { return degrees / 180 * PI; }

/* The minimum of two doubles. */
static inline double lesser(double a, double b) { return a < b ? a : b; }

/* The maximum of two doubles. */
static inline double greater(double a, double b) { return a > b ? a : b; }

/* The minimum of two ints. */
static inline int lesser_int(int a, int b) { return a < b ? a : b; }

/* The maximum of two ints. */
static inline int greater_int(int a, int b) { return a > b ? a : b; }

/* -1 for a negative value, 1 for a positive one, and 0 for zero. */
static inline int sign_of(double value) { return (value > 0) - (value < 0); }

/* The value, limited to the range from `low` to `high`. */
static inline double clamp(double value, double low, double high) {
    return greater(low, lesser(value, high));
}

/* Clamps `value` between 0 and `limit`, which may be negative. */
static inline double between_zero_and(double limit, double value) {
    return clamp(value, lesser(0, limit), greater(0, limit));
}
