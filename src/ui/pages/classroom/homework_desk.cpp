#include "ui/pages/classroom/homework_desk.h"

#include "core/limits.h"
#include "learning/classroom/results_file.h"
#include "session/pupil_work.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/pages/classroom/name_dialog.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace wordhall {
namespace {

std::optional<WordPack> homeworkIn(const QString& path)
{
    const Result<QByteArray> bytes =
        QFileInfo(path).isFile() ? readFileBytes(path, 4 * limits::mebibyte) : QByteArray();
    if (!bytes || !bytes->contains("wordhall-pack"))
        return std::nullopt;
    const Result<WordPack> pack = parsePackFile(*bytes, path);
    return pack && isHomework(pack->id) ? std::optional(*pack) : std::nullopt;
}

QStringList withFoldersOpened(const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        for (const QFileInfo& file :
             QDir(path).entryInfoList({"*." + resultsFileSuffix.toString()}))
            files.append(file.filePath());
    }
    return files;
}

} // namespace

bool HomeworkDesk::take(const QStringList& paths)
{
    const QStringList files = withFoldersOpened(paths);
    if (std::any_of(files.begin(), files.end(), looksLikeResultsFile)) {
        collect(files);
        return true;
    }
    const std::optional<WordPack> homework = homeworkIn(paths.value(0));
    if (homework)
        askWhoseHomework(*homework);
    return homework.has_value();
}

void HomeworkDesk::collect(const QStringList& paths)
{
    if (!paths.isEmpty())
        askWhoseResults(std::make_shared<ResultsInbox>(m_storage, paths));
}

void HomeworkDesk::askWhoseHomework(const WordPack& homework)
{
    QList<Profile> named = m_storage.players().all();
    named.removeIf([](const Profile& player) { return player.name.isEmpty(); });
    auto* dialog =
        new NameDialog(tr("Whose homework is “%1”? Use the name that your teacher knows.")
                           .arg(homework.title.left(80)),
                       labelled(named), {}, tr("Cancel"), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, homework] {
        PlayerStore& players = m_storage.players();
        const Pupil& answer = dialog->answer();
        const std::optional<Profile> known = players.find(answer.id);
        const Profile player = known ? *known : players.add({answer.name}).first();
        players.choose(player);
        players.set(player, player_setting::thisWeek, m_storage.packs().save(homework));
        emit navigate({});
    });
    dialog->open();
}

void HomeworkDesk::askWhoseResults(const std::shared_ptr<ResultsInbox>& inbox)
{
    const ResultsInbox::Letter* letter = inbox->question();
    if (!letter) {
        if (const auto set = m_storage.classes().assignment(inbox->lastAssignment()))
            emit navigate({screen::report, {.source = sourceOf(*set)}});
        emit notice(inbox->summary());
        return;
    }
    const QString name = Profile::cleanName(letter->results.sender.name);
    auto* dialog = new NameDialog(tr("The file %1 comes from “%2”. Which pupil is that?")
                                      .arg(QFileInfo(letter->path).fileName(), name),
                                  inbox->candidates(), name, tr("Skip this file"), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, [this, dialog, inbox](int result) {
        if (result == QDialog::Accepted)
            inbox->answer(dialog->answer());
        else
            inbox->skip();
        askWhoseResults(inbox);
    });
    dialog->open();
}

} // namespace wordhall
