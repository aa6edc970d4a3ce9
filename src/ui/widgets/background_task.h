#pragma once

#include <functional>
#include <optional>

class QWidget;

namespace wordhall {

/// Reports progress from 0 to 100, and learns whether to go on.
using ProgressReport = std::function<bool(int percent)>;

/// Runs `work` on another thread while the window keeps painting, and waits for it. If it takes a
/// while, a progress dialog offers Cancel. False if it was cancelled or ran out of memory.
bool runWithProgress(QWidget* parent, const std::function<void(const ProgressReport&)>& work);

/// The same for work with a result.
template <typename Work>
auto resultOf(QWidget* parent, Work work)
{
    std::optional<decltype(work(ProgressReport()))> result;
    if (!runWithProgress(parent, [&](const ProgressReport& report) { result = work(report); }))
        result.reset();
    return result;
}

} // namespace wordhall
