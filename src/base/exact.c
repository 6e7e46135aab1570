#include "base/exact.h"

#include "base/common.h"

#include <math.h>
#include <string.h>

/* Each function reduces its argument and sums a Taylor series in doubles, then rounds once. */

static const double QUARTER_TURN = 1.57079632679489661923;
static const double TAN_SIXTEENTH_TURN = 0.41421356237309504880;
static const double LOG_2 = 0.69314718055994530942;

/* terms[0] + terms[1]·x + terms[2]·x² + ... */
static double polynomial(const double *terms, int count, double x) {
    double sum = terms[count - 1];
    for (int i = count - 2; i >= 0; i--) sum = sum * x + terms[i];
    return sum;
}

/* The sine of the angle plus a number of quarter turns. */
static double shifted_sine(float angle, int quarters) {
    static const double SINE[] = {1, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880};
    static const double COSINE[] = {1, -0.5, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800};
    assert(fabsf(angle) < 1e9F);
    int nearest = (int)((double)angle / QUARTER_TURN + (angle < 0 ? -0.5 : 0.5));
    double rest = (double)angle - nearest * QUARTER_TURN;
    unsigned quadrant = (unsigned)(nearest + quarters);
    double value = quadrant & 1 ? polynomial(COSINE, COUNT_OF(COSINE), rest * rest)
                                : rest * polynomial(SINE, COUNT_OF(SINE), rest * rest);
    return quadrant & 2 ? -value : value;
}

float exact_sin(float angle) {
    return (float)shifted_sine(angle, 0);
}

float exact_cos(float angle) {
    return (float)shifted_sine(angle, 1);
}

float exact_tan(float angle) {
    return (float)(shifted_sine(angle, 0) / shifted_sine(angle, 1));
}

/* x + x³·s/3 + x⁵·s²/5 + ...: the arc tangent for s = -1, and the hyperbolic one for s = 1. */
static double odd_series(double x, double s) {
    static const double TERMS[] = {1,        1.0 / 3,  1.0 / 5,  1.0 / 7, 1.0 / 9,
                                   1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17};
    return x * polynomial(TERMS, COUNT_OF(TERMS), s * x * x);
}

float exact_atan2(float y, float x) {
    double across = (double)fabsf(x), up = (double)fabsf(y);
    double small = up < across ? up : across, large = up < across ? across : up;
    if (large == 0) return 0;
    double angle = small > large * TAN_SIXTEENTH_TURN
                       ? QUARTER_TURN / 2 + odd_series((small - large) / (small + large), -1)
                       : odd_series(small / large, -1);
    if (up > across) angle = QUARTER_TURN - angle;
    if (x < 0) angle = 2 * QUARTER_TURN - angle;
    return (float)(y < 0 ? -angle : angle);
}

float exact_asin(float sine) {
    float square = (1 - sine) * (1 + sine);
    return exact_atan2(sine, square > 0 ? sqrtf(square) : 0);
}

float exact_log(float value) {
    assert(value > 0);
    /* Splits the value into 2^exponent × a fraction between √½ and √2. */
    const uint64_t ROOT_HALF_BITS = 0x3FE6A09E667F3BCD;
    double fraction = (double)value;
    uint64_t bits;
    memcpy(&bits, &fraction, sizeof bits);
    int64_t exponent = (int64_t)(bits - ROOT_HALF_BITS) >> 52;
    bits -= (uint64_t)exponent << 52;
    memcpy(&fraction, &bits, sizeof bits);
    return (float)((double)exponent * LOG_2 + 2 * odd_series((fraction - 1) / (fraction + 1), 1));
}
