/* All that the WebAssembly asks of JavaScript. engine.js provides it. */
#pragma once

#ifdef __wasm__
#define IMPORT(module, name) __attribute__((import_module(module), import_name(name)))
#else
#define IMPORT(module, name) /* for clang-tidy */
#endif

/* These copy the parts of the request that is being run. */
IMPORT("host", "copyHead") void host_copy_head(char *to);
IMPORT("host", "copyBody") void host_copy_body(char *to);

IMPORT("host", "now") double host_milliseconds(void);
IMPORT("host", "number") double host_number(const char *text); /* NaN if it is none */
IMPORT("host", "remainder") double host_remainder(double x, double y);

IMPORT("Math", "random") double host_random(void);
IMPORT("Math", "sin") double host_sin(double x);
IMPORT("Math", "cos") double host_cos(double x);
IMPORT("Math", "atan2") double host_atan2(double y, double x);
IMPORT("Math", "log") double host_log(double x);
