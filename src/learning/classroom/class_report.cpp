#include "learning/classroom/class_report.h"

#include "games/spelling/spelling_modes.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace wordhall {
namespace {

QList<qsizetype> talliesWhere(const QList<ReportTally>& tallies,
                              const std::function<bool(const ReportTally&)>& isWanted)
{
    QList<qsizetype> found;
    for (qsizetype at = 0; at < tallies.size(); ++at) {
        if (isWanted(tallies.at(at)))
            found.append(at);
    }
    return found;
}

} // namespace

bool isSpellingAttempt(const ProgressEvent& event)
{
    return event.kind == ProgressEvent::Kind::Round && isSpellingMode(event.game);
}

ReportCell::Mark ReportCell::mark() const
{
    if (attempts.isEmpty())
        return Mark::NotTried;
    return attempts.last().isRight ? Mark::Right : Mark::Wrong;
}

int ReportCell::rightCount() const
{
    return int(std::count_if(attempts.begin(), attempts.end(),
                             [](const Attempt& attempt) { return attempt.isRight; }));
}

ClassReport::ClassReport(QList<Pupil> pupils, QList<WordEntry> words,
                         const QList<ProgressEvent>& events)
    : m_pupils(std::move(pupils)), m_pupilTallies(m_pupils.size())
{
    QHash<QString, qsizetype> rows;
    for (qsizetype row = 0; row < m_pupils.size(); ++row)
        rows.insert(m_pupils.at(row).id, row);
    QHash<QString, qsizetype> columns;
    for (WordEntry& entry : words) {
        if (columns.contains(entry.word))
            continue;
        columns.insert(entry.word, m_words.size());
        m_words.append(std::move(entry));
    }
    m_wordTallies.resize(m_words.size());

    for (const ProgressEvent& event : events) {
        if (!event.isFirstAttempt || !isSpellingAttempt(event))
            continue;
        const qsizetype column = columns.value(event.secret.word, -1);
        const qsizetype row = column < 0 ? -1 : rows.value(event.player, -1);
        if (row >= 0) {
            m_cells[row * m_words.size() + column].attempts.append(
                {event.attempt, event.won, event.date, event.time});
        }
    }
    for (auto cell = m_cells.begin(); cell != m_cells.end(); ++cell) {
        std::stable_sort(
            cell->attempts.begin(), cell->attempts.end(),
            [](const auto& left, const auto& right) { return left.time < right.time; });
        for (ReportTally* tally : {&m_pupilTallies[cell.key() / m_words.size()],
                                   &m_wordTallies[cell.key() % m_words.size()]}) {
            ++(cell->mark() == ReportCell::Mark::Right ? tally->right : tally->wrong);
            tally->slips += cell->wrongCount();
        }
    }
}

const ReportCell& ClassReport::cell(qsizetype pupil, qsizetype word) const
{
    static const ReportCell notTried;
    const auto found = m_cells.constFind(pupil * m_words.size() + word);
    return found == m_cells.cend() ? notTried : *found;
}

QList<qsizetype> ClassReport::hardestWords(qsizetype most) const
{
    QList<qsizetype> words =
        talliesWhere(m_wordTallies, [](const ReportTally& tally) { return tally.slips > 0; });
    std::stable_sort(words.begin(), words.end(), [this](qsizetype left, qsizetype right) {
        return std::tie(ofWord(left).wrong, ofWord(left).slips) >
               std::tie(ofWord(right).wrong, ofWord(right).slips);
    });
    return words.mid(0, most);
}

QList<qsizetype> ClassReport::pupilsNeedingHelp() const
{
    QList<qsizetype> pupils = talliesWhere(m_pupilTallies, [](const ReportTally& tally) {
        return tally.wrong > 0 && 3 * tally.wrong >= tally.tried();
    });
    std::stable_sort(pupils.begin(), pupils.end(), [this](qsizetype left, qsizetype right) {
        return qint64(ofPupil(left).wrong) * ofPupil(right).tried() >
               qint64(ofPupil(right).wrong) * ofPupil(left).tried();
    });
    return pupils;
}

QList<qsizetype> ClassReport::pupilsNotStarted() const
{
    return talliesWhere(m_pupilTallies,
                        [](const ReportTally& tally) { return tally.tried() == 0; });
}

} // namespace wordhall
