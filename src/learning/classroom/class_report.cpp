#include "learning/classroom/class_report.h"

#include "core/limits.h"
#include "games/catalogue.h"

#include <algorithm>

namespace wordhall {
namespace {

QList<qsizetype> placesWhere(qsizetype count, const std::function<bool(qsizetype)>& isWanted)
{
    QList<qsizetype> found;
    for (qsizetype at = 0; at < count; ++at) {
        if (isWanted(at))
            found.append(at);
    }
    return found;
}

} // namespace

bool isSpellingAttempt(const ProgressEvent& event)
{
    return event.kind == ProgressEvent::Kind::Round && isSpellingMode(event.game);
}

AttemptKind kindOf(const ProgressEvent& event)
{
    // Release 1.1 gave collected homework no source, and no sender.
    if (!event.senderId.isEmpty() || event.source.isEmpty())
        return AttemptKind::Homework;
    return event.game == modeFor(ModeInfo::Use::SpellingTest) ? AttemptKind::Test
                                                              : AttemptKind::Practice;
}

QList<TestSitting> sittingsIn(const QList<ProgressEvent>& events, int listSize)
{
    // Release 1.1 did not log how many words it had dealt.
    const int dealt = listSize > limits::wholeTest ? limits::drawnTest : listSize;
    QList<TestSitting> sittings;
    for (const ProgressEvent& event : events) {
        if (kindOf(event) != AttemptKind::Test)
            continue;
        const auto known = std::ranges::find(sittings, event.sitting(), &TestSitting::id);
        TestSitting& sitting = known == sittings.end()
                                   ? sittings.emplace_back(TestSitting{
                                         event.sitting(), event.sittingNumber, event.time})
                                   : *known;
        const bool isRound = event.kind == ProgressEvent::Kind::Round;
        sitting.asked += int(isRound);
        sitting.right += int(isRound && event.won);
        sitting.outOf = event.outOf > 0 ? event.outOf : dealt;
        sitting.wasLeft = sitting.wasLeft || event.wasLeft;
        sitting.isFinished = sitting.asked >= sitting.outOf || (!isRound && event.won);
    }
    std::ranges::stable_sort(sittings, {}, [](const TestSitting& sitting) {
        return std::pair(sitting.number, sitting.number > 0 ? sitting.begun : 0);
    });
    return sittings;
}

ReportCell ReportCell::only(AttemptKind kind) const
{
    ReportCell part = *this;
    part.attempts.removeIf([kind](const Attempt& attempt) { return attempt.kind != kind; });
    return part;
}

ReportCell::Mark ReportCell::mark() const
{
    for (auto attempt = attempts.rbegin(); attempt != attempts.rend(); ++attempt) {
        if (attempt->mark != Mark::Copied)
            return attempt->mark;
    }
    return attempts.isEmpty() ? Mark::NotTried : Mark::Copied;
}

int ReportCell::count(Mark mark) const
{
    return int(std::ranges::count(attempts, mark, &Attempt::mark));
}

void ReportTally::add(const ReportCell& cell)
{
    const ReportCell::Mark mark = cell.mark();
    right += int(mark == ReportCell::Mark::Right);
    wrong += int(mark == ReportCell::Mark::Wrong);
    copied += int(mark == ReportCell::Mark::Copied);
    slips += cell.count(ReportCell::Mark::Wrong);
}

ClassReport::ClassReport(QList<Pupil> pupils, QList<WordEntry> words,
                         const QList<ProgressEvent>& events, QDate today)
    : m_pupils(std::move(pupils)), m_rows(m_pupils.size())
{
    QHash<QString, qsizetype> columns;
    for (WordEntry& entry : words) {
        if (columns.contains(entry.word))
            continue;
        columns.insert(entry.word, m_words.size());
        m_words.append(std::move(entry));
    }
    m_wordTallies.resize(m_words.size());
    QHash<QString, QList<ProgressEvent>> byPupil;
    for (const ProgressEvent& event : events) {
        if (event.isFirstAttempt && isSpellingMode(event.game))
            byPupil[event.player].append(event);
    }
    for (qsizetype pupil = 0; pupil < m_pupils.size(); ++pupil)
        fillRow(pupil, byPupil.take(m_pupils.at(pupil).id), columns, today);
}

void ClassReport::fillRow(qsizetype pupil, QList<ProgressEvent> events,
                          const QHash<QString, qsizetype>& columns, QDate today)
{
    using enum ReportCell::Mark;
    m_rowOfPupil.insert(m_pupils.at(pupil).id, pupil);
    Row& row = m_rows[pupil];
    row.sittings = sittingsIn(events, int(m_words.size()));
    const auto rank = [today](const ProgressEvent& event) {
        return std::pair(event.date <= today, event.time);
    };
    std::stable_sort(events.begin(), events.end(), [&rank](const auto& left, const auto& right) {
        return rank(left) < rank(right);
    });
    for (const ProgressEvent& event : std::as_const(events)) {
        const qsizetype word = columns.value(event.secret.word, -1);
        if (word < 0)
            continue;
        AttemptKind kind = kindOf(event);
        if (kind == AttemptKind::Test && event.sitting() != row.sittings.first().id)
            kind = AttemptKind::Resit;
        const ReportCell::Mark ifRight = event.wasShown ? Copied : Right;
        row.cells[word].attempts.append(
            {event.attempt, event.won ? ifRight : Wrong, kind, event.date});
    }
    for (const qsizetype word : row.cells.keys()) {
        for (const AttemptKind kind : attemptKinds)
            row.tallies.at(size_t(kind)).add(cell(pupil, word).only(kind));
        const ReportCell judged = evidence(pupil, word);
        row.evidence.add(judged);
        m_wordTallies[word].add(judged);
    }
}

ReportCell ClassReport::cell(qsizetype pupil, qsizetype word) const
{
    return m_rows.at(pupil).cells.value(word);
}

ReportCell ClassReport::evidence(qsizetype pupil, qsizetype word) const
{
    ReportCell all = cell(pupil, word);
    if (std::ranges::all_of(sittings(pupil),
                            [](const auto& sitting) { return sitting.asked == 0; }))
        return all;
    // A resit speaks for the words that the first sitting did not reach.
    const ReportCell tested = all.only(AttemptKind::Test);
    return tested.attempts.isEmpty() ? all.only(AttemptKind::Resit) : tested;
}

const ReportTally& ClassReport::ofPupil(qsizetype pupil, AttemptKind kind) const
{
    return m_rows.at(pupil).tallies.at(size_t(kind));
}

bool ClassReport::hasStarted(qsizetype pupil) const
{
    return !m_rows.at(pupil).cells.isEmpty() || !sittings(pupil).isEmpty();
}

QList<qsizetype> ClassReport::hardestWords(qsizetype most) const
{
    QList<qsizetype> words =
        placesWhere(m_words.size(), [this](qsizetype word) { return ofWord(word).slips > 0; });
    std::stable_sort(words.begin(), words.end(), [this](qsizetype left, qsizetype right) {
        return std::tie(ofWord(left).wrong, ofWord(left).slips) >
               std::tie(ofWord(right).wrong, ofWord(right).slips);
    });
    return words.mid(0, most);
}

QList<qsizetype> ClassReport::pupilsNeedingHelp() const
{
    QList<qsizetype> pupils = placesWhere(m_pupils.size(), [this](qsizetype pupil) {
        return ofPupil(pupil).wrong > 0 && 3 * ofPupil(pupil).wrong >= ofPupil(pupil).tried();
    });
    std::stable_sort(pupils.begin(), pupils.end(), [this](qsizetype left, qsizetype right) {
        return qint64(ofPupil(left).wrong) * ofPupil(right).tried() >
               qint64(ofPupil(right).wrong) * ofPupil(left).tried();
    });
    return pupils;
}

} // namespace wordhall
