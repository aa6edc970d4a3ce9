#include "ui/finder/finder_page.h"

#include "session/tiles_session.h"
#include "ui/files/file_dialogs.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/meaning_text.h"
#include "ui_finder_page.h"

#include <QClipboard>
#include <QtConcurrentRun>

namespace wordhall {

FinderPage::FinderPage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::FinderPage>())
{
    m_form->setupUi(this);
    wireHeader();
    m_form->wordsButton->setUp(storage, WordsButton::Tiers::DictionaryOnly);
    for (QComboBox* box : {m_form->minBox, m_form->maxBox}) {
        box->addItem(tr("Any"), box == m_form->minBox ? shortestWord : limits::entryLength);
        for (int length = shortestWord; length <= limits::rackTiles; ++length)
            box->addItem(QString::number(length), length);
        connect(box, &QComboBox::currentIndexChanged, this, &FinderPage::search);
    }
    m_form->table->setModel(&m_model);
    QHeaderView* header = m_form->table->horizontalHeader();
    header->setDefaultSectionSize(theme().px(88));
    header->resizeSection(FoundWordsModel::Commonness, theme().px(120));
    header->setSectionResizeMode(FoundWordsModel::Word, QHeaderView::Stretch);
    header->setSortIndicator(FoundWordsModel::Score, Qt::DescendingOrder);
    header->setSortIndicatorShown(true);
    showMeaningsOnClick(m_form->table, [this] { return m_solver->alphabet().language(); });

    // A header cannot take the focus, so the keyboard sorts through shortcuts and a context menu.
    m_form->table->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < FoundWordsModel::ColumnCount; ++column) {
        const QString title =
            m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        m_form->table->addAction(
            tr("Sort by: %1").arg(title), Qt::ALT | Qt::Key(Qt::Key_1 + column), this,
            [header, column] {
                const bool flips = header->sortIndicatorSection() == column &&
                                   header->sortIndicatorOrder() == Qt::AscendingOrder;
                header->setSortIndicator(column, flips ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
    }
    m_form->table->addAction(tr("Copy"), QKeySequence::Copy, this, &FinderPage::copy)
        ->setShortcutContext(Qt::WidgetShortcut);

    connect(header, &QHeaderView::sortIndicatorChanged, this, &FinderPage::search);
    connect(m_form->rackEdit, &QLineEdit::textChanged, this, &FinderPage::search);
    connect(m_form->patternEdit, &QLineEdit::textChanged, this, &FinderPage::search);
    connect(m_form->commonBox, &QCheckBox::toggled, this, &FinderPage::search);
    connect(&m_running, &QFutureWatcherBase::finished, this, &FinderPage::takeResults);
    connect(m_form->copyButton, &QPushButton::clicked, this, &FinderPage::copy);
    connect(m_form->exportButton, &QPushButton::clicked, this, [this] {
        const QString outcome = exportFile(this, "words.csv", "CSV (*.csv)", m_model.toCsv());
        if (!outcome.isEmpty())
            emit notice(outcome);
    });
    connect(m_form->wordsButton, &WordsButton::sourceChosen, this,
            [this](const WordSource& source) {
                emit navigate({Screen::Finder, {}, source});
            });
}

FinderPage::~FinderPage() = default;

bool FinderPage::open(const Launch& launch)
{
    const std::optional<OpenWords> words = loadWords(
        loaderFor(launch, m_form->wordsButton->usualSource(), WordLoader::Purpose::Lookup));
    if (!words)
        return false;
    m_solver = resultOf(nullptr, [&words](const ProgressReport&) {
        return RackSolver(words->words, tileSetFor(words->words).values);
    });
    m_form->wordsButton->setCurrent(*words);
    if (!launch.list && !words->report.isEmpty())
        emit notice(words->report.join(u'\n'));
    return m_solver.has_value();
}

void FinderPage::present()
{
    showWords({});
    m_form->rackEdit->setFocus();
}

void FinderPage::search()
{
    if (m_busy) {
        m_outdated = true;
        return;
    }
    const QString letters = m_form->rackEdit->text().trimmed();
    const Result<Rack> rack = letters.isEmpty() ? Rack() : m_solver->parseRack(letters);
    const Result<WordPattern> pattern =
        WordPattern::parse(m_form->patternEdit->text(), m_solver->alphabet());
    if (!rack || !pattern || (letters.isEmpty() && pattern->isEmpty())) {
        showWords({});
        const Problem problem = !rack ? rack.problem() : (!pattern ? pattern.problem() : Problem());
        m_form->message->say(problem.message(), MessageLabel::Tone::Bad);
        return;
    }
    const WordQuery query{*pattern, m_form->minBox->currentData().toInt(),
                          m_form->maxBox->currentData().toInt(), m_form->commonBox->isChecked()};
    const QHeaderView* header = m_form->table->horizontalHeader();
    m_busy = true;
    m_running.setFuture(QtConcurrent::run([solver = *m_solver, rack = *rack, query,
                                           column = header->sortIndicatorSection(),
                                           order = header->sortIndicatorOrder()] {
        return FoundWordsModel::sorted(rack.tiles().isEmpty() ? solver.search(query)
                                                              : solver.solve(rack, query),
                                       column, order, solver.alphabet());
    }));
}

void FinderPage::takeResults()
{
    m_busy = false;
    if (std::exchange(m_outdated, false))
        return search();
    showWords(m_running.result());
    if (m_model.words().isEmpty())
        m_form->emptyLabel->setText(tr("No word fits. Try other letters, or looser limits."));
    m_form->message->say(tr("%Ln word(s)", nullptr, m_model.rowCount()), MessageLabel::Tone::Good);
}

void FinderPage::showWords(const QList<ScoredWord>& words)
{
    m_model.setWords(words, m_solver->alphabet());
    m_form->table->setVisible(!words.isEmpty());
    m_form->emptyLabel->setVisible(words.isEmpty());
    m_form->emptyLabel->setText(tr("Type your letters or a pattern, and the words appear here."));
    m_form->copyButton->setEnabled(!words.isEmpty());
    m_form->exportButton->setEnabled(!words.isEmpty());
}

void FinderPage::copy()
{
    QStringList words;
    for (const QItemSelectionRange& range : m_form->table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            words.append(m_model.words().at(row).word);
    }
    // One row is selected by any click for its meaning, so the button then copies them all.
    if (words.isEmpty() || (words.size() == 1 && sender() == m_form->copyButton)) {
        words.clear();
        for (const ScoredWord& word : m_model.words())
            words.append(word.word);
    }
    QGuiApplication::clipboard()->setText(words.join(u'\n'));
    m_form->message->say(tr("%Ln word(s) copied", nullptr, int(words.size())),
                         MessageLabel::Tone::Good);
}

} // namespace wordhall
