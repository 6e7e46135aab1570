#include "sim/frame.h"

/* Nothing on a course is faster than this, so whatever seems to be was put there. */
static const float FASTEST = 150.0F; /* m/s */

static bool was_put_there(vec3s from, vec3s to, int ticks) {
    return glms_vec3_distance(from, to) > FASTEST * TICK_SECONDS * (float)int_max(ticks, 1);
}

static vec3s direction_between(vec3s from, vec3s to, float share) {
    return vec3_unit_or(glms_vec3_lerp(from, to, share), to);
}

Frame frame_between(const Frame *earlier, const Frame *later, float share) {
    if (share >= 1) return *later;
    Frame frame = *earlier;
    int ticks = later->moment.tick - earlier->moment.tick;
    float elapsed = earlier->moment.fraction + share * (float)ticks;
    frame.moment.tick += (int)elapsed;
    frame.moment.fraction = elapsed - (float)(int)elapsed;

    const PlayerFrame *from = &earlier->player, *to = &later->player;
    if (!was_put_there(from->position, to->position, ticks)) {
        PlayerFrame *player = &frame.player;
        player->position = glms_vec3_lerp(from->position, to->position, share);
        player->velocity = glms_vec3_lerp(from->velocity, to->velocity, share);
        player->up = direction_between(from->up, to->up, share);
        player->heading =
            vec3_tangent(direction_between(from->heading, to->heading, share), player->up);
    }
    bool in_hand = earlier->disc.state == DISC_HELD;
    if (!in_hand && !was_put_there(earlier->disc.position, later->disc.position, ticks)) {
        frame.disc.position = glms_vec3_lerp(earlier->disc.position, later->disc.position, share);
        frame.disc.normal = direction_between(earlier->disc.normal, later->disc.normal, share);
    }
    return frame;
}

const char *disc_state_name(DiscState state) {
    static const char *const NAMES[] = {[DISC_HELD] = "held",
                                        [DISC_FLYING] = "flying",
                                        [DISC_MOVING] = "moving",
                                        [DISC_RESTING] = "resting",
                                        [DISC_HOLED] = "holed"};
    assert(state <= DISC_HOLED);
    return NAMES[state];
}
