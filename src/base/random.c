#include "base/random.h"

/* The SplitMix64 generator: a counter, scrambled. */
uint32_t random_bits(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return (uint32_t)(bits >> 32);
}

int random_below(Random *random, int count) {
    assert(count > 0);
    return (int)(((uint64_t)random_bits(random) * (uint64_t)count) >> 32);
}

float random_between(Random *random, float least, float most) {
    return least + (most - least) * ((float)(random_bits(random) >> 8) * 0x1p-24F);
}

vec3s random_direction(Random *random) {
    float z = random_between(random, -1, 1);
    float angle = random_between(random, 0, TAU);
    float radius = sqrtf(1 - z * z);
    return VEC3(radius * exact_cos(angle), radius * exact_sin(angle), z);
}

/* The lattice corner's random slope, followed out to an offset from that corner. */
static inline float corner_slope(const int32_t corner[3], vec3s offset, uint32_t seed) {
    Random random = {seed};
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        random.state = random.state * 0x100000001B3U + (uint32_t)corner[axis];
    }
    /* Ten bits for each axis, brought to -1..1. */
    const float MIDDLE = 1023 / 2.0F;
    uint32_t bits = random_bits(&random);
    vec3s slope =
        VEC3((float)(bits & 1023), (float)(bits >> 10 & 1023), (float)(bits >> 20 & 1023));
    return glms_vec3_dot(glms_vec3_subs(slope, MIDDLE), offset) / MIDDLE;
}

float random_noise(vec3s point, uint32_t seed) {
    const float GAIN = 1.9F; /* brings the usual peaks near ±1 */
    vec3s cell = VEC3(floorf(point.x), floorf(point.y), floorf(point.z));
    vec3s inside = glms_vec3_sub(point, cell);
    float sum = 0;
    /* Unrolled, the corners share most of their work. */
#pragma GCC unroll 8
    for (int index = 0; index < 8; index++) {
        int32_t corner[3];
        vec3s offset;
        float weight = 1;
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            int far = index >> axis & 1;
            corner[axis] = (int32_t)cell.raw[axis] + far;
            offset.raw[axis] = inside.raw[axis] - (float)far;
            weight *= glm_smooth(1 - fabsf(offset.raw[axis]));
        }
        sum += weight * corner_slope(corner, offset, seed);
    }
    float raw = sum * GAIN;
    return raw / sqrtf(sqrtf(1 + raw * raw * raw * raw)); /* rounds the rare higher peaks off */
}
