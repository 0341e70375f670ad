#include "save_job.h"

#include <stdlib.h>

typedef struct SaveJob {
    SaveReplay *save;
    Replay replay;
} SaveJob;

static bool run_job(void *data, Message *why) {
    SaveJob *job = data;
    if (!job) return refuse(why, "there is not enough memory to save the run");
    bool good = job->save(&job->replay, why);
    replay_free(&job->replay);
    free(job);
    return good;
}

void save_job_start(Worker *worker, SaveReplay *save, const Replay *replay) {
    SaveJob *job = calloc(1, sizeof *job);
    Message why;
    if (job && replay_copy(&job->replay, replay, &why)) {
        job->save = save;
    } else if (job) {
        replay_free(&job->replay);
        free(job);
        job = NULL;
    }
    os_work(worker, run_job, job);
}
