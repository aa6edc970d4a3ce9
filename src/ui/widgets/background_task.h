#pragma once

#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>

#include "core/progress_report.h"

namespace wordhall {

using BackgroundWork = std::function<void(const ProgressReport&)>;

enum class Waiting {
    /// The user is waiting. Quick work ends before the call returns, and slow work gets a progress
    /// dialog with Cancel.
    WithProgress,
    /// The call returns at once, and nothing is shown.
    Unnoticed,
};

/// Not the global pool: Qt paints large areas with that, and would wait for our work to end.
QThreadPool& backgroundPool();

/// Runs `work` on another thread, and afterwards `then` on this one, unless the work was cancelled
/// or `owner` has gone. The work may outlive its caller, so it must own all that it uses.
void runInBackground(QObject* owner, Waiting waiting, const BackgroundWork& work,
                     const std::function<void()>& then);

/// The same for work with a result, which `then` is given.
template <typename Work, typename Then>
void computeInBackground(QObject* owner, Waiting waiting, Work work, Then then)
{
    const auto result = std::make_shared<std::optional<decltype(work(ProgressReport()))>>();
    runInBackground(
        owner, waiting,
        [result, work](const ProgressReport& report) { result->emplace(work(report)); },
        [result, then] { then(**result); });
}

/// Frees a large value on another thread, once the widgets that share it have let go.
template <typename Value>
void releaseInBackground(Value value)
{
    QTimer::singleShot(0, &backgroundPool(), [held = std::move(value)]() mutable {
        backgroundPool().start([last = std::move(held)] {});
    });
}

/// Whether any work has yet to hand over its result.
bool hasBackgroundWork();

} // namespace wordhall
