#pragma once

#include "storage/storage.h"

#include <functional>

class QWidget;

namespace wordhall {

/// Each asks for a file, works behind the window, and tells the outcome.
void backUpWithDialog(QWidget* parent, Storage& storage,
                      const std::function<void(const QString&)>& tell);
void restoreWithDialog(QWidget* parent, Storage& storage,
                       const std::function<void(const QString&)>& tell);

/// Where changes cannot be saved, offers to save them somewhere else. False if the user would
/// rather not quit.
bool mayQuit(QWidget* parent, Storage& storage);

} // namespace wordhall
