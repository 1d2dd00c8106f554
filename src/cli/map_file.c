#include "cli/map_file.h"

#include "read/formats/ros/map_yaml.h"

#include <stdlib.h>

/* As nav2 finds it. */
static const char *picture_path(Task *task, const char *file, const char *image)
{
    const char *slash = strrchr(file, '/'), *home = getenv("HOME");
    if (home && text_starts_with(text_of(image), TEXT("~/")))
        return task_format(task, "%s%s", home, image + 1);
    int folder = slash && image[0] != '/' ? (int)(slash - file) + 1 : 0;
    return task_format(task, "%.*s%s", folder, file, image);
}

const char *map_file_take(Task *task, const char *file, Text yaml, Arguments *arguments)
{
    MapYaml map;
    if (!map_yaml_parse(task, yaml, &map))
        return NULL;
    for (size_t i = 0; i < map.count; i++) {
        Text name = text_of(map.parameters[i].name);
        if (!params_given(&arguments->params, params_lookup(&arguments->params, name)->id) &&
            !arguments_add(arguments, name, text_of(map.parameters[i].value)))
            return NULL;
    }
    return picture_path(task, file, map.image);
}
