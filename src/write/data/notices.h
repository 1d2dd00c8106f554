/* Warnings as JSON: sentences for people, and codes with facts for programs. */
#pragma once

#include "base/json.h"

/* Adds `warnings` and `notices`, if the task has any. */
void notices_add(const Task *task, cJSON *document);

/* Fills in an empty object with one warning, and returns it. The warning must outlive it. */
cJSON *notice_fill(cJSON *notice, const Message *warning);

/* The members that a notice and a problem have in common: those of its facts that apply. */
void notice_add_facts(cJSON *object, const Message *message);
