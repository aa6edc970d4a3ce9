#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace wordhall {

/// Runs writes one after another, in the order they were asked for.
class WriteQueue : public QObject {
public:
    enum class Pace { AtOnce, InBackground };
    /// Writes, and returns what is then to be done on the queue's own thread.
    using Job = std::function<std::function<void()>()>;

    explicit WriteQueue(Pace pace);

    void post(Job job);
    /// Returns when every job has run and reported.
    void finish();

private:
    Pace m_pace;
    int m_unreported = 0;
    QThreadPool m_writer;
};

} // namespace wordhall
