/* The parameters that concern a posted picture. */
#pragma once

#include "engine/options/report_options.h"
#include "read/reading.h"

/* Notes start_pixel and goal_pixel, which count as taken only once the body is a picture. */
bool picture_options_peek(Job *job, ReadOptions *options);

/* Takes the options of the report, which for an overlay or a photograph are few. */
bool picture_options_take_report(Job *job, const Writer *writer, const Provenance *input,
                                 ReportOptions *options);
