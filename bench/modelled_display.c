/* Preloaded into any version of the game, it puts tests/support/display.h in place of the display
 * and the clock. The game's own loop runs and paints; the ground's steps are read off the pixels.
 *
 *     MODELLED_DISPLAY="DRIVER TELLS HZ REPORTED_HZ COST_MS SECONDS"
 *
 * The game then needs `--renderer software` in a window of the field's shape. On SDL's dummy driver
 * it has vsync, and on X11 none. At the end it prints a line of JSON, and the game is told to quit.
 */
#include "support/display.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SECOND_NS (1000 * TICK_NS)
#define SETTLE_NS (3 * SECOND_NS)
#define REAL(name) (__extension__(__typeof__(name) *) dlsym(RTLD_NEXT, #name))

enum { LONGEST_STEP = 40, WIDEST = 4096, ROWS = 8, TRACK_FROM_PERCENT = 90 };

static DisplayModel display;
static int reported_hz;
static int64_t counts_from_ns, ends_ns;
static SDL_Surface picture;

__attribute__((constructor)) static void read_spec(void) {
    char *rest = getenv("MODELLED_DISPLAY");
    DisplaySpec spec = {.noise_ns = TICK_NS / 5, .oversleep_ns = TICK_NS / 5};
    if (!rest) abort();
    while (strstr(rest, DRIVER_NAMES[spec.driver]) != rest)
        if (++spec.driver == DRIVER_KIND_COUNT) abort();
    spec.tells = strtol(rest + strlen(DRIVER_NAMES[spec.driver]), &rest, 10);
    spec.hz = strtod(rest, &rest);
    reported_hz = (int)strtol(rest, &rest, 10);
    spec.cost_ns = (int64_t)(strtod(rest, &rest) * TICK_NS);
    display = display_new(spec, 1);
    counts_from_ns = display.now_ns + SETTLE_NS;
    ends_ns = counts_from_ns + strtol(rest, NULL, 10) * SECOND_NS;
}

static void report(void) {
    const Seen *seen = &display.seen;
    double seconds = (double)(display.now_ns - seen->since_ns) / SECOND_NS;
    printf("{\"per_s\":%.1f,\"delay_ms\":%.1f,\"longest_delay_ms\":%.1f,\"dropped\":%d,"
           "\"doubled\":%d,\"shortest_step\":%d,\"longest_step\":%d,\"jerks\":%d}\n",
           seen->shown / seconds, (double)seen->total_delay_ns / seen->shown / TICK_NS,
           (double)seen->longest_delay_ns / TICK_NS, seen->dropped, seen->doubled,
           seen->shortest_step, seen->longest_step, seen->jerks);
    fflush(stdout);
}

/* The shift at which some rows of the track best match what they were in the last frame. */
static int ground_step(void) {
    static uint32_t before[ROWS][WIDEST];
    uint32_t now[ROWS][WIDEST];
    int width = SDL_min(picture.w, WIDEST), step = 0, fewest = INT32_MAX;
    for (int row = 0; row < ROWS; row++) {
        int y = picture.h * (TRACK_FROM_PERCENT + row) / 100;
        memcpy(now[row], (char *)picture.pixels + y * picture.pitch, width * sizeof(uint32_t));
    }
    for (int shift = 0; shift <= LONGEST_STEP; shift++) {
        int unlike = 0;
        for (int row = 0; row < ROWS && unlike < fewest; row++)
            for (int x = width / 4; x < width - LONGEST_STEP; x++)
                unlike += now[row][x] != before[row][x + shift];
        if (unlike < fewest) fewest = unlike, step = shift;
    }
    memcpy(before, now, sizeof before);
    return step;
}

static void present(void) {
    static int64_t position;
    display_present(&display, position += ground_step());
    if (display.now_ns >= counts_from_ns && display.seen.since_ns < counts_from_ns)
        display_count_from_now(&display);
    if (display.now_ns < ends_ns) return;
    ends_ns = INT64_MAX;
    report();
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

/* Time */

int clock_gettime(clockid_t clock_id, struct timespec *tp) {
    if (clock_id != CLOCK_BOOTTIME) return REAL(clock_gettime)(clock_id, tp);
    *tp = (struct timespec){display.now_ns / SECOND_NS, display.now_ns % SECOND_NS};
    return 0;
}

int SDL_WaitEventTimeout(SDL_Event *event, int timeout) {
    (void)event;
    display_sleep(&display, timeout);
    return 0;
}

int SDL_GetCurrentDisplayMode(int displayIndex, SDL_DisplayMode *mode) {
    int status = REAL(SDL_GetCurrentDisplayMode)(displayIndex, mode);
    mode->refresh_rate = reported_hz;
    return status;
}

/* Painting straight into an X11 window */

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int numrects) {
    picture = *SDL_GetWindowSurface(window);
    present();
    return REAL(SDL_UpdateWindowSurfaceRects)(window, rects, numrects);
}

/* Painting into a picture that goes to OpenGL */

/* The game hands over a part of its picture, which shows where the whole lies. */
int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    picture.pixels = (char *)pixels - rect->y * pitch - rect->x * sizeof(uint32_t);
    picture.pitch = pitch;
    return SDL_QueryTexture(texture, NULL, NULL, &picture.w, &picture.h);
}

int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect) {
    (void)renderer, (void)texture, (void)srcrect, (void)dstrect;
    return 0;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    (void)renderer;
    present();
}

int SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info) {
    (void)renderer;
    *info = (SDL_RendererInfo){.name = "opengl", .flags = SDL_RENDERER_ACCELERATED};
    return 0;
}

SDL_GLContext SDL_GL_GetCurrentContext(void) {
    return &display;
}

int SDL_GL_GetSwapInterval(void) {
    return 1;
}

static void finish(void) {
    display_wait(&display);
}

void *SDL_GL_GetProcAddress(const char *proc) {
    return strcmp(proc, "glFinish") == 0 ? __extension__(void *) finish : NULL;
}
