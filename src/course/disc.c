#include "course/disc.h"

static const float AIR_DENSITY = 1.225F;       /* kg/m³ */
static const float SPIN_FRICTION = -7.1e-6F;   /* CNr */
static const float GOLF_DIAMETER = 0.211F;     /* m */
static const float FRISBEE_DIAMETER = 0.269F;  /* m */
static const float FRISBEE_INERTIA = 0.00235F; /* kg·m² */
static const float TABLE_DISC_SPEED = 7;       /* the flight number whose inertia a table gets */

typedef struct Coefficients {
    float lift, drag, moment;
} Coefficients;

/* The angle of attack, in each form that a model asks for. */
typedef struct Attack {
    float sine, cosine, angle;
} Attack;

static float cube(float x) {
    return x * x * x;
}

/* Beyond the stall, any disc is a flat plate. */
static Coefficients stalling(Coefficients smooth, Attack attack) {
    float stall = cube(attack.sine / (attack.sine > 0 ? 0.66F : 0.5F));
    float attached = 1 / (1 + stall * stall);
    float broadside = attack.sine * attack.cosine;
    return (Coefficients){
        .lift = glm_lerp(1.2F * broadside, smooth.lift, attached),
        .drag = glm_lerp(1.1F * fabsf(attack.sine), smooth.drag, attached),
        .moment = glm_lerp(0.2F * broadside, smooth.moment, cube(attached)),
    };
}

/* A fit to the computed flow round real discs; docs/flight.md gives the formulas. */
static Coefficients by_numbers(FlightNumbers numbers, Attack attack) {
    float x = attack.sine, under = glm_max(x, 0), bluntness = 1 / (numbers.speed + 3);
    float lift = 0.105F + 0.0151F * (numbers.glide - 4) + 2.26F * x + 2 * under * under;
    float drag = 0.0235F + 0.267F * bluntness + 2.03F * glm_pow2(x + 0.0478F);
    float moment = -0.0161F + 0.00183F * numbers.turn + (0.457F - 2.07F * bluntness) * x +
                   0.0395F * numbers.fade * under * under / (under + 0.05F);
    return stalling((Coefficients){attack.cosine * lift, drag, attack.cosine * moment}, attack);
}

static Coefficients by_coefficients(const DiscCoefficients *given, Attack attack) {
    float off_least_drag = attack.angle - given->least_drag_angle * DEGREE;
    Coefficients smooth = {
        .lift = given->lift + given->lift_slope * attack.angle,
        .drag = given->drag + given->drag_curve * glm_pow2(off_least_drag),
        .moment = given->moment + given->moment_slope * attack.angle,
    };
    return stalling(smooth, attack);
}

/* Linear between rows, and level beyond the first and the last. */
static Coefficients by_table(const DiscTableRow *rows, int count, Attack attack) {
    assert(count >= 2);
    float alpha = attack.angle / DEGREE;
    const DiscTableRow *low = rows, *high = rows + count - 1;
    while (high - low > 1) {
        const DiscTableRow *middle = low + (high - low) / 2;
        *(middle->alpha > alpha ? &high : &low) = middle;
    }
    float share = glm_clamp_zo((alpha - low->alpha) / (high->alpha - low->alpha));
    return (Coefficients){glm_lerp(low->lift, high->lift, share),
                          glm_lerp(low->drag, high->drag, share),
                          glm_lerp(low->moment, high->moment, share)};
}

static Coefficients coefficients_at(const DiscSpec *spec, float sine) {
    Attack attack = {sine, sqrtf(1 - sine * sine), exact_asin(sine)};
    if (spec->model == DISC_BY_NUMBERS) return by_numbers(spec->numbers, attack);
    if (spec->model == DISC_BY_COEFFICIENTS) return by_coefficients(&spec->coefficients, attack);
    return by_table(spec->table, spec->table_count, attack);
}

static float usual_inertia(const DiscSpec *spec) {
    if (spec->model == DISC_BY_COEFFICIENTS) return FRISBEE_INERTIA;
    float speed = spec->model == DISC_BY_NUMBERS ? spec->numbers.speed : TABLE_DISC_SPEED;
    return spec->mass * (0.0086F - 0.0001F * speed);
}

static void set_scales(Disc *disc) {
    const DiscSpec *spec = disc->spec;
    float air = AIR_DENSITY * PI * disc->diameter * disc->diameter / 8; /* ρA / 2 */
    float roll = spec->model == DISC_BY_COEFFICIENTS ? spec->coefficients.roll : 0;
    disc->scale.lift = disc->scale.drag = air / disc->mass;
    disc->scale.torque = air * disc->diameter / disc->inertia;
    disc->scale.magnus = disc->scale.lift * disc->diameter * spec->magnus / 2;
    disc->scale.spin_decay = disc->scale.torque * SPIN_FRICTION;
    disc->scale.roll = disc->scale.torque * disc->diameter * roll / 2;
}

void disc_build(Disc *disc, const DiscSpec *spec) {
    assert(spec->mass > 0);
    float usual_diameter = spec->model == DISC_BY_COEFFICIENTS ? FRISBEE_DIAMETER : GOLF_DIAMETER;
    disc->spec = spec;
    disc->mass = spec->mass;
    disc->diameter = spec->diameter > 0 ? spec->diameter : usual_diameter;
    disc->inertia = spec->inertia > 0 ? spec->inertia : usual_inertia(spec);
    set_scales(disc);
    for (int i = 0; i <= DISC_TABLE_INTERVALS; i++) {
        Coefficients row = coefficients_at(spec, 2 * (float)i / DISC_TABLE_INTERVALS - 1);
        disc->table[COEFFICIENT_LIFT][i] = row.lift;
        disc->table[COEFFICIENT_DRAG][i] = row.drag;
        disc->table[COEFFICIENT_MOMENT][i] = row.moment;
    }
}
