#include "session/marks.h"

#include "formats/word_list_reader.h"
#include "games/catalogue.h"
#include "session/classroom.h"
#include "words/language_guess.h"

#include <algorithm>

namespace wordhall {
namespace {

constexpr QByteArrayView spellingMark(R"("game":"spelling)");

/// The sources under which release 1.1, which logged no list, would have logged these words.
QStringList earlierSourcesOf(Storage& storage, const OpenWords& list, const QString& print)
{
    WordSource file = list.source;
    file.fileId = storage.store<WordFileStore>().idAt(file.name);
    QStringList keys{file.fileId.isEmpty() ? QString() : file.key()};
    for (const WordPack& pack : storage.packs().packs()) {
        const WordList words = cleanEntries(pack.rows, pack.language);
        if (listPrint(words.entries, languageOfList(words)) == print)
            keys.append(WordSource{WordSource::Kind::Pack, pack.id}.key());
    }
    keys.removeAll(QString());
    return keys;
}

} // namespace

MarkbookJob markbookJob(Storage& storage, const SchoolClass& group)
{
    const QSet<QString> present(group.pupils.begin(), group.pupils.end());
    QSet<QString> everyone = present;
    for (const Assignment& set : group.assignments)
        everyone += QSet<QString>(set.pupils.begin(), set.pupils.end());
    QList<Profile> players = storage.players().all();
    players.removeIf([&everyone](const Profile& player) { return !everyone.contains(player.id); });
    std::stable_partition(players.begin(), players.end(), [&present](const Profile& player) {
        return present.contains(player.id);
    });
    QList<ProgressReader> logs;
    for (const Profile& player : std::as_const(players))
        logs.append(storage.progress().reader(player));
    QList<Assignment> weeks = group.assignments;
    weeks.removeIf([](const Assignment& set) { return set.isWaiting(); });
    return [logs, present, pupils = labelled(players), weeks](const ProgressReport& progress) {
        const auto isInAWeek = [&weeks](const ProgressEvent& event) {
            return std::ranges::any_of(
                weeks, [&event](const Assignment& set) { return set.holds(event); });
        };
        QStringList notices;
        QList<Pupil> rows;
        QList<ProgressEvent> events;
        for (qsizetype at = 0; at < pupils.size(); ++at) {
            if (progress && !progress(int(100 * at / pupils.size())))
                return ReadMarks();
            const QList<ProgressEvent> own = logs.at(at).asLogged(spellingMark);
            if (!present.contains(pupils.at(at).id) && std::ranges::none_of(own, isInAWeek))
                continue;
            rows.append(pupils.at(at));
            events += own;
            if (const std::optional<QString> damage = logs.at(at).damage(pupils.at(at).name))
                notices.append(*damage);
        }
        return ReadMarks{{rows, weeks, events}, notices};
    };
}

ClassReport reportOnList(Storage& storage, const QList<Profile>& players, const OpenWords& list)
{
    const QList<WordEntry> words = list.words.listedEntries();
    const QString& language = list.words.alphabet().language();
    const QString print = listPrint(words, language);
    QList<Assignment> sets;
    for (const SchoolClass& group : storage.classes().all()) {
        for (const Assignment& set : group.assignments) {
            if (listPrint(set.words(), set.list.language) == print)
                sets.prepend(set);
        }
    }
    const QStringList earlierSources = earlierSourcesOf(storage, list, print);
    QSet<QString> listed;
    for (const WordEntry& entry : words)
        listed.insert(entry.word);

    QList<ProgressEvent> events;
    for (const Profile& player : players) {
        const ProgressReader log = storage.progress().reader(player);
        if (const std::optional<QString> damage = log.damage(player.label()))
            storage.tell(*damage);
        QList<ProgressEvent> own = log.asLogged(spellingMark);
        const auto set = std::ranges::find_if(sets, [&](const Assignment& other) {
            return std::ranges::any_of(
                own, [&other](const ProgressEvent& event) { return other.holds(event); });
        });
        // A game with another word was played before the file was rewritten.
        QSet<QString> onOtherWords;
        for (const ProgressEvent& event : std::as_const(own)) {
            if (event.language != language ||
                (isSpellingAttempt(event) && !listed.contains(event.secret.word)))
                onOtherWords.insert(event.sitting());
        }
        own.removeIf([&](const ProgressEvent& event) {
            if (set != sets.end())
                return !set->holds(event);
            if (!event.list.isEmpty())
                return event.list != print;
            return !earlierSources.contains(event.source) || onOtherWords.contains(event.sitting());
        });
        events += own;
    }
    return {labelled(players), words, events};
}

void enterPaperMarks(Storage& storage, const Assignment& set, const QList<PaperTest>& papers)
{
    const QList<WordEntry> words = set.words();
    const QString print = listPrint(words, set.list.language);
    QList<ProgressEvent> events;
    for (const PaperTest& paper : papers) {
        ProgressEvent event{.player = paper.pupil,
                            .game = modeFor(ModeInfo::Use::SpellingTest),
                            .words = set.list.title,
                            .language = set.list.language,
                            .source = set.sourceKey(),
                            .list = print,
                            .outOf = int(words.size()),
                            .sittingNumber = paper.sittingNumber};
        const QString sitting = newId();
        for (qsizetype at = 0; at < words.size(); ++at) {
            event.id = sitting + u'/' + QString::number(at + 1);
            event.secret = words.at(at);
            event.won = paper.isRight.at(at);
            event.attempt = event.won ? event.secret.asWritten() : wrongOnPaper.toString();
            events.append(event);
        }
    }
    storage.progress().add(events);
}

void moveSitting(Storage& storage, const QString& pupil, const QString& sitting,
                 const QString& sitter)
{
    ProgressLog& log = storage.progress();
    const QList<ProgressEvent> events = log.reader(pupil).asLogged(sitting.toUtf8());
    if (const std::optional<Profile> receiver = storage.players().find(sitter))
        log.give(events, *receiver);
    else
        log.withdraw(events);
}

} // namespace wordhall
