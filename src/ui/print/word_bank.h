#pragma once

#include "ui/print/page_flow.h"

namespace wordhall {

/// Words in columns, each with a box to tick.
class WordBank {
public:
    WordBank(Printout& printout, const PageFlow& flow, const QStringList& words);

    qreal height() const { return PageFlow::heightIn(m_blocks, m_columns); }
    void addTo(PageFlow& flow) const { flow.addColumns(m_blocks, m_columns); }

private:
    QList<PrintBlock> m_blocks;
    int m_columns = 5;
};

} // namespace wordhall
