#include "replay/observation.h"

#include "replay/hash.h"

static_assert(EVENT_KIND_COUNT <= 32, "each kind of event needs a bit");

static double tick(const Observation *seen) {
    return seen->world->moment.tick;
}

static double hash(const Observation *seen) {
    return hash_world(seen->world);
}

static double strokes(const Observation *seen) {
    return seen->world->score.strokes;
}

static double holed(const Observation *seen) {
    return world_holed(seen->world);
}

static double stars(const Observation *seen) {
    return __builtin_popcount(seen->world->score.stars);
}

static double recent_events(const Observation *seen) {
    return seen->events;
}

static vec3s player_position(const Observation *seen) {
    return seen->world->player.position;
}

static double player_speed(const Observation *seen) {
    const Player *player = &seen->world->player;
    return (double)glms_vec3_norm(vec3_flatten(player->velocity, player->up));
}

static double player_grounded(const Observation *seen) {
    return seen->world->player.stance == STANCE_GROUNDED;
}

static double player_in_water(const Observation *seen) {
    return world_frame(seen->world).player.in_water;
}

static double player_planet(const Observation *seen) {
    return seen->world->player.planet;
}

static double player_altitude(const Observation *seen) {
    const Player *player = &seen->world->player;
    return (double)planet_altitude(&seen->course->planets[player->planet], player->position);
}

static vec3s disc_position(const Observation *seen) {
    return world_frame(seen->world).disc.position;
}

static double disc_state(const Observation *seen) {
    return world_frame(seen->world).disc.state;
}

static double disc_to_player(const Observation *seen) {
    return (double)glms_vec3_distance(disc_position(seen), player_position(seen));
}

static double disc_to_basket(const Observation *seen) {
    return (double)glms_vec3_distance(disc_position(seen), seen->course->basket.position);
}

const Reading READINGS[] = {
    {"tick", READING_COUNT, tick},
    {"hash", READING_HASH, hash},
    {"strokes", READING_COUNT, strokes},
    {"holed", READING_FLAG, holed},
    {"stars", READING_COUNT, stars},
    {"events", READING_EVENTS, recent_events},
    {"player.position", READING_VECTOR, .vector = player_position},
    {"player.speed", READING_NUMBER, player_speed},
    {"player.grounded", READING_FLAG, player_grounded},
    {"player.in_water", READING_FLAG, player_in_water},
    {"player.planet", READING_COUNT, player_planet},
    {"player.altitude", READING_NUMBER, player_altitude},
    {"disc.position", READING_VECTOR, .vector = disc_position},
    {"disc.state", READING_DISC_STATE, disc_state},
    {"disc.to_player", READING_NUMBER, disc_to_player},
    {"disc.to_basket", READING_NUMBER, disc_to_basket},
    {NULL},
};

uint32_t event_bits(const Events *events) {
    uint32_t bits = 0;
    for (int i = 0; i < events->count; i++) bits |= 1U << events->items[i].kind;
    return bits;
}

const char *reading_word(ReadingType type, int value) {
    static const char *const FLAGS[] = {"false", "true"};
    if (type == READING_FLAG && value < COUNT_OF(FLAGS)) return FLAGS[value];
    if (type == READING_DISC_STATE && value <= DISC_HOLED) return disc_state_name((DiscState)value);
    if (type == READING_EVENTS && value < EVENT_KIND_COUNT) return event_name((EventKind)value);
    return NULL;
}
