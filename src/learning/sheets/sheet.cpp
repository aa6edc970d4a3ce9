#include "learning/sheets/sheet.h"

#include <QCoreApplication>

#include <algorithm>

namespace wordhall {

QStringList sheetKindNames()
{
    return {"wordsearch", "crossword", "missing", "scramble", "practice", "test", "homework"};
}

bool GridRun::holds(QPoint point) const
{
    const QPoint offset = point - start;
    const int at = step.x() != 0 ? offset.x() * step.x() : offset.y() * step.y();
    return at >= 0 && at < length && cell(at) == point;
}

bool Worksheet::hasClues() const
{
    return std::any_of(items.begin(), items.end(),
                       [](const SheetItem& item) { return !item.clue.isEmpty(); });
}

QString unplacedMessage(const QStringList& words)
{
    if (words.isEmpty())
        return {};
    constexpr int mostNamed = 40;
    const QString named =
        words.mid(0, mostNamed).join(", ") + (words.size() > mostNamed ? ", …" : "");
    return QCoreApplication::translate("Sheet", "%n word(s) did not fit: %1", nullptr,
                                       int(words.size()))
        .arg(named);
}

} // namespace wordhall
