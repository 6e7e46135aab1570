#include "scene/shadows.h"

#include "course/query.h"
#include "scene/glow.h"

#define SHADOW_COLOR RGB(0x06226e)
#define CAST_OPACITY 0.24F
#define UNDER_OPACITY 0.4F
#define LONGEST_DROP 80.0F /* m */
#define LIFT 0.035F        /* m, clear of the surface */
#define LEAST_PIXELS 5.0F  /* of a cast shadow's radius */
#define PATCH_SIZE 2.0F    /* m between a cast shadow's points, so that it follows the ground */

enum { ROUND_SIDES = 16, MOST_PATCHES = 8 };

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
    const Planet *planet = &course->planets[course_planet_at(course, position)];
    vec3s up = planet_up(planet, position);
    Ground ground = planet_ground(planet, position);
    if (ground.height > LONGEST_DROP) return false;

    Hit hit = {.center = ground.point, .contact = {ground.normal, .solid = NONE}};
    course_sweep(course, moment, vec3_step(position, up, 0.2F),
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
    Glows *glows = landing.on_water ? &list->over_water : &list->under_water;
    GlowVertex *vertex = glow_sheet(glows, COUNT_OF(RADII), ROUND_SIDES, true);
    for (int ring = 0; vertex && ring < COUNT_OF(RADII); ring++) {
        for (int side = 0; side < ROUND_SIDES; side++) {
            vec3s point =
                pose_rim(&landing.pose, TAU * (float)side / ROUND_SIDES, RADII[ring] * radius);
            *vertex++ = laid(list->view, settle(&landing, point), landing.pose.up,
                             RADII[ring] < 1 ? UNDER_OPACITY : 0);
        }
    }
}

/* The terrain under a point, as seen from the sun. */
typedef struct Casting {
    const View *view;
    const Planet *planet;
    vec3s sun;
    Ground under; /* the body */
    float opacity;
} Casting;

static GlowVertex cast(const Casting *casting, vec3s point) {
    vec3s up = planet_up(casting->planet, casting->under.point);
    float height = glms_vec3_dot(glms_vec3_sub(point, casting->under.point), up);
    float length = glm_max(height, 0) / glm_max(glms_vec3_dot(casting->sun, up), 0.55F);
    Ground ground = planet_ground(casting->planet, vec3_step(point, casting->sun, -length));
    /* Over a cliff, the triangles between these points would stand out in the air. */
    float stray =
        fabsf(glms_vec3_dot(glms_vec3_sub(ground.point, casting->under.point), up)) / (2 + length);
    float level = glm_smoothstep(0.7F, 0.85F, glms_vec3_dot(ground.normal, up));
    return laid(casting->view, ground.point, ground.normal,
                casting->opacity * level * (1 - glm_smoothstep(0.3F, 0.7F, stray)));
}

static void cast_round(const Casting *casting, Glows *glows, Pose outline) {
    GlowVertex *vertices = glow_sheet(glows, 2, ROUND_SIDES, true);
    GlowVertex middle = cast(casting, outline.position);
    for (int side = 0; vertices && side < ROUND_SIDES; side++) {
        vertices[side] = middle;
        vertices[ROUND_SIDES + side] =
            cast(casting, pose_rim(&outline, TAU * (float)side / ROUND_SIDES, 1));
    }
}

/* The square from -1 to 1 of a pose. */
static void cast_square(const Casting *casting, Glows *glows, Pose outline) {
    int columns = int_min(1 + (int)(2 * glms_vec3_norm(outline.right) / PATCH_SIZE), MOST_PATCHES);
    int rows = int_min(1 + (int)(2 * glms_vec3_norm(outline.forward) / PATCH_SIZE), MOST_PATCHES);
    GlowVertex *vertex = glow_sheet(glows, rows + 1, columns + 1, false);
    for (int row = 0; vertex && row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            vec3s local =
                VEC3(2 * (float)column / (float)columns - 1, 2 * (float)row / (float)rows - 1, 0);
            *vertex++ = cast(casting, pose_point(&outline, local));
        }
    }
}

/* An upright rectangle from a body's base to its top, with its middle and one axis given. */
static Pose wall_of(const Body *body, vec3s offset, vec3s across) {
    vec3s rise = glms_vec3_scale(body->pose.up, body->height / 2);
    return (Pose){glms_vec3_add(glms_vec3_add(body->pose.position, offset), rise), across, rise};
}

/* The faces that are turned from the sun cover the whole shadow, each part of it once. */
static void cast_box(const Casting *casting, Glows *glows, const Body *body) {
    Pose base = pose_stretched(body->pose, body->half.x, body->half.y, 1);
    if (body->footing == 0) cast_square(casting, glows, base);
    for (int i = 0; i < 2 && body->shape == SOLID_BOX; i++) {
        vec3s out = i ? base.right : base.forward;
        if (glms_vec3_dot(out, casting->sun) > 0) out = glms_vec3_negate(out);
        cast_square(casting, glows, wall_of(body, out, i ? base.forward : base.right));
    }
}

void shadow_draw_cast(DrawList *list, int planet, const Body *body) {
    const View *view = list->view;
    float size = glm_max(glm_max(body->half.x, body->half.y), body->height / 4);
    float pixels = view_pixels(view, body->pose.position, size);
    if (list->shadow_mapped || pixels < LEAST_PIXELS) return;

    Casting casting = {view, &view->course->planets[planet], view->suns[planet]};
    casting.under = planet_ground(casting.planet, body->pose.position);
    casting.opacity = CAST_OPACITY * glm_smoothstep(LEAST_PIXELS, 2 * LEAST_PIXELS, pixels);
    if (!view_sees(view, planet, casting.under.point, size + body->height + casting.under.height))
        return;

    Glows *glows = &list->under_water;
    float radius = body->half.x;
    if (body->shape == SOLID_BALL) {
        cast_round(&casting, glows,
                   pose_scaled(pose_upright(body->pose.position, casting.sun), radius));
    } else if (body->shape != SOLID_CYLINDER) {
        cast_box(&casting, glows, body);
    } else if (body->height < 2 * radius) {
        cast_round(&casting, glows,
                   pose_scaled(pose_moved(body->pose, 0, 0, body->height), radius));
    } else {
        Pose sunward = pose_make(body->pose.position, body->pose.up, casting.sun);
        cast_square(&casting, glows,
                    wall_of(body, VEC3_ZERO, glms_vec3_scale(sunward.right, radius)));
    }
}
