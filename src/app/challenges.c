#include "challenges.h"

#include "dino/run_code.h"
#include "dino/words.h"
#include "widgets/rival.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void challenges_free(Challenges *challenges) {
    replay_free(&challenges->outgoing);
    replay_free(&challenges->incoming);
    free(challenges->copied);
}

/* Copying */

static Transition cannot_copy(Challenges *challenges, const Message *why) {
    notice_warn(challenges->notice, message("Cannot copy: %s.", why->text).text);
    return go(STAY);
}

static Transition copy_outgoing(Challenges *challenges) {
    const char *prefix = challenges->link_prefix ? challenges->link_prefix : "";
    Bytes code;
    Message why;
    if (!run_code_write(&challenges->outgoing, &challenges->preferences->settings.name, &code,
                        &why))
        return cannot_copy(challenges, &why);
    size_t length = strlen(prefix) + code.size;
    char *text = realloc(challenges->copied, length + 1);
    if (text) snprintf(challenges->copied = text, length + 1, "%s%s", prefix, code.data);
    free(code.data);
    if (!text) return cannot_copy(challenges, &(Message){"out of memory"});

    Message advice = length > RUN_CODE_CHAT_LENGTH ? run_code_length_advice(length)
                                                   : message("Paste it into a chat.");
    const char *what = challenges->is_reply ? "Reply" : "Challenge";
    notice_tell(challenges->notice, message("%s copied. %s", what, advice.text).text);
    return (Transition){GO_COPY, .text = text};
}

static Transition set_name(void *owner, const char *text) {
    Settings *settings = preferences_edit(((Challenges *)owner)->preferences);
    settings->name = player_name_from(text);
    settings->ask_for_name = false;
    return go(GO_BACK);
}

static Transition set_name_and_copy(void *owner, const char *text) {
    set_name(owner, text);
    Transition next = copy_outgoing(owner);
    next.closes_page = true;
    return next;
}

Transition challenges_ask_name(Challenges *challenges) {
    challenges->keypad =
        (Keypad){"Your name, if you like", "Done", .finish = set_name, .owner = challenges,
                 .typed = challenges->preferences->settings.name};
    return go_to_page(&KEYPAD_PAGE, &challenges->keypad);
}

Transition challenges_copy(Challenges *challenges, const Opening *opened) {
    const Session *session = challenges->session;
    const Settings *settings = &challenges->preferences->settings;
    Message why;
    challenges->is_reply = !opened && session_is_challenged(session);
    if (opened && opened->outcome != OUTCOME_DONE) return cannot_copy(challenges, &opened->why);
    if (!replay_share(&challenges->outgoing, opened ? &opened->replay : &session->replay, &why))
        return cannot_copy(challenges, &why);
    if (*settings->name.text || !settings->ask_for_name) return copy_outgoing(challenges);
    Transition next = challenges_ask_name(challenges);
    challenges->keypad.done = "Copy";
    challenges->keypad.finish = set_name_and_copy;
    return next;
}

/* Pasting */

/* A number alone, or after the word that the result panel puts before it. */
static bool find_seed(const char *text, Message *digits) {
    Message copy = message("%s", text + bom_length(text, strlen(text)));
    for (char *at = copy.text; *at; at++)
        if (isspace((unsigned char)*at) || strchr(":=\"'`", *at) ||
            (*at == '.' && !isdigit((unsigned char)at[1])))
            *at = ' ';
    char *rest = copy.text, *word = word_take(&rest);
    if (word && same_word(word, "seed")) word = word_take(&rest);
    if (!word || word_take(&rest) || strlen(text) >= sizeof copy.text) return false;
    *digits = message("%s", word);
    return word[strspn(word, "0123456789")] == '\0';
}

bool challenges_may_be_code(const char *text) {
    return *text && !find_seed(text, &(Message){{0}});
}

static bool cannot_play(Challenges *challenges, const Message *why) {
    notice_warn(challenges->notice, message("Cannot play that: %s.", why->text).text);
    return false;
}

bool challenges_read_code(Challenges *challenges, const Opening *opened) {
    Message why = opened->why;
    if (opened->outcome != OUTCOME_DONE ||
        !replay_share(&challenges->incoming, &opened->replay, &why))
        return cannot_play(challenges, &why);
    challenges->is_seed = false;
    return true;
}

bool challenges_read_seed(Challenges *challenges, const char *text) {
    Message digits, why = {"the clipboard has no text; copy a challenge first"};
    uint64_t seed = 0;
    if (!find_seed(text, &digits) || !seed_parse(digits.text, &seed, &why))
        return cannot_play(challenges, &why);
    challenges->is_seed = true;
    challenges->seed = seed;
    return true;
}

/* With nothing to say, this takes away any complaint about an earlier try. */
void challenges_introduce_rival(Challenges *challenges) {
    if (session_is_challenged(challenges->session))
        notice_tell(challenges->notice, rival_caveats(&challenges->session->rival).text);
}

static Transition set_up(Challenges *challenges) {
    Message why;
    if (challenges->is_seed) {
        session_use_seed(challenges->session, challenges->seed);
        why = message("Seed %" PRIu64 ", until you pick a mode.", challenges->seed);
        notice_tell(challenges->notice, why.text);
    } else if (!session_race(challenges->session, &challenges->incoming, &why)) {
        notice_warn(challenges->notice, why.text);
    } else {
        challenges_introduce_rival(challenges);
    }
    return go(GO_PLAY);
}

static void fill_question(const void *state, Rows *rows) {
    const Challenges *challenges = state;
    rows->title = label("A run is under way");
    rows_add_paragraph(rows, challenges->is_seed ? label("Seed %" PRIu64, challenges->seed).text
                                                 : rival_score_label(&challenges->incoming).text);
    rows_add_pick(rows, false, "Keep running");
    rows_add_pick(rows, true,
                  challenges->is_seed ? "Save my run, and play it" : "Save my run, and race");
}

static Transition act_on_question(void *state, Choice choice) {
    Challenges *challenges = state;
    Message why;
    if (!choice.id) return go(GO_PLAY);
    if (!challenges->session->under_way || session_save(challenges->session, &why))
        return set_up(challenges);
    notice_cannot_save(challenges->notice, &why);
    return go(STAY);
}

static const Page QUESTION = {.width = 200, .fill = fill_question, .act = act_on_question};

Transition challenges_take_up(Challenges *challenges) {
    return challenges->session->under_way ? go_to_page(&QUESTION, challenges) : set_up(challenges);
}

static Transition play_typed_seed(void *owner, const char *text) {
    if (*text == '\0' || !challenges_read_seed(owner, text)) return go(STAY);
    Transition next = challenges_take_up(owner);
    next.closes_page = true;
    return next;
}

Transition challenges_ask_seed(Challenges *challenges) {
    challenges->keypad = (Keypad){"A seed", "Play", .digits_only = true, .finish = play_typed_seed,
                                  .owner = challenges};
    return go_to_page(&KEYPAD_PAGE, &challenges->keypad);
}
