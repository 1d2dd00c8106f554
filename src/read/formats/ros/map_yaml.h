/* The YAML file that ROS keeps beside a map's picture. */
#pragma once

#include "base/buffer.h"

enum { MAP_YAML_PARAMETERS = 6 };

typedef struct {
    const char *image; /* the picture's path, from the file's own folder */
    /* Its other keys are parameters of ours, under the same names. */
    struct {
        const char *name, *value;
    } parameters[MAP_YAML_PARAMETERS];
    size_t count;
} MapYaml;

/* A glance at its keys, which needs no parser. */
static inline bool map_yaml_is_likely(Text text)
{
    enum { LARGEST = 8192 };
    Text start = text_trim(text);
    return text.size <= LARGEST && text_contains(text, TEXT("resolution:")) &&
           text_contains(text, TEXT("image:")) && !memchr(text.data, '\0', text.size) &&
           start.data[0] != '<';
}

/* Fails if it is not sound YAML, or names no image. */
bool map_yaml_parse(Task *task, Text text, MapYaml *yaml);
