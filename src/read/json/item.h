/* What one element of a grid says of its cell or tile, when it is an object or a list. */
#pragma once

#include "read/formats/cells/sides.h"
#include "read/json/scan.h"

typedef struct {
    const char *where;
    Point place;
    unsigned axes; /* how many of its two coordinates it gives */

    /* A cell. The bits run clockwise from the north, or follow a list's order. */
    uint8_t sides, named_sides;
    bool has_sides;
    SidesMeaning meaning;

    /* A tile. Each is empty unless it is given. */
    Text value, flag, cost; /* the flag is a word such as wall */

    bool is_end[END_COUNT];
} Item;

/* What a member's name stands for. Every item has the same few names, so each is judged once. */
typedef struct {
    Text name;
    uint8_t kind, side, role;
    SidesMeaning meaning;
} ItemName;

typedef struct {
    Reading *reading;
    ItemName names[32];
    size_t count;
} ItemReader;

Item item_read(ItemReader *reader, Text element);

/* The list or the string in a row such as {"y": 0, "cells": […]}; else the row itself. */
Text item_row_content(Text row);
