/* The widgets. Each draws itself in a rectangle, usually UI_ROW high on a panel, and is true in the
 * frame in which it is activated or its value changes. Text shrinks to suit a lower one. */
#pragma once

#include "ui/ui.h"

/* A sheet of paper. Returns the space inside its margins. */
Rect ui_panel(Ui *ui, Rect rect);

/* A dark panel, for what shows over play. */
void ui_board(Ui *ui, Rect rect);

/* Text that is cut to fit a rectangle, and centred in its height. */
void ui_label(Ui *ui, Rect rect, TextStyle style, const char *text);

/* The raised face of a button, for widgets made from ui_widget. Returns where it has been drawn. */
Rect ui_button_face(Ui *ui, Rect rect, Widget widget);

bool ui_button(Ui *ui, Rect rect, const char *label);

/* One of a set of tabs, or a line of a list. */
bool ui_tab(Ui *ui, Rect rect, const char *label, bool selected);

/* The back and the label of a row. Returns the space on its right, for the value. */
Rect ui_row(Ui *ui, Rect rect, Widget widget, const char *label);

bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value);
bool ui_choice(Ui *ui, Rect rect, const char *label, const char *const *names, int count,
               int *value);

typedef struct SliderRange {
    float least, most, step;
} SliderRange;

/* It shows its value as a percentage. */
bool ui_slider(Ui *ui, Rect rect, const char *label, SliderRange range, float *value);

/* What is being typed. One serves all of a screen's fields. */
typedef struct TextEntry {
    char text[256];
    bool replace; /* the old value is selected, so that typing replaces it */
} TextEntry;

/* Shows `value`. Activating it starts typing, Esc abandons that, and Return or a click elsewhere
 * ends it: the field is then true, with the new text in the entry. Meanwhile Ui.typing is not NONE,
 * and the screen should leave the keys alone. */
bool ui_text_field(Ui *ui, Rect rect, const char *label, const char *value, TextEntry *entry);
