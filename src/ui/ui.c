#include "ui/ui.h"

#include "base/vector.h"

#include <string.h>

/* The screen at the usual text size is at least this, in units. */
static const float USUAL_WIDTH = 900;
static const float USUAL_HEIGHT = 720;

static const float GLOW_RATE = 9; /* 1/s */
static const float POP_SECONDS = 0.35F;
static const float SCROLL_RATE = 16;  /* 1/s */
static const float SCROLL_BAR = 6;    /* units wide */
static const float SIDESTEP_COST = 4; /* against going straight, when the focus moves */

float ui_scale(int width, int height, float text_size) {
    float wanted = fminf((float)width / USUAL_WIDTH, (float)height / USUAL_HEIGHT) * text_size;
    return fminf(wanted, fminf((float)width / UI_LEAST_WIDTH, (float)height / UI_LEAST_HEIGHT));
}

void ui_clear_input(Ui *ui) {
    ui->pointer = (Pointer){.position = ui->pointer.position, .down = ui->pointer.down};
    ui->typed[0] = '\0';
}

static void place_pointer(Ui *ui, int x, int y, float density) {
    ui->pointer.position = glms_vec2_scale(VEC2((float)x, (float)y), density / ui->scale);
    ui->pointer.moved = true;
}

static void type_key(Ui *ui, SDL_Keycode key) {
    char typed[2] = "";
    if (key == SDLK_BACKSPACE) typed[0] = TYPED_BACKSPACE;
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER) typed[0] = TYPED_RETURN;
    if (key == SDLK_ESCAPE) typed[0] = TYPED_ESCAPE;
    SDL_utf8strlcpy(ui->typed + strlen(ui->typed), typed, sizeof ui->typed - strlen(ui->typed));
}

void ui_handle(Ui *ui, const SDL_Event *event, float density) {
    size_t length = strlen(ui->typed);
    switch (event->type) {
    case SDL_MOUSEMOTION: place_pointer(ui, event->motion.x, event->motion.y, density); break;
    case SDL_MOUSEWHEEL: ui->pointer.wheel += event->wheel.preciseY; break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_LEFT) break;
        place_pointer(ui, event->button.x, event->button.y, density);
        ui->pointer.down = event->button.state;
        ui->pointer.pressed |= ui->pointer.down;
        break;
    case SDL_KEYDOWN: type_key(ui, event->key.keysym.sym); break;
    case SDL_TEXTINPUT:
        SDL_utf8strlcpy(ui->typed + length, event->text.text, sizeof ui->typed - length);
        break;
    default: break;
    }
}

/* How far apart two spans are; 0 if they overlap. */
static float gap_between(float start, float length, float other_start, float other_length) {
    return fmaxf(fmaxf(other_start - start - length, start - other_start - other_length), 0);
}

static Rect transposed(Rect rect) {
    return (Rect){rect.y, rect.x, rect.height, rect.width};
}

/* The nearest widget one way. Past the last of a column comes its first. */
static int neighbour(const Ui *ui, MenuKey key) {
    bool vertical = key == MENU_UP || key == MENU_DOWN;
    float way = key == MENU_DOWN || key == MENU_RIGHT ? 1 : -1;
    Rect from = vertical ? ui->widgets[ui->focus] : transposed(ui->widgets[ui->focus]);
    int best = ui->focus;
    float least_cost = INFINITY;
    for (int i = 0; i < ui->widget_count; i++) {
        Rect to = vertical ? ui->widgets[i] : transposed(ui->widgets[i]);
        float ahead = (rect_center(to).y - rect_center(from).y) * way;
        float aside = gap_between(from.x, from.width, to.x, to.width);
        bool level = fabsf(ahead) < (from.height + to.height) / 2 - 1;
        if (level || (!vertical && (ahead < 0 || aside > 0))) continue;
        float cost = ahead + aside * SIDESTEP_COST + fabsf(to.x - from.x) / 100;
        if (ahead < 0) cost += 1e5F;
        if (cost < least_cost) {
            least_cost = cost;
            best = i;
        }
    }
    return best;
}

static void move_focus(Ui *ui, int focus) {
    if (focus != ui->focus) ui->feedback = FEEDBACK_MOVE;
    ui->focus = focus;
}

static bool takes_menu_keys(const Ui *ui) {
    return !ui->pointer_only && !ui_is_typing(ui);
}

bool ui_has_enough_input(const Ui *ui) {
    if (ui->widget_count == 0 || !takes_menu_keys(ui)) return false;
    return ui->pointer.pressed || ui->input->frame.control.kind != CONTROL_NONE;
}

void ui_route_input(Ui *ui) {
    bool keys = takes_menu_keys(ui);
    for (int key = 0; key < MENU_KEY_COUNT; key++)
        ui->menu[key] = keys && ui->input->frame.menu[key];
    if (!ui->pointer.down) ui->dragged = NONE;
    if (ui->widget_count == 0) return;
    if (ui->focus >= ui->widget_count) ui->focus = ui->widget_count - 1;
    for (MenuKey key = MENU_UP; key <= MENU_RIGHT; key++) {
        if (ui->focus != NONE && key >= MENU_LEFT && ui->sideways[ui->focus]) break;
        if (ui_take(ui, key)) move_focus(ui, ui->focus == NONE ? 0 : neighbour(ui, key));
    }
}

void ui_begin(Ui *ui) {
    ui->widget_count = ui->panel_count = 0;
    ui->visible = ui_screen(ui);
    ui->age += ui->seconds;
    if (ui->pointer_only && ui->pointer.moved && ui->dragged == NONE) ui->focus = NONE;
}

void ui_open_page(Ui *ui, int focus) {
    ui->focus = focus;
    ui->dragged = ui->typing = ui->wants_typing = NONE;
    ui->age = 0;
    ui->widget_count = 0;
    ui->pointer_only = ui->pointer.pressed = false;
    memset(ui->menu, 0, sizeof ui->menu);
    memset(ui->glows, 0, sizeof ui->glows);
}

bool ui_take(Ui *ui, MenuKey key) {
    bool pressed = ui->menu[key];
    ui->menu[key] = false;
    if (pressed && key == MENU_BACK) ui->feedback = FEEDBACK_BACK;
    return pressed;
}

bool ui_has_pointer(const Ui *ui) {
    for (int i = 0; i < ui->panel_count; i++) {
        if (rect_contains(ui->panels[i], ui->pointer.position)) return true;
    }
    return ui->dragged != NONE || (ui->focus != NONE && ui->focus < ui->widget_count &&
                                   rect_contains(ui->widgets[ui->focus], ui->pointer.position));
}

float ease_pop(float seconds) {
    float left = 1 - glm_clamp_zo(seconds / POP_SECONDS);
    return 1 - left * left * (2.7F * left - 1.7F);
}

float ui_entrance(const Ui *ui, float delay) {
    return ease_pop(ui->age - delay);
}

Rect ui_cut_top(Rect *space, float height) {
    Rect piece = {space->x, space->y, space->width, height};
    space->y += height + UI_GAP;
    space->height -= height + UI_GAP;
    return piece;
}

Rect ui_cut_bottom(Rect *space, float height) {
    space->height -= height + UI_GAP;
    return (Rect){space->x, space->y + space->height + UI_GAP, space->width, height};
}

Rect ui_cut_left(Rect *space, float width) {
    Rect piece = {space->x, space->y, width, space->height};
    space->x += width + UI_GAP;
    space->width -= width + UI_GAP;
    return piece;
}

Rect ui_cut_right(Rect *space, float width) {
    space->width -= width + UI_GAP;
    return (Rect){space->x + space->width + UI_GAP, space->y, width, space->height};
}

Rect ui_column(Rect space, int index, int count) {
    float pitch = (space.width + UI_GAP) / (float)count;
    return (Rect){space.x + pitch * (float)index, space.y, pitch - UI_GAP, space.height};
}

Widget ui_widget(Ui *ui, Rect rect, bool sideways) {
    if (ui->widget_count == MAX_WIDGETS) return (Widget){.index = MAX_WIDGETS};
    int index = ui->widget_count++;
    ui->widgets[index] = rect;
    ui->sideways[index] = sideways;

    const Pointer *pointer = &ui->pointer;
    bool under =
        rect_contains(rect, pointer->position) && rect_contains(ui->visible, pointer->position);
    bool clicked = under && pointer->pressed;
    if (under && pointer->moved && ui->dragged == NONE) move_focus(ui, index);
    if (clicked) ui->dragged = index;

    Widget widget = {index, .focused = ui->focus == index, .dragged = ui->dragged == index};
    widget.activated = clicked || (widget.focused && ui_take(ui, MENU_ACCEPT));
    if (widget.focused && sideways) widget.step = ui_take(ui, MENU_RIGHT) - ui_take(ui, MENU_LEFT);
    if (widget.step) ui->feedback = FEEDBACK_MOVE;
    if (widget.activated) ui->feedback = FEEDBACK_ACCEPT;
    widget.glow = ui->glows[index] =
        float_approach(ui->glows[index], widget.focused, GLOW_RATE * ui->seconds);
    return widget;
}

void ui_settle(Ui *ui, Rect rect) {
    assert(ui->widget_count > 0);
    ui->widgets[ui->widget_count - 1] = rect;
}

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect rect, float height) {
    float spare = fmaxf(height - rect.height, 0);
    Rect track = {rect.x + rect.width - SCROLL_BAR, rect.y, SCROLL_BAR, rect.height};
    if (rect_contains(rect, ui->pointer.position)) scroll->target -= ui->pointer.wheel * 2 * UI_ROW;
    if (ui->pointer.down && ui->dragged == NONE &&
        rect_contains(rect_inset(track, -UI_GAP), ui->pointer.position)) {
        scroll->target = (ui->pointer.position.y - rect.y) / rect.height * height - rect.height / 2;
    }
    scroll->target = glm_clamp(scroll->target, 0, spare);
    scroll->offset = glm_lerp(scroll->target, scroll->offset, expf(-SCROLL_RATE * ui->seconds));
    scroll->first_widget = ui->widget_count;
    if (spare > 0) {
        Rect thumb = {track.x, rect.y + rect.height * scroll->offset / height, SCROLL_BAR,
                      rect.height * rect.height / height};
        canvas_panel(ui->canvas, track, SCROLL_BAR, ink_faded(INK_SLATE, 0.2F));
        canvas_panel(ui->canvas, thumb, SCROLL_BAR, INK_SLATE);
        rect.width -= SCROLL_BAR + UI_GAP;
    }
    ui->visible = (Rect){0, rect.y, ui->width, rect.height};
    canvas_clip(ui->canvas, &ui->visible);
    return (Rect){rect.x, rect.y - scroll->offset, rect.width, height};
}

void ui_scroll_end(Ui *ui, Scroll *scroll) {
    bool inside = ui->focus >= scroll->first_widget && ui->focus < ui->widget_count;
    if (inside && ui->focus != scroll->followed && !ui->pointer.moved) {
        /* With a row to spare either side, which shows that the list goes on. */
        Rect focus = rect_inset(ui->widgets[ui->focus], -UI_ROW);
        float top = focus.y - ui->visible.y + scroll->offset;
        scroll->target = fminf(fmaxf(scroll->target, top + focus.height - ui->visible.height), top);
    }
    scroll->followed = ui->focus;
    ui->visible = ui_screen(ui);
    canvas_clip(ui->canvas, NULL);
}
