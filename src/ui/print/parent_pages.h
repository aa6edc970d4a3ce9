#pragma once

#include "learning/classroom/markbook.h"
#include "ui/print/printout.h"

namespace wordhall {

/// A sheet for each pupil, with their marks, slips and words to practise. It names nobody else.
Printout parentPages(const Markbook& book, QPageSize::PageSizeId paper = usualPaper());

} // namespace wordhall
