#include "random_player.h"
#include "session_samples.h"
#include "support/test_registry.h"

#include "session/start_up.h"
#include "storage/backup/backup.h"

#include <QJsonDocument>
#include <QScopeGuard>
#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

namespace {

/// What must be on the disk, worked out from the moves alone.
class Ledger {
public:
    /// A move turns one unfinished game into another. If that game has already been played on or
    /// ended elsewhere, the move makes a further game.
    void noteMove(const QString& player, const QString& before, const QString& after)
    {
        m_lines.removeOne(player + before);
        if (!after.isEmpty())
            m_lines.append(player + after);
    }
    void noteScore(const QString& player, int score)
    {
        m_lines.append(player + " scored " + QString::number(score));
    }
    bool holds(const QString& player, const QString& game) const
    {
        return m_lines.contains(player + game);
    }
    QStringList lines() const
    {
        QStringList sorted = m_lines;
        sorted.sort();
        return sorted;
    }

    static QString describe(const QString& mode, const WordSource& source, const QJsonObject& state)
    {
        return " plays " + mode + " on " + source.key() + u' ' +
               QString::fromUtf8(QJsonDocument(state).toJson(QJsonDocument::Compact));
    }

    static QStringList linesIn(const QString& folder)
    {
        Storage storage(folder);
        Ledger found;
        for (const Profile& player : storage.players().all()) {
            for (const SavedGame& save : windowOf(storage).unfinished(player))
                found.noteMove(player.name, {}, describe(save.mode, save.words.source, save.state));
            for (const ProgressEvent& game : storage.progress().reader(player.id).games()) {
                if (game.game != game::challenge)
                    found.noteScore(player.name, game.score);
            }
        }
        return found.lines();
    }

private:
    QStringList m_lines;
};

/// One running copy of the program.
struct RunningCopy {
    std::unique_ptr<Storage> storage;
    Sitting sitting;
    QString player;

    QString unfinishedGame() const
    {
        const Play& play = sitting->play();
        return play.standing() == Standing::Underway
                   ? Ledger::describe(sitting->mode().id, sitting->words().source, play.state())
                   : QString();
    }
};

} // namespace

class TwoLaunchersTest : public QObject {
    Q_OBJECT

    static void move(RunningCopy& copy, Ledger& ledger, Random& random)
    {
        Play& play = copy.sitting->play();
        if (play.standing() == Standing::Over)
            return;
        const QString before = copy.unfinishedGame();
        const QJsonObject state = play.state();
        auto* hangman = dynamic_cast<HangmanPlay*>(&play);
        auto* levels = dynamic_cast<GuessPlay*>(&play);
        const bool stops = play.score() > 0 && random.below(12) == 0;
        if (stops && hangman)
            hangman->model().stop();
        else if (stops && levels && levels->model().wordsSolved() > 0)
            levels->model().stop();
        else
            moveAtRandom(play, random.fork());
        if (play.state() == state)
            return;
        ledger.noteMove(copy.player, before, copy.unfinishedGame());
        if (play.standing() == Standing::Over)
            ledger.noteScore(copy.player, play.score());
    }

private slots:
    void nothingIsLostOrMisfiled_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("WORDHALL_TEST_SEEDS", "4").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void nothingIsLostOrMisfiled()
    {
        QFETCH(int, seed);
        Random random(seed);
        const auto pick = [&random](const auto& items) {
            return items.at(random.below(items.size()));
        };
        const auto backToEnglish = qScopeGuard([] { installTranslations("en"); });
        const Home home;
        const Home elsewhere;
        const QList<std::optional<WordSource>> sources{
            std::nullopt, listOf(elsewhere, "tea\neat\nseat\n", "A/words.txt"),
            listOf(elsewhere, "rain\ntrain\nat\n", "B/words.txt")};
        Ledger ledger;
        std::array<RunningCopy, 2> copies;
        QStringList backups;
        for (int step = 0; step < 160; ++step) {
            RunningCopy& copy = copies.at(random.below(2));
            if (!copy.storage)
                copy.storage = std::make_unique<Storage>(home.path());
            const qsizetype action = copy.sitting ? random.below(20) : 0;
            if (action < 3) {
                copy.player = pick(QStringList{"", "", "Ann"});
                playAs(*copy.storage, copy.player);
                copy.sitting =
                    *GameLauncher(*copy.storage, GameLauncher::FrontEnd::Window, random.fork())
                         .launch({.mode = pick(QStringList{game::hangman, game::hangman,
                                                           game::guess, game::challenge}),
                                  .source = pick(sources),
                                  .seed = random.below(4) == 0 ? std::optional<quint64>(step)
                                                               : std::nullopt});
                const QString resumed = copy.unfinishedGame();
                QVERIFY(resumed.isEmpty() || ledger.holds(copy.player, resumed));
            } else if (action == 3) {
                // Nothing is written on the way out, so this is what a kill leaves.
                copy.sitting.reset();
                copy.storage.reset();
            } else if (action == 4) {
                installTranslations(pick(QStringList{"en", "de", "fr"}));
                copy.storage->preferences().set(preference::wordLanguage,
                                                pick(QStringList{"en", "de"}));
            } else if (action == 5) {
                backups.append(elsewhere.path(QString::number(step)));
                QVERIFY(!writeBackup(*copy.storage, backups.last()));
            } else if (action == 6 && !backups.isEmpty()) {
                QVERIFY(!restoreBackup(*copy.storage, pick(backups)));
            } else {
                for (int moves = 0; moves < 3; ++moves)
                    move(copy, ledger, random);
            }
            QCOMPARE(Ledger::linesIn(home.path()).join(u'\n'), ledger.lines().join(u'\n'));
        }
        QVERIFY(!ledger.lines().filter(" plays ").isEmpty());

        Storage last(home.path());
        Storage newComputer(elsewhere.path("new"));
        QVERIFY(!writeBackup(last, elsewhere.path("last")));
        QVERIFY(!restoreBackup(newComputer, elsewhere.path("last")));
        QCOMPARE(Ledger::linesIn(newComputer.folder()), ledger.lines());
    }
};

WORDHALL_TEST(TwoLaunchersTest)
#include "two_launchers_test.moc"
