#include "games/hangman/hangman_coach.h"

#include <mutex>

namespace wordhall {

struct HangmanCoach::Prepared {
    std::once_flag once;
    Candidates candidates;
};

HangmanCoach::HangmanCoach(WordRepository words, QList<WordId> candidates, QString keyboard,
                           Weighting weighting)
    : m_words(std::move(words)), m_candidates(std::move(candidates)),
      m_keyboard(std::move(keyboard)), m_weighting(weighting),
      m_prepared(std::make_shared<Prepared>())
{
}

const HangmanCoach::Candidates& HangmanCoach::allCandidates() const
{
    std::call_once(m_prepared->once, [this] {
        constexpr int weightByFamiliarity[] = {200, 30, 5, 1};
        const Alphabet& alphabet = m_words.alphabet();
        const bool weighted = m_weighting == Weighting::ByFamiliarity;
        for (const WordId id : m_candidates) {
            const QString word = m_words.word(id);
            QString shape;
            if (!alphabet.spell(word, shape)) {
                shape.clear();
                for (const Place& place : alphabet.placesOf(word))
                    shape += place.isLetter() ? place.key : place.glyph.at(0);
            }
            m_prepared->candidates.append(
                {shape, weighted ? weightByFamiliarity[int(m_words.familiarity(id))] : 1});
        }
    });
    return m_prepared->candidates;
}

HangmanCoach::Candidates HangmanCoach::fittingAmong(const Candidates& candidates,
                                                    const HangmanView& view)
{
    const auto fits = [&view](const Candidate& candidate) {
        if (candidate.shape.size() != view.pattern.size())
            return false;
        for (qsizetype at = 0; at < view.pattern.size(); ++at) {
            const QChar key = candidate.shape.at(at);
            const QChar shown = view.pattern.at(at);
            const bool agrees = shown == HangmanView::hidden
                                    ? key.isLetter() && !view.triedKeys.contains(key)
                                    : key == shown;
            if (!agrees)
                return false;
        }
        return true;
    };
    Candidates fitting;
    std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(fitting), fits);
    return fitting;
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
    const Candidates fitting = fittingAmong(allCandidates(), view);
    if (!fitting.isEmpty())
        return adviseAmong(fitting, view);
    return {0, adviseAmong(allCandidates(), view).bestKey, 0};
}

QList<ReviewedGuess> HangmanCoach::review(const HangmanRound& round) const
{
    QList<ReviewedGuess> steps;
    Candidates fitting = allCandidates();
    for (qsizetype move = 0; move < round.triedKeys().size(); ++move) {
        const QChar key = round.triedKeys().at(move);
        if (round.wasHinted(key))
            continue;
        const HangmanView before = round.view(move);
        fitting = fittingAmong(fitting, before);
        steps.append({before, key, round.view(move + 1).pattern != before.pattern,
                      chanceOf(key, fitting),
                      fitting.isEmpty() ? Advice() : adviseAmong(fitting, before)});
    }
    return steps;
}

} // namespace wordhall
