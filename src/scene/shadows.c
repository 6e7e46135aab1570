#include "scene/shadows.h"

#include "course/query.h"
#include "scene/glow.h"

#define SHADOW_COLOR RGB(0x06226e)
#define OPACITY 0.34F
#define LONGEST_DROP 80.0F /* m */
#define HEAD_START 0.2F    /* m over the position, so that one on a surface finds that surface */
#define LEAST_PIXELS 1.0F  /* of its radius */
#define LIFT 0.035F        /* m, clear of the surface */

enum { SIDES = 16 };

/* Moving a point towards the eye leaves it in place in the picture, but before the ground. */
static GlowVertex laid(const View *view, vec3s point, vec3s normal, float opacity) {
    vec3s lifted = glms_vec3_lerp(vec3_step(point, normal, LIFT), view->viewpoint.eye, 0.008F);
    return (GlowVertex){lifted, glow_paint(SHADOW_COLOR, opacity)};
}

typedef struct Landing {
    Pose pose;
    const Planet *ground; /* if it is the terrain */
    bool on_body, on_water;
    Body body;
} Landing;

static bool find_landing(const Stage *stage, vec3s position, Landing *landing) {
    const Course *course = stage->course;
    const Moment *moment = &stage->frame.moment;
    const Planet *planet = course_planet_under(course, position);
    vec3s up = planet_up(planet, position);
    Ground ground = planet_ground(planet, position);
    if (ground.height > LONGEST_DROP) return false;

    Hit hit = {.center = ground.point, .contact = {ground.normal, .solid = NONE}};
    course_sweep(course, moment, vec3_step(position, up, HEAD_START),
                 vec3_step(position, up, -2 * fabsf(ground.height) - 1), 0.01F, BLOCKS_VIEW, &hit);
    *landing = (Landing){pose_upright(hit.center, hit.contact.normal)};

    Immersion immersion = course_water_at(course, moment, hit.center);
    if (immersion.water != NONE && immersion.depth < glms_vec3_distance(position, hit.center)) {
        landing->pose = pose_upright(vec3_step(hit.center, up, immersion.depth), up);
        landing->on_water = true;
    } else if (hit.contact.solid != NONE) {
        landing->on_body = course_body(course, moment, hit.contact.solid, &landing->body);
    } else {
        landing->ground = planet;
    }
    return true;
}

/* Keeps a point of a shadow on what it falls on, and not out over an edge. */
static vec3s settle(const Landing *landing, vec3s point) {
    if (landing->ground) return planet_ground(landing->ground, point).point;
    if (!landing->on_body) return point;
    Gap gap = body_gap(&landing->body, point);
    return vec3_step(point, gap.normal, -glm_max(gap.distance, 0));
}

void shadow_draw_under(const Stage *stage, DrawList *list, vec3s position, float radius) {
    static const float RADII[] = {0, 0.8F, 1};
    Landing landing;
    if (!find_landing(stage, position, &landing)) return;
    vec3s middle = landing.pose.position;
    if (view_pixels(list->view, middle, radius) < LEAST_PIXELS ||
        !view_sees(list->view, course_planet_at(stage->course, middle), middle, radius))
        return;
    Glows *glows = landing.on_water ? &list->over_water : &list->under_water;
    GlowVertex *vertex = glow_sheet(glows, COUNT_OF(RADII), SIDES, true);
    for (int ring = 0; vertex && ring < COUNT_OF(RADII); ring++) {
        for (int side = 0; side < SIDES; side++) {
            vec3s point = pose_rim(&landing.pose, TAU * (float)side / SIDES, RADII[ring] * radius);
            *vertex++ = laid(list->view, settle(&landing, point), landing.pose.up,
                             RADII[ring] < 1 ? OPACITY : 0);
        }
    }
}
