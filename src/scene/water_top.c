#include "scene/water_top.h"

#include <cglm/struct/vec2.h>

/* As angles of the view, so that a larger picture does not need more triangles. */
static const float SAG_SHOWN = 0.06F * DEGREE;       /* of a flat edge under the curved surface */
static const float LONGEST_EDGE = 14 * DEGREE;       /* light is worked out only at the corners */
static const float SHORTEST_EDGE = 1.5F * DEGREE;    /* for the shore or for waves */
static const float SHORTEST_SEGMENT = 2.2F * DEGREE; /* further off, ripples are not drawn */

static const float FINEST_EDGE = 0.45F;        /* m */
static const float DEPTH_ERROR = 0.025F;       /* m at the shore; more is allowed in deep water */
static const float DEPTH_ERROR_GROWTH = 0.14F; /* m for each metre of depth */
static const float DEPTH_ERROR_AWAY = 0.0012F; /* m for each metre from the eye */
static const float SHORE_SIGHT = 40;      /* m; further off, foam takes no account of the slope */
static const float USUAL_SLOPE = 0.4F;    /* tells where an edge is far from any shore */
static const float SMALLEST_POOL = 3.5F;  /* m across, that a sea is sure to be found in */
static const float DRY_DEPTH = 0.02F;     /* m; a triangle that is all shallower is left out */
static const float OUTLINE_PARTS = 4;     /* at the least, across a pond or a box */
static const float HORIZON_MARGIN = 0.3F; /* m, for waves */
static const float FACE_REACH = 56 * DEGREE; /* from a face's middle to past its corners */
static const float BLOCK_REACH = 0.85F;      /* of its side, on a sphere */

typedef struct Corner {
    LatticePoint point;
    vec3s position, up; /* on the calm top */
    float depth, shore;
    float lift; /* m, by the waves */
} Corner;

typedef struct Mesher {
    Volume volume;
    const View *view;
    Lattice lattice;
    float longest;       /* m; a longer edge could step over the whole volume */
    bool has_ripples;    /* somewhere on its surface */
    bool has_waves;      /* and they move the triangles as well as shade them */
    bool has_walls;      /* which may show where its top does not */
    bool shows_one_side; /* there are none, and the eye is over it */
} Mesher;

static Sounding *sound(const Mesher *mesher, LatticePoint point) {
    return bed_sound(mesher->volume.scene->soundings, &mesher->lattice, point);
}

static vec3s top_over(const Mesher *mesher, const Sounding *sounding) {
    return planet_point(mesher->volume.planet, sounding->direction, mesher->volume.top);
}

static float apparent_distance(const Mesher *mesher, vec3s position) {
    return glms_vec3_distance(position, mesher->view->viewpoint.eye) * mesher->view->coarseness;
}

static float lift_at(const Mesher *mesher, LatticePoint point) {
    if (!mesher->has_waves) return 0;
    return ripple_lift(
        ripples_height_at(mesher->volume.scene->ripples, mesher->volume.water->surface, point));
}

static Corner corner_at(const Mesher *mesher, LatticePoint point) {
    Sounding *sounding = sound(mesher, point);
    vec3s position = top_over(mesher, sounding);
    float away = apparent_distance(mesher, position);
    float care = 1 - glm_smoothstep(SHORE_SIGHT / 2, SHORE_SIGHT, away);
    return (Corner){point,
                    position,
                    planet_up(mesher->volume.planet, position),
                    mesher->volume.top - sounding->altitude,
                    bed_shore_distance(sounding, &mesher->lattice, mesher->volume.top, care),
                    lift_at(mesher, point)};
}

static LatticePoint halfway(LatticePoint a, LatticePoint b) {
    return (LatticePoint){a.face, (a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* Whether the depth halfway along an edge is far from what its ends suggest. */
static bool misses_shore(const Mesher *mesher, const Corner *a, const Corner *b, float length,
                         float away) {
    bool one_side = (a->depth > 0) == (b->depth > 0);
    if (one_side && glm_min(fabsf(a->depth), fabsf(b->depth)) > length * USUAL_SLOPE) return false;
    float depth = mesher->volume.top - sound(mesher, halfway(a->point, b->point))->altitude;
    float guess = (a->depth + b->depth) / 2;
    float clear = glm_max(glm_min(glm_min(a->depth, b->depth), depth),
                          -glm_max(glm_max(a->depth, b->depth), depth));
    return fabsf(depth - guess) >
           DEPTH_ERROR + DEPTH_ERROR_AWAY * away + DEPTH_ERROR_GROWTH * glm_max(clear, 0);
}

static bool is_inland(const Mesher *mesher, const Corner *a, const Corner *b, float cells) {
    const Volume *volume = &mesher->volume;
    return !bed_may_be_wet(&volume->scene->hollows[volume->water->planet], &mesher->lattice,
                           volume->top, halfway(a->point, b->point), cells / 2);
}

/* On low, only the waves along the top of a wall are worth more triangles. */
static bool shows_waves(const Mesher *mesher, LatticePoint point, vec3s middle, float length) {
    const Volume *volume = &mesher->volume;
    if (!mesher->has_waves) return false;
    bool inward = outline_distance(volume->outline, middle) < -length / 2;
    if (inward && volume->scene->quality == QUALITY_LOW) return false;
    return lift_at(mesher, point) != 0;
}

static bool wants_halving(const Mesher *mesher, const Corner *a, const Corner *b) {
    const Volume *volume = &mesher->volume;
    float length = glms_vec3_distance(a->position, b->position);
    float cells = glm_max(fabsf(a->point.x - b->point.x), fabsf(a->point.y - b->point.y));
    bool dry = glm_max(a->depth, b->depth) < 0;
    if (length < FINEST_EDGE * 2 || (dry && is_inland(mesher, a, b, cells))) return false;

    vec3s middle = glms_vec3_center(a->position, b->position);
    float away = apparent_distance(mesher, middle);
    bool sags = length * length > 8 * volume->planet->radius * SAG_SHOWN * away;
    bool spans_segments = mesher->has_ripples && cells > SEGMENT_CELLS &&
                          SEGMENT_CELLS * mesher->lattice.cell_size > SHORTEST_SEGMENT * away;
    if (sags || spans_segments || length > mesher->longest) return true;
    if (length < 2 * SHORTEST_EDGE * away) return false;

    bool may_miss_pool = dry && length > SMALLEST_POOL;
    return may_miss_pool || length > LONGEST_EDGE * away ||
           shows_waves(mesher, halfway(a->point, b->point), middle, length) ||
           misses_shore(mesher, a, b, length, away);
}

/* Whether all of the top within a radius of a place on it faces away from the eye. Across that, it
 * turns by no more than the planet's roundest part would. */
static bool is_over_horizon(const Mesher *mesher, vec3s middle, float radius) {
    const Planet *planet = mesher->volume.planet;
    vec3s to_eye = glms_vec3_sub(mesher->view->viewpoint.eye, middle);
    float turn = radius / glm_max(planet->radius - planet->core + mesher->volume.top, radius);
    return glms_vec3_dot(to_eye, planet_up(planet, middle)) +
               turn * (glms_vec3_norm(to_eye) + radius) + HORIZON_MARGIN <
           0;
}

static bool may_show(const Mesher *mesher, vec3s middle, float radius) {
    const Volume *volume = &mesher->volume;
    if (outline_distance(volume->outline, middle) > radius) return false;
    if (mesher->shows_one_side && is_over_horizon(mesher, middle, radius)) return false;
    float half_height = mesher->has_walls ? (volume->top - volume->bottom) / 2 : 0;
    if (half_height > 0)
        middle = vec3_step(middle, planet_up(volume->planet, middle), -half_height);
    return view_sees(mesher->view, volume->water->planet, middle, radius + half_height);
}

static bool is_out_of_sight(const Mesher *mesher, const Corner *const corners[3]) {
    vec3s middle = glms_vec3_add(corners[0]->position, corners[1]->position);
    middle = glms_vec3_scale(glms_vec3_add(middle, corners[2]->position), 1.0F / 3);
    float square = 0;
    for (int i = 0; i < 3; i++)
        square = glm_max(square, glms_vec3_distance2(middle, corners[i]->position));
    return !may_show(mesher, middle, sqrtf(square) + WATER_TOLERANCE);
}

/* Under the ground, or beyond the water's own horizon. */
static bool is_hidden(const Mesher *mesher, const Corner *const corners[3]) {
    if (glm_max(glm_max(corners[0]->depth, corners[1]->depth), corners[2]->depth) < DRY_DEPTH)
        return true;
    vec3s first = corners[0]->position;
    vec3s normal = glms_vec3_cross(glms_vec3_sub(corners[1]->position, first),
                                   glms_vec3_sub(corners[2]->position, first));
    return mesher->shows_one_side &&
           glms_vec3_dot(normal, glms_vec3_sub(mesher->view->viewpoint.eye, first)) < 0;
}

static vec2s place_in(Cell segment, const Corner *corner) {
    return (vec2s){{corner->point.x - (float)segment.i, corner->point.y - (float)segment.j}};
}

static WaterVertex make_vertex(const Mesher *mesher, const Corner *corner, Cell segment, int tile) {
    int column = tile % ATLAS_COLUMNS * TILE_TEXELS, row = tile / ATLAS_COLUMNS * TILE_TEXELS;
    vec2s place = place_in(segment, corner);
    return (WaterVertex){vec3_step(corner->position, corner->up, corner->lift),
                         corner->up,
                         corner->depth,
                         corner->shore,
                         mesher->volume.top,
                         ((float)column + place.x + 0.5F) / (ATLAS_COLUMNS * TILE_TEXELS),
                         ((float)row + place.y + 0.5F) / (ATLAS_ROWS * TILE_TEXELS)};
}

/* The tile whose ripples show on a triangle, or NONE. It must lie within the segment. */
static int tile_under(const Mesher *mesher, const Corner *const corners[3], Cell segment) {
    if (!mesher->has_ripples) return NONE;
    vec2s least = {{FLT_MAX, FLT_MAX}}, most = {{-FLT_MAX, -FLT_MAX}};
    for (int i = 0; i < 3; i++) {
        vec2s place = place_in(segment, corners[i]);
        least = glms_vec2_minv(least, place);
        most = glms_vec2_maxv(most, place);
    }
    if (glm_min(least.x, least.y) < 0 || glm_max(most.x, most.y) > SEGMENT_CELLS) return NONE;
    const WaterScene *scene = mesher->volume.scene;
    int tile = ripples_find(scene->ripples, mesher->volume.water->surface, segment);
    if (tile == NONE || scene->show_segments || scene->quality > QUALITY_LOW) return tile;
    return ripple_tile_stirs(&scene->tiles->items[tile], least, most) ? tile : NONE;
}

static void add_triangle(const Mesher *mesher, const Corner *const corners[3]) {
    if (is_hidden(mesher, corners)) return;
    LatticePoint inside = halfway(corners[0]->point, halfway(corners[1]->point, corners[2]->point));
    Cell segment = lattice_segment(&mesher->lattice, inside, SEGMENT_CELLS);
    int tile = tile_under(mesher, corners, segment);
    WaterVertex vertices[3];
    for (int i = 0; i < 3; i++)
        vertices[i] = make_vertex(mesher, corners[i], segment, tile == NONE ? SLEEPING_TILE : tile);
    volume_add_triangle(&mesher->volume, tile == NONE ? SHEET_CALM : SHEET_RIPPLED, vertices);
}

static float cells_between_squared(const Corner *a, const Corner *b) {
    float x = a->point.x - b->point.x, y = a->point.y - b->point.y;
    return x * x + y * y;
}

/* `fixed` has a bit for each edge, from a corner to the next, that stays whole: those already
 * asked, and the cuts made beside a longer one of those, which would otherwise creep up on it for
 * ever. */
static void refine(const Mesher *mesher, const Corner *a, const Corner *b, const Corner *c,
                   unsigned fixed) {
    const Corner *const corners[] = {a, b, c, a, b};
    if (is_out_of_sight(mesher, corners)) return;
    int halved = NONE;
    float longest = 0, longest_halved = 0;
    for (int i = 0; i < 3; i++) {
        float square = cells_between_squared(corners[i], corners[i + 1]);
        longest = glm_max(longest, square);
        if (fixed >> i & 1 || square <= longest_halved) continue;
        if (wants_halving(mesher, corners[i], corners[i + 1])) {
            halved = i;
            longest_halved = square;
        } else {
            fixed |= 1U << i;
        }
    }
    if (halved == NONE) {
        add_triangle(mesher, corners);
        return;
    }
    const Corner *from = corners[halved], *to = corners[halved + 1], *apex = corners[halved + 2];
    Corner middle = corner_at(mesher, halfway(from->point, to->point));
    unsigned cut = longest_halved < longest;
    refine(mesher, apex, from, &middle, (fixed >> (halved + 2) % 3 & 1) | cut << 2);
    refine(mesher, to, apex, &middle, (fixed >> (halved + 1) % 3 & 1) | cut << 1);
}

static bool face_is_far(const Mesher *mesher, int face) {
    const Water *water = mesher->volume.water;
    float outline = atanf(hypotf(water->spread.x, water->spread.y));
    return water->spec->shape != WATER_SEA &&
           vec3_angle(water->axes.up, CUBE_FACE[face].out) > FACE_REACH + outline;
}

static void refine_face(const Mesher *mesher, int face) {
    int blocks = mesher->lattice.blocks;
    float size = (float)mesher->lattice.cells / (float)blocks;
    /* From a block's middle to its corners. Near a cube's edges, cells are twice as large. */
    const Planet *planet = mesher->volume.planet;
    float reach = size * mesher->lattice.cell_size * (BLOCK_REACH + planet->core / planet->radius);
    for (int row = 0; row < blocks; row++) {
        for (int column = 0; column < blocks; column++) {
            float x = (float)column * size, y = (float)row * size;
            LatticePoint middle = {face, x + size / 2, y + size / 2};
            if (!may_show(mesher, top_over(mesher, sound(mesher, middle)), reach)) continue;
            Corner first = corner_at(mesher, (LatticePoint){face, x, y});
            Corner across = corner_at(mesher, (LatticePoint){face, x + size, y});
            Corner opposite = corner_at(mesher, (LatticePoint){face, x + size, y + size});
            Corner along = corner_at(mesher, (LatticePoint){face, x, y + size});
            refine(mesher, &opposite, &first, &across, 0);
            refine(mesher, &first, &opposite, &along, 0);
        }
    }
}

static bool is_stirred(const Ripples *ripples, int surface) {
    for (int i = 0; i < ripples->used && surface != NONE; i++)
        if (ripples->pool[i].surface == surface) return true;
    return false;
}

static Mesher make_mesher(Volume volume, const View *view) {
    const WaterScene *scene = volume.scene;
    const Water *water = volume.water;
    WaterShape shape = water->spec->shape;
    bool stirred = is_stirred(scene->ripples, water->surface);
    float width = 2 * glm_max(water->spread.x, water->spread.y) * volume.planet->radius;
    return (Mesher){
        .volume = volume,
        .view = view,
        .lattice = lattice_of(scene->course, water),
        .longest = shape == WATER_POND ? width / OUTLINE_PARTS : volume.planet->radius,
        .has_ripples = stirred || scene->show_segments,
        .has_waves = stirred &&
                     ((shape == WATER_BOX && view->coarseness < 2) || scene->quality > QUALITY_LOW),
        .has_walls = shape == WATER_BOX,
        .shows_one_side =
            shape != WATER_BOX && planet_altitude(volume.planet, view->viewpoint.eye) > volume.top,
    };
}

void volume_add_top(const Volume *volume, const View *view) {
    Mesher mesher = make_mesher(*volume, view);
    for (int face = 0; face < CUBE_FACES; face++)
        if (!face_is_far(&mesher, face)) refine_face(&mesher, face);
}
