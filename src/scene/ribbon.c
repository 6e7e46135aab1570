#include "scene/ribbon.h"

#include "course/query.h"

/* In widths of the ribbon. */
static const float CHEVRON_REACH = 0.36F, CHEVRON_STROKE = 0.19F, CHEVRON_SWEEP = 1.25F;
static const float DASH_LENGTH = 0.32F; /* either way from its middle, before its round end */
static const float LINE_RADIUS = 0.26F, DOT_RADIUS = 0.34F;

static vec3s point_of_arc(const void *arc, float t) {
    return arc_point(arc, t);
}

Path path_of_arc(const Arc *arc) {
    return (Path){point_of_arc, arc};
}

static vec3s point_of_polyline(const void *shape, float t) {
    const Polyline *line = shape;
    float place = t * (float)(line->count - 1);
    int before = (int)place, after = int_min(before + 1, line->count - 1);
    return glms_vec3_lerp(line->points[before], line->points[after], place - (float)before);
}

Path path_of_polyline(const Polyline *line) {
    assert(line->count > 0);
    return (Path){point_of_polyline, line};
}

void ribbon_mesh_clear(RibbonMesh *mesh) {
    mesh->vertex_count = mesh->ribbon_count = 0;
}

void ribbon_add(RibbonMesh *mesh, const Course *course, Path path, const RibbonStyle *style) {
    const GuidelineSpec *spec = &style->spec;
    assert(spec->faces > 0);
    int count = 2 * (spec->faces + 1);
    if (spec->cull == CULL_BOTH || mesh->ribbon_count == MAX_RIBBONS ||
        mesh->vertex_count + count > MAX_RIBBON_VERTICES) {
        return;
    }
    mesh->ribbons[mesh->ribbon_count++] = (Ribbon){*style, mesh->vertex_count, count};

    RibbonVertex vertex = {.position = path.point(path.shape, 0), .tangent = VEC3(1, 0, 0)};
    vec3s before = vertex.position;
    float length = 0;
    for (int i = 1; i <= spec->faces + 1; i++) {
        vec3s after = path.point(path.shape, glm_min((float)i / (float)spec->faces, 1));
        vertex.tangent = vec3_unit_or(glms_vec3_sub(after, before), vertex.tangent);
        vertex.front = vec3_tangent(course_up(course, vertex.position), vertex.tangent);
        vertex.v = length * spec->tiling / spec->thickness;
        vertex.opacity = length < style->fade_in ? length / style->fade_in : 1;
        if (path.shows && !path.shows(path.shape, (float)(i - 1) / (float)spec->faces))
            vertex.opacity = 0;
        for (int edge = -1; edge <= 1; edge += 2) {
            vertex.edge = (float)edge;
            mesh->vertices[mesh->vertex_count++] = vertex;
        }
        length += glms_vec3_distance(vertex.position, after);
        before = vertex.position;
        vertex.position = after;
    }
}

/* How far inside a pattern a place is. y runs along the ribbon, and both are 0 in the middle. */
static float inside_pattern(int pattern, float x, float y) {
    switch (pattern) {
    case TEXTURE_CHEVRONS: {
        float from_stroke = y + (fabsf(x) - CHEVRON_REACH / 2) * CHEVRON_SWEEP;
        return fminf(CHEVRON_STROKE - fabsf(from_stroke) / hypotf(1, CHEVRON_SWEEP),
                     CHEVRON_REACH - fabsf(x));
    }
    case TEXTURE_DASHES: return LINE_RADIUS - hypotf(x, fmaxf(fabsf(y) - DASH_LENGTH, 0));
    case TEXTURE_DOTS: return DOT_RADIUS - hypotf(x, y);
    default: return LINE_RADIUS - fabsf(x);
    }
}

void ribbon_paint_patterns(uint8_t texels[PATTERN_LENGTH][PATTERN_WIDTH][PATTERN_COUNT]) {
    for (int row = 0; row < PATTERN_LENGTH; row++) {
        for (int column = 0; column < PATTERN_WIDTH; column++) {
            float x = ((float)column + 0.5F) / PATTERN_WIDTH - 0.5F;
            float y = ((float)row + 0.5F) / PATTERN_WIDTH - 1;
            for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
                float value = glm_clamp_zo(inside_pattern(pattern, x, y) + 0.5F);
                texels[row][column][pattern] = (uint8_t)lroundf(value * UINT8_MAX);
            }
        }
    }
}
