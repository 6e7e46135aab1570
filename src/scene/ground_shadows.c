/* Shadows painted into the ground, for where the renderer casts none. Each falls as it would with
 * the player beside it. A vertex holds its distance from the nearest one's edge, so shadows that
 * overlap are no darker, and cost no more, than one. */
#include "scene/ground_paint.h"
#include "scene/palette.h"
#include "scene/view.h"

#define SPAN 4.0F          /* m from the sunshine of 0 to that of 1 */
#define SHELTER_REACH 1.6F /* m from a solid, within which it dims the ground */
#define STEEPENING 0.6F    /* of the sun's slant, to keep a crown's shadow near its trunk */

enum { RAY_SAMPLES = 4, MOST_VISITS = 8 * 1000 * 1000 }; /* after which vast solids cast no more */

typedef struct Caster {
    const Solid *solid;
    vec3s slope; /* of a ray towards the sun, in the body's axes, for each metre up */
} Caster;

/* How far a point is outside a body's outline, seen from above. */
static float outside_outline(const Body *body, vec3s local) {
    if (body->shape == SOLID_CYLINDER)
        return sqrtf(local.x * local.x + local.y * local.y) - body->half.x;
    return glm_max(fabsf(local.x) - body->half.x, fabsf(local.y) - body->half.y);
}

/* How far outside the shadow a point is. */
static float clearance(const Caster *caster, vec3s local) {
    const Body *body = &caster->solid->body;
    bool ball = body->shape == SOLID_BALL;
    float top = ball ? body->half.x : body->shape == SOLID_RAMP ? body->height / 2 : body->height;
    if (local.z > top) return SPAN;
    if (ball)
        return glms_vec3_norm(vec3_flatten(local, glms_vec3_normalize(caster->slope))) -
               body->half.x;

    float least = SPAN, bottom = glm_max(local.z, -body->footing);
    for (int i = 0; i < RAY_SAMPLES; i++) {
        float rise = glm_lerp(bottom, top, (float)i / (RAY_SAMPLES - 1)) - local.z;
        least = glm_min(least, outside_outline(body, vec3_step(local, caster->slope, rise)));
    }
    return least;
}

static void paint_shadow(GroundVertex *vertex, const void *context) {
    const Caster *caster = context;
    const Solid *solid = caster->solid;
    if (solid->role != ROLE_TRUNK) {
        float outside = clearance(caster, pose_local_point(&solid->body.pose, vertex->position));
        vertex->sunshine = (uint8_t)int_min(vertex->sunshine, share_byte(0.5F + outside / SPAN));
    }
    float gap = body_gap(&solid->body, vertex->position).distance;
    vertex->openness = (uint8_t)int_min(vertex->openness, share_byte(gap / SHELTER_REACH));
    if (solid->role == ROLE_PLATFORM && gap < SHELTER_REACH && vertex->habitat != HABITAT_BURIED)
        vertex->habitat = HABITAT_NONE;
}

static int cast_shadow(const Course *course, const Solid *solid, GroundVertex *vertices) {
    const Planet *planet = &course->planets[solid->planet];
    const Body *body = &solid->body;
    Caster caster = {solid, pose_local_direction(&body->pose, sunlight_at(course, solid->planet,
                                                                          body->pose.position))};
    caster.slope = VEC3(STEEPENING * caster.slope.x / caster.slope.z,
                        STEEPENING * caster.slope.y / caster.slope.z, 1);

    Ground ground = planet_ground(planet, body->pose.position);
    float drop = glm_max(ground.height, 0) + body->height;
    vec3s away = pose_direction(&body->pose, VEC3(-caster.slope.x, -caster.slope.y, 0));
    float reach = hypotf(body->half.x, body->half.y) + glms_vec3_norm(away) * drop / 2 + SPAN / 2;
    return ground_paint_near(planet, vertices, vec3_step(ground.point, away, drop / 2), reach,
                             paint_shadow, &caster);
}

void ground_paint_shadows(const Course *course, int planet, GroundVertex *vertices) {
    int visits = 0;
    for (int i = 0; i < course->solid_count && visits < MOST_VISITS; i++) {
        const Solid *solid = &course->solids[i];
        if (solid->planet == planet && !solid->moves && !(solid->role & (ROLE_GATE | ROLE_BASKET)))
            visits += cast_shadow(course, solid, vertices);
    }
}
