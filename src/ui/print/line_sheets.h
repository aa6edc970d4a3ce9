#pragma once

#include "learning/sheets/sheet.h"
#include "ui/print/page_flow.h"

#include <QCoreApplication>

namespace wordhall {

/// Sets a sheet that has a line for each word, or its answers, below the heading of a page.
class LineSheet {
    Q_DECLARE_TR_FUNCTIONS(LineSheet)

public:
    LineSheet(Printout& printout, PageFlow& flow, const Worksheet& sheet, bool isKey)
        : m_printout(printout), m_flow(flow), m_sheet(sheet), m_isKey(isKey)
    {
    }

    void add();

private:
    void addPuzzles();
    PrintBlock puzzleBlock(const SheetItem& item, qreal width, qreal slot);
    void addAnswers();
    /// `below` stays free on the last page.
    void addPractice(qreal below = 0);
    void addTestPaper();
    void addHomework();

    Printout& m_printout;
    PageFlow& m_flow;
    const Worksheet& m_sheet;
    bool m_isKey;
};

} // namespace wordhall
