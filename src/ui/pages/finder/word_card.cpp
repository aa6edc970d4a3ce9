#include "ui/pages/finder/word_card.h"

#include "ui/widgets/meaning_text.h"
#include "ui_word_card.h"

namespace wordhall {

WordCard::WordCard(QWidget* parent) : QFrame(parent), m_form(std::make_unique<Ui::WordCard>())
{
    m_form->setupUi(this);
    m_form->meaning->document()->setDocumentMargin(0);
}

WordCard::~WordCard() = default;

void WordCard::setWord(const QString& word, const QString& language, const QString& facts,
                       const Hooks& hooks)
{
    QStringList longer;
    for (const QChar letter : hooks.front)
        longer.append(letter + word);
    for (const QChar letter : hooks.back)
        longer.append(word + letter);
    QStringList paragraphs{facts, fullMeaning(word, language)};
    if (!longer.isEmpty())
        paragraphs.append(tr("With one more letter: %1").arg(longer.join(", ")));
    m_form->word->setText(word);
    m_form->hearButton->setWord(word, language);
    m_form->meaning->setPlainText(paragraphs.join("\n\n"));
}

void WordCard::clear()
{
    m_form->word->clear();
    m_form->hearButton->setWord({}, {});
    m_form->meaning->setPlainText(tr("In a pattern, ? is any one letter, * is any number of "
                                     "letters, and [aeiou] is one of those."));
}

QString WordCard::spokenText() const
{
    return m_form->word->text() + ". " + m_form->meaning->toPlainText();
}

} // namespace wordhall
