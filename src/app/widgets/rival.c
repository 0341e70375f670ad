#include "rival.h"

#include <inttypes.h>

Label rival_name(const Replay *rival, const char *nameless) {
    PlayerName shown = player_name_shown(&rival->player);
    return label("%s", *shown.text ? shown.text : nameless);
}

Label rival_score_label(const Replay *rival) {
    return label("%s scored %" PRId64, rival_name(rival, "The ghost").text, rival->result.score);
}

/* Every reply is on a known course, so that goes without saying. */
Message rival_caveats(const Replay *rival) {
    TableKey table = replay_summary(rival).table;
    table.assists.rehearsed = false;
    const char *who = rival->bot ? "The bot played this run" : "This run was played";
    if (!table_is_standard(&table)) return message("%s with %s.", who, table_label(&table).text);
    return rival->bot ? message("%s.", who) : (Message){""};
}
