#include "games/hangman/hangman_coach.h"

namespace wordhall {

HangmanCoach::HangmanCoach(WordRepository words, QList<WordId> candidates, QString keyboard,
                           Weighting weighting)
    : m_words(std::move(words)), m_candidates(std::move(candidates)),
      m_keyboard(std::move(keyboard)), m_weighting(weighting)
{
}

HangmanCoach::Candidates HangmanCoach::candidatesOfLength(std::optional<qsizetype> length) const
{
    constexpr int weightByFamiliarity[] = {200, 30, 5, 1};
    const Alphabet& alphabet = m_words.alphabet();
    Candidates candidates;
    QString shape;
    for (const WordId id : m_candidates) {
        const QString word = m_words.word(id);
        if (!alphabet.spell(word, shape)) {
            shape.clear();
            for (const Place& place : alphabet.placesOf(word))
                shape += place.isLetter() ? place.key : place.glyph.at(0);
        }
        if (length && shape.size() != *length)
            continue;
        const bool weighted = m_weighting == Weighting::ByFamiliarity;
        candidates.append(
            {shape, weighted ? weightByFamiliarity[int(m_words.familiarity(id))] : 1});
    }
    return candidates;
}

void HangmanCoach::keepFitting(Candidates& candidates, const HangmanView& view)
{
    candidates.removeIf([&view](const Candidate& candidate) {
        for (qsizetype at = 0; at < view.pattern.size(); ++at) {
            const QChar key = candidate.shape.at(at);
            const bool wouldHide = key.isLetter() && !view.triedKeys.contains(key);
            if (view.pattern.at(at) != (wouldHide ? HangmanView::hidden : key))
                return true;
        }
        return false;
    });
}

double HangmanCoach::chanceOf(QChar key, const Candidates& candidates)
{
    qint64 withKey = 0;
    qint64 total = 0;
    for (const Candidate& candidate : candidates) {
        total += candidate.weight;
        if (candidate.shape.contains(key))
            withKey += candidate.weight;
    }
    return total == 0 ? 0 : double(withKey) / double(total);
}

Advice HangmanCoach::adviseAmong(const Candidates& fitting, const HangmanView& view) const
{
    Advice advice{int(fitting.size())};
    for (const QChar key : m_keyboard) {
        if (view.triedKeys.contains(key))
            continue;
        const double chance = chanceOf(key, fitting);
        if (advice.bestKey.isNull() || chance > advice.bestChance) {
            advice.bestKey = key;
            advice.bestChance = chance;
        }
    }
    return advice;
}

Advice HangmanCoach::advise(const HangmanView& view) const
{
    Candidates fitting = candidatesOfLength(view.pattern.size());
    keepFitting(fitting, view);
    if (!fitting.isEmpty())
        return adviseAmong(fitting, view);
    return {0, adviseAmong(candidatesOfLength(std::nullopt), view).bestKey, 0};
}

QList<ReviewedGuess> HangmanCoach::review(const HangmanRound& round) const
{
    QList<ReviewedGuess> steps;
    Candidates fitting = candidatesOfLength(round.places().size());
    for (qsizetype move = 0; move < round.triedKeys().size(); ++move) {
        const QChar key = round.triedKeys().at(move);
        if (round.wasHinted(key))
            continue;
        const HangmanView before = round.view(move);
        keepFitting(fitting, before);
        steps.append({before, key, round.view(move + 1).pattern != before.pattern,
                      chanceOf(key, fitting),
                      fitting.isEmpty() ? Advice() : adviseAmong(fitting, before)});
    }
    return steps;
}

} // namespace wordhall
