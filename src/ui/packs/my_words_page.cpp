#include "ui/packs/my_words_page.h"

#include "formats/letter_case.h"
#include "ui/widgets/words_button.h"
#include "ui_my_words_page.h"
#include "words/built_in_data.h"
#include "words/family_filter.h"
#include "words/languages.h"

namespace wordhall {

MyWordsPage::MyWordsPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::MyWordsPage>())
{
    m_form->setupUi(this);
    wireHeader();
    for (const QString& code : builtInLanguages())
        m_form->languageBox->addItem(nativeLanguageName(code), code);
    m_form->languageBox->setCurrentIndex(
        m_form->languageBox->findData(wordLanguage(storage.preferences())));
    m_form->table->setColumnCount(2);
    m_form->table->setHorizontalHeaderLabels({tr("Word"), tr("Change")});
    m_form->table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    const auto add = [this] { change(MyWords::Status::Added); };
    connect(m_form->addButton, &QPushButton::clicked, this, add);
    connect(m_form->wordEdit, &QLineEdit::returnPressed, this, add);
    connect(m_form->hideButton, &QPushButton::clicked, this,
            [this] { change(MyWords::Status::Hidden); });
    connect(m_form->removeButton, &QPushButton::clicked, this, &MyWordsPage::removeSelected);
    connect(m_form->languageBox, &QComboBox::currentIndexChanged, this, &MyWordsPage::showWords);
    connect(m_form->table, &QTableWidget::itemSelectionChanged, this, [this] {
        m_form->removeButton->setEnabled(m_form->table->selectionModel()->hasSelection());
    });
}

MyWordsPage::~MyWordsPage() = default;

void MyWordsPage::present()
{
    showWords();
    m_form->wordEdit->setFocus();
}

QString MyWordsPage::language() const
{
    return m_form->languageBox->currentData().toString();
}

void MyWordsPage::change(MyWords::Status status)
{
    const auto refuse = [this](const QString& reason) {
        m_form->message->say(reason, MessageLabel::Tone::Bad);
    };
    const QString word = lowerCased(
        m_form->wordEdit->text().trimmed().normalized(QString::NormalizationForm_C), language());
    QString keys;
    if (!Alphabet(language()).spell(word, keys) || keys.size() < shortestWord)
        return refuse(tr("Type one word of at least two letters."));
    const Result<const Lexicon*> lexicon = builtInLexicon(language());
    if (!lexicon)
        return refuse(lexicon.problem().message());
    const bool adding = status == MyWords::Status::Added;
    if (adding && storage().preferences().get(preference::familyFilter) &&
        FamilyFilter(language()).blocks(word))
        return refuse(tr("The family filter does not allow that word."));

    // Adding a hidden word, or hiding an added one, just takes the earlier change back.
    const bool asInDictionary = (*lexicon)->find(word).has_value() == adding;
    if (asInDictionary && !storage().myWords().changes(language()).contains(word)) {
        return refuse((adding ? tr("“%1” is already in the dictionary.")
                              : tr("“%1” is not in the dictionary."))
                          .arg(word));
    }
    storage().myWords().setStatus(language(), {word},
                                  asInDictionary ? MyWords::Status::Unchanged : status);
    m_form->wordEdit->clear();
    m_form->wordEdit->setFocus();
    showWords();
    m_form->message->say(
        (adding ? tr("“%1” now counts as a word.") : tr("“%1” is now hidden.")).arg(word),
        MessageLabel::Tone::Good);
}

void MyWordsPage::removeSelected()
{
    QStringList words;
    for (const QModelIndex& index : m_form->table->selectionModel()->selectedRows())
        words.append(index.data().toString());
    storage().myWords().setStatus(language(), words, MyWords::Status::Unchanged);
    showWords();
}

void MyWordsPage::showWords()
{
    const QMap<QString, MyWords::Status> changes = storage().myWords().changes(language());
    m_form->table->clearContents();
    m_form->table->setRowCount(int(changes.size()));
    int row = 0;
    for (const auto& [word, status] : changes.asKeyValueRange()) {
        m_form->table->setItem(row, 0, new QTableWidgetItem(word));
        m_form->table->setItem(
            row++, 1,
            new QTableWidgetItem(status == MyWords::Status::Added ? tr("Added") : tr("Hidden")));
    }
    m_form->table->setVisible(row > 0);
    m_form->emptyLabel->setVisible(row == 0);
    m_form->removeButton->setEnabled(false);
    m_form->message->say({});
}

} // namespace wordhall
