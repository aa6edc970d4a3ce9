#pragma once

#include <QStringView>

namespace wordhall {

/// Marks that are only safe to remove when most lines have them, because "7 up" and "Apollo 13" are
/// entries to report, not "up" and "apollo".
struct UsualMarks {
    bool looseNumbers = false;
    bool figures = false;
};

struct BareText {
    QStringView text;
    bool hadMarker = false;
    bool hadFigure = false;
};

/// Without numbering, bullets and the figures at its end.
BareText withoutMarks(QStringView text, UsualMarks usual = {});
/// Without the quotes or emphasis around it.
QStringView unwrappedWord(QStringView word);
bool startsWithArticle(QStringView text);
/// Whether it has a letter, and is not just numbering such as "a)".
bool isTextCell(QStringView cell);

} // namespace wordhall
