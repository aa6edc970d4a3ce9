#pragma once

#include "session/results_inbox.h"
#include "ui/shell/launch.h"

#include <memory>

class QWidget;

namespace wordhall {

/// Receives homework at home and results at school, on whichever page they are opened or dropped.
class HomeworkDesk : public QObject {
    Q_OBJECT

public:
    HomeworkDesk(Storage& storage, QWidget* window) : m_storage(storage), m_window(window) {}

    /// False, with nothing done, if the files are neither homework nor results.
    bool take(const QStringList& paths);
    /// Treats every file as results, and names those that are not.
    void collect(const QStringList& paths);

signals:
    void navigate(const wordhall::Launch& launch);
    void notice(const QString& message);

private:
    void askWhoseHomework(const WordPack& homework);
    void askWhoseResults(const std::shared_ptr<ResultsInbox>& inbox);

    Storage& m_storage;
    QWidget* m_window;
};

} // namespace wordhall
