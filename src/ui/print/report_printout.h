#pragma once

#include "learning/classroom/class_report.h"
#include "ui/print/printout.h"

namespace wordhall {

/// The summary, the table of marks over as many pages as it needs, and what was typed wrongly.
Printout reportPrintout(const ClassReport& report, const QString& title,
                        QPageSize::PageSizeId paper = usualPaper());

} // namespace wordhall
