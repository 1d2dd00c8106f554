#include "base/error.h"

#include "base/text.h"

#include <stdio.h>

void message_set(Message *message, Facts facts, const char *format, va_list arguments)
{
    *message = (Message){.reason = facts.reason,
                         .count = facts.count,
                         .limit = facts.limit,
                         .line = facts.line,
                         .column = facts.column,
                         .section = facts.section,
                         .point = facts.point,
                         .pixel = facts.pixel};
    text_printable(text_of(facts.parameter), message->parameter, sizeof message->parameter);
    text_printable(text_of(facts.value), message->value, sizeof message->value);
    text_printable(text_of(facts.expected), message->expected, sizeof message->expected);
    text_printable(text_of(facts.puzzles), message->puzzles, sizeof message->puzzles);
    text_printable(text_of(facts.context), message->detail, sizeof message->detail / 2);
    size_t used = message->cause_offset = strlen(message->detail);
    vsnprintf(message->detail + used, sizeof message->detail - used, format, arguments);
}

Facts message_facts(const Message *message)
{
    return (Facts){.reason = message->reason,
                   .parameter = message->parameter,
                   .value = message->value,
                   .expected = message->expected,
                   .puzzles = message->puzzles,
                   .count = message->count,
                   .limit = message->limit,
                   .line = message->line,
                   .column = message->column,
                   .point = message->point,
                   .pixel = message->pixel,
                   .section = message->section};
}
