#include "scene/atmosphere.h"

#include "course/query.h"

#define HALO_THICKNESS 0.5F /* planet radii */
#define HAZE_DENSITY 0.008F /* per metre */
#define HAZE_MOST 0.3F
#define HAZE_START 20.0F             /* m beyond the eye's altitude */
#define MURK_START 5.5F              /* m: most of the way to the player */
#define MURK_DENSITY 0.11F           /* per metre, under water */
#define DARKEST 1.3F                 /* DARKEST_SKY, in shaders/view.glsl */
#define COARSE_PIXELS 8.0F           /* by which the ground's outline may be out */
#define COARSE_ANGLE (0.8F * DEGREE) /* the same, in a large picture */

static float presence_of(const View *view) {
    float own = course_claim(view->course, view->planet, view->viewpoint.eye), rival = 0;
    for (int i = 0; i < view->course->planet_count; i++)
        if (i != view->planet)
            rival = glm_max(rival, course_claim(view->course, i, view->viewpoint.eye));
    return 1 - glm_smoothstep(0.3F, 1, rival / own);
}

/* Nothing shows through the ground, nor through a sea that is a hazard. */
static float solid_altitude(const View *view) {
    float altitude = view->course->planets[view->planet].terrain.lowest;
    for (int i = 0; i < view->course->water_count && !view->in_hazard; i++) {
        const Water *water = &view->course->waters[i];
        if (water->planet == view->planet && water->spec->shape == WATER_SEA && water->spec->hazard)
            altitude = glm_max(altitude, water->top + glm_min(water->spec->rise, 0));
    }
    return altitude;
}

/* The ball that is sure to be solid lies under flat facets, and under coarser ground. */
static float solid_dip(const View *view, vec3s zenith) {
    const Planet *planet = &view->course->planets[view->planet];
    vec3s eye = view->viewpoint.eye;
    vec3s from_center = glms_vec3_sub(eye, planet->center);
    float cell_angle = PI / 2 / (float)planet->terrain.cells;
    float solid = (1 - cell_angle * cell_angle / 2) * (planet->radius + solid_altitude(view)) /
                  glms_vec3_norm(from_center);
    float margin =
        glm_max(COARSE_PIXELS * view->pixel, COARSE_ANGLE) + vec3_angle(from_center, zenith);
    if (planet_ground(planet, eye).height < 0.3F) return 1;
    return cosf(glm_max(asinf(glm_clamp_zo(solid)) - margin, 0));
}

static void submerge(Atmosphere *atmosphere, const Palette *palette, bool hazard) {
    vec3s shallow = hazard ? palette->hazard_shallow : palette->water_shallow;
    vec3s deep = hazard ? palette->hazard_deep : palette->water_deep;
    atmosphere->fog = atmosphere->horizon = glms_vec3_lerp(deep, shallow, 0.25F);
    atmosphere->sky = glms_vec3_lerp(deep, shallow, 0.6F);
    atmosphere->space = glms_vec3_lerp(shallow, WHITE, 0.5F);
    vec3s tint = glms_vec3_lerp(WHITE, shallow, 0.2F);
    atmosphere->sunlight = glms_vec3_mul(atmosphere->sunlight, tint);
    atmosphere->shade = glms_vec3_mul(atmosphere->shade, tint);
    atmosphere->nebula = VEC3_ZERO;
    atmosphere->fog_start = MURK_START;
    atmosphere->fog_density = MURK_DENSITY;
    atmosphere->fog_most = 1;
}

Atmosphere atmosphere_of(const View *view) {
    const Palette *palette = palette_of(view->course->level->theme);
    const Planet *planet = &view->course->planets[view->planet];
    float radius = planet->radius + 0.3F * planet->core;
    float distance = radius + glm_max(view->altitude, 0.01F);
    float to_edge = sqrtf(distance * distance - radius * radius);
    float presence = presence_of(view);

    /* From afar, a cube's halo is centred on it and not on the face that is nearest. */
    vec3s zenith = glms_vec3_lerp(planet_up(planet, view->viewpoint.eye),
                                  planet_direction(planet, view->viewpoint.eye),
                                  glm_smoothstep(0, planet->radius, view->altitude));
    Atmosphere atmosphere = {
        .zenith = glms_vec3_normalize(zenith),
        .horizon_dip = to_edge / distance,
        .solid_dip = solid_dip(view, zenith),
        .halo_scale = distance / radius * glm_max(1, to_edge / (HALO_THICKNESS * radius) / 1.6F),
        .horizon = glms_vec3_lerp(palette->space, palette->horizon, presence),
        .sky = glms_vec3_lerp(palette->space, palette->sky, presence),
        .space = palette->space,
        .nebula = palette->nebula,
        .sunlight = palette->sunlight,
        .shade = palette->shade,
        .fog = palette_haze(palette),
        .fog_start = view->altitude + HAZE_START,
        .fog_density = HAZE_DENSITY,
        .fog_most = HAZE_MOST,
        .presence = presence,
    };
    if (view->water != NONE) submerge(&atmosphere, palette, view->in_hazard);
    return atmosphere;
}

float atmosphere_darkness(const Atmosphere *atmosphere, vec3s direction) {
    float height = glms_vec3_dot(direction, atmosphere->zenith) + atmosphere->horizon_dip;
    return glm_lerp(1, glm_clamp_zo(height * atmosphere->halo_scale / DARKEST),
                    atmosphere->presence);
}
