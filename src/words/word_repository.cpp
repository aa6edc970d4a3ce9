#include "words/word_repository.h"

#include "words/built_in_data.h"
#include "words/family_filter.h"
#include "words/languages.h"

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

QString tierName(Tier tier)
{
    return QStringList{"everyday", "tricky", "all"}.at(int(tier));
}

std::optional<Tier> tierFromName(QStringView name)
{
    for (const Tier tier : {Tier::Everyday, Tier::Tricky, Tier::All}) {
        if (name.compare(tierName(tier), Qt::CaseInsensitive) == 0)
            return tier;
    }
    return std::nullopt;
}

struct WordRepository::Data {
    Alphabet alphabet;
    const Lexicon* lexicon = nullptr;
    /// A user's list; or, beside a lexicon, the words that its index leaves out.
    QList<WordEntry> listed;
    /// The listed entries before this one are blocked words, let in because the filter is off.
    qsizetype firstAdded = 0;
    QSet<WordId> hidden;
    int filteredCount = 0;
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
            data->listed.append({lexicon.word(id)});
    }
    data->firstAdded = data->listed.size();
    if (!options.added.isEmpty()) {
        const FamilyFilter filter(language);
        for (const QString& word : options.added) {
            if (!lexicon.find(word) && !(options.familyFilter && filter.blocks(word)))
                data->listed.append({word});
        }
    }
    return WordRepository(std::move(data));
}

WordRepository WordRepository::fromList(WordList list, const WordOptions& options)
{
    const QString language = list.language.isEmpty() ? QStringLiteral("en") : list.language;
    auto data = std::make_shared<Data>(Data{Alphabet(language, options.spelling)});
    data->listed = std::move(list.entries);
    if (options.familyFilter) {
        const FamilyFilter filter(language);
        data->filteredCount = int(data->listed.removeIf(
            [&filter](const WordEntry& entry) { return filter.blocks(entry.word); }));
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
    return m_data->filteredCount;
}

const Lexicon* WordRepository::lexicon() const
{
    return m_data->lexicon;
}

const QList<WordEntry>& WordRepository::listedEntries() const
{
    return m_data->listed;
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
        return role != WordRole::Sensitive && role != WordRole::Blocked &&
               words.word(id).size() >= shortestDictionarySecret;
    };
    QList<WordId> ids;
    for (WordId id = 0; id < words.size(); ++id) {
        if (isSecret(id) && !isHidden(id))
            ids.append(id);
    }
    for (qsizetype at = m_data->firstAdded; tier == Tier::All && at < m_data->listed.size(); ++at)
        ids.append(words.size() + WordId(at));
    return ids;
}

WordEntry WordRepository::entry(WordId id) const
{
    const WordId firstListed = firstListedId();
    return id < firstListed ? WordEntry{m_data->lexicon->word(id)}
                            : m_data->listed.at(id - firstListed);
}

QString WordRepository::word(WordId id) const
{
    const WordId firstListed = firstListedId();
    return id < firstListed ? m_data->lexicon->word(id) : m_data->listed.at(id - firstListed).word;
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
