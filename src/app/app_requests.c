/* What the app asks of the machine after each turn of the loop. */
#include "app_state.h"

enum { RELEASE_AUDIO_MS = 10000 };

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
        opening_is_under_way(&app->opening))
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
    if (party_screen_is_live(&app->party)) party_screen_add_requests(&app->party, &requests);
    return requests;
}
