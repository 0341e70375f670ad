/* A PulseAudio server of the test's own, whose outputs play to nowhere, comes and goes. */
#include <SDL.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "dino/audio.h"
#include "dino/events.h"
#include "support/test.h"
#include "support/typed_file.h"

/* Turns the game's loop until the condition holds. */
#define AWAIT(condition)                                              \
    for (int turns = 0; turn(), !(condition); turns++, SDL_Delay(10)) \
    assert_true(turns < 6000)

/* In the order in which they are loaded, which is how the server numbers them. */
enum { SPEAKERS, HEADPHONES, MONITOR };

static char folder[] = "/tmp/dino-pulse-XXXXXX";
static pid_t server;
static int times_missing, times_back;

static void hear(__attribute__((unused)) void *context, const DeviceEvent *event) {
    if (event->kind == DEVICE_SOUND) (*(event->down ? &times_back : &times_missing))++;
}

static void turn(void) {
    audio_follow((Mix){true, 100, 100, {SOUND_RUNNER_MUSIC, 0}, SOUND_NONE});
    audio_catch_up();
    events_deliver((EventHandler){hear, NULL});
}

/* The first number that the command prints, or -1. */
static int ask(const char *command) {
    char line[100];
    FILE *answer = popen(command, "r"); /* NOLINT(cert-env33-c) */
    assert_non_null(answer);
    int number = fgets(line, sizeof line, answer) ? (int)strtol(line, NULL, 10) : -1;
    pclose(answer);
    return number;
}

/* The server gives each stream that is opened a new number. */
static int stream(void) {
    return ask("pactl list short sink-inputs 2>/dev/null");
}

static int output_in_use(void) {
    return ask("pactl list short sink-inputs | cut -f2");
}

static void start_server(void) {
    char *command[] = {"sh", "-c",
                       "exec pulseaudio -n --exit-idle-time=120 --use-pid-file=no --disable-shm "
                       "-L module-null-sink -L module-null-sink -L module-null-sink "
                       "-L \"module-native-protocol-unix socket=$HOME/socket\" 2>/dev/null",
                       NULL};
    assert_int_equal(posix_spawnp(&server, *command, NULL, NULL, command, environ), 0);
}

static void stop_server(void) {
    if (server > 0) kill(server, SIGTERM);
    if (server > 0) waitpid(server, NULL, 0);
    server = 0;
}

static void unload(int module) {
    char command[40];
    snprintf(command, sizeof command, "pactl unload-module %d", module);
    ask(command);
}

/* SDL asks for news of outputs on a thread of low priority, and misses those from before. */
static bool hears_of_a_new_output(int outputs) {
    int module = ask("pactl load-module module-null-sink");
    for (int looks = 0; looks < 20 && SDL_GetNumAudioDevices(false) == outputs; looks++)
        SDL_Delay(5);
    bool heard = SDL_GetNumAudioDevices(false) > outputs;
    unload(module);
    return heard;
}

static void start_playing(void) {
    start_server();
    AWAIT(stream() >= 0);
    int outputs = SDL_GetNumAudioDevices(false);
    AWAIT(hears_of_a_new_output(outputs));
    AWAIT(SDL_GetNumAudioDevices(false) == outputs);
    turn();
    times_missing = times_back = 0;
}

static void unplug(int output) {
    int outputs = SDL_GetNumAudioDevices(false);
    unload(output);
    AWAIT(SDL_GetNumAudioDevices(false) < outputs);
    turn();
    turn();
}

static int clean_up(__attribute__((unused)) void **cmocka_state) {
    audio_close();
    stop_server();
    return 0;
}

TEST(with_no_server_the_player_is_told_once_and_events_still_come) {
    for (int rests = 0; rests < 10; rests++) {
        turn();
        audio_follow((Mix){.open = false});
        assert_true(SDL_WasInit(SDL_INIT_EVENTS));
    }
    assert_int_equal(times_missing, 1);
    assert_int_equal(times_back, 0);
}

TEST(unplugging_an_unused_output_changes_nothing) {
    start_playing();
    int before = stream();
    unplug(output_in_use() == MONITOR ? HEADPHONES : MONITOR);
    assert_int_equal(stream(), before);
    assert_int_equal(times_missing + times_back, 0);
}

TEST(the_same_stream_moves_on_when_its_output_is_unplugged) {
    start_playing();
    int before = stream(), output = output_in_use();
    unplug(output);
    assert_int_equal(stream(), before);
    assert_int_not_equal(output_in_use(), output);
    assert_int_equal(times_missing + times_back, 0);
}

TEST(sound_comes_back_each_time_the_server_does) {
    start_playing();
    for (int restarts = 1; restarts <= 2; restarts++) {
        stop_server();
        AWAIT(times_missing == restarts);
        assert_false(SDL_WasInit(SDL_INIT_AUDIO));
        start_server();
        AWAIT(times_back == restarts);
        assert_true(stream() >= 0);
    }
}

/* SDL never frees the requests that it makes when an output comes or goes. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libpulse.so";
}
/* NOLINTEND(bugprone-reserved-identifier) */

int main(void) {
    char address[100];
    if (!mkdtemp(folder)) return 1;
    snprintf(address, sizeof address, "unix:%s/socket", folder);
    setenv("PULSE_SERVER", address, true);
    setenv("SDL_AUDIODRIVER", "pulseaudio", true);
    setenv("HOME", folder, true);
    setenv("XDG_CONFIG_HOME", folder, true);
    setenv("XDG_RUNTIME_DIR", folder, true);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", true);
    SDL_Init(SDL_INIT_EVENTS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(with_no_server_the_player_is_told_once_and_events_still_come,
                                  clean_up),
        cmocka_unit_test_teardown(unplugging_an_unused_output_changes_nothing, clean_up),
        cmocka_unit_test_teardown(the_same_stream_moves_on_when_its_output_is_unplugged, clean_up),
        cmocka_unit_test_teardown(sound_comes_back_each_time_the_server_does, clean_up),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    typed_folder_remove(folder);
    return failed;
}
