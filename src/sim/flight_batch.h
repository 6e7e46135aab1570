/* Many flights of one disc at once, in the processor's vector registers. Each lane gets the very
 * bits that flight_step would give it. */
#pragma once

#include "sim/flight.h"

enum { BATCH_LANES = 16 };

typedef struct VectorLanes {
    float x[BATCH_LANES], y[BATCH_LANES], z[BATCH_LANES];
} VectorLanes;

/* Every lane is stepped, so each must hold a flight, if only a copy of another. */
typedef struct FlightBatch {
    VectorLanes position, velocity, normal;
    float spin[BATCH_LANES];
    VectorLanes gust; /* the caller's to set */
} FlightBatch;

static inline vec3s lanes_get(const VectorLanes *lanes, int lane) {
    return VEC3(lanes->x[lane], lanes->y[lane], lanes->z[lane]);
}

static inline void lanes_set(VectorLanes *lanes, int lane, vec3s value) {
    lanes->x[lane] = value.x;
    lanes->y[lane] = value.y;
    lanes->z[lane] = value.z;
}

static inline Flight flight_batch_get(const FlightBatch *batch, int lane) {
    return (Flight){lanes_get(&batch->position, lane), lanes_get(&batch->velocity, lane),
                    lanes_get(&batch->normal, lane), batch->spin[lane]};
}

static inline void flight_batch_set(FlightBatch *batch, int lane, Flight flight) {
    lanes_set(&batch->position, lane, flight.position);
    lanes_set(&batch->velocity, lane, flight.velocity);
    lanes_set(&batch->normal, lane, flight.normal);
    batch->spin[lane] = flight.spin;
}

void flight_batch_step(FlightBatch *batch, const Disc *disc, const Sky *sky, Stride stride);
