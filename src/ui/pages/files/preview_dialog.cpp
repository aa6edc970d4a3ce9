#include "ui/pages/files/preview_dialog.h"

#include "formats/messages.h"
#include "games/guess/guess_words.h"
#include "storage/stores/pack_library.h"
#include "ui/pages/files/column_role_header.h"
#include "ui/shell/launch.h"
#include "ui/shell/page_info.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_task.h"
#include "ui_preview_dialog.h"

#include <QFileInfo>
#include <QPushButton>
#include <QScrollBar>

#include <algorithm>

namespace wordhall {

PreviewDialog::PreviewDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::PreviewDialog>()), m_preferences(preferences)
{
    m_form->setupUi(this);
    const QSize room = parent ? parent->window()->size() * 0.9 : QSize();
    resize(std::clamp(room.width(), theme().px(760), theme().px(920)),
           std::clamp(room.height(), theme().px(420), theme().px(620)));
    m_entries.showIn(m_form->table);
    m_roles = new ColumnRoleHeader(m_cells, m_form->cells);
    setTabOrder(m_form->pasteEdit, m_roles->firstBox());
    for (const PageInfo& page : QList{pageInfo(screen::packs)} + pagesThatUseWords())
        m_form->useBox->addItem(page.title, page.id);

    ReadingBar* const bar = m_form->readingBar;
    connect(bar, &ReadingBar::changed, this, &PreviewDialog::read);
    connect(m_roles, &ColumnRoleHeader::rolesChosen, bar, &ReadingBar::chooseColumns);
    // Queued, since the rows are read anew, and the view is still busy with the click.
    connect(&m_cells, &CellTableModel::mended, bar, &ReadingBar::mendRow, Qt::QueuedConnection);
    connect(m_form->judgedButton, &QPushButton::clicked, this, [this] { answer(true); });
    connect(m_form->rivalButton, &QPushButton::clicked, this, [this] { answer(false); });
    connect(m_form->useBox, &QComboBox::activated, this, &PreviewDialog::read);
    connect(m_form->pasteEdit, &QPlainTextEdit::textChanged, this, [this, bar] {
        if (m_form->pasteEdit->document()->isEmpty())
            bar->forgetColumns();
        read();
    });
    connect(m_form->categoryBox, &QComboBox::activated, this, &PreviewDialog::showCount);
    connect(m_form->useButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_form->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { m_form->filterButton->store(m_preferences); });
    showReading({WordList(), {}, {}});
}

PreviewDialog::~PreviewDialog() = default;

void PreviewDialog::previewFile(const WordSource& source, const QString& use)
{
    m_path = source.name;
    setWindowTitle(plainLine(QFileInfo(m_path).fileName()));
    m_form->pasteCard->hide();
    m_form->useBox->setCurrentIndex(std::max(0, m_form->useBox->findData(use)));
    m_form->readingBar->setUp(source.readOptions(), true);
    read();
    m_form->useButton->setFocus();
}

void PreviewDialog::previewPaste(const QMimeData* copied, const QString& language)
{
    m_form->useLabel->hide();
    m_form->useBox->hide();
    m_usualLanguage = language;
    m_form->readingBar->setUp({}, false);
    read();
    if (PasteEdit::holdsList(copied))
        m_form->pasteEdit->insertFromMimeData(copied);
    m_form->pasteEdit->moveCursor(QTextCursor::Start);
    m_form->pasteEdit->setFocus();
}

WordSource PreviewDialog::source() const
{
    const ReadOptions& options = m_form->readingBar->options();
    WordSource source = WordSource::file(m_path, options.language, options.layout);
    source.choices = options.choices;
    source.category = m_form->categoryBox->currentData().toString();
    return source;
}

QString PreviewDialog::use() const
{
    return m_form->useBox->currentData().toString();
}

void PreviewDialog::read()
{
    const auto work =
        [path = m_path, pasted = m_form->pasteEdit->listBytes(),
         chosen = m_form->readingBar->options(),
         parts = gameOfMode(use()).value_or(GameInfo()).ownWordFile ? Parts::IfDivided
                                                                    : Parts::Optional,
         filters = m_preferences.get(preference::familyFilter)](const ProgressReport& report) {
            ReadOptions options = chosen;
            options.progress = report;
            options.isPreview = true;
            Reading reading{path.isEmpty() ? parseWordList(pasted, {}, options)
                                           : readWordList(path, options, parts),
                            {},
                            {}};
            if (reading.list && filters)
                reading.blockedWords = WordRepository::fromList(*reading.list).filteredWords();
            if (reading.list)
                reading.categories = categoriesOf(*reading.list);
            return reading;
        };
    if (m_path.isEmpty())
        return showReading(work({}));
    m_form->useButton->setEnabled(false);
    m_reading = std::make_unique<QObject>();
    computeInBackground(m_reading.get(), Waiting::WithProgress, work,
                        [this](const Reading& reading) { showReading(reading); });
}

void PreviewDialog::showReading(const Reading& reading)
{
    constexpr qsizetype mostCategories = 200;
    m_list = reading.list ? *reading.list : WordList();
    if (m_list.language.isEmpty())
        m_list.language = m_usualLanguage;
    const qsizetype count = m_list.size();
    // The rows say which they are.
    const QStringList skippedLine = readingReport({.skippedCount = m_list.skippedCount});
    QStringList report =
        reading.list ? m_list.notices + skippedLine : QStringList{reading.list.problem().message()};
    const bool needsSplit = count > 0 && gameOfMode(use()).value_or(GameInfo()).ownWordFile &&
                            m_list.entries.at(0).difficulty == Difficulty::Unset;
    if (needsSplit)
        report.prepend(tr("This list has no easy, medium and hardest parts. Wordhall can split it "
                          "by word length, as shown."));
    const bool tooLong = use() == screen::packs && count > PackLibrary::largestPack;
    if (tooLong)
        report.prepend(tr("A pack holds at most %L1 words. Use a longer list directly in a game.")
                           .arg(PackLibrary::largestPack));
    m_form->report->setPlainText(report.join(u'\n'));
    m_form->reportCard->setVisible(!report.isEmpty());

    const QString category = m_form->categoryBox->currentData().toString();
    const bool offersCategories = reading.categories.size() > 1 && use() != screen::packs;
    m_form->categoryBox->clear();
    m_form->categoryBox->addItem(tr("All categories"));
    for (const QString& each : reading.categories.mid(0, offersCategories ? mostCategories : 0))
        m_form->categoryBox->addItem(each, each);
    m_form->categoryBox->setCurrentIndex(std::max(0, m_form->categoryBox->findData(category)));
    m_form->categoryBox->setVisible(offersCategories);
    m_form->filterButton->setWords(reading.blockedWords, m_preferences);
    showTable(needsSplit);
    showQuestion();
    if (reading.list) {
        m_form->readingBar->showReading(m_list);
        showCount();
    } else {
        m_form->readingBar->showFailure();
        m_form->message->say(tr("This list cannot be read."), MessageLabel::Tone::Bad);
    }
    m_form->useButton->setEnabled(count > 0 && !tooLong);
    m_form->useButton->setText(needsSplit ? tr("Split and play") : tr("Use these words"));
}

void PreviewDialog::showTable(bool needsSplit)
{
    // The split is only seen in the entries.
    m_entries.setEntries(needsSplit ? splitByDifficulty(m_list.entries) : QList<WordEntry>());
    m_entries.hideEmptyColumns(m_form->table);
    m_form->table->setVisible(needsSplit);

    QTableView* const cells = m_form->cells;
    const QModelIndex current = cells->currentIndex();
    const int scrolled = cells->verticalScrollBar()->value();
    m_cells.setReading(m_list.reading, m_form->readingBar->options().choices);
    m_roles->showRoles();
    cells->doItemsLayout();
    cells->setCurrentIndex(m_cells.index(current.row(), current.column()));
    cells->verticalScrollBar()->setValue(scrolled);
}

void PreviewDialog::showQuestion()
{
    const ListReading& reading = m_list.reading;
    m_form->questionCard->setVisible(reading.rivalLayout || !reading.doubtfulRows.isEmpty());
    if (reading.rivalLayout) {
        m_form->question->setText(tr("How should these lines be read?"));
        m_form->judgedButton->setText(ReadingBar::layoutTitle(m_list.layout));
        m_form->rivalButton->setText(ReadingBar::layoutTitle(*reading.rivalLayout));
    } else if (const int rows = int(reading.doubtfulRows.size()); rows > 0) {
        const QString question =
            rows == 1
                ? tr("Is “%1” one of the words?")
                : tr("%n lines have no clue, such as “%1”. Are they words too?", nullptr, rows);
        m_form->question->setText(question.arg(excerpt(reading.doubtfulRows.first())));
        m_form->judgedButton->setText(tr("Yes"));
        m_form->rivalButton->setText(rows == 1 ? tr("No, a title") : tr("No, titles and notes"));
    }
}

void PreviewDialog::answer(bool agrees)
{
    const ListReading& reading = m_list.reading;
    if (reading.rivalLayout)
        m_form->readingBar->chooseLayout(agrees ? m_list.layout : *reading.rivalLayout);
    else
        m_form->readingBar->settleRows(reading.doubtfulRows, agrees);
    m_form->useButton->setFocus();
}

void PreviewDialog::showCount()
{
    WordList shown = m_list;
    if (const QString category = m_form->categoryBox->currentData().toString(); !category.isEmpty())
        keepCategory(shown, category);
    QStringList facts{tr("%Ln word(s)", nullptr, int(shown.size()))};
    facts += m_list.reading.format.isEmpty() ? ReadingBar::layoutTitle(m_list.layout)
                                             : m_list.reading.format;
    if (!m_path.isEmpty() && !m_list.encoding.isEmpty())
        facts += m_list.encoding;
    const bool hasNoWordColumn =
        !m_list.reading.roles.isEmpty() && !m_list.reading.roles.contains(ColumnRole::Word);
    if (shown.size() > 0 || (m_path.isEmpty() && m_form->pasteEdit->document()->isEmpty()))
        m_form->message->say(shown.size() > 0 ? facts.join(" · ") : QString());
    else
        m_form->message->say(hasNoWordColumn && m_cells.hasRoles()
                                 ? tr("Choose the column that holds the words.")
                                 : tr("No words were found."),
                             MessageLabel::Tone::Bad);
}

} // namespace wordhall
