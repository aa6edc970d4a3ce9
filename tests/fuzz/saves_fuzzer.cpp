// Stored data as it may come back from a disk or a backup. The input's "format" picks the reader.

#include "fuzz_checks.h"

#include "session/game_names.h"
#include "session/guess_session.h"
#include "session/hangman_session.h"
#include "session/tiles_session.h"
#include "storage/backup.h"
#include "storage/progress_report.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace wordhall;
using namespace wordhall::fuzzing;

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

namespace {

// No folder can be made below a file, so Storage keeps every change in memory.
QString unwritableFolder()
{
    return QCoreApplication::applicationFilePath() + "/data";
}

OpenWords wordsOf(WordList list, const QJsonObject& save = {})
{
    const WordOptions options{.familyFilter = false,
                              .spelling = save["words"]["strictSpelling"].toBool()
                                              ? Spelling::Strict
                                              : Spelling::Relaxed};
    return {WordSource::fromJson(save["words"]["source"]),
            {},
            WordRepository::fromList(std::move(list), options)};
}

void playOn(HangmanSession& session)
{
    HangmanModel& model = session.model();
    for (const QChar key : QStringView(u"EOZSUH")) {
        model.setSecret("house", false);
        model.takeClue();
        model.revealLetter();
        model.guess(key);
        FUZZ_CHECK(model.guessesLeft() >= 0 && model.score() >= 0);
        model.nextWord();
    }
    if (!model.hasTwoSeats())
        session.coach().review(model.round());
    model.stop();
}

void playOn(GuessSession& session)
{
    LevelGame& game = session.model();
    session.narrator().recap();
    for (int word = 0; word < 2; ++word) {
        game.tryWord(QString(game.round().letterCount(), u'e'));
        game.tryWord(game.round().secret().word);
        FUZZ_CHECK(game.level() <= LevelGame::levelCount && game.totalScore() >= 0);
        game.nextWord();
    }
    game.skipWord();
    game.stop();
}

void playOn(TilesSession& session)
{
    if (session.mode() == TilesMode::Classic) {
        session.table().play();
        return;
    }
    TilesChallenge& challenge = session.challenge();
    while (challenge.isUnderway()) {
        challenge.beginTurn();
        challenge.submit(session.table().hands().at(challenge.turn()).words.value(0).word);
        challenge.missedWords(challenge.turn());
        challenge.tick();
        challenge.endTurn();
    }
}

template <typename Session>
void resumeOrStart(Session& session, const QJsonObject& save)
{
    if (!session.resume(save)) {
        if constexpr (std::is_same_v<Session, HangmanSession>)
            session.start();
        else if constexpr (std::is_same_v<Session, GuessSession>)
            session.start("Al");
        else
            session.table().addPlayer("Al");
    }
    playOn(session);
    session.nameScore("Bo");
}

void playGame(Storage& storage, const QString& name, const OpenWords& words,
              const QJsonObject& save)
{
    const SessionOptions options{1, "slot"};
    storage.saves().store(options.slot, save);
    if (name == game::guess) {
        GuessSession session(storage, words, options);
        resumeOrStart(session, save);
    } else if (name == game::tiles || name == game::challenge) {
        const Result<TilesSetup> setup = TilesSetup::make(words, TilesSession::savedChoice(save));
        if (!setup)
            return;
        const TilesMode mode = name == game::tiles ? TilesMode::Classic : TilesMode::Challenge;
        TilesSession session(storage, *setup, mode, options);
        resumeOrStart(session, save);
    } else if (allGames().contains(name)) {
        const QDate day = QDate::fromString(save["state"]["day"].toString(), Qt::ISODate);
        HangmanSession session(storage, words, HangmanMode(allGames().indexOf(name)), options, day);
        resumeOrStart(session, save);
    }
}

void checkSave(Storage& storage, const QJsonObject& save)
{
    const WordList list{{{"house", "a home"}, {"mère"}, {"ice cream"}, {"at"}, {"zoo"}}};
    WordLoader loader = WordLoader::forSave(storage, save);
    // So that no file named by the input is opened.
    loader.setList(list);
    if (const Result<OpenWords> words = loader.load())
        words->description();
    playGame(storage, save["game"].toString(), wordsOf(list, save), save);
}

void readEverything(Storage& storage)
{
    for (const ScoreTable& table : storage.scores().tables()) {
        FUZZ_CHECK(table.entries.size() <= ScoreStore::tableSize);
        WordSource::describe(table.source, table.title);
    }
    const QList<ProgressEvent> events = storage.progress().events();
    progressCsv(events);
    dailyStreak(events, game::daily, events.value(0).date);
    for (const QString& player : playersIn(events)) {
        FUZZ_CHECK(progressOf(events, player).winPercent() <= 100);
        for (const QString& language : missedLanguages(events, player))
            (void)WordLoader(storage, {WordSource::Kind::Missed, player, language}).load();
    }
    for (const WordPack& pack : storage.packs().packs())
        (void)WordLoader(storage, {WordSource::Kind::Pack, pack.id}).load();
    (void)WordLoader(storage, WordSource::builtIn("en", Tier::All)).load();
    storage.decks().history("hangman|everyday");
}

template <typename Store>
void checkStore(Storage& storage, Store& store, const QJsonObject& json)
{
    if (store.file().format().judge(json) != StoredFormat::Verdict::Sound)
        return;
    store.merge(json);
    const QJsonObject once = store.file().read();
    FUZZ_CHECK(store.file().format().isSound(once));
    store.merge(json);
    FUZZ_CHECK(store.file().read() == once);
    readEverything(storage);
}

QJsonValue oddValue(Random& random)
{
    static const QJsonArray values =
        QJsonDocument::fromJson(R"([null, true, false, -1, 0, 1, 2, 3, 4, 5, 6, 10, 19, 20, 64, 0.5,
            2147483647, 9223372036854775807, 1e300, "", " ", "A", "?", "????????????", "ß", "İ",
            "-", "\u0301", "\ud800", "\u0000", "HOUSE", "ABCDFGIJ", "Zoë", "de", "tr", [], {}])")
            .array();
    return random.below(8) == 0 ? allGames().at(random.below(allGames().size()))
                                : values.at(random.below(values.size()));
}

/// Replaces, repeats or drops one value, usually a deep one.
QJsonValue mutated(const QJsonValue& value, Random& random)
{
    QJsonArray items = value.toArray();
    QJsonObject fields = value.toObject();
    const qsizetype choice = random.below(16);
    if ((items.isEmpty() && fields.isEmpty()) || choice == 0)
        return oddValue(random);
    if (value.isArray()) {
        const qsizetype at = random.below(items.size());
        if (choice < 4)
            items.append(items.at(at));
        else if (choice < 7)
            items.removeAt(at);
        else
            items[at] = mutated(items.at(at), random);
        return items;
    }
    QStringList keys = fields.keys();
    for (const QString& key : fields.keys()) {
        if (fields.value(key).isObject() || fields.value(key).isArray())
            keys += QStringList(4, key);
    }
    const QString& key = keys.at(random.below(keys.size()));
    if (choice == 1)
        fields.remove(key);
    else
        fields[key] = mutated(fields.value(key), random);
    return fields;
}

} // namespace

// Nearly every change of a byte breaks the JSON, and would never get past its parser.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed)
{
    Random random(seed);
    const QJsonObject json = QJsonDocument::fromJson(inputBytes(data, size)).object();
    const QByteArray bytes =
        QJsonDocument(mutated(json, random).toObject()).toJson(QJsonDocument::Compact);
    if (json.isEmpty() || size_t(bytes.size()) > maxSize || random.below(4) == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    std::copy(bytes.begin(), bytes.end(), data);
    return size_t(bytes.size());
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    // Never deleted: libFuzzer ends the program with exit().
    [[maybe_unused]] static const auto* application = new QCoreApplication(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const QByteArray bytes = inputBytes(data, size);
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const std::optional<WordList> list = ListCopies::parse(bytes);
    // QSettings remembers unwritten settings by path, so no two inputs may share one.
    static qint64 inputs = 0;
    Storage storage(unwritableFolder() + QString::number(++inputs));

    if (list && !list->entries.isEmpty()) {
        for (const QString& name : {game::practice, game::guess, game::tiles})
            playGame(storage, name, wordsOf(*list), {});
    } else if (json["format"] == "wordhall-save") {
        checkSave(storage, json["save"].toObject());
    } else if (json.isEmpty() || json["format"] == "wordhall-backup") {
        FUZZ_CHECK(restoreBackup(storage, bytes, fileName).has_value());
        if (!json.isEmpty())
            readEverything(storage);
        for (const QJsonValue save : storage.saves().all())
            checkSave(storage, save.toObject());
    } else {
        checkStore(storage, storage.scores(), json);
        checkStore(storage, storage.progress(), json);
        checkStore(storage, storage.packs(), json);
        checkStore(storage, storage.myWords(), json);
        checkStore(storage, storage.decks(), json);
    }
    return 0;
}
