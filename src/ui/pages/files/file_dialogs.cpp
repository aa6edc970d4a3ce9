#include "ui/pages/files/file_dialogs.h"

#include "formats/importers/importers.h"
#include "storage/files/atomic_write.h"
#include "ui/shell/teacher_gate.h"
#include "ui/theme/theme.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTimer>
#include <QTreeView>

namespace wordhall {
namespace {

QString documentsFolder()
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo::exists(documents) ? documents : QDir::homePath();
}

QString withAllFiles(const QString& filter)
{
    return filter + ";;" + QCoreApplication::translate("FileDialogs", "All files") + " (*)";
}

QStringList chosenFiles(QFileDialog& dialog)
{
    // A file dialog can show, replace and delete any file, the marks among them.
    if (!TeacherGate::admitsOnce(dialog.parentWidget()))
        return {};
    dialog.resize(theme().px(760), theme().px(440));
    // Where Qt draws the dialog itself, a file's name needs the room more than its size and type.
    QTimer::singleShot(0, &dialog, [&dialog] {
        const auto* files = dialog.findChild<QTreeView*>("treeView");
        for (int column = 1; files && column < files->header()->count(); ++column)
            files->header()->hideSection(column);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

} // namespace

QString askForFile(QWidget* parent, const QString& filter, const QString& folder)
{
    QFileDialog dialog(parent, {}, folder.isEmpty() ? documentsFolder() : folder,
                       withAllFiles(filter));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFiles(dialog).value(0);
}

QStringList askForFiles(QWidget* parent, const QString& filter)
{
    QFileDialog dialog(parent, {}, documentsFolder(), withAllFiles(filter));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenFiles(dialog);
}

QString askForWordFile(QWidget* parent, const Preferences& preferences)
{
    const QString latest = preferences.get(preference::recentFiles).value(0);
    return askForFile(parent,
                      QCoreApplication::translate("FileDialogs", "Word lists") + " (" +
                          wordFilePatterns().join(u' ') + u')',
                      latest.isEmpty() ? QString() : QFileInfo(latest).path());
}

QString askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filter)
{
    static const QRegularExpression unsafe(QStringLiteral(R"([/\\:*?"<>|])"));
    QFileDialog dialog(parent, {}, documentsFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(QString(suggestedName).replace(unsafe, QStringLiteral("-")));
    return chosenFiles(dialog).value(0);
}

QString savedMessage(const QString& path)
{
    return QCoreApplication::translate("FileDialogs", "Saved as %1")
        .arg(QDir::toNativeSeparators(path));
}

QString exportFile(QWidget* parent, const QString& suggestedName, const QString& filter,
                   const QByteArray& bytes, const std::function<void()>& whenSaved)
{
    const QString path = askWhereToSave(parent, suggestedName, filter);
    if (path.isEmpty())
        return {};
    if (const std::optional<Problem> problem = writeUserFile(path, bytes))
        return problem->message();
    if (whenSaved)
        whenSaved();
    return savedMessage(path);
}

} // namespace wordhall
