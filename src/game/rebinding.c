#include "game/rebinding.h"

#include "ui/prompt.h"
#include "ui/widgets.h"

/* Any key may be wanted, Esc too, so waiting is what cancels. */
static const float LISTEN_SECONDS = 4;
static const float TITLE_WIDTH = 236, ROW_HEIGHT = 38, ROW_PITCH = 42;

/* The other action's row may be out of sight. */
static void assign(App *app, Bindings *bindings, Action action, Control control) {
    int holder = bindings_find(bindings, control);
    bindings_assign(bindings, action, control);
    if (holder == NONE || holder == (int)action) return;
    Control swapped = bindings->controls[holder][control_device(control)];
    app_notify(app, "“%s” had that, and now has %s", action_title((Action)holder),
               control_label(swapped).text);
}

bool rebinding_listen(Rebinding *rebinding, App *app, Bindings *bindings) {
    if (rebinding->action == NONE) return false;
    Ui *ui = &app->ui;
    Control control = ui->input->frame.control;
    bool pressed = control.kind != CONTROL_NONE,
         fits = pressed && control_device(control) == rebinding->device;
    if (fits) assign(app, bindings, (Action)rebinding->action, control);
    ui->pointer.pressed = ui->pointer.moved = false;
    rebinding->seconds_left -= ui->seconds;
    if (pressed || rebinding->seconds_left <= 0) {
        rebinding->action = NONE;
        ui->pointer_only = false;
        ui->feedback = fits ? FEEDBACK_ACCEPT : FEEDBACK_BACK;
    }
    return fits;
}

static void draw_cell(Rebinding *rebinding, Ui *ui, Rect cell, Action action, Device device,
                      Control control) {
    Widget widget = ui_widget(ui, cell, false);
    if (widget.activated) {
        *rebinding = (Rebinding){rebinding->scroll, (int)action, device, LISTEN_SECONDS};
        ui->pointer_only = true;
    }
    vec2s middle = rect_center(ui_button_face(ui, cell, widget));
    TextStyle style = {TEXT_SMALL, INK_NIGHT, ALIGN_CENTER};
    if (rebinding->action == (int)action && rebinding->device == device) {
        canvas_print(ui->canvas, middle, style, "Press one… %.0f",
                     ceil((double)rebinding->seconds_left));
    } else if (control.kind == CONTROL_NONE) {
        canvas_text(ui->canvas, middle, (TextStyle){TEXT_SMALL, INK_SLATE, ALIGN_CENTER}, "–");
    } else {
        ui_cap(ui, VEC2(middle.x - ui_cap_width(ui, control) / 2, middle.y), control);
    }
}

bool rebinding_draw(Rebinding *rebinding, Ui *ui, Rect space, Bindings *bindings) {
    static const char *const DEVICES[DEVICE_COUNT] = {"Keyboard", "Mouse", "Gamepad"};
    Rect heads = ui_cut_top(&space, 12);
    space = ui_scroll_begin(ui, &rebinding->scroll, space, ROW_PITCH * (ACTION_COUNT + 1) + 12);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Rect row = {space.x, space.y + 4 + ROW_PITCH * (float)action, space.width, ROW_HEIGHT};
        ui_label(ui, ui_cut_left(&row, TITLE_WIDTH), (TextStyle){TEXT_BODY, INK_NIGHT},
                 action_title(action));
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            draw_cell(rebinding, ui, ui_column(row, (int)device, DEVICE_COUNT), action, device,
                      bindings->controls[action][device]);
        }
    }
    ui_cut_left(&space, TITLE_WIDTH);
    bool reset = ui_button(ui, rect_moved(ui_cut_bottom(&space, ROW_HEIGHT), 0, -4),
                           "Restore the usual controls");
    ui_scroll_end(ui, &rebinding->scroll);
    heads = (Rect){space.x, heads.y, space.width, heads.height};
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        ui_label(ui, ui_column(heads, (int)device, DEVICE_COUNT),
                 (TextStyle){TEXT_SMALL, INK_SLATE, ALIGN_CENTER}, DEVICES[device]);
    }
    if (reset) *bindings = bindings_default();
    return reset;
}
