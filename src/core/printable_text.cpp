#include "core/printable_text.h"

namespace wordhall {

QString withoutControls(QString text)
{
    for (QChar& unit : text) {
        if (unit.isSpace() && unit.category() != QChar::Separator_Space)
            unit = u' ';
    }
    text.removeIf([](QChar unit) { return unit.category() == QChar::Other_Control; });
    return text;
}

} // namespace wordhall
