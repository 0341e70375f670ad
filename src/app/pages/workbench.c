/* The F1 page: the game's constants, beside the game. */
#include "pages.h"

#include "dino/quantity.h"

#include <math.h>
#include <string.h>

/* A constant's row has its index as its id, and the quantities follow the constants. */
enum {
    FIRST_QUANTITY = TUNING_MAX,
    FEEL = FIRST_QUANTITY + QUANTITY_MAX,
    FLIP,
    COPY,
    SAVE,
    RESET,
    GUIDES,
    MARKS,
    PACE,
    STEP,
    BOT
};
enum { STEP_MS = 10, COARSE_STEPS = 10 };

/* A slider runs from a fourth of what config.h gives to four times that, in even ratios. */
static const double SLIDER_RATIO = 16;

/* The hint of the first row. */
static const char HOW_TO[] = "Arrows and Enter work this panel. The other keys play.";

/* Numbers */

/* A constant or a quantity, with its values in thousandths. */
typedef struct Number {
    const Constant *form;
    int64_t value, usual;
} Number;

static int64_t value_of(const Game *game, const Tuning *tuning, int id) {
    return id < FIRST_QUANTITY ? tuning->values[id]
                               : quantity_read(game, tuning, id - FIRST_QUANTITY);
}

static Number number_of(const Setup *setup, const Tuning *usual, int id) {
    const Game *game = setup->game;
    const Constant *form =
        id < FIRST_QUANTITY ? &game->constants[id] : &game->quantities[id - FIRST_QUANTITY].form;
    return (Number){form, constant_to_thousandths(form, value_of(game, &setup->tuning, id)),
                    constant_to_thousandths(form, value_of(game, usual, id))};
}

/* A round step of at most a fiftieth of the number's usual size. */
static int64_t step_of(Number number) {
    int64_t usual = number.usual > 0 ? number.usual : number.form->high / 10;
    int64_t step = UNIT_IS_WHOLE(number.form->unit) ? THOUSAND : 1;
    while (step * 500 <= usual)
        step *= 10;
    return step * 250 <= usual ? step * 5 : step;
}

static double slider_position(Number number) {
    return 0.5 + log((double)max_of(number.value, 1) / (double)max_of(number.usual, 1)) /
                     log(SLIDER_RATIO);
}

static bool chosen_value(Number number, Choice choice, int64_t *value, Message *why) {
    if (choice.typed) return constant_parse(number.form, choice.typed, value, why);
    int64_t step = step_of(number);
    double dragged = (double)number.usual * pow(SLIDER_RATIO, fmin(choice.position, 2) - 0.5);
    int64_t thousandths =
        choice.step ? number.value + choice.step * step * (choice.shift ? COARSE_STEPS : 1)
                    : llround(dragged / (double)step) * step;
    *value =
        constant_to_value(number.form, clamp(thousandths, number.form->low, number.form->high));
    return true;
}

static void change_number(WorkbenchPage *page, Choice choice) {
    const Setup *setup = &page->session->setup;
    Tuning usual = game_tuning(setup->game, setup->mode), tuning = setup->tuning;
    int64_t value = 0;
    Message why;
    bool good = chosen_value(number_of(setup, &usual, choice.id), choice, &value, &why);
    if (choice.id < FIRST_QUANTITY)
        tuning.values[choice.id] = value;
    else
        good = good && quantity_set(setup->game, &tuning, choice.id - FIRST_QUANTITY, value, &why);
    if (good && game_check(setup->game, &tuning, &why))
        session_edit(page->session, &tuning);
    else
        notice_tell(page->notice, why.text);
}

static Row number_row(Number number, int id, const char *name, int width) {
    const char *unit = unit_name(number.form->unit);
    Decimal digits = decimal_format(number.value);
    Row row = {number.form->unit == SWITCH ? ROW_ADJUST : ROW_NUMBER, id,
               label(number.value != number.usual ? "* %s" : "%s", name),
               label(*unit ? "%s %s" : "%s%s", digits.text, unit), .hint = number.form->meaning};
    if (text_width(row.title.text) + text_width(row.value.text) > width - 28)
        row.value = label("%s", digits.text);
    return row;
}

/* Feels */

static bool has_feel(const WorkbenchPage *page) {
    return page->feel > 0 &&
           memcmp(&page->feel_tuning, &page->session->setup.tuning, sizeof(Tuning)) == 0;
}

/* Quitting on a feel, or editing it, would be the end of the edits that it replaced. */
static void keep_own_edits(WorkbenchPage *page) {
    Path path;
    Message why;
    if (!tuner_keep(&page->session->tuner, page->session->setup.game, &path, &why))
        notice_cannot_save(page->notice, &why);
    else if (*path.text)
        notice_tell(page->notice, message("Your own edits are saved as %s", path.text).text);
}

/* The player's own constants have a place among the feels, so that looking through leads back. */
static void change_feel(WorkbenchPage *page, int step) {
    const Setup *setup = &page->session->setup;
    if (!has_feel(page)) {
        keep_own_edits(page);
        page->feel = 0;
        page->own = setup->tuning;
    }
    page->feel = cycle(page->feel, step, setup->game->feel_count + 1);
    page->feel_tuning = page->own;
    Message why;
    if (page->feel > 0) {
        page->description = feel_describe(setup->game, page->feel - 1);
        if (!feel_apply(setup->game, setup->mode, page->feel - 1, &page->feel_tuning, &why))
            notice_tell(page->notice, why.text);
    }
    session_edit(page->session, &page->feel_tuning);
}

/* Keeping the changes */

static bool print_config_lines(WorkbenchPage *page) {
    tuning_config_lines(&page->session->setup, &page->lines);
    printf("Changed lines for include/dino/config.h:\n%s",
           *page->lines.text ? page->lines.text : "    (none)\n");
    fflush(stdout);
    return *page->lines.text;
}

static Transition copy(WorkbenchPage *page) {
    bool any = print_config_lines(page);
    notice_tell(page->notice, any ? "Copied. Paste each line over its namesake in config.h."
                                  : "Nothing differs from config.h.");
    return any ? (Transition){GO_COPY, .text = page->lines.text} : go(STAY);
}

static void save(WorkbenchPage *page) {
    Path path;
    Message why;
    print_config_lines(page);
    if (tuner_save(&page->session->tuner, &page->session->setup, &path, &why)) {
        os_hand_over(&path);
        notice_tell(page->notice, message("Saved as %s", path.text).text);
    } else {
        notice_cannot_save(page->notice, &why);
    }
    fflush(stdout);
}

/* The page */

static int next_pace(int percent, int step) {
    static const int paces[] = {0, 5, 10, 25, 50, 100};
    int now = 0;
    while (paces[now] < percent)
        now++;
    return paces[cycle(now, step, COUNT_OF(paces))];
}

static Transition act(void *state, Choice choice) {
    WorkbenchPage *page = state;
    Session *session = page->session;
    Workbench *workbench = page->workbench;
    /* All that changes or keeps constants is about the edits, and so brings them back first. */
    if (choice.id < GUIDES && choice.id != FLIP &&
        tuner_showing(&session->tuner, &session->setup) == SHOWING_BEFORE)
        session_flip_edits(session);
    switch (choice.id) {
    case FEEL: change_feel(page, choice.step); break;
    case FLIP: session_flip_edits(session); break;
    case COPY: return copy(page);
    case SAVE: save(page); break;
    case RESET: session_undo_edits(session); break;
    case GUIDES: workbench->guides = !workbench->guides; break;
    case MARKS: workbench->timing_marks = !workbench->timing_marks; break;
    case PACE: workbench->pace_percent = next_pace(workbench->pace_percent, choice.step); break;
    case STEP:
        workbench->pace_percent = 0;
        return (Transition){GO_STEP, .number = choice.shift ? 1 : STEP_MS};
    case BOT: session->bot_plays = !session->bot_plays; break;
    default: change_number(page, choice);
    }
    return go(STAY);
}

static void add_changes(const WorkbenchPage *page, const Tuning *usual, Rows *rows) {
    static const char *const showing[] = {[SHOWING_UNEDITED] = "No edits", "With edits", "Without"};
    const Setup *setup = &page->session->setup;
    const Game *game = setup->game;
    Row feel = {ROW_ADJUST, FEEL, label("Feel"),
                label(memcmp(usual, &setup->tuning, sizeof *usual) ? "Your own" : "Usual"),
                .hint = HOW_TO};
    if (has_feel(page)) {
        feel.value = label("%s", page->description.title);
        feel.hint = page->description.summary;
    }
    if (game->feel_count > 0) rows_add(rows, feel);
    for (int i = 0; i < game->quantity_count; i++) {
        Number number = number_of(setup, usual, FIRST_QUANTITY + i);
        Row row = number_row(number, FIRST_QUANTITY + i, game->quantities[i].title, rows->width);
        row.kind = ROW_SLIDER;
        row.position = slider_position(number);
        row.hint = "Drag it, or type a number. The constants follow.";
        rows_add(rows, row);
    }
    Showing now = tuner_showing(&page->session->tuner, setup);
    rows_add(rows, (Row){ROW_ADJUST, FLIP, label("Compare"), label("%s", showing[now]),
                         .hint = rows->count == 0 && now == SHOWING_UNEDITED
                                     ? HOW_TO
                                     : "Flips between your edits and what you began with."});
    rows_add(rows, (Row){ROW_PICK, COPY, label("Copy the lines for config.h"),
                         .hint = "To the clipboard and the terminal."});
    rows_add(rows,
             (Row){ROW_PICK, SAVE, label("Save the changes"), .hint = "Writes a new tuning file."});
    rows_add(rows, (Row){ROW_PICK, RESET, label("Back to config.h"),
                         .hint = "Undoes every change. Changed values are marked."});
}

static void add_tools(const WorkbenchPage *page, Rows *rows) {
    const Workbench *workbench = page->workbench;
    const Session *session = page->session;
    rows_add(rows, (Row){ROW_ADJUST, GUIDES, label("Hitboxes and guides"),
                         label(workbench->guides ? "On" : "Off"),
                         .hint = "Shown over the game while this panel is open."});
    if (session->setup.game->cue)
        rows_add(rows,
                 (Row){ROW_ADJUST, MARKS, label("When to press"),
                       label(workbench->timing_marks ? "On" : "Off"),
                       .hint = "Marks on the ground, among the guides. Has its own records."});
    rows_add(rows, (Row){ROW_ADJUST, PACE, label("Clock"), label("%d %%", workbench->pace_percent),
                         .hint = "Slow motion, with the same physics. Has its own records."});
    rows_add(rows, (Row){ROW_PICK, STEP, label("Step"),
                         label("%s s", decimal_format(session->run.ms).text),
                         .hint = "Stops time and plays 10 ms, or 1 ms with Shift."});
    rows_add(rows, (Row){ROW_ADJUST, BOT, label("The bot plays"),
                         label(session->bot_plays ? "On" : "Off"),
                         .hint = "It uses only a player's inputs."});
}

static Label title_of(FrameTimes frames) {
    if (frames.count == 0) return label("Workbench");
    return label("Frame %.2f ms · %d fps", (double)frames.total_ns / 1e6 / frames.count,
                 frames.count);
}

static void fill(const void *state, Rows *rows) {
    const WorkbenchPage *page = state;
    const Setup *setup = &page->session->setup;
    Tuning usual = game_tuning(setup->game, setup->mode);
    rows->title = title_of(page->last_second);
    add_changes(page, &usual, rows);
    rows_add_heading(rows, "Tools");
    add_tools(page, rows);
    for (int i = 0; i < setup->game->constant_count; i++) {
        const Constant *constant = &setup->game->constants[i];
        if (constant->heading) rows_add_heading(rows, constant->heading);
        rows_add(rows, number_row(number_of(setup, &usual, i), i, constant->name, rows->width));
    }
}

const Page WORKBENCH_PAGE = {.width = 176, .docked = true, .fill = fill, .act = act};
