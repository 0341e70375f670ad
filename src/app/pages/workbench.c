/* The F1 page: the game's constants, beside the game. */
#include "pages.h"

#include "dino/tuning_file.h"

/* A constant's row has its index as its id. */
enum { GUIDES = TUNING_MAX, MARKS, PACE, STEP, BOT, SAVE, RESET };
enum { STEP_MS = 10, COARSE_STEPS = 10 };

/* A round step of at most a fiftieth of the constant's usual size, in thousandths. */
static int64_t step_of(const Constant *constant) {
    int64_t usual = constant->initial > 0 ? constant->initial : constant->high / 10;
    int64_t step = UNIT_IS_WHOLE(constant->unit) ? THOUSAND : 1;
    while (step * 500 <= usual)
        step *= 10;
    return step * 250 <= usual ? step * 5 : step;
}

static void change_constant(WorkbenchPage *page, Choice choice) {
    const Game *game = page->session->setup.game;
    const Constant *constant = &game->constants[choice.id];
    Tuning tuning = page->session->setup.tuning;
    int64_t *value = &tuning.values[choice.id];
    int64_t thousandths = constant_to_thousandths(constant, *value) +
                          choice.step * step_of(constant) * (choice.shift ? COARSE_STEPS : 1);
    *value = constant_to_value(constant, clamp(thousandths, constant->low, constant->high));
    Message why;
    if (!game_check(game, &tuning, &why))
        notice_tell(page->notice, why.text);
    else
        session_edit(page->session, &tuning);
}

static int next_pace(int percent, int step) {
    static const int paces[] = {0, 5, 10, 25, 50, 100};
    int now = 0;
    while (paces[now] < percent)
        now++;
    return paces[cycle(now, step, COUNT_OF(paces))];
}

static void save(WorkbenchPage *page) {
    const Setup *setup = &page->session->setup;
    Path path;
    Message why;
    puts("Changed lines for include/dino/config.h:");
    if (tuning_write_config_lines(stdout, setup) == 0) puts("    (none)");
    if (tuner_save(&page->session->tuner, setup, &path, &why))
        notice_tell(
            page->notice,
            message("Saved as %s. The lines for config.h are in the terminal.", path.text).text);
    else
        notice_cannot_save(page->notice, &why);
    fflush(stdout);
}

static Transition act(void *state, Choice choice) {
    WorkbenchPage *page = state;
    Workbench *workbench = page->workbench;
    switch (choice.id) {
    case GUIDES: workbench->guides = !workbench->guides; break;
    case MARKS: workbench->timing_marks = !workbench->timing_marks; break;
    case PACE: workbench->pace_percent = next_pace(workbench->pace_percent, choice.step); break;
    case STEP:
        workbench->pace_percent = 0;
        return (Transition){GO_STEP, .number = choice.shift ? 1 : STEP_MS};
    case BOT: page->session->bot_plays = !page->session->bot_plays; break;
    case SAVE: save(page); break;
    case RESET: session_undo_edits(page->session); break;
    default: change_constant(page, choice);
    }
    return go(STAY);
}

static void add_tools(const WorkbenchPage *page, Rows *rows) {
    const Workbench *workbench = page->workbench;
    const Session *session = page->session;
    rows_add(rows, (Row){ROW_ADJUST, GUIDES, label("Hitboxes and guides"),
                         label(workbench->guides ? "On" : "Off"),
                         .hint = "Arrows and Enter work this panel. The other keys play."});
    if (session->setup.game->cue)
        rows_add(rows,
                 (Row){ROW_ADJUST, MARKS, label("When to press"),
                       label(workbench->timing_marks ? "On" : "Off"),
                       .hint = "Marks on the ground, among the guides. Has its own records."});
    rows_add(rows, (Row){ROW_ADJUST, PACE, label("Time"), label("%d %%", workbench->pace_percent),
                         .hint = "Slow motion, with the same physics. Has its own records."});
    rows_add(rows, (Row){ROW_PICK, STEP, label("Step"),
                         label("%s s", decimal_format(session->run.ms).text),
                         .hint = "Stops time and plays 10 ms, or 1 ms with Shift."});
    rows_add(rows, (Row){ROW_ADJUST, BOT, label("The bot plays"),
                         label(session->bot_plays ? "On" : "Off"),
                         .hint = "It uses only a player's inputs."});
    rows_add(rows, (Row){ROW_PICK, SAVE, label("Save the changes"),
                         .hint = "Writes a tuning file, and prints the lines for config.h."});
    rows_add(rows, (Row){ROW_PICK, RESET, label("Back to config.h"),
                         .hint = "Undoes every change. Changed values are marked."});
}

static void fill(const void *state, Rows *rows) {
    const WorkbenchPage *page = state;
    const Setup *setup = &page->session->setup;
    Tuning untouched = game_tuning(setup->game, setup->mode);
    FrameTimes frames = page->last_second;
    rows->title =
        label("Frame %.2f ms · %d fps",
              (double)frames.total_ns / 1e6 / (double)max_of(frames.count, 1), frames.count);
    add_tools(page, rows);
    for (int i = 0; i < setup->game->constant_count; i++) {
        const Constant *constant = &setup->game->constants[i];
        const char *unit = unit_name(constant->unit);
        Decimal number = constant_format(constant, setup->tuning.values[i]);
        Label value = label("%s%s%s", number.text, *unit ? " " : "", unit);
        Label title = label("%s%s", setup->tuning.values[i] != untouched.values[i] ? "* " : "",
                            constant->name);
        if (text_width(title.text) + text_width(value.text) > rows->width - 28)
            value = label("%s", number.text);
        if (constant->heading) rows_add_heading(rows, constant->heading);
        rows_add(rows, (Row){ROW_ADJUST, i, title, value, .hint = constant->meaning});
    }
}

const Page WORKBENCH_PAGE = {.width = 176, .docked = true, .fill = fill, .act = act};
