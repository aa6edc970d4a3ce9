#pragma once

#include "core/result.h"

#include <functional>
#include <new>
#include <utility>

namespace wordhall {

/// Thrown by ReadProgress, and caught by guardedRead().
struct ReadCancelled {};

/// Thrown from deep inside a file that cannot be read, and caught by guardedRead().
struct ReadRefused {
    QString cause;
    int line = 0;
};

/// Tells the caller how far a read has come, and stops the read if the caller says so.
class ReadProgress {
public:
    ReadProgress() = default;
    explicit ReadProgress(std::function<bool(int)> callback) : m_callback(std::move(callback)) {}

    /// The next pass covers this range of percentages.
    void beginPass(int fromPercent, int toPercent);
    void reachShare(qint64 done, qint64 total);
    void finish() { report(100); }

private:
    void report(int percent);

    std::function<bool(int)> m_callback;

    int m_fromPercent = 0;
    int m_toPercent = 0;
    int m_percent = 0;
};

Problem tooLargeProblem(const QString& fileName, qint64 limit);
Problem outOfMemoryProblem(const QString& fileName);
Problem cancelledProblem(const QString& fileName);

/// Runs `read`, and turns a refusal, a lack of memory or a cancellation into its problem.
template <typename Read>
auto guardedRead(const QString& fileName, Read read) -> decltype(read())
{
    try {
        return read();
    } catch (const std::bad_alloc&) {
        return outOfMemoryProblem(fileName);
    } catch (const ReadRefused& refusal) {
        return Problem{fileName, refusal.line, refusal.cause};
    } catch (const ReadCancelled&) {
        return cancelledProblem(fileName);
    }
}

} // namespace wordhall
