#pragma once

#include "storage/stores/preferences.h"

class QWidget;

namespace wordhall {

/// Each gives an empty path if the user cancels. "All files" is always offered beside `filter`.
QString askForFile(QWidget* parent, const QString& filter, const QString& folder = {});
QStringList askForFiles(QWidget* parent, const QString& filter);
QString askForWordFile(QWidget* parent, const Preferences& preferences);
QString askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filter);

QString savedMessage(const QString& path);

/// Asks where to save `bytes`, and writes them. Returns what to tell the user, if anything.
QString exportFile(QWidget* parent, const QString& suggestedName, const QString& filter,
                   const QByteArray& bytes, const std::function<void()>& whenSaved = {});

} // namespace wordhall
