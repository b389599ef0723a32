// Notices about a death that has not ended the run: its cause, what a ghost can do, and giving up.
#pragma once

#include "present/hud/notice_stack.h"

void deaths_post(NoticeStack *notices);
