#include "sim/flight_batch.h"

#include "sim/flight_forces.h"

/* The processor chooses at run time. AArch64 always has its vector instructions. */
#ifdef __x86_64__
#define WIDEST_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDEST_VECTORS
#endif

typedef struct VantageLanes {
    VectorLanes offset, curving;
    float distance[BATCH_LANES], altitude[BATCH_LANES], next_altitude[BATCH_LANES];
    float radius[BATCH_LANES], gravity[BATCH_LANES];
} VantageLanes;

FLIGHT_INLINE Vantage vantage_get(const VantageLanes *lanes, int lane) {
    return (Vantage){
        .offset = lanes_get(&lanes->offset, lane),
        .curving = lanes_get(&lanes->curving, lane),
        .distance = lanes->distance[lane],
        .altitude = lanes->altitude[lane],
        .radius = lanes->radius[lane],
        .gravity = lanes->gravity[lane],
        .next_altitude = lanes->next_altitude[lane],
    };
}

FLIGHT_INLINE void vantage_set(VantageLanes *lanes, int lane, Vantage vantage) {
    lanes_set(&lanes->offset, lane, vantage.offset);
    lanes_set(&lanes->curving, lane, vantage.curving);
    lanes->distance[lane] = vantage.distance;
    lanes->altitude[lane] = vantage.altitude;
    lanes->radius[lane] = vantage.radius;
    lanes->gravity[lane] = vantage.gravity;
    lanes->next_altitude[lane] = vantage.next_altitude;
}

WIDEST_VECTORS static void step_lanes(FlightBatch *restrict batch, const Disc *restrict disc,
                                      const Sky *restrict sky, Stride stride) {
    float overtime = overtime_at(sky, stride);
    VantageLanes vantages;
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        Flight flight = flight_batch_get(batch, lane);
        vantage_set(&vantages, lane, flight_vantage(flight, &sky->planets[0], stride));
    }
    for (int planet = 1; planet < sky->planet_count; planet++) {
        for (int lane = 0; lane < BATCH_LANES; lane++) {
            Flight flight = flight_batch_get(batch, lane);
            Vantage other = flight_vantage(flight, &sky->planets[planet], stride);
            vantage_set(&vantages, lane, vantage_nearer(vantage_get(&vantages, lane), other));
        }
    }
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        Air air =
            air_at(sky, vantage_get(&vantages, lane), lanes_get(&batch->gust, lane), overtime);
        Flight flight = flight_advanced(flight_batch_get(batch, lane), disc, air, stride.seconds);
        flight_batch_set(batch, lane, flight);
    }
}

void flight_batch_step(FlightBatch *batch, const Disc *disc, const Sky *sky, Stride stride) {
    step_lanes(batch, disc, sky, stride);
}
