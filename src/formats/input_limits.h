#pragma once

// Programs written against release 1.0 include the limits from here.
#include "core/limits.h"
