#include "dino/settings_fields.h"

#include "dino/words.h"
#include "settings_bindings.h"

#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(Key) == sizeof(int) && sizeof(Button) == sizeof(int) &&
                   sizeof(Theme) == sizeof(int) && sizeof(Daylight) == sizeof(int),
               "a row reaches these as ints");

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
    case FIELD_CHOICE:
        word_list_add(&list, "default");
        for (int i = 0; i < field->option->choice_count; i++)
            word_list_add(&list, field->game->controls[field->option->first + i]->name);
        return list;
    default: return list;
    }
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
    case FIELD_BUTTONS: return field_read_bindings(field, text, why);
    default: return read_word(field, text, why);
    }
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
    case FIELD_BUTTONS: return field_bindings_text(field);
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
