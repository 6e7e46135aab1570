#include "game/backdrop.h"
#include "game/rebinding.h"
#include "game/screens.h"
#include "ui/lettering.h"
#include "ui/prompt.h"
#include "ui/widgets.h"

static const float PANEL_WIDTH = 720, PANEL_HEIGHT = 470;
static const float SLIDER_STEP = 0.05F;
static const float NOTE_HEIGHT = 24;

typedef enum Page {
    PAGE_GAME,
    PAGE_PICTURE,
    PAGE_SOUND,
    PAGE_CONTROLS,
    PAGE_BINDINGS,
    PAGE_COUNT
} Page;
static const char *const PAGE_NAMES[PAGE_COUNT] = {"Game", "Picture", "Sound", "Controls",
                                                   "Buttons"};

static const char *const GUIDELINES[] = {"Parabola", "Exact flight", "Off"};
static const char *const GHOSTS[] = {"None", "Your best", "The author", "Both"};
static const char *const QUALITIES[] = {"Automatic", "Low", "Medium", "High"};

/* The widget follows from the key's type in the settings file. */
static const struct Row {
    Page page;
    const char *key, *label, *note;
    const char *const *choices;
} ROWS[] = {
    {PAGE_GAME, "guideline", "Guideline",
     "The parabola leaves wind and obstacles to you. The exact flight shows them.", GUIDELINES},
    {PAGE_GAME, "power_assist", "Power assist",
     "Every throw has the target power, with no timing."},
    {PAGE_GAME, "ghosts", "Ghosts", "Runs that play beside you.", GHOSTS},
    {PAGE_GAME, "fly_over", "Fly-over", "A tour of each hole before you play it."},
    {PAGE_GAME, "show_controls", "Show controls",
     "Lists the keys or buttons in the corner as you play."},
    {PAGE_PICTURE, "fullscreen", "Fullscreen", "Fills the screen at the desktop's own resolution."},
    {PAGE_PICTURE, "vertical_sync", "Vertical sync",
     "Draws no more frames than the screen can show."},
    {PAGE_PICTURE, "quality", "Quality", "Higher qualities add shadows, smooth edges and glow.",
     QUALITIES},
    {PAGE_PICTURE, "text_size", "Text size", "The size of all text and panels."},
    {PAGE_PICTURE, "reduced_motion", "Reduced motion",
     "A calmer camera, with no fly-over or circling."},
    {PAGE_SOUND, "volume", "Volume", "Of everything."},
    {PAGE_SOUND, "effects_volume", "Effects", "Steps, splashes, the disc and the chains."},
    {PAGE_SOUND, "music_volume", "Music", "Each course has its own."},
    {PAGE_CONTROLS, "mouse_speed", "Mouse speed", "Of looking and aiming."},
    {PAGE_CONTROLS, "stick_speed", "Stick and key speed", "Of looking and aiming."},
    {PAGE_CONTROLS, "dead_zone", "Stick dead zone",
     "Raise it if you drift without touching the stick."},
    {PAGE_CONTROLS, "invert_y", "Invert up and down", "For looking and aiming."},
    {PAGE_CONTROLS, "invert_x", "Invert left and right", "For looking and aiming."},
    {PAGE_CONTROLS, "rumble", "Rumble",
     "The gamepad shakes with the play, and on the meter's mark."},
};

static bool draw_row(Ui *ui, Rect rect, const struct Row *row, Settings *settings) {
    const Field *field = settings_field(row->key);
    void *value = settings_value(settings, field);
    if (field->type == VALUE_FLAG) return ui_toggle(ui, rect, row->label, value);
    if (field->type == VALUE_NUMBER) {
        return ui_slider(ui, rect, row->label,
                         (SliderRange){(float)field->least, (float)field->most, SLIDER_STEP},
                         value);
    }
    int count = 0;
    while (field->choices[count]) count++;
    return ui_choice(ui, rect, row->label, row->choices, count, value);
}

static bool draw_rows(Ui *ui, Rect space, Page page, Settings *settings) {
    Rect note = ui_cut_bottom(&space, NOTE_HEIGHT);
    bool changed = false;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        if (ROWS[i].page != page) continue;
        if (ui->focus == ui->widget_count)
            ui_label(ui, note, (TextStyle){TEXT_SMALL, INK_SLATE, ALIGN_CENTER}, ROWS[i].note);
        changed |= draw_row(ui, ui_cut_top(&space, UI_ROW), &ROWS[i], settings);
    }
    return changed;
}

/* The tab with the focus is the open one, unless the pointer only passes over it. */
static Page draw_tabs(Ui *ui, Rect row, Page page) {
    Control previous = menu_key_control(MENU_PREVIOUS, ui->input->device),
            next = menu_key_control(MENU_NEXT, ui->input->device);
    float middle = rect_center(row).y;
    ui_cap(ui, VEC2(ui_cut_left(&row, ui_cap_width(ui, previous)).x, middle), previous);
    ui_cap(ui, VEC2(ui_cut_right(&row, ui_cap_width(ui, next)).x, middle), next);
    const bool *keys = ui->input->frame.menu;
    int step = ui_take(ui, MENU_NEXT) - ui_take(ui, MENU_PREVIOUS);
    if (ui->focus != NONE && ui->focus < PAGE_COUNT) {
        if (keys[MENU_UP] || keys[MENU_DOWN]) ui->focus = (int)page;
        if (keys[MENU_LEFT] || keys[MENU_RIGHT]) page = (Page)ui->focus;
    }
    if (step) {
        page = (Page)(((int)page + step + PAGE_COUNT) % PAGE_COUNT);
        ui->focus = PAGE_COUNT;
        ui->feedback = FEEDBACK_MOVE;
    }
    for (Page tab = 0; tab < PAGE_COUNT; tab++) {
        if (ui_tab(ui, ui_column(row, (int)tab, PAGE_COUNT), PAGE_NAMES[tab], tab == page))
            page = tab;
    }
    return page;
}

static Rect draw_panel(Ui *ui) {
    float height = fminf(PANEL_HEIGHT, ui->height - 106);
    Rect panel =
        rect_around(VEC2(ui->width / 2, ui->height / 2 - 16 + 70 * (1 - ui_entrance(ui, 0))),
                    PANEL_WIDTH, height);
    Rect space = ui_panel(ui, panel);
    ui_lettering(ui, VEC2(ui->width / 2, panel.y + 2), (TextStyle){46, INK_SUN, ALIGN_CENTER},
                 "Settings", ui->age);
    ui_cut_top(&space, 16);
    return space;
}

typedef struct SettingsPage {
    Page page;
    Rebinding rebinding;
    Settings wanted; /* as the last frame's widgets left them */
    bool changed, unsaved;
} SettingsPage;

/* Between frames, since a new quality replaces the renderer. A slider takes effect as it is dragged
 * but is saved once; the text size waits, or its slider would slip from under the pointer. */
static void take_changes(SettingsPage *page, Game *game, bool dragging) {
    float text_size = game->app.text_size;
    if (page->changed) game_apply_settings(game, page->wanted);
    game->app.text_size = dragging ? text_size : game->settings.text_size;
    page->unsaved |= page->changed;
    page->changed = false;
    page->wanted = game->settings;
    if (!page->unsaved || dragging) return;
    game_store_settings(game);
    page->unsaved = false;
}

static void narrate(const SettingsPage *page, App *app) {
    int action = page->rebinding.action;
    if (action == NONE) {
        app_narrate(app, "settings: %s", PAGE_NAMES[page->page]);
        return;
    }
    Control control = page->wanted.input.bindings.controls[action][page->rebinding.device];
    app_narrate(app, "listening for %s, now %s", action_title((Action)action),
                control_label(control).text);
}

/* True to leave. */
static bool draw_page(SettingsPage *page, Game *game) {
    Ui *ui = backdrop_draw(game);
    Bindings *bindings = &page->wanted.input.bindings;
    page->changed = rebinding_listen(&page->rebinding, &game->app, bindings);
    Rect space = draw_panel(ui);
    page->page = draw_tabs(ui, ui_cut_top(&space, UI_ROW), page->page);
    ui_cut_top(&space, 0);
    page->changed |= page->page == PAGE_BINDINGS
                         ? rebinding_draw(&page->rebinding, ui, space, bindings)
                         : draw_rows(ui, space, page->page, &page->wanted);
    return ui_footer(ui, rect_inset(ui_screen(ui), UI_MARGIN),
                     prompt_for_menu(ui, MENU_ACCEPT, "Change"));
}

void settings_menu(Game *game) {
    SettingsPage page = {PAGE_GAME, {.action = NONE}};
    ui_open_page(&game->app.ui, PAGE_COUNT);
    while (game_next_frame(game)) {
        take_changes(&page, game, game->app.ui.dragged != NONE);
        narrate(&page, &game->app);
        if (draw_page(&page, game)) break;
    }
    take_changes(&page, game, false);
}
