/* The life of the app: its start, the passing of time, and its end. */
#include "app_state.h"

#include <stdlib.h>

enum { RETRY_SAVES_MS = 5000, LOOK_AT_FILE_MS = 100 };

/* Start and end */

static void connect_screens(App *app) {
    Session *session = &app->session;
    Preferences *preferences = &app->preferences;
    const Settings *settings = &preferences->settings;
    Notice *notice = &app->notice;
    app->play = (Play){session, &app->devices, settings, .workbench = &app->workbench};
    app->start.session = session;
    app->start.play = &app->play;
    app->party.devices = &app->devices;
    app->party.settings = settings;
    app->party.options = &session->tuner.options;
    app->party.notice = notice;
    app->menu.devices = &app->devices;
    app->pause_page = (PausePage){session, preferences, &app->start, .notice = notice};
    app->games_page = (GamesPage){session, .settings = settings};
    app->saved_games_page = (SavedGamesPage){session, .notice = notice};
    app->goals_page = (GoalsPage){session, .notice = notice};
    app->records_page = (RecordsPage){session, .notice = notice};
    app->controls_page = (ControlsPage){preferences, &app->devices, .notice = notice};
    app->challenges = (Challenges){session, preferences, .notice = notice};
    app->help_page = (HelpPage){&session->setup, &settings->bindings, &app->devices};
    app->workbench_page = (WorkbenchPage){session, &app->workbench, .notice = notice};
}

static Outcome begin_party(App *app, const Mode *mode, Message *why) {
    if (!party_suits(mode)) {
        refuse(why, "A party cannot be played in the mode '%s'.", mode->name);
        return OUTCOME_BAD_INPUT;
    }
    app_go_to(app, go(GO_PARTY));
    return OUTCOME_DONE;
}

static Outcome begin(App *app, const Launch *launch, Message *why) {
    connect_screens(app);
    app->menu.window = (Rect){0, 0, WINDOW_MIN_W, WINDOW_MIN_H};
    app->workbench.guides = true;
    app->devices.by_touch = os_abilities().touch_first;
    app->challenges.link_prefix = launch->link_prefix;
    if (!preferences_load(&app->preferences, launch, why)) notice_warn(&app->notice, why->text);
    if (launch->skin && !preferences_try_skin(&app->preferences, launch->skin, why))
        return OUTCOME_BAD_INPUT;
    app->session.bot_plays = app->party.autoplay = launch->autoplay;
    app->session.choices = app->preferences.settings.choices;
    RunOptions options = launch->run_options;
    if (launch->is_bare) start_recall(&app->start, &options);
    if (!session_open_for_show(&app->session, &options, why)) return OUTCOME_BAD_INPUT;
    if (launch->kind == LAUNCH_PLAY) return OUTCOME_DONE;
    session_finish_opening(&app->session);
    if (launch->kind == LAUNCH_PARTY) return begin_party(app, launch->run_options.mode, why);
    app_go_to(app, app_open_for_launch(app, launch));
    return app_failure(app, why);
}

App *app_open(const Launch *launch, Outcome *outcome, Message *why) {
    App *app = calloc(1, sizeof *app);
    *why = message("out of memory");
    *outcome = app ? begin(app, launch, why) : OUTCOME_FAILED;
    if (*outcome == OUTCOME_DONE) {
        app_catch_up(app);
        return app;
    }
    if (app) app_close(app, &(Message){{0}});
    return NULL;
}

void app_read_stored(App *app) {
    if (!app->session.is_only_for_show) return;
    session_finish_opening(&app->session);
    app_catch_up(app);
    app->requests.answer = true;
}

Outcome app_failure(const App *app, Message *why) {
    if (app->failure != OUTCOME_DONE) *why = app->failure_cause;
    return app->failure;
}

bool app_close(App *app, Message *why) {
    bool saved = preferences_flush(&app->preferences, why);
    saved = session_close(&app->session, why) && saved;
    viewer_close(&app->viewer);
    opening_close(&app->opening);
    record_tables_free(&app->records_page.records);
    history_reading_free(&app->records_page.reading);
    clips_free(&app->clips);
    challenges_free(&app->challenges);
    free(app);
    return saved;
}

/* Time */

static void look_after_files(App *app) {
    Message why;
    /* A slow disk would stall play. */
    if (!preferences_tick(&app->preferences, !app_is_live(app), &why))
        notice_cannot_save(&app->notice, &why);
    if (app->ms % RETRY_SAVES_MS == 0) records_retry(&app->session.records);
    if (app->ms % LOOK_AT_FILE_MS != 0) return;
    if (session_reload(&app->session)) notice_tell(&app->notice, "Tuning reloaded.");
    app_catch_up(app);
}

void app_tick(App *app) {
    app_read_stored(app);
    bool in_menu = menu_is_modal(&app->menu) && !app->viewer.open;
    app->idle_ms = app->away || in_menu ? app->idle_ms + 1 : 0;
    if (++app->ms % THOUSAND == 0) {
        app->workbench_page.last_second = app->workbench_page.this_second;
        app->workbench_page.this_second = (FrameTimes){0};
    }
    notice_tick(&app->notice);
    look_after_files(app);
    if (menu_tick(&app->menu)) app_go_to(app, menu_repeat(&app->menu, &app->requests));
    if (app->viewer.open) viewer_tick(&app->viewer, &app->requests);
    if (!app->play.covered) play_tick(&app->play, &app->requests);
    start_tick(&app->start);
    if (!app->party.open || app->party.covered) return;
    party_screen_tick(&app->party, &app->requests);
    if (party_screen_must_wait(&app->party, app->away)) app_pause(app);
}

static bool work_for_page(App *app) {
    const Page *page = menu_page(&app->menu);
    return page && page->work && page->work(menu_state(&app->menu), &app->requests);
}

static bool work_a_little(App *app) {
    if (session_check_placing(&app->session) || records_work(&app->session.records)) return true;
    if (!opening_is_under_way(&app->opening))
        return start_work(&app->start) || work_for_page(app) ||
               records_read_ahead(&app->session.records);
    app_go_to(app, app_step_opening(app));
    return true;
}

bool app_work(App *app, int64_t until_ns) {
    if (!work_a_little(app)) return false;
    while (os_now_ns() < until_ns && work_a_little(app)) {
    }
    return true;
}
