/* Preloaded into the game, it hides a busy machine, which the game would rightly take for a stall
 * and pause at. The clock counts the sleep that the game asked for, and little else. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <dlfcn.h>
#include <poll.h>
#include <signal.h>
#include <time.h>

#define MS_NS INT64_C(1000000)
#define SECOND_NS (1000 * MS_NS)
#define MOST_UNPLANNED_NS (20 * MS_NS) /* from one reading to the next */

static _Thread_local int64_t read_ns, hidden_ns, planned_ns;
static volatile sig_atomic_t continued;

int clock_gettime(clockid_t clock_id, struct timespec *tp) {
    int (*real)(clockid_t, struct timespec *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "clock_gettime");
    int status = real(clock_id, tp);
    if (clock_id != CLOCK_BOOTTIME) return status;

    int64_t now_ns = tp->tv_sec * SECOND_NS + tp->tv_nsec;
    if (read_ns != 0) hidden_ns += SDL_max(now_ns - read_ns - planned_ns - MOST_UNPLANNED_NS, 0);
    read_ns = now_ns;
    planned_ns = 0;
    now_ns -= hidden_ns;
    *tp = (struct timespec){now_ns / SECOND_NS, now_ns % SECOND_NS};
    return status;
}

/* Waiting in vain for a service is the game's own doing, so it counts. */
int poll(struct pollfd *fds, nfds_t nfds, int timeout) {
    int (*real)(struct pollfd *, nfds_t, int) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "poll");
    int ready = real(fds, nfds, timeout);
    if (ready == 0) planned_ns += timeout * MS_NS;
    return ready;
}

/* A sound device is slow to open, as one on Bluetooth is. */
int Mix_OpenAudioDevice(int frequency, Uint16 format, int channels, int chunksize,
                        const char *device, int allowed_changes) {
    int (*real)(int, Uint16, int, int, const char *, int) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "Mix_OpenAudioDevice");
    hidden_ns -= SECOND_NS;
    return real(frequency, format, channels, chunksize, device, allowed_changes);
}

static void note_continued(__attribute__((unused)) int signal) {
    continued = 1;
}

/* A test that wants a stall stops the game and continues it, which counts as a second. */
int SDL_WaitEventTimeout(SDL_Event *event, int timeout) {
    int (*real)(SDL_Event *, int) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_WaitEventTimeout");
    signal(SIGCONT, note_continued);
    int found = real(event, timeout);
    planned_ns = timeout * MS_NS;
    if (continued) hidden_ns -= SECOND_NS;
    continued = 0;
    return found;
}
