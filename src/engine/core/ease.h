/* Easing curves: shapes that lead from 0 to 1 while t does.
 *
 * Each family is written once, as its "in" form. "Out" is that curve turned half way round, and
 * "in_out" is the two joined in the middle. Each also has its exact area, because the area under a
 * speed curve is a distance, and a distance must not depend on how finely time is cut. */
#pragma once

/* An index into EASE_NAMES. */
typedef int Ease;

enum { EASE_LINEAR = 0, EASE_COUNT = 31 };

/* "linear", then "sine_in", "sine_out", "sine_in_out" and so on; ends with NULL. */
extern const char *const EASE_NAMES[];

double ease_value(Ease ease, double t);

/* The area under the curve from 0 to t. */
double ease_area(Ease ease, double t);

/* A t at which the curve has this value; for curves that wobble, one of several. */
double ease_inverse(Ease ease, double value);
