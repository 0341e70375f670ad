/* Three yardsticks for the probe: a square that jumps over scrolling ground.
 *
 * `usual` draws as most SDL games do: accelerated renderer, vsync, every frame, always.
 *
 * `quad` is `usual` with a picture in place of the plain background: one opaque texture of the
 * window's size, uploaded once. No game that shows scenery by the GPU can do less.
 *
 * `floor` does the least that SDL allows, with the game's start-up settings: shared-memory surface,
 * sleeps until a key or a frame is due. */
#include "../src/platform/hints.h"

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <SDL_ttf.h>
#include <stdbool.h>
#include <stdio.h>

enum { SIDE = 44, SHEET = 256 };

typedef struct {
    bool running;
    double scroll, height, rise, clock;
} Scene;

static double now_s(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void advance(Scene *s) {
    double dt = now_s() - s->clock;
    s->clock += dt;
    if (!s->running) return;
    s->scroll += 360 * dt;
    if (s->height > 0) s->height = SDL_max(0, s->height + s->rise * dt), s->rise -= 2160 * dt;
}

/* Returns whether the event changed the picture. */
static bool handle(Scene *s, const SDL_Event *e) {
    if (e->type == SDL_QUIT) exit(0);
    if (e->type != SDL_KEYDOWN || e->key.repeat || s->height > 0) return false;
    advance(s);
    s->running = true, s->height = 2, s->rise = 600;
    return true;
}

static int lay_out(const Scene *s, int width, int height, SDL_Rect rects[static 16]) {
    int k = SDL_max(1, width / 600), ground = height - 12 * k, n = 0;
    rects[n++] = (SDL_Rect){25 * k, ground - (SIDE + (int)s->height) * k, SIDE * k, SIDE * k};
    rects[n++] = (SDL_Rect){0, ground, width, k};
    for (int i = 0; i < 10; i++)
        rects[n++] =
            (SDL_Rect){(600 - ((int)s->scroll + i * 60) % 600) * k, ground + 4 * k, 9 * k, 2 * k};
    return n;
}

static SDL_Texture *filled_texture(SDL_Renderer *r, int width, int height, Uint32 format,
                                   Uint32 argb) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format);
    SDL_FillRect(surface, NULL, argb);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(r, surface);
    SDL_FreeSurface(surface);
    return texture;
}

static _Noreturn void run_usual(SDL_Window *window, int width, int height, bool quad) {
    Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, 2048);
    SDL_Renderer *r =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    SDL_Texture *texture = filled_texture(r, SHEET, SHEET, SDL_PIXELFORMAT_ARGB8888, 0xff535353);
    SDL_Texture *picture =
        quad ? filled_texture(r, width, height, SDL_PIXELFORMAT_RGB888, 0xfff7f7f7) : NULL;
    for (Scene s = {.clock = now_s()};;) {
        SDL_Rect rects[16];
        for (SDL_Event e; SDL_PollEvent(&e);)
            handle(&s, &e);
        advance(&s);
        SDL_SetRenderDrawColor(r, 247, 247, 247, 255);
        if (quad)
            SDL_RenderCopy(r, picture, NULL, NULL);
        else
            SDL_RenderClear(r);
        for (int i = 0, n = lay_out(&s, width, height, rects); i < n; i++)
            SDL_RenderCopy(r, texture, NULL, &rects[i]);
        SDL_RenderPresent(r);
    }
}

static void paint(SDL_Window *window, const Scene *s) {
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    SDL_Rect rects[16];
    SDL_FillRect(surface, NULL, 0xf7f7f7);
    SDL_FillRects(surface, rects, lay_out(s, surface->w, surface->h, rects), 0x535353);
    SDL_UpdateWindowSurface(window);
}

static _Noreturn void run_floor(SDL_Window *window) {
    Scene s = {.clock = now_s()};
    paint(window, &s);
    SDL_InitSubSystem(SDL_INIT_AUDIO | SDL_INIT_GAMECONTROLLER);
    Mix_OpenAudio(48000, MIX_DEFAULT_FORMAT, 1, 512);
    for (double due = 0;;) {
        SDL_Event e;
        int wait_ms = s.running ? (int)SDL_max(0, (due - now_s()) * 1000 + 1) : -1;
        bool changed = SDL_WaitEventTimeout(&e, wait_ms) && handle(&s, &e);
        if (s.running && now_s() >= due) changed = true, due = SDL_max(due + 1 / 60.0, now_s());
        if (changed) advance(&s), paint(window, &s);
    }
}

int main(int argc, char **argv) {
    if (argc != 4) return fputs("usage: yardstick usual|quad|floor WIDTH HEIGHT\n", stderr), 2;
    int width = SDL_atoi(argv[2]);
    int height = SDL_atoi(argv[3]);
    bool quad = SDL_strcmp(argv[1], "quad") == 0;
    bool usual = quad || SDL_strcmp(argv[1], "usual") == 0;
    if (usual) {
        SDL_Init(SDL_INIT_EVERYTHING);
        IMG_Init(IMG_INIT_PNG);
        TTF_Init();
    } else {
        hints_set();
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_Init(SDL_INIT_VIDEO);
        SDL_StopTextInput();
    }
    SDL_Window *window = SDL_CreateWindow(argv[1], 0, 0, width, height, 0);
    if (usual) run_usual(window, width, height, quad);
    run_floor(window);
}
