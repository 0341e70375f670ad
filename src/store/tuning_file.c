/* Writes constants out. run_options.c reads them in. */
#include "dino/tuning_file.h"

#include "dino/os.h"
#include "dino/quantity.h"
#include "writer.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool setup_is_playable(const Setup *setup, Message *why) {
    return !setup->game->explain || setup->game->explain(&setup->tuning, &(Findings){""}, why);
}

static void write_meaning(Writer *out, const Constant *constant) {
    const char *unit = unit_name(constant->unit);
    if (constant->heading) writer_print(out, "\n# ---- %s ----\n", constant->heading);
    writer_print(out, "\n# %s (%s to %s%s%s)\n", constant->meaning,
                 decimal_format(constant->low).text, decimal_format(constant->high).text,
                 *unit ? " " : "", unit);
}

/* As comments, since the constants that follow them are in the file too. */
static void write_quantities(Writer *out, const Setup *setup) {
    const Game *game = setup->game;
    for (int i = 0; i < game->quantity_count; i++) {
        const Quantity *quantity = &game->quantities[i];
        if (i == 0) writer_put(out, "\n# ---- Other ways to say it ----\n");
        write_meaning(out, &quantity->form);
        writer_put(out, "# In place of");
        for (int k = 0; k < quantity->follower_count; k++)
            writer_print(out, "%s %s", k > 0 ? " and" : "",
                         game->constants[quantity->followers[k]].name);
        writer_print(out, ":\n# %s = %s\n", quantity->form.name,
                     constant_format(&quantity->form, quantity_read(game, &setup->tuning, i)).text);
    }
}

static void write_findings(Writer *out, const Setup *setup) {
    Findings findings = {""};
    Message why;
    bool playable = !setup->game->explain || setup->game->explain(&setup->tuning, &findings, &why);
    if (*findings.text || !playable)
        writer_put(out, "\n# ---- What follows from these values ----\n\n");
    for (const char *line = findings.text; *line;) {
        int length = (int)strcspn(line, "\n");
        writer_print(out, "# %.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
    if (!playable) writer_print(out, "# Cannot be played: %s\n", why.text);
}

static void write_file(Writer *out, const Setup *setup, TuningDetail detail) {
    const Game *game = setup->game;
    const Tuning standard = game_tuning(game, setup->mode);
    writer_print(out, "# A Dino Runner tuning file, format 1. To play it:\n");
    writer_print(out, "#     dino-runner %s --mode %s --tuning FILE\n\n", game->name,
                 setup->mode->name);
    writer_print(out, "[%s]\n", game->name);
    for (int i = 0; i < game->constant_count; i++) {
        const Constant *constant = &game->constants[i];
        int64_t value = setup->tuning.values[i];
        if (detail == TUNING_ALL) write_meaning(out, constant);
        if (detail == TUNING_ALL || value != standard.values[i])
            writer_print(out, "%s = %s\n", constant->name, constant_format(constant, value).text);
    }
    if (detail == TUNING_ALL) write_quantities(out, setup);
    if (detail == TUNING_ALL) write_findings(out, setup);
}

void tuning_file_write(FILE *out, const Setup *setup, TuningDetail detail) {
    Writer text = {.max_size = INT_MAX};
    write_file(&text, setup, detail);
    if (text.text) fputs(text.text, out);
    free(text.text);
}

bool tuning_file_save(const char *path, const Setup *setup, TuningDetail detail, Message *why) {
    Writer text = {.max_size = INT_MAX};
    write_file(&text, setup, detail);
    bool saved = text.failed ? refuse(why, "%s: out of memory", path)
                             : os_write(path, text.text, (size_t)text.size, why);
    free(text.text);
    return saved;
}

static bool mode_overrides(const Mode *mode, int index) {
    for (int i = 0; i < mode->override_count; i++)
        if (mode->overrides[i].index == index) return true;
    return false;
}

void tuning_config_lines(const Setup *setup, ConfigLines *lines) {
    const Tuning standard = game_tuning(setup->game, setup->mode);
    lines->text[0] = '\0';
    for (int i = 0; i < setup->game->constant_count; i++) {
        if (setup->tuning.values[i] == standard.values[i]) continue;
        const Constant *constant = &setup->game->constants[i];
        Decimal value = constant_format(constant, setup->tuning.values[i]);
        char *end = lines->text + strlen(lines->text);
        if (mode_overrides(setup->mode, i))
            snprintf(end, CONFIG_LINE_MAX, "    SET(%s, %s) \\\n", constant->name, value.text);
        else
            snprintf(end, CONFIG_LINE_MAX, "    X(%s, %s, %s) \\\n", constant->name, value.text,
                     constant->rest_of_line);
    }
}
