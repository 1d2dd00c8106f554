/*
 * Lines are taken off each end until one looks like a full row. Every line that is taken off has to
 * be explained: it is prose, or labels that count up, or numbers that give the size or could not
 * be tiles. Any other is a damaged row. It is put back, and so is refused with its place.
 */
#include "read/sheet/table/headings.h"

#include "read/sheet/table/fields.h"
#include "read/sheet/values.h"
#include "read/sheet/words.h"

#define MOST_HEADING_LINES 256

typedef enum { LINE_ROW, LINE_EMPTY, LINE_PROSE, LINE_NUMBERS } LineKind;

bool headings_is_empty(Text line, char separator)
{
    size_t size = 0;
    while (size < line.size && (is_blank(line.data[size]) || line.data[size] == separator ||
                                strchr(separator == '|' ? "-:" : "\"[]{}", line.data[size]) ||
                                (line.data[size] == ';' && size > 0 && line.data[size - 1] == '}')))
        size++;
    return size == line.size;
}

static LineKind kind_of(Text line, const TableForm *form)
{
    char separator = form->separator;
    if (headings_is_empty(line, separator) || (rows_is_rule(line) && line.size > form->columns))
        return LINE_EMPTY;
    Tally tally = fields_tally(line, separator), loose = tally;
    if (!separator || (separator != SEPARATOR_BLANKS && tally.count == 1))
        loose = fields_tally(line, SEPARATOR_BLANKS);
    bool is_full = tally.count == form->columns && (separator || loose.count == 1);
    if (loose.numbers == loose.filled)
        return is_full ? LINE_ROW : LINE_NUMBERS;
    if (!separator) {
        bool has_words = loose.words + loose.names > 0 && 2 * tally.numbers < tally.filled;
        return (is_full ? words_are_prose(line) : has_words) ? LINE_PROSE : LINE_ROW;
    }
    /* A row with a few bad values is no title, and has to be reported. */
    if (separator != SEPARATOR_BLANKS && tally.numbers > 0 &&
        (is_full || tally.numbers >= 2 * tally.words))
        return LINE_ROW;
    bool explains = text_contains(line, TEXT("=")) || text_contains(line, TEXT(": ")) ||
                    text_contains(line, TEXT(" - "));
    size_t words = tally.words + (form->greatest > 0 || !is_full || explains ? tally.names : 0);
    return words > 1 || (words == 1 && (!is_full || explains || 2 * tally.numbers <= tally.filled))
               ? LINE_PROSE
               : LINE_ROW;
}

/* Labels are numbers that rise in equal steps, or else words. */
typedef struct {
    size_t count, words;
    uint64_t first, last, step;
    bool is_broken, are_digits;
} Series;

static void series_add(Series *series, Text label)
{
    uint64_t number = 0;
    if (!fields_label_number(label, &number)) {
        series->is_broken |= !fields_has_word(label) || value_glyph_of_word(label) ||
                             value_parse(label, &(double){0});
        series->words++;
    } else if (series->count == series->words) {
        series->first = number;
        series->are_digits = is_digit(label.data[0]);
    } else {
        series->step = series->step ? series->step : number - series->last;
        series->is_broken |= number <= series->last || number - series->last != series->step;
    }
    series->last = number;
    series->count++;
}

/*
 * Values may count up too, so it takes more than that: an empty corner, or letters, or for tiles a
 * number that no tile has. Among costs, only a count from 0 is unlike values.
 */
static bool series_is_labels(Series series, bool has_corner, const Reading *reading)
{
    if (series.is_broken || series.count < 2 || (series.words && series.words < series.count))
        return false;
    bool counts_up = series.step == 1 && series.first <= 1;
    if (has_corner)
        return counts_up || series.words || series.count > 2;
    return counts_up &&
           (!series.are_digits || (series.last > 2 && (!reading->numbers || series.first == 0)));
}

static bool are_row_labels(const Rows *rows, const TableForm *form, bool has_corner)
{
    Series series = {0};
    for (size_t y = 0; y < rows->count && !series.is_broken && !rows_interrupted(rows, y); y++)
        if (!headings_is_empty(rows->at[y], form->separator))
            series_add(&series, fields_tally(rows_head(rows->at[y]), form->separator).first);
    return form->separator && (series_is_labels(series, has_corner, rows->reading) ||
                               (has_corner && series.count == 1));
}

/* `has_corner` says whether there is a column beside them, for the labels of the rows. */
static bool are_column_labels(const Rows *rows, const TableForm *form, bool *has_corner)
{
    Tally tally = fields_tally(rows->at[0], form->separator);
    Fields fields = fields_of(rows->at[0], form->separator);
    Series series = {0};
    uint64_t number = 0;
    bool is_named = tally.first.size > 1 && (!fields_label_number(tally.first, &number) ||
                                             !is_digit(tally.first.data[tally.first.size - 1]));
    Text field;
    for (size_t i = 0; i < tally.count && fields_next(&fields, &field); i++)
        if (i >= tally.blanks + (is_named && !tally.blanks))
            series_add(&series, field);
    *has_corner = tally.blanks > (form->separator == '|') || tally.count + 1 == form->columns ||
                  (is_named && !tally.blanks && !series.words);
    Rows below = {rows->reading, .at = rows->at + 1, .count = rows->count - 1};
    return form->separator && series.count + 2 >= form->columns &&
           series_is_labels(series, *has_corner, rows->reading) &&
           (!*has_corner || are_row_labels(&below, form, true));
}

/* Names such as north, east, south and west head a list of cells, not a grid. */
static bool check_heading(const Rows *rows, const TableForm *form)
{
    Text line = rows->at[0];
    Tally tally = fields_tally(line, form->separator);
    bool names_columns = form->separator && strchr(",;\t", form->separator) && form->columns >= 3 &&
                         tally.filled == form->columns && !text_contains(line, TEXT("="));
    if (!names_columns ||
        (rows->reading->numbers && !word_is_among(tally.first, "x y row col from id")))
        return true;
    return reading_fail(rows->reading, line.data, ERROR_AMBIGUOUS_BODY, "input",
                        "The columns have names of their own, so this looks like a list of records "
                        "rather than a grid. A table needs one line for each row of tiles.");
}

/* What the short lines of numbers at one end of the table hold. */
typedef struct {
    const Text *first, *last; /* NULL if there are none */
    bool gives_size, could_be_rows;
    const Text *wrong_size;
} ShortLines;

static bool is_near(double a, size_t b)
{
    return a + 1 >= (double)b && a <= (double)b + 1;
}

static ShortLines read_short_lines(const Text *lines, size_t count, const TableForm *form,
                                   size_t height)
{
    ShortLines read = {.could_be_rows = true};
    double before = -1, value = 0, width = (double)form->columns;
    for (const Text *line = lines; line < lines + count; line++) {
        if (kind_of(*line, form) != LINE_NUMBERS)
            continue;
        read.first = read.first ? read.first : line;
        read.last = line;
        char separator = form->separator;
        if (!separator || !memchr(line->data, separator, line->size))
            separator = SEPARATOR_BLANKS;
        Fields fields = fields_of(*line, separator);
        size_t index = 0, numbers = fields_tally(*line, separator).filled;
        for (Text field; fields_next(&fields, &field) && value_parse(field, &value);
             before = value) {
            read.gives_size |= (value == width && (before == (double)height ||
                                                   (numbers == 1 && form->columns == height))) ||
                               (before == width && value == (double)height);
            read.could_be_rows &= form->separator ? value <= MAX(form->greatest, 1)
                                                  : numbers == 1 && (field.size > 1 || value <= 1);
            if (numbers == 2 && index++ == 1 &&
                ((value == width && is_near(before, height)) ||
                 (before == width && is_near(value, height))))
                read.wrong_size = line;
        }
    }
    return read;
}

/* Takes lines off one end, until it meets a row. Returns how many. */
static size_t narrow(Rows *rows, const TableForm *form, bool from_top, bool *has_corner)
{
    size_t taken = 0;
    for (bool has_labels = false;
         rows->count > 1 && taken < MOST_HEADING_LINES && task_continue(rows->reading->task);
         taken++) {
        Text *line = &rows->at[from_top ? 0 : rows->count - 1];
        LineKind kind = kind_of(*line, form);
        bool is_corner = false;
        if (from_top && kind != LINE_EMPTY && !has_labels &&
            are_column_labels(rows, form, &is_corner)) {
            has_labels = true;
            *has_corner = is_corner;
            line->size = 0;
        } else if (kind == LINE_ROW ||
                   (kind == LINE_PROSE && from_top && !check_heading(rows, form))) {
            break;
        }
        rows->at += from_top;
        rows->count--;
    }
    return taken;
}

/* In a table of two columns, a size is as long as a row. */
static bool begins_with_size(const Rows *rows, const TableForm *form, size_t height)
{
    Tally top = fields_tally(rows_head(rows->at[0]), form->separator);
    return form->columns == 2 && top.numbers == 2 && height > LEAST_MAZE_ROWS &&
           top.greatest == (double)height - 1 && text_contains(rows->at[0], TEXT("2")) &&
           !rows->reading->numbers;
}

/* Short lines that give no size, and could be rows, are damaged rows. */
static bool put_back(Rows *rows, ShortLines header, ShortLines footer, const TableForm *form,
                     size_t height)
{
    Reading *reading = rows->reading;
    if (header.gives_size)
        return true;
    if (header.wrong_size && header.last == header.wrong_size && !footer.last)
        return reading_fail_with(reading, header.wrong_size->data,
                                 FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
                                 "This line seems to give the size, but the grid has %zu rows of "
                                 "%zu values. A row may be missing, or too many.",
                                 height, form->columns);
    /* If the stated size is off by a row, that row is among the short lines. */
    bool are_rows = header.wrong_size || reading->numbers;
    if (header.wrong_size)
        header.first = header.last > header.wrong_size ? header.last : NULL;
    if (header.first && (header.could_be_rows || are_rows)) {
        rows->count += (size_t)(rows->at - header.first);
        rows->at -= rows->at - header.first;
    }
    if (footer.last && (footer.could_be_rows || are_rows))
        rows->count = (size_t)(footer.last + 1 - rows->at);
    return true;
}

bool headings_strip(Rows *rows, const TableForm *form, bool *has_row_labels)
{
    bool has_corner = false;
    size_t below = narrow(rows, form, false, &has_corner);
    size_t above = narrow(rows, form, true, &has_corner);
    size_t height = 0;
    for (size_t y = 0; y < rows->count; y++)
        height += rows->at[y].size > 0;
    if (begins_with_size(rows, form, height)) {
        rows->at++;
        rows->count--;
    }
    Text *first = rows->at - above, *end = rows->at + rows->count + below;
    if (!put_back(rows, read_short_lines(first, above, form, height),
                  read_short_lines(end - below, below, form, height), form, height))
        return false;
    for (const Text *line = first; line < end; line++) {
        line += line == rows->at ? rows->count : 0;
        if (line < end && kind_of(*line, form) != LINE_EMPTY)
            rows_skip(rows->reading, *line, line > rows->at);
    }
    *has_row_labels = are_row_labels(rows, form, has_corner);
    return task_ok(rows->reading->task);
}
