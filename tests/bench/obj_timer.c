// Times one OBJ file, for obj_bench.mjs, and prints the results as JSON.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "formats/obj_mesh.h"
#include "support/timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  Bytes *file;
  bool whole;
  int triangles;
  Error error;
} Job;

static void load(void *context) {
  Job *job = context;
  Obj obj;
  if (obj_parse(job->file, &obj, &job->error) && job->whole) {
    Mesh *mesh = obj_to_mesh(&obj, nullptr, nullptr, &job->error);
    job->triangles = mesh ? mesh->shape.indices / 3 : 0;
    free(mesh);
  }
  obj_release(&obj);
}

static Bytes *read_whole(const char *path, Error *error) {
  struct stat status;
  FILE *stream = stat(path, &status) == 0 ? fopen(path, "rb") : nullptr;
  if (!stream) return nullptr;
  Bytes *file = bytes_create(nullptr, (uint64_t)status.st_size, error);
  const bool read = file && fread(file->data, bytes_count(file), 1, stream) == 1;
  fclose(stream);
  if (!read) free(file);
  return read ? file : nullptr;
}

int main(int count, char **arguments) {
  Job job = {.whole = true};
  if (count != 3 || !(job.file = read_whole(arguments[1], &job.error))) return 1;
  const int runs = (int)strtol(arguments[2], nullptr, 10);
  const double first = best_milliseconds(load, &job, 1);
  const double heap = (double)(uintptr_t)sbrk(0);
  const double whole = best_milliseconds(load, &job, runs);
  job.whole = false;
  const double parse = best_milliseconds(load, &job, runs);
  if (job.error.code) fprintf(stderr, "%s\n", job.error.message);
  printf("{\"first\":%f,\"whole\":%f,\"parse\":%f,\"heap\":%f,\"triangles\":%d}\n", first, whole,
         parse, heap, job.triangles);
  free(job.file);
  return job.error.code != ERROR_NONE;
}
