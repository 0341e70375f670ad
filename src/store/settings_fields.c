#include "dino/settings_fields.h"

#include "dino/words.h"

#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(Key) == sizeof(int) && sizeof(Button) == sizeof(int) &&
                   sizeof(Theme) == sizeof(int) && sizeof(Daylight) == sizeof(int),
               "a row reaches these as ints");
_Static_assert((int)BUTTONS_PER_ACTION <= (int)KEYS_PER_ACTION, "one buffer serves both lists");

/* In the order of the values. A switch takes more words than it shows. */
static const struct {
    int count;
    const char *words[8], *titles[THEME_COUNT];
} few_words[] = {
    [FIELD_SWITCH] = {2, {"off", "on", "no", "yes", "false", "true", "0", "1"}, {"Off", "On"}},
    [FIELD_THEME] = {THEME_COUNT,
                     {"desert", "ink", "dark", "contrast"},
                     {"Desert", "Ink", "Dark", "High contrast"}},
    [FIELD_DAYLIGHT] = {DAYLIGHT_COUNT,
                        {"cycle", "day", "night"},
                        {"Both", "Day only", "Night only"}},
};

static void add(Fields *fields, Field field) {
    if (fields->count < FIELDS_MAX) fields->rows[fields->count++] = field;
}

Fields fields_of(Settings *settings) {
    Fields all = {0};
#define ADD(type, name, section, initial, kind, heading, title, text)                        \
    add(&all, (Field){section, #name, FIELD_##kind, &settings->name, UNDER_##heading, title, \
                      .hint = (text)});
    EACH_SETTING(ADD)
#undef ADD
    const ControlList *controls = controls_to_bind();
    for (int i = 0; i < controls->count; i++)
        add(&all, (Field){"keys", controls->list[i]->name, FIELD_KEYS,
                          .value = settings->bindings.of[i].keys});
    for (int i = 0; i < controls->count; i++)
        add(&all, (Field){"pad", controls->list[i]->name, FIELD_BUTTONS,
                          .value = settings->bindings.of[i].buttons});
    for (int i = 0; i < GAME_COUNT; i++)
        for (int k = 0; k < GAMES[i]->option_count; k++)
            add(&all,
                (Field){GAMES[i]->name, GAMES[i]->options[k].name, FIELD_CHOICE,
                        &settings->choices[i], .game = GAMES[i], .option = &GAMES[i]->options[k]});
    return all;
}

Settings settings_defaults(void) {
    Settings settings = {0};
    Message why;
#define READ(type, name, section, initial, its_kind, ...) \
    field_read(&(Field){.kind = FIELD_##its_kind, .value = &settings.name}, initial, &why);
    EACH_SETTING(READ)
#undef READ
    const ControlList *controls = controls_to_bind();
    for (int i = 0; i < controls->count; i++)
        settings.bindings.of[i] = controls->list[i]->binding;
    return settings;
}

/* The words that a field takes, each in the place of the number that it stands for. */
static WordList words_of(const Field *field) {
    WordList list = {0};
    switch (field->kind) {
    case FIELD_SWITCH:
    case FIELD_THEME:
    case FIELD_DAYLIGHT:
        for (int i = 0; i < COUNT_OF(few_words->words) && few_words[field->kind].words[i]; i++)
            word_list_add(&list, few_words[field->kind].words[i]);
        return list;
    case FIELD_KEYS:
        for (Key key = 0; key < KEY_COUNT; key++)
            word_list_add(&list, key == KEY_NONE ? "none" : key_name(key));
        return list;
    case FIELD_BUTTONS:
        for (Button button = 0; button < BUTTON_COUNT; button++)
            word_list_add(&list, button == BUTTON_NONE ? "none" : button_name(button));
        return list;
    case FIELD_CHOICE:
        word_list_add(&list, "default");
        for (int i = 0; i < field->option->choice_count; i++)
            word_list_add(&list, field->game->controls[field->option->first + i]->name);
        return list;
    default: return list;
    }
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
    const WordList words = words_of(field);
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

static bool read_bindings(const Field *field, const char *text, Message *why) {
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
    const WordList words = words_of(field);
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

static bool read_word(const Field *field, const char *text, Message *why) {
    const WordList words = words_of(field);
    int place = 0;
    if (!word_list_find(&words, "unknown value '%.40s'", text, &place, why)) return false;
    if (field->kind == FIELD_SWITCH)
        *(bool *)field->value = place % 2;
    else if (field->kind != FIELD_CHOICE)
        *(int *)field->value = place;
    else if (place > 0)
        *(Actions *)field->value |= ACTION_BIT(field->option->first + place - 1);
    return true;
}

static int lowest_percent(const Field *field) {
    return field->kind == FIELD_SPEED ? GAME_SPEED_MIN : 0;
}

static bool read_int(const char *text, int low, int high, int *value, Message *why) {
    int64_t number = 0;
    if (!integer_parse(text, low, high, &number, why)) return false;
    *value = (int)number;
    return true;
}

/* Two numbers with one of `marks` between them. */
static bool read_pair(const char *text, const char *marks, Size low, int high, Size *pair) {
    Message copy = message("%s", text), why;
    char *mark = strpbrk(copy.text, marks);
    if (!mark) return false;
    *mark = '\0';
    return read_int(word_trim(copy.text), low.w, high, &pair->w, &why) &&
           read_int(word_trim(mark + 1), low.h, high, &pair->h, &why);
}

bool window_size_parse(const char *text, Size *size, Message *why) {
    Size read = {0};
    if (strlen(text) > INI_LINE_MAX ||
        !read_pair(text, "xX", (Size){WINDOW_MIN_W, WINDOW_MIN_H}, WINDOW_MAX, &read))
        return refuse(why, "'%.40s' is not a size from %dx%d to %dx%d", text, WINDOW_MIN_W,
                      WINDOW_MIN_H, WINDOW_MAX, WINDOW_MAX);
    *size = read;
    return true;
}

static bool read_position(Position *position, const char *text, Message *why) {
    bool known = !same_word(text, "centred") && !same_word(text, "centered");
    Size offset = {0};
    if (known && !read_pair(text, ",", (Size){-INT16_MAX, -INT16_MAX}, INT16_MAX, &offset))
        return refuse(why, "'%.40s' is neither 'centred' nor a place such as '100, 50'", text);
    *position = (Position){known, offset.w, offset.h};
    return true;
}

static bool read_folder(Path *folder, const char *text, Message *why) {
    return ini_path_read(same_word(text, "none") ? "" : text, folder, why);
}

/* It is quoted as a path is, since it may hold the signs that start a comment. */
static bool read_name(PlayerName *name, const char *text, Message *why) {
    Path unquoted;
    if (!ini_path_read(text, &unquoted, why))
        return refuse(why, "a name that begins with a quote must end with one");
    return player_name_parse(unquoted.text, name, why);
}

static FieldText name_text(const PlayerName *name) {
    FieldText value;
    Path unquoted;
    memcpy(unquoted.text, name->text, sizeof name->text);
    ini_path_write(&unquoted, value.text);
    return value;
}

bool field_read(const Field *field, const char *text, Message *why) {
    switch (field->kind) {
    case FIELD_VOLUME:
    case FIELD_SPEED: return read_int(text, lowest_percent(field), 100, field->value, why);
    case FIELD_SIZE: return window_size_parse(text, field->value, why);
    case FIELD_POSITION: return read_position(field->value, text, why);
    case FIELD_FOLDER: return read_folder(field->value, text, why);
    case FIELD_NAME: return read_name(field->value, text, why);
    case FIELD_KEYS:
    case FIELD_BUTTONS: return read_bindings(field, text, why);
    default: return read_word(field, text, why);
    }
}

static Message bindings_text(const Field *field) {
    const WordList words = words_of(field);
    const int *bindings = field->value;
    Message list = message("%s", words.words[bindings[0]]);
    for (int i = 1; i < list_room(field) && bindings[i] != 0; i++)
        list = message("%s, %s", list.text, words.words[bindings[i]]);
    return list;
}

static int word_place(const Field *field) {
    if (field->kind == FIELD_SWITCH) return *(const bool *)field->value;
    if (field->kind != FIELD_CHOICE) return *(const int *)field->value;
    for (int i = 0; i < field->option->choice_count; i++)
        if (has_action(*(const Actions *)field->value, field->option->first + i)) return i + 1;
    return 0;
}

static Message short_text(const Field *field) {
    const Size *size = field->value;
    const Position *position = field->value;
    switch (field->kind) {
    case FIELD_VOLUME:
    case FIELD_SPEED: return message("%d", *(const int *)field->value);
    case FIELD_SIZE: return message("%dx%d", size->w, size->h);
    case FIELD_POSITION:
        return position->known ? message("%d, %d", position->x, position->y) : message("centred");
    case FIELD_FOLDER: return message("none");
    case FIELD_KEYS:
    case FIELD_BUTTONS: return bindings_text(field);
    default: return message("%s", words_of(field).words[word_place(field)]);
    }
}

FieldText field_text(const Field *field) {
    if (field->kind == FIELD_NAME) return name_text(field->value);
    FieldText value;
    const Path *folder = field->value;
    if (field->kind == FIELD_FOLDER && *folder->text)
        ini_path_write(folder, value.text);
    else
        snprintf(value.text, sizeof value.text, "%s", short_text(field).text);
    return value;
}

const char *field_value_title(const Field *field) {
    return few_words[field->kind].titles[word_place(field)];
}

void field_step(const Field *field, int step) {
    int *number = field->value;
    if (field->kind == FIELD_SWITCH)
        *(bool *)field->value = !word_place(field);
    else if (field->kind <= FIELD_DAYLIGHT)
        *number = cycle(*number, step, few_words[field->kind].count);
    else
        *number = (int)clamp(*number + 10 * step, lowest_percent(field), 100);
}
