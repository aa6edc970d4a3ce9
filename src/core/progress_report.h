#pragma once

#include <functional>

namespace wordhall {

/// Is told now and then how far some work has come, from 0 to 100, and says whether to go on.
using ProgressReport = std::function<bool(int percent)>;

} // namespace wordhall
