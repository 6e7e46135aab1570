#include "solver/shot.h"

#include <stdlib.h>

enum {
    STEP_TICKS = 26,
    AIM_TICKS = 42,        /* also the time to the top of a jump */
    ABOUT_TURN_TICKS = 48, /* more, for half a turn */
    HASTE = 3,             /* times quicker, when adrift */
};

bool shot_play(Playout *playout, Shot shot) {
    for (int i = 0; i < STEP_TICKS && (shot.right || shot.forward); i++) {
        playout_step(playout, (Command){.right = shot.right, .forward = shot.forward});
    }
    int turn_ticks = AIM_TICKS + ABOUT_TURN_TICKS * abs(shot.turn) / (TURN_FULL / 2);
    if (player_adrift(&playout->world, playout->course)) turn_ticks /= HASTE;
    int ticks = int_max(turn_ticks + shot.wait_ticks, shot.jumps ? AIM_TICKS : 0);
    int turned = 0;
    for (int i = 1; i <= ticks; i++) {
        int due = (int)((float)shot.turn * glm_smoothstep(0, (float)turn_ticks, (float)i));
        bool jumping = shot.jumps && i > ticks - AIM_TICKS;
        playout_step(playout, (Command){.turn = (int16_t)(due - turned),
                                        .buttons = BUTTON_AIM | (jumping ? BUTTON_JUMP : 0)});
        turned = due;
    }
    if (!playout->world.score.in_hand) return false;
    playout->happened = 0;
    playout_step(playout, (Command){.buttons = BUTTON_THROW, .throw = shot.throw});
    return true;
}

int shot_lead_ticks(Shot shot) {
    return AIM_TICKS + shot.wait_ticks;
}
