/*
 * What lies behind mazed.h's mazed_result: one request, and the latest part of its answer.
 *
 * mazed_next is the one way into the engine. A host program and the command line get their result
 * from mazed_prepare. The service keeps one inside each of its calls, which spares an allocation,
 * and also sets the members that mazed.h does not offer.
 */
#pragma once

#include "engine/commands/commands.h"
#include "mazed.h"
#include "write/data/problem.h"

/* For when there is no memory to print another. */
#define NO_MEMORY_PROBLEM                                                                          \
    "{\"status\":503,\"title\":\"Service Unavailable\",\"code\":\"out_of_memory\","                \
    "\"detail\":\"There is no memory to spare just now. Try again shortly.\"}\n"

/* A front end's words for a remedy, or NULL. */
typedef const char *Advisor(Remedy remedy);

/* What a request is, and how it is to be run. */
typedef struct {
    const Command *command;
    Text query;
    Text body, queries; /* the data of each is NULL if there is none */
    Limits limits;
    Budget *budget;
    Cores *cores; /* may be NULL */
    Advisor *advisor;
    bool quick;   /* see Task */
    Pacer *pacer; /* may be NULL */
    /* May be NULL. Sees the job once it has its parameters. If it returns false, the job is not
     * run: the answer is then empty, or the task's error. */
    bool (*wants_job)(mazed_result *result, const Job *job);
    void (*on_progress)(const Progress *progress); /* may be NULL */
} RunOptions;

/* The latest part of the answer. */
typedef struct {
    int status;
    const char *media_type;
    Text data;
    bool is_last;
    const char *notices; /* as JSON; NULL until mazed_notices is asked */
} Part;

struct mazed_result {
    RunOptions options;
    Part part;
    Progress progress;
    atomic_bool cancelled;

    /* These are large, and result_begin clears only what it must. */
    Job job;      /* of the latest part, if its status is 200 */
    Task task;    /* that part's memory and warnings, or its error */
    Task lasting; /* for what a batch keeps between its parts */
    char problem[PROBLEM_BYTES];
};

/* Leaves it with no command and no query, and with the library's own advice. */
void result_begin(mazed_result *result, Budget *budget, Limits limits);
void result_end(mazed_result *result);

/* Frees the latest part, and gives the task a new deadline. mazed_next begins with this. */
Task *result_renew_task(mazed_result *result);

/* Frees the latest part, and makes this error's problem the last one. Cannot fail. */
void result_fail(mazed_result *result, const Error *error);

/* The advice that holds for anyone who writes a query, with or without HTTP. */
const char *advice_for_queries(Remedy remedy);
