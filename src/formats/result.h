#pragma once

// Programs written against release 1.0 include Result and Problem from here.
#include "core/result.h"
