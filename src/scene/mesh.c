#include "scene/mesh.h"

#include "base/random.h"

enum { MAX_SIDES = 96, MAX_TURNS = 32 };

#define SQUARE 1.0F /* m */
#define BRICK 0.7F  /* m high, and twice as long */
#define DENT 0.2F   /* of a lumpy shape's radius */
#define DUSK 0.24F  /* how much darker a dusky shape's underside is */

static void set_pattern(MeshVertex *vertex, vec3s normal) {
    vec3s position = vertex->position;
    bool wall = fabsf(normal.z) < 0.3F;
    vertex->tile[0] = wall ? glms_vec3_cross(normal, position).z / BRICK : position.x / SQUARE;
    vertex->tile[1] = wall ? position.z / BRICK : position.y / SQUARE;
    vertex->tile[2] = wall ? -1 : 1;
}

static uint32_t add_vertex(Mesh *mesh, vec3s position, vec3s normal, vec3s color, unsigned finish) {
    if (finish & DUSKY) {
        vec3s dusk = glms_vec3_mul(color, VEC3(1 - DUSK, 1 - DUSK * 0.85F, 1 - DUSK * 0.7F));
        color = glms_vec3_lerp(color, dusk, glm_clamp_zo(0.55F - 0.6F * normal.z));
    }
    MeshVertex *vertex = ARENA_PUSH(mesh->arena, mesh->vertices, mesh->vertex_count);
    *vertex = (MeshVertex){position};
    mesh_vertex_face(vertex, normal);
    vertex->glow = finish & GLOWING ? INT8_MAX : 0;
    vertex->color = rgba(color, finish & TINTED ? 1.0F : 0.0F);
    if (finish & PATTERNED) set_pattern(vertex, normal);
    return (uint32_t)mesh->vertex_count - 1;
}

/* Leaves out those with no area, such as meet at a pole. */
static void add_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c) {
    const uint32_t corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        vec3s next = mesh->vertices[corners[(i + 1) % 3]].position;
        if (glms_vec3_distance2(mesh->vertices[corners[i]].position, next) < 1e-10F) return;
    }
    for (int i = 0; i < 3; i++)
        *ARENA_PUSH(mesh->arena, mesh->indices, mesh->index_count) = corners[i];
}

void mesh_add_polygon(Mesh *mesh, const vec3s *corners, int count, vec3s color, unsigned finish) {
    vec3s area = VEC3_ZERO;
    for (int i = 2; i < count; i++)
        area = glms_vec3_add(area, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                   glms_vec3_sub(corners[i], corners[0])));
    if (glms_vec3_norm2(area) == 0) return;

    uint32_t first = (uint32_t)mesh->vertex_count;
    for (int i = 0; i < count; i++) {
        uint32_t last = add_vertex(mesh, corners[i], glms_vec3_normalize(area), color, finish);
        if (i >= 2) add_triangle(mesh, first, last - 1, last);
        if (i >= 2 && finish & TWO_SIDED) add_triangle(mesh, first, last, last - 1);
    }
}

typedef struct Lathe {
    Pose pose;
    const Turn *outline;
    int count, sides;
    vec3s color;
    unsigned finish;
} Lathe;

/* Half a side on, so that four sides are square to the axes. */
static vec3s lathe_local(const Lathe *lathe, Turn turn, int side) {
    float angle = TAU * ((float)(side % lathe->sides) + 0.5F) / (float)lathe->sides;
    return VEC3(turn.radius * cosf(angle), turn.radius * sinf(angle), turn.height);
}

static vec3s lathe_point(const Lathe *lathe, int row, int side) {
    vec3s local = lathe_local(lathe, lathe->outline[row], side);
    if (lathe->finish & LUMPY) {
        vec3s sample = vec3_step(lathe->pose.position, local, 2.3F);
        local = glms_vec3_scale(local, 1 + DENT * random_noise(sample, 0));
    }
    return pose_point(&lathe->pose, local);
}

static vec3s lathe_normal(const Lathe *lathe, int row, int side) {
    Turn before = lathe->outline[int_max(row - 1, 0)];
    Turn after = lathe->outline[int_min(row + 1, lathe->count - 1)];
    Turn outward = {after.height - before.height, before.radius - after.radius};
    if (fabsf(lathe->outline[row].radius) < 1e-4F) outward.radius = 0;

    /* Stretching an axis tips normals away from it. */
    const Pose *pose = &lathe->pose;
    vec3s squares = VEC3(glms_vec3_norm2(pose->right), glms_vec3_norm2(pose->forward),
                         glms_vec3_norm2(pose->up));
    vec3s local = glms_vec3_div(lathe_local(lathe, outward, side), squares);
    return vec3_unit_or(pose_direction(pose, local), VEC3(0, 0, 1));
}

static void add_facets(Mesh *mesh, const Lathe *lathe) {
    for (int row = 1; row < lathe->count; row++) {
        for (int side = 0; side < lathe->sides; side++) {
            const vec3s corners[] = {
                lathe_point(lathe, row - 1, side), lathe_point(lathe, row - 1, side + 1),
                lathe_point(lathe, row, side + 1), lathe_point(lathe, row, side)};
            mesh_add_polygon(mesh, corners, 4, lathe->color, lathe->finish);
        }
    }
}

static void add_smooth(Mesh *mesh, const Lathe *lathe) {
    uint32_t sides = (uint32_t)lathe->sides;
    for (int row = 0; row < lathe->count; row++) {
        uint32_t first = (uint32_t)mesh->vertex_count;
        for (int side = 0; side < lathe->sides; side++)
            add_vertex(mesh, lathe_point(lathe, row, side), lathe_normal(lathe, row, side),
                       lathe->color, lathe->finish);
        for (uint32_t side = 0; row > 0 && side < sides; side++) {
            uint32_t here = first + side, next = first + (side + 1) % sides;
            add_triangle(mesh, here - sides, next - sides, next);
            add_triangle(mesh, here - sides, next, here);
        }
    }
}

static int detailed(const Mesh *mesh, int sides, unsigned finish) {
    return finish & FACETED
               ? sides
               : int_clamp((int)lroundf((float)sides * mesh->detail), int_min(sides, 4), MAX_SIDES);
}

void mesh_add_lathe(Mesh *mesh, Pose pose, const Turn *outline, int count, int sides, vec3s color,
                    unsigned finish) {
    Lathe lathe = {pose, outline, count, detailed(mesh, sides, finish), color, finish};
    (finish & FACETED ? add_facets : add_smooth)(mesh, &lathe);
}

/* An arc of a circle round (middle, 0), from one angle above the level to another. */
static int arc_outline(Turn *outline, int steps, float middle, float radius, float from, float to) {
    steps = int_clamp(steps, 2, MAX_TURNS - 1);
    for (int i = 0; i <= steps; i++) {
        float angle = glm_lerp(from, to, (float)i / (float)steps);
        outline[i] = (Turn){middle + radius * cosf(angle), radius * sinf(angle)};
    }
    return steps + 1;
}

static int copy_outline(Turn *outline, const Turn *turns, int count) {
    for (int i = 0; i < count; i++) outline[i] = turns[i];
    return count;
}

static int shape_outline(Turn *outline, Shape shape, int sides) {
    static const Turn CAN[] = {{0, 0}, {1, 0}, {1, 0}, {1, 1}, {1, 1}, {0, 1}};
    static const Turn SPIKE[] = {{0, 0}, {1, 0}, {1, 0}, {0.01F, 1}};
    static const Turn BLOCK[] = {{0, -1}, {GLM_SQRT2f, -1}, {GLM_SQRT2f, 1}, {0, 1}};
    switch (shape) {
    case BALL: return arc_outline(outline, (sides + 1) / 2, 0, 1, -PI / 2, PI / 2);
    case DOME: return arc_outline(outline, (sides + 2) / 4, 0, 1, 0, PI / 2);
    case RING: return arc_outline(outline, sides / 4 + 2, 1, 0.12F, -PI, PI);
    case CONE: return copy_outline(outline, SPIKE, COUNT_OF(SPIKE));
    case TUBE: return copy_outline(outline, CAN + 2, 2);
    case PLATE: return copy_outline(outline, CAN + 4, 2);
    case DRUM: return copy_outline(outline, CAN, COUNT_OF(CAN));
    default: return copy_outline(outline, BLOCK, COUNT_OF(BLOCK));
    }
}

void mesh_add_part(Mesh *mesh, Pose pose, Part part) {
    if (part.shape == BOX) part.finish |= FACETED;
    Turn outline[MAX_TURNS];
    int count = shape_outline(outline, part.shape, detailed(mesh, part.sides, part.finish));
    for (int twin = 0; twin <= (part.finish & MIRRORED ? 1 : 0); twin++) {
        float side = twin ? -1 : 1;
        Pose placed = pose_moved(pose, side * part.at[0], part.at[1], part.at[2]);
        placed = pose_pitched(pose_yawed(placed, side * part.yaw * DEGREE), part.pitch * DEGREE);
        placed = pose_rolled(placed, side * part.roll * DEGREE);
        placed = pose_stretched(placed, part.size[0], part.size[1], part.size[2]);
        mesh_add_lathe(mesh, placed, outline, count, part.sides, part.color, part.finish);
    }
}

void mesh_add_parts(Mesh *mesh, Pose pose, const Part *parts, int count) {
    for (int i = 0; i < count; i++) mesh_add_part(mesh, pose, parts[i]);
}

void mesh_add_rod(Mesh *mesh, vec3s from, vec3s to, float radius, vec3s color) {
    vec3s span = glms_vec3_sub(to, from);
    mesh_add_part(mesh, pose_upright(from, glms_vec3_normalize(span)),
                  (Part){TUBE, 3, color, {0}, {radius, radius, glms_vec3_norm(span)}});
}
