#include "learning/review_schedule.h"

#include "formats/word_list_reader.h"
#include "games/catalogue.h"
#include "words/spelling/spelling_word.h"

#include <QMap>
#include <QSet>

#include <algorithm>
#include <tuple>

namespace wordhall {
namespace {

/// A player's rounds with a word, in an order that depends on nothing but the rounds themselves.
QList<const ProgressEvent*> wordRoundsInOrder(const QList<ProgressEvent>& events)
{
    QList<const ProgressEvent*> rounds;
    for (const ProgressEvent& event : events) {
        if (event.kind == ProgressEvent::Kind::Round && !event.secret.word.isEmpty())
            rounds.append(&event);
    }
    std::sort(rounds.begin(), rounds.end(), [](const auto* left, const auto* right) {
        return std::tie(left->date, left->time, left->id) <
               std::tie(right->date, right->time, right->id);
    });
    return rounds;
}

bool isOfClassTest(const ProgressEvent& event)
{
    return event.source.startsWith(u"assignment:") &&
           event.game == modeFor(ModeInfo::Use::SpellingTest);
}

void gradeAttempt(WordMemory& word, QDate day, bool isRight)
{
    const fsrs::Grade grade = isRight ? fsrs::Grade::Good : fsrs::Grade::Again;
    word.memory = word.lastSpelt.isValid()
                      ? fsrs::nextMemory(word.memory, int(word.lastSpelt.daysTo(day)), grade)
                      : fsrs::firstMemory(grade);
    word.lastSpelt = day;
}

} // namespace

WordStage WordMemory::stage() const
{
    if (!lastSpelt.isValid())
        return WordStage::New;
    return interval >= daysToLearned ? WordStage::Learned : WordStage::Learning;
}

ReviewSchedule::ReviewSchedule(const QList<ProgressEvent>& events, QDate today)
{
    for (const ProgressEvent* round : wordRoundsInOrder(events)) {
        if (round->date <= today) {
            record(*round);
        } else if (!m_words.contains({round->language, round->secret.word})) {
            ProgressEvent unproven = *round;
            unproven.date = today.addDays(-1);
            unproven.wasShown = true;
            record(unproven);
        }
    }
}

void ReviewSchedule::record(const ProgressEvent& event)
{
    const bool isSpelt = isSpellingMode(event.game);
    if (!event.isFirstAttempt || !event.date.isValid() || (event.won && !isSpelt))
        return;
    WordMemory& word = m_words[{event.language, event.secret.word}];
    if (isSpelt && word.lastSpelt >= event.date)
        return;
    // Another game may have drawn the word from a list that says less about it.
    if (isSpelt || !word.lastSpelt.isValid())
        word.entry = event.secret;
    word.language = event.language;
    // Copying a word proves nothing, so it is only put off for the day. Anyone can choose a
    // classmate's name, so all the words of a class's test come back alike, and tell no mark.
    if ((event.won && event.wasShown) || isOfClassTest(event)) {
        word.due = std::max(word.due, event.date.addDays(1));
        return;
    }
    if (isSpelt)
        gradeAttempt(word, event.date, event.won);
    if (!event.won)
        word.lastMissed = event.date;
    word.interval = word.lastMissed == event.date ? 1 : fsrs::intervalDays(word.memory);
    // Missing a word that is already waiting does not put it off.
    if (isSpelt || !word.due.isValid() || word.due > event.date)
        word.due = event.date.addDays(word.interval);
}

QList<WordMemory> ReviewSchedule::words() const
{
    QList<WordMemory> words = m_words.values();
    std::sort(words.begin(), words.end(), [](const WordMemory& left, const WordMemory& right) {
        return std::tie(left.due, left.interval, left.entry.word, left.language) <
               std::tie(right.due, right.interval, right.entry.word, right.language);
    });
    return words;
}

QList<WordMemory> ReviewSchedule::due(QDate today, bool drills) const
{
    QList<WordMemory> due = words();
    due.removeIf([=](const WordMemory& word) {
        return word.due > today ||
               (!drills && !word.lastSpelt.isValid() && word.lastMissed.isValid());
    });
    return due;
}

QList<WordMemory> ReviewSchedule::missed() const
{
    QList<WordMemory> missed = words();
    missed.removeIf([](const WordMemory& word) {
        return !word.lastMissed.isValid() || word.stage() == WordStage::Learned;
    });
    std::stable_sort(missed.begin(), missed.end(), [](const auto& left, const auto& right) {
        return left.lastMissed > right.lastMissed;
    });
    return missed;
}

int ReviewSchedule::count(WordStage stage) const
{
    return int(std::count_if(m_words.begin(), m_words.end(),
                             [stage](const WordMemory& word) { return word.stage() == stage; }));
}

WordList listIn(const QList<WordMemory>& words, const QString& language)
{
    QList<WordEntry> entries;
    QSet<QString> withCapitals;
    for (const WordMemory& word : words) {
        if (word.language != language)
            continue;
        entries.append(word.entry);
        if (word.entry.capitalsCount)
            withCapitals.insert(word.entry.word);
    }
    // A log may have been edited or damaged, so its words are read like those of any list.
    WordList list = cleanEntries(entries, language);
    entries = list.entries;
    for (WordEntry& entry : entries)
        entry.capitalsCount = withCapitals.contains(entry.word);
    list.entries = entries;
    return list;
}

QList<SlipCount> commonestSlips(const QList<ProgressEvent>& events)
{
    // A habit that was lost long ago should not head the list.
    constexpr qsizetype latest = 200;
    QList<const ProgressEvent*> wrong = wordRoundsInOrder(events);
    wrong.removeIf([](const ProgressEvent* round) {
        return !isSpellingMode(round->game) || round->won || !round->isFirstAttempt ||
               !isAnAttempt(round->attempt);
    });
    QMap<Slip, SlipCount> counts;
    for (const ProgressEvent* round : wrong.last(std::min(latest, wrong.size()))) {
        for (const Slip slip :
             slipsIn(differenceFrom(round->secret, round->attempt, round->language)))
            counts[slip] = {slip, counts[slip].count + 1, round->attempt,
                            spellingOf(round->secret)};
    }
    QList<SlipCount> slips = counts.values();
    std::stable_sort(slips.begin(), slips.end(),
                     [](const auto& left, const auto& right) { return left.count > right.count; });
    return slips;
}

} // namespace wordhall
