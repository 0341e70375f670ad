/* `sim`: a line in, a state line out. */
#include "commands.h"

#include "dino/tuning_file.h"
#include "dino/words.h"
#include "sim.h"

#include <errno.h>
#include <string.h>

enum { SIM_LINE_MAX = 1000 };

typedef struct Script {
    char text[SIM_LINE_MAX + 1];
    long long number;
    bool after_cr, ended;
    char ahead[1 << 16];
    int ahead_count, ahead_taken;
} Script;

/* Replies go out when `sim` would otherwise wait. A bot gets each at once, and a script that has
 * come in one piece does not pay a system call for every line. */
static int next_byte(Script *script) {
    if (script->ahead_taken == script->ahead_count) {
        script->ahead_taken = 0;
        script->ahead_count =
            fflush(stdout) == 0 ? os_read_input(script->ahead, sizeof script->ahead) : 0;
    }
    return script->ahead_count > 0 ? (unsigned char)script->ahead[script->ahead_taken++] : EOF;
}

/* A line ends at LF, CRLF or CR, and is answered without waiting for any byte beyond that. A
 * comment is dropped here, so it may be of any length. */
static bool read_line(Script *script, Message *why) {
    int length = 0, c = next_byte(script);
    if (script->after_cr && c == '\n') c = next_byte(script);
    script->ended = c == EOF;
    script->number++;
    for (bool comment = false; c != EOF && c != '\n' && c != '\r'; c = next_byte(script)) {
        if (c == '\0') return refuse(why, "a NUL byte: the input is UTF-16 or not text; use UTF-8");
        comment = comment || c == '#' || c == ';';
        if (comment) continue;
        if (length == SIM_LINE_MAX) return refuse(why, "it is longer than %d bytes", SIM_LINE_MAX);
        script->text[length++] = (char)c;
    }
    script->text[length] = '\0';
    script->after_cr = c == '\r';
    return script->ahead_count >= 0 || os_stop_is_asked() || refuse(why, "%s", strerror(errno));
}

/* False for a bad line. cli_run() reports output that could not be written. */
static bool answer_lines(Sim *sim, Message *why) {
    Script script = {0};
    while (print_state(&sim->now.run) && !os_stop_is_asked()) {
        bool good = read_line(&script, why);
        if (good && (script.ended || os_stop_is_asked() || ferror(stdout))) break;
        if (!good || !sim_obey(sim, script.text + bom_length(script.text, SIM_LINE_MAX), why))
            return refuse(why, "line %lld: %s", script.number, why->text);
    }
    return true;
}

static Outcome answer_lines_and_record(Sim *sim, const char *path, Message *why) {
    /* A path that cannot be written shows now, and not after hours of play. */
    if (!os_can_write(path, why)) return OUTCOME_BAD_INPUT;
    os_defer_stop(); /* ends the input, and not the recording */
    bool understood = answer_lines(sim, why);
    /* A script that fails before its first tick does not cost an earlier recording. */
    if (!understood && sim->now.run.ms == 0) return OUTCOME_BAD_INPUT;
    Message note;
    bool written = sim_write_replay(sim, path, &note);
    if (understood) {
        if (!written) *why = note;
        return written ? OUTCOME_DONE : OUTCOME_FAILED;
    }
    if (written) note = message("the run up to there is in %s", path);
    refuse(why, "%s\n%s", why->text, note.text);
    return OUTCOME_BAD_INPUT;
}

Outcome command_sim(const Options *options, Message *why) {
    Setup setup;
    if (!run_options_setup(&options->launch.run_options, &setup, why)) return OUTCOME_BAD_INPUT;
    if (!setup_is_playable(&setup, why)) return OUTCOME_FAILED;
    Sim sim;
    sim_start(&sim, &options->launch.run_options, &setup, options->record_path != NULL);
    Outcome outcome = OUTCOME_DONE;
    if (options->record_path)
        outcome = answer_lines_and_record(&sim, options->record_path, why);
    else if (!answer_lines(&sim, why))
        outcome = OUTCOME_BAD_INPUT;
    sim_free(&sim);
    return outcome;
}
