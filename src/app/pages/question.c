#include "pages.h"

static void fill(const void *state, Rows *rows) {
    const Question *question = state;
    rows->title = question->title;
    rows_add_paragraph(rows, question->text.text);
    rows_add_pick(rows, false, question->safe);
    rows_add_pick(rows, true, question->risky);
}

static Transition act(void *state, Choice choice) {
    return choice.id ? ((const Question *)state)->if_risky : go(GO_BACK);
}

const Page QUESTION_PAGE = {.width = 260, .fill = fill, .act = act};

Transition question_about_file(Question *question, const Message *cause, int answer) {
    *question = (Question){label("This file cannot be used"),
                           *cause,
                           "Keep it",
                           "Erase it",
                           {GO_ANSWER, .number = answer}};
    return go_to_page(&QUESTION_PAGE, question);
}
