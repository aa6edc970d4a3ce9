// The main window's dealings with files: word lists that are opened or dropped, and backups.

#include "ui/window/main_window.h"

#include "formats/three_part_file.h"
#include "storage/backup.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/preview_dialog.h"
#include "ui/widgets/background_task.h"
#include "ui_main_window.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>

namespace wordhall {
namespace {

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

void MainWindow::fillRecentMenu()
{
    m_form->recentMenu->clear();
    for (const QString& path : m_storage.preferences().get(preference::recentFiles)) {
        m_form->recentMenu->addAction(withoutMnemonics(QFileInfo(path).fileName()), this,
                                      [this, path] { previewFile(path); });
    }
    m_form->recentMenu->setEnabled(!m_form->recentMenu->isEmpty());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // The file manager waits until this returns.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] {
        if (!m_page->takeFile(path))
            previewFile(path);
    });
}

void MainWindow::previewFile(const QString& path)
{
    const QString chosen = path.isEmpty() ? askForWordFile(this, m_storage.preferences()) : path;
    if (!chosen.isEmpty())
        usePreview(chosen, m_launch.screen);
}

void MainWindow::usePreview(const QString& path, Screen screen)
{
    auto* dialog = new PreviewDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!dialog->previewFile(path, screen)) {
        delete dialog;
        return;
    }
    connect(dialog, &QDialog::accepted, this, [this, dialog, path] {
        m_storage.preferences().addRecentFile(path);
        const Screen use = dialog->use();
        if (use == Screen::Packs)
            importPack(path, dialog->list());
        else
            go({use, use == m_launch.screen ? m_launch.game : QString(), dialog->source(),
                dialog->list()});
    });
    dialog->open();
}

void MainWindow::importPack(const QString& path, const WordList& list)
{
    if (m_page)
        m_page->finishEditing();
    WordPack pack{{},
                  list.title.isEmpty() ? QFileInfo(path).completeBaseName() : list.title,
                  list.language.isEmpty() ? QStringLiteral("en") : list.language,
                  list.entries};
    if (list.layout == Layout::Pack) {
        // A pack arrives as its author typed it, unfinished rows and all.
        const Result<QByteArray> bytes = readFileBytes(path, QFileInfo(path).size());
        if (const auto typed = bytes ? parsePackFile(*bytes, path) : bytes.problem())
            pack.rows = typed->rows;
    }
    go({Screen::Packs, {}, WordSource{WordSource::Kind::Pack, m_storage.packs().import(pack)}});
}

void MainWindow::openPack(const QString& path)
{
    const auto list = resultOf(this, [&path](const ProgressReport& report) {
        return readWordList(path, {.progress = report});
    });
    if (!list)
        return;
    if (!*list) {
        showNotice(list->problem().message());
    } else if ((*list)->entries.size() > PackLibrary::largestPack) {
        usePreview(path, Screen::Hangman);
    } else {
        m_storage.preferences().addRecentFile(path);
        importPack(path, **list);
        if (const QStringList report = readingReport(**list); !report.isEmpty())
            showNotice(report.join(u'\n'));
    }
}

void MainWindow::playFile(Launch launch, const QString& path)
{
    launch.source = WordSource::file(path);
    if (launch.screen == Screen::Guess && QFileInfo::exists(path)) {
        const auto list = resultOf(this, [&path](const ProgressReport& report) {
            return readThreePartFile(path, {.progress = report});
        });
        if (!list)
            return;
        // The preview explains the fault, or offers to split a list that has no parts.
        if (!*list)
            return usePreview(path, Screen::Guess);
        launch.list = **list;
    }
    if (!go(launch))
        return;
    m_storage.preferences().addRecentFile(path);
    if (const QStringList report = readingReport(launch.list.value_or(WordList()));
        !report.isEmpty())
        showNotice(report.join(u'\n'));
}

void MainWindow::backUp()
{
    m_page->finishEditing();
    const QString name = "wordhall-backup-" + QDate::currentDate().toString(Qt::ISODate) + ".json";
    const QString path = askWhereToSave(this, name, tr("Wordhall backups") + " (*.json)");
    if (path.isEmpty())
        return;
    const std::optional<Problem> problem = writeBackup(m_storage, path);
    showNotice(problem ? problem->message() : savedMessage(path));
}

void MainWindow::restore()
{
    m_page->finishEditing();
    const QString path = askForFile(this, tr("Wordhall backups") + " (*.json)");
    if (path.isEmpty())
        return;
    const std::optional<Problem> problem = restoreBackup(m_storage, path);
    if (!problem)
        go({Screen::Home});
    showNotice(problem ? problem->message() : tr("The backup has been merged with what was here."));
}

} // namespace wordhall
