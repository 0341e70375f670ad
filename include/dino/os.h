/* The clock, files, signals and threads. docs/packages.md lists what else a port needs.
 * A message from a function that takes a path begins with that path. */
#pragma once

#include "dino/base.h"

/* Takes constant bytes of the executable out of memory. They are read again when next touched. */
void os_put_away(const unsigned char *start, const unsigned char *end);

/* A steady clock that keeps counting while the machine is suspended. */
int64_t os_now_ns(void);

/* The wall clock, in seconds since 1970, and an unpredictable number. Tests replace both. */
int64_t os_date_s(void);
uint64_t os_random(void);

/* A moment's date as the number YYYYMMDD: in UTC, and in the player's time zone. */
int os_day_of(int64_t date_s);
int os_local_day_of(int64_t date_s);

/* Whether a graphics device is there, found without loading any driver. */
bool os_has_gpu(void);

/* What differs for the player from system to system. Menus leave out the rows that need more. */
typedef struct Abilities {
    bool quit;       /* a tab is closed by its browser */
    bool own_window; /* whose size and vsync the game may choose */
    bool fullscreen; /* an iPhone has none for a page */
    bool rumble;
    bool open_folders; /* the player can get at the game's files; otherwise they are downloaded */
    bool threads;
    bool touch_first; /* as on a phone: hints are for a finger before anything is pressed */
} Abilities;

Abilities os_abilities(void);

/* Waits for standard input, and takes as much as has come. Gives the count: 0 at the end of the
 * input, and -1, with errno, after a failure or a signal. */
int os_read_input(char *buffer, int room);

/* Called first. The arguments are then UTF-8, the standard streams work, and a limit on the size of
 * files makes a write fail, as a full disk does. */
void os_start(int *argc, char ***argv);

/* Says why the program is ending: on standard error, or in a box where nobody would see that. */
void os_show_error(const char *text);

/* From now on a terminal that closes, and the first Ctrl+\, act as SIGTERM. A closed pipe makes a
 * write fail instead of killing the program. */
void os_route_to_sigterm(void);

/* Also makes SIGTERM and the first Ctrl+C only set a flag, and interrupt os_read_input(). */
void os_defer_stop(void);
bool os_stop_is_asked(void);

/* Files */

typedef struct Path {
    char text[4096];
} Path;

typedef enum Folder { FOLDER_CONFIG, FOLDER_DATA } Folder;

/* The path of `name` in one of the game's own folders, or with "" of the folder itself. An empty
 * or relative XDG variable counts as unset. Nothing is created. */
bool os_path(Folder folder, const char *name, Path *path, Message *why);

/* A path that someone has written in a file of that folder: full, relative to it, or from ~/.
 * An empty one stays empty. */
Path os_path_as_written(Folder folder, const Path *written);

/* Creates the folder if it is missing. Call it before writing there. */
bool os_make_folder(Folder folder, Message *why);

/* False only if nothing is there: a file that cannot be read exists. */
bool os_exists(const char *path);

/* Changes whenever the file is saved or replaced. 0 while it is missing. */
uint64_t os_stamp(const char *path);

typedef struct Bytes {
    char *data; /* followed by a NUL that `size` leaves out; the caller frees it */
    size_t size;
} Bytes;

/* Reads a whole file or pipe. Refuses a folder, an empty pipe, and more than `max_size` bytes. */
bool os_read(const char *path, size_t max_size, Bytes *bytes, Message *why);

/* A file's first and last bytes. They overlap in a short file. */
typedef struct FileEnds {
    char head[1024], tail[128];
    int head_size, tail_size;
} FileEnds;

bool os_read_ends(const char *path, FileEnds *ends, Message *why);

/* Replaces a file atomically and durably: whatever happens, it holds all of the old bytes or all
 * of the new. A symbolic link is followed, on Linux even to a file that is not there yet. Anything
 * but a plain file is refused. */
bool os_write(const char *path, const void *data, size_t size, Message *why);

/* Whether os_write() would be allowed to, short of a full disk. Nothing is changed. */
bool os_can_write(const char *path, Message *why);

/* Adds a short line and its ending in one piece, after ending any unfinished line. */
bool os_append_line(const char *path, const char *line, Message *why);

/* Removing a file that is not there succeeds. */
bool os_remove(const char *path, Message *why);
bool os_rename(const char *from, const char *to, Message *why);

typedef bool FileVisitor(void *context, const char *name, const char *path, Message *why);

/* Visits each file whose name fits, as with "saved-*". If a visit fails, so does this, after it has
 * visited the rest. A missing folder is an empty one. */
bool os_list(Folder folder, const char *pattern, FileVisitor *visit, void *context, Message *why);

/* Calls `visit` with each plain file and folder in any folder, in the order of their names, until
 * it returns false. */
bool os_list_entries(const char *path,
                     bool (*visit)(void *context, const char *name, bool is_folder), void *context,
                     Message *why);

/* Writes a new file, and makes the folders above it. One that is there already is left alone. */
bool os_create(const char *path, const void *data, size_t size, bool *created, Message *why);

/* The full path of a folder that exists. */
bool os_find_folder(const char *path, Path *full, Message *why);

/* Where the user keeps pictures. It may not exist yet. */
bool os_pictures_folder(Path *folder, Message *why);

/* Called with a file that has been saved for the user. A browser downloads it, and leaves only its
 * name in `saved`. On a desktop the user has it already. */
void os_hand_over(Path *saved);

/* Work off the main thread, so that waiting for the disk never holds up a frame. */

/* A job frees its own data. */
typedef bool Job(void *data, Message *why);

/* Runs a job now, while no other process runs one for that folder, which is created if missing.
 * If the folder cannot be locked, the job is not run. */
bool os_with_lock(Folder folder, Job *job, void *data, Message *why);

/* Runs jobs one at a time, in the order given. It starts zeroed, and has no thread while idle. */
typedef struct Worker {
    struct Task *last;
} Worker;

void os_work(Worker *worker, Job *job, void *data);

/* The same for a job that `step` prepares, which returns false once nothing is left; it may be
 * NULL. Where there are no threads, nothing is done before os_work_step() or a wait asks for it. */
typedef bool JobStep(void *data);
void os_work_in_steps(Worker *worker, JobStep *step, Job *job, void *data);

/* Takes one step or runs one job, in place of a thread. Returns false if none was waiting. */
bool os_work_step(Worker *worker);

bool os_work_is_busy(const Worker *worker);

/* Waits for every job. A failure is kept for os_work_wait() or os_work_poll() to report. */
void os_work_settle(Worker *worker);

/* Waits for every job, and returns false, once, if any has failed. */
bool os_work_wait(Worker *worker, Message *why);

/* The same without waiting: a failure is reported once the worker is no longer busy. */
bool os_work_poll(Worker *worker, Message *why);
