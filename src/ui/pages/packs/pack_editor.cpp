#include "ui/pages/packs/pack_editor.h"

#include "formats/packs/pack_file.h"
#include "formats/three_part_file.h"
#include "games/guess/guess_words.h"
#include "storage/stores/word_source.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/pages/files/preview_dialog.h"
#include "ui/pages/packs/live_cell_delegate.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/meaning_text.h"
#include "ui/widgets/questions.h"
#include "ui_pack_editor.h"

#include <QClipboard>
#include <QMenu>

#include <algorithm>

namespace wordhall {

namespace {

struct PackExport {
    Q_DECLARE_TR_FUNCTIONS(PackExport)
};

/// Each asks where to save the pack, and returns what to tell the user, if anything.
QString exportPackFile(QWidget* parent, const WordPack& pack)
{
    return exportFile(parent, WordSource::describePack(pack.title) + ".wordhall",
                      PackExport::tr("Word packs") + " (*.wordhall)", writePackFile(pack));
}

QString exportThreeParts(QWidget* parent, const WordPack& pack)
{
    const QList<WordEntry> entries =
        splitByDifficulty(cleanEntries(pack.rows, pack.language).entries);
    for (const Difficulty difficulty : levelDifficulties) {
        if (std::ranges::count(entries, difficulty, &WordEntry::difficulty) == 0)
            return PackExport::tr(
                "A three-part file needs at least one easy, one medium and one hard word.");
    }
    return exportFile(parent, WordSource::describePack(pack.title) + ".txt",
                      PackExport::tr("Text files") + " (*.txt)", writeThreePartFile(entries));
}

} // namespace

PackEditor::PackEditor(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::PackEditor>())
{
    m_form->setupUi(this);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    buildMenus();
    connectTable();
    connect(&m_pause, &QTimer::timeout, this, &PackEditor::store);
    connect(m_form->languageBox, &QComboBox::activated, this, &PackEditor::noteEdit);
    connect(m_form->titleEdit, &QLineEdit::textEdited, this, &PackEditor::noteEdit);
    connect(m_form->titleEdit, &QLineEdit::textEdited, this, &PackEditor::titleChanged);
    connect(m_form->pasteButton, &QPushButton::clicked, this, &PackEditor::pasteList);
    connect(m_form->removeButton, &QPushButton::clicked, this, &PackEditor::removeRows);
    for (const ModeInfo& mode : allModes()) {
        if (mode.use != ModeInfo::Use::Drill && mode.use != ModeInfo::Use::SpellingPractice)
            continue;
        const GameInfo game = *gameOfMode(mode.id);
        auto* button = new QPushButton(game.title, this);
        button->setObjectName(game.id + "Button");
        if (m_playButtons.isEmpty())
            setRole(button, "primary");
        m_playButtons.append(button);
        m_form->playRow->insertWidget(0, button);
        connect(button, &QPushButton::clicked, this, [this, id = mode.id] {
            emit playRequested(Launch::play({id, m_source}));
        });
    }
}

PackEditor::~PackEditor()
{
    save();
}

void PackEditor::setStorage(Storage& storage)
{
    m_library = &storage.packs();
    m_preferences = &storage.preferences();
}

void PackEditor::connectTable()
{
    QTableView* table = m_form->table;
    m_rows.showIn(table);
    auto* delegate = new LiveCellDelegate(table);
    table->setItemDelegate(delegate);
    connect(delegate, &LiveCellDelegate::movedOn, this, &PackEditor::moveOn);
    connect(&m_rows, &PackRowsModel::edited, this, &PackEditor::noteEdit);
    connect(table, &QTableView::clicked, this, [this, table](const QModelIndex& index) {
        if (!isEditable())
            return;
        if (index.column() == PackRowsModel::Level)
            m_form->difficultyButton->menu()->popup(QCursor::pos());
        else if (index.data(Qt::EditRole).toString().isEmpty())
            table->edit(index);
    });
    showMeaningsOnClick(table, [this] { return isEditable() ? QString() : pack().language; });

    QUndoStack* undo = &m_rows.undoStack();
    connect(m_form->undoButton, &QPushButton::clicked, undo, &QUndoStack::undo);
    connect(m_form->redoButton, &QPushButton::clicked, undo, &QUndoStack::redo);
    connect(undo, &QUndoStack::canUndoChanged, m_form->undoButton, &QWidget::setEnabled);
    connect(undo, &QUndoStack::canRedoChanged, m_form->redoButton, &QWidget::setEnabled);
    const auto shortcut = [this](QKeySequence::StandardKey key, const auto* target, auto slot) {
        auto* action = new QAction(this);
        action->setShortcuts(key);
        connect(action, &QAction::triggered, target, slot);
        addAction(action);
    };
    shortcut(QKeySequence::Undo, undo, &QUndoStack::undo);
    shortcut(QKeySequence::Redo, undo, &QUndoStack::redo);
    shortcut(QKeySequence::Save, this, &PackEditor::save);
    shortcut(QKeySequence::Paste, this, &PackEditor::pasteList);
    auto* remove = new QAction(table);
    remove->setShortcuts(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    connect(remove, &QAction::triggered, this, &PackEditor::removeRows);
    table->addAction(remove);
}

void PackEditor::moveOn(int key)
{
    // Tab goes from a word to its clue, through any further column that is in use, and on to the
    // next word. Enter goes down the column.
    const QModelIndex from = m_form->table->currentIndex();
    int next = from.column() + 1;
    while (next > PackRowsModel::Clue && next < PackRowsModel::Level && !m_rows.isFilled(next))
        ++next;
    const bool staysInRow = key == Qt::Key_Tab && next < PackRowsModel::Level;
    const int row = staysInRow ? from.row() : from.row() + 1;
    const bool keepsColumn = key != Qt::Key_Tab && row < m_rows.entries().size();
    const int column = staysInRow ? next : (keepsColumn ? from.column() : PackRowsModel::Word);
    const QModelIndex to = m_rows.index(row, column);
    if (!to.isValid())
        return;
    m_form->table->setCurrentIndex(to);
    m_form->table->edit(to);
}

void PackEditor::buildMenus()
{
    auto* difficulties = new QMenu(this);
    for (const Difficulty difficulty :
         {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Unset}) {
        difficulties->addAction(PackRowsModel::difficultyTitle(difficulty), this,
                                [this, difficulty] { setDifficulty(difficulty); });
    }
    m_form->difficultyButton->setMenu(difficulties);

    auto* more = new QMenu(this);
    more->addAction(tr("Export as a pack file…"), this,
                    [this] { emit notice(exportPackFile(this, pack())); });
    more->addAction(tr("Export as a three-part file…"), this,
                    [this] { emit notice(exportThreeParts(this, pack())); });
    more->addAction(tr("Make a copy"), this, [this] {
        WordPack copy = pack();
        copy.id.clear();
        copy.title = tr("%1 (copy)").arg(copy.title);
        emit libraryChanged(m_library->save(copy));
    });
    more->addSeparator();
    m_deleteAction = more->addAction(tr("Delete this pack…"), this, &PackEditor::deletePack);
    m_form->moreButton->setMenu(more);
}

WordPack PackEditor::pack() const
{
    return {m_source.name, m_form->titleEdit->text(), m_form->languageBox->currentData().toString(),
            m_rows.entries()};
}

void PackEditor::showPack(const WordPack& pack, const WordSource& source)
{
    save();
    m_source = source;
    m_stored = pack;
    m_form->titleEdit->setText(pack.title);
    m_form->titleEdit->setCursorPosition(0);
    m_form->titleEdit->setReadOnly(!isEditable());
    fillLanguageBox(m_form->languageBox, pack.language.isEmpty() ? "en" : pack.language);
    m_form->languageBox->setEnabled(isEditable());
    m_form->editBar->setVisible(isEditable());
    m_form->undoButton->setEnabled(false);
    m_form->redoButton->setEnabled(false);
    m_deleteAction->setEnabled(isEditable());
    m_rows.load(pack.rows, isEditable());
    m_rows.hideEmptyColumns(m_form->table, !isEditable());
    showStatus();
}

void PackEditor::noteEdit()
{
    // Not restarted, so that steady typing is still saved as it goes.
    if (!m_pause.isActive())
        m_pause.start();
    showStatus();
}

void PackEditor::save()
{
    if (!m_pause.isActive())
        return;
    store();
}

void PackEditor::store()
{
    // What another window has changed meanwhile comes back with the result.
    m_stored = m_library->saveEdits(m_stored, pack());
    m_rows.change(m_stored.rows);
    m_pause.stop();
    if (m_stored.title != m_form->titleEdit->text()) {
        m_form->titleEdit->setText(m_stored.title);
        emit titleChanged(m_stored.title);
    }
    if (m_stored.language != pack().language)
        fillLanguageBox(m_form->languageBox, m_stored.language);
}

void PackEditor::showStatus()
{
    const WordList playable = cleanEntries(m_rows.entries(), pack().language);
    const int count = int(playable.entries.size());
    for (QWidget* button : std::as_const(m_playButtons))
        button->setEnabled(count > 0);
    const SkippedEntry skipped = playable.skipped.value(0);
    QString status = tr("%Ln word(s)", nullptr, count);
    if (skipped.line > 0)
        status =
            tr("Row %1 cannot be played: %2").arg(QString::number(skipped.line), skipped.reason);
    else if (count == 0)
        status = tr("Paste a list, or type a word.");
    if (status != m_form->message->text())
        m_form->message->say(status, skipped.line > 0 ? MessageLabel::Tone::Bad
                                                      : MessageLabel::Tone::Plain);
}

void PackEditor::pasteList()
{
    if (!isEditable())
        return;
    auto* dialog = new PreviewDialog(*m_preferences, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->previewPaste(QGuiApplication::clipboard()->mimeData(), pack().language);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const QList<WordEntry> rows = m_rows.entries() + asPackRows(dialog->list().entries);
        if (rows.size() > PackLibrary::largestPack) {
            emit notice(tr("A pack holds at most %L1 words.").arg(PackLibrary::largestPack));
            return;
        }
        fillLanguageBox(m_form->languageBox, dialog->list().language);
        if (const QString heading = dialog->list().title;
            !heading.isEmpty() && m_rows.entries().isEmpty() && !m_form->titleEdit->isModified()) {
            m_form->titleEdit->setText(m_library->freeTitle(heading));
            emit titleChanged(m_form->titleEdit->text());
        }
        m_rows.change(rows);
        save();
        m_playButtons.first()->setFocus();
    });
    dialog->open();
}

QList<int> PackEditor::selectedRows() const
{
    QList<int> rows;
    for (const QModelIndex& index : m_form->table->selectionModel()->selectedIndexes()) {
        if (index.row() < m_rows.entries().size())
            rows.append(index.row());
    }
    std::sort(rows.begin(), rows.end(), std::greater());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    if (rows.isEmpty())
        m_form->message->say(tr("Select one or more words first."));
    return rows;
}

void PackEditor::setDifficulty(Difficulty difficulty)
{
    QList<WordEntry> rows = m_rows.entries();
    for (const int row : selectedRows())
        rows[row].difficulty = difficulty;
    m_rows.change(rows);
}

void PackEditor::removeRows()
{
    QList<WordEntry> rows = m_rows.entries();
    for (const int row : selectedRows())
        rows.removeAt(row);
    // Closes any editor, whose row is about to hold another word.
    m_form->table->reset();
    m_rows.change(rows);
}

void PackEditor::deletePack()
{
    const QString question = tr("Delete “%1” and its words? This cannot be undone.")
                                 .arg(WordSource::describePack(pack().title));
    confirmLoss(this, question, tr("Delete"), [this] {
        m_pause.stop();
        m_library->remove(m_source.name);
        emit libraryChanged({});
    });
}

} // namespace wordhall
