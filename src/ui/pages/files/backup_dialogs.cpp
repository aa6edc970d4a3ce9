#include "ui/pages/files/backup_dialogs.h"

#include "core/wall_clock.h"
#include "session/classroom.h"
#include "storage/backup/backup.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/questions.h"

#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace wordhall {
namespace {

struct BackupDialogs {
    Q_DECLARE_TR_FUNCTIONS(BackupDialogs)
};

QString backupFilter()
{
    return BackupDialogs::tr("Wordhall backups") + " (*.json)";
}

QString askWhereToBackUp(QWidget* parent)
{
    const QString name = "wordhall-backup-" + wall_clock::today().toString(Qt::ISODate) + ".json";
    return askWhereToSave(parent, name, backupFilter());
}

void offerToMerge(QWidget* parent, Storage& storage,
                  const QList<std::pair<Profile, Profile>>& pairs)
{
    QStringList questions;
    for (const auto& [arrival, known] : pairs) {
        questions.append(BackupDialogs::tr("Is %1 from the backup the %2 who was here already? "
                                           "Making one of them cannot be undone.")
                             .arg(nameWithClass(storage, arrival), nameWithClass(storage, known)));
    }
    const QList<bool> answers = askWhetherTheSame(parent, questions).value_or(QList<bool>());
    QStringList joined;
    for (qsizetype at = 0; at < answers.size(); ++at) {
        const auto& [arrival, known] = pairs.at(at);
        // One yes for all must not make one child of the two Sams on either side.
        if (answers.at(at) && !joined.contains(arrival.id) && !joined.contains(known.id)) {
            storage.players().mergePlayers(arrival.id, known.id);
            joined << arrival.id << known.id;
        }
    }
}

} // namespace

void backUpWithDialog(QWidget* parent, Storage& storage,
                      const std::function<void(const QString&)>& tell)
{
    const QString path = askWhereToBackUp(parent);
    if (path.isEmpty())
        return;
    const Result<BackupJob> job = prepareBackup(storage, path);
    if (!job)
        return tell(job.problem().message());
    // It goes on if the page is left.
    computeInBackground(parent->window(), Waiting::WithProgress, *job,
                        [path, tell, page = QPointer(parent)](const Result<QStringList>& notices) {
                            if (page)
                                tell(notices
                                         ? (QStringList{savedMessage(path)} + *notices).join(u'\n')
                                         : notices.problem().message());
                        });
}

void restoreWithDialog(QWidget* parent, Storage& storage,
                       const std::function<void(const QString&)>& tell)
{
    const QString path = askForFile(parent, backupFilter());
    if (path.isEmpty())
        return;
    const auto finish = [&storage, tell, before = storage.players().all(),
                         window = QPointer(parent->window()),
                         page = QPointer(parent)](const Result<QStringList>& notices) {
        if (!window)
            return;
        storage.noticeOtherWriter();
        offerToMerge(window, storage, newNamesakes(storage, before));
        const QStringList merged{
            BackupDialogs::tr("The backup has been merged with what was here.")};
        const QString outcome =
            notices ? (merged + *notices).join(u'\n') : notices.problem().message();
        if (page)
            tell(outcome);
        else
            storage.tell(outcome);
    };
    // Even one that is cancelled may have brought in players and settings.
    const auto work = [job = prepareRestore(storage, path), finish,
                       pool = &backgroundPool()](const ProgressReport& report) {
        QMetaObject::invokeMethod(pool, [finish, notices = job(report)] { finish(notices); });
    };
    runInBackground(parent->window(), Waiting::WithProgress, work, [] {});
}

bool mayQuit(QWidget* parent, Storage& storage)
{
    // Changes that only wait for another writer are written once the window has gone.
    if (storage.flush() || storage.unsavedReason().isEmpty())
        return true;
    QString reason = storage.unsavedReason();
    for (;;) {
        QMessageBox question(QMessageBox::NoIcon, QStringLiteral("Wordhall"), {},
                             QMessageBox::Cancel, parent);
        question.setTextFormat(Qt::PlainText);
        question.setText(
            BackupDialogs::tr("Your latest changes are not saved. You can save everything as a "
                              "backup somewhere else, and restore it later.") +
            "\n\n" + reason);
        QPushButton* rescue =
            question.addButton(BackupDialogs::tr("Save somewhere else…"), QMessageBox::AcceptRole);
        rescue->setObjectName("rescueButton");
        QPushButton* discard =
            question.addButton(BackupDialogs::tr("Quit anyway"), QMessageBox::DestructiveRole);
        question.setDefaultButton(rescue);
        question.exec();
        if (question.clickedButton() != rescue)
            return question.clickedButton() == discard;
        if (const QString path = askWhereToBackUp(parent); !path.isEmpty()) {
            const auto problem = writeBackup(storage, path, BackupScope::WhatCanBeRead);
            if (!problem)
                return true;
            reason = problem->message();
        }
    }
}

} // namespace wordhall
