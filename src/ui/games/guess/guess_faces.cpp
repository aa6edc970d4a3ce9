#include "ui/games/guess/guess_faces.h"

#include <QCoreApplication>

namespace wordhall {
namespace {

TileLook lookOfMark(LetterMark mark)
{
    if (mark == LetterMark::Right)
        return TileLook::Right;
    return mark == LetterMark::Elsewhere ? TileLook::Elsewhere : TileLook::Absent;
}

/// Keeps the word's separators, and asks `faceOf(letter, place)` for each of its letters.
template <typename FaceOf>
QList<TileFace> facesAlong(const GuessRound& round, FaceOf faceOf)
{
    QList<TileFace> faces;
    int letter = 0;
    for (const Place& place : round.places())
        faces.append(place.isLetter() ? faceOf(letter++, place)
                                      : TileFace{place.glyph, TileLook::Separator});
    return faces;
}

} // namespace

QList<TileFace> secretFaces(const GuessRound& round)
{
    return facesAlong(round, [&round](int letter, const Place& place) {
        if (round.isShown(letter))
            return TileFace{place.glyph, TileLook::Clue};
        return round.isOver() ? TileFace{place.glyph, TileLook::Missed}
                              : TileFace{{}, TileLook::Clue};
    });
}

QList<TileFace> tryFaces(const GuessRound& round, int row, const QString& typed)
{
    if (row < round.tries().size()) {
        const QString& tried = round.tries().at(row);
        const QList<LetterMark> marks = round.marks(tried);
        return facesAlong(round, [&](int letter, const Place&) {
            return TileFace{tried.at(letter), lookOfMark(marks.at(letter))};
        });
    }
    const bool isCurrent = row == round.tries().size() && !round.isOver();
    return facesAlong(round, [&](int letter, const Place&) {
        if (!isCurrent)
            return TileFace{{}, TileLook::Absent};
        if (letter < typed.size())
            return TileFace{typed.at(letter), TileLook::Key};
        return TileFace{round.isShown(letter) ? round.shownKey(letter) : QString(),
                        letter == typed.size() ? TileLook::Cursor : TileLook::Empty};
    });
}

QHash<QChar, TileLook> keyLooks(const GuessRound& round)
{
    QHash<QChar, TileLook> looks;
    for (const QString& tried : round.tries()) {
        const QList<LetterMark> marks = round.marks(tried);
        for (qsizetype at = 0; at < tried.size(); ++at) {
            looks[tried.at(at)] =
                std::min(looks.value(tried.at(at), TileLook::Absent), lookOfMark(marks.at(at)));
        }
    }
    return looks;
}

QString spokenFaces(const QList<TileFace>& faces)
{
    QStringList parts;
    for (const TileFace& face : faces) {
        if (face.glyph.isEmpty() || face.look == TileLook::Empty || face.look == TileLook::Cursor)
            parts.append(QCoreApplication::translate("GuessFaces", "blank"));
        else if (face.look == TileLook::Right)
            parts.append(QCoreApplication::translate("GuessFaces", "%1 right").arg(face.glyph));
        else if (face.look == TileLook::Elsewhere)
            parts.append(QCoreApplication::translate("GuessFaces", "%1 elsewhere").arg(face.glyph));
        else if (face.look == TileLook::Absent)
            parts.append(QCoreApplication::translate("GuessFaces", "%1 absent").arg(face.glyph));
        else
            parts.append(face.glyph);
    }
    return parts.join(", ");
}

} // namespace wordhall
