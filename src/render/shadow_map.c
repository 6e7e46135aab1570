#include "render/shadow_map.h"

#include "render/shader.h"

#include <cglm/struct.h>
#include <glad/gl.h>

#define LEAST_REACH 30.0F     /* m from the middle of the map to its edge */
#define TALLEST_CASTER 120.0F /* m */

ShadowFrame shadow_frame_of(const View *view) {
    const Planet *planet = &view->course->planets[view->planet];
    vec3s eye = view->viewpoint.eye, sun = view->suns[view->planet];
    float whole = planet->radius + planet->core + planet->terrain.highest + 10;
    float height = glm_max(planet_ground(planet, eye).height, 0);
    float reach = glm_min(LEAST_REACH + 0.1F * planet->radius + 1.2F * height, whole);

    vec3s ahead = vec3_step(eye, view->viewpoint.forward, 0.6F * reach);
    vec3s middle = glms_vec3_lerp(planet_ground(planet, ahead).point, planet->center,
                                  glm_smoothstep(0.7F, 1, reach / whole));
    float depth = 2 * reach + TALLEST_CASTER;
    mat4s look = glms_look(middle, glms_vec3_negate(sun), vec3_tangent(view->sun, sun));
    return (ShadowFrame){
        glms_mat4_mul(glms_ortho(-reach, reach, -reach, reach, -depth, depth), look), 2 * reach};
}

void shadow_map_begin(Target *map, int size) {
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOWS);
    target_resize(map, (TargetSpec){size, size, .depths = true});
    glBindTexture(GL_TEXTURE_2D, map->depths);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glActiveTexture(GL_TEXTURE0);
    target_bind(map);
    glClear(GL_DEPTH_BUFFER_BIT);
}
