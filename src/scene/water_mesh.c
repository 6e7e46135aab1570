#include "scene/water_mesh.h"

#include "scene/water_top.h"

#include <string.h>

static const float SEA_FIRST = 1e6F;  /* m added to its distance, for the drawing order */
static const float FOAM_REACH = 1.8F; /* m from a shore, as in shaders/water.frag */

/* How far off a volume is, or a negative number if none of it is in view. */
static float distance_in_view(const Volume *volume, const View *view) {
    const Water *water = volume->water;
    if (volume->top <= water->bottom) return -1;
    if (water->spec->shape == WATER_SEA) {
        return SEA_FIRST + glms_vec3_distance(volume->planet->center, view->viewpoint.eye);
    }
    vec3s middle = planet_point(volume->planet, water->axes.up, (volume->top + volume->bottom) / 2);
    vec3s rim = pose_direction(&water->axes, VEC3(water->spread.x, water->spread.y, 1));
    rim = planet_point(volume->planet, glms_vec3_normalize(rim), volume->top);
    float radius = glms_vec3_distance(middle, rim) + volume->planet->core + 2 * WATER_TOLERANCE;
    return view_sees(view, water->planet, middle, radius)
               ? glms_vec3_distance(middle, view->viewpoint.eye)
               : -1;
}

static bool is_open(const WaterScene *scene, const Water *water) {
    if (water->surface == NONE) return false;
    const RippleSurface *surface = &scene->ripples->surfaces[water->surface];
    for (int i = 0; i < surface->water_count; i++)
        if (scene->course->waters[surface->waters[i]].spec->shape != WATER_BOX) return true;
    return false;
}

/* From above, a floor only thickens the water, which on low is done without a second layer. */
static bool can_lose_floor(const Volume *volume, const View *view) {
    return volume->scene->quality == QUALITY_LOW && volume->water->spec->shape == WATER_BOX &&
           planet_altitude(volume->planet, view->viewpoint.eye) > volume->top;
}

/* It fills the view through a wide, shallow box, unless it is under the ground. */
static float floor_share(const Volume *volume) {
    const Water *water = volume->water;
    vec3s middle = planet_point(volume->planet, water->axes.up, volume->bottom);
    if (planet_ground(volume->planet, middle).height < 0) return 0;
    float width = 2 * glm_min(water->spread.x, water->spread.y) * volume->planet->radius;
    return glm_smoothstep(0.5F, 2, width / (volume->top - volume->bottom));
}

static void insert_batch(WaterMesh *mesh, WaterBatch batch) {
    int place = mesh->batch_count++;
    for (; place > 0 && mesh->batches[place - 1].order < batch.order; place--)
        mesh->batches[place] = mesh->batches[place - 1];
    mesh->batches[place] = batch;
}

/* Moves to the front the triangles that foam does not reach, and counts their vertices. */
static int gather_offshore(WaterVertex *vertices, int count) {
    int gathered = 0;
    for (WaterVertex *at = vertices; at < vertices + count; at += 3) {
        if (glm_min(glm_min(at[0].shore, at[1].shore), at[2].shore) < FOAM_REACH) continue;
        WaterVertex triangle[3];
        memcpy(triangle, at, sizeof triangle);
        memmove(at, vertices + gathered, sizeof triangle);
        memcpy(vertices + gathered, triangle, sizeof triangle);
        gathered += 3;
    }
    return gathered;
}

void water_mesh_build(WaterMesh *mesh, const WaterScene *scene, const View *view) {
    mesh->batch_count = mesh->work = 0;
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) mesh->vertex_counts[sheet] = 0;
    for (int i = 0; i < scene->course->water_count && mesh->batch_count < MAX_WATER_BATCHES; i++) {
        if (mesh->work > MAX_WATER_WORK) break;
        Volume volume = volume_of(mesh, scene, i);
        WaterBatch batch = {.water = i, .order = distance_in_view(&volume, view)};
        if (batch.order < 0) continue;
        batch.open = is_open(scene, volume.water);
        volume.floorless = can_lose_floor(&volume, view);
        batch.floor = volume.floorless ? floor_share(&volume) : 0;
        for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
            batch.first[sheet] = mesh->vertex_counts[sheet];
        volume_add_top(&volume, view);
        for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
            batch.count[sheet] = mesh->vertex_counts[sheet] - batch.first[sheet];
            batch.offshore[sheet] =
                gather_offshore(mesh->vertices[sheet] + batch.first[sheet], batch.count[sheet]);
        }
        insert_batch(mesh, batch);
    }
}
