#include "start.h"

#include "../input/shortcuts.h"
#include "dino/last_played.h"

/* Coming and going */

void start_recall(Start *start, RunOptions *options) {
    start->wanted = true;
    if (last_played_read(&options->game, &options->mode))
        start->last_played = options->mode;
    else if (options->game->goal_book)
        options->mode = goal_mode(options->game);
    overview_list_modes(&start->overview);
}

void start_return(Start *start) {
    Session *session = start->session;
    start->wanted = true;
    session->bot_plays = false;
    session_choose(session, session->setup.game, session->setup.mode);
}

bool start_is_up(const Start *start) {
    const Play *play = start->play;
    return start->wanted && play->phase == PHASE_WAITING && !play->workbench->open &&
           !start->session->racing && !start->session->has_seed && !start->session->bot_plays;
}

static bool is_in_view(const Start *start) {
    return start_is_up(start) && !start->play->covered;
}

bool start_is_reading(const Start *start) {
    return start->session->is_only_for_show ||
           (start->was_in_view && !overview_is_read(&start->overview));
}

void start_follow(Start *start) {
    if (start->session->is_only_for_show) return;
    bool appears = is_in_view(start) && !start->was_in_view;
    start->was_in_view = is_in_view(start);
    if (appears) start->picked = start->hovered = 0;
    if (appears ||
        (start->was_in_view && os_day_of(os_date_s()) != os_day_of(start->overview.date_s)))
        overview_begin(&start->overview, start->session);
}

bool start_work(Start *start) {
    if (start->session->is_only_for_show || !start_is_reading(start)) return false;
    overview_read_on(&start->overview, start->session);
    return true;
}

void start_tick(Start *start) {
    Session *session = start->session;
    /* Whoever comes back and presses Space should get a run that counts. */
    bool counts = session->played && !session->replay.bot && !session->setup.mode->unranked;
    if (!counts || session->setup.mode == start->last_played) return;
    start->last_played = session->setup.mode;
    last_played_write(&session->records.worker, session->setup.game, session->setup.mode);
}

/* Choosing */

static void select_card(Start *start, const StartCards *cards, int index, Requests *requests) {
    const StartCard *card = &cards->list[index];
    start->picked = card->to == STAY ? 0 : index + 1;
    if (card->mode && card->mode != start->session->setup.mode)
        session_choose(start->session, card->game, card->mode);
    request_sound(requests, SOUND_MENU_MOVE);
}

/* Sideways it goes through all the cards in their order; up and down, round a column if there are
 * several rows. */
static int neighbour(const StartCards *cards, int columns, Button direction) {
    int from = cards->selected;
    if (from < 0) return 0;
    int step = direction == BUTTON_LEFT || direction == BUTTON_UP ? -1 : 1;
    if (direction == BUTTON_LEFT || direction == BUTTON_RIGHT || columns == cards->count)
        return cycle(from, step, cards->count);
    int column = from % columns, rows = (cards->count - column + columns - 1) / columns;
    return cycle(from / columns, step, rows) * columns + column;
}

/* The arrows choose, unless a player has made one of them the first key for jumping. */
static Button button_of(const Start *start, const DeviceEvent *event) {
    if (event->kind == DEVICE_BUTTON) return event->button;
    ActionMap map = play_action_map(start->play);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (has_action(map.sustained, action) && map.bindings[action].keys[0] == event->key)
            return BUTTON_A;
    bool is_arrow = event->key >= KEY_RIGHT && event->key <= KEY_UP;
    Button button = button_for_key(event->key);
    return button >= BUTTON_UP && !is_arrow ? BUTTON_NONE : button;
}

static int card_at(const StartCards *cards, const StartLayout *layout, Rect window,
                   const DeviceEvent *event) {
    for (int i = 0; i < cards->count; i++) {
        Area card = layout->cards[i];
        card = (Area){card.x - 1, card.y - 1, card.w + 2, card.h + 2}; /* no gap starts a run */
        if (widget_hit(window, card, event->x, event->y)) return i;
    }
    return -1;
}

static bool lead_to(Destination to, Requests *requests, Transition *next) {
    request_sound(requests, SOUND_MENU_PICK);
    *next = go(to);
    return true;
}

bool start_handle(Start *start, const DeviceEvent *event, Rect window, Requests *requests,
                  Transition *next) {
    bool hovers = event->kind == DEVICE_POINTER && event->click != CLICK_TOUCH;
    if (!is_in_view(start) || !(event->down || hovers)) return false;
    StartCards cards;
    start_list_cards(start, &cards);
    StartLayout layout = start_lay_out(start, &cards, widget_screen(window));
    Destination chosen = cards.shown.to;

    if (event->kind == DEVICE_KEY || event->kind == DEVICE_BUTTON) {
        Button button = button_of(start, event);
        if (button >= BUTTON_UP)
            select_card(start, &cards, neighbour(&cards, layout.columns, button), requests);
        if (button == BUTTON_A && chosen != STAY && !event->repeat)
            return lead_to(chosen, requests, next);
        return button >= BUTTON_UP;
    }

    int index = card_at(&cards, &layout, window, event);
    if (hovers) {
        requests->answer |= start->hovered != index + 1;
        start->hovered = index + 1;
        return false;
    }
    if (index >= 0) {
        if (index == cards.selected && chosen == STAY && cards.shown.mode == cards.list[index].mode)
            return false;
        select_card(start, &cards, index, requests);
        return cards.list[index].to == STAY || lead_to(cards.list[index].to, requests, next);
    }
    if (chosen != STAY && widget_hit(window, layout.button, event->x, event->y))
        return lead_to(chosen, requests, next);
    return widget_hit(window, layout.goals, event->x, event->y) &&
           lead_to(GO_GOALS, requests, next);
}
