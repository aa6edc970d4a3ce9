#include "ui/files/backup_dialogs.h"

#include "storage/backup.h"
#include "ui/files/file_dialogs.h"

#include <QMessageBox>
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
    const QString name = "wordhall-backup-" + QDate::currentDate().toString(Qt::ISODate) + ".json";
    return askWhereToSave(parent, name, backupFilter());
}

} // namespace

QString backUpWithDialog(QWidget* parent, Storage& storage)
{
    const QString path = askWhereToBackUp(parent);
    if (path.isEmpty())
        return {};
    const std::optional<Problem> problem = writeBackup(storage, path);
    return problem ? problem->message() : savedMessage(path);
}

QString restoreWithDialog(QWidget* parent, Storage& storage)
{
    const QString path = askForFile(parent, backupFilter());
    if (path.isEmpty())
        return {};
    const std::optional<Problem> problem = restoreBackup(storage, path);
    return problem ? problem->message()
                   : BackupDialogs::tr("The backup has been merged with what was here.");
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
