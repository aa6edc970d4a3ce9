#include "session/word_loader.h"

#include "core/wall_clock.h"
#include "formats/messages.h"
#include "learning/review_schedule.h"
#include "session/spelling_variety.h"
#include "session/start_up.h"
#include "storage/stores/audience.h"
#include "words/course.h"
#include "words/language_guess.h"
#include "words/languages.h"
#include "words/theme_packs.h"

#include <QFileInfo>

namespace wordhall {

QString interfaceLanguage(const Preferences& preferences)
{
    const QString chosen = preferences.get(preference::interfaceLanguage);
    return builtInLanguages().contains(chosen) ? chosen : systemLanguage();
}

QString wordLanguage(const Preferences& preferences)
{
    const QString chosen = preferences.get(preference::wordLanguage);
    return builtInLanguages().contains(chosen) ? chosen : interfaceLanguage(preferences);
}

bool isGone(Storage& storage, const WordSource& source)
{
    if (source.kind == WordSource::Kind::Pack)
        return !storage.packs().pack(source.name);
    return source.kind == WordSource::Kind::File && !QFileInfo::exists(source.name);
}

void OpenWords::identify(Storage& storage)
{
    if (source.kind != WordSource::Kind::File)
        return;
    source.name = QFileInfo(source.name).absoluteFilePath();
    if (source.fileId.isEmpty())
        source.fileId = storage.store<WordFileStore>().identify(source.name, words);
    // Two files of one name must be told apart in the scores too.
    if (source.fileId.startsWith(title + " ("))
        title = source.fileId;
}

WordLoader::WordLoader(Storage& storage, WordSource source, Purpose purpose)
    : m_source(std::move(source)), m_purpose(purpose), m_copies(storage.saves().listCopies())
{
    const Preferences& preferences = storage.preferences();
    m_options.familyFilter = preferences.get(preference::familyFilter);
    m_options.kept = preferences.get(preference::keptWords);
    m_options.spelling =
        preferences.get(preference::strictSpelling) ? Spelling::Strict : Spelling::Relaxed;
    m_options.variety = spellingVariety(preferences, m_source.language);
    gatherStoredList(storage);
}

void WordLoader::gatherStoredList(Storage& storage)
{
    std::optional<WordPack> pack;
    switch (m_source.kind) {
    case WordSource::Kind::BuiltIn: {
        const QMap<QString, MyWords::Status> changes = storage.myWords().changes(m_source.language);
        m_options.added = changes.keys(MyWords::Status::Added);
        m_options.hidden = changes.keys(MyWords::Status::Hidden);
        break;
    }
    case WordSource::Kind::Theme:
        pack = themePack(m_source.name, m_source.language, m_options.variety);
        break;
    case WordSource::Kind::Lesson:
        pack = Course::of(m_source.language).pack(m_source.name);
        break;
    case WordSource::Kind::Pack:
        pack = storage.packs().pack(m_source.name);
        break;
    case WordSource::Kind::Assignment:
        if (const std::optional<Assignment> set = storage.classes().assignment(m_source.name))
            pack = set->list;
        break;
    case WordSource::Kind::Missed:
        m_log = storage.progress().reader(m_source.name);
        m_drills = drillsMissedWords(storage.players().find(m_source.name).value_or(Profile()));
        break;
    case WordSource::Kind::File:
        m_title = plainLine(QFileInfo(m_source.name).fileName());
        break;
    }
    if (pack) {
        m_list = cleanEntries(pack->rows, pack->language);
        m_title = pack->title;
    }
}

WordLoader WordLoader::forSave(Storage& storage, const SavedWords& saved)
{
    WordLoader loader(storage, saved.source);
    loader.m_title = saved.title;
    loader.m_copyId = saved.copyId;
    loader.m_options.familyFilter = saved.familyFilter;
    loader.m_options.spelling = saved.strictSpelling ? Spelling::Strict : Spelling::Relaxed;
    return loader;
}

Result<WordList> WordLoader::readList(const ProgressReport& progress) const
{
    if (std::optional<WordList> copy = m_copies.load(m_copyId))
        return std::move(*copy);
    if (m_list)
        return *m_list;
    if (m_log) {
        const ReviewSchedule schedule(m_log->events());
        return listIn(m_source.isDue ? schedule.due(wall_clock::today(), m_drills)
                                     : schedule.missed(),
                      m_source.language);
    }
    if (m_source.kind == WordSource::Kind::Lesson)
        return Problem{.cause = tr("The course has no lesson “%1”.").arg(excerpt(m_source.name))};
    if (m_source.kind != WordSource::Kind::File)
        return Problem{.cause = tr("That word pack no longer exists.")};
    ReadOptions options = m_source.readOptions(progress);
    return readWordList(m_source.name, options);
}

Result<OpenWords> WordLoader::load(const ProgressReport& progress) const
{
    OpenWords open{
        {m_source, m_title, {}, m_options.familyFilter, m_options.spelling == Spelling::Strict}};
    if (m_source.kind == WordSource::Kind::BuiltIn) {
        const Result<WordRepository> words = WordRepository::builtIn(m_source.language, m_options);
        if (!words)
            return words.problem();
        open.words = *words;
        return open;
    }

    Result<WordList> list = readList(progress);
    if (!list)
        return list.problem();
    const QString origin = m_source.kind == WordSource::Kind::File ? m_source.name : m_title;
    if (list->size() == 0)
        return Problem{origin, 0, tr("There are no words to play yet.")};
    open.report = readingReport(*list);
    if (const QString notice = scriptNotice(*list); !notice.isEmpty())
        open.report.append(notice);
    if (m_purpose == Purpose::Game)
        open.copyId = m_copies.keep(*list);
    // A class is marked on the whole of its list.
    if (m_source.kind != WordSource::Kind::Assignment)
        open.categories = categoriesOf(*list);
    if (!m_source.category.isEmpty())
        keepCategory(*list, m_source.category);
    if (list->size() == 0)
        return Problem{origin, 0,
                       tr("There is no category “%1”. The list has: %2.")
                           .arg(excerpt(m_source.category), excerpt(open.categories.join(", ")))};
    open.words = WordRepository::fromList(std::move(*list), m_options);
    if (open.words.listedCount() == 0)
        return Problem{origin, 0, tr("The family filter removed every word.")};
    if (const int filtered = open.words.filteredCount(); filtered > 0)
        open.report.append(tr("The family filter left out %n word(s).", nullptr, filtered));
    return open;
}

} // namespace wordhall
