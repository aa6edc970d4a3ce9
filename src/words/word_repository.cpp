#include "words/word_repository.h"

#include "words/built_in_data.h"
#include "words/family_filter.h"
#include "words/language_guess.h"
#include "words/languages.h"
#include "words/variety.h"

#include <QHash>
#include <QSet>

namespace wordhall {
namespace {

constexpr int shortestDictionarySecret = 3;

Familiarity familiarityByLength(qsizetype letters)
{
    if (letters <= 4)
        return Familiarity::Common;
    return letters <= 6 ? Familiarity::Uncommon : Familiarity::Rare;
}

} // namespace

struct WordRepository::Data {
    Alphabet alphabet;
    const Lexicon* lexicon = nullptr;
    /// A user's list; or, beside a lexicon, the words that its index leaves out.
    WordList listed;
    /// The listed entries before this one are blocked words, let in because the filter is off.
    qsizetype firstAdded = 0;
    QSet<WordId> hidden;
    QStringList filtered;
    /// Only while the filter is on.
    std::optional<FamilyFilter> filter;
    QStringList kept;
    QHash<WordId, WordId> respelt;
};

WordRepository::WordRepository() : m_data(std::make_shared<Data>()) {}

Result<WordRepository> WordRepository::builtIn(const QString& language, const WordOptions& options)
{
    const Result<const Lexicon*> opened = builtInLexicon(language);
    if (!opened)
        return opened.problem();
    const Lexicon& lexicon = **opened;
    auto data = std::make_shared<Data>(Data{Alphabet(language, options.spelling), &lexicon});

    for (const QString& word : options.hidden) {
        if (const std::optional<WordId> id = lexicon.find(word))
            data->hidden.insert(*id);
    }
    for (WordId id = 0; !options.familyFilter && id < lexicon.size(); ++id) {
        if (lexicon.role(id) == WordRole::Blocked && !data->hidden.contains(id))
            data->listed.entries.append({lexicon.word(id)});
    }
    data->firstAdded = data->listed.size();
    for (const auto& [usual, other] : respellings(language, options.variety)) {
        const std::optional<WordId> usualId = lexicon.find(usual);
        if (const std::optional<WordId> otherId = lexicon.find(other); usualId && otherId)
            data->respelt.insert(*usualId, *otherId);
    }
    if (options.familyFilter)
        data->filter.emplace(language);
    for (const QString& word : options.added) {
        if (!lexicon.find(word) && !(data->filter && data->filter->blocks(word)))
            data->listed.entries.append({word});
    }
    return WordRepository(std::move(data));
}

WordRepository WordRepository::fromList(WordList list, const WordOptions& options)
{
    const QString language = languageOfList(list);
    auto data = std::make_shared<Data>(Data{Alphabet(language, options.spelling)});
    data->listed.entries = std::move(list.entries);
    if (options.familyFilter) {
        data->filter.emplace(list.language.isEmpty() && language == u"en"
                                 ? likeliestLanguage(data->listed)
                                 : language);
        data->kept = options.kept;
        data->listed.entries.removeIf([&data](qsizetype index) {
            const QStringView word = data->listed.entries.word(index);
            const bool goes = data->filter->blocks(word) && !data->kept.contains(word);
            if (goes)
                data->filtered.append(word.toString());
            return goes;
        });
    }
    return WordRepository(std::move(data));
}

bool WordRepository::isBuiltIn() const
{
    return m_data->lexicon != nullptr;
}

const Alphabet& WordRepository::alphabet() const
{
    return m_data->alphabet;
}

int WordRepository::filteredCount() const
{
    return int(m_data->filtered.size());
}

const QStringList& WordRepository::filteredWords() const
{
    return m_data->filtered;
}

bool WordRepository::withholds(WordId id) const
{
    if (id >= firstListedId())
        return withholds(word(id));
    return m_data->filter && m_data->lexicon->role(id) == WordRole::Adult;
}

bool WordRepository::withholds(const QString& word) const
{
    if (const auto id = isBuiltIn() ? m_data->lexicon->find(word) : std::nullopt)
        return withholds(*id);
    return m_data->filter && m_data->filter->isAdult(word) && !m_data->kept.contains(word);
}

bool WordRepository::isSensitive(const QString& word) const
{
    return m_data->filter.value_or(FamilyFilter(alphabet().language())).isSensitive(word);
}

std::optional<WordId> WordRepository::find(const QString& word) const
{
    const std::optional<WordId> id = isBuiltIn() ? m_data->lexicon->find(word) : std::nullopt;
    if (id && m_data->lexicon->role(*id) != WordRole::Blocked && !isHidden(*id))
        return id;
    for (qsizetype at = 0; at < m_data->listed.size(); ++at) {
        if (listedWord(at) == word)
            return firstListedId() + WordId(at);
    }
    return std::nullopt;
}

const Lexicon* WordRepository::lexicon() const
{
    return m_data->lexicon;
}

qsizetype WordRepository::listedCount() const
{
    return m_data->listed.size();
}

QStringView WordRepository::listedWord(qsizetype at) const
{
    return m_data->listed.entries.word(at);
}

const EntryList& WordRepository::listedEntries() const
{
    return m_data->listed.entries;
}

WordId WordRepository::firstListedId() const
{
    return isBuiltIn() ? m_data->lexicon->size() : 0;
}

QList<WordId> WordRepository::hiddenWords() const
{
    return m_data->hidden.values();
}

bool WordRepository::isHidden(WordId id) const
{
    return m_data->hidden.contains(id);
}

QList<WordId> WordRepository::allWords() const
{
    const WordId firstListed = firstListedId();
    QList<WordId> ids;
    ids.reserve(firstListed + m_data->listed.size());
    for (WordId id = 0; id < firstListed; ++id) {
        if (m_data->lexicon->role(id) != WordRole::Blocked && !isHidden(id))
            ids.append(id);
    }
    for (qsizetype at = 0; at < m_data->listed.size(); ++at)
        ids.append(firstListed + WordId(at));
    return ids;
}

QList<WordId> WordRepository::secrets(Tier tier) const
{
    if (!isBuiltIn())
        return allWords();
    const Lexicon& words = *m_data->lexicon;
    const auto isSecret = [&](WordId id) {
        const WordRole role = words.role(id);
        if (tier != Tier::All)
            return role ==
                   (tier == Tier::Everyday ? WordRole::EverydaySecret : WordRole::TrickySecret);
        return mayBeDrawn(role) && !words.isInflected(id) &&
               words.word(id).size() >= shortestDictionarySecret;
    };
    QList<WordId> ids;
    for (WordId id = 0; id < words.size(); ++id) {
        if (!isSecret(id))
            continue;
        // The whole dictionary holds every spelling already.
        if (const WordId spelt = tier == Tier::All ? id : respelt(id); !isHidden(spelt))
            ids.append(spelt);
    }
    for (qsizetype at = m_data->firstAdded; tier == Tier::All && at < m_data->listed.size(); ++at)
        ids.append(words.size() + WordId(at));
    return ids;
}

WordId WordRepository::respelt(WordId id) const
{
    return m_data->respelt.value(id, id);
}

WordEntry WordRepository::entry(WordId id) const
{
    const WordId firstListed = firstListedId();
    return id < firstListed ? WordEntry{m_data->lexicon->word(id)}
                            : m_data->listed.entries.at(id - firstListed);
}

QString WordRepository::word(WordId id) const
{
    const WordId firstListed = firstListedId();
    return id < firstListed ? m_data->lexicon->word(id) : listedWord(id - firstListed).toString();
}

Familiarity WordRepository::familiarity(WordId id) const
{
    if (id < firstListedId())
        return m_data->lexicon->familiarity(id);
    const QString text = word(id);
    const QString& language = alphabet().language();
    if (builtInLanguages().contains(language)) {
        if (const Result<const Lexicon*> reference = builtInLexicon(language)) {
            if (const std::optional<WordId> known = (*reference)->find(text))
                return (*reference)->familiarity(*known);
            if (!isBuiltIn() && text.at(0).script() == QChar::Script_Latin)
                return Familiarity::Obscure;
        }
    }
    return familiarityByLength(text.size());
}

} // namespace wordhall
