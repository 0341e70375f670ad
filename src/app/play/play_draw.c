/* Draws the game, and over it the start prompt, the countdown or the result. */
#include "../widgets/rival.h"
#include "play_home.h"
#include "play_result.h"

#include <math.h>

static void draw_countdown(const Play *play, const Pen *pen, Area screen) {
    Area panel = widget_place(screen, 29, 31);
    Pen large = pen_at(pen, panel.x + 13, panel.y + 5, 3);
    draw_panel(pen, panel);
    draw_text(&large, 0, 0, text_style(ROLE_ACCENT, ALIGN_CENTRE), "%d",
              (int)max_of(COUNTDOWN_FROM - play->phase_ms / COUNT_MS, 1));
}

/* As it reads within a sentence. */
static Label what_to_hold(const Play *play, const Control *control, const Binding *binding) {
    if (control->gesture != GESTURE_SECOND || !play->devices->by_pointer)
        return play_how_to(play, binding, 2);
    if (play->devices->by_touch) return label("a second finger");
    return label("%s or the right button", play_how_to(play, binding, 1).text);
}

static void draw_game(const Play *play, const ActionMap *map, const Pen *window, bool crowded) {
    const Session *session = play->session;
    const Game *game = session->setup.game;
    bool still = play->phase == PHASE_WAITING || play->phase == PHASE_OVER;
    Look look = {.waiting = play->phase == PHASE_WAITING,
                 .still_ms = still ? play->phase_ms : 0,
                 .ahead_ms = play_ahead_ms(play),
                 .best = session->replay.bot ? 0 : session->best, /* which no bot can beat */
                 .outfit = session->pursuit.outfit,
                 .timing_marks = play->workbench->timing_marks};
    Label rival;
    if (session->racing) {
        rival = label_shortened(rival_name(&session->rival, "Ghost"), RIVAL_NAME_W);
        look.rival = rival.text;
        look.best = session->rival.result.score;
    }
    Label keys[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!game->controls[action]) continue;
        keys[action] = what_to_hold(play, game->controls[action], &map->bindings[action]);
        look.key_labels[action] = keys[action].text;
    }
    Stage stage = game_stage(game, window, play->settings, look);
    game->draw(session->run.state, &stage);
    if (session->ghost.replay)
        game->draw_ghost(session->ghost.run.state, session->run.state, &stage);
    if (game->draw_guides && play->workbench->open && play->workbench->guides)
        game->draw_guides(session->run.state, &stage);
    if (!crowded) game_draw_hud(game, session->run.state, &stage);
}

void play_draw_scene(const Play *play, const Pen *window) {
    ActionMap map = play_action_map(play);
    draw_game(play, &map, window, true);
}

void play_draw(const Play *play, const Pen *window, bool crowded) {
    ActionMap map = play_action_map(play);
    bool has_result =
        !play->covered && play->phase == PHASE_OVER && play->phase_ms >= RESULT_AFTER_MS;
    ResultLayout result = has_result ? result_lay_out(play, window->clip) : (ResultLayout){0};
    draw_game(play, &map, window, crowded || result.hides_score);
    if (play->covered) return;

    Pen pen = widget_pen(window);
    Area screen = widget_screen(window->clip);
    if (play->devices->by_touch && play_is_live(play)) play_draw_touch_areas(play, &pen, screen);
    if (play->phase == PHASE_WAITING) play_draw_prompt(play, &pen, screen);
    if (play->phase == PHASE_RUNNING) play_draw_news(play, &pen, screen);
    if (play->phase == PHASE_COUNTDOWN) draw_countdown(play, &pen, screen);
    if (has_result) play_draw_result(play, &pen, &result);
    if (play->workbench->open) return; /* whose figures and result need all the room */
    if (play->phase != PHASE_RUNNING || play->devices->by_pointer) draw_menu_button(&pen);
    play_draw_home_button(play, &pen);
}
