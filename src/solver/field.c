#include "solver/field.h"

/* A throw over this many metres with nowhere to land is twice as hard a metre at its end. */
static const float LONG_CARRY = 45.0F;

Field field_begin(Arena *arena, const Chart *chart, const bool *landable) {
    Field field = {chart, landable, ARENA_NEW(arena, float, chart->spot_count),
                   ARENA_NEW(arena, const Link *, chart->spot_count), (Queue){arena}};
    for (int i = 0; i < chart->spot_count; i++) field.costs[i] = INFINITY;
    return field;
}

void field_add_end(Field *field, int spot, float cost) {
    if (cost >= field->costs[spot]) return;
    field->costs[spot] = cost;
    queue_push(&field->queue, cost, spot);
}

static float link_cost(const Field *field, const Link *link) {
    return field->landable ? link->passage.carry : link->passage.walk;
}

void field_spread(Field *field) {
    const LinkIndex *index = &field->chart->arriving;
    /* For the disc: how far it has to fly on from each spot before it may land. */
    float *carries = ARENA_NEW(field->queue.arena, float, field->chart->spot_count);
    for (QueueEntry entry; queue_pop(&field->queue, &entry);) {
        if (entry.cost > field->costs[entry.item]) continue;
        float carry = carries[entry.item];
        float strain = 1 + carry * carry / (LONG_CARRY * LONG_CARRY);
        for (int i = index->first[entry.item]; i < index->first[entry.item + 1]; i++) {
            const Link *link = &index->links[i];
            float cost = entry.cost + link_cost(field, link) * strain;
            if (cost >= field->costs[link->from]) continue;
            field_add_end(field, link->from, cost);
            field->onward[link->from] = link;
            bool flies_on = field->landable && !field->landable[link->from];
            carries[link->from] = flies_on ? carry + link->passage.carry : 0;
        }
    }
}

Lead field_lead(const Field *field, int spot, vec3s position) {
    const Chart *chart = field->chart;
    vec3s here = chart->spots[spot].position;
    Lead best = {field->costs[spot] + glms_vec3_distance(position, here), spot, true};
    for (int i = chart->leaving.first[spot]; i < chart->leaving.first[spot + 1]; i++) {
        const Link *link = &chart->leaving.links[i];
        vec3s there = chart->spots[link->to].position;
        float through =
            glm_max(field->costs[link->to] + link_cost(field, link), field->costs[spot]);
        float cost =
            through + glms_vec3_distance(position, there) - glms_vec3_distance(here, there);
        if (cost < best.cost) best = (Lead){cost, link->to, link->passage.plain};
    }
    return best;
}
