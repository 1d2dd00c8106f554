/* The body that describes a book: settings for all of it, and sections with their own. */
#pragma once

#include "read/reading.h"

#define MAX_SECTIONS 1000
#define MAX_FRONT_PAGES 20

/* A member, with its value as a parameter would spell it. A list becomes its entries and commas. */
typedef struct {
    Text name, value;
    Text in_digits;   /* the same, but with whole numbers such as 2.0 as 2 */
    Reading *reading; /* with `where`, for reading_fail */
    const char *where;
} PlanMember;

typedef struct {
    const PlanMember *members; /* without "sections" and "front", and without those that are null */
    size_t count;
} PlanObject;

typedef struct {
    PlanObject top;
    const PlanObject *sections; /* at least one; it is empty if the body lists none */
    size_t section_count;
    const PlanObject *front;
    size_t front_count;
} BookPlan;

/* Knows nothing of what the members mean. They point into the body, or belong to the task. */
bool plan_read(Task *task, Text body, const ReadOptions *options, BookPlan *plan);

/* The bytes of a data: URL in base64. Any other text stands for itself. */
bool plan_decode_file(Task *task, Text value, Text *bytes);
