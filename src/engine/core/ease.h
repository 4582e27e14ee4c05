/* Easing curves: functions that go from 0 to 1 as t goes from 0 to 1.
 *
 * Each family, such as quad or sine, has three forms: "in" starts slowly, "out" ends slowly, and
 * "in_out" does both. Each curve also has its exact integral, because the area under a speed curve
 * is a distance, and a distance must not depend on the tick rate. */
#pragma once

/* An index into EASE_NAMES. */
typedef int Ease;

enum { EASE_LINEAR = 0, EASE_COUNT = 31 };

/* "linear", then "sine_in", "sine_out", "sine_in_out" and so on; ends with NULL. */
extern const char *const EASE_NAMES[];

/* The curve's value at t, which is from 0 to 1. */
double ease_value(Ease ease, double t);

/* The area under the curve from 0 to t. */
double ease_area(Ease ease, double t);

/* A t at which the curve has this value; for curves that wobble, one of several. */
double ease_inverse(Ease ease, double value);
