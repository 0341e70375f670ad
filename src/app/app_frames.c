/* What the app gives the loop for each frame: the picture, and its requests to the machine. */
#include "app_state.h"

#include "clips.h"
#include "play/play_result.h"
#include "widgets/widgets.h"

enum { RELEASE_AUDIO_MS = 10000 };

void app_set_window(App *app, Rect window) {
    app->menu.window = window;
}

void app_set_moment(App *app, double ahead_ms) {
    app->play.ahead_ms = app->party.ahead_ms = app->viewer.ahead_ms = ahead_ms;
}

/* Those of the screen on top that a notice might cover. A menu's rows scroll, and are left out. */
static Area buttons_in_view(const App *app) {
    Rect window = app->menu.window;
    if (app->viewer.open) return viewer_bar(window).panel;
    if (app_is_typing(app)) return keypad_keys_area(&app->challenges.keypad, window);
    if (menu_is_modal(&app->menu)) return (Area){0};
    if (app->party.open) return party_screen_buttons_area(&app->party, window);
    if (start_is_up(&app->start)) return start_cards_area(&app->start, window);
    if (app->play.phase != PHASE_OVER) return (Area){0};
    return result_lay_out(&app->play, menu_room_for_play(&app->menu)).tray;
}

void app_draw(const App *app, DrawList *list) {
    const Menu *menu = &app->menu;
    const Settings *settings = &app->preferences.settings;
    Pen pen = draw_list_begin(list, menu->window.w, menu->window.h, settings->theme);
    if (app->viewer.open) {
        viewer_draw(&app->viewer, &pen, settings, &app->devices);
    } else if (app->party.open) {
        party_screen_draw(&app->party, &pen);
        if (menu->depth > 0) menu_draw(menu, &pen);
    } else {
        Pen beside = pen;
        beside.clip = menu_room_for_play(menu);
        if (start_is_up(&app->start))
            start_draw(&app->start, &pen);
        else
            play_draw(&app->play, &beside,
                      menu_is_modal(menu) &&
                          (menu->depth > 1 || !widget_is_roomy(widget_screen(beside.clip))));
        if (app_is_typing(app))
            keypad_draw(&app->challenges.keypad, &pen, app->devices.by_pad);
        else if (menu->depth > 0)
            menu_draw(menu, &pen);
    }
    if (notice_is_shown(&app->notice)) notice_draw(&app->notice, &pen, buttons_in_view(app));
}

void app_frame_took(App *app, int64_t ns) {
    app->workbench_page.this_second.count++;
    app->workbench_page.this_second.total_ns += ns;
}

void app_hear_of_clip(App *app, ClipNews news) {
    clips_tell(&app->notice, &news);
    app->requests.answer = true;
}

static Mix mix_for(const App *app, const Run *heard) {
    const Preferences *preferences = &app->preferences;
    return (Mix){.open = app->idle_ms < RELEASE_AUDIO_MS,
                 .effects_volume = preferences->muted ? 0 : preferences->settings.effects_volume,
                 .music_volume = preferences->muted ? 0 : preferences->settings.music_volume,
                 .music = heard ? game_music(heard) : (Music){.tune = SOUND_NONE},
                 .ambience = heard ? heard->game->ambience : SOUND_NONE};
}

static Activity activity_of(const App *app) {
    const Play *play = &app->play;
    bool settling = !play->covered && play->phase == PHASE_OVER && play->phase_ms <= SETTLED_MS;
    if (play_is_live(play) || settling || viewer_is_moving(&app->viewer) ||
        app->menu.held != BUTTON_NONE || start_is_reading(&app->start) ||
        app->opening.purpose != STAY)
        return ACTIVITY_MOVING;
    if (app->away) return ACTIVITY_AWAY;
    if (app->party.open && !app->party.covered) return ACTIVITY_MOVING;
    return menu_is_modal(&app->menu) ? ACTIVITY_STILL : ACTIVITY_RESTING;
}

Requests app_take_requests(App *app) {
    Message why;
    if (!records_poll(&app->session.records, &why)) notice_cannot_save(&app->notice, &why);

    bool playing = play_is_live(&app->play) && app->play.phase == PHASE_RUNNING;
    bool watching = viewer_is_playing(&app->viewer);
    const Run *run = watching ? &app->viewer.playback.run : &app->session.run;

    Requests requests = app->requests;
    app->requests = (Requests){.quit = requests.quit};
    requests.window = preferences_window(&app->preferences);
    requests.window.keep_awake = playing || watching;
    requests.window.hide_pointer = playing && !app->devices.by_pointer && app->menu.depth == 0 &&
                                   !run->game->has_pointer &&
                                   !steering_is_used(&app->play.controls.steering);
    requests.mix = mix_for(app, playing || watching ? run : party_screen_heard(&app->party));
    requests.skin = preferences_skin(&app->preferences);
    requests.typing = app_is_typing(app) && !app->challenges.keypad.digits_only;
    requests.activity = activity_of(app);
    requests.press_waiting =
        playing && latch_is_waiting(&app->play.controls.latch) && app->workbench.pace_percent > 0;
    if (party_screen_is_live(&app->party)) party_screen_ask(&app->party, &requests);
    return requests;
}
