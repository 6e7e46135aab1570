#include "sim/offer.h"

#include "sim/offer_search.h"

/* A putt's meter spans these shares of its power. */
static const float PUTT_METER_LOW = 0.65F, PUTT_METER_HIGH = 1.25F;

static Throw throw_of(const Attempt *attempt, Hand hand) {
    return (Throw){
        .disc = (uint8_t)attempt->disc,
        .hand = (uint8_t)hand,
        .power = throw_power_from_share(attempt->power, 1, POWER_FULL),
        .pitch = throw_angle_from_degrees(attempt->pitch, MAX_PITCH),
        .hyzer = throw_angle_from_degrees(attempt->hyzer, MAX_HYZER),
    };
}

static DiscBody launch_of(const Thrower *thrower, const Attempt *attempt) {
    Release release =
        world_release(thrower->world, thrower->course, turn_from_angle(attempt->turn));
    return disc_launch(thrower->course, release, throw_of(attempt, thrower->hand));
}

bool thrower_is_penalised(const Thrower *thrower, const Attempt *attempt) {
    DiscBody body = launch_of(thrower, attempt);
    Moment moment = thrower->world->moment;
    while (disc_in_motion(body.state)) {
        moment.tick++;
        if (disc_step(&body, thrower->course, &moment, &(Events){0}) != FATE_IN_PLAY) return true;
    }
    return false;
}

void thrower_scout(const Thrower *thrower, const Scout *scout, const Attempt attempts[BATCH_LANES],
                   Landing landings[BATCH_LANES]) {
    const Course *course = thrower->course;
    Flight launches[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        assert(attempts[i].disc == attempts[0].disc);
        launches[i] = launch_of(thrower, &attempts[i]).flight;
    }
    scout_flights(scout, &course->bag[attempts[0].disc], launches, BATCH_LANES, landings);
}

float thrower_correction(const Thrower *thrower, vec3s reached, vec3s wanted) {
    const Release *start = &thrower->start;
    return -vec3_angle_about(glms_vec3_sub(reached, start->position),
                             glms_vec3_sub(wanted, start->position), start->up);
}

Offer offer_throw(const World *world, const Course *course, int disc, Hand hand) {
    assert(disc >= NONE && disc < course->bag_count);
    Thrower thrower = {world, course, hand, disc, world_release(world, course, 0)};
    bool putting = within_putting_range(course, thrower.start.position);
    Attempt best;
    if (!putting || !search_putt(&thrower, &best)) best = search_drive(&thrower);

    Offer offer = {turn_from_angle(best.turn), throw_of(&best, hand), putting, 0, POWER_FULL};
    if (putting) {
        offer.least_power =
            throw_power_from_share(best.power * PUTT_METER_LOW, 0, offer.throw.power - 1);
        offer.most_power =
            throw_power_from_share(best.power * PUTT_METER_HIGH, offer.throw.power, POWER_FULL);
    }
    return offer;
}
