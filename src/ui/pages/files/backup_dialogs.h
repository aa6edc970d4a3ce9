#pragma once

#include "storage/storage.h"

#include <functional>

class QWidget;

namespace wordhall {

/// Each asks for a file, and gives what to tell the user; nothing if they cancelled.
void backUpWithDialog(QWidget* parent, Storage& storage,
                      const std::function<void(const QString&)>& tell);
QString restoreWithDialog(QWidget* parent, Storage& storage);

/// Where changes cannot be saved, offers to save them somewhere else. False if the user would
/// rather not quit.
bool mayQuit(QWidget* parent, Storage& storage);

} // namespace wordhall
