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
    bool ended;
    char buffer[1 << 16];
    Lines unread; /* in the buffer */
} Script;

/* A line is answered without waiting for any byte beyond its ending. Replies go out when `sim`
 * would otherwise wait: a bot gets each at once, and a script that has come in one piece does not
 * pay a system call for every line. */
static bool read_line(Script *script, Message *why) {
    script->number++;
    for (int count = 1;;) {
        Line line = line_take(&script->unread);
        size_t size = (size_t)(line.end - line.start), length = line_length_before_comment(line);
        if (memchr(line.start, '\0', size))
            return refuse(why, "a NUL byte: the input is UTF-16 or not text; use UTF-8");
        if (length > SIM_LINE_MAX) return refuse(why, "it is longer than %d bytes", SIM_LINE_MAX);
        if (line.end < script->unread.end || count <= 0) {
            memcpy(script->text, line.start, length);
            script->text[length] = '\0';
            script->ended = size == 0 && count <= 0;
            return count >= 0 || os_stop_is_asked() || refuse(why, "%s", strerror(errno));
        }
        /* Only the mark of an unfinished comment is kept, so a comment may be of any length. */
        int kept = (int)length + (length < size);
        char *buffer = memmove(script->buffer, line.start, (size_t)kept);
        count =
            fflush(stdout) == 0 ? os_read_input(buffer + kept, COUNT_OF(script->buffer) - kept) : 0;
        script->unread.at = buffer;
        script->unread.end = buffer + kept + max_of(count, 0);
    }
}

/* False for a bad line. cli_run() reports output that could not be written. */
static bool answer_lines(Sim *sim, Message *why) {
    Script script = {.unread = {.at = script.buffer, .end = script.buffer}};
    while (print_state(&sim->now.run) && !os_stop_is_asked()) {
        bool good = read_line(&script, why);
        if (good && (script.ended || os_stop_is_asked() || ferror(stdout))) break;
        if (!good || !sim_obey(sim, script.text + bom_length(script.text, SIM_LINE_MAX), why))
            return refuse(why, "line %lld: %s", script.number, why->text);
    }
    return true;
}

/* It fails unless all of the run fits. */
static bool write_what_fits(Replay *replay, const char *path, Message *why) {
    if (replay_write(replay, path, why)) return true;
    return replay_shorten(replay, REPLAY_MAX_SIZE) && replay_write(replay, path, why) &&
           refuse(why, "%s\nits first %d ms are in %s", why->text, (int)replay->result.ms, path);
}

static Outcome answer_lines_and_record(Sim *sim, const char *path, Message *why) {
    /* A path that cannot be written shows now, and not after hours of play. */
    if (!os_can_write(path, why)) return OUTCOME_BAD_INPUT;
    os_defer_stop(); /* ends the input, and not the recording */
    bool understood = answer_lines(sim, why);
    /* A script that fails before its first tick does not cost an earlier recording. */
    if (!understood && sim->now.run.ms == 0) return OUTCOME_BAD_INPUT;
    Message note;
    bool written = sim_finish_replay(sim, &note) && write_what_fits(&sim->replay, path, &note);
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
