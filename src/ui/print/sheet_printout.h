#pragma once

#include "learning/sheets/sheet_maker.h"
#include "ui/print/printout.h"

#include <QCoreApplication>

namespace wordhall {

struct SheetOrder {
    SheetRecipe recipe;
    QString title;
    quint64 seed = 0;
    /// A different copy is made for each name, and an empty name leaves the line blank.
    QStringList names{QString()};
    QPageSize::PageSizeId paper = usualPaper();
    bool hasKey = true;
    bool isLargePrint = false;
};

/// Every copy of a sheet, and then their answer keys on pages of their own.
struct SheetPrintout {
    Q_DECLARE_TR_FUNCTIONS(SheetPrintout)

public:
    SheetPrintout() = default;
    SheetPrintout(const SheetMaker& maker, const SheetOrder& order);

    /// Adds the sheets of a further list, on the same paper.
    void add(const SheetMaker& maker, const SheetOrder& order);

    static QString kindTitle(SheetKind kind);

    Printout printout;
    /// The words that are missing from any copy.
    QStringList unplaced;
    /// Not one word could be used.
    bool isEmpty = true;
};

} // namespace wordhall
