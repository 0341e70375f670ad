/* Preloaded into the game, it counts what that asks of SDL's renderer. Once a second it prints the
 * means for a frame to standard error. `own_ms` is the main thread's CPU time from presenting one
 * frame to uploading the next, which is what remains of it with a real GPU, but for the driver. */
#include <SDL.h>
#include <dlfcn.h>
#include <time.h>

static struct { double frames, calls, drawn_pixels, uploaded_pixels, own_ms; } sum;
static double presented_at_ms;

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

#define FIND_REAL(name)            \
    static __typeof__(name) *real; \
    if (!real) *(void **)&real = dlsym(RTLD_NEXT, #name)

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    FIND_REAL(SDL_UpdateTexture);
    sum.own_ms += cpu_ms() - presented_at_ms;
    sum.uploaded_pixels += rect->w * rect->h;
    return real(texture, rect, pixels, pitch);
}

int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect) {
    FIND_REAL(SDL_RenderCopy);
    sum.calls++;
    sum.drawn_pixels += dstrect->w * dstrect->h;
    return real(renderer, texture, srcrect, dstrect);
}

static void report(SDL_Renderer *renderer) {
    int w = 0, h = 0;
    SDL_GetRendererOutputSize(renderer, &w, &h);
    fprintf(stderr, "draw_calls %.0f\noverdraw %.2f\nuploaded_mb %.1f\nown_ms %.2f\n",
            sum.calls / sum.frames, sum.drawn_pixels / sum.frames / w / h,
            sum.uploaded_pixels / sum.frames * 4 / 1e6, sum.own_ms / sum.frames);
    SDL_zero(sum);
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    FIND_REAL(SDL_RenderPresent);
    static Uint64 report_at_ms;
    real(renderer);
    sum.frames++;
    if (SDL_GetTicks64() >= report_at_ms) {
        report(renderer);
        report_at_ms = SDL_GetTicks64() + 1000;
    }
    presented_at_ms = cpu_ms();
}
