#include "render/view_block.h"

#include "render/shadow_map.h"
#include "scene/atmosphere.h"
#include "scene/draw_list.h"

#include <cglm/struct.h>
#include <glad/gl.h>

#define FAR_PLANE 2.0F /* sky distances */

/* std140 packs each vec3 with the float after it. */
typedef struct ViewBlock {
    mat4s view_projection, shadow_projection;
    vec4s eye, zenith, sunlight, shade, horizon, sky, space, fog;
    float picture_size[2], fog_density, fog_most;
    vec4s nebula;
    float shadow_width, solid_dip, unused[2];
    vec4s suns[MAX_PLANETS + 1];
} ViewBlock;

static mat4s projection_of(const View *view, float far) {
    const Viewpoint *viewpoint = &view->viewpoint;
    return glms_mat4_mul(glms_perspective(viewpoint->field, view->aspect, view->near, far),
                         glms_look(viewpoint->eye, viewpoint->forward, viewpoint->up));
}

/* Things in the sky are lit from the sun's side, but never from behind. */
static vec3s light_in_sky(const View *view) {
    vec3s light = glms_vec3_add(view->sun, glms_vec3_scale(view->viewpoint.up, 0.9F));
    return vec3_unit_or(vec3_step(light, view->viewpoint.forward, -0.9F), view->sun);
}

void view_block_fill(unsigned buffer, const View *view, float seconds, int width, int height) {
    Atmosphere air = atmosphere_of(view);
    float far = FAR_PLANE * view->sky_distance;
    ShadowFrame shadows = shadow_frame_of(view);
    ViewBlock block = {
        .view_projection = projection_of(view, far),
        .shadow_projection = shadows.projection,
        .eye = glms_vec4(view->viewpoint.eye, seconds),
        .zenith = glms_vec4(air.zenith, air.horizon_dip),
        .sunlight = glms_vec4(air.sunlight, view->pixel),
        .shade = glms_vec4(air.shade, view->water == NONE ? 0.0F : 1.0F),
        .horizon = glms_vec4(air.horizon, air.halo_scale),
        .sky = glms_vec4(air.sky, view->near),
        .space = glms_vec4(air.space, far),
        .fog = glms_vec4(air.fog, air.fog_start),
        .picture_size = {(float)width, (float)height},
        .fog_density = air.fog_density,
        .fog_most = air.fog_most,
        .nebula = glms_vec4(air.nebula, (float)view->planet),
        .shadow_width = shadows.width,
        .solid_dip = air.solid_dip,
    };
    for (int i = 0; i < view->course->planet_count; i++)
        block.suns[i] = glms_vec4(view->suns[i], 0);
    block.suns[SKY_PLANET] = glms_vec4(light_in_sky(view), 0);
    glBindBuffer(GL_UNIFORM_BUFFER, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
}
