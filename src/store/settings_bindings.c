#include "settings_bindings.h"

#include "dino/words.h"

#include <string.h>

_Static_assert((int)BUTTONS_PER_ACTION <= (int)KEYS_PER_ACTION, "one buffer serves both lists");

/* Each name stands in the place of its number, and "none" in that of 0. */
static WordList names_of(const Field *field) {
    WordList list = {{"none"}, 1};
    bool is_key = field->kind == FIELD_KEYS;
    for (int i = 1; i < (is_key ? (int)KEY_COUNT : (int)BUTTON_COUNT); i++)
        word_list_add(&list, is_key ? key_name((Key)i) : button_name((Button)i));
    return list;
}

static int list_room(const Field *field) {
    return field->kind == FIELD_KEYS ? KEYS_PER_ACTION : BUTTONS_PER_ACTION;
}

bool key_is_reserved(Key key) {
    return key == KEY_ESCAPE || key == KEY_P || key == KEY_M || key == KEY_F1 || key == KEY_F11;
}

bool button_is_reserved(Button button) {
    return button == BUTTON_START;
}

static bool read_binding(const Field *field, const char *name, int *binding, Message *why) {
    const WordList words = names_of(field);
    bool is_key = field->kind == FIELD_KEYS;
    if (*name == '\0')
        return refuse(why, "a name is missing; to bind nothing, write 'none'%s",
                      is_key ? ", and for ; # and , write Semicolon, Hash and Comma" : "");
    if (!word_list_find(&words, is_key ? "unknown key '%.40s'" : "unknown button '%.40s'", name,
                        binding, why))
        return strpbrk(name, " \t/|+&.:") && refuse(why, "%s (commas go between names)", why->text);
    if (is_key ? key_is_reserved((Key)*binding) : button_is_reserved((Button)*binding))
        return refuse(why, "%s does the same everywhere and cannot be bound", name);
    return true;
}

bool field_read_bindings(const Field *field, const char *text, Message *why) {
    Message copy = message("%s", text);
    int bindings[KEYS_PER_ACTION] = {0}, count = 0;
    for (char *name = copy.text, *next = NULL; name; name = next) {
        next = word_split(name, ',');
        int binding = 0;
        if (!read_binding(field, word_trim(name), &binding, why)) return false;
        bool is_new = binding != 0;
        for (int i = 0; i < count; i++)
            is_new = is_new && bindings[i] != binding;
        if (!is_new) continue;
        if (count == list_room(field)) return refuse(why, "an action takes up to %d", count);
        bindings[count++] = binding;
    }
    memcpy(field->value, bindings, (size_t)list_room(field) * sizeof(int));
    return true;
}

static bool is_binding(const WordList *words, const char *name) {
    for (int i = 1; i < words->count; i++)
        if (words->words[i] && same_word(words->words[i], name)) return true;
    return false;
}

/* One name, or several with spaces between them. */
static bool names_only_bindings(const Field *field, const char *text) {
    const WordList words = names_of(field);
    Message copy = message("%s", text);
    char *rest = copy.text, *name = word_take(&rest);
    while (name && is_binding(&words, name))
        name = word_take(&rest);
    return is_binding(&words, text) || (*text && !name);
}

bool field_check_comment(const Field *field, const IniLine *line, Message *why) {
    if (field->kind != FIELD_KEYS && field->kind != FIELD_BUTTONS) return true;
    Message copy = message("%.*s", line->rest_length, line->rest);
    char *mark = word_trim(copy.text), *name = mark + (*mark != '\0');
    name[strcspn(name, ",;#")] = '\0';
    name = word_trim(name);
    /* `up = W # up` says what the line is for, and names no second key. */
    if (same_word(name, field->key) || !names_only_bindings(field, name)) return true;
    return refuse(why, "'%c' starts a comment, so %s is not bound (commas go between names)", *mark,
                  name);
}

Message field_bindings_text(const Field *field) {
    const WordList words = names_of(field);
    const int *bindings = field->value;
    Message list = message("%s", words.words[bindings[0]]);
    for (int i = 1; i < list_room(field) && bindings[i] != 0; i++)
        list = message("%s, %s", list.text, words.words[bindings[i]]);
    return list;
}
