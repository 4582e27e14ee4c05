#include "core/maths.h"

#include <math.h>

/* The Taylor series in Horner's form: of the cosine if it ends on power 0, of sin(x)/x if on 1. */
static double wave_series(double x, int last_power) {
    double sum = 1;
    /* A resting body's angle is tiny, and then the high powers are far below the last bit. */
    for (int power = (fabs(x) < 1e-4 ? 6 : 16) + last_power; power > last_power; power -= 2)
        sum = 1 - sum * x * x / (power * (power - 1));
    return sum;
}

/* The series is short only near zero, so take whole quarter turns out of the angle first. */
static double sine_with_quarters(double radians, int more_quarters) {
    if (fabs(radians) < 0.5)
        return more_quarters ? wave_series(radians, 0) : radians * wave_series(radians, 1);
    double quarters = floor(radians / (PI / 2) + 0.5);
    double rest = radians - quarters * (PI / 2);
    int quadrant = ((int)fmod(quarters, 4) + 4 + more_quarters) % 4;
    double value = quadrant % 2 ? wave_series(rest, 0) : rest * wave_series(rest, 1);
    return quadrant < 2 ? value : -value;
}

double maths_sin(double radians) { return sine_with_quarters(radians, 0); }

double maths_cos(double radians) { return sine_with_quarters(radians, 1); }

double maths_exp2(double power) {
    power = clamp(power, -1000, 1000);
    double whole = floor(power + 0.5);
    double x = (power - whole) * LN_2;
    double sum = 1;
    for (int term = 14; term > 0; term--) sum = 1 + sum * x / term;
    return ldexp(sum, (int)whole);
}

/* For 0 <= slope <= 1. Halving the angle twice brings it to where the series is short. */
static double small_atan(double slope) {
    for (int halving = 0; halving < 2; halving++) slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
    for (int power = 23; power > 0; power -= 2) sum = 1.0 / power - sum * slope * slope;
    return 4 * slope * sum;
}

double maths_atan2(double y, double x) {
    double across = fabs(x), down = fabs(y);
    if (across == 0 && down == 0) return 0;
    double angle = down <= across ? small_atan(down / across) : PI / 2 - small_atan(across / down);
    if (x < 0) angle = PI - angle;
    return y < 0 ? -angle : angle;
}
