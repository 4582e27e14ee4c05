#include "core/ease.h"

#include <math.h>
#include <stddef.h>

#include "core/maths.h"

#define FORMS(family) family "_in", family "_out", family "_in_out"

const char *const EASE_NAMES[] = {
    "linear",       FORMS("sine"),   FORMS("quad"),        FORMS("cubic"),
    FORMS("quart"), FORMS("quint"),  FORMS("exponential"), FORMS("circular"),
    FORMS("back"),  FORMS("bounce"), FORMS("elastic"),     NULL,
};

typedef enum {
    SINE,
    QUAD,
    CUBIC,
    QUART,
    QUINT,
    EXPONENTIAL,
    CIRCULAR,
    BACK,
    BOUNCE,
    ELASTIC
} EaseFamily;
typedef enum { FORM_IN, FORM_OUT, FORM_IN_OUT, FORM_COUNT } EaseForm;

typedef struct EaseSample {
    double value, area;
} EaseSample;

static EaseSample power_in(double t, int exponent) {
    double value = t;
    for (int i = 1; i < exponent; i++) value *= t;
    return (EaseSample){value, value * t / (exponent + 1)};
}

static EaseSample sine_in(double t) {
    return (EaseSample){1 - maths_cos(t * PI / 2), t - maths_sin(t * PI / 2) * 2 / PI};
}

/* Ten doublings, shifted so that the curve starts at exactly 0. */
static EaseSample exponential_in(double t) {
    double grown = maths_exp2(10 * t) - 1;
    return (EaseSample){grown / 1023, (grown / (10 * LN_2) - t) / 1023};
}

static EaseSample circular_in(double t) {
    double height = sqrt(1 - t * t);
    return (EaseSample){1 - height, t - (t * height + maths_atan2(t, height)) / 2};
}

static EaseSample back_in(double t) {
    const double pull = 1.70158; /* dips by a tenth */
    return (EaseSample){t * t * ((pull + 1) * t - pull),
                        t * t * t * ((pull + 1) * t / 4 - pull / 3)};
}

/* Parabolic hops, each twice as long as the last. The fourth is cut off at its top. */
static EaseSample bounce_in(double t) {
    const double steepness = 121.0 / 16;
    double width = 1.0 / 11, area = 0;
    for (int hop = 0; hop < 3 && t > width; hop++) {
        area += steepness * width * width * width / 6;
        t -= width;
        width *= 2;
    }
    return (EaseSample){steepness * t * (width - t),
                        area + steepness * t * t * (width / 2 - t / 3)};
}

/* A cosine that ends on a crest, inside the exponential curve. */
static EaseSample elastic_in(double t) {
    const double growth = 10 * LN_2, wave = 2 * PI / 0.3;
    double cosine = maths_cos(wave * (t - 1)), sine = maths_sin(wave * (t - 1));
    double grown = maths_exp2(10 * t);
    double area = grown * (growth * cosine + wave * sine) / (growth * growth + wave * wave);
    return (EaseSample){(grown - 1) * cosine / 1023, (area - sine / wave) / 1023};
}

static EaseSample sample_in(EaseFamily family, double t) {
    switch (family) {
    case SINE: return sine_in(t);
    case EXPONENTIAL: return exponential_in(t);
    case CIRCULAR: return circular_in(t);
    case BACK: return back_in(t);
    case BOUNCE: return bounce_in(t);
    case ELASTIC: {
        EaseSample sample = elastic_in(t);
        return (EaseSample){sample.value, sample.area - elastic_in(0).area};
    }
    default: return power_in(t, 2 + (int)(family - QUAD));
    }
}

static EaseSample sample_out(EaseFamily family, double t) {
    EaseSample turned = sample_in(family, 1 - t);
    return (EaseSample){1 - turned.value, t - (sample_in(family, 1).area - turned.area)};
}

static EaseSample sample_in_out(EaseFamily family, double t) {
    EaseSample first = sample_in(family, lesser(2 * t, 1));
    if (t <= 0.5) return (EaseSample){first.value / 2, first.area / 4};
    EaseSample second = sample_out(family, 2 * t - 1);
    return (EaseSample){(1 + second.value) / 2, (first.area + second.area) / 4 + (t - 0.5) / 2};
}

static EaseSample sample(Ease ease, double t) {
    if (ease == EASE_LINEAR) return power_in(t, 1);
    EaseFamily family = (EaseFamily)((ease - 1) / FORM_COUNT);
    switch ((ease - 1) % FORM_COUNT) {
    case FORM_IN: return sample_in(family, t);
    case FORM_OUT: return sample_out(family, t);
    default: return sample_in_out(family, t);
    }
}

double ease_value(Ease ease, double t) {
    if (t <= 0) return 0;
    return t >= 1 ? 1 : sample(ease, t).value;
}

double ease_area(Ease ease, double t) { return t <= 0 ? 0 : sample(ease, lesser(t, 1)).area; }

double ease_inverse(Ease ease, double value) {
    if (value <= 0 || value >= 1) return clamp(value, 0, 1);
    double low = 0, high = 1;
    for (int halving = 0; halving < 50; halving++) {
        double middle = (low + high) / 2;
        if (ease_value(ease, middle) < value) low = middle;
        else high = middle;
    }
    return high;
}
