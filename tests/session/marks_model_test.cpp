#include "core/wall_clock.h"
#include "games/spelling/spelling_play.h"
#include "learning/classroom/results_file.h"
#include "session/marks.h"
#include "session/pupil_work.h"
#include "session/results_inbox.h"
#include "session_samples.h"
#include "storage/backup/backup.h"
#include "storage/files/atomic_write.h"
#include "support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

namespace {

/// A school with two windows on one folder, and what its markbook must say, from the moves alone.
class School {
public:
    explicit School(int seed) : m_random(seed)
    {
        for (auto& window : m_windows)
            window = std::make_unique<Storage>(m_home.path(), WhenBusy::RetryLater);
        m_pupils = classroom(0).admit({{"Sam", "Sam", "Ann", "Ben", "Cy", "Di"}});
        setWeek(0);
    }

    void step()
    {
        const auto at = size_t(m_random.below(2));
        const qsizetype action = m_random.below(16);
        wall_clock::shiftBy(QList{0, 0, 0, 1200, -4000}.at(m_random.below(5)));
        if (action == 0)
            setWeek(at);
        else if (action == 1)
            backUp(at);
        else if (action == 2 && !m_backups.isEmpty())
            QVERIFY(!restoreBackup(*m_windows.at(at), pick(m_backups)));
        else if (action == 3)
            restoreANamesake(at);
        else if (action == 4 && m_pupils.size() > 2)
            removeWhilePlaying(at);
        else if (action < 7)
            handIn(at);
        else if (action == 7)
            allowResit(at);
        else
            play(at, action < 12);
        wall_clock::shiftBy(0);
        QVERIFY(m_windows.at(at)->flushPatiently());
    }

    void verify() const
    {
        Storage storage(m_home.path());
        const Markbook book = markbookJob(storage, storage.classes().find("c"))({}).book;
        QMap<QString, QStringList> found;
        QStringList pupils;
        for (qsizetype row = 0; row < book.pupils().size(); ++row) {
            pupils.append(book.pupils().at(row).id);
            for (qsizetype week = 0; week < book.weeks().size(); ++week) {
                const QString key = pupils.last() + book.weeks().at(week).id();
                const ClassReport& report = book.report(week);
                for (const TestSitting& sitting : report.sittings(row))
                    found[key + " marks"].append(markOf(sitting.right, sitting.isFinished));
                for (qsizetype word = 0; word < report.words().size(); ++word) {
                    for (const ReportCell::Attempt& attempt : report.cell(row, word).attempts)
                        (found[key] << attempt.typed).sort();
                }
            }
        }
        QCOMPARE(pupils, m_pupils);
        QCOMPARE(found, m_expected);
        const QMap<QString, QByteArray> files = m_home.files();
        for (const QString& id : m_removed) {
            for (const QString& name : files.keys())
                QVERIFY2(!(name.toUtf8() + files[name]).contains(id.toUtf8()), qPrintable(name));
        }
    }

    bool hasMarks() const { return !m_expected.keys().filter("marks").isEmpty(); }

private:
    static QString markOf(int right, bool isFinished)
    {
        return QString::number(right) + (isFinished ? "" : " unfinished");
    }
    Classroom classroom(size_t at) const { return {*m_windows.at(at), "c"}; }
    QString pick(const QStringList& items) { return items.at(m_random.below(items.size())); }

    void setWeek(size_t at)
    {
        QStringList words{"rhythm", "yacht", "island", "people", "friend"};
        m_random.shuffle(words);
        classroom(at).setList({{},
                               "Week " + QString::number(++m_serial),
                               "en",
                               {{words[0]}, {words[1]}, {words[2]}}});
        m_windows.at(at)->classes().changeAssignment(
            classroom(at).thisWeeksLists().first().id(),
            [](Assignment& set) { set.isTestOpen = set.isSent = true; });
    }

    void backUp(size_t at)
    {
        m_backups.append(m_elsewhere.path(QString::number(++m_serial)));
        QVERIFY(!writeBackup(*m_windows.at(at), m_backups.last()));
    }

    void restoreANamesake(size_t at)
    {
        const Home laptop;
        Storage away(laptop.path());
        playAs(away, pick({"Sam", "Ann"}));
        loseWord(launch(away, {game::hangman}));
        QVERIFY(!writeBackup(away, laptop.path("backup")));
        Storage& storage = *m_windows.at(at);
        const QList<Profile> before = storage.players().all();
        // Only someone who has played nothing may be taken over.
        for (const Profile& player : before)
            storage.progress().add({{.id = newId(), .player = player.id, .game = "hangman"}});
        QVERIFY(!restoreBackup(storage, laptop.path("backup")));
        QCOMPARE(storage.players().all().size(), before.size() + 1);
    }

    void removeWhilePlaying(size_t at)
    {
        const QString pupil = m_pupils.takeAt(m_random.below(m_pupils.size()));
        Storage& other = *m_windows.at(1 - at);
        const Sitting sitting =
            launch(other, {.mode = "spelling",
                           .source = sourceOf(classroom(at).thisWeeksLists().first()),
                           .player = other.players().find(pupil)});
        {
            const WriteLock stalled(m_home.path("progress/any"), WhenBusy::Wait);
            sitting->play<SpellingPlay>().model().pass();
            other.writes().finish();
        }
        QVERIFY(!m_windows.at(at)->erasePlayer(pupil));
        sitting->play<SpellingPlay>().model().attempt("late");
        QVERIFY(other.flushPatiently());
        m_removed.append(pupil);
        m_expected.removeIf([&pupil](const auto& entry) { return entry.key().startsWith(pupil); });
    }

    void handIn(size_t at)
    {
        Storage& storage = *m_windows.at(at);
        const Assignment set = classroom(at).thisWeeksLists().first();
        const QString sender = newId();
        const QString path = m_elsewhere.path(sender);
        const ProgressEvent attempt{.id = sender + "/1",
                                    .game = "spelling-test",
                                    .secret = set.words().first(),
                                    .date = wall_clock::today(),
                                    .attempt = "home" + QString::number(++m_serial)};
        writeAtomically(
            path, writeResultsFile({set.id(), set.list.title, "en", {sender, "Sam"}, {attempt}}));
        QString owner = pick(m_pupils);
        ResultsInbox(storage, {path}).answer({owner});
        for (qsizetype moves = m_random.below(4); moves > 0; --moves) {
            const QString next = pick(m_pupils);
            for (const FiledHomework& filed : FiledHomework::of(storage, set, owner)) {
                if (filed.attempts.first().senderId == sender && next != owner)
                    filed.moveTo(storage, next);
            }
            owner = next;
        }
        QVERIFY(!ResultsInbox(storage, {path}).question());
        (m_expected[owner + set.id()] << attempt.attempt).sort();
    }

    void allowResit(size_t at)
    {
        const QString pupil = pick(m_pupils);
        const QString week = classroom(at).thisWeeksLists().first().id();
        const int allowed = m_allowed[pupil + week] =
            int(m_expected.value(pupil + week + " marks").size()) + 1;
        m_windows.at(at)->classes().changeAssignment(
            week, [pupil, allowed](Assignment& set) { set.sittingsAllowed[pupil] = allowed; });
    }

    void play(size_t at, bool isTest)
    {
        Storage& storage = *m_windows.at(at);
        const Assignment set = classroom(at).thisWeeksLists().first();
        const QString pupil = pick(m_pupils);
        const QString key = pupil + set.id();
        const GameLauncher::Launched launched =
            windowOf(storage).launch({.mode = isTest ? "spelling-test" : "spelling",
                                      .source = sourceOf(set),
                                      .resume = GameRequest::Resume::Never,
                                      .player = storage.players().find(pupil)});
        QCOMPARE(bool(launched),
                 !isTest || m_expected.value(key + " marks").size() < m_allowed.value(key, 1));
        if (!launched)
            return;
        // Another writer is held up in the middle of its work for the whole game.
        const WriteLock stalled(m_home.path(pick({"progress/any", "any", "unused/any"})),
                                WhenBusy::Wait);
        SpellingModel& model = (*launched)->play<SpellingPlay>().model();
        const qsizetype answers = isTest ? m_random.below(4) : 1;
        int right = 0;
        for (qsizetype answer = 0; answer < answers; ++answer) {
            const bool isRight = m_random.below(2) == 0;
            const QString typed = model.word().word + (isRight ? "" : "x");
            right += int(isRight);
            (m_expected[key] << typed).sort();
            model.attempt(typed);
        }
        model.stop();
        if (isTest)
            m_expected[key + " marks"].append(markOf(right, answers == 3));
    }

    Home m_home;
    Home m_elsewhere;
    Random m_random;
    std::array<std::unique_ptr<Storage>, 2> m_windows;
    QStringList m_pupils;
    QStringList m_removed;
    QStringList m_backups;
    QMap<QString, QStringList> m_expected;
    QMap<QString, int> m_allowed;
    int m_serial = 0;
};

} // namespace

class MarksModelTest : public QObject {
    Q_OBJECT

private slots:
    void noMarkChangesAndNoAttemptStrays_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("WORDHALL_TEST_SEEDS", "4").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void noMarkChangesAndNoAttemptStrays()
    {
        QFETCH(int, seed);
        const auto rightClock = qScopeGuard([] { wall_clock::shiftBy(0); });
        School school(seed);
        for (int step = 0; step < 80 && !QTest::currentTestFailed(); ++step) {
            school.step();
            school.verify();
        }
        QVERIFY(school.hasMarks());
    }
};

WORDHALL_TEST(MarksModelTest)
#include "marks_model_test.moc"
