#pragma once

#include "transform/finish.h"

/* Runs every pass, in order. One that the finish does not ask for does nothing. */
bool passes_run(const Finishing *finishing);
