#include "sim/scout.h"

#include "sim/disc_body.h"
#include "sim/flight_batch.h"

enum { MOST_ZONES = 32 }; /* at one place, so that a heap of them does not stall an offer */

/* Follows one lane over the stride that it has just flown. Its landing holds where it was. */
static void follow(const Scout *scout, const Moment *moment, Flight flight, Landing *landing) {
    vec3s from = landing->touch.center;
    landing->touch = scout->open_ground
                         ? touch_open_ground(scout->course, moment, from, flight.position)
                         : touch_any(scout->course, moment, from, flight.position, BLOCKS_DISC);
    landing->velocity = flight.velocity;
    landing->ticks += scout->stride_ticks;

    vec3s passing = vec3_nearest_on_segment(from, landing->touch.center, scout->target);
    if (glms_vec3_distance2(passing, scout->target) <
        glms_vec3_distance2(landing->nearest, scout->target)) {
        landing->nearest = passing;
        landing->nearest_velocity = flight.velocity;
    }
}

static void scout_batch(const Scout *scout, const Disc *disc, const Flight *launches, int count,
                        Landing *landings) {
    const Course *course = scout->course;
    FlightBatch batch = {0};
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        flight_batch_set(&batch, lane, launches[lane % count]);
    }
    Sky sky = scout->calm ? sky_calmed(sky_of_course(course)) : sky_of_course(course);
    Moment moment = scout->moment;
    int most_ticks = scout->most_ticks > 0 ? scout->most_ticks : MAX_FLIGHT_TICKS;
    for (int ticks = 0, flying = count; flying > 0 && ticks < most_ticks;
         ticks += scout->stride_ticks) {
        for (int lane = 0; lane < count && course->zone_count > 0; lane++) {
            lanes_set(&batch.gust, lane,
                      course_zone_wind_among(course, lanes_get(&batch.position, lane), MOST_ZONES));
        }
        flight_batch_step(&batch, disc, &sky, stride_after(ticks, scout->stride_ticks));
        moment.tick += scout->stride_ticks;
        for (int lane = 0; lane < count; lane++) {
            if (landings[lane].touch.kind != TOUCH_NONE) continue;
            follow(scout, &moment, flight_batch_get(&batch, lane), &landings[lane]);
            flying -= landings[lane].touch.kind != TOUCH_NONE;
        }
    }
}

void scout_flights(const Scout *scout, const Disc *disc, const Flight *launches, int count,
                   Landing *landings) {
    assert(scout->stride_ticks > 0);
    for (int i = 0; i < count; i++) {
        const Flight *launch = &launches[i];
        landings[i] = (Landing){touch_nothing(launch->position), launch->velocity, 0,
                                launch->position, launch->velocity};
    }
    for (int first = 0; first < count; first += BATCH_LANES) {
        scout_batch(scout, disc, launches + first, int_min(count - first, BATCH_LANES),
                    landings + first);
    }
}
