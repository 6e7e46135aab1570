#include "scene/water_faces.h"

#include "course/query.h"

enum { MAX_CORNERS = 24, MAX_RIVALS = 12, MOST_NEIGHBOURS = 64 };

static const float TIE = 0.0005F;   /* m that settle which of two faces in one place is shown */
static const float WALL_SHORE = 3;  /* m from a shore that a metre down a wall is, for foam */
static const float FLOOR_DEPTH = 2; /* m; the depth as which the underside of a box is drawn */

/* Convex. */
typedef struct Polygon {
    WaterVertex corners[MAX_CORNERS];
    unsigned sides[MAX_CORNERS]; /* a bit for each side of the outline that a corner lies on */
    int count;
} Polygon;

/* A face, and the other volumes that may hide some of it. */
typedef struct Face {
    const Volume *volume;
    Sheet sheet;
    Volume rivals[MAX_RIVALS];
    int rival_count;
} Face;

Volume volume_of(WaterMesh *mesh, const WaterScene *scene, int index) {
    const Water *water = &scene->course->waters[index];
    return (Volume){mesh,
                    scene,
                    index,
                    water,
                    &scene->course->planets[water->planet],
                    &scene->outlines[index],
                    water->bottom - WATER_TOLERANCE,
                    course_water_top(scene->course, &scene->moment, index)};
}

static WaterVertex vertex_between(const WaterVertex *a, const WaterVertex *b, float share) {
    return (WaterVertex){glms_vec3_lerp(a->position, b->position, share),
                         glms_vec3_lerp(a->normal, b->normal, share),
                         glm_lerp(a->depth, b->depth, share),
                         glm_lerp(a->shore, b->shore, share),
                         glm_lerp(a->altitude, b->altitude, share),
                         glm_lerp(a->u, b->u, share),
                         glm_lerp(a->v, b->v, share)};
}

static void add_corner(Polygon *polygon, WaterVertex corner, unsigned sides) {
    if (polygon->count == MAX_CORNERS) return;
    polygon->corners[polygon->count] = corner;
    polygon->sides[polygon->count++] = sides;
}

/* Leaves in a polygon the part where `beyond` is not positive, and gives the rest. */
static void split(Polygon *polygon, const float *beyond, unsigned side, Polygon *rest) {
    Polygon whole = *polygon;
    polygon->count = rest->count = 0;
    for (int i = 0; i < whole.count; i++) {
        int next = (i + 1) % whole.count;
        add_corner(beyond[i] > 0 ? rest : polygon, whole.corners[i], whole.sides[i]);
        if ((beyond[i] > 0) == (beyond[next] > 0)) continue;
        WaterVertex cut = vertex_between(&whole.corners[i], &whole.corners[next],
                                         beyond[i] / (beyond[i] - beyond[next]));
        add_corner(polygon, cut, (whole.sides[i] & whole.sides[next]) | side);
        add_corner(rest, cut, 0);
    }
}

/* As in the game, where a box can put a current into a sea. */
static bool outranks(const Volume *a, const Volume *b) {
    return course_water_rank(a->scene->course, a->index) >
           course_water_rank(b->scene->course, b->index);
}

/* How far each corner is beyond one of a rival's bounds: its top, its bottom, then its sides.
 * Returns how many are beyond it at all. */
static int measure(const Face *face, const Volume *rival, int bound, const Polygon *polygon,
                   float *beyond) {
    float tie = outranks(rival, face->volume) ? TIE : -TIE;
    bool wall = face->sheet == SHEET_WALL;
    int count = 0;
    for (int i = 0; i < polygon->count; i++) {
        const WaterVertex *corner = &polygon->corners[i];
        if (bound == 0) {
            beyond[i] = corner->altitude - rival->top - (wall ? TIE : tie);
        } else if (bound == 1) {
            beyond[i] = rival->bottom - tie - planet_altitude(rival->planet, corner->position);
        } else {
            beyond[i] =
                outline_beyond(rival->outline, bound - 2, corner->position) - (wall ? tie : 0);
        }
        count += beyond[i] > 0;
    }
    return count;
}

static void emit(const Face *face, const Polygon *polygon) {
    WaterMesh *mesh = face->volume->mesh;
    int *count = &mesh->vertex_counts[face->sheet];
    for (int i = 2; i < polygon->count && *count + 3 <= MAX_SHEET_VERTICES; i++) {
        WaterVertex *triangle = &mesh->vertices[face->sheet][*count];
        triangle[0] = polygon->corners[0];
        triangle[1] = polygon->corners[i - 1];
        triangle[2] = polygon->corners[i];
        *count += 3;
    }
}

static bool is_clear_of(const Face *face, const Volume *rival, const Polygon *polygon) {
    float beyond[MAX_CORNERS];
    for (int bound = 0; bound < rival->outline->side_count + 2; bound++)
        if (measure(face, rival, bound, polygon, beyond) == polygon->count) return true;
    return false;
}

/* Emits what is outside every rival from `first` on, and spoils the polygon. */
static void emit_outside(const Face *face, int first, Polygon *polygon) {
    while (first < face->rival_count && is_clear_of(face, &face->rivals[first], polygon)) first++;
    if (first == face->rival_count) {
        emit(face, polygon);
        return;
    }
    const Volume *rival = &face->rivals[first];
    for (int bound = 0; bound < rival->outline->side_count + 2; bound++) {
        float beyond[MAX_CORNERS];
        if (measure(face, rival, bound, polygon, beyond) == 0) continue;
        Polygon outside;
        split(polygon, beyond, 0, &outside);
        emit_outside(face, first + 1, &outside);
    }
}

/* Clean water never hides a hazard, and a column makes no hole in the sea that it stands in. */
static bool can_hide(const Volume *rival, const Volume *volume) {
    bool stands_in = rival->water->spec->shape == WATER_BOX &&
                     volume->water->spec->shape != WATER_BOX && rival->top > volume->top + TIE;
    return !stands_in && rival->index != volume->index && rival->planet == volume->planet &&
           rival->top > rival->water->bottom &&
           (rival->water->spec->hazard || !volume->water->spec->hazard);
}

static void add_face(const Volume *volume, Sheet sheet, Polygon *polygon) {
    Bounds bounds = bounds_round(polygon->corners[0].position, WATER_TOLERANCE);
    for (int i = 1; i < polygon->count; i++)
        bounds = bounds_join(bounds, bounds_round(polygon->corners[i].position, WATER_TOLERANCE));
    Face face;
    face.volume = volume;
    face.sheet = sheet;
    face.rival_count = 0;
    int neighbours = 0;
    for (Nearby near = nearby(&volume->scene->course->water_tree, bounds);
         face.rival_count < MAX_RIVALS && neighbours < MOST_NEIGHBOURS && nearby_next(&near);
         neighbours++) {
        Volume rival = volume_of(volume->mesh, volume->scene, near.item);
        if (can_hide(&rival, volume) && !is_clear_of(&face, &rival, polygon))
            face.rivals[face.rival_count++] = rival;
    }
    volume->mesh->work += 1 + neighbours;
    emit_outside(&face, 0, polygon);
}

static WaterVertex at_bottom(const Volume *volume, WaterVertex corner) {
    vec3s direction = planet_direction(volume->planet, corner.position);
    corner.position = planet_point(volume->planet, direction, volume->bottom);
    corner.altitude = volume->bottom;
    corner.depth = volume->top - volume->bottom;
    corner.shore = corner.depth * WALL_SHORE;
    return corner;
}

static void add_wall(const Volume *volume, WaterVertex from, WaterVertex to, int side) {
    from.normal = to.normal = volume->outline->normals[side];
    from.depth = to.depth = from.shore = to.shore = 0;
    Polygon wall = {{to, from, at_bottom(volume, from), at_bottom(volume, to)}, .count = 4};
    /* A side stands a margin off the planet's centre, so straight down leaves it. */
    for (int i = 2; i < wall.count; i++) {
        vec3s *foot = &wall.corners[i].position;
        *foot = vec3_step(*foot, from.normal, -outline_beyond(volume->outline, side, *foot));
    }
    add_face(volume, SHEET_WALL, &wall);
}

static void add_walls_and_floor(const Volume *volume, const Polygon *top) {
    for (int i = 0; i < top->count; i++) {
        int next = (i + 1) % top->count;
        unsigned sides = top->sides[i] & top->sides[next];
        if (sides) add_wall(volume, top->corners[i], top->corners[next], __builtin_ctz(sides));
    }
    if (volume->floorless || volume->water->bottom <= volume->planet->terrain.lowest) return;
    Polygon underside = {.count = top->count};
    for (int i = 0; i < top->count; i++) {
        underside.corners[i] = at_bottom(volume, top->corners[top->count - 1 - i]);
        underside.corners[i].normal = glms_vec3_negate(underside.corners[i].normal);
        underside.corners[i].depth = FLOOR_DEPTH;
        underside.corners[i].shore = FLOOR_DEPTH * WALL_SHORE;
    }
    add_face(volume, SHEET_WALL, &underside);
}

void volume_add_triangle(const Volume *volume, Sheet sheet, const WaterVertex corners[3]) {
    Polygon top, outside;
    top.count = 0;
    for (int i = 0; i < 3; i++) add_corner(&top, corners[i], 0);
    for (int side = 0; side < volume->outline->side_count; side++) {
        float beyond[MAX_CORNERS];
        bool crosses = false;
        for (int i = 0; i < top.count; i++) {
            beyond[i] = outline_beyond(volume->outline, side, top.corners[i].position);
            crosses |= beyond[i] > 0;
        }
        if (crosses) split(&top, beyond, 1U << side, &outside);
    }
    if (top.count < 3) return;
    if (volume->water->spec->shape == WATER_BOX) add_walls_and_floor(volume, &top);
    add_face(volume, sheet, &top);
}
