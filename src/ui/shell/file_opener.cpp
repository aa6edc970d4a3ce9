#include "ui/shell/file_opener.h"

#include "formats/messages.h"
#include "storage/stores/word_file_store.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/pages/files/preview_dialog.h"
#include "ui/shell/page_info.h"
#include "ui/shell/teacher_gate.h"
#include "ui/widgets/background_task.h"
#include "words/language_guess.h"

#include <QFileInfo>

namespace wordhall {

FileOpener::FileOpener(Storage& storage, QWidget* window, std::function<bool()> mayLeavePage)
    : m_storage(storage), m_window(window), m_mayLeavePage(std::move(mayLeavePage)),
      m_homework(storage, window)
{
    connect(&m_homework, &HomeworkDesk::navigate, this, &FileOpener::navigate);
    connect(&m_homework, &HomeworkDesk::notice, this, &FileOpener::notice);
}

bool FileOpener::mayOpenFiles()
{
    // Any file may hold answers or marks.
    return m_mayLeavePage() && TeacherGate::admits(m_window);
}

void FileOpener::preview(const QString& path, const Launch& current)
{
    const QString chosen =
        path.isEmpty() ? askForWordFile(m_window, m_storage.preferences()) : path;
    if (chosen.isEmpty() || !mayOpenFiles() || takeHomework({chosen}))
        return;
    auto* dialog = new PreviewDialog(m_storage.preferences(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, chosen, current] {
        m_storage.preferences().addRecentFile(chosen);
        m_storage.store<WordFileStore>().rememberReading(dialog->source());
        if (dialog->use() == screen::packs)
            return importPack(chosen, dialog->list(),
                              current.screen == screen::classroom ? current.screen : screen::packs);
        // A daily puzzle has no choice of words, so a file opened there starts the classic game.
        const std::optional<ModeInfo> mode = findMode(current.request.mode);
        const bool keepsMode =
            dialog->use() == current.screen && mode && mode->kind != ModeInfo::Kind::Daily;
        emit navigate(
            {dialog->use(), {keepsMode ? mode->id : QString(), dialog->source(), dialog->list()}});
    });
    dialog->previewFile(m_storage.store<WordFileStore>().sourceAt(chosen), current.screen);
    dialog->open();
}

void FileOpener::importPack(const QString& path, const WordList& list, const QString& destination)
{
    emit aboutToStore();
    WordPack pack{{},
                  list.title.isEmpty() ? plainLine(QFileInfo(path).completeBaseName()) : list.title,
                  languageOfList(list),
                  asPackRows(list.entries)};
    if (list.layout == Layout::Pack) {
        // A pack arrives as its author typed it, unfinished rows and all.
        const Result<QByteArray> bytes = readFileBytes(path, QFileInfo(path).size());
        if (const auto typed = bytes ? parsePackFile(*bytes, path) : bytes.problem())
            pack.rows = typed->rows;
    }
    const WordSource source{WordSource::Kind::Pack, m_storage.packs().import(pack)};
    emit navigate({destination, {.source = source}});
}

void FileOpener::openPack(const QString& path)
{
    if (!mayOpenFiles() || takeHomework({path}))
        return;
    const auto read =
        [source = m_storage.store<WordFileStore>().sourceAt(path)](const ProgressReport& progress) {
            ReadOptions options = source.readOptions(progress);
            return readWordList(source.name, options);
        };
    computeInBackground(this, Waiting::WithProgress, read,
                        [this, path](const Result<WordList>& list) {
                            if (!list)
                                return emit notice(list.problem().message());
                            if (list->size() > PackLibrary::largestPack)
                                return preview(path, {pagesThatUseWords().first().id});
                            m_storage.preferences().addRecentFile(path);
                            importPack(path, *list);
                            report(*list);
                        });
}

void FileOpener::play(Launch launch, const QString& path)
{
    if (!mayOpenFiles())
        return;
    const WordSource source = m_storage.store<WordFileStore>().sourceAt(path);
    launch.request.source = source;
    if (!QFileInfo::exists(path))
        return emit navigate(launch);
    m_storage.preferences().addRecentFile(path);
    if (!gameOfMode(launch.screen).value_or(GameInfo()).ownWordFile)
        return emit navigate(launch);
    const auto read = [source](const ProgressReport& progress) {
        return readWordList(source.name, source.readOptions(progress), Parts::Required);
    };
    const auto take = [this, launch, path](const Result<WordList>& list) {
        // The preview explains the fault, or offers to put the list in the form that is needed.
        if (!list)
            return preview(path, launch);
        Launch withList = launch;
        withList.request.list = *list;
        emit navigate(withList);
        report(*list);
    };
    computeInBackground(this, Waiting::WithProgress, read, take);
}

void FileOpener::report(const WordList& list)
{
    if (const QStringList lines = readingReport(list); !lines.isEmpty())
        emit notice(lines.join(u'\n'));
}

} // namespace wordhall
