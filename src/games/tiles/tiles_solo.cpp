#include "games/tiles/tiles_solo.h"

#include "words/meanings.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace wordhall {

TilesSolo::TilesSolo(Alphabet alphabet, QObject* parent)
    : QObject(parent), m_alphabet(std::move(alphabet))
{
}

void TilesSolo::start(const Puzzle& puzzle)
{
    m_sheet = PuzzleSheet(puzzle);
    m_isOver = false;
    emit changed();
}

SubmitOutcome TilesSolo::submit(const QString& typed)
{
    if (m_isOver)
        return SubmitOutcome::NotPlaying;
    const int rankBefore = m_sheet.rank();
    QString keys;
    const SubmitOutcome outcome =
        m_alphabet.spell(typed.trimmed(), keys) ? m_sheet.submit(keys) : SubmitOutcome::NotInHand;
    emit submitted(keys, outcome);
    if (outcome != SubmitOutcome::Found)
        return outcome;
    if (m_sheet.rank() > rankBefore)
        emit rankReached(m_sheet.rank());
    emit changed();
    return outcome;
}

SoloHint TilesSolo::hintOn(int word) const
{
    const PuzzleWord& hidden = m_sheet.puzzle().words.at(word);
    const int hints = m_sheet.hintsOn(word);
    const QString meaning = hints < 2 ? QString() : hintFor({hidden.word}, m_alphabet.language());
    return {hidden.keys.chopped(1).left(meaning.isEmpty() ? hints : hints - 1), meaning};
}

bool TilesSolo::canHint(int word) const
{
    const QList<PuzzleWord>& words = m_sheet.puzzle().words;
    return !m_isOver && word >= 0 && word < words.size() && words.at(word).isGoal &&
           !m_sheet.hasFound(word) &&
           hintOn(word).firstKeys.size() < words.at(word).keys.size() - 1;
}

int TilesSolo::wordToHint() const
{
    // A word that is begun comes first, then the easiest, so the longest is kept for last.
    const auto difficulty = [this](int word) {
        const PuzzleWord& hidden = m_sheet.puzzle().words.at(word);
        return std::tuple(m_sheet.hintsOn(word) == 0, hidden.keys.size(), hidden.familiarity);
    };
    QList<int> open = m_sheet.missedGoal();
    std::stable_sort(open.begin(), open.end(),
                     [&](int left, int right) { return difficulty(left) < difficulty(right); });
    const auto word =
        std::find_if(open.begin(), open.end(), [this](int at) { return canHint(at); });
    return word == open.end() ? -1 : *word;
}

void TilesSolo::hint(int word)
{
    if (!canHint(word))
        return;
    m_sheet.addHint(word);
    emit hinted(word);
    emit changed();
}

void TilesSolo::finish()
{
    if (!std::exchange(m_isOver, true))
        emit changed();
}

QString TilesSolo::shareText() const
{
    const int rank = m_sheet.rank();
    const QString bar = QStringLiteral("🟩").repeated(rank) +
                        QStringLiteral("⬜").repeated(PuzzleSheet::topRank - rank);
    return QStringLiteral("%1 %2/%3%4")
        .arg(bar, QString::number(m_sheet.goalCount()),
             QString::number(m_sheet.puzzle().goal().size()),
             m_sheet.hasLongestWord() ? QStringLiteral(" ⭐") : QString());
}

QJsonObject TilesSolo::toJson() const
{
    return {{"puzzle", m_sheet.puzzle().toJson()}, {"sheet", m_sheet.toJson()}, {"over", m_isOver}};
}

bool TilesSolo::restore(const QJsonObject& json)
{
    const std::optional<Puzzle> puzzle = Puzzle::fromJson(json["puzzle"]);
    if (!puzzle)
        return false;
    m_sheet = PuzzleSheet::fromJson(*puzzle, json["sheet"]);
    m_isOver = json["over"].toBool();
    return true;
}

} // namespace wordhall
