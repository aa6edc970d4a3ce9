#pragma once

#include "learning/sheets/sheet.h"
#include "ui/print/page_flow.h"

#include <QCoreApplication>

namespace wordhall {

/// Sets a word search or a crossword, or its answers, below the heading of a page.
class GridSheet {
    Q_DECLARE_TR_FUNCTIONS(GridSheet)

public:
    GridSheet(Printout& printout, PageFlow& flow, const Worksheet& sheet, bool isKey)
        : m_printout(printout), m_flow(flow), m_sheet(sheet), m_isKey(isKey)
    {
    }

    void add();

private:
    /// Takes the grid's place on the page, leaving `below` free if the cells stay large enough.
    void placeGrid(qreal below);
    QRectF cellRect(QPoint cell) const;
    void addLetter(QPoint cell, bool isBold);
    void addWordSearch();
    void addCrossword();
    QList<PrintBlock> clueBlocks();

    Printout& m_printout;
    PageFlow& m_flow;
    const Worksheet& m_sheet;
    bool m_isKey;
    QRectF m_grid;
    qreal m_cell = 0;
};

} // namespace wordhall
