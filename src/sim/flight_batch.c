#include "sim/flight_batch.h"

#include "sim/flight_forces.h"

/* The processor chooses at run time. AArch64 always has its vector instructions. */
#ifdef __x86_64__
#define WIDEST_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDEST_VECTORS
#endif

typedef struct FootingLanes {
    VectorLanes offset, curving;
    float distance[BATCH_LANES], altitude[BATCH_LANES], next_altitude[BATCH_LANES];
    float radius[BATCH_LANES], gravity[BATCH_LANES];
} FootingLanes;

FLIGHT_INLINE Footing footing_get(const FootingLanes *lanes, int lane) {
    return (Footing){
        .offset = lanes_get(&lanes->offset, lane),
        .curving = lanes_get(&lanes->curving, lane),
        .distance = lanes->distance[lane],
        .altitude = lanes->altitude[lane],
        .radius = lanes->radius[lane],
        .gravity = lanes->gravity[lane],
        .next_altitude = lanes->next_altitude[lane],
    };
}

FLIGHT_INLINE void footing_set(FootingLanes *lanes, int lane, Footing footing) {
    lanes_set(&lanes->offset, lane, footing.offset);
    lanes_set(&lanes->curving, lane, footing.curving);
    lanes->distance[lane] = footing.distance;
    lanes->altitude[lane] = footing.altitude;
    lanes->radius[lane] = footing.radius;
    lanes->gravity[lane] = footing.gravity;
    lanes->next_altitude[lane] = footing.next_altitude;
}

WIDEST_VECTORS static void step_lanes(FlightBatch *restrict batch, const Disc *restrict disc,
                                      const Sky *restrict sky, Stride stride) {
    float overtime = overtime_at(sky, stride);
    FootingLanes footings;
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        Flight flight = flight_batch_get(batch, lane);
        footing_set(&footings, lane, flight_footing(flight, &sky->planets[0], stride));
    }
    for (int planet = 1; planet < sky->planet_count; planet++) {
        for (int lane = 0; lane < BATCH_LANES; lane++) {
            Flight flight = flight_batch_get(batch, lane);
            Footing other = flight_footing(flight, &sky->planets[planet], stride);
            footing_set(&footings, lane, footing_nearer(footing_get(&footings, lane), other));
        }
    }
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        Air air =
            air_at(sky, footing_get(&footings, lane), lanes_get(&batch->gust, lane), overtime);
        Flight flight = flight_advanced(flight_batch_get(batch, lane), disc, air, stride.seconds);
        flight_batch_set(batch, lane, flight);
    }
}

void flight_batch_step(FlightBatch *batch, const Disc *disc, const Sky *sky, Stride stride) {
    step_lanes(batch, disc, sky, stride);
}
