/* The F1 page: the game's constants, beside the game. It takes the arrows and Enter, and leaves
 * the other keys to play with. */
#include "pages.h"

enum { GUIDES, MARKS, PACE, STEP, BOT, SAVE, RESET, STEP_MS = 10, COARSE_STEPS = 10 };

static void change_tool(App *app, int id, int step) {
    static const int paces[] = {0, 5, 10, 25, 50, 100};
    Workbench *workbench = &app->workbench;
    if (id == GUIDES) workbench->guides = !workbench->guides;
    if (id == MARKS) workbench->timing_marks = !workbench->timing_marks;
    if (id == BOT) app->launch.autoplay = !app->launch.autoplay;
    if (id != PACE) return;
    int now = 0;
    while (paces[now] < workbench->pace_percent)
        now++;
    workbench->pace_percent = paces[cycle(now, step, COUNT_OF(paces))];
}

static void single_step(App *app) {
    app->workbench.pace_percent = 0;
    if (app->play.phase == PHASE_WAITING || app->play.phase == PHASE_COUNTDOWN)
        play_enter(app, PHASE_RUNNING);
    for (int ms = app->workbench.coarse ? 1 : STEP_MS; ms > 0 && !app->play.run.over; ms--)
        play_step(app);
}

static void pick_tool(App *app, int id) {
    if (id == STEP) single_step(app);
    if (id == SAVE) workbench_save(app);
    if (id == RESET) workbench_undo_edits(app);
}

/* A round step of at most a fiftieth of the constant's usual size, in thousandths. */
static int64_t step_of(const Constant *constant) {
    int64_t usual = constant->initial > 0 ? constant->initial : constant->high / 10;
    int64_t step = UNIT_IS_WHOLE(constant->unit) ? THOUSAND : 1;
    while (step * 500 <= usual)
        step *= 10;
    return step * 250 <= usual ? step * 5 : step;
}

static void change_constant(App *app, int index, int step) {
    const Game *game = app->play.setup.game;
    const Constant *constant = &game->constants[index];
    Tuning tuning = app->play.setup.tuning;
    int64_t thousandths = constant_to_thousandths(constant, tuning.values[index]) +
                          step * step_of(constant) * (app->workbench.coarse ? COARSE_STEPS : 1);
    tuning.values[index] =
        constant_to_value(constant, clamp(thousandths, constant->low, constant->high));
    Message why;
    if (game->check && !game->check(&tuning, &why))
        notice_tell(&app->notice, why.text);
    else if (tuning.values[index] != app->play.setup.tuning.values[index])
        workbench_edit(app, index, &tuning);
}

static void add_tools(const App *app, Menu *menu) {
    const Workbench *workbench = &app->workbench;
    menu_add(menu, (Row){label("Hitboxes and guides"), label(workbench->guides ? "On" : "Off"),
                         "Arrows and Enter work this panel. The other keys play.",
                         .adjust = change_tool, .id = GUIDES});
    if (app->play.setup.game->cue)
        menu_add(menu, (Row){label("When to press"), label(workbench->timing_marks ? "On" : "Off"),
                             "Marks on the ground, among the guides. Has its own records.",
                             .adjust = change_tool, .id = MARKS});
    menu_add(menu, (Row){label("Time"), label("%d %%", workbench->pace_percent),
                         "Slow motion, with the same physics. Has its own records.",
                         .adjust = change_tool, .id = PACE});
    menu_add(menu, (Row){label("Step"), label("%s s", decimal_format(app->play.run.ms).text),
                         "Stops time and plays 10 ms, or 1 ms with Shift.", pick_tool, .id = STEP});
    menu_add(menu, (Row){label("The bot plays"), label(app->launch.autoplay ? "On" : "Off"),
                         "It uses only a player's inputs.", .adjust = change_tool, .id = BOT});
    menu_add(menu, (Row){label("Save the changes"),
                         .hint = "Writes a tuning file, and prints the lines for config.h.",
                         .pick = pick_tool, .id = SAVE});
    menu_add(menu, (Row){label("Back to config.h"),
                         .hint = "Undoes every change. Changed values are marked.",
                         .pick = pick_tool, .id = RESET});
}

static void fill(App *app, Menu *menu) {
    const Setup *setup = &app->play.setup;
    Tuning untouched = game_tuning(setup->game, setup->mode);
    menu->title = label("Frame %.2f ms · %d fps", (double)app->workbench.frame_ns / 1e6,
                        app->workbench.frames_per_s);
    add_tools(app, menu);
    for (int i = 0; i < setup->game->constant_count; i++) {
        const Constant *constant = &setup->game->constants[i];
        const char *unit = unit_name(constant->unit);
        bool changed = setup->tuning.values[i] != untouched.values[i];
        Label value = label("%s%s%s", constant_format(constant, setup->tuning.values[i]).text,
                            *unit ? " " : "", unit);
        Label title = label("%s%s", changed ? "* " : "", constant->name);
        if (text_width(title.text) + text_width(value.text) > menu->list.w - 28)
            value = label("%s", constant_format(constant, setup->tuning.values[i]).text);
        if (constant->heading) menu_add_heading(menu, constant->heading);
        menu_add(menu, (Row){title, value, constant->meaning, .adjust = change_constant, .id = i});
    }
}

static bool take_own_input(App *app, const DeviceEvent *event) {
    bool is_key = event->kind == DEVICE_KEY;
    bool own_key = (event->key >= KEY_RIGHT && event->key <= KEY_UP) ||
                   (event->key == KEY_ENTER && !event->alt) || event->key == KEY_ESCAPE;
    bool on_panel = event->x >= menu_room_for_play(app).w &&
                    (event->kind == DEVICE_POINTER || (event->kind == DEVICE_CLICK && event->down));
    on_panel |= event->click == CLICK_TOUCH && app->menu.drag.active &&
                event->finger == app->menu.drag.finger;
    if (is_key) app->workbench.coarse = event->shift;
    if (!(is_key ? own_key : on_panel || event->kind == DEVICE_WHEEL)) return false;
    menu_hear(app, event);
    return true;
}

static void leave(App *app) {
    app->workbench.open = false;
    app->workbench.pace_percent = 100;
}

void workbench_page_toggle(App *app) {
    static const Page page = {
        .width = 176, .fill = fill, .intercept = take_own_input, .leave = leave, .docked = true};
    bool was_covered = menu_is_modal(&app->menu);
    menu_close(app);
    if (!app->workbench.open) {
        menu_push(app, &page);
        app->workbench.open = true;
    } else if (!was_covered) {
        menu_back(app);
    }
}
