#include "level/disc_spec.h"

#include "level/format.h"

enum { MAX_TABLE_ROWS = 1024 };

#define AT(member) offsetof(DiscSpec, member)
#define COEFFICIENT(member) #member, VALUE_NUMBER, offsetof(DiscCoefficients, member)

// clang-format off

static const Field NUMBER_FIELDS[] = {
    {"speed", VALUE_NUMBER, offsetof(FlightNumbers, speed), 1, 15, {5}},
    {"glide", VALUE_NUMBER, offsetof(FlightNumbers, glide), 1, 7, {4}},
    {"turn", VALUE_NUMBER, offsetof(FlightNumbers, turn), -5, 1, {0}},
    {"fade", VALUE_NUMBER, offsetof(FlightNumbers, fade), 0, 5, {1}},
};

static const Field COEFFICIENT_FIELDS[] = {
    {COEFFICIENT(lift), -1, 1, {0.1F}, NULL, "Lift at no angle of attack."},
    {COEFFICIENT(lift_slope), 0, 6, {1.4F}, "1/rad", "Its growth with the angle."},
    {COEFFICIENT(drag), 0.01, 2, {0.08F}, NULL, "The least drag."},
    {COEFFICIENT(drag_curve), 0, 10, {2.72F}, "1/rad²", "Its growth away from there."},
    {COEFFICIENT(least_drag_angle), -30, 30, {-4}, "°", "The angle of the least drag."},
    {COEFFICIENT(moment), -1, 1, {-0.08F}, NULL, "The pitching moment at no angle of attack."},
    {COEFFICIENT(moment_slope), -2, 2, {0.43F}, "1/rad", "Its growth with the angle."},
    {COEFFICIENT(roll), -0.2, 0.2, {0.014F}, NULL, "The roll moment that spin causes."},
};

static const Field ROW_FIELDS[] = {
    {"alpha", VALUE_NUMBER, offsetof(DiscTableRow, alpha), -90, 90, {0}, "°"},
    {"cl", VALUE_NUMBER, offsetof(DiscTableRow, lift), -5, 5},
    {"cd", VALUE_NUMBER, offsetof(DiscTableRow, drag), 0, 5},
    {"cm", VALUE_NUMBER, offsetof(DiscTableRow, moment), -2, 2},
};

static const Field DISC_FIELDS[] = {
    {"name", VALUE_TEXT, AT(name), 1, MAX_NAME_LENGTH, .help = "What the bag and scripts call it.",
     .required = true},
    {"title", VALUE_TEXT, AT(title), 1, MAX_NAME_LENGTH, .help = "What the screen shows. Without it, the name."},
    {"use", VALUE_TEXT, AT(use), 0, MAX_LINE_LENGTH, .help = "A line on what it is good for."},
    {"color", VALUE_COLOR, AT(color), .usual = {1, 1, 1}, .help = "Its colour."},
    {"numbers", VALUE_TUPLE, AT(numbers), .undefaulted = true,
     .help = "Its flight numbers. A disc has one of numbers, coefficients and table.",
     .schema = SCHEMA("set of flight numbers", NUMBER_FIELDS)},
    {"coefficients", VALUE_RECORD, AT(coefficients), .help = "The classic frisbee model.",
     .schema = SCHEMA("set of coefficients", COEFFICIENT_FIELDS)},
    {"table", VALUE_LIST, AT(table), 2, MAX_TABLE_ROWS,
     .help = "Lift, drag and pitching moment, by rising angle of attack.",
     .item = &(const Field){.type = VALUE_TUPLE, .schema = SCHEMA("row", ROW_FIELDS)},
     .item_size = sizeof(DiscTableRow), .count_offset = AT(table_count)},
    {"mass", VALUE_NUMBER, AT(mass), 0.05, 2, {0.175F}, "kg", "Its mass."},
    {"diameter", VALUE_NUMBER, AT(diameter), 0.1, 0.5, {0}, "m", "Without it, the model's own."},
    {"inertia", VALUE_NUMBER, AT(inertia), 0.0002, 0.1, {0}, "kg·m²",
     "About the spin axis. Without it, the model's own."},
    {"magnus", VALUE_NUMBER, AT(magnus), 0, 0.2, {0.01F}, NULL, "The sideways push of its spin."},
    {"top_speed", VALUE_NUMBER, AT(top_speed), 3, 40, {20}, "m/s", "At full power."},
    {"pitch", VALUE_NUMBER, AT(pitch), -80, 80, {10}, "°", "Of its default throw."},
    {"hyzer", VALUE_NUMBER, AT(hyzer), -90, 90, {0}, "°", "Of its default throw."},
};

// clang-format on

static void check_table(const DiscSpec *disc, const YamlNode *rows, Diagnostics *diagnostics) {
    for (int i = 1; i < disc->table_count; i++) {
        if (disc->table[i].alpha > disc->table[i - 1].alpha) continue;
        diagnostics_add(diagnostics, rows->items[i].mark,
                        "table: alpha must rise from row to row; expected more than %g",
                        (double)disc->table[i - 1].alpha);
    }
}

static void finish_disc(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics) {
    static const char *const MODELS[] = {"numbers", "coefficients", "table"};
    DiscSpec *disc = record;
    if (!disc->title) disc->title = disc->name;
    int models = 0;
    for (int model = 0; model < COUNT_OF(MODELS); model++) {
        if (!yaml_find(map, MODELS[model])) continue;
        disc->model = (DiscModel)model;
        models++;
    }
    if (models > 1 || (models == 0 && sound)) {
        diagnostics_add(diagnostics, map->mark,
                        "a disc needs exactly one of numbers, coefficients and table");
    }
    if (sound && disc->model == DISC_BY_TABLE)
        check_table(disc, yaml_find(map, "table"), diagnostics);
}

const Field DISC_ITEM = {
    .type = VALUE_RECORD,
    .schema = &(const Schema){"disc", DISC_FIELDS, COUNT_OF(DISC_FIELDS), finish_disc},
};

int disc_catalogue_find(const DiscCatalogue *catalogue, const char *name) {
    for (int i = 0; i < catalogue->count; i++) {
        if (catalogue->discs[i].name && names_match(catalogue->discs[i].name, name)) return i;
    }
    return NONE;
}

void check_disc_names(const DiscCatalogue *catalogue, const YamlNode *map,
                      Diagnostics *diagnostics) {
    for (int i = 0; i < catalogue->count; i++) {
        const char *name = catalogue->discs[i].name;
        if (!name || disc_catalogue_find(catalogue, name) == i) continue;
        diagnostics_add(diagnostics, yaml_find(map, "discs")->items[i].mark,
                        "another disc is called '%s'; give each its own name", name);
    }
}

bool disc_catalogue_parse(Arena *arena, DiscCatalogue *catalogue, Diagnostics *diagnostics) {
    static const Field FIELDS[] = {
        {"discs", VALUE_LIST, offsetof(DiscCatalogue, discs), 1, MAX_DISCS, .required = true,
         .item = &DISC_ITEM, .item_size = sizeof(DiscSpec),
         .count_offset = offsetof(DiscCatalogue, count)},
    };
    int before = diagnostics->found;
    Document document;
    if (!document_parse(arena, &document, diagnostics)) return false;
    schema_read(arena, SCHEMA("disc file", FIELDS), &document.root, catalogue, diagnostics);
    check_disc_names(catalogue, &document.root, diagnostics);
    return diagnostics->found == before;
}
