#include "support/test.h"

#include "support/same_settings.h"
#include "support/typed_file.h"

#include <sys/stat.h>

#define SETTINGS "dino-runner/settings.ini"

static Settings settings;
static Message why;

static void start_empty(void) {
    typed_folder_remove(typed_path("dino-runner"));
    assert_true(os_make_folder(FOLDER_CONFIG, &why));
    settings = settings_defaults();
}

static bool load_typed(const char *text) {
    start_empty();
    type_file(SETTINGS, text);
    return settings_load(&settings, &why);
}

/* Saves what differs from the settings that were loaded last, and loads again. */
static void assert_survives(const Settings *saved) {
    if (!settings_save(&settings, saved, &why) || !settings_load(&settings, &why))
        fail_msg("%s", why.text);
    assert_true(same_settings(&settings, saved));
}

static bool save_music(int volume) {
    Settings changed = settings;
    changed.music_volume = volume;
    return settings_save(&settings, &changed, &why);
}

TEST(without_a_file_there_are_defaults_and_nothing_is_written) {
    typed_folder_remove(typed_path("dino-runner"));
    const Settings defaults = settings_defaults();
    assert_true(settings_load(&settings, &why));
    assert_true(same_settings(&settings, &defaults));
    assert_survives(&defaults);
    assert_false(os_exists(typed_path("dino-runner")));
}

TEST(every_setting_survives) {
    start_empty();
    assert_survives(
        &(Settings){.effects_volume = 0,
                    .music_volume = 100,
                    .muted = true,
                    .theme = THEME_CONTRAST,
                    .fullscreen = true,
                    .maximised = true,
                    .position = {true, -1920, 7},
                    .window.w = WINDOW_MAX,
                    .window.h = WINDOW_MIN_H,
                    .bindings.of[8].keys = {KEY_TAB, KEY_COMMA, KEY_LEFT_CTRL},
                    .bindings.of[7].buttons = {BUTTON_Y},
                    .game_speed = GAME_SPEED_MIN,
                    .reduced_motion = true,
                    .daylight = DAYLIGHT_NIGHT,
                    .sound_cues = true,
                    .choices[2] = test_action(GAMES[2], "slow") | test_action(GAMES[2], "hard")});
}

TEST(every_key_that_can_be_bound_survives) {
    start_empty();
    Settings changed = settings_defaults();
    int used = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (!key_name(key) || key_is_reserved(key)) continue;
        changed.bindings.of[used / KEYS_PER_ACTION].keys[used % KEYS_PER_ACTION] = key;
        used = (used + 1) % (controls_to_bind()->count * KEYS_PER_ACTION);
        if (used == 0) assert_survives(&changed);
    }
    assert_survives(&changed);
}

TEST(the_page_shows_the_default_file) {
    start_empty();
    settings.music_volume++;
    assert_true(save_music(settings_defaults().music_volume));
    Bytes page;
    assert_true(os_read(SOURCE_DIR "/docs/settings.md", 1 << 20, &page, &why));
    assert_holds(page.data, typed_text(SETTINGS));
    free(page.data);
}

TEST(it_reads_as_people_type_it) {
    assert_true(load_typed("\xef\xbb\xbf[Display]\r\n  THEME = Ink # mine\r\n  vsync=No\r\n"
                           "window = 800 X 600\r\n[keys]\r\njump = left SHIFT,w , W\r\nduck=None"));
    Settings expected = settings_defaults();
    expected.theme = THEME_INK;
    expected.vsync = false;
    expected.window.w = 800;
    expected.window.h = 600;
    expected.bindings.of[0] = (Binding){{KEY_LEFT_CTRL + 1, KEY_W}, {BUTTON_A, BUTTON_UP}};
    memset(expected.bindings.of[1].keys, 0, sizeof expected.bindings.of[1].keys);
    assert_true(same_settings(&settings, &expected));
}

TEST(a_bad_line_costs_only_itself) {
    static const char *const cases[][2] = {
        {"[sound]\neffects_volume = 101", "effects_volume: '101' is not a whole number from 0 to"},
        {"[sound]\nmuted = maybe", "muted: unknown value 'maybe'; choose from off, on"},
        {"[sound]\nmuted", "expected"},
        {"[sound]\nefects_volume = 3", "did you mean 'effects_volume'?"},
        {"[sonud]\nmuted = on", "muted belongs under [sound]"},
        {"\ntheme = ink", "theme belongs under [display]"},
        {"[display]\ntheme = drak", "theme: unknown value 'drak'; did you mean 'dark'?"},
        {"[display]\nwindow = 800x10", "window: '800x10' is not a size"},
        {"[assists]\ngame_speed = 49", "game_speed: '49'"},
        {"[keys]\njump = A, Spcae", "jump: unknown key 'Spcae'; did you mean 'Space'?"},
        {"[keys]\njump = A, Escape", "jump: Escape does the same everywhere"},
        {"[keys]\njump = A, B, C, D", "jump: an action takes up to 3"},
        {"[keys]\njump = ;", "jump: a name is missing"},
        {"[keys]\njump = A, #", "write Semicolon, Hash and Comma"},
        {"[keys]\njump = A, ;, B", "write Semicolon, Hash and Comma"},
        {"[keys]\njump = Space J", "commas go between names"},
        {"[keys]\njump = Space/J", "commas go between names"},
        {"[display]\nposition = 100", "position: '100' is neither"},
        {"[display]\nposition = 1, 99999", "position: '1, 99999' is neither"},
        {"[pad]\nduck = Start", "duck: Start does the same everywhere"},
        {"[pong]\ncomputer = fast", "computer: unknown value 'fast'"},
        {"[settings]\nformat = one", "format: 'one'"},
    };
    Settings expected = settings_defaults();
    expected.music_volume = 7;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s\n[sound]\nmusic_volume = 7\n", cases[i][0]);
        assert_false(load_typed(text));
        assert_holds(why.text, "settings.ini:2: ");
        assert_holds(why.text, cases[i][1]);
        assert_true(same_settings(&settings, &expected));
    }
    assert_false(load_typed("[sound]\nmusic_volume = 7\nmusic_volume = 8"));
    assert_holds(why.text, "settings.ini:3: music_volume is given twice");
    assert_true(same_settings(&settings, &expected));
}

TEST(a_key_behind_a_comment_mark_is_not_dropped_unsaid) {
    static const char *const lines[] = {"Space; J",     "Space;j",         "Space ; J; K",
                                        "Space # J, K", "Space; J # mine", "Space;J K"};
    char text[256];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        snprintf(text, sizeof text, "[keys]\njump = %s\n", lines[i]);
        assert_false(load_typed(text));
        assert_holds(why.text, "settings.ini:2: jump: ");
        assert_holds(why.text, "is not bound");
        assert_memory_equal(settings.bindings.of[0].keys, (Key[KEYS_PER_ACTION]){KEY_SPACE},
                            sizeof settings.bindings.of[0].keys);
    }
    assert_false(load_typed("[pad]\njump = A; LB\n"));
    assert_holds(why.text, "LB is not bound");
    assert_true(load_typed("[keys]\njump = Space; a thumb does it\nup = W # up\nduck = S;\n"
                           "left = A #, Left\n[sound]\nmuted = on ; off\n"));
}

TEST(saving_changes_one_value_and_no_other_byte) {
    static const char *const cases[][2] = {
        {"# mine\n[Sound]\n  MUSIC_volume=3 ; quiet\n",
         "# mine\n[Sound]\n  MUSIC_volume=42 ; quiet\n"},
        {"\xef\xbb\xbf[sound]\r\nmuted = on # x\r\n\r\n# next\r\n[keys]\r\n",
         "\xef\xbb\xbf[sound]\r\nmuted = on # x\r\nmusic_volume = 42\r\n\r\n# next\r\n[keys]\r\n"},
        {"[sound]\rmuted = on", "[sound]\rmuted = on\rmusic_volume = 42"},
        {"[keys]\nwhat\njump = Spcae # end",
         "[keys]\nwhat\njump = Spcae # end\n[sound]\nmusic_volume = 42\n"},
        {"[sound]\nmusic_volume = loud\nmusic_volume = 8\necho = 3\n",
         "[sound]\nmusic_volume = 42\nmusic_volume = 8\necho = 3\n"},
        {"[sound]\nmusic_volume =\n", "[sound]\nmusic_volume =42\n"},
        {"[pad]\nmusic_volume = 1\n", "[pad]\nmusic_volume = 1\n\n[sound]\nmusic_volume = 42\n"},
        {"", "\n[sound]\nmusic_volume = 42\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        load_typed("[display]\ntheme = ink\n");
        type_file(SETTINGS, cases[i][0]); /* while the game runs */
        assert_true(save_music(42));
        assert_string_equal(typed_text(SETTINGS), cases[i][1]);
    }
    assert_false(os_exists(typed_path(SETTINGS ".1.bak")));
}

static void assert_left_alone(const char *text, const char *cause) {
    assert_false(load_typed(text));
    assert_holds(why.text, cause);
    assert_false(save_music(42));
    assert_holds(why.text, cause);
    assert_string_equal(typed_text(SETTINGS), text);
}

TEST(a_newer_or_unreadable_file_is_left_alone) {
    assert_left_alone("[sound]\nmuted = on\necho = 3\n[settings]\nformat = 2\n", "newer version");
    assert_true(settings.muted);
    assert_left_alone("\xff\xfe[", "UTF-16");

    start_empty();
    assert_int_equal(mkdir(typed_path(SETTINGS), 0700), 0);
    assert_false(settings_load(&settings, &why));
    assert_int_equal(settings.game_speed, GAME_SPEED_FULL);
    assert_false(save_music(42));
}

int main(void) {
    typed_folder_make();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_file_there_are_defaults_and_nothing_is_written),
        cmocka_unit_test(every_setting_survives),
        cmocka_unit_test(every_key_that_can_be_bound_survives),
        cmocka_unit_test(the_page_shows_the_default_file),
        cmocka_unit_test(it_reads_as_people_type_it),
        cmocka_unit_test(a_bad_line_costs_only_itself),
        cmocka_unit_test(a_key_behind_a_comment_mark_is_not_dropped_unsaid),
        cmocka_unit_test(saving_changes_one_value_and_no_other_byte),
        cmocka_unit_test(a_newer_or_unreadable_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
