#pragma once

#include "learning/classroom/markbook.h"
#include "ui/print/printout.h"

namespace wordhall {

/// The summary, and for each kind of work its marks and what was typed wrongly.
Printout reportPrintout(const ClassReport& report, const QString& title,
                        QPageSize::PageSizeId paper = usualPaper());

Printout markbookPrintout(const Markbook& book, const QString& title,
                          QPageSize::PageSizeId paper = usualPaper());

} // namespace wordhall
