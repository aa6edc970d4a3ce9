#include "ui/pages/packs/my_words_page.h"

#include "session/my_words_rule.h"
#include "ui/widgets/words_button.h"
#include "ui_my_words_page.h"
#include "words/languages.h"

namespace wordhall {

MyWordsPage::MyWordsPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::MyWordsPage>())
{
    m_form->setupUi(this);
    addHeader();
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
    const Result<QString> word =
        changeMyWord(storage(), language(), m_form->wordEdit->text(), status);
    if (!word)
        return m_form->message->say(word.problem().message(), MessageLabel::Tone::Bad);
    m_form->wordEdit->clear();
    m_form->wordEdit->setFocus();
    showWords();
    const bool adding = status == MyWords::Status::Added;
    m_form->message->say(
        (adding ? tr("“%1” now counts as a word.") : tr("“%1” is now hidden.")).arg(*word),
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
