#include "skin_charts.h"

#include "skin_folder.h"

typedef struct ReadChart {
    uint64_t key; /* of its file, or 0 */
    int rows;     /* 0 without a file, or if that was refused */
    Shades shades[CHART_ROWS_MAX];
} ReadChart;

static ReadChart in_use[CHART_COUNT];

static uint32_t square_colour(const SDL_Surface *colours, int column, int row) {
    int side = colours->w / CHART_COLUMNS;
    int at = (row * side + side / 2) * colours->w + column * side + side / 2;
    return ((const uint32_t *)colours->pixels)[at] & 0xffffff;
}

static ReadChart read_chart(const Chart *chart, SkinFile *file) {
    ReadChart read = {.key = skin_file_watch(file)};
    SDL_Surface *colours = skin_file_colours(file);
    if (!colours) return read;
    int rows = chart_rows(chart);
    if (colours->w % CHART_COLUMNS == 0 && colours->w / CHART_COLUMNS * rows == colours->h) {
        read.rows = rows;
    } else {
        Message why = message("it is %dx%d pixels, and must be %dx%d squares of one size",
                              colours->w, colours->h, CHART_COLUMNS, rows);
        skin_file_complain(file, &why);
    }
    for (int row = 0; row < read.rows; row++)
        read.shades[row] = (Shades){square_colour(colours, 0, row), square_colour(colours, 1, row),
                                    square_colour(colours, 2, row)};
    SDL_FreeSurface(colours);
    return read;
}

static bool is_edited(const Chart *chart, SkinFile *file) {
    ReadChart read = read_chart(chart, file);
    for (int row = 0; row < read.rows; row++) {
        Shades built_in = role_shades(chart->roles[row]);
        if (SDL_memcmp(&read.shades[row], &built_in, sizeof built_in) != 0) return true;
    }
    return false;
}

void skin_charts_match(void) {
    for (int i = 0; i < CHART_COUNT; i++) {
        const Chart *chart = &CHARTS[i];
        const SkinName *name = skin_name(chart->name, false);
        SkinFile *file = skin_folder_find(name, 0), *inside = skin_folder_find_inside(name, 0);
        if (inside && inside != file && is_edited(chart, inside))
            skin_file_passed_over(inside, file);
        if (!file)
            in_use[i] = (ReadChart){0};
        else if (in_use[i].key != skin_file_watch(file))
            in_use[i] = read_chart(chart, file);
    }
}

void skin_palette_fill(Palette *palette, Theme theme, int darkness) {
    palette_fill(palette, theme, darkness);
    for (int i = 0; i < CHART_COUNT && theme == THEME_DESERT; i++)
        for (int row = 0; row < in_use[i].rows; row++)
            palette->rgb[CHARTS[i].roles[row]] = shades_at(in_use[i].shades[row], darkness);
}
