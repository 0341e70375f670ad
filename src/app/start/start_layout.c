/* Where the parts of the start screen lie. The cards stand in the earth under the scene, or in a
 * low window at its right. The rest is a stack in the sky, clear of the player. The smallest
 * windows have a strip of the cards' emblems at their foot, and the title beside the button. */
#include "start.h"

#include "../play/play_panels.h"

#include <math.h>

enum { CARD_W = 76, SLIM_CARD_W = 68, CARD_H = 24, WIDE_COLUMNS = 5, MARGIN = 4 };
enum { BUTTON_W = 110, STACK_H = 190, LARGE_TITLE_FROM_W = 260 };
enum { WIDE_FROM_H = 225, AIRY_FROM_H = 150, GOALS_LEAST_W = 170 };
enum { LOW_FROM_H = 116, STRIP_MOST_W = 280, TITLE_W = 114 };

/* The share of its own width that the runner's field is high, and that its dino reaches. */
static const double FIELD_SHAPE = 0.3, PLAYER_REACH = 0.165;

static const double DINO_HEAD = 0.42; /* above the foot of the field, as a share of its height */

/* It is the runner's for every game, so that no card moves as another is chosen. */
static double right_of_dino(Area screen) {
    double field_w = fmin(screen.w, screen.h / FIELD_SHAPE);
    return floor((screen.w - field_w) / 2 + field_w * PLAYER_REACH);
}

static bool is_airy(Area screen) {
    return screen.h >= AIRY_FROM_H;
}

/* Whether the goals would not fit between the dino and two columns of cards. */
static bool is_cramped(Area screen) {
    return screen.w - right_of_dino(screen) - 2 * (SLIM_CARD_W + 2) < GOALS_LEAST_W;
}

typedef enum Format { FORMAT_STRIP, FORMAT_LOW, FORMAT_WIDE, FORMAT_TALL } Format;

static Format format_of(Area screen) {
    if (screen.w >= WIDE_COLUMNS * (CARD_W + 2) && screen.h >= WIDE_FROM_H) return FORMAT_WIDE;
    if (screen.h >= UI_NARROW_H) return FORMAT_TALL;
    bool has_columns = is_airy(screen) || (screen.h >= LOW_FROM_H && !is_cramped(screen));
    return has_columns ? FORMAT_LOW : FORMAT_STRIP;
}

static void fill_shelf(StartLayout *layout, int count, Area first, double gap) {
    int columns = layout->columns, rows = (count + columns - 1) / columns;
    layout->shelf = (Area){first.x - gap, first.y - gap, columns * (first.w + gap) + gap,
                           rows * (first.h + gap) + gap};
    for (int i = 0; i < count; i++) {
        int column = i % columns, row = i / columns;
        layout->cards[i] = (Area){first.x + column * (first.w + gap),
                                  first.y + row * (first.h + gap), first.w, first.h};
    }
}

static void lay_out_cards(StartLayout *layout, int count, Area screen, Format format) {
    int columns = layout->columns = format == FORMAT_WIDE ? WIDE_COLUMNS : 2;
    int rows = (count + columns - 1) / columns;
    double earth = floor((screen.h - screen.w * FIELD_SHAPE) / 2);
    double gap = is_airy(screen) ? 2 : 1;
    double room =
        format == FORMAT_TALL ? fmax(earth - MARGIN, rows * (FINGER_SIZE + gap) + 1) : screen.h;
    double h = fmin(floor((room - 1) / rows) - gap, format == FORMAT_WIDE ? CARD_H : CARD_H + 4);
    double w = format == FORMAT_WIDE  ? CARD_W
               : format == FORMAT_LOW ? SLIM_CARD_W
                                      : fmin(floor(screen.w / 2) - MARGIN - 1, 1.5 * CARD_W);
    Area shelf = {.w = columns * (w + gap) - gap, .h = rows * (h + gap) - gap};
    shelf.x = format == FORMAT_LOW ? screen.w - shelf.w - 2 * gap : floor((screen.w - shelf.w) / 2);
    double below = format == FORMAT_LOW ? (screen.h - shelf.h) / 2 : fmax((earth - shelf.h) / 2, 3);
    shelf.y = screen.h - shelf.h - floor(below);
    fill_shelf(layout, count, (Area){shelf.x, shelf.y, w, h}, gap);
}

/* The player of a game with a deeper field than the runner's is half way up it. */
static bool is_deep(Box field) {
    return 2 * field.h > field.w;
}

/* In a cramped window it lies over the dino's head, and not beside it. */
static Area room_for_stack(const StartLayout *layout, Area screen, Box field) {
    Format format = format_of(screen);
    if (format == FORMAT_LOW) {
        bool is_over = is_cramped(screen);
        double left = is_over ? 2 : right_of_dino(screen), bottom = screen.h - 2;
        if (is_over && !is_deep(field))
            bottom = floor(screen.h / 2 + screen.w * FIELD_SHAPE * (0.5 - DINO_HEAD));
        return (Area){left, 1, layout->shelf.x - 2 - left, bottom - 1};
    }
    double top = format == FORMAT_WIDE ? MARGIN : SCORE_H;
    double bottom = format == FORMAT_WIDE ? layout->shelf.y : floor(screen.h / 2);
    return (Area){MARGIN, top, screen.w - 2 * MARGIN, fmin(bottom, layout->shelf.y) - top};
}

/* The size of each part */

KeyHint start_button(const Start *start, const StartCards *cards, Area screen, Label *text) {
    const StartCard *card = &cards->shown;
    *text = card->invitation ? label("%s", card->invitation) : label("Play %s", card->title.text);
    /* A strip's cards have no words, so the best stands here. */
    if (format_of(screen) == FORMAT_STRIP && card->to == STAY && *card->detail.text)
        *text = label("%s  %s", text->text, card->detail.text);
    if (play_is_by_touch(start->play, screen)) return (KeyHint){.does = text->text};
    return (KeyHint){label(start->play->devices->by_pad ? "A" : "Space"), text->text};
}

static Area button_size(const Start *start, const StartCards *cards, Area screen) {
    Label text;
    KeyHint button = start_button(start, cards, screen, &text);
    if (is_airy(screen))
        return (Area){.w = fmax(button_width(&button), BUTTON_W), .h = FINGER_SIZE};
    bool is_slim = format_of(screen) == FORMAT_LOW && *button.key.text;
    return (Area){.w = button_width(&button), .h = is_slim ? BUTTON_H : FINGER_SIZE};
}

static Area goals_size(const Overview *overview, bool with_heading, double most_w) {
    int width = draw_goals(NULL, (Area){0}, overview->goals, overview->goal_count);
    return (Area){.w = fmin(width + 10, most_w),
                  .h = overview->goal_count * TEXT_LEADING + 4 + with_heading * GOALS_HEADING_H};
}

static int widest_line(const char *text, int most_w) {
    int width = 0;
    while (*text) {
        const char *line = text;
        int length = text_take_line(&text, most_w);
        width = (int)max_of(width, text_width(label("%.*s", length, line).text));
    }
    return width;
}

static void measure_info(StartLayout *layout, const Start *start, const char *about,
                         bool with_hints, Area screen, double most_w) {
    Area inside = {.w = most_w - 2 * INFO_PADDING};
    KeyHints hints = with_hints ? play_key_hints(start->play, screen, false) : (KeyHints){0};
    int tip_w = hints.count > 0 ? text_width(play_tip(start->play)) : 0;
    int hints_w = draw_key_hints(NULL, 0, 0, hints.list, hints.count);
    layout->tip_is_beside = tip_w > 0 && hints_w + TIP_GAP + tip_w <= inside.w;
    hints_w = layout->tip_is_beside ? hints_w + TIP_GAP + tip_w : (int)max_of(hints_w, tip_w);
    inside.w = fmin(max_of(widest_line(about, (int)inside.w), hints_w), inside.w);

    int lines = draw_paragraph(NULL, 0, 0, (int)inside.w, (TextStyle){0}, about);
    layout->about_h = lines > 0 ? lines * TEXT_LEADING + 3 : 0;
    layout->hints_h =
        hints.count > 0 ? draw_wrapped_key_hints(NULL, inside, &hints) + 1 + 2 * (lines == 0) : 0;
    if (tip_w > 0 && !layout->tip_is_beside) layout->hints_h += TEXT_LEADING + 1;
    layout->info = (Area){.w = inside.w + 2 * INFO_PADDING, .h = layout->about_h + layout->hints_h};
}

/* A low window shows the goals only with the mode that meets them, in place of its summary. */
static void measure_parts(StartLayout *layout, const Start *start, const StartCards *cards,
                          Area screen, double room_w) {
    const Game *game = start->session->setup.game;
    const StartCard *card = &cards->shown;
    bool is_low = format_of(screen) <= FORMAT_LOW;
    bool has_goals = game->goal_book && start->overview.goal_count > 0 &&
                     (!is_low || (card->to == STAY && card->mode == goal_mode(game)));
    bool goals_only = has_goals && is_low;
    int zoom = !is_low && room_w >= LARGE_TITLE_FROM_W ? 2 : 1;
    layout->title = (Area){.w = room_w, .h = zoom * GAME_TITLE_H};
    layout->button = button_size(start, cards, screen);
    layout->goals_have_heading = is_airy(screen);
    if (has_goals) layout->goals = goals_size(&start->overview, is_airy(screen), room_w);
    bool with_hints = card->to == STAY && (!goals_only || is_airy(screen));
    measure_info(layout, start, goals_only ? "" : card->about.text, with_hints, screen, room_w);
    /* One above the other, they look best with one width. */
    if (has_goals && format_of(screen) != FORMAT_WIDE && layout->info.h > 0)
        layout->info.w = layout->goals.w = fmax(layout->info.w, layout->goals.w);
}

/* Stacking them */

typedef struct Stack {
    Area *parts[4];
    int count;
    double gap;
} Stack;

/* In a window without air the button comes last, where it is narrow enough to clear the player. */
static Stack stack_of(StartLayout *layout, Area screen) {
    Area *title = &layout->title, *button = &layout->button;
    if (!is_airy(screen)) return (Stack){{title, &layout->goals, &layout->info, button}, 4, 3};
    if (format_of(screen) == FORMAT_WIDE) return (Stack){{title, &layout->info, button}, 3, 5};
    return (Stack){{title, button, &layout->info, &layout->goals}, 4, 5};
}

static double height_of(const Stack *stack) {
    double height = -stack->gap;
    for (int i = 0; i < stack->count; i++)
        if (stack->parts[i]->h > 0) height += stack->parts[i]->h + stack->gap;
    return height;
}

static void leave_out_hints(StartLayout *layout) {
    layout->hints_h = 0;
    layout->info.h = layout->about_h;
}

/* Over a deep field in a low window, all but the title goes to the foot, clear of the player. */
static void place_stack(const Stack *stack, Area room, Area screen, Box field) {
    double spare = fmax(room.h - height_of(stack), 0);
    bool splits = format_of(screen) == FORMAT_LOW && is_deep(field);
    double above = fmin(spare, is_airy(screen) ? fmax(floor((room.h - STACK_H) / 2), 5) : 3);
    double y = room.y + above;
    for (int i = 0; i < stack->count; i++) {
        Area *part = stack->parts[i];
        part->x = room.x + floor((room.w - part->w) / 2);
        part->y = y;
        if (part->h > 0) y += part->h + stack->gap;
        if (i == 0 && splits) y += fmax(spare - 2 * above, 0);
    }
}

static StartLayout lay_out_strip(const Start *start, const StartCards *cards, Area screen) {
    StartLayout layout = {.columns = cards->count};
    double left = right_of_dino(screen), room_w = screen.w - left - 3;
    double pitch = floor(fmin(room_w, STRIP_MOST_W) / cards->count);
    Area first = {left + 2 + floor((room_w - cards->count * pitch) / 2), screen.h - 2 - FINGER_SIZE,
                  pitch - 1, FINGER_SIZE};
    fill_shelf(&layout, cards->count, first, 1);
    Area shelf = layout.shelf, *button = &layout.button;
    measure_parts(&layout, start, cards, screen, shelf.w);

    button->x = shelf.x + shelf.w - button->w - 1;
    button->y = 2;
    layout.title = (Area){fmin(shelf.x, button->x - TITLE_W - 2), 3, TITLE_W, GAME_TITLE_H};
    if (layout.title.x < MENU_BUTTON.w - 3) layout.title.h = 0;

    double top = button->y + button->h + 3, room_h = shelf.y - 1 - top;
    if (layout.info.h > room_h) leave_out_hints(&layout);
    Area *plate = layout.goals.h > 0 ? &layout.goals : &layout.info;
    plate->x = shelf.x + floor((shelf.w - plate->w) / 2);
    plate->y = top + fmin(floor((room_h - plate->h) / 2), 2);
    return layout;
}

StartLayout start_lay_out(const Start *start, const StartCards *cards, Area screen) {
    if (format_of(screen) == FORMAT_STRIP) return lay_out_strip(start, cards, screen);
    StartLayout layout = {0};
    lay_out_cards(&layout, cards->count, screen, format_of(screen));
    Box field = start->session->setup.game->field;
    Area room = room_for_stack(&layout, screen, field);
    measure_parts(&layout, start, cards, screen, room.w);
    Stack stack = stack_of(&layout, screen);
    if (height_of(&stack) > room.h) leave_out_hints(&layout);
    if (height_of(&stack) > room.h) layout.title.h = 0;
    place_stack(&stack, room, screen, field);
    /* A wide window has a place for the goals across from the player. */
    if (format_of(screen) == FORMAT_WIDE) {
        layout.goals.x = layout.shelf.x + layout.shelf.w - layout.goals.w;
        layout.goals.y = layout.shelf.y - layout.goals.h - 3;
    }
    return layout;
}
