#pragma once

#include "core/result.h"

#include <functional>
#include <new>

namespace wordhall {

/// Thrown by ReadProgress, and caught by guardedRead().
struct ReadCancelled {};

/// Tells the caller how far a read has come, and stops the read if the caller says so.
class ReadProgress {
public:
    ReadProgress() = default;
    ReadProgress(std::function<bool(int)> callback, QStringView text);

    /// The next pass over the text covers this range of percentages.
    void beginPass(int fromPercent, int toPercent);
    /// Cheap enough to call for every word. `position` points into the text.
    void reach(const QChar* position)
    {
        if (position - m_text.data() >= m_nextOffset)
            reportOffset(position - m_text.data());
    }
    void finish();

private:
    void reportOffset(qsizetype offset);
    void report(int percent);

    std::function<bool(int)> m_callback;
    QStringView m_text;
    qsizetype m_nextOffset = 0;
    int m_fromPercent = 0;
    int m_toPercent = 0;
    int m_percent = 0;
};

Problem tooLargeProblem(const QString& fileName, qint64 limit);
Problem outOfMemoryProblem(const QString& fileName);
Problem cancelledProblem(const QString& fileName);

/// Runs `read`, and turns a lack of memory or a cancellation into its problem.
template <typename Read>
auto guardedRead(const QString& fileName, Read read) -> decltype(read())
{
    try {
        return read();
    } catch (const std::bad_alloc&) {
        return outOfMemoryProblem(fileName);
    } catch (const ReadCancelled&) {
        return cancelledProblem(fileName);
    }
}

} // namespace wordhall
