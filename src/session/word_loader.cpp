#include "session/word_loader.h"

#include "storage/progress_report.h"
#include "words/theme_packs.h"

#include <QFileInfo>

namespace wordhall {

QJsonObject OpenWords::toJson() const
{
    WordSource saved = source;
    if (saved.kind == WordSource::Kind::File)
        saved.name = QFileInfo(saved.name).absoluteFilePath();
    return {{"source", saved.toJson()},
            {"title", title},
            {"copy", copyId},
            {"familyFilter", familyFilter},
            {"strictSpelling", words.alphabet().spelling() == Spelling::Strict}};
}

WordLoader::WordLoader(Storage& storage, WordSource source, Purpose purpose)
    : m_source(std::move(source)), m_purpose(purpose), m_copies(storage.listCopies())
{
    const Preferences& preferences = storage.preferences();
    m_options.familyFilter = preferences.get(preference::familyFilter);
    m_options.spelling =
        preferences.get(preference::strictSpelling) ? Spelling::Strict : Spelling::Relaxed;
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
        pack = themePack(m_source.name);
        break;
    case WordSource::Kind::Pack:
        pack = storage.packs().pack(m_source.name);
        break;
    case WordSource::Kind::Missed:
        pack = WordPack{
            .language = m_source.language,
            .rows = missedWords(storage.progress().events(), m_source.name, m_source.language)};
        break;
    case WordSource::Kind::File:
        m_title = QFileInfo(m_source.name).fileName();
        break;
    }
    if (pack) {
        m_list = cleanEntries(pack->rows, pack->language);
        m_title = pack->title;
    }
}

WordLoader WordLoader::forSave(Storage& storage, const QJsonObject& save)
{
    const QJsonValue words = save["words"];
    WordLoader loader(storage, WordSource::fromJson(words["source"]));
    loader.m_title = words["title"].toString();
    loader.m_copyId = words["copy"].toString();
    loader.m_options.familyFilter = words["familyFilter"].toBool(true);
    loader.m_options.spelling =
        words["strictSpelling"].toBool() ? Spelling::Strict : Spelling::Relaxed;
    return loader;
}

Result<WordList> WordLoader::readList(const Progress& progress) const
{
    if (std::optional<WordList> copy = m_copies.load(m_copyId))
        return std::move(*copy);
    if (m_list)
        return *m_list;
    if (m_source.kind == WordSource::Kind::File)
        return readWordList(m_source.name, {m_source.layout, m_source.language, progress});
    return Problem{.cause = tr("That word pack no longer exists.")};
}

Result<OpenWords> WordLoader::load(const Progress& progress) const
{
    OpenWords open{m_source, m_title, {}, m_options.familyFilter};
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
    if (list->entries.isEmpty())
        return Problem{origin, 0, tr("There are no words to play yet.")};
    open.report = readingReport(*list);
    if (m_purpose == Purpose::Game)
        open.copyId = m_copies.keep(*list);
    open.words = WordRepository::fromList(std::move(*list), m_options);
    if (open.words.listedEntries().isEmpty())
        return Problem{origin, 0, tr("The family filter removed every word.")};
    if (const int filtered = open.words.filteredCount(); filtered > 0)
        open.report.append(tr("The family filter left out %n word(s).", nullptr, filtered));
    return open;
}

} // namespace wordhall
