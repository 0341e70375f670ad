/* Draws the game, and over it the start prompt, the countdown or the result. */
#include "state.h"
#include "widgets.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_TIPS = 5, PADDING = 6, SCORE_H = 17 };

/* The first `most` keys or buttons of an action, for the device in the player's hands. */
static Label how_to(const App *app, Action action, int most) {
    Actions in_use = controls_in_use(&app->play.setup);
    Bindings bindings = controls_effective(&app->preferences.settings.bindings, in_use);
    if (app->by_pad) return label_buttons(&bindings, action, most, " or ");
    return label_keys(&app->layout, &bindings, action, most, " or ");
}

static Tip menu_tip(const App *app) {
    return (Tip){label(app->by_pad ? "Start" : "Esc"), "Menu"};
}

/* A key for each of two actions, such as "W S". */
static Label keys_of(const App *app, Action first, Action second) {
    return label("%s %s", how_to(app, first, 1).text, how_to(app, second, 1).text);
}

static Label how_to_move(const App *app, Actions in_use) {
    if (app->by_pad) return label("Stick");
    if (!has_action(in_use, ACTION_LEFT)) return keys_of(app, ACTION_UP, ACTION_DOWN);
    return label("%s %s%s", keys_of(app, ACTION_UP, ACTION_LEFT).text,
                 keys_of(app, ACTION_DOWN, ACTION_RIGHT).text,
                 has_action(in_use, ACTION_GRAB) ? " / Mouse" : "");
}

static int list_tips(const App *app, Tip *tips) {
    static const Action single[] = {ACTION_JUMP, ACTION_DUCK, ACTION_FIRE};
    Actions in_use = controls_in_use(&app->play.setup);
    bool two_players = has_action(in_use, ACTION_UP2) && !app->by_pad;
    int count = 0;
    if (has_action(in_use, ACTION_UP))
        tips[count++] = (Tip){how_to_move(app, in_use), two_players ? "Player 1" : "Move"};
    if (two_players) tips[count++] = (Tip){keys_of(app, ACTION_UP2, ACTION_DOWN2), "Player 2"};
    for (int i = 0; i < COUNT_OF(single) && count < MOST_TIPS - 1; i++)
        if (has_action(in_use, single[i]))
            tips[count++] = (Tip){how_to(app, single[i], 1), label_action(single[i])};
    tips[count++] = menu_tip(app);
    return count;
}

static void draw_tips_centred(const Pen *pen, double x, double y, const Tip *tips, int count) {
    draw_tips(pen, x - floor(draw_tips(NULL, 0, 0, tips, count) / 2.0), y, tips, count);
}

static bool is_roomy(Area screen) {
    return screen.h >= 180 && screen.w >= UI_MIN_W;
}

/* Centred, and a little high, clear of a player who stands on the ground. */
static Area place(Area screen, double width, double height) {
    return (Area){floor((screen.w - width) / 2), fmax(floor((screen.h - height) * 0.38), 1), width,
                  height};
}

static void draw_title(const Game *game, const Pen *pen) {
    if (game->logo)
        draw_sprite(pen, *game->logo, -floor(game->logo->w / 2.0), 0);
    else
        draw_text(pen, 0, 1, (TextStyle){ROLE_ACCENT, ALIGN_CENTRE, ROLE_PANEL}, "%s", game->title);
}

/* What a player could not tell from the picture, if anything. */
static Label prompt_note(const Play *play) {
    if (play->ghost.replay) return label("The ghost scored %" PRId64, play->rival.result.score);
    return label("%s", play->has_saved_game ? "A saved game waits in the menu" : "");
}

static void draw_prompt(const App *app, const Pen *pen, Area screen) {
    const Play *play = &app->play;
    const Game *game = play->setup.game;
    Tip tips[MOST_TIPS];
    int count = list_tips(app, tips);
    while (count > 1 && draw_tips(NULL, 0, 0, tips, count) > screen.w - PADDING)
        count--;
    Label prompt =
        label("%s  ·  Press any %s to start", play->racing ? "Race" : play->setup.mode->title,
              app->by_pad ? "button" : "key");
    if (text_width(prompt.text) > screen.w - PADDING) prompt = label("Press a key");
    Label note = prompt_note(play);
    double width = fmax(text_width(prompt.text), draw_tips(NULL, 0, 0, tips, count));
    width = fmax(width, text_width(note.text)) + 2 * PADDING;
    double middle = floor(screen.w / 2);
    double panel_h = 31 + (note.text[0] ? TEXT_LEADING : 0);

    /* With room to spare the title goes up and the panel down, and the player shows between. */
    bool roomy = is_roomy(screen);
    double zoom = (roomy ? 2 : 1) * (game->logo ? 1 : 2);
    double title_h = zoom * (game->logo ? game->logo->h : TEXT_HEIGHT + TEXT_BELOW) + 4;
    Area all = place(screen, width, panel_h + (roomy ? floor(screen.h * 0.6) : title_h));
    all.y = fmax(all.y, fmin(SCORE_H - 2, screen.h - all.h - 1));
    Pen title = pen_at(pen, middle, all.y, zoom);
    if (!app->workbench.open) draw_title(game, &title);
    Area panel = {all.x, all.y + all.h - panel_h, all.w, panel_h};
    draw_panel(pen, panel);
    draw_text(pen, middle, panel.y + 5, ink(ROLE_ACCENT, ALIGN_CENTRE), "%s", prompt.text);
    draw_text(pen, middle, panel.y + 5 + TEXT_LEADING, ink(ROLE_TEXT, ALIGN_CENTRE), "%s",
              note.text);
    draw_tips_centred(pen, middle, panel.y + panel_h - 15, tips, count);
}

static void draw_countdown(const Play *play, const Pen *pen, Area screen) {
    Area panel = place(screen, 29, 31);
    Pen large = pen_at(pen, panel.x + 13, panel.y + 5, 3);
    draw_panel(pen, panel);
    draw_text(&large, 0, 0, ink(ROLE_ACCENT, ALIGN_CENTRE), "%d",
              (int)max_of(COUNTDOWN_FROM - play->phase_ms / COUNT_MS, 1));
}

/* Confetti bursts from behind the panel, and falls. */
static void draw_confetti(const Pen *pen, Area panel, int64_t age_ms) {
    static const Role colours[] = {ROLE_ACCENT, ROLE_TEXT, ROLE_WARNING};
    const int pieces = 48;
    const double golden_angle = 2.39996;
    double seconds = (double)age_ms / THOUSAND;
    Pen fading = pen_faded(pen, (int)(SETTLED_MS - RESULT_AFTER_MS - age_ms) / 2);
    for (int i = 0; i < pieces; i++) {
        double reach = (0.65 + 0.1 * (i % 6)) * panel.w * (1 - exp(-4 * seconds));
        double x = panel.x + panel.w / 2 + cos(i * golden_angle) * reach;
        double y =
            panel.y + panel.h / 3 + sin(i * golden_angle) * reach / 2 + 18 * seconds * seconds;
        draw_rect(&fading, (Area){floor(x), floor(y), 2 + i % 2, 3 - i % 2}, colours[i % 3]);
    }
}

static Label verdict(const Play *play, Standing standing) {
    if (play->replay.bot) return label("The bot played");
    if (play->racing) {
        int64_t lead = standing.score - play->rival.result.score;
        if (lead == 0) return label("Level with the ghost");
        return label("%" PRId64 " %s the ghost", imaxabs(lead), lead > 0 ? "ahead of" : "behind");
    }
    if (standing.detail[0] != '\0')
        return play->placing.rank > 0 ? label("No. %d in the records", play->placing.rank)
                                      : label("Not in the records");
    if (!play->new_best) return label("Best %" PRId64, play->best);
    return play->best > 0 ? label("Up from %" PRId64, play->best) : label("A first record");
}

static void draw_result(const App *app, const Pen *pen, Area screen) {
    const Play *play = &app->play;
    Standing standing = run_standing(&play->run);
    bool has_detail = standing.detail[0] != '\0';
    Label score = has_detail ? label("%s", standing.detail) : label("%" PRId64, standing.score);
    Label facts = label("%s  ·  Seed %" PRIu64, verdict(play, standing).text, play->setup.seed);
    Tip tips[] = {{label(app->by_pad ? "A" : "Space"), "Again"}, menu_tip(app)};
    double width = fmax(text_width(facts.text), draw_tips(NULL, 0, 0, tips, COUNT_OF(tips)));
    Area panel = place(screen, width + 3 * PADDING, 61);
    /* Beside the workbench it keeps clear of the guides. */
    panel.y = app->workbench.open ? screen.h - panel.h - 2 : fmax(panel.y, SCORE_H);
    double middle = floor(screen.w / 2);

    bool cheer = play->new_best && !has_detail;
    if (cheer && !app->preferences.settings.reduced_motion)
        draw_confetti(pen, panel, min_of(play->phase_ms, SETTLED_MS) - RESULT_AFTER_MS);
    draw_panel(pen, panel);
    const char *headline = standing.headline ? standing.headline : "Game over";
    draw_text(pen, middle, panel.y + 5, ink(cheer ? ROLE_ACCENT : ROLE_TEXT, ALIGN_CENTRE), "%s",
              cheer ? "★ New best! ★" : headline);
    Pen large = pen_at(pen, middle, panel.y + 16, 2);
    draw_text(&large, 0, 0, ink(ROLE_ACCENT, ALIGN_CENTRE), "%s", score.text);
    draw_text(pen, middle, panel.y + 34, ink(ROLE_TEXT_DIM, ALIGN_CENTRE), "%s", facts.text);
    draw_tips_centred(pen, middle, panel.y + 46, tips, COUNT_OF(tips));
}

Area play_menu_button(Rect window) {
    Area screen = widget_screen(window);
    return (Area){screen.w - 16, screen.h - 14, 14, 12};
}

static void draw_menu_button(const Pen *pen, Area button) {
    draw_rounded(pen, button, ROLE_PANEL);
    for (int bar = 1; bar <= 3; bar++)
        draw_rect(pen, (Area){button.x + 3, button.y + 3 * bar - 1, button.w - 6, 2},
                  ROLE_TEXT_DIM);
}

static void draw_game(const App *app, const Pen *window) {
    const Play *play = &app->play;
    const Game *game = play->setup.game;
    bool still = play->phase == PHASE_WAITING || play->phase == PHASE_OVER;
    Look look = {.waiting = play->phase == PHASE_WAITING,
                 .still_ms = still ? play->phase_ms : 0,
                 .best = play->best};
    Label keys[ACTION_BINDABLE_COUNT];
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        if (!has_action(game->actions, action)) continue;
        keys[action] = how_to(app, action, 2);
        look.key_labels[action] = keys[action].text;
    }
    Stage stage = app_stage(app, window, game, look);
    game->draw(play->run.state, &stage);
    if (play->ghost.replay) game->draw_ghost(play->ghost.run.state, play->run.state, &stage);
    if (game->draw_guides && workbench_shows_guides(app))
        game->draw_guides(play->run.state, &stage);
    /* A large page, or any in a low window, would cut the score and the hints in half. */
    bool crowded = menu_is_modal(&app->menu) &&
                   (app->menu.depth > 1 || !is_roomy(widget_screen(window->clip)));
    if (game->draw_hud && !crowded) game->draw_hud(play->run.state, &stage);
}

void play_draw(const App *app, const Pen *window) {
    const Play *play = &app->play;
    draw_game(app, window);
    if (menu_is_modal(&app->menu)) return;

    Pen pen = widget_pen(window);
    Area screen = widget_screen(window->clip);
    if (play->phase == PHASE_WAITING) draw_prompt(app, &pen, screen);
    if (play->phase == PHASE_COUNTDOWN) draw_countdown(play, &pen, screen);
    if (play->phase == PHASE_OVER && play->phase_ms >= RESULT_AFTER_MS)
        draw_result(app, &pen, screen);
    if (play->phase != PHASE_RUNNING || app->by_pointer)
        draw_menu_button(&pen, play_menu_button(window->clip));
}
