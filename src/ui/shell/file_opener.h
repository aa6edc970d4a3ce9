#pragma once

#include "ui/pages/classroom/homework_desk.h"
#include "ui/shell/launch.h"

class QWidget;

namespace wordhall {

/// Takes the files that are opened, dropped or named on the command line to the right screen.
class FileOpener : public QObject {
    Q_OBJECT

public:
    FileOpener(Storage& storage, QWidget* window, std::function<bool()> mayLeavePage);

    /// Ends a test, and takes the teacher's PIN, where that is needed and the user agrees.
    bool mayOpenFiles();

    /// Takes homework and results files, which open alike on every screen. False for any others.
    bool takeHomework(const QStringList& paths) { return m_homework.take(paths); }

    /// Shows a word file's preview, for use where `current` is. An empty path asks for a file.
    void preview(const QString& path, const Launch& current);
    /// Opens a word file as a pack, with no preview if it reads cleanly.
    void openPack(const QString& path);
    /// Uses a word file on the screen that `launch` names, with no preview unless it needs one.
    void play(Launch launch, const QString& path);

signals:
    void navigate(const wordhall::Launch& launch);
    void notice(const QString& message);
    /// Whatever is being edited must be stored now.
    void aboutToStore();

private:
    void importPack(const QString& path, const WordList& list,
                    const QString& destination = screen::packs);
    void report(const WordList& list);

    Storage& m_storage;
    QWidget* m_window;
    std::function<bool()> m_mayLeavePage;
    HomeworkDesk m_homework;
};

} // namespace wordhall
