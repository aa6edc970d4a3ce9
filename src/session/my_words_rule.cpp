#include "session/my_words_rule.h"

#include "core/letter_case.h"
#include "words/built_in_data.h"
#include "words/family_filter.h"

namespace wordhall {
namespace {

struct MyWordsText {
    Q_DECLARE_TR_FUNCTIONS(MyWordsText)
};

} // namespace

Result<QString> changeMyWord(Storage& storage, const QString& language, const QString& typed,
                             MyWords::Status status)
{
    const QString word =
        lowerCased(typed.trimmed().normalized(QString::NormalizationForm_C), language);
    QString keys;
    if (!Alphabet(language).spell(word, keys) || keys.size() < shortestWord)
        return Problem{.cause = MyWordsText::tr("Type one word of at least two letters.")};
    const Result<const Lexicon*> lexicon = builtInLexicon(language);
    if (!lexicon)
        return lexicon.problem();
    const bool adding = status == MyWords::Status::Added;
    if (adding && storage.preferences().get(preference::familyFilter) &&
        FamilyFilter(language).blocks(word))
        return Problem{.cause = MyWordsText::tr("The family filter does not allow that word.")};

    // Adding a hidden word, or hiding an added one, just takes the earlier change back.
    const bool asInDictionary = (*lexicon)->find(word).has_value() == adding;
    if (asInDictionary && !storage.myWords().changes(language).contains(word)) {
        return Problem{.cause = (adding ? MyWordsText::tr("“%1” is already in the dictionary.")
                                        : MyWordsText::tr("“%1” is not in the dictionary."))
                                    .arg(word)};
    }
    storage.myWords().setStatus(language, {word},
                                asInDictionary ? MyWords::Status::Unchanged : status);
    return word;
}

} // namespace wordhall
