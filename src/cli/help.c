#include "commands.h"

#include <stdio.h>

static const char usage[] =
    "Dino Runner: jump the cacti, duck the birds. With three companion games.\n"
    "\n"
    "Usage:\n"
    "  dino-runner [WINDOW OPTIONS]               open the start screen\n"
    "  dino-runner [GAME] [RUN OPTIONS] [WINDOW OPTIONS] [--autoplay]\n"
    "                                             play, or watch the built-in bot\n"
    "  dino-runner party [RUN OPTIONS] [WINDOW OPTIONS] [--autoplay]\n"
    "                                             a match for two to four\n"
    "  dino-runner replay FILE... [WINDOW OPTIONS]\n"
    "                                             watch a run, or several as a herd\n"
    "  dino-runner race FILE [WINDOW OPTIONS]     play against its ghost\n"
    "  dino-runner verify FILE                    re-run it and print its last state\n"
    "  dino-runner clip FILE... OUT.gif [CLIP OPTIONS]\n"
    "                                             make a GIF of its last 8 seconds\n"
    "  dino-runner share FILE [--name NAME]       print it as a code, for a chat\n"
    "  dino-runner scores [GAME]                  print the record tables\n"
    "  dino-runner tuning [GAME] [RUN OPTIONS]    print the constants in force\n"
    "  dino-runner skin FOLDER                    write out the pictures and sounds\n"
    "  dino-runner sim [GAME] [RUN OPTIONS] [--record FILE]\n"
    "                                             step a game without a window\n"
    "  dino-runner --help | --version\n"
    "\n"
    "A run code will do wherever a recorded run is the FILE.\n"
    "\n"
    "Run options:\n"
    "  --mode NAME            one of the game's modes\n"
    "  --seed N               the same number gives the same course\n"
    "  --tuning FILE          constants from a file, such as `tuning` prints\n"
    "  --set GAME.NAME=VALUE  one constant, as in runner.gravity=225; repeatable\n"
    "\n"
    "Window options:\n"
    "  --window WxH           the size in pixels, as in 1200x360\n"
    "  --fullscreen           start on the whole screen\n"
    "  --mute                 start without sound\n"
    "  --skin FOLDER          your own pictures and sounds, or none\n"
    "  --renderer KIND        auto, gpu or software\n"
    "\n"
    "Clip options, with --skin:\n"
    "  --from S, --to S       another stretch, in seconds; at most 600 long\n"
    "  --size WxH             from 320x96 to 3840x2160\n"
    "  --fps N                10, 20, 25, 33 or 50 frames a second\n"
    "  --theme NAME           desert, ink, dark or contrast\n"
    "\n"
    "sim reads these lines, and answers each with the game's state in JSON:\n"
    "  MS [ACTION...]         hold exactly these actions for MS milliseconds\n"
    "  MS auto                let the built-in bot play that long\n"
    "  save N, load N         keep or restore the whole state; N is 0-255\n"
    "  reset [SEED]           start a new run\n"
    "\n"
    "Games (the first game and each first mode are the defaults):\n";

static void print_game(const Game *game) {
    printf("  %-8s modes:  ", game->name);
    for (int i = 0; i < game->mode_count; i++)
        printf(" %s", game->modes[i].name);
    printf("\n  %-8s actions:", "");
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (game->controls[action]) printf(" %s", game->controls[action]->name);
    puts(game->has_pointer ? " pointer=X,Y" : "");
}

Outcome command_help(const Options *options, Message *why) {
    (void)options, (void)why;
    fputs(usage, stdout);
    for (int i = 0; i < GAME_COUNT; i++)
        print_game(GAMES[i]);
    puts("\nExit status: 0 done, 1 failed, 2 bad arguments or an unreadable file.");
    return OUTCOME_DONE;
}

Outcome command_version(const Options *options, Message *why) {
    (void)options, (void)why;
    puts("dino-runner " DINO_VERSION);
    return OUTCOME_DONE;
}
