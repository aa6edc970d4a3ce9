#pragma once

#include "storage/storage.h"

class QWidget;

namespace wordhall {

/// Each asks for a file, and returns what to tell the user; nothing if they cancelled.
QString backUpWithDialog(QWidget* parent, Storage& storage);
QString restoreWithDialog(QWidget* parent, Storage& storage);

/// Where changes cannot be saved, offers to save them somewhere else. False if the user would
/// rather not quit.
bool mayQuit(QWidget* parent, Storage& storage);

} // namespace wordhall
