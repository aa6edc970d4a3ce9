#include "ui/files/file_dialogs.h"

#include "storage/atomic_write.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace wordhall {
namespace {

QString documentsFolder()
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo::exists(documents) ? documents : QDir::homePath();
}

} // namespace

QString askForFile(QWidget* parent, const QString& filter, const QString& folder)
{
    return QFileDialog::getOpenFileName(
        parent, {}, folder.isEmpty() ? documentsFolder() : folder,
        filter + ";;" + QCoreApplication::translate("FileDialogs", "All files") + " (*)");
}

QString askForWordFile(QWidget* parent, const Preferences& preferences)
{
    const QString latest = preferences.get(preference::recentFiles).value(0);
    return askForFile(parent,
                      QCoreApplication::translate("FileDialogs", "Word lists") +
                          " (*.txt *.TXT *.csv *.tsv *.kvtml *.wordhall)",
                      latest.isEmpty() ? QString() : QFileInfo(latest).path());
}

QString askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filter)
{
    static const QRegularExpression unsafe(QStringLiteral(R"([/\\:*?"<>|])"));
    QFileDialog dialog(parent, {}, documentsFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(QString(suggestedName).replace(unsafe, QStringLiteral("-")));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString savedMessage(const QString& path)
{
    return QCoreApplication::translate("FileDialogs", "Saved as %1")
        .arg(QDir::toNativeSeparators(path));
}

QString exportFile(QWidget* parent, const QString& suggestedName, const QString& filter,
                   const QByteArray& bytes)
{
    const QString path = askWhereToSave(parent, suggestedName, filter);
    if (path.isEmpty())
        return {};
    const std::optional<Problem> problem = writeAtomically(path, bytes);
    return problem ? problem->message() : savedMessage(path);
}

} // namespace wordhall
