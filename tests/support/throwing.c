#include "support/throwing.h"

#include "support/test.h"

Throw throwing(int disc, float power, float pitch, float hyzer) {
    return (Throw){(uint8_t)disc, HAND_BACKHAND, (int16_t)lroundf(power * POWER_FULL),
                   (int16_t)lroundf(pitch * ANGLE_PER_DEGREE),
                   (int16_t)lroundf(hyzer * ANGLE_PER_DEGREE)};
}

Throw throwing_plainly(const Course *course, int disc, float power) {
    return throwing(disc, power, course->bag[disc].spec->pitch, course->bag[disc].spec->hyzer);
}

Thrown thrown_start(const World *world, const Course *course, int16_t turn, Throw throw) {
    Release release = world_release(world, course, turn);
    return (Thrown){.body = disc_launch(course, release, throw),
                    .moment = world->moment,
                    .start = release.position};
}

bool thrown_step(Thrown *thrown, const Course *course) {
    bool untouched = thrown->body.state == DISC_FLYING &&
                     thrown->counts[EVENT_SKIP] + thrown->counts[EVENT_PAD] == 0;
    Events events = {.count = 0};
    thrown->moment.tick++;
    thrown->fate = disc_step(&thrown->body, course, &thrown->moment, &events);
    for (int i = 0; i < events.count; i++) thrown->counts[events.items[i].kind]++;
    if (untouched) {
        thrown->first_contact =
            events.count > 0 ? events.items[0].position : thrown->body.flight.position;
    }
    DiscState state = thrown->body.state;
    return thrown->fate == FATE_IN_PLAY && disc_in_motion(state);
}

Thrown thrown_from(const World *world, const Course *course, int16_t turn, Throw throw) {
    Thrown thrown = thrown_start(world, course, turn, throw);
    while (thrown_step(&thrown, course)) assert_below(thrown.body.ticks, MAX_THROW_TICKS);
    return thrown;
}

Thrown thrown_from_tee(const Course *course, Throw throw) {
    World world = world_start(course);
    return thrown_from(&world, course, 0, throw);
}

void thrown_wait(Thrown *thrown, const Course *course, float seconds) {
    for (int i = 0; i < ticks_in(seconds); i++) thrown_step(thrown, course);
}

vec3s equator_place(const Course *course, vec3s position) {
    const Planet *planet = &course->planets[0];
    float east = atan2f(position.y, position.x),
          north = asinf(planet_direction(planet, position).z);
    return VEC3(planet->radius * (east < -0.2F ? east + TAU : east), planet->radius * north,
                planet_altitude(planet, position));
}
