/*
 * The answer is chosen by its form alone, never by whether it solves the maze: a model that lists
 * several routes must not get the credit of its best.
 *
 * Thinking, up to </think>, is dropped. The rest is cut into *runs* of words that could be a route
 * (reply_runs.h). If something marks an answer, as "Answer:", <answer> and \boxed do, only what
 * follows the last mark counts, and a run that begins there is the answer. Otherwise it is the last
 * of the runs that look most like one.
 */
#include "read/formats/reply_reader.h"

#include "read/formats/reply_runs.h"

typedef enum { NO_ANSWER, MAY_BE_ANSWER, LOOKS_LIKE_ANSWER } Likeness;

/* Whether its sentence only considers the run, or turns it down. */
static bool is_hedged(const ReplyWords *reply, const MoveRun *run)
{
    enum { REACH = 6 };
    const RouteWord *words = reply->words;
    for (size_t i = run->first; i > 0 && run->first - i < REACH && !begins_sentence(&words[i]); i--)
        if (route_word_is(&words[i - 1], "try trying tried maybe if not could cannot can't"))
            return true;
    return !run->ends_sentence &&
           route_word_is(&words[run->end], "or but fails hits would doesn't");
}

static Likeness likeness_of(const ReplyWords *reply, const MoveRun *run)
{
    if (!run->moves)
        return run->points >= (run->is_set_off && run->ends_sentence ? 2U : 3U)
                   ? (run->is_set_off ? LOOKS_LIKE_ANSWER : MAY_BE_ANSWER)
                   : NO_ANSWER;
    /* "Up, down, left, right" ends where it began, so it only lists the possible moves. */
    if ((run->moves == 4 && run->directions == 4) || is_hedged(reply, run))
        return NO_ANSWER;
    /* A lone "Right." may mean "correct". */
    if (run->moves == 1)
        return run->ends_line && reply->words[run->first].after & (AFTER_LINE | AFTER_COLON)
                   ? MAY_BE_ANSWER
                   : NO_ANSWER;
    if ((run->is_set_off && run->ends_sentence) || (run->is_in_symbols && run->moves >= 3))
        return LOOKS_LIKE_ANSWER;
    bool is_word = run->has_small_letters || (run->is_in_symbols && !run->ends_sentence);
    return !is_word && (run->is_in_symbols || run->has_commas || run->moves >= 3) ? MAY_BE_ANSWER
                                                                                  : NO_ANSWER;
}

static bool find_likeliest(const ReplyWords *reply, size_t from, MoveRun *answer)
{
    Likeness best = NO_ANSWER;
    for (MoveRun run = {.end = from}; reply_next_run(reply, run.end, false, &run);) {
        Likeness likeness = likeness_of(reply, &run);
        if (likeness && likeness >= best) {
            best = likeness;
            *answer = run;
        }
    }
    return best != NO_ANSWER;
}

static bool follows(const ReplyWords *reply, const RouteWord *word, Text sign)
{
    return (size_t)(word->text.data - reply->text.data) >= sign.size &&
           memcmp(word->text.data - sign.size, sign.data, sign.size) == 0;
}

/* Whether a run begins at the word, and is more than a word of the sentence that goes on. */
static bool run_begins_at(const ReplyWords *reply, size_t at, MoveRun *run)
{
    return reply_next_run(reply, at, true, run) && run->began_at == at &&
           (run->moves + run->points > 1 || (run->moves + run->points && run->ends_sentence));
}

/* The word after the last mark, or 0 if there is none. A closing tag ends the reply. */
static size_t find_mark(ReplyWords *reply)
{
    MoveRun run;
    for (size_t i = reply->count; i-- > 0 && !task_interrupted(reply->task, i);) {
        const RouteWord *word = &reply->words[i], *next = i + 1 < reply->count ? word + 1 : NULL;
        bool is_final = i > 0 && route_word_is(word, "route path solution moves") &&
                        route_word_is(word - 1, "final");
        if (!route_word_is(word, "answer boxed") && !is_final)
            continue;
        if (follows(reply, word, TEXT("</"))) {
            reply->count = i;
            continue;
        }
        bool begins_line = word->after & AFTER_LINE ||
                           (route_word_is(word - 1, "final") && word[-1].after & AFTER_LINE);
        Text after =
            text_from(reply->text, (size_t)(word->text.data - reply->text.data) + word->text.size);
        if (follows(reply, word, TEXT("<")) || follows(reply, word, TEXT("\\")) ||
            text_starts_with(after, TEXT(":")) ||
            (next && next->after & (AFTER_COLON | AFTER_EQUALS | (begins_line ? AFTER_LINE : 0))))
            return i + 1;
        /* But not "the answer is right". */
        if (next && route_word_is(next, "is") && run_begins_at(reply, i + 2, &run) &&
            (run.moves != 1 || run.is_in_symbols || !route_word_is(word + 2, "right")))
            return i + 2;
    }
    return 0;
}

/* In "Answer: R D X R" the route has a word that is no move. It does not just end there. */
static bool is_interrupted(const ReplyWords *reply, const MoveRun *run)
{
    const RouteWord *next = &reply->words[run->end];
    return !run->ends_sentence && run->end + 1 < reply->count && !begins_sentence(next + 1) &&
           route_word_names_moves(next + 1);
}

static bool mark_unanswered(Text reply, Walk *walk)
{
    walk->unreadable = text_trim(text_after_last(text_trim(reply), TEXT("\n")));
    return true;
}

bool reply_read(const Maze *maze, Text reply, Walk *walk)
{
    reply = text_after_last(reply, TEXT("</think>"));
    if (text_contains(reply, TEXT("<think>")))
        return mark_unanswered(reply, walk);
    Text tokens = text_after_last(reply, TEXT("<PATH_START>"));
    if (tokens.size < reply.size)
        return route_read_tokens(maze, tokens, walk);

    ReplyWords words;
    MoveRun run = {0};
    if (!reply_words_split(walk->points.task, &maze->grid, reply, &words))
        return false;
    size_t marked = find_mark(&words);
    if (marked && marked == words.count && maze_is_goal(maze, maze->start))
        return route_read(maze, TEXT(""), walk);
    if (marked && run_begins_at(&words, marked, &run))
        run.end += is_interrupted(&words, &run);
    else if (!find_likeliest(&words, marked, &run))
        return task_ok(words.task) && mark_unanswered(reply, walk);
    return route_read_words(maze, words.words + run.first, run.end - run.first, true, walk);
}
