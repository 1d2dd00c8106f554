/* The parameters that concern a posted picture. */
#pragma once

#include "engine/options/report_options.h"
#include "read/reading.h"

/* Copies the parameters that are pixels. They are taken once the body proves to be a picture. */
bool picture_options_peek(Job *job, ReadOptions *options);

/* Whether they ask for an overlay with nothing on it, for which no maze need be found. */
bool picture_options_want_bare(const Params *params, const Writer *writer);

/* As report_options_take, for a posted maze. An overlay or a photograph takes fewer options. */
bool picture_options_take_report(Job *job, const Writer *writer, const Provenance *input,
                                 ReportOptions *options);
