/* What the start screen's cards say, and where each leads. */
#include "start.h"

#include "sprites/emblems.h"

/* A game that has one card goes by its own title there. */
static const char *title_of(const Game *game, const Mode *mode) {
    int cards = 0;
    for (int i = 0; i < game->mode_count; i++)
        cards += game->modes[i].emblem != NULL;
    return cards == 1 && mode->emblem ? game->title : mode->title;
}

static Label label_day(int64_t date_s) {
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    int day = os_day_of(date_s);
    return label("%d %s", day % 100, months[clamp(day / 100 % 100, 1, COUNT_OF(months)) - 1]);
}

static StartCard plain_card(const Game *game, const Mode *mode) {
    return (StartCard){mode->emblem, label("%s", title_of(game, mode)),
                       .about = label("%s", mode->summary), .game = game, .mode = mode};
}

static StartCard mode_card(const Overview *overview, const ModeOverview *of) {
    StartCard card = plain_card(of->game, of->mode);
    card.has_saved_game = of->has_saved_game;
    if (of->has_best && (of->best.score != 0 || *of->best.detail))
        card.detail = label("★ %s", result_text(&of->best).text);
    else if (of->mode->daily)
        card.detail = label_day(overview->date_s);
    if (of->mode->daily && overview->streak > 0) {
        card.badge = label("×%d", overview->streak);
        card.about = label(overview->streak == 1 ? "%s Streak: %d day." : "%s Streak: %d days.",
                           of->mode->summary, overview->streak);
    }
    return card;
}

static StartCard saved_card(const Summary *saved) {
    const char *title = title_of(saved->table.game, saved->table.mode);
    return (StartCard){&SPRITE_EMBLEM_SAVED,
                       {"Saved"},
                       label("%s", title),
                       .invitation = "Continue",
                       .about =
                           label("%s, saved after %s with a score of %s.", title,
                                 label_duration(saved->result.ms).text, label_score(saved).text),
                       .game = saved->table.game,
                       .mode = saved->table.mode,
                       .to = GO_SAVED_GAMES};
}

static const StartCard PARTY = {
    &SPRITE_EMBLEM_PARTY,
    {"Party"},
    {"2 to 4"},
    .invitation = "Start a party",
    .about = {"Two to four on one course. The last one running takes the round."},
    .to = GO_PARTY};
static const StartCard CHALLENGE = {&SPRITE_EMBLEM_CHALLENGE,
                                    {"Challenge"},
                                    {"By code"},
                                    .invitation = "Take a challenge",
                                    .about = {"Race a friend's ghost from a code, or play a seed."},
                                    .to = GO_CHALLENGE};
static const StartCard MORE = {
    &SPRITE_EMBLEM_MORE,
    {"More"},
    {"modes"},
    .invitation = "See all modes",
    .about = {"Every mode of every game, with practice and Pong for two."},
    .to = GO_GAMES};

/* Parties and challenges are the first game's, so its scene comes back behind them. */
static StartCard over_first_game(StartCard card, const Overview *overview, const Setup *setup) {
    card.game = overview->modes[0].game;
    card.mode = setup->game == card.game ? setup->mode : overview->modes[0].mode;
    return card;
}

/* The mode on whose card one that has none is shown. */
static const Mode *host_of(const Game *game, const Mode *mode) {
    if (mode->emblem) return mode;
    return game->goal_book && mode == goal_practice_mode(game) ? goal_mode(game) : game->modes;
}

/* A saved game takes the place of the card for more modes, which the menu also has. */
void start_list_cards(const Start *start, StartCards *cards) {
    const Overview *overview = &start->overview;
    const Setup *setup = &start->session->setup;
    const Mode *host = host_of(setup->game, setup->mode);
    cards->count = 0;
    cards->selected = start->picked - 1;
    for (int i = 0; i < overview->mode_count; i++) {
        if (!start->picked && overview->modes[i].mode == host) cards->selected = i;
        cards->list[cards->count++] = mode_card(overview, &overview->modes[i]);
    }
    cards->list[cards->count++] = over_first_game(PARTY, overview, setup);
    cards->list[cards->count++] = over_first_game(CHALLENGE, overview, setup);
    cards->list[cards->count++] = overview->saved.table.game ? saved_card(&overview->saved) : MORE;
    bool has_card = cards->selected >= 0 && (start->picked || host == setup->mode);
    cards->shown = has_card ? cards->list[cards->selected] : plain_card(setup->game, setup->mode);
    if (!has_card && cards->selected >= 0) cards->list[cards->selected].detail = cards->shown.title;
}
