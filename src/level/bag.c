#include "level/bag.h"

/* The game's discs, and the level's own in their place or after them. */
static DiscCatalogue merge(Arena *arena, const DiscCatalogue *game, const DiscCatalogue *own) {
    DiscCatalogue all = {ARENA_NEW(arena, DiscSpec, game->count + own->count), 0};
    for (int i = 0; i < game->count + own->count; i++) {
        const DiscSpec *disc = i < game->count ? &game->discs[i] : &own->discs[i - game->count];
        if (!disc->name) continue;
        int same = disc_catalogue_find(&all, disc->name);
        all.discs[same == NONE ? all.count++ : same] = *disc;
    }
    return all;
}

static void pack(Level *level, const DiscCatalogue *all, Reference name, Diagnostics *diagnostics) {
    int disc = disc_catalogue_find(all, name.name);
    if (disc == NONE) {
        Guess guess = {name.name};
        for (int i = 0; i < all->count; i++) guess_offer(&guess, all->discs[i].name);
        diagnostics_add(diagnostics, name.mark, "unknown disc '%.40s'; the nearest is '%s'",
                        name.name, guess.nearest);
    } else if (disc_catalogue_find(&(DiscCatalogue){level->bag, level->bag_count}, name.name) !=
               NONE) {
        diagnostics_add(diagnostics, name.mark, "'%s' is in the bag already", name.name);
    } else {
        level->bag[level->bag_count++] = all->discs[disc];
    }
}

bool bag_fill(Arena *arena, LevelFile *file, const YamlNode *root, Diagnostics *diagnostics) {
    Level *level = &file->level;
    DiscCatalogue game;
    Diagnostics faults = {.arena = arena, .text = level->source.discs};
    if (!disc_catalogue_parse(arena, &game, &faults)) {
        for (const Diagnostic *fault = faults.items; fault < faults.items + faults.count; fault++) {
            diagnostics_add(diagnostics, (Mark){1, 1}, "in the game's discs.yaml:%d:%d: %s",
                            fault->mark.line, fault->mark.column, fault->message);
        }
        return false;
    }
    check_disc_names(&file->discs, root, diagnostics);
    DiscCatalogue all = merge(arena, &game, &file->discs);
    for (int i = 0; i < file->bag_count; i++) {
        if (file->bag[i].name) pack(level, &all, file->bag[i], diagnostics);
    }
    if (yaml_find(root, "bag")) return level->bag_count > 0;

    if (all.count > MAX_BAG) {
        const YamlNode *own = yaml_find(root, "discs");
        diagnostics_add(diagnostics, own ? own[-1].mark : root->mark,
                        "%d discs are over a bag's limit of %d; choose some with 'bag'", all.count,
                        MAX_BAG);
        return false;
    }
    for (int i = 0; i < all.count; i++) level->bag[level->bag_count++] = all.discs[i];
    return true;
}
