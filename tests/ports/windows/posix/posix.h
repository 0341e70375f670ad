/* The little of POSIX that the tests use and MinGW lacks. It is put before each of their files. */
#pragma once

#include <direct.h>
#include <io.h>
#include <stdio.h>
#include <sys/stat.h>

int setenv(const char *name, const char *value, int overwrite);
char *mkdtemp(char *pattern);
char *stpcpy(char *to, const char *from);
int remove_file_or_folder(const char *path);

#define mkdir(path, mode) mkdir(path)
#define remove remove_file_or_folder
