#include "games/hangman/hangman_lesson.h"

#include "games/hangman/hangman_coach.h"
#include "games/hangman/hangman_model.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace wordhall {
namespace {

/// The coach counts rare words only when the secret is one.
Familiarity rarestCounted(const Vocabulary& vocabulary, const QString& secret)
{
    return vocabulary.counts(secret, Vocabulary::familiar) ? Vocabulary::familiar
                                                           : Familiarity::Obscure;
}

Familiarity rarestCounted(const HangmanModel& game)
{
    return rarestCounted(game.vocabulary(), game.round().secret().word);
}

class HangmanLesson {
    Q_DECLARE_TR_FUNCTIONS(HangmanLesson)

public:
    explicit HangmanLesson(const HangmanModel& game) : m_game(game), m_rarest(rarestCounted(game))
    {
        m_steps = HangmanCoach(game.vocabulary(), game.keyboard(), m_rarest).review(game.round());
    }

    Coaching coaching() const
    {
        Coaching coaching{.counted = countedText(m_game.vocabulary(), m_rarest)};
        for (const ReviewedGuess& step : m_steps)
            coaching.steps.append({step.movesBefore + 1, sentencesOn(step)});
        if (m_steps.isEmpty() || !knowsSecret()) {
            coaching.lesson =
                tr("The coach does not know this word, so it cannot judge every guess.");
            return coaching;
        }
        const qsizetype key = keyStep();
        coaching.lesson = lessonOf(m_steps.at(key));
        const auto named =
            std::find_if(m_steps.begin() + key, m_steps.end(), [](const ReviewedGuess& step) {
                return !step.advice.shortlist.isEmpty();
            });
        if (named != m_steps.end())
            coaching.candidates = candidatesText(named->before.pattern, named->advice.shortlist);
        return coaching;
    }

private:
    bool knowsSecret() const
    {
        return m_game.vocabulary().counts(m_game.round().secret().word, m_rarest);
    }

    static bool wasCostly(const ReviewedGuess& step)
    {
        constexpr double clearMargin = 0.15;
        return !step.move.wasHit && (step.chance == 0 || step.regret() >= clearMargin);
    }

    /// The worst avoidable miss; else the last miss of a lost word; else the most telling move.
    qsizetype keyStep() const
    {
        const auto weight = [](const ReviewedGuess& step) {
            return std::pair(wasCostly(step), wasCostly(step) ? step.regret()
                                                              : double(step.advice.fittingWords) /
                                                                    std::max(1, step.fittingAfter));
        };
        const auto key =
            std::max_element(m_steps.begin(), m_steps.end(),
                             [&](const ReviewedGuess& left, const ReviewedGuess& right) {
                                 return weight(left) < weight(right);
                             });
        return m_game.round().isLost() && !wasCostly(*key) ? m_steps.size() - 1
                                                           : key - m_steps.begin();
    }

    QString lessonOf(const ReviewedGuess& step) const
    {
        const QString pattern = spacedPattern(step.before.pattern);
        const bool isBlank = lettersOfShape(step.before.pattern).isEmpty();
        const QString moment = isBlank ? tr("With no letter shown") : tr("At %1").arg(pattern);
        const LetterChance best = step.advice.best();
        const int fitting = step.advice.fittingWords;
        if (wasCostly(step) && step.move.kind == HangmanMove::Kind::Word) {
            return tr("%1, the letter %2 had a chance of %3, which was safer than trying %4.")
                .arg(moment, best.key, percentText(best.chance), step.move.keys);
        }
        if (wasCostly(step) && step.chance == 0) {
            return tr("%1, no word that fitted had %2 in it, while the letter %3 had a chance of "
                      "%4.")
                .arg(moment, step.move.keys, best.key, percentText(best.chance));
        }
        if (wasCostly(step)) {
            return tr("%1, the letter %2 had a chance of only %3, against %5 for %4.")
                .arg(moment, step.move.keys, percentText(step.chance), best.key,
                     percentText(best.chance));
        }
        if (m_game.round().isLost())
            return tr("That was bad luck: the guesses were sound, but %n word(s) still fitted %1.",
                      nullptr, fitting)
                .arg(pattern);
        if (step.fittingAfter == fitting)
            return tr("Only one word fitted from the start.");
        // Named as a letter, or I and A would read as words.
        const bool isWord = step.move.kind == HangmanMove::Kind::Word;
        return tr("%1 mattered most: it cut the words that fitted from %2 to %3.")
            .arg(isWord ? step.move.keys : tr("The letter %1").arg(step.move.keys),
                 QLocale().toString(fitting), QLocale().toString(step.fittingAfter));
    }

    static QString sentencesOn(const ReviewedGuess& step)
    {
        if (step.advice.fittingWords == 0)
            return tr("No word that the coach knows fitted here.");
        const LetterChance best = step.advice.best();
        return fittingText(step.advice.fittingWords, step.advice.shortlist) + u' ' +
               tr("The guess %1 had a chance of %2.")
                   .arg(step.move.keys, percentText(step.chance)) +
               u' ' +
               (step.regret() < 0.005
                    ? tr("None was better.")
                    : tr("The letter %1 had %2.").arg(best.key, percentText(best.chance)));
    }

    const HangmanModel& m_game;
    Familiarity m_rarest;
    QList<ReviewedGuess> m_steps;
};

} // namespace

Coaching coachingFor(const HangmanModel& game)
{
    return HangmanLesson(game).coaching();
}

std::function<void()> coachingPreparation(const HangmanModel& game)
{
    return [vocabulary = game.vocabulary(), secret = game.round().secret().word] {
        vocabulary.counts(secret, rarestCounted(vocabulary, secret));
    };
}

int parOf(const HangmanModel& game)
{
    const HangmanCoach coach(game.vocabulary(), game.keyboard(), rarestCounted(game));
    HangmanRound round(game.round().secret(), game.alphabet());
    while (!round.isOver() &&
           round.guess(coach.advise(round.view()).best().key) <= GuessOutcome::Miss) {
    }
    return std::min(round.misses() + 1, HangmanRound::allowedMisses - 1);
}

} // namespace wordhall
