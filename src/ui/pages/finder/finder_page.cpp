#include "ui/pages/finder/finder_page.h"

#include "games/shared/tile_set.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/word_list_model.h"
#include "ui_finder_page.h"
#include "ui_page_header.h"
#include "words/languages.h"

#include <QClipboard>
#include <QHeaderView>
#include <QJsonDocument>

#include <algorithm>

namespace wordhall {
namespace {

/// The words that were last opened here, as JSON; empty for the dictionary.
const Preference<QByteArray> finderWords{"local/finderWords", {}};

} // namespace

PageInfo finderPageInfo()
{
    const auto help = [](const QString&) -> QList<HelpLine> {
        return {
            {"NOPI?", "wwwww", PageText::tr("Type up to 20 letters, with ? for a blank.")},
            {"P?A*", "wewe", PageText::tr("In a pattern, ? is one letter and * is any letters.")},
            {"PIANO", "rrrrr", PageText::tr("Click a word to see what it means.")}};
    };
    return {.id = screen::finder,
            .title = PageText::tr("Word Finder"),
            .place = PageInfo::Place::Link,
            .shortcut = Qt::CTRL | Qt::Key_F,
            .make = makePage<FinderPage>,
            .help = help,
            .usesWords = true};
}

FinderPage::FinderPage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::FinderPage>())
{
    m_form->setupUi(this);
    addHeader(WordsButton::Tiers::DictionaryOnly);
    for (QComboBox* box : {m_form->minBox, m_form->maxBox}) {
        box->addItem(tr("Any"), box == m_form->minBox ? shortestWord : limits::entryLength);
        for (int length = shortestWord; length <= limits::rackTiles; ++length)
            box->addItem(QString::number(length), length);
        connect(box, &QComboBox::currentIndexChanged, this, &FinderPage::search);
    }
    setUpTable();

    for (QLineEdit* edit :
         {m_form->rackEdit, m_form->patternEdit, m_form->containsEdit, m_form->excludesEdit}) {
        connect(edit, &QLineEdit::textChanged, this, &FinderPage::search);
        connect(edit, &QLineEdit::returnPressed, m_form->table, qOverload<>(&QWidget::setFocus));
    }
    for (QCheckBox* box : {m_form->boardBox, m_form->allTilesBox, m_form->commonBox})
        connect(box, &QCheckBox::toggled, this, &FinderPage::search);
    connect(&m_search, &FinderSearch::wordsFound, this, &FinderPage::showResult);
    connect(&m_search, &FinderSearch::hooksFound, this, [this](const QList<Hooks>& hooks) {
        m_model.setHooks(hooks);
        showWordCard();
    });
    connect(m_form->copyButton, &QPushButton::clicked, this, &FinderPage::copy);
    connect(m_form->exportButton, &QPushButton::clicked, this, [this] {
        const QString outcome = exportFile(this, "words.csv", "CSV (*.csv)", m_model.toCsv());
        if (!outcome.isEmpty())
            emit notice(outcome);
    });
    connect(header().wordsButton, &WordsButton::sourceChosen, this,
            [this](const WordSource& source) {
                emit navigate({screen::finder, {.source = source}});
            });
}

FinderPage::~FinderPage() = default;

void FinderPage::setUpTable()
{
    QTableView* table = m_form->table;
    table->setModel(&m_model);
    QHeaderView* header = table->horizontalHeader();
    // The hooks stand on either side of their word.
    header->moveSection(FoundWordsModel::Front, 0);
    header->moveSection(FoundWordsModel::Back, 2);
    for (const int hooks : {FoundWordsModel::Front, FoundWordsModel::Back})
        header->setSectionResizeMode(hooks, QHeaderView::Stretch);
    table->verticalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSortIndicator(m_sortColumn, m_sortOrder);
    header->setSortIndicatorShown(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this,
            [this, header](int column, Qt::SortOrder order) {
                if (column >= FoundWordsModel::Front)
                    return header->setSortIndicator(m_sortColumn, m_sortOrder);
                m_isOrderChosen = true;
                m_sortColumn = column;
                m_sortOrder = order;
                search();
            });
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { showWordCard(); });

    // A header cannot take the focus, so the keyboard sorts through shortcuts and a context menu.
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < FoundWordsModel::Front; ++column) {
        const QString title =
            m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        table->addAction(
            tr("Sort by: %1").arg(title), Qt::ALT | Qt::Key(Qt::Key_1 + column), this,
            [this, header, column] {
                const bool flips = m_sortColumn == column && m_sortOrder == Qt::AscendingOrder;
                header->setSortIndicator(column, flips ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
    }
    table->addAction(tr("Copy"), QKeySequence::Copy, this, &FinderPage::copy)
        ->setShortcutContext(Qt::WidgetShortcut);
}

void FinderPage::resizeEvent(QResizeEvent*)
{
    QHeaderView* header = m_form->table->horizontalHeader();
    // On Qt 6.12 a new default size does not reach every section, so each is set.
    for (const int column : {FoundWordsModel::Score, FoundWordsModel::Length})
        header->resizeSection(column, theme().px(80));
    m_form->table->verticalHeader()->setFixedWidth(theme().px(76));
    header->resizeSection(FoundWordsModel::Word, theme().px(120));
    header->resizeSection(FoundWordsModel::Commonness, theme().px(120));
    // The word's card says the same, where the table has no room for it.
    for (const int column : {FoundWordsModel::Length, FoundWordsModel::Commonness})
        m_form->table->setColumnHidden(
            column, width() < theme().px(column == FoundWordsModel::Length ? 1300 : 1000));
}

WordSource FinderPage::lastSource() const
{
    const QByteArray json = storage().preferences().get(finderWords);
    const WordSource last = WordSource::fromJson(QJsonDocument::fromJson(json).object());
    return json.isEmpty() || isGone(storage(), last) ? header().wordsButton->usualSource() : last;
}

void FinderPage::open(const Launch& launch)
{
    const GameLauncher launcher(storage(), GameLauncher::FrontEnd::Window);
    for (const SavedGame& save : launcher.unfinished(storage().players().current())) {
        if (const auto tilesOf = gameOfMode(save.mode).value_or(GameInfo()).tilesOnTheClock)
            m_timedTiles.append(tilesOf(save.state));
    }
    m_timedTiles.removeAll(QString());
    // A list that can no longer be read must not keep the Finder shut.
    if (!launch.request.source)
        connect(this, &Page::failed, this,
                [this] { storage().preferences().set(finderWords, {}); });
    loadWords(launch.request, lastSource(), [this](const OpenWords& open) {
        const bool isUsual = open.source.key() == header().wordsButton->usualSource().key();
        storage().preferences().set(
            finderWords, isUsual
                             ? QByteArray()
                             : QJsonDocument(open.source.toJson()).toJson(QJsonDocument::Compact));
        header().wordsButton->setCurrent(open);
        const Language& language = languageInfo(open.source.language);
        m_form->dictionaryLabel->setText(open.words.isBuiltIn()
                                             ? tr("Wordhall's own dictionary (%1), made from %2. "
                                                  "It is no tournament's word list.")
                                                   .arg(language.name, language.source)
                                             : open.description());
        const auto index = [words = open.words](const ProgressReport&) {
            return RackSolver(words, tileSetFor(words).values);
        };
        computeInBackground(this, Waiting::WithProgress, index, [this](const RackSolver& solver) {
            m_solver = solver;
            emit opened();
        });
    });
}

void FinderPage::present()
{
    showWords({});
    m_form->rackEdit->setFocus();
}

Result<Rack> FinderPage::rack() const
{
    const QString letters = m_form->rackEdit->text().trimmed();
    if (letters.isEmpty())
        return Rack();
    Result<Rack> parsed = m_solver->parseRack(letters);
    const auto isHeld = [&parsed](const QString& tiles) {
        return parsed->blanksFor(tiles).has_value();
    };
    if (parsed && std::any_of(m_timedTiles.begin(), m_timedTiles.end(), isHeld))
        return Problem{.cause = tr("These tiles are in a timed game that you have not finished.")};
    return parsed;
}

Result<WordQuery> FinderPage::query() const
{
    const Alphabet& alphabet = m_solver->alphabet();
    const Result<WordPattern> pattern = WordPattern::parse(m_form->patternEdit->text(), alphabet);
    if (!pattern)
        return pattern.problem();
    return WordQuery{.pattern = *pattern,
                     .minLength = m_form->minBox->currentData().toInt(),
                     .maxLength = m_form->maxBox->currentData().toInt(),
                     .commonOnly = m_form->commonBox->isChecked(),
                     .onBoard = m_form->boardBox->isChecked(),
                     .usesAllTiles = m_form->allTilesBox->isChecked(),
                     .contains = alphabet.keysOf(m_form->containsEdit->text()),
                     .excludes = alphabet.keysOf(m_form->excludesEdit->text())};
}

void FinderPage::search()
{
    const Result<Rack> rack = this->rack();
    const Result<WordQuery> wanted = query();
    if (!rack || !wanted ||
        (rack->tiles().isEmpty() && wanted->pattern.isEmpty() && wanted->contains.isEmpty())) {
        m_search.stop();
        showWords({});
        const Problem problem = !rack ? rack.problem() : (!wanted ? wanted.problem() : Problem());
        m_form->message->say(problem.message(), MessageLabel::Tone::Bad);
        return;
    }
    if (!m_isOrderChosen) {
        const bool hasTiles = !rack->tiles().isEmpty();
        m_sortColumn = hasTiles ? FoundWordsModel::Length : FoundWordsModel::Commonness;
        m_sortOrder = hasTiles ? Qt::DescendingOrder : Qt::AscendingOrder;
        const QSignalBlocker blocker(m_form->table->horizontalHeader());
        m_form->table->horizontalHeader()->setSortIndicator(m_sortColumn, m_sortOrder);
    }
    m_form->table->verticalHeader()->setVisible(m_sortColumn == FoundWordsModel::Length);
    m_search.start({*m_solver, *rack, *wanted, m_sortColumn, m_sortOrder});
}

void FinderPage::showResult(const FoundWords& found)
{
    showWords(found.words);
    const bool mayMeanBoard = !m_form->boardBox->isChecked() &&
                              !m_form->rackEdit->text().isEmpty() &&
                              !m_form->patternEdit->text().isEmpty();
    m_form->emptyLabel->setText(
        mayMeanBoard ? tr("No word fits. If the pattern's letters are on the board already, tick "
                          "“Pattern is on the board”.")
                     : tr("No word fits. Try other letters, or looser limits."));
    m_form->message->say(
        withHiddenCount(tr("%Ln word(s)", nullptr, m_model.rowCount()), found.hidden),
        MessageLabel::Tone::Good);
}

void FinderPage::showWordCard()
{
    if (m_model.words().isEmpty())
        return m_form->wordCard->clear();
    const int row = std::max(0, m_form->table->currentIndex().row());
    const auto cell = [&](int column) { return m_model.index(row, column).data(); };
    m_form->wordCard->setWord(m_model.words().at(row).word, m_solver->alphabet().language(),
                              tr("%n letter(s)", nullptr, cell(FoundWordsModel::Length).toInt()) +
                                  " · " + cell(FoundWordsModel::Commonness).toString(),
                              m_model.hooks(row));
    if (m_form->table->hasFocus())
        announce(this, m_form->wordCard->spokenText());
}

void FinderPage::showWords(const QList<ScoredWord>& words)
{
    m_model.setWords(words, m_solver->alphabet());
    m_form->table->setVisible(!words.isEmpty());
    m_form->emptyLabel->setVisible(words.isEmpty());
    m_form->emptyLabel->setText(tr("Type your letters or a pattern, and the words appear here."));
    showWordCard();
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
