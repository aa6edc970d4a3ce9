// Stored data as it may come back from a disk or a backup. The input's "format" picks the reader.

#include "fuzz_checks.h"

#include "../session/random_player.h"

#include "learning/progress_report.h"
#include "session/daily_puzzles.h"
#include "session/game_launcher.h"
#include "session/progress_export.h"
#include "storage/backup/backup.h"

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

void playOn(Storage& storage, const GameRequest& request)
{
    const GameLauncher::Launched launched =
        GameLauncher(storage, GameLauncher::FrontEnd::Window).launch(request);
    if (!launched)
        return;
    Play& play = (*launched)->play();
    Random random(1);
    for (int move = 0; move < 12; ++move) {
        testing::moveAtRandom(play, random.fork());
        FUZZ_CHECK(play.score() >= 0);
    }
    (*launched)->nameScore("Bo");
}

void checkSave(Storage& storage, SavedGame save)
{
    // So that no file named by the input is opened.
    if (save.words.source.kind != WordSource::Kind::BuiltIn) {
        const WordPack pack{"p", {}, "en", {{"house", "a home"}, {"mère"}, {"ice cream"}, {"at"}}};
        save.words.source = {WordSource::Kind::Pack, storage.packs().save(pack)};
    }
    storage.saves().store(save);
    GameRequest request = GameRequest::toContinue(save);
    request.player = Profile{save.player};
    playOn(storage, request);
}

void readEverything(Storage& storage)
{
    for (const ScoreTable& table : storage.scores().tables()) {
        FUZZ_CHECK(table.entries.size() <= ScoreStore::tableSize);
        WordSource::describe(table.source, table.title);
    }
    for (const Profile& player : storage.players().all()) {
        const QList<ProgressEvent> events = storage.progress().events(player.id);
        progressCsv(player.label(), events);
        FUZZ_CHECK(progressOf(events).winPercent() <= 100);
        dailyShareText(DailyRecord(events), {}, events.value(0).day, events.value(0).day);
        for (const QString language : {"en", "de"})
            (void)WordLoader(storage, {WordSource::Kind::Missed, player.id, language}).load();
        storage.decks().history(player, "hangman|everyday");
    }
    for (const WordPack& pack : storage.packs().packs())
        (void)WordLoader(storage, {WordSource::Kind::Pack, pack.id}).load();
    (void)WordLoader(storage, WordSource::builtIn("en", Tier::All)).load();
    for (const SavedGame& save : storage.saves().ofEveryone())
        checkSave(storage, save);
}

void checkStore(Storage& storage, Store& store, QJsonObject json)
{
    if (store.format().upgrade(json) != StoredFormat::Verdict::Sound)
        return;
    store.merge(json);
    const QJsonObject once = store.contents().json;
    FUZZ_CHECK(store.format().isSound(once));
    store.merge(json);
    FUZZ_CHECK(store.contents().json == once);
    readEverything(storage);
}

QJsonValue oddValue(Random& random)
{
    static const QJsonArray values =
        QJsonDocument::fromJson(R"([null, true, false, -1, 0, 1, 2, 3, 4, 5, 6, 10, 19, 20, 64, 0.5,
            2147483647, 9223372036854775807, 1e300, "", " ", "A", "?", "????????????", "ß", "İ",
            "-", "\u0301", "\ud800", "\u0000", "HOUSE", "ABCDFGIJ", "Zoë", "de", "tr", [], {}])")
            .array();
    static const QList<ModeInfo> modes = allModes();
    return random.below(8) == 0 ? modes.at(random.below(modes.size())).id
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
    Storage storage(unwritableFolder());

    if (list && !list->entries.isEmpty()) {
        for (const QString& mode : {game::practice, game::guess, game::tiles})
            playOn(storage, {mode, WordSource{WordSource::Kind::Pack}, list, 1});
    } else if (const std::optional<SavedGame> save = SavedGame::fromJson(json["save"])) {
        checkSave(storage, *save);
    } else if (json["format"] == "wordhall-save") {
        const QJsonObject slot{{"slot", json["save"]}};
        mergeBackup(storage, StoredFormat{"wordhall-backup", 1}.stamped({{"saves", slot}}), {});
        readEverything(storage);
    } else if (json.isEmpty() || json["format"] == "wordhall-backup") {
        FUZZ_CHECK(restoreBackup(storage, bytes, fileName).has_value());
        readEverything(storage);
    } else {
        for (Store* store : storage.stores())
            checkStore(storage, *store, json);
    }
    return 0;
}
