#include "cli/help.h"

#include "cli/server_options.h"
#include "engine/params/parameter_spelling.h"

#include <inttypes.h>
#include <stdio.h>

#define LAST_COLUMN 79
#define INDENT "      "

void help_print_overview(void)
{
    puts("Usage: mazed [serve] [OPTION]...\n"
         "   or: mazed COMMAND [NAME=VALUE]... [FILE] [-o FILE]\n"
         "Generates and solves mazes, as an HTTP service or as a command.\n\n"
         "Commands (see mazed COMMAND --help):");
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++)
        printf("  %-11s %s\n", command->name, command->summary);
    puts("\nOptions of the service:");
    server_options_print_help();
}

static void put_values(Buffer *out, const Param *param)
{
    static const char *const by_kind[] = {
        [KIND_NUMBER] = "N",
        [KIND_DECIMAL] = "N.N",
        [KIND_BOOLEAN] = "true|false",
        [KIND_CHOICES] = "|A,B",
        [KIND_TEXT] = "TEXT",
        [KIND_SEED] = "N|TEXT",
        [KIND_SIZE] = "N|WxH",
        [KIND_DIFFICULTY] = "0..100|easy|medium|hard",
        [KIND_PLACE] = "X,Y[,Z]|center|random|farthest",
        [KIND_POINTS] = "X,Y;X,Y...",
        [KIND_POSE] = "X,Y[,YAW]",
        [KIND_SPAN] = "A..B",
        [KIND_CHUNK] = "X,Y",
        [KIND_PIXEL] = "X,Y",
        [KIND_LENGTH] = "LENGTH",
        [KIND_PAPER] = "|WxHin|WxHmm",
        [KIND_COLOR] = "RRGGBB",
        [KIND_EMOJI] = "EMOJI",
    };
    for (size_t i = 0; param->choice && param->choice(i); i++)
        buffer_printf(out, "%s%s", i ? "|" : "", param->choice(i));
    if (param->kind == KIND_NUMBER && param->most != UINT64_MAX && !param->most_is_quota)
        buffer_printf(out, "%" PRIu64 "..%" PRIu64, param->least, param->most);
    else if (by_kind[param->kind])
        buffer_put(out, by_kind[param->kind]);
    if (param->takes_length)
        buffer_put(out, "|LENGTH");
}

static void print_wrapped(Text text)
{
    for (size_t column = 0; text.size;) {
        Text word = text_split(&text, ' ');
        if (column == 0 || column + 1 + word.size > LAST_COLUMN) {
            fputs("\n" INDENT, stdout);
            column = strlen(INDENT);
        } else {
            putchar(' ');
            column++;
        }
        column += fwrite(word.data, 1, word.size, stdout);
    }
    putchar('\n');
}

static void print_param(Task *task, const Command *command, const Param *param)
{
    Buffer values = {.task = task}, about = {.task = task};
    put_values(&values, param);
    printf("  %s=%s", param->name, buffer_string(&values));
    buffer_put(&about, param->summary);
    buffer_put(&about, param_variation(param, command->scope));
    if (param->alias)
        buffer_printf(&about, " Also called %s.", param->alias);
    if (param->fallback != NO_DEFAULT) {
        buffer_put(&about, " Default: ");
        param_put_value(&about, param, (Value){.number = param->fallback});
        buffer_put(&about, ".");
    }
    print_wrapped(buffer_text(&about));
}

void help_print_command(Task *task, const Command *command)
{
    printf("Usage: mazed %s [NAME=VALUE | --NAME VALUE]...%s [-o FILE]\n%s\n\n", command->name,
           command->body ? " [FILE]" : "", command->summary);
    if (command->body)
        printf("FILE holds %s. For standard input, name -%s.\n", command->body,
               command->needs_body ? " or no file" : "");
    if (command == &commands[COMMAND_SOLVE])
        puts("--queries FILE asks many questions of it: a .scen file, or a JSON list of starts\n"
             "and goals.");
    puts("-o FILE takes the output, and is replaced only on success.");
    if (command->format) {
        fputs("Its extension chooses the format:", stdout);
        for (size_t i = 0; command->format(i)->name; i++) {
            const char *extensions = command->format(i)->extensions;
            printf(" .%.*s", (int)strcspn(extensions, " "), extensions);
        }
        putchar('\n');
    }
    const char *heading = "\nParameters:\n";
    for (const Param *param = param_table(); param->name; param++) {
        if (!(param->scopes & command->scope))
            continue;
        fputs(heading, stdout);
        heading = "";
        print_param(task, command, param);
    }
}
