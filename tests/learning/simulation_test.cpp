// Compares three ways to choose review words, on simulated children. docs/spelling.md has the
// result.
#include "games/spelling/spelling_model.h"
#include "learning/review_schedule.h"
#include "support/test_registry.h"
#include "words/random.h"

#include <QMap>
#include <QTest>

#include <cmath>
#include <functional>
#include <vector>

using namespace wordhall;

constexpr int wordsAWeek = 10;
constexpr int termDays = 84;
constexpr int simulatedChildren = 20;

/// Forgets by the ACT-R model of Pavlik and Anderson (2005), which has nothing of FSRS in it: each
/// practice leaves a trace that fades as a power of time, and faster if the word was fresh then.
class SimulatedChild {
public:
    SimulatedChild(quint64 seed, double meanHeadStart) : m_random(seed)
    {
        for (int word = 0; word < wordsAWeek * termDays / 7; ++word)
            m_words.push_back({meanHeadStart + chance() - 0.5});
    }

    /// Right or wrong, the child ends by seeing the right spelling.
    bool attempt(int word, int day)
    {
        m_clock = std::max(m_clock, day * dayLength) + 15;
        const double strength = activation(word, m_clock);
        const bool isRight = chance() < recallAt(word, m_clock);
        m_words.at(size_t(word)).traces.push_back({m_clock, 0.217 * std::exp(strength) + 0.177});
        return isRight;
    }

    double meanRecall(int day) const
    {
        double sum = 0;
        for (size_t word = 0; word < m_words.size(); ++word)
            sum += recallAt(int(word), day * dayLength);
        return sum / double(m_words.size());
    }

private:
    struct Trace {
        double time;
        double decay;
    };
    struct Word {
        /// Some words are easier than others.
        double headStart;
        std::vector<Trace> traces;
    };
    /// In the model, seconds between sessions count for a fortieth.
    static constexpr double dayLength = 86400 * 0.025;

    double chance() { return double(m_random.below(1'000'000)) / 1e6; }

    double activation(int word, double time) const
    {
        double sum = 1e-9;
        for (const Trace& trace : m_words.at(size_t(word)).traces)
            sum += std::pow(time - trace.time, -trace.decay);
        return std::log(sum);
    }

    double recallAt(int word, double time) const
    {
        const double strength = activation(word, time) + m_words.at(size_t(word)).headStart;
        return 1 / (1 + std::exp((-0.704 - strength) / 0.255));
    }

    Random m_random;
    std::vector<Word> m_words;
    double m_clock = 0;
};

/// One term: a new list is met once each week, and `review` runs every day.
struct SimulatedTerm {
    SimulatedChild child;
    ReviewSchedule schedule;
    /// 1.0's missed words, each with the solves that it still needs.
    QMap<int, int> solvesNeeded;
    int wordsMet = 0;
    int day = 0;

    QDate date() const { return QDate(2026, 1, 5).addDays(day); }

    void ask(int word)
    {
        const bool isRight = child.attempt(word, day);
        schedule.record({.game = "spelling",
                         .secret = {QString::number(word)},
                         .won = isRight,
                         .date = date()});
        if (!isRight)
            solvesNeeded[word] = 2;
        else if (solvesNeeded.contains(word) && --solvesNeeded[word] == 0)
            solvesNeeded.remove(word);
    }

    void run(const std::function<void()>& review)
    {
        for (day = 0; day < termDays; ++day) {
            for (int left = day % 7 == 0 ? wordsAWeek : 0; left > 0; --left)
                ask(wordsMet++);
            review();
        }
    }
};

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void comparesSchedulers_data()
    {
        QTest::addColumn<double>("headStart");
        QTest::newRow("hard lists") << 0.0;
        QTest::newRow("easier lists") << 0.5;
    }

    void comparesSchedulers()
    {
        QFETCH(double, headStart);
        double recall[3] = {};
        int attempts = 0;
        for (quint64 seed = 1; seed <= simulatedChildren; ++seed) {
            const SimulatedTerm fresh{{seed, headStart}};
            Random random(seed + 1000);
            QList<int> reviewsOfDay;
            SimulatedTerm spaced = fresh;
            spaced.run([&] {
                const auto due =
                    spaced.schedule.due(spaced.date()).mid(0, SpellingModel::longestReview);
                for (const WordMemory& word : due)
                    spaced.ask(word.entry.word.toInt());
                reviewsOfDay.append(int(due.size()));
                attempts += int(due.size());
            });
            // With no missed word left, 1.0's player goes back to the week's list.
            SimulatedTerm twoSolves = fresh;
            twoSolves.run([&] {
                for (int left = reviewsOfDay.at(twoSolves.day); left > 0; --left) {
                    const QList<int> missed = twoSolves.solvesNeeded.keys();
                    twoSolves.ask(missed.isEmpty()
                                      ? twoSolves.wordsMet - 1 - int(random.below(wordsAWeek))
                                      : missed.at(random.below(missed.size())));
                }
            });
            SimulatedTerm anyWord = fresh;
            anyWord.run([&] {
                for (int left = reviewsOfDay.at(anyWord.day); left > 0; --left)
                    anyWord.ask(int(random.below(anyWord.wordsMet)));
            });
            recall[0] += 100 * spaced.child.meanRecall(termDays + 30) / simulatedChildren;
            recall[1] += 100 * twoSolves.child.meanRecall(termDays + 30) / simulatedChildren;
            recall[2] += 100 * anyWord.child.meanRecall(termDays + 30) / simulatedChildren;
        }
        qInfo(
            "%d reviews each. Recall a month later: FSRS %.1f%%, two solves %.1f%%, random %.1f%%",
            attempts / simulatedChildren, recall[0], recall[1], recall[2]);
        QVERIFY(recall[0] > recall[1]);
        QVERIFY(recall[0] > recall[2]);
    }
};

WORDHALL_TEST(SimulationTest)
#include "simulation_test.moc"
