/* Saves a picture of every screen, in four sizes or a given one, without a window: to look at them
 * all, or to compare them before and after a change. The same code gives the same pictures. */
#include "platform/painter.h"
#include "support/party_user.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

static char *folder;

static void save_picture(const char *name) {
    const DrawList *list = user_look();
    Palette palette;
    palette_fill(&palette, list->theme, list->darkness);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, list->width, list->height, 32, SDL_PIXELFORMAT_RGB888);
    painter_paint((Canvas){picture->pixels, picture->pitch / 4}, list, &palette, user.window);
    char path[4200];
    snprintf(path, sizeof path, "%s/%s-%s-%d.png", folder, user_run()->game->name, name,
             list->width);
    if (IMG_SavePNG(picture, path) != 0) fail_msg("%s", SDL_GetError());
    SDL_FreeSurface(picture);
}

static void visit(const char *path, const char *name) {
    user_pick(path);
    save_picture(name);
    user_tap(KEY_P);
}

static void walk_through_a_run(const Game *game) {
    user_open("%s --seed 1", game->name);
    save_picture("start");
    user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = BUTTON_X, .down = true});
    user_wait(3000);
    save_picture("play-by-pad");
    user_click(CLICK_TOUCH, user.window.w / 2, 1);
    user_wait(100);
    save_picture("play-by-touch");
    user_tap(KEY_ESCAPE);
    save_picture("pause");
    user_tap(KEY_ESCAPE);
    user_wait(500);
    save_picture("countdown");
    user_wait(120000);
    save_picture("result");
    visit("Help", "help");
    visit("Games", "games");
    user_tap(KEY_F1);
    user_wait(100);
    save_picture("workbench");
    user_open("%s --seed 1", game->name);
    visit("Records", "records");
    user_pick("Watch the last run");
    user_wait(2000);
    save_picture("viewer");
}

static void walk_through_the_menus(void) {
    user_open("runner --seed 1");
    user_tap(KEY_F1);
    user_tap(KEY_RIGHT);
    save_picture("workbench-feel");
    user_tap(KEY_DOWN);
    user_tap(KEY_1);
    save_picture("workbench-typing");
    user_tap(KEY_ESCAPE);
    user_pick("Back to config.h");
    user_tap(KEY_F1);
    visit("Settings", "settings");
    visit("Settings/Sound cues/Sound cues", "settings-end");
    visit("Controls", "controls");
    visit("Controls/Jump", "controls-jump");
    user_pick("Controls/Jump/Key 1");
    save_picture("controls-wait");
    user_tap(KEY_S);
    save_picture("controls-conflict");
    user_tap(KEY_P);
    visit("Records/1.", "record");
    visit("Records/Erase", "erase");
    user_pick("Records/1./Race");
    save_picture("race");
    for (int saves = 1; saves <= 2; saves++) {
        user_play(1000 * saves);
        test_date_s++;
        user_pick("Save and continue later/Back to the game");
    }
    save_picture("saved");
    user_wait(10000);
    visit("Continue a saved game", "saved-games");
    user_pick("Continue a saved game/Score");
    user_tap(KEY_ESCAPE);
    save_picture("pause-continued");
    user_write("dino-runner/record-runner-cut.replay", "");
    user_open("runner");
    user_pick("Records");
    user_wait(60000);
    user_select("Unusable");
    save_picture("records-damaged");
}

static void walk_through_a_journey(void) {
    user_open("runner --mode journey --seed 1");
    save_picture("journey-start");
    user_tap(KEY_SPACE);
    user_play_by_hand(1200);
    save_picture("journey-hint");
    while (user.app->session.pursuit.met_count == 0 && user_run()->ms < 60000 && !user_run()->over)
        user_play_by_hand(100);
    save_picture("journey-goal-met");
    user_play_by_hand(60000);
    user_lose();
    user_wait(300);
    save_picture("journey-result");
    user_tap(KEY_SPACE);
    user_play_by_hand(15000);
    user_lose();
    save_picture("journey-result-short");
    visit("Goals", "goals");
    user_pick("Goals/Look");
    save_picture("goals-look");
    for (int row = 0; row < 7; row++)
        user_tap(KEY_DOWN);
    save_picture("goals-lifetime");
    user_tap(KEY_P);
    visit("Goals/Practise", "goals-practice");
    for (Theme theme = 1; theme < THEME_COUNT; theme++) {
        user.app->preferences.settings.theme = theme;
        save_picture(label("journey-result-theme%d", theme).text);
        visit("Goals", label("goals-theme%d", theme).text);
    }
}

static void walk_through_a_challenge(const char *mode) {
    const DeviceEvent copy = {.kind = DEVICE_KEY, .key = KEY_C, .down = true, .ctrl = true};
    user_open("runner --mode %s --seed 1", mode);
    user_play(0);
    user_play_by_hand(12000);
    user_lose();
    user_send(copy);
    user_send((DeviceEvent){.kind = DEVICE_TEXT, .text = "Wilhelmina Zoë"});
    save_picture(label("%s-name", mode).text);
    user_tap(KEY_ENTER);
    save_picture(label("%s-copied", mode).text);
    user_take_card("Challenge");
    user_pick("Type a seed");
    user_tap(KEY_1);
    user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = BUTTON_DOWN, .down = true});
    save_picture("seed");
    user_tap(KEY_ESCAPE);
    save_picture("challenges");
    user_pick("Paste a challenge");
    save_picture(label("%s-challenge", mode).text);
    user_play(100);
    save_picture(label("%s-challenge-begun", mode).text);
    user_send((DeviceEvent){.kind = DEVICE_PASTE, .text = user.clipboard});
    save_picture("challenge-in-a-run");
    user_wait(1000);
    user_pick("Keep running");
    user_lose();
    save_picture(label("%s-challenge-lost", mode).text);
    user_play(0);
    user_play_by_hand(30000);
    user_lose();
    save_picture(label("%s-challenge-won", mode).text);
}

static void walk_through_the_start_screen(void) {
    user_open("%s", "");
    save_picture("home-first");
    for (int day = 0; day < 3; day++, test_date_s += SECONDS_A_DAY) {
        user_open("--mode daily");
        user_play(1);
        user_lose();
    }
    test_date_s -= SECONDS_A_DAY;
    user_open("pong");
    user_play(3000);
    user_pick("Save and continue later");
    user_open("--mode journey");
    user_tap(KEY_SPACE);
    user_play_by_hand(20000);
    user_lose();
    user_pick("Start screen");
    user_wait(100);
    for (int card = 0; card < CARDS_MAX; card++) {
        save_picture(label("home-%d", card).text);
        user_tap(KEY_RIGHT);
    }
    for (Theme theme = 1; theme < THEME_COUNT; theme++) {
        user.app->preferences.settings.theme = theme;
        save_picture(label("home-theme%d", theme).text);
    }
    user.app->preferences.settings.theme = THEME_DESERT;
    user_click(CLICK_TOUCH, 1, 1);
    save_picture("touch-menu");
    Rect row = screen_find(user_look(), "Back to the game")->place;
    user_click(CLICK_TOUCH, row.x, row.y);
    save_picture("home-touch");
    static const char *const pages[] = {"Games",    "Goals",    "Records",
                                        "Settings", "Controls", "Help"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        user_pick(pages[i]);
        user.app->menu.for_finger = true;
        save_picture(label("touch-%s", pages[i]).text);
        user_tap(KEY_P);
    }
    user_tap(KEY_F1);
    user.app->menu.for_finger = true;
    save_picture("touch-workbench");
}

int main(int argc, char **argv) {
    static const Rect sizes[] = {
        {.w = 320, .h = 96}, {.w = 1200, .h = 360}, {.w = 1280, .h = 720}, {.w = 390, .h = 844}};
    Size only = {0};
    folder = argc == 2 || argc == 3 ? realpath(argv[1], NULL) : NULL;
    if (!folder || (argc == 3 && !window_size_parse(argv[2], &only, &(Message){{0}})))
        return fputs("usage: screens EXISTING_FOLDER [WxH]\n", stderr), 2;
    for (int size = 0; size < (only.w ? 1 : COUNT_OF(sizes)); size++) {
        Rect window = only.w ? (Rect){0, 0, only.w, only.h} : sizes[size];
        user_arrive(NULL);
        user.window = window;
        for (int game = 0; game < GAME_COUNT; game++)
            walk_through_a_run(GAMES[game]);
        walk_through_the_menus();
        user_close();
        user_arrive(NULL);
        user.window = window;
        walk_through_a_journey();
        user_tour_a_party(save_picture);
        user_close();
        user_arrive(NULL);
        user.window = window;
        walk_through_the_start_screen();
        user_close();
        for (int journey = 0; journey <= 1; journey++) {
            user_arrive(NULL);
            user.window = window;
            walk_through_a_challenge(journey ? "journey" : "endless");
            user_close();
        }
    }
    return 0;
}
