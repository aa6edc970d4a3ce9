#include "games/hangman/hangman_computer.h"

#include "games/shared/coaching.h"

#include <QCoreApplication>

#include <algorithm>

namespace wordhall {
namespace {

struct Skill {
    Familiarity rarestKnown;
    /// The share of the word that must be on show before any word comes to mind.
    double shownToRecall;
    /// It picks one of this many likeliest letters.
    qsizetype choices;
    bool triesWords;
};

Skill skillOf(ComputerStrength strength)
{
    switch (strength) {
    case ComputerStrength::Gentle:
        return {Familiarity::Common, 0.7, 8, false};
    case ComputerStrength::Clever:
        return {Familiarity::Uncommon, 0.5, 4, false};
    case ComputerStrength::Expert:
        break;
    }
    return {Familiarity::Obscure, 0, 1, true};
}

struct ComputerWords {
    Q_DECLARE_TR_FUNCTIONS(ComputerThought)
};

} // namespace

QString ComputerThought::text() const
{
    if (!recallsWords)
        return ComputerWords::tr("No word comes to mind yet, so I try common letters.");
    if (advice.fittingWords == 0)
        return ComputerWords::tr("I know no word like this, so I try common letters.");
    if (advice.shortlist.isEmpty())
        return ComputerWords::tr("I know %Ln word(s) like this.", nullptr, advice.fittingWords);
    return ComputerWords::tr("It could be: %1.").arg(shortlistText(advice.shortlist));
}

QString ComputerThought::lettersText() const
{
    QStringList parts;
    for (const LetterChance& letter : advice.letters)
        parts.append(letter.key + QString(QChar::Nbsp) + percentText(letter.chance));
    return parts.join(" · ");
}

ComputerThought thinkAbout(const HangmanView& view, const Vocabulary& vocabulary,
                           const QString& keyboard, ComputerStrength strength, Random random)
{
    const Skill skill = skillOf(strength);
    const HangmanCoach coach(vocabulary, keyboard, skill.rarestKnown,
                             HangmanCoach::Weighting::ByFamiliarity);
    const qsizetype shown = view.pattern.size() - view.pattern.count(HangmanView::hidden);
    ComputerThought thought{double(shown) >= skill.shownToRecall * double(view.pattern.size())};
    thought.advice =
        thought.recallsWords ? coach.advise(view) : Advice{.letters = coach.guessBlindly(view)};

    QList<LetterChance>& letters = thought.advice.letters;
    constexpr qsizetype fewestCompared = 3;
    letters = letters.mid(0, std::max(skill.choices, fewestCompared));
    while (letters.size() > 1 && letters.last().chance == 0)
        letters.removeLast();
    const Shortlist& shortlist = thought.advice.shortlist;
    // With no word on the shortlist the one that fits is adult, and is not spoken.
    if (skill.triesWords && thought.advice.fittingWords == 1 && !shortlist.words.isEmpty())
        thought.move = vocabulary.alphabet().keysOf(shortlist.words.first());
    else if (!letters.isEmpty())
        thought.move = letters.at(random.below(std::min(skill.choices, letters.size()))).key;
    return thought;
}

} // namespace wordhall
