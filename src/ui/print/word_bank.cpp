#include "ui/print/word_bank.h"

#include <algorithm>

namespace wordhall {

WordBank::WordBank(Printout& printout, const PageFlow& flow, const QStringList& words)
{
    const TextStyle style{.size = words.size() > 24 ? 10.0 : 12.5};
    const qreal indent = style.size + 3;
    qreal widest = 0;
    for (const QString& word : words)
        widest = std::max(widest, Printout::widthOf(word, style));
    // A long phrase wraps, rather than make every column wide.
    while (m_columns > 3 && widest + indent + 1 > flow.columnWidth(m_columns))
        --m_columns;
    for (const QString& word : words) {
        const qreal height = Printout::heightOf(word, flow.columnWidth(m_columns) - indent, style);
        m_blocks.append({height + style.size / 3, [=, &printout](const QRectF& rect) {
                             const qreal box = style.size * 0.65;
                             printout.addBox({rect.left(), rect.top() + box / 2, box, box}, 0.6);
                             printout.addText(rect.adjusted(indent, 0, 0, 0), word, style);
                         }});
    }
}

} // namespace wordhall
