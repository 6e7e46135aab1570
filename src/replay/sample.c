#include "replay/sample.h"

#include "course/query.h"
#include "replay/replay.h"

/* How finely something is stored, and the most that it can be either way. */
typedef struct Scale {
    float steps_per_unit, most;
} Scale;

static const Scale POSITION = {128, 30000};   /* m */
static const Scale OFFSET = {16, 60000};      /* m */
static const Scale VELOCITY = {2, 500};       /* m/s */
static const Scale DIRECTION = {256, 2};      /* of a unit vector, or between two */
static const Scale BEARING = {8192 / TAU, 4}; /* radians */
static const Scale STRENGTH = {8, 10000};

#define NORTH VEC3(0, 0, 1)

static int32_t pack(float value, Scale scale) {
    return (int32_t)floorf(glm_clamp(value, -scale.most, scale.most) * scale.steps_per_unit + 0.5F);
}

static float unpack(int32_t steps, Scale scale) {
    return glm_clamp((float)steps / scale.steps_per_unit, -scale.most, scale.most);
}

static void pack_vector(int32_t steps[3], vec3s vector, Scale scale) {
    for (int axis = 0; axis < 3; axis++) steps[axis] = pack(vector.raw[axis], scale);
}

static vec3s unpack_vector(const int32_t steps[3], Scale scale) {
    return VEC3(unpack(steps[0], scale), unpack(steps[1], scale), unpack(steps[2], scale));
}

static vec3s course_up_at(const Sample *sample, const Course *course) {
    return course_up(course, unpack_vector(sample->position, POSITION));
}

static vec3s unpack_up(const Sample *sample, vec3s level_up) {
    return vec3_unit_or(glms_vec3_add(level_up, unpack_vector(sample->lean, DIRECTION)), level_up);
}

/* Each part is measured from the earlier ones as they will be unpacked, not as they were: near a
 * pole, or midway between two planets, the two can differ greatly. */
static void pack_motion(Sample *sample, const PlayerFrame *player, const Course *course) {
    pack_vector(sample->position, player->position, POSITION);
    vec3s level_up = course_up_at(sample, course);
    pack_vector(sample->lean, glms_vec3_sub(player->up, level_up), DIRECTION);
    vec3s up = unpack_up(sample, level_up);
    sample->bearing = pack(vec3_angle_about(vec3_tangent(NORTH, up), player->heading, up), BEARING);
    Pose pose = pose_make(player->position, up, player->heading);
    pack_vector(sample->velocity, pose_local_direction(&pose, player->velocity), VELOCITY);
}

Sample sample_pack(const Frame *frame, const Course *course) {
    Sample sample = {
        .stance = (int32_t)frame->player.stance,
        .in_water = frame->player.in_water,
        .aiming = frame->player.aiming,
        .disc_state = (int32_t)frame->disc.state,
        .disc_kind = frame->disc.kind,
        .strokes = frame->strokes,
        .clock = frame->clock,
        .stars = (int32_t)frame->stars,
        .free_throw = frame->free_throw,
    };
    pack_motion(&sample, &frame->player, course);
    pack_vector(sample.disc_position, frame->disc.position, POSITION);
    pack_vector(sample.disc_normal, frame->disc.normal, DIRECTION);
    for (int i = 0; i < MAX_SWITCHES; i++) sample.pressed[i] = frame->moment.pressed[i];
    return sample;
}

static PlayerFrame unpack_player(const Sample *sample, const Course *course) {
    vec3s up = unpack_up(sample, course_up_at(sample, course));
    vec3s heading = vec3_turn(vec3_tangent(NORTH, up), up, unpack(sample->bearing, BEARING));
    Pose pose = pose_make(unpack_vector(sample->position, POSITION), up, heading);
    return (PlayerFrame){
        .position = pose.position,
        .velocity = pose_direction(&pose, unpack_vector(sample->velocity, VELOCITY)),
        .up = up,
        .heading = pose.forward,
        .stance = (Stance)int_clamp(sample->stance, STANCE_GROUNDED, STANCE_LAUNCHED),
        .in_water = sample->in_water,
        .aiming = sample->aiming,
    };
}

Frame sample_unpack(const Sample *sample, const Course *course) {
    Frame frame = {
        .player = unpack_player(sample, course),
        .disc.position = unpack_vector(sample->disc_position, POSITION),
        .disc.normal = vec3_unit_or(unpack_vector(sample->disc_normal, DIRECTION), NORTH),
        .disc.state = (DiscState)int_clamp(sample->disc_state, DISC_HELD, DISC_HOLED),
        .disc.kind = int_clamp(sample->disc_kind, 0, course->bag_count - 1),
        .strokes = int_clamp(sample->strokes, 0, MAX_REPLAY_TICKS),
        .clock = int_clamp(sample->clock, 0, MAX_REPLAY_TICKS),
        .stars = (uint32_t)sample->stars & (uint32_t)((1ULL << course->star_count) - 1),
        .free_throw = sample->free_throw,
    };
    for (int i = 0; i < course->switch_count; i++) {
        frame.moment.pressed[i] = int_clamp(sample->pressed[i], 0, MAX_REPLAY_TICKS);
    }
    return frame;
}

static vec3s player_before(int tick, const Sample *samples) {
    assert(tick > 0);
    return unpack_vector(samples[slot_of(tick, SAMPLE_TICKS) - 1].position, POSITION);
}

TrackEvent event_pack(const Event *event, int tick, const Sample *samples) {
    TrackEvent packed = {tick, (int32_t)event->kind, event->index, pack(event->strength, STRENGTH)};
    vec3s offset = glms_vec3_sub(event->position, player_before(tick, samples));
    pack_vector(packed.offset, offset, OFFSET);
    return packed;
}

Event event_unpack(const TrackEvent *packed, const Sample *samples) {
    vec3s offset = unpack_vector(packed->offset, OFFSET);
    return (Event){
        .kind = (EventKind)packed->kind,
        .position = glms_vec3_add(player_before(packed->tick, samples), offset),
        .strength = fabsf(unpack(packed->strength, STRENGTH)),
        .index = packed->index,
    };
}
