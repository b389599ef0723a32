// The floor tool's commands. Each returns the exit status.
#pragma once

#include "gen/floor_spec.h"

enum { EXIT_FAULT = 1, EXIT_USAGE = 2 };

typedef enum { OVERLAY_NONE, OVERLAY_PATH, OVERLAY_HEAT, OVERLAY_CHUNKS, OVERLAY_REACH } Overlay;

typedef struct {
    uint32_t seed;
    RunMode mode;
    int floor, first_floor, count;
    Overlay overlay;
    const char *png;
    int scale;
} Request;

int command_show(const Request *request);
int command_audit(const Request *request);
int command_route(const Request *request);
int command_play(const Request *request);
int command_deaths(const Request *request);
int command_catalog(const Request *request);
