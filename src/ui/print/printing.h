#pragma once

#include "ui/print/printout.h"

class QWidget;

namespace wordhall {

/// Each asks the user where it should go, and returns what to tell them, if anything.
QString printWithDialog(QWidget* parent, const Printout& printout);
QString savePdfWithDialog(QWidget* parent, const Printout& printout);

} // namespace wordhall
