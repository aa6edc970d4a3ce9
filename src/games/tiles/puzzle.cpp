#include "games/tiles/puzzle.h"

#include <algorithm>
#include <array>

namespace wordhall {

int Puzzle::indexOf(const QString& keys) const
{
    const auto found = std::find_if(words.begin(), words.end(),
                                    [&keys](const PuzzleWord& word) { return word.keys == keys; });
    return found == words.end() ? -1 : int(found - words.begin());
}

QList<int> Puzzle::goal() const
{
    QList<int> indexes;
    for (int word = 0; word < words.size(); ++word) {
        if (words.at(word).isGoal)
            indexes.append(word);
    }
    return indexes;
}

int Puzzle::longestWord() const
{
    int best = -1;
    for (const int word : goal()) {
        if (words.at(word).keys.size() == rackSize &&
            (best < 0 || words.at(word).familiarity < words.at(best).familiarity))
            best = word;
    }
    return best;
}

int Puzzle::pointsFor(int word) const
{
    constexpr std::array<int, rackSize + 1> pointsByLength{0, 0, 5, 10, 20, 40, 60, 100, 200};
    return pointsByLength.at(size_t(words.at(word).keys.size()));
}

QJsonObject Puzzle::toJson() const
{
    // A line of text for each word, because the whole puzzle is saved after every move.
    QString lines;
    for (const PuzzleWord& word : words) {
        lines += word.word + u'\t' + word.keys + u'\t' + QString::number(int(word.familiarity)) +
                 (word.isGoal ? u'g' : u'b') + u'\n';
    }
    return {{"rack", rack}, {"words", lines}};
}

std::optional<Puzzle> Puzzle::fromJson(const QJsonValue& json)
{
    Puzzle puzzle{json["rack"].toString()};
    const Rack rack(puzzle.rack);
    if (puzzle.rack.size() != rackSize || rack.hasPairTiles() || puzzle.rack.contains(blankTile))
        return std::nullopt;
    for (const QString& line : json["words"].toString().split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split(u'\t');
        if (fields.size() != 3 || fields.at(1).size() < shortestWord ||
            !rack.blanksFor(fields.at(1)))
            return std::nullopt;
        const int familiarity = std::clamp(fields.at(2).left(1).toInt(), 0, 3);
        puzzle.words.append(
            {fields.at(0), fields.at(1), Familiarity(familiarity), fields.at(2).endsWith(u'g')});
    }
    if (puzzle.longestWord() < 0 || puzzle.goal().size() > mostGoals)
        return std::nullopt;
    return puzzle;
}

} // namespace wordhall
